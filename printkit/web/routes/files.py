"""Files over HTTP: the app's own pages, scripts and fonts, and the user's uploads and downloads."""

import hashlib
import os
from pathlib import Path, PurePosixPath
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from printkit import limits
from printkit.files.suffixes import FONTS, PDF, PUZZLES, TABLES, YAML
from printkit.notices import Notice
from printkit.web.notices import Json
from printkit.web.request import safe_name
from printkit.web.routing import RefusedError
from printkit.web.store import DiskStore, Store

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
_SIZE_LIMITS = {
    (".svg", ".svgz"): limits.SVG_BYTES,
    FONTS: limits.FONT_BYTES,
    TABLES: limits.TABLE_BYTES,
    YAML: limits.YAML_BYTES,
    PUZZLES: limits.PUZZLE_FILE_BYTES,
    PDF: limits.PDF_BYTES,
}


def download_link(store: Store, key: str, name: str) -> Json:
    """Describe a stored download for the page: its name, URL and size."""
    name = safe_name(name)
    return {
        "name": name,
        "url": f"api/files/{key}?{urlencode({'name': name})}",
        "size": store.downloads.path(key).stat().st_size,
    }


class Uploads:
    """The uploaded files. An id follows from the content, so the same file takes room only once."""

    def __init__(self, store: DiskStore) -> None:
        self._store = store
        self.ids: set[str] = set()
        self._total = 0  # counting those that are still coming

    async def receive(self, request: Request, name: str) -> tuple[str, int]:
        """Store a request's body, and return its id and size."""
        if (declared := request.headers.get("content-length", "")).isdecimal():
            _require_size(int(declared), name)
        content, size = hashlib.sha256(), 0
        try:
            with self._store.temporary_file() as temporary:
                with temporary.open("xb") as file:
                    async for chunk in request.stream():
                        size += len(chunk)
                        self._total += len(chunk)
                        _require_size(size, name)
                        self._require_room()
                        content.update(chunk)
                        file.write(chunk)
                self._keep(temporary, upload := content.hexdigest()[:32], size)
        except OSError as error:
            raise RefusedError(422, Notice("web.cannot_keep", name=name, reason=error.strerror)) from None
        finally:
            self._total -= size
        return upload, size

    def _keep(self, temporary: Path, upload: str, size: int) -> None:
        if upload not in self.ids:
            self._store.keep(temporary, upload)
            self.ids.add(upload)
            self._total += size

    def _require_room(self) -> None:
        if self._total > limits.UPLOADS_BYTES or len(self.ids) >= limits.UPLOADS:
            megabytes = limits.UPLOADS_BYTES // limits.MEGABYTE
            raise RefusedError(413, Notice("web.uploads_full", files=limits.UPLOADS, megabytes=megabytes))


def _require_size(size: int, name: str) -> None:
    suffix = PurePosixPath(name).suffix.lower()
    # Any other file can be of use only as a picture, since those are known by their content.
    limit = next(
        (most for suffixes, most in _SIZE_LIMITS.items() if suffix in suffixes), limits.PICTURE_BYTES
    )
    if size > limit:
        raise RefusedError(413, Notice("reading.too_large", file=name, megabytes=limit // limits.MEGABYTE))


async def _upload(request: Request) -> Response:
    name = safe_name(request.query_params.get("name", ""))
    upload, size = await request.app.state.uploads.receive(request, name)
    path = "/".join(map(safe_name, request.query_params.get("path", name).split("/")))
    return JSONResponse({"result": {"id": upload, "name": name, "path": path, "size": size}})


async def _list_uploads(request: Request) -> Response:
    return JSONResponse({"result": sorted(request.app.state.uploads.ids)})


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
    Route("/api/uploads", _upload, methods=["POST"]),
    Route("/api/uploads", _list_uploads),
    Route("/api/files/{key}", _download),
]
