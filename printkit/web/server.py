"""The server: its routes, its start and its stop."""

import asyncio
import shutil
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

import uvicorn
from starlette.applications import Starlette

from printkit import limits
from printkit.projects.folder import ProjectsFolder
from printkit.rng import seed_or_random
from printkit.web.address import Address, claim_address
from printkit.web.guard import Guard
from printkit.web.pool import WorkerPool
from printkit.web.routes import (
    books,
    catalogue,
    composing,
    cropping,
    files,
    kept_games,
    kept_puzzles,
    layouts,
    matches,
    previews,
    project_pictures,
    saving,
    solitaire,
    solving,
    table,
)
from printkit.web.routes import projects as project_routes
from printkit.web.routing import ERROR_HANDLERS
from printkit.web.store import DiskStore, Store, digest

_PRUNE_INTERVAL = 10  # seconds
_PICTURES_BYTES = 50 * limits.MEGABYTE


@contextmanager
def running(projects: ProjectsFolder, port: int | None = None) -> Iterator[tuple[Address, bool]]:
    """Serve from another thread, unless another process does. Give the address, and whether this one serves.

    Afterwards no process or temporary file is left.
    """
    with claim_address(projects.path, port) as (address, listener):
        if not listener:
            yield address, False
            return
        # Connections inherit this. Without it, each answer that comes in parts waits 40 ms.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with _temporary_folder(address) as folder:
            stop = threading.Event()
            serving = _serve(listener, address, Store(Path(folder)), projects, stop)
            thread = threading.Thread(target=asyncio.run, args=(serving,), daemon=True)
            thread.start()
            try:
                yield address, True
            finally:
                stop.set()
                thread.join()


def _temporary_folder(address: Address) -> TemporaryDirectory[str]:
    """Make the store's folder, after deleting any that a killed run at this address has left."""
    prefix = f"printkit-{digest(str(address.folder))[:12]}-"
    for left in Path(gettempdir()).glob(f"{prefix}*"):
        shutil.rmtree(left, ignore_errors=True)
    return TemporaryDirectory(prefix=prefix, ignore_cleanup_errors=True)


def _make_app(
    store: Store,
    pictures: DiskStore,
    projects: ProjectsFolder,
    workers: WorkerPool,
    thumbnail_workers: WorkerPool,
) -> Starlette:
    modules = (
        files,
        saving,
        catalogue,
        previews,
        cropping,
        solving,
        kept_puzzles,
        composing,
        table,
        solitaire,
        matches,
        kept_games,
        books,
        layouts,
        project_routes,
        project_pictures,
    )
    routes = [route for module in modules for route in module.ROUTES]
    app = Starlette(routes=routes, exception_handlers=ERROR_HANDLERS)
    app.router.redirect_slashes = False  # The redirect would lack the secret.
    app.state.store = store
    app.state.workers, app.state.thumbnail_workers = workers, thumbnail_workers
    app.state.projects, app.state.pictures = projects, pictures
    return app


async def _serve(
    listener: socket.socket, address: Address, store: Store, projects: ProjectsFolder, stop: threading.Event
) -> None:
    seed = seed_or_random(None)
    workers = WorkerPool(store.folder, projects.path, seed, most=6)
    # Thumbnails have workers of their own, so that they never hold up a preview.
    thumbnail_workers = WorkerPool(store.folder, projects.path, seed, most=2, niceness=5)
    workers.start_spare()
    thumbnail_workers.start_spare()  # The first screen is all thumbnails.
    # The pictures of projects outlast the run, since a book's takes seconds to make.
    pictures = DiskStore(address.folder / "pictures", _PICTURES_BYTES)
    with suppress(OSError):
        pictures.folder.mkdir(exist_ok=True)
        pictures.prune()
    app = Guard(_make_app(store, pictures, projects, workers, thumbnail_workers), address)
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
