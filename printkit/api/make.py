"""`printkit make`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from pydantic import Field

from printkit.api.options import JobOptions, takes
from printkit.api.projects import PROJECT_COMMANDS, load_project, options_for_run, storable_options
from printkit.api.results import Report
from printkit.errors import PrintkitError
from printkit.files.reading import DiskFiles, FolderFiles
from printkit.notices import Where
from printkit.options.fields import About
from printkit.projects.project import PROJECT_FILE, Project


class MakeOptions(JobOptions):
    project: Annotated[str | Path, About("A project's folder.", placeholder="DIR")] = Field(kw_only=False)
    output: Annotated[
        str | Path | None,
        About("A file or a folder.", flags=("--output", "-o"), placeholder="PATH", unset="under DIR/output/"),
    ] = None


@takes(MakeOptions)
def make_project(options: MakeOptions) -> Report:
    """Make what a project holds: one that the app made, or that a function or command wrote with `save`.

    It reads no file outside the project's folder. `jobs` is as for `make_puzzles`.
    """
    folder = DiskFiles().expand_home(options.project)
    folder = folder.parent if folder.name == PROJECT_FILE.name else folder
    with _errors_in(folder):
        project = load_project(folder)
    with _errors_in(folder, project):
        files = FolderFiles(folder)
        files.inputs.add(folder / PROJECT_FILE)
        given = options_for_run(project, output=options.output, jobs=options.jobs, progress=options.progress)
        return PROJECT_COMMANDS[project.command].write(given, files)


@contextmanager
def _errors_in(folder: Path, project: Project | None = None) -> Iterator[None]:
    """Name an error's file from where the user is, and its option by its line in project.yaml."""
    try:
        yield
    except PrintkitError as error:
        notice, lines = error.notice, project.lines if project else {}
        where = notice.where or lines.get(str(notice.option or notice.values.get("key")))
        if where and where.line and not where.file.is_absolute():
            where = Where(folder / where.file, *where[1:])
        keys = {name: name for name in storable_options(PROJECT_COMMANDS[project.command])} if project else {}
        error.notice = notice.replace(where=where, option_keys={**keys, **notice.option_keys})
        raise
