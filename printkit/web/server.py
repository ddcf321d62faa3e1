"""Starting and stopping the server."""

import asyncio
import errno
import secrets
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn

from printkit.errors import InputError
from printkit.puzzles.rng import seed_or_random
from printkit.web.app import make_app
from printkit.web.guard import Guard
from printkit.web.store import Store
from printkit.web.workers import Workers

HOST = "127.0.0.1"
_BETWEEN_PRUNINGS = 10  # seconds


@contextmanager
def running(port: int | None = None) -> Iterator[str]:
    """Serve from another thread, and give the address. Afterwards no process or file is left."""
    with (
        _listening(port or 0) as listener,
        TemporaryDirectory(prefix="printkit-", ignore_cleanup_errors=True) as folder,
    ):
        secret, stop = secrets.token_urlsafe(18), threading.Event()
        serving = _serve(listener, secret, Store(Path(folder)), stop)
        thread = threading.Thread(target=asyncio.run, args=(serving,), daemon=True)
        thread.start()
        try:
            yield f"http://{HOST}:{listener.getsockname()[1]}/{secret}/"
        finally:
            stop.set()
            thread.join()


def _listening(port: int) -> socket.socket:
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        problem = "is in use" if error.errno == errno.EADDRINUSE else "is not allowed"
        raise InputError(
            f"Port {port} {problem}. Choose another, or leave out `port` for a free one.", option="port"
        ) from None
    # Connections inherit this. Without it, each answer that comes in parts waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


async def _serve(listener: socket.socket, secret: str, store: Store, stop: threading.Event) -> None:
    seed = seed_or_random(None)
    workers = Workers(store.folder, seed, most=6)
    thumbnailers = Workers(store.folder, seed, most=2, niceness=5)
    workers.have_one_ready()
    thumbnailers.have_one_ready()  # The first screen is all thumbnails.
    app = Guard(make_app(store, workers, thumbnailers), listener.getsockname()[1], secret)
    config = uvicorn.Config(
        app, lifespan="off", ws="none", log_config=None, log_level="error", access_log=False,
        proxy_headers=False, server_header=False, timeout_keep_alive=300,
    )  # fmt: skip
    server = uvicorn.Server(config)
    serving = asyncio.create_task(server.serve([listener.dup()]))
    try:
        while not await asyncio.to_thread(stop.wait, _BETWEEN_PRUNINGS):
            with suppress(OSError):
                await asyncio.to_thread(store.prune)
    finally:
        server.should_exit = True
        # Otherwise it would wait for long work to end.
        for connection in list(server.server_state.connections):
            connection.transport.abort()
        await serving
        await asyncio.gather(workers.close(), thumbnailers.close())
