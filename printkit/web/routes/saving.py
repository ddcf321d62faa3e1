"""The routes by which a screen keeps its work in a project, and follows changes that are made elsewhere."""

import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from pydantic import BaseModel, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from printkit import limits
from printkit.api.next_volume import next_volume
from printkit.api.projects import choose_command
from printkit.files.suffixes import FONTS, PDF, PUZZLES, TABLES, YAML
from printkit.files.writing import as_input_error
from printkit.notices import Notice
from printkit.projects.folder import ProjectsFolder
from printkit.projects.history import Step
from printkit.projects.project import Project
from printkit.web.notices import Json
from printkit.web.project.changes import Change, ProjectWriter
from printkit.web.project.files import is_user_path
from printkit.web.project.values import ProjectValues
from printkit.web.request import safe_name
from printkit.web.routing import RefusedError, disk_route, task_route
from printkit.web.worker import Task

_SIZE_LIMITS = {
    (".svg", ".svgz"): limits.SVG_BYTES,
    FONTS: limits.FONT_BYTES,
    TABLES: limits.TABLE_BYTES,
    YAML: limits.YAML_BYTES,
    PUZZLES: limits.PUZZLE_FILE_BYTES,
    PDF: limits.PDF_BYTES,
}


class _Sync(BaseModel):
    """A tab's unsaved changes, and the `revision` that it last read. A new project has only a `name`."""

    project: str | None = None
    name: str = ""
    revision: str = ""
    tab: str = ""
    changes: list[Change] = []


def sync(projects: ProjectsFolder, body: Json) -> Json | None:
    """Save a tab's changes, and describe the project. Return None if it is as the tab last read it."""
    try:
        asked = _Sync.model_validate(body)
    except ValidationError:
        raise RefusedError(400, Notice("web.not_json")) from None
    if asked.project is None:
        with _new_project(projects, asked) as folder:
            return _save(projects, folder.name, asked)
    if asked.changes:
        return _save(projects, asked.project, asked)
    project = ProjectValues(projects.find(asked.project))
    return None if project.revision() == asked.revision else _describe(project)


@contextmanager
def _new_project(projects: ProjectsFolder, asked: _Sync) -> Iterator[Path]:
    """Create a project, and remove it again if its first changes cannot be saved. The tab still has them."""
    first = asked.changes[0].after if asked.changes else {}
    command = choose_command(str(first.get("command")))
    folder = projects.create(asked.name)
    try:
        Project.create(folder, command, {})
        yield folder
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise


def _save(projects: ProjectsFolder, name: str, asked: _Sync) -> Json:
    refused: dict[str, Json] = {}  # the latest values that hold each key
    merged = []
    with projects.saving(name) as folder:
        for at, change in enumerate(asked.changes):
            outcome = ProjectWriter(folder).apply(change, asked.changes[at + 1 :])
            refused |= dict.fromkeys(outcome.refused, change.after)
            merged += outcome.merged
        if refused:
            kept = {key: values[key] for key, values in refused.items() if key in values}
            ProjectWriter(folder).keep_conflict(refused, kept, asked.tab)
        return _describe(ProjectValues(folder), refused, merged)


def _describe(project: ProjectValues, conflicts: Iterable[str] = (), merged: Iterable[str] = ()) -> Json:
    folder = project.files.folder
    return {
        "id": folder.name,
        "folder": str(folder),
        # This is read first, so that a change made meanwhile is seen the next time.
        "revision": project.revision(),
        "version": project.files_version(),
        "values": project.values,
        "conflicts": list(conflicts),
        "merged": list(merged),
        "steps": list(map(_describe_step, project.history.steps())),
    }


def _describe_step(step: Step) -> Json:
    """Describe a step. A conflict comes with the texts that it keeps, for the user to choose by."""
    texts = {key: value for key, value in step.values.items() if step.conflict and isinstance(value, str)}
    return step.model_dump(exclude={"after", "book_texts"}) | {"values": texts}


def go_to_next_volume(task: Task) -> int:
    """Record a project's volume and go on to the next, as a `step`. Return that volume's number."""
    folder = task.projects.find(name := task.field("project", str))
    before = ProjectValues(folder).values
    number = next_volume(folder, cache=task.context.cache, jobs=None, progress=task.progress)
    with task.projects.saving(name) as folder:
        project = ProjectValues(folder)
        keys = [
            key
            for key in project.values
            if key.endswith("/volume") and project.values[key] != before.get(key)
        ]
        step = Step(words=task.field("step", str, ""), blanks={"number": number})
        project.history.add_to(step, keys, before, after=project.values_of(keys))
    return number


async def _add_file(request: Request) -> Response:
    """Receive a file into a project, and answer with its path there."""
    query, projects = request.query_params, request.app.state.projects
    name, path = query.get("project", ""), Path(*map(safe_name, query.get("path", "").split("/")))
    path = path if is_user_path(path) else Path(f"_{path}")
    try:
        step = Step(id=query["id"], words=query.get("words", "")) if "id" in query else None
    except ValidationError:
        raise RefusedError(400, Notice("web.not_json")) from None
    if (declared := request.headers.get("content-length", "")).isdecimal():
        _require_size(int(declared), path.name)

    def place_to_receive() -> Path:
        with projects.saving(name) as folder:  # Another tab may have deleted it.
            return Path(folder, f".printkit-{secrets.token_hex(6)}.tmp")

    def keep() -> str:
        with projects.saving(name) as folder:
            return ProjectWriter(folder).add_file(folder / received.name, path, step).as_posix()

    received = await run_in_threadpool(place_to_receive)
    try:
        await _receive(request, received, path)
        return JSONResponse({"result": await run_in_threadpool(keep)})
    finally:
        received.unlink(missing_ok=True)


async def _receive(request: Request, received: Path, path: Path) -> None:
    size = 0
    with as_input_error(path), received.open("xb") as file:
        async for chunk in request.stream():
            _require_size(size := size + len(chunk), path.name)
            file.write(chunk)
        file.flush()
        await run_in_threadpool(os.fsync, file.fileno())


def _require_size(size: int, name: str) -> None:
    suffix = PurePosixPath(name).suffix.lower()
    # Any other file can be of use only as a picture, since those are known by their content.
    limit = next(
        (most for suffixes, most in _SIZE_LIMITS.items() if suffix in suffixes), limits.PICTURE_BYTES
    )
    if size > limit:
        raise RefusedError(413, Notice("reading.too_large", file=name, megabytes=limit // limits.MEGABYTE))


ROUTES = [
    disk_route("/api/project/sync", sync),
    task_route("/api/project/next-volume", go_to_next_volume),
    Route("/api/project/file", _add_file, methods=["POST"]),
]
