"""A worker process: it does one call at a time, and says how it is going."""

import gc
import os
import pickle
import sys
import threading
import time
import traceback
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import BinaryIO, Literal, NamedTuple

from printkit.api.command import Context
from printkit.cache import Cache
from printkit.errors import PrintkitError
from printkit.files.reading import MemoryFiles
from printkit.run import Run
from printkit.web.call import Call, Json, Work, field_of
from printkit.web.store import Store
from printkit.web.user_files import UserFiles
from printkit.web.wording import described

LENGTH_BYTES = 8
_CACHED = 8  # previews, book plans and puzzle files
_BETWEEN_REPORTS = 0.15  # seconds, so that quick work reports nothing


class Task(NamedTuple):
    work: Work
    body: Json


class Message(NamedTuple):
    kind: Literal["progress", "result", "error"]
    content: object


class _Cancelled(BaseException):
    """Nothing that catches errors may catch this."""


def framed(thing: object) -> bytes:
    content = pickle.dumps(thing)
    return len(content).to_bytes(LENGTH_BYTES) + content


def main() -> None:
    """Tasks come on standard input, where None cancels the latest, and messages go to standard output."""
    folder, seed, niceness = sys.argv[1:]
    # Whatever a library or a child process does with the standard streams must not reach these.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if sys.platform != "win32":
        os.nice(int(niceness))
    with suppress(BrokenPipeError):
        _Worker(Store(Path(folder)), int(seed), outgoing).serve(incoming)
    os._exit(0)


class _Worker:
    def __init__(self, store: Store, seed: int, outgoing: BinaryIO) -> None:
        self._store, self._seed, self._outgoing = store, seed, outgoing
        self._cache = Cache(store.results, _CACHED)
        self._tasks: SimpleQueue[tuple[Task, threading.Event]] = SimpleQueue()

    def serve(self, incoming: BinaryIO) -> None:
        from printkit.web.making import warm_up

        gc.set_threshold(50_000)
        warm_up()
        gc.freeze()
        threading.Thread(target=self._listen, args=(incoming,), daemon=True).start()
        self._send(Message("result", "ready"))
        while True:
            self._send(self._outcome(*self._tasks.get()))

    def _listen(self, incoming: BinaryIO) -> None:
        cancelled = threading.Event()
        try:
            while length := incoming.read(LENGTH_BYTES):
                if task := pickle.loads(incoming.read(int.from_bytes(length))):
                    self._tasks.put((task, cancelled := threading.Event()))
                else:
                    cancelled.set()
        except Exception:
            traceback.print_exc()
        os._exit(0)  # The server has gone.

    def _outcome(self, task: Task, cancelled: threading.Event) -> Message:
        reported = time.monotonic()

        def progress(doing: str, done: int, total: int) -> None:
            nonlocal reported
            if cancelled.is_set():
                raise _Cancelled
            if time.monotonic() - reported > _BETWEEN_REPORTS:
                reported = time.monotonic()
                self._send(Message("progress", {"doing": doing, "done": done, "total": total}))

        try:
            named = (field_of(task.body, name, dict, {}) for name in ("files", "texts"))
            uploads = UserFiles(next(named), next(named), self._store.uploads)
            context = Context(MemoryFiles(uploads, uploads.versions()), self._cache, self._seed)
            with Run().active():
                return Message("result", task.work(Call(task.body, self._store, progress, context)))
        except _Cancelled:
            return Message("result", None)
        except PrintkitError as error:
            return Message("error", described(error))
        except MemoryError:
            problem = "printkit ran out of memory. Try fewer puzzles or smaller pictures."
        except OSError as error:
            problem = f"printkit could not use its temporary folder: {error.strerror}."
        except Exception:
            traceback.print_exc()
            problem = "printkit failed, through a fault of its own. The terminal has the details."
        return Message("error", described(PrintkitError(problem)))

    def _send(self, message: Message) -> None:
        self._outgoing.write(framed(message))
        self._outgoing.flush()
