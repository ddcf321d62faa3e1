"""A worker process, which does one task at a time and reports its progress."""

import gc
import os
import pickle
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from typing import Any, BinaryIO, Literal, NamedTuple, TypeAlias

from printkit.api.context import Context
from printkit.cache import Cache
from printkit.errors import PrintkitError
from printkit.files.reading import BUILT_IN, Files
from printkit.notices import Notice
from printkit.pdf import silence_libraries
from printkit.progress import Progress
from printkit.projects.folder import ProjectsFolder
from printkit.run import Run
from printkit.web.notices import Json
from printkit.web.request import REQUIRED, BuildRequest, Value, files_of, read_field
from printkit.web.store import Store

LENGTH_BYTES = 8  # before each pickle in a pipe
_CACHED_IN_MEMORY = 6  # previews, book plans and puzzle files
_REPORT_INTERVAL = 0.15  # seconds, so that quick work reports nothing


@dataclass(frozen=True)
class Task:
    """What a handler works with: the JSON that the browser sent, and the files that this names.

    `progress` raises once the task is cancelled.
    """

    body: Json
    store: Store
    progress: Progress
    context: Context
    projects: ProjectsFolder

    @property
    def files(self) -> Files:
        return self.context.files

    def field(self, name: str, kind: type[Value], default: Value = REQUIRED) -> Value:
        return read_field(self.body, name, kind, default)


# It is sent to a worker by its name, so it must stand at the top level of a module.
Handler: TypeAlias = Callable[[Task], object]


class WorkOrder(NamedTuple):
    """What the server sends to a worker."""

    handler: Handler
    body: Json


class Message(NamedTuple):
    """What a worker sends back."""

    kind: Literal["progress", "result", "error"]
    content: Any


class _Cancelled(BaseException):
    """Ends a task. It is no `Exception`, so that no library's handler catches it."""


def frame(value: object) -> bytes:
    """Pickle a value for a pipe, after its length."""
    content = pickle.dumps(value)
    return len(content).to_bytes(LENGTH_BYTES) + content


def main() -> None:
    """Serve the orders on standard input, where None cancels the latest. Messages go to standard output."""
    folder, projects, seed, niceness = sys.argv[1:]
    # Whatever a library or a child process does with the standard streams must not reach these.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if sys.platform != "win32":
        os.nice(int(niceness))
    silence_libraries()
    # A killed server leaves a broken pipe, and the next one clears its folder.
    with suppress(BrokenPipeError, FileNotFoundError):
        _Worker(Store(Path(folder)), ProjectsFolder(Path(projects)), int(seed), outgoing).serve(incoming)
    os._exit(0)


class _Worker:
    def __init__(self, store: Store, projects: ProjectsFolder, seed: int, outgoing: BinaryIO) -> None:
        self._store, self._seed, self._outgoing = store, seed, outgoing
        self._projects = projects
        self._cache = Cache(store.cache, _CACHED_IN_MEMORY)
        self._orders: SimpleQueue[tuple[WorkOrder, threading.Event]] = SimpleQueue()

    def serve(self, incoming: BinaryIO) -> None:
        gc.set_threshold(50_000)
        _warm_up()
        gc.freeze()
        threading.Thread(target=self._listen, args=(incoming,), daemon=True).start()
        self._send(Message("result", "ready"))
        while True:
            self._send(self._run(*self._orders.get()))

    def _listen(self, incoming: BinaryIO) -> None:
        cancelled = threading.Event()
        try:
            while length := incoming.read(LENGTH_BYTES):
                if order := pickle.loads(incoming.read(int.from_bytes(length))):
                    self._orders.put((order, cancelled := threading.Event()))
                else:
                    cancelled.set()
        except Exception:
            traceback.print_exc()
        os._exit(0)  # The server has gone.

    def _run(self, order: WorkOrder, cancelled: threading.Event) -> Message:
        """Do one task, and return its result or error."""
        reported_at = time.monotonic()

        def progress(doing: str, done: int, total: int) -> None:
            nonlocal reported_at
            if cancelled.is_set():
                raise _Cancelled
            if time.monotonic() - reported_at > _REPORT_INTERVAL:
                reported_at = time.monotonic()
                self._send(Message("progress", {"doing": doing, "done": done, "total": total}))

        try:
            context = Context(files_of(order.body, self._projects), self._cache, self._seed)
            with Run().active():
                task = Task(order.body, self._store, progress, context, self._projects)
                return Message("result", order.handler(task))
        except _Cancelled:
            return Message("result", None)
        except PrintkitError as error:
            notice = error.notice
        except MemoryError:
            notice = Notice("web.out_of_memory")
        except OSError as error:
            notice = Notice("web.temporary_folder", reason=error.strerror)
        except Exception:
            traceback.print_exc()
            notice = Notice("web.internal_error")
        return Message("error", notice)

    def _send(self, message: Message) -> None:
        self._outgoing.write(frame(message))
        self._outgoing.flush()


def _warm_up() -> None:
    """Load the libraries, fonts and templates that nearly every preview needs."""
    with suppress(PrintkitError):
        BuildRequest("deck", {"game": "nsolitaire", "only": "1"}).build(Context(BUILT_IN)).picture("", 1, 16)
