"""`printkit make`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from printkit.api.commands import PROJECT_COMMANDS
from printkit.api.options import RUN_OPTIONS, JobOptions, takes
from printkit.api.results import Report
from printkit.errors import InputError, PrintkitError
from printkit.files.reading import DiskFiles, FolderFiles
from printkit.names import choose, suggest
from printkit.notices import Where
from printkit.options.fields import About, describe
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
        project = Project.load(folder)
    with _errors_in(folder, project):
        command = PROJECT_COMMANDS[
            choose(project.command, PROJECT_COMMANDS, "unknown.command", key="command")
        ]
        for_this_run = {name: getattr(options, name, None) for name in RUN_OPTIONS}
        arguments = {name: each for name, each in for_this_run.items() if name in command.model.model_fields}
        files = FolderFiles(folder)
        files.inputs.add(folder / PROJECT_FILE)
        return command.write(command.model(**checked_options(project), **arguments), files)


def checked_options(project: Project) -> dict[str, Any]:
    """Return a project's options. Refuse one that its command lacks, or that says where to write."""
    model: Any = PROJECT_COMMANDS[project.command].model
    known = {name: option for name, option in describe(model).items() if name not in RUN_OPTIONS}
    for name in project.options:
        if name not in known:
            where = project.lines[name]
            raise InputError("spec.unknown_key", where=where, name=name, suggestion=suggest(name, known))
    for name, option in known.items():
        if option.required and name not in project.options:
            raise InputError("spec.missing_key", where=project.lines["command"], key=name)
    return dict(project.options)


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
        command = PROJECT_COMMANDS.get(project.command) if project else None
        keys = (
            {name: name for name in command.model.model_fields if name not in RUN_OPTIONS} if command else {}
        )
        error.notice = notice.replace(where=where, option_keys={**keys, **notice.option_keys})
        raise
