"""Sharing work among processes that can be stopped at once.

The standard pools will not do: `Pool` hangs if a worker dies, and `ProcessPoolExecutor` cannot stop one.
"""

import multiprocessing
import signal
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import cycle, islice
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from printkit.errors import PrintkitError

Task = TypeVar("Task")
Result = TypeVar("Result")


def map_in_order(
    function: Callable[[Task], Result], tasks: Callable[[], Iterable[Task]], jobs: int
) -> Generator[Result, None, None]:
    """Yield `map(function, tasks())`, with the tasks dealt in turn to `jobs` processes.

    A worker waits when its pipe is full, so memory stays flat however slowly the results are used.
    """
    context = multiprocessing.get_context("spawn")  # the same on every system, and safe beside threads
    workers, pipes = [], []
    try:
        for first in range(jobs):
            pipe, far_end = context.Pipe(duplex=False)
            pipes.append(pipe)
            worker = context.Process(target=_work, args=(function, tasks, first, jobs, far_end), daemon=True)
            with far_end, _interrupts_held():
                worker.start()
                workers.append(worker)
        for _, pipe in zip(tasks(), cycle(pipes)):
            yield _receive(pipe)
    finally:
        for worker in workers:
            worker.kill()
        for worker in workers:
            worker.join()
        for pipe in pipes:
            pipe.close()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Make any process started inside ignore Ctrl-C from the first, and leave it to its parent."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _work(
    function: Callable[[Task], Result],
    tasks: Callable[[], Iterable[Task]],
    first: int,
    step: int,
    pipe: Connection,
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass that on from the parent
    with pipe, suppress(BrokenPipeError):  # the parent has gone
        try:
            for task in islice(tasks(), first, None, step):
                pipe.send(function(task))
        except PrintkitError as error:
            pipe.send(error)


def _receive(pipe: Connection) -> Any:
    try:
        result = pipe.recv()
    except (EOFError, OSError):
        raise PrintkitError("puzzles.worker_stopped") from None
    if isinstance(result, PrintkitError):
        raise result
    return result
