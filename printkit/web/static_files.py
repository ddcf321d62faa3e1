"""The app's own pages, scripts and fonts."""

import os
from importlib.util import find_spec
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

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


def media_type(name: str | os.PathLike[str]) -> str:
    return MEDIA_TYPES.get(Path(name).suffix, "application/octet-stream")


class OwnFiles(StaticFiles):
    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        response.headers.update({"content-type": media_type(full_path), "cache-control": "no-cache"})
        return response


def _fonts_folder() -> Path:
    spec = find_spec("font_source_sans_pro")
    assert spec and spec.origin
    return Path(spec.origin).with_name("files")


_STATIC = OwnFiles(directory=Path(__file__).with_name("static"), check_dir=False)


async def _home(request: Request) -> Response:
    return await _STATIC.get_response("index.html", request.scope)


ROUTES = [Route("/", _home), Mount("/static", _STATIC), Mount("/fonts", OwnFiles(directory=_fonts_folder()))]
