"""Every route of the app."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from printkit.web import (
    books,
    catalogue,
    composing,
    downloading,
    layouts,
    making,
    pictures,
    solving,
    static_files,
    transfers,
)
from printkit.web.calls import RefusedError, call_route
from printkit.web.store import Store
from printkit.web.workers import Workers

ROUTES: list[BaseRoute] = [
    *static_files.ROUTES,
    *transfers.ROUTES,
    *pictures.ROUTES,
    *catalogue.ROUTES,
    *solving.ROUTES,
    *composing.ROUTES,
    *books.ROUTES,
    *layouts.ROUTES,
    call_route("/api/preview", making.preview),
    call_route("/api/download", downloading.download),
]


def make_app(store: Store, workers: Workers, thumbnailers: Workers) -> Starlette:
    """Thumbnails have workers of their own, so that they never hold up a preview."""
    app = Starlette(routes=ROUTES, exception_handlers={RefusedError: _refusal, HTTPException: _refusal})
    app.router.redirect_slashes = False  # The redirect would lack the secret.
    app.state.store, app.state.workers, app.state.thumbnailers = store, workers, thumbnailers
    app.state.uploads = transfers.Uploads(store.uploads)
    return app


async def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        error = RefusedError(error.status_code, f"{error.detail}.")
    assert isinstance(error, RefusedError)
    return error.response()
