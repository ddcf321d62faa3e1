"""A process for work that cannot be interrupted, which is ended if it takes too much time or memory.

`multiprocessing` does not serve: it imports the user's script again, and its workers cannot start processes.
Nor does `resource`, which Windows lacks, so the parent watches the process through psutil.
"""

import faulthandler
import os
import pickle
import signal
import subprocess
import sys
import threading
import timeit
import weakref
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import cache
from typing import IO, Any, TypeVar, cast

import psutil

Result = TypeVar("Result")

_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
_POLL = 0.01  # seconds
# If its parent is killed, the process ends itself after this many times its seconds.
_ORPHAN_FACTOR = 20
_NUMBERS_ADDED = 50_000  # to time the processor
_QUICK_SECONDS = 0.00025  # that a quick processor takes to add them


class OverLimitError(Exception):
    """The work passed its limit of time or memory, or crashed."""


class LimitedProcess:
    """Runs one function at a time. The process starts at the first call, and ends with this object."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._child: _Child | None = None

    def run(self, work: Callable[[], Result], *, seconds: float, memory: float) -> Result:
        """Return what `work` returns, or raise what it raises. It must be picklable.

        The `seconds` are of processor time, so that other programs' load does not change the outcome.
        """
        with self._lock, ThreadPoolExecutor(1) as thread:
            child = self._child = self._child or _Child()
            try:
                deadline = child.seconds_used() + seconds
                reply = thread.submit(child.ask, work, seconds)
                while wait([reply], _POLL).not_done:
                    if child.seconds_used() > deadline or child.usage.memory_info().rss > memory:
                        raise OverLimitError
                result, error = reply.result()
            except BaseException as failure:
                self._child = None
                child.end()
                if isinstance(failure, EOFError | OSError | pickle.UnpicklingError | psutil.Error):
                    raise OverLimitError from None
                raise
        if error:
            raise OverLimitError if isinstance(error, MemoryError) else error
        return cast(Result, result)


@cache
def measure_slowness() -> float:
    """Return how many times as long as a quick processor this one takes, and at least 1.

    The best of several short trials is one that no other program interrupted.
    """
    best = min(timeit.repeat(lambda: sum(range(_NUMBERS_ADDED)), number=1, repeat=20))
    return max(best / _QUICK_SECONDS, 1)


class _Child:
    def __init__(self) -> None:
        command = [sys.executable, "-c", _START, *map(str, sys.path)]
        pipe = subprocess.PIPE
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        self.end = weakref.finalize(self, _end, process)
        self._requests, self._replies = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
        # It gives its own id, because on Windows a virtual environment's Python only launches the real one.
        self.usage = psutil.Process(pickle.load(self._replies))

    def ask(self, work: Callable[[], object], seconds: float) -> Any:
        _send((work, seconds), self._requests)
        return pickle.load(self._replies)

    def seconds_used(self) -> float:
        times = self.usage.cpu_times()
        return times.user + times.system


def serve() -> None:
    """Answer requests until the parent closes the pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent handles Ctrl-C.
    _send(os.getpid(), sys.stdout.buffer)
    while True:
        _answer(*pickle.load(sys.stdin.buffer))


def _answer(work: Callable[[], object], seconds: float) -> None:
    # Unlike a Python thread, this timer runs while a library holds the interpreter.
    faulthandler.dump_traceback_later(seconds * _ORPHAN_FACTOR, exit=True)
    try:
        _send((work(), None), sys.stdout.buffer)
    except Exception as error:
        _send((None, error), sys.stdout.buffer)
    faulthandler.cancel_dump_traceback_later()


def _send(message: object, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _end(process: "subprocess.Popen[bytes]") -> None:
    # Leaving the `with` closes its pipes, one of which may still hold a request, and waits for it.
    with suppress(OSError), process:
        process.kill()
