"""Files over HTTP: the app's own pages, scripts and fonts, and the user's downloads."""

import os
from pathlib import Path
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from printkit.notices import Notice
from printkit.web.notices import Json
from printkit.web.request import safe_name
from printkit.web.routing import RefusedError
from printkit.web.store import Store

# Python would ask Windows, where any program may have declared .js to be plain text.
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".pdf": "application/pdf",
    ".zip": "application/zip",
}


def download_link(store: Store, key: str, name: str) -> Json:
    """Describe a stored download for the page: its name, URL and size."""
    name = safe_name(name)
    return {
        "name": name,
        "url": f"api/files/{key}?{urlencode({'name': name})}",
        "size": store.downloads.path(key).stat().st_size,
    }


async def _download(request: Request) -> Response:
    path = request.app.state.store.downloads.path(request.path_params["key"])
    if not path.is_file():
        raise RefusedError(410, Notice("web.download_gone"))
    name = safe_name(request.query_params.get("name", ""))
    headers = {"content-security-policy": "default-src 'none'; sandbox allow-downloads"}
    return FileResponse(path, filename=name, media_type=_media_type(name), headers=headers)


class _PackageFiles(StaticFiles):
    """A folder of an installed package, served with our own media types."""

    def __init__(self, package: str, folder: str) -> None:
        super().__init__(packages=[(package, folder)])

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        response.headers.update({"content-type": _media_type(full_path), "cache-control": "no-cache"})
        return response


def _media_type(name: str | os.PathLike[str]) -> str:
    return MEDIA_TYPES.get(Path(name).suffix, "application/octet-stream")


_STATIC = _PackageFiles("printkit.web", "static")


async def _home(request: Request) -> Response:
    return await _STATIC.get_response("index.html", request.scope)


ROUTES = [
    Route("/", _home),
    Mount("/static", _STATIC),
    Mount("/board", _PackageFiles("printkit.sheets.playable", "board")),
    Mount("/fonts", _PackageFiles("font_source_sans_pro", "files")),
    Route("/api/files/{key}", _download),
]
