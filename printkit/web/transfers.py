"""Files on their way in and out."""

import hashlib
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

from printkit import limits
from printkit.web.calls import RefusedError
from printkit.web.static_files import media_type
from printkit.web.store import DiskCache
from printkit.web.user_files import limit_for, plain_name


class Uploads:
    """An upload's id follows from its content, so the same file takes room only once."""

    def __init__(self, cache: DiskCache) -> None:
        self._cache = cache
        self.ids: set[str] = set()
        self._total = 0  # counting those that are still coming

    async def receive(self, request: Request, name: str) -> tuple[str, int]:
        """The upload's id and size."""
        if (declared := request.headers.get("content-length", "")).isdecimal():
            _require_within(int(declared), name)
        content, size = hashlib.sha256(), 0
        try:
            with self._cache.draft() as draft:
                with draft.open("xb") as file:
                    async for chunk in request.stream():
                        size += len(chunk)
                        self._total += len(chunk)
                        _require_within(size, name)
                        self._require_room()
                        content.update(chunk)
                        file.write(chunk)
                self._keep(draft, upload := content.hexdigest()[:32], size)
        except OSError as error:
            raise RefusedError(422, f"Cannot keep {name}: {error.strerror}.") from None
        finally:
            self._total -= size
        return upload, size

    def _keep(self, draft: Path, upload: str, size: int) -> None:
        if upload not in self.ids:
            self._cache.keep(draft, upload)
            self.ids.add(upload)
            self._total += size

    def _require_room(self) -> None:
        if self._total > limits.UPLOADS_BYTES or len(self.ids) >= limits.UPLOADS:
            most = f"{limits.UPLOADS:,} files and {limits.UPLOADS_BYTES // limits.MEGABYTE:,} MB"
            raise RefusedError(413, f"printkit holds at most {most} at once. Start it again to clear them.")


def _require_within(size: int, name: str) -> None:
    if size > (limit := limit_for(name)):
        most = limit // limits.MEGABYTE
        raise RefusedError(413, f"{name} is larger than the limit of {most} MB for such a file.")


async def _upload(request: Request) -> Response:
    name = plain_name(request.query_params.get("name", ""))
    upload, size = await request.app.state.uploads.receive(request, name)
    return JSONResponse({"result": {"id": upload, "name": name, "size": size}})


async def _uploaded(request: Request) -> Response:
    return JSONResponse({"result": sorted(request.app.state.uploads.ids)})


async def _download(request: Request) -> Response:
    path = request.app.state.store.downloads.path(request.path_params["key"])
    if not path.is_file():
        raise RefusedError(410, "This file is no longer here. Press Download again.")
    name = plain_name(request.query_params.get("name", ""))
    headers = {"content-security-policy": "default-src 'none'; sandbox allow-downloads"}
    return FileResponse(path, filename=name, media_type=media_type(name), headers=headers)


ROUTES = [
    Route("/api/uploads", _upload, methods=["POST"]),
    Route("/api/uploads", _uploaded),
    Route("/api/files/{key}", _download),
]
