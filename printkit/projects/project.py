"""One project: its folder, and the project.yaml that says what to make."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field

from printkit.errors import InputError, error_location
from printkit.files.reading import FolderFiles
from printkit.files.spec import Spec, parse_spec
from printkit.files.writing import as_input_error, replace_file
from printkit.files.yaml.tree import YamlMap, parse_yaml, read_yaml_text, to_plain
from printkit.files.yaml.writing import change_keys, dump_yaml
from printkit.notices import Where

PROJECT_FILE = Path("project.yaml")
FORMAT = 1


class _Stored(Spec):
    format: Annotated[int, Field(ge=1)]
    command: str
    options: dict[str, Any] = {}
    app: dict[str, Any] = {}


@dataclass(frozen=True)
class Project:
    """A project as it was read. Every single value in `options` and `app` is text."""

    folder: Path
    command: str
    options: Mapping[str, Any]
    app: Mapping[str, Any]  # what only the app's screen needs
    text: str
    lines: Mapping[str, Where]  # of the command and of each option

    @classmethod
    def load(cls, folder: Path) -> Self:
        files = FolderFiles(folder)
        if not files.is_file(PROJECT_FILE):
            raise InputError("projects.not_a_project", folder=folder, file=PROJECT_FILE)
        return cls.parse(folder, read_yaml_text(PROJECT_FILE, files))

    @classmethod
    def parse(cls, folder: Path, text: str) -> Self:
        tree = parse_yaml(text, PROJECT_FILE)
        # This comes first, since a later format may have keys that would be called unknown.
        if str(number := tree.get("format")).isdecimal() and float(str(number)) > FORMAT:
            raise InputError("projects.newer_format", where=tree.lines["format"], format=number)
        stored, plain = parse_spec(_Stored, tree), to_plain(tree)
        options = {name: value for name, value in (plain.get("options") or {}).items() if value is not None}
        lines = given.lines if isinstance(given := tree.get("options"), YamlMap) else {}
        app = plain.get("app") or {}
        return cls(folder, stored.command, options, app, text, {**lines, "command": tree.lines["command"]})

    @classmethod
    def create(
        cls, folder: Path, command: str, options: Mapping[str, Any], app: Mapping[str, Any] = {}
    ) -> Self:
        """Make a folder a project. It may hold other files, or not exist yet."""
        keys = {"format": FORMAT, "command": command, "options": options, **({"app": app} if app else {})}
        with as_input_error(folder):
            folder.mkdir(parents=True, exist_ok=True)
        require_no_project(folder)
        return cls._write(folder, dump_yaml(keys))

    def change(
        self, options: Mapping[str, Any] = {}, app: Mapping[str, Any] = {}, *, command: str | None = None
    ) -> Self:
        """Set some keys, or remove those that are None, and keep the rest of the file as it stands.

        Hold the folder's `lock` from before loading until after this, so that no newer change is lost.
        """
        text = change_keys(self.text, {"command": command}) if command else self.text
        for key, changes in (("options", options), ("app", app)):
            if changes:
                kept = {name: value for name, value in changes.items() if value is not None}
                text = change_keys(text, kept, changes.keys() - kept.keys(), under=key)
        return self if text == self.text else self._write(self.folder, text)

    @classmethod
    def _write(cls, folder: Path, text: str) -> Self:
        project = cls.parse(folder, text)  # What could not be opened again is never saved.
        replace_file(FolderFiles(folder).on_disk(PROJECT_FILE), text.encode())
        return project


def require_no_project(folder: Path) -> None:
    """Refuse a folder that is a project already, since its file may have been edited."""
    with error_location(option="save"), as_input_error(folder):
        if (folder / PROJECT_FILE).exists():
            raise InputError("projects.exists", folder=folder)
