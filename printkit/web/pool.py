"""A pool of worker processes. A thread could not be stopped, and one slow library call would hold up all."""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

from printkit.notices import Notice
from printkit.web.worker import LENGTH_BYTES, Message, WorkOrder, frame

OnProgress: TypeAlias = Callable[[Message], Awaitable[None]]

# In seconds:
_BUSY_WAIT = 0.3  # for a busy worker, before another is started
_LONG_TASK = 1  # after which a spare worker is started
_CANCEL_WAIT = 3  # for a cancelled task to notice, before its worker is killed and loses its cache

_MOST_IDLE = 2
_MOST_FAILED_STARTS = 3  # while a task waits
_WORKER_LOST = Message("error", Notice("web.worker_lost"))


class _Process:
    """The server's end of one worker."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin and process.stdout
        self._process, self._in, self._out = process, process.stdin, process.stdout
        self._messages: asyncio.Queue[Message] = asyncio.Queue()
        self._reading = asyncio.create_task(self._read())
        self.busy = False

    @property
    def alive(self) -> bool:
        return not self._reading.done()

    def send(self, order: WorkOrder | None) -> None:
        self._in.write(frame(order))
        self.busy = True

    async def outcome(self, on_progress: OnProgress | None = None) -> Message:
        while (message := await self._next()).kind == "progress":
            if on_progress:
                await on_progress(message)
        self.busy = False
        return message

    async def kill(self) -> None:
        if self._process.returncode is None:
            with suppress(ProcessLookupError, PermissionError):
                if sys.platform == "win32":
                    self._process.kill()
                else:
                    os.killpg(self._process.pid, signal.SIGKILL)  # with any that generate puzzles for it
        self._in.close()
        await self._process.wait()

    async def _next(self) -> Message:
        return await self._messages.get() if self.alive or not self._messages.empty() else _WORKER_LOST

    async def _read(self) -> None:
        with suppress(asyncio.IncompleteReadError):
            while True:
                length = int.from_bytes(await self._out.readexactly(LENGTH_BYTES))
                self._messages.put_nowait(pickle.loads(await self._out.readexactly(length)))
        self._messages.put_nowait(_WORKER_LOST)


class WorkerPool:
    """Up to `most` processes, started as they are needed. The one that was used last is used next."""

    def __init__(self, folder: Path, projects: Path, seed: int, *, most: int, niceness: int = 0) -> None:
        self._arguments, self._most = (str(folder), str(projects), str(seed), str(niceness)), most
        self._all: set[_Process] = set()
        self._idle: list[_Process] = []
        self._freed = asyncio.Event()
        self._background: set[asyncio.Task[None]] = set()
        self._starting, self._failed_starts = False, 0

    async def run(self, order: WorkOrder, on_progress: OnProgress | None = None) -> Message:
        """Run a task, and return its result or error. Cancelling this stops the work."""
        if not (worker := await self._acquire()):
            return _WORKER_LOST
        spare = asyncio.get_running_loop().call_later(_LONG_TASK, self.start_spare)
        try:
            worker.send(order)
            return await worker.outcome(on_progress)
        finally:
            spare.cancel()
            self._in_background(self._release(worker))

    def start_spare(self) -> None:
        """Start another worker, unless one is idle or starting."""
        if not (self._idle or self._starting) and len(self._all) < self._most:
            self._starting = True
            self._in_background(self._start())

    async def close(self) -> None:
        self._most = 0
        for task in self._background:
            task.cancel()
        await asyncio.gather(
            *self._background, *(worker.kill() for worker in self._all), return_exceptions=True
        )

    async def _acquire(self) -> _Process | None:
        """Wait for a free worker. Return None if none can be started."""
        failed_before = self._failed_starts
        while self._failed_starts - failed_before < _MOST_FAILED_STARTS:
            while self._idle:
                if (worker := self._idle.pop()).alive:
                    return worker
                self._all.discard(worker)
            if not self._all:
                self.start_spare()
            self._freed.clear()
            try:
                async with asyncio.timeout(_BUSY_WAIT):
                    await self._freed.wait()
            except TimeoutError:
                self.start_spare()
        return None

    async def _start(self) -> None:
        worker = None
        with suppress(OSError):
            worker = _Process(await _spawn(self._arguments))
            self._all.add(worker)
            await worker.outcome()
            self._idle.insert(0, worker)
        self._failed_starts += not (worker and worker.alive)
        self._starting = False
        self._freed.set()

    async def _release(self, worker: _Process) -> None:
        if worker.busy:
            worker.send(None)
            with suppress(TimeoutError):
                async with asyncio.timeout(_CANCEL_WAIT):
                    await worker.outcome()
        if worker.busy or not worker.alive:
            await self._retire(worker)
            if not self._all:
                self.start_spare()
            return
        self._idle.append(worker)
        self._freed.set()
        await asyncio.sleep(_BUSY_WAIT)  # Whoever waits for a worker comes first.
        if len(self._idle) > _MOST_IDLE:
            await self._retire(self._idle.pop(0))

    async def _retire(self, worker: _Process) -> None:
        await worker.kill()
        self._all.discard(worker)

    def _in_background(self, coroutine: Coroutine[Any, Any, None]) -> None:
        self._background.add(task := asyncio.create_task(coroutine))
        task.add_done_callback(self._background.discard)


async def _spawn(arguments: tuple[str, ...]) -> asyncio.subprocess.Process:
    """Start a worker in a process group of its own, so that Ctrl-C reaches only the server."""
    own_group: dict[str, Any] = {"start_new_session": True}
    if sys.platform == "win32":
        own_group = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-c", "from printkit.web.worker import main; main()", *arguments),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "PYDANTIC_DISABLE_PLUGINS": "1"},
        **own_group,
    )
