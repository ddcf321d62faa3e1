"""The first screen's routes: listing and picturing projects, and renaming, copying and deleting them."""

import asyncio
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from printkit import limits
from printkit.api.context import Context
from printkit.api.decks import SAMPLE_CARD_COMMAND, DeckOptions
from printkit.api.projects import (
    PROJECT_COMMANDS,
    checked_options,
    load_project,
)
from printkit.errors import InputError, PrintkitError
from printkit.files.reading import FolderFiles
from printkit.files.writing import as_input_error
from printkit.projects import archive
from printkit.projects.folder import ProjectsFolder, deleted_at
from printkit.projects.listing import Listed, matching, newest_first
from printkit.projects.project import Project
from printkit.version import VERSION
from printkit.web.notices import Json
from printkit.web.request import read_field
from printkit.web.routes.files import download_link
from printkit.web.routing import disk_route, run_task, task_route
from printkit.web.worker import Task, WorkOrder

_PICTURE_WIDTH = 300  # pixels
_MOST_PICTURED = 12  # puzzles, which fill any first page


def list_projects(projects: ProjectsFolder, body: Json) -> Json:
    """Describe the newest `count` projects that match `search`, and the deleted ones."""
    listed = newest_first(projects)
    found = matching(listed, read_field(body, "search", str, ""))
    return {
        "folder": str(projects.path),
        "total": len(listed),
        "found": len(found),
        "projects": [_describe(each) for each in found[: read_field(body, "count", int)]],
        "deleted": [
            {"key": folder.parent.name, "name": folder.name, "deleted": deleted_at(folder)}
            for folder in projects.deleted()
        ],
    }


def _describe(listed: Listed) -> Json:
    described: Json = {"name": listed.folder.name, "changed": listed.changed}
    try:
        project = _load(listed.folder)
    except PrintkitError as error:
        return described | {"problem": error.notice}
    subject = project.options.get("game") or project.options.get("kind")
    return described | {"command": project.command, "subject": subject, "screen": project.app.get("screen")}


def _load(folder: Path) -> Project:
    if any("\ud800" <= char <= "\udfff" for char in folder.name):  # No URL can hold such a name.
        raise InputError("projects_folder.name_unreadable")
    return load_project(folder)


def rename(projects: ProjectsFolder, body: Json) -> str:
    return projects.rename(read_field(body, "name", str), read_field(body, "title", str)).name


def duplicate(projects: ProjectsFolder, body: Json) -> str:
    return archive.duplicate(projects, read_field(body, "name", str)).name


def export(task: Task) -> Json:
    """Zip a project, and return a link to the zip."""
    folder, key = task.projects.find(task.field("name", str)), task.store.add_download()
    archive.write_zip(folder, task.store.downloads.path(key))
    return download_link(task.store, key, f"{folder.name}.zip")


def delete(projects: ProjectsFolder, body: Json) -> str:
    """Delete a project, and return the key that restores it."""
    return projects.delete(read_field(body, "name", str)).parent.name


def restore(projects: ProjectsFolder, body: Json) -> str:
    return projects.restore(read_field(body, "key", str)).name


def erase(projects: ProjectsFolder, body: Json) -> None:
    projects.erase(read_field(body, "key", str))


async def _import_zip(http: Request) -> Response:
    """Add the projects in the zip that is the request's body, and answer with their names."""
    app, name = http.app.state, http.query_params.get("name", "")
    with as_input_error(Path(name)), TemporaryFile(dir=app.store.folder) as file:
        async for chunk in http.stream():
            if file.tell() + len(chunk) > limits.PROJECT_BYTES:
                megabytes = limits.PROJECT_BYTES // limits.MEGABYTE
                raise InputError("projects_folder.zip_too_large", name=name, megabytes=megabytes)
            file.write(chunk)
        folders = await asyncio.to_thread(archive.import_zip, app.projects, file, name)
    return JSONResponse({"result": [folder.name for folder in folders]})


def draw_project(task: Task) -> bytes:
    """Return a PNG of a project's first page or card, or nothing if it cannot be made as it stands."""
    try:
        project = _load(task.projects.find(task.field("name", str)))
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


ROUTES = [
    disk_route("/api/projects/list", list_projects),
    disk_route("/api/projects/rename", rename),
    disk_route("/api/projects/duplicate", duplicate),
    task_route("/api/projects/export", export),
    disk_route("/api/projects/delete", delete),
    disk_route("/api/projects/restore", restore),
    disk_route("/api/projects/erase", erase),
    Route("/api/projects/import", _import_zip, methods=["POST"]),
    Route("/api/projects/picture", _get_picture),
]
