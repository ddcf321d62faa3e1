"""The first screen's routes: listing projects, and renaming, copying and deleting them."""

import asyncio
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from printkit import limits
from printkit.api.projects import load_project
from printkit.errors import InputError, PrintkitError
from printkit.files.writing import as_input_error
from printkit.projects import archive
from printkit.projects.folder import ProjectsFolder, deleted_at
from printkit.projects.listing import Listed, matching, newest_first
from printkit.projects.project import Project
from printkit.web.notices import Json
from printkit.web.project.book_keys import book_keys
from printkit.web.project.files import ProjectFiles, user_path
from printkit.web.request import read_field
from printkit.web.routes.files import download_link
from printkit.web.routing import disk_route, task_route
from printkit.web.store import DiskStore
from printkit.web.worker import Task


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
    return described | {
        "command": project.command,
        "subject": subject,
        "screen": project.app.get("screen"),
        "title": _title(project),
    }


def _title(project: Project) -> str | None:
    """Return the title that the user gave, as an option or in a book's file."""
    title = project.options.get("title")
    if not title and (book := project.options.get("book")):
        with suppress(InputError):
            title = book_keys(user_path(str(book)), ProjectFiles(project.folder)).get("title")
    return title if isinstance(title, str) else None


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


def erase(projects: ProjectsFolder, pictures: DiskStore, body: Json) -> None:
    """Delete a project for good. The kept pictures do not say whose they are, so all of them go too."""
    projects.erase(read_field(body, "key", str))
    for picture in pictures.folder.glob("*"):
        with suppress(OSError):
            picture.unlink()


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


ROUTES = [
    disk_route("/api/projects/list", list_projects),
    disk_route("/api/projects/rename", rename),
    disk_route("/api/projects/duplicate", duplicate),
    task_route("/api/projects/export", export),
    disk_route("/api/projects/delete", delete),
    disk_route("/api/projects/restore", restore),
    disk_route("/api/projects/erase", erase, ["projects", "pictures"]),
    Route("/api/projects/import", _import_zip, methods=["POST"]),
]
