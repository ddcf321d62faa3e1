"""The server: its routes, its start and its stop."""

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
from starlette.applications import Starlette

from printkit.errors import InputError
from printkit.puzzles.rng import seed_or_random
from printkit.web.guard import Guard
from printkit.web.pool import WorkerPool
from printkit.web.routes import books, catalogue, composing, cropping, files, layouts, previews, solving
from printkit.web.routing import ERROR_HANDLERS
from printkit.web.store import Store

HOST = "127.0.0.1"
_PRUNE_INTERVAL = 10  # seconds


@contextmanager
def running(port: int | None = None) -> Iterator[str]:
    """Serve from another thread, and give the address. Afterwards no process or file is left."""
    with (
        _listen(port or 0) as listener,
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


def _listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        code = "web.port_in_use" if error.errno == errno.EADDRINUSE else "web.port_not_allowed"
        raise InputError(code, option="port", port=port) from None
    # Connections inherit this. Without it, each answer that comes in parts waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _make_app(store: Store, workers: WorkerPool, thumbnail_workers: WorkerPool) -> Starlette:
    modules = (files, catalogue, previews, cropping, solving, composing, books, layouts)
    routes = [route for module in modules for route in module.ROUTES]
    app = Starlette(routes=routes, exception_handlers=ERROR_HANDLERS)
    app.router.redirect_slashes = False  # The redirect would lack the secret.
    app.state.store, app.state.uploads = store, files.Uploads(store.uploads)
    app.state.workers, app.state.thumbnail_workers = workers, thumbnail_workers
    return app


async def _serve(listener: socket.socket, secret: str, store: Store, stop: threading.Event) -> None:
    seed = seed_or_random(None)
    workers = WorkerPool(store.folder, seed, most=6)
    # Thumbnails have workers of their own, so that they never hold up a preview.
    thumbnail_workers = WorkerPool(store.folder, seed, most=2, niceness=5)
    workers.start_spare()
    thumbnail_workers.start_spare()  # The first screen is all thumbnails.
    app = Guard(_make_app(store, workers, thumbnail_workers), listener.getsockname()[1], secret)
    config = uvicorn.Config(
        app, lifespan="off", ws="none", log_config=None, log_level="error", access_log=False,
        proxy_headers=False, server_header=False, timeout_keep_alive=300,
    )  # fmt: skip
    server = uvicorn.Server(config)
    serving = asyncio.create_task(server.serve([listener.dup()]))
    try:
        while not await asyncio.to_thread(stop.wait, _PRUNE_INTERVAL):
            with suppress(OSError):
                await asyncio.to_thread(store.prune)
    finally:
        server.should_exit = True
        # Otherwise it would wait for long work to end.
        for connection in list(server.server_state.connections):
            connection.transport.abort()
        await serving
        await asyncio.gather(workers.close(), thumbnail_workers.close())
