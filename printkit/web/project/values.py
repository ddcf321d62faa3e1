"""A project as the values that a screen shows and changes, each under a key.

command, options/NAME, app/NAME    in project.yaml
text/PATH                          a text file, such as a layout
book/PATH/KEY                      a key of a book's file
mistake/PATH                       what keeps that file from being read as keys; it cannot be set
crop/PATH                          a picture's fit and focus, in its table of pictures
file/PATH                          any file, which can only be removed
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from printkit import limits
from printkit.api.options import RUN_OPTIONS
from printkit.api.projects import PROJECT_COMMANDS, load_project
from printkit.errors import InputError
from printkit.files import suffixes
from printkit.files.reading import file_state
from printkit.names import suggest
from printkit.projects.history import History
from printkit.projects.project import PROJECT_FILE, Project
from printkit.web.forms import form_values
from printkit.web.notices import Json
from printkit.web.project.book_keys import book_keys
from printkit.web.project.crops import read_crops
from printkit.web.project.files import ProjectFiles, user_path
from printkit.web.request import options_of
from printkit.web.store import digest

UNSET = object()  # None is a value that a book's key may have.


class ProjectValues:
    """A project as it is at one moment."""

    def __init__(self, folder: Path) -> None:
        self.files = ProjectFiles(folder)
        self.history = History(self.files)

    def revision(self) -> str:
        """Return what changes whenever anything in the project does."""
        own_file = file_state(self.files.on_disk(PROJECT_FILE))
        return digest(f"{own_file} {self.files.version()} {self.history.ids()}")

    def files_version(self) -> str:
        """Return what changes whenever a file does, apart from those whose texts the screen has."""
        return ProjectFiles(self.files.folder, dict.fromkeys(self._documents(), "")).version()

    @cached_property
    def project(self) -> Project:
        project = load_project(self.files.folder)
        declared = options_of(project.command)
        known = {*RUN_OPTIONS, *(name for command in PROJECT_COMMANDS for name in options_of(command))}
        # No field could show these. Any other wrong value is left for the preview to report at its field.
        for name, value in project.options.items():
            if name not in known:
                suggestion = suggest(name, declared)
                raise InputError(
                    "spec.unknown_key", where=project.lines[name], name=name, suggestion=suggestion
                )
            is_list = isinstance(value, list) and name in declared and declared[name].several
            if not all(isinstance(each, str) for each in (value if is_list else [value])):
                raise InputError("web.not_text", where=project.lines[name], name=name)
        return project

    @cached_property
    def values(self) -> Json:
        project, files = self.project, self.files
        app = dict(project.app)
        if isinstance(unused := app.pop("unused", None), dict):
            app["unused"] = _option_values(unused, project.command)
        values = {
            "command": project.command,
            **_prefixed("options/", _option_values(project.options, project.command)),
            **_prefixed("app/", app),
        }
        for path in files.added():
            if state := file_state(files.folder / path):
                values[f"file/{path.as_posix()}"] = {"size": state[1]}
        for name in self._documents():
            values[f"text/{name}"] = files.read_text(Path(name), limits.YAML_BYTES)
        if (book := self._book()) and f"text/{book}" in values:
            try:
                values |= _prefixed(f"book/{book}/", book_keys(Path(book), files))
            except InputError as error:
                values[f"mistake/{book}"] = error.notice
        with suppress(InputError):  # The preview reports it.
            values |= _prefixed("crop/", read_crops(files.added(), files, project.options))
        return values

    def _book(self) -> str:
        name = str(self.project.options.get("book", ""))
        return name if name.lower().endswith(suffixes.YAML) else ""

    def _documents(self) -> list[str]:
        """List the text files that the screen edits."""
        documents = self.project.app.get("documents")
        names = (*map(str, documents if isinstance(documents, list) else ()), self._book())
        return [name for name in names if name and self.files.is_file(user_path(name))]

    def value(self, key: str) -> Any:
        """Return any key's value, even that of a file which the screen does not edit."""
        kind, _, name = key.partition("/")
        if kind == "text" and self.files.is_file(user_path(name)):
            return self.files.read_text(Path(name), limits.TABLE_BYTES)
        if kind == "book":
            path, key = book_and_key(name)
            return book_keys(path, self.files).get(key, UNSET) if self.files.is_file(path) else UNSET
        return self.values.get(key, UNSET)

    def values_of(self, keys: Iterable[str]) -> Json:
        return {key: value for key in keys if (value := self.value(key)) is not UNSET}


def book_and_key(name: str) -> tuple[Path, str]:
    """Split the PATH/KEY of a book's value."""
    path, _, key = name.rpartition("/")
    return user_path(path), key


def _prefixed(prefix: str, values: Mapping[str, Any]) -> Json:
    return {prefix + name: value for name, value in values.items()}


def _option_values(options: Mapping[str, Any], command: str) -> Json:
    """Convert options to what their fields hold. One that takes several stays a list, or text."""
    declared = {
        name: option for each in (*PROJECT_COMMANDS, command) for name, option in options_of(each).items()
    }
    return form_values(
        dict(options), {name: option for name, option in declared.items() if not option.several}
    )
