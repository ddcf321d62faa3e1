"""The picture of each project on the first screen."""

import asyncio
from contextlib import suppress
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from printkit.api.context import Context
from printkit.api.decks import SAMPLE_CARD_COMMAND, DeckOptions
from printkit.api.projects import PROJECT_COMMANDS, checked_options, load_project
from printkit.errors import InputError, PrintkitError
from printkit.files.reading import FolderFiles
from printkit.projects.project import Project
from printkit.version import VERSION
from printkit.web.routing import run_task
from printkit.web.worker import Task, WorkOrder

_PICTURE_WIDTH = 300  # pixels
_MOST_PICTURED = 12  # puzzles, which fill any first page


def draw_project(task: Task) -> bytes:
    """Return a PNG of a project's first page or card, or nothing if it cannot be made as it stands."""
    try:
        project = load_project(task.projects.find(task.field("name", str)))
        command, options = PROJECT_COMMANDS[project.command], _pictured_options(project)
        if project.command in ("deck", "kit"):
            command = SAMPLE_CARD_COMMAND
        if "progress" in command.model.model_fields:
            options["progress"] = task.progress  # This lets long work be cancelled.
        context = Context(FolderFiles(project.folder), task.context.cache, task.context.seed)
        build = command.build(command.model(**options), context)
        for part, document in build.job.documents.items():
            page = document.pages.count if task.field("back", bool) else 1
            return build.picture(part, page, _PICTURE_WIDTH)[0]
    except PrintkitError:
        pass
    return b""


def _pictured_options(project: Project) -> dict[str, Any]:
    """Return options that give a project's first page or card as a reader sees it, with little work."""
    options = {
        name: each for name, each in checked_options(project).items() if name not in ("format", "export")
    }
    if project.command == "kit":
        return {name: each for name, each in options.items() if name in DeckOptions.model_fields}
    if project.command == "book":
        return options | {"binding": "screen"}
    if str(count := options.get("count")).isdecimal():
        return options | {"count": int(min(float(str(count)), _MOST_PICTURED))}
    return options


async def _get_picture(http: Request) -> Response:
    """Answer with a project's picture, which is kept from run to run until one of its files changes."""
    app, name, is_back = http.app.state, http.query_params.get("name", ""), "back" in http.query_params
    try:
        files = await asyncio.to_thread(lambda: FolderFiles(app.projects.find(name)).version())
    except InputError:
        return Response(status_code=204)
    if (png := app.pictures.get(key := f"{VERSION} {is_back} {files}")) is None:
        order = WorkOrder(draw_project, {"name": name, "back": is_back})
        png = await run_task(http, app.thumbnail_workers, order, 422)
        with suppress(OSError):
            app.pictures.put(key, png)
    return Response(png, media_type="image/png") if png else Response(status_code=204)


ROUTES = [Route("/api/projects/picture", _get_picture)]
