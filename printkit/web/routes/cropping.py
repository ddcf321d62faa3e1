"""What the cropper shows: the user's pictures, and the window that each fills on its card or cover."""

import base64
from pathlib import Path
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from printkit import limits
from printkit.geometry.framing import pictures_in, place_picture
from printkit.geometry.marks import Picture
from printkit.geometry.plane import INCH, Rect, Size
from printkit.pdf.pictures import PRINT_DPI
from printkit.web.notices import Json
from printkit.web.project.files import user_path
from printkit.web.request import BuildRequest
from printkit.web.routes.previews import View, build_for_preview, remember_request
from printkit.web.routing import run_task, task_route
from printkit.web.store import digest
from printkit.web.worker import Task, WorkOrder

_PAGE_WIDTH, _PICTURE_SIDE, _THUMBNAIL_SIDE = 480, 1600, 200  # pixels


def find_windows(task: Task) -> list[Json]:
    """Describe the first window of each picture in `paths`. One that is on no page is left out."""
    request = BuildRequest.from_json({**task.body, "picture_cards": True})
    job_id = request.cache_key(task.files)
    build, _ = build_for_preview(task, request, job_id)
    remember_request(task, request, job_id)
    paths = list(map(str, task.field("paths", list)))
    wanted = {Path(name): name for name in paths}
    found: dict[str, Json] = {}
    for part, document in build.job.documents.items():
        for number in range(1, document.pages.count + 1):
            if not wanted:
                break
            task.progress("Pages", number, document.pages.count)
            with build.run.active():
                marks = list(pictures_in(document.pages.page(number).marks))
            for mark in sorted(marks, key=lambda mark: -mark.rect.width * mark.rect.height):
                if name := wanted.pop(task.files.resolve(task.files.find(mark.path)), None):
                    version = digest(task.files.version(Path(name)))
                    query = {"project": request.project, "path": name, "version": version}
                    url = f"api/project/picture?{urlencode(query)}"
                    found[name] = {
                        "path": name,
                        "url": url,
                        "thumbnail": f"{url}&small=yes",
                        "page": View(part, number, _PAGE_WIDTH).url(job_id),
                        **_window_json(mark, task.context.pictures.aspect(mark.path)),
                    }
    return [found[name] for name in paths if name in found]


def _window_json(mark: Picture, aspect: float) -> Json:
    """Describe a window's shape, and in shares of it where the cut and the picture lie."""
    window = mark.rect

    def shares(rect: Rect) -> Json:
        x, y = (rect.x - window.x) / window.width, (rect.y - window.y) / window.height
        return Rect(x, y, rect.width / window.width, rect.height / window.height)._asdict()

    is_whole = mark.fit in ("whole", "contain")
    return {
        "shape": window.width / window.height,
        "trim": shares(mark.trim or window),
        "placed": shares(place_picture(mark, aspect)),
        "mode": "whole" if is_whole else "crop" if mark.focus or mark.fit == "cover" else "auto",
    }


def draw_picture(task: Task) -> bytes:
    """Return a picture as an upright JPEG or PNG, since a browser cannot show every kind."""
    side = task.field("side", int) / PRINT_DPI * INCH
    mark = Picture(Path(task.field("name", str)), Size(side, side).rect, "contain")
    return task.context.pictures.prepare(mark, opaque=True).content


def read_picture(task: Task) -> str:
    """Return a picture's file in base64, so that the page can add it to the project in another place."""
    content = task.files.read(user_path(task.field("path", str)), limits.PICTURE_BYTES)
    return base64.b64encode(content).decode()


async def _get_picture(http: Request) -> Response:
    query = http.query_params
    is_small = "small" in query
    side = _THUMBNAIL_SIDE if is_small else _PICTURE_SIDE
    order = WorkOrder(
        draw_picture, {"project": query.get("project"), "name": query.get("path"), "side": side}
    )
    workers = http.app.state.thumbnail_workers if is_small else http.app.state.workers
    content = await run_task(http, workers, order, 422)
    media_type = "image/png" if content.startswith(b"\x89PNG") else "image/jpeg"
    return Response(content, media_type=media_type, headers={"cache-control": "private, max-age=600"})


ROUTES = [
    task_route("/api/windows", find_windows),
    Route("/api/project/picture", _get_picture),
    task_route("/api/project/original", read_picture),
]
