"""What a request makes: its preview, pictures of its pages, and its files, which are those of the command."""

import json
import os
import shutil
import zipfile
from contextlib import closing
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from printkit.api.build import Build
from printkit.api.calibrate import READINGS
from printkit.api.projects import PROJECT_COMMANDS, load_project, options_for_run
from printkit.errors import InputError
from printkit.files import suffixes
from printkit.geometry.framing import pictures_in
from printkit.geometry.paper import paper_name
from printkit.geometry.plane import Size
from printkit.imposition.printer import usual_paper
from printkit.notices import Notice, NoticeText
from printkit.progress import tracked
from printkit.web.command_line import command_line
from printkit.web.notices import Json
from printkit.web.pool import WorkerPool
from printkit.web.project.files import ProjectFiles
from printkit.web.request import BuildRequest, read_field, safe_name
from printkit.web.routes.files import download_link
from printkit.web.routing import RefusedError, parse_json_object, run_task, task_route
from printkit.web.worker import Task, WorkOrder

_LEAST_WIDTH, _USUAL_WIDTH, _MOST_WIDTH = 16, 900, 3000  # pixels
_CARD_PAGES = {"front": 1, "back": 2}
_MOST_LISTED = 8  # files of a zip that are also offered one by one
_COMPRESSED = (".png", ".pdf")


class View(NamedTuple):
    """Which page to show, and how many pixels wide."""

    part: str
    page: int
    width: int

    @classmethod
    def from_json(cls, view: Json) -> Self:
        width = min(max(read_field(view, "width", int, _USUAL_WIDTH), _LEAST_WIDTH), _MOST_WIDTH)
        return cls(read_field(view, "part", str, ""), max(read_field(view, "page", int, 1), 1), width)

    def nearest_in(self, build: Build) -> Self:
        """Move the view to the nearest page that a build has."""
        documents = build.job.documents
        part = self.part if self.part in documents else next(iter(documents))
        return self._replace(part=part, page=min(self.page, documents[part].pages.count))

    def url(self, job_id: str) -> str:
        """Return the picture's URL, which is also its key in the store."""
        return f"api/jobs/{job_id}/page?{urlencode(self._asdict())}"


def preview(task: Task) -> Json:
    """Describe what a request makes, and draw the page in its `view`."""
    request = _read_request(task.body)
    job_id = request.cache_key(task.files)
    build, pages = build_for_preview(task, request, job_id)
    image = None
    if pages:
        _draw_damaged_pictures(task, request, pages)
        view = View.from_json(task.field("view", dict, {})).nearest_in(pages)
        _, size = _draw(task, job_id, pages, view)
        image = {"part": view.part, "page": view.page, "url": view.url(job_id), **size._asdict()}
    remember_request(task, request, job_id)
    product, job = build.product, build.job
    seed = {} if product.seed is None else {"seed": product.seed}
    # A project names its paper, for when it is moved. The command is for this computer.
    arguments = request.arguments()
    if request.command != "calibrate" and arguments.get("paper") == paper_name(usual_paper()):
        del arguments["paper"]
    return {
        "id": job_id,
        "name": product.name,
        "seed": product.seed,
        "sheets": job.sheets,
        "pageCounts": job.page_counts,
        "documents": [_document_json(pages, part) for part in pages.job.documents] if pages else [],
        "image": image,
        "notes": job.notes,
        "warnings": build.warnings,
        "checklist": [{"fact": fact, "met": is_met} for fact, is_met in job.checklist],
        "commandLine": command_line(request.command, arguments | seed),
        "needs": sorted({path.parts[0] for path in _needed_files(request, build)}),
    }


def _draw_damaged_pictures(task: Task, request: BuildRequest, build: Build) -> None:
    """Draw any page that has a damaged picture, so that its error does not wait for the download."""
    pictures = [path for path in _needed_files(request, build) if path.suffix.lower() in suffixes.PICTURES]
    checked = tracked(pictures, len(pictures), "Pictures", task.progress)
    if not (damaged := {path for path in checked if not task.context.pictures.is_sound(path)}):
        return
    for part, document in build.job.documents.items():
        for number in tracked(
            range(1, document.pages.count + 1), document.pages.count, "Pages", task.progress
        ):
            with build.run.active():
                marks = list(pictures_in(document.pages.page(number).marks))
            if any(task.files.resolve(task.files.find(mark.path)) in damaged for mark in marks):
                build.picture(part, number, _LEAST_WIDTH)


def _needed_files(request: BuildRequest, build: Build) -> set[Path]:
    """Return the user's files that a build takes.

    Only a deck's request holds files that it may not use. Other builds may be cached, and so read nothing.
    """
    files = build.context.files
    if isinstance(files, ProjectFiles):
        given, found = set(files.added()), {*files.texts, *map(files.resolve, files.found)}
    else:
        given = found = set(files.known_paths())
    if request.command not in ("deck", "kit"):
        return given
    # A layout's own picture is not looked for until its page is drawn.
    has_layout = any(path.suffix.lower() in suffixes.YAML for path in given & found)
    return {
        path for path in given if path in found or (has_layout and path.suffix.lower() in suffixes.PICTURES)
    }


def draw_page(task: Task) -> bytes:
    """Return a PNG of the page in a request's `view`."""
    request = _read_request(task.body)
    job_id = request.cache_key(task.files)
    _, pages = build_for_preview(task, request, job_id)
    if not pages:
        raise InputError("web.no_pages")
    png, _ = _draw(task, job_id, pages, View.from_json(task.field("view", dict, {})))
    return png


def download(task: Task) -> Json:
    """Make a request's files, and return a link to the only one or to a zip of them all."""
    request = _read_request(task.body)
    build = request.build(task.context, task.progress)
    stem = "" if request.options.get("export") else build.product.name
    keys = {safe_name(stem + ending): key for ending, key in _store_files(task, build).items()}
    return {**_links(task, keys, build.product.name), "warnings": build.warnings}


def download_project(task: Task) -> Json:
    """Make a project's files in its output folder, as `printkit make` does, and return links to them."""
    files = ProjectFiles(task.projects.find(task.field("project", str)))
    project = load_project(files.folder)
    options = options_for_run(project, jobs=None, progress=task.progress)
    report = PROJECT_COMMANDS[project.command].write(options, files, task.context.cache)
    paths = [*report.files, *filter(None, [report.puzzle_list])]
    keys = {path.name: task.store.add_download() for path in paths}
    for path in paths:
        shutil.copyfile(path, task.store.downloads.path(keys[path.name]))
    stem = paths[0].stem if not options.writes_pngs else paths[0].stem.rpartition("-")[0]
    warnings = (warning.notice for warning in report.warnings if isinstance(warning, NoticeText))
    links = _links(task, keys, stem if options.writes_documents else paths[0].parent.name)
    return {**links, "kept": True, "warnings": list(warnings)}


def _links(task: Task, keys: dict[str, str], zip_stem: str) -> Json:
    """Describe some downloads, given by name and key: the only one, or a zip of them all."""
    links = [download_link(task.store, key, name) for name, key in keys.items()]
    if len(links) == 1:
        main = links[0]
    else:
        main = download_link(task.store, _store_zip(task, keys), f"{zip_stem}.zip")
    return {**main, "files": links if len(links) <= _MOST_LISTED else []}


def _read_request(body: Json) -> BuildRequest:
    request = BuildRequest.from_json(body)
    # Given a reading, this command would save it and make no sheet.
    return request.without(*READINGS) if request.command == "calibrate" else request


def remember_request(task: Task, request: BuildRequest, job_id: str) -> None:
    """Store a request, so that any of its pages can be asked for by the job's id."""
    task.store.cache.put(_request_key(job_id), json.dumps(request.to_json()).encode())


def _request_key(job_id: str) -> str:
    return f"request {job_id}"


def build_for_preview(task: Task, request: BuildRequest, job_id: str) -> tuple[Build, Build | None]:
    """Return the request's build, and one with pages to show: itself, or else the same thing as a PDF."""

    def compute() -> tuple[Build, Build | None]:
        build = request.build(task.context, task.progress)
        if request.unfolded and build.job.unfolded:
            return build, replace(build, product=replace(build.product, job=build.job.unfolded))
        if build.job.documents:
            return build, build
        try:
            return build, request.without("format", "export").build(task.context, task.progress)
        except InputError:  # Such as more puzzles than one document takes.
            return build, None

    return task.context.cache.get_or_compute(f"preview {job_id}", compute)


def _draw(task: Task, job_id: str, build: Build, view: View) -> tuple[bytes, Size]:
    task.progress("Pages", 0, 1)
    png, size = build.picture(*view.nearest_in(build))
    task.store.cache.put(view.url(job_id), png)
    return png, size


def _document_json(build: Build, part: str) -> Json:
    contents = build.job.contents.get(part, {})
    return {
        "part": part,
        "name": f"{build.product.name}{part and '-'}{part}.pdf",
        "pages": build.job.documents[part].pages.count,
        "contents": [{"title": title, "page": page} for title, page in contents.items()],
    }


def _store_files(task: Task, build: Build) -> dict[str, str]:
    """Render a build's files into the downloads, and return their keys by the endings of their names."""
    keys: dict[str, str] = {}
    with closing(build.files(task.progress)) as files:
        # A long file comes in pieces, which may take turns with those of another.
        for ending, pieces in groupby(files, itemgetter(0)):
            if ending not in keys:
                keys[ending] = task.store.add_download()
            with task.store.downloads.path(keys[ending]).open("r+b") as file:
                file.seek(0, os.SEEK_END)
                file.writelines(content for _, content in pieces)
    return keys


def _store_zip(task: Task, keys: dict[str, str]) -> str:
    """Zip some downloads, given by name and key, and return the zip's key."""
    downloads, zip_key = task.store.downloads, task.store.add_download()
    with downloads.path(zip_key).open("wb") as file, zipfile.ZipFile(file, "w") as archive:
        for name, key in tracked(keys.items(), len(keys), "Zipping", task.progress):
            method = zipfile.ZIP_STORED if name.endswith(_COMPRESSED) else zipfile.ZIP_DEFLATED
            archive.write(downloads.path(key), name, method)
    return zip_key


async def _get_page(http: Request) -> Response:
    job_id = http.path_params["job_id"]
    if not (stored := http.app.state.store.cache.get(_request_key(job_id))):
        raise RefusedError(410, Notice("web.preview_gone"))
    return await _picture(http, job_id, parse_json_object(stored), _view_of(http), http.app.state.workers)


async def _get_thumbnail(http: Request) -> Response:
    request, view = _read_request(parse_json_object(http.query_params.get("request", ""))), _view_of(http)
    if side := http.query_params.get("card"):
        if side not in _CARD_PAGES:
            raise RefusedError(400, Notice("web.bad_card_side"))
        request, view = replace(request, sample_card=True), view._replace(page=_CARD_PAGES[side])
    return await _picture(
        http, request.cache_key(), request.to_json(), view, http.app.state.thumbnail_workers
    )


def _view_of(http: Request) -> View:
    query = http.query_params
    try:
        numbers = {name: int(query[name]) for name in ("page", "width") if name in query}
    except ValueError:
        raise RefusedError(400, Notice("web.bad_view")) from None
    return View.from_json({"part": query.get("part"), **numbers})


async def _picture(http: Request, job_id: str, body: Json, view: View, workers: WorkerPool) -> Response:
    """Answer with a stored picture, or else have a worker draw it."""
    png = http.app.state.store.cache.get(view.url(job_id))
    if png is None:
        png = await run_task(http, workers, WorkOrder(draw_page, {**body, "view": view._asdict()}), 422)
    return Response(png, media_type="image/png", headers={"cache-control": "private, max-age=600"})


ROUTES = [
    task_route("/api/preview", preview),
    task_route("/api/download", download),
    task_route("/api/project/download", download_project),
    Route("/api/jobs/{job_id}/page", _get_page),
    Route("/api/picture", _get_thumbnail),
]
