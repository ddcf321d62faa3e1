"""A project as the values that a screen shows and changes, each under a key.

    command, options/NAME, app/NAME    in project.yaml
    text/PATH                          a text file, such as a layout
    book/PATH/KEY                      a key of a book's file
    mistake/PATH                       what keeps that file from being read as keys; it cannot be set
    crop/PATH                          a picture's fit and focus, in its table of pictures
    file/PATH                          any file, which can only be removed

A change gives each key's value before and after it. Where the folder no longer has the value from before,
someone else has changed it: theirs stays, and the other is kept as a step of the history.
"""

import filecmp
import itertools
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from printkit import limits
from printkit.api.projects import (
    PROJECT_COMMANDS,
    choose_command,
    load_project,
)
from printkit.errors import InputError
from printkit.files import suffixes
from printkit.files.reading import file_state
from printkit.files.writing import as_input_error, replace_file
from printkit.notices import Notice
from printkit.projects.history import History, Step
from printkit.projects.project import PROJECT_FILE, Project
from printkit.web.book_keys import book_keys, book_yaml
from printkit.web.crops import crop_tables, read_crops, tables_without
from printkit.web.forms import form_values
from printkit.web.notices import Json
from printkit.web.project_files import ProjectFiles, users_path
from printkit.web.request import options_of
from printkit.web.store import digest

_UNSET = object()


class Change(BaseModel):
    """One change by the user: to some `keys`, or else to `undo` a step. A key with no value is unset."""

    keys: list[str] = []
    before: Json = {}
    after: Json = {}
    step: Step | None = None
    undo: str | None = None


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
        # No field could show these. Any other wrong value is left for the preview to report at its field.
        for name, value in project.options.items():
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
        return [name for name in names if name and self.files.is_file(users_path(name))]

    def _value(self, key: str) -> Any:
        """Return any key's value, even that of a file which the screen does not edit."""
        kind, _, name = key.partition("/")
        if kind == "text" and self.files.is_file(users_path(name)):
            return self.files.read_text(Path(name), limits.TABLE_BYTES)
        if kind == "book":
            path, key = _book_and_key(name)
            return book_keys(path, self.files).get(key, _UNSET) if self.files.is_file(path) else _UNSET
        return self.values.get(key, _UNSET)

    def apply(self, change: Change, later: Sequence[Change]) -> list[str]:
        """Make a change, apart from the keys that someone else changed first. Return those.

        A change may come twice, if its answer was lost. Then `later` ones may have been made too.
        """
        if change.undo:
            self._undo(change.undo)
            return []
        wanted, refused = [], []
        for key in change.keys:
            kind, _, name = key.partition("/")
            if kind == "file" or (kind == "text" and key not in change.after):
                continue
            # If this waited for the file to be mended, the change that mends it would wait behind it.
            if kind == "book" and f"mistake/{name.rpartition('/')[0]}" in self.values:
                refused.append(key)
                continue
            if _is_value(now := self._value(key), key, change.after):
                continue
            starts_afresh = kind == "text" and (now is _UNSET or f"file/{name}" in change.keys)
            if starts_afresh or _is_value(now, key, change.before):
                wanted.append(key)
            elif not any(key in each.keys and _is_value(now, key, each.after) for each in later):
                refused.append(key)
        self._write(
            wanted, change.after, list(filter(self.files.is_file, _removed_files(change))), change.step
        )
        return refused

    def keep_conflict(self, keys: Collection[str], values: Json) -> None:
        """Keep values that were not saved as a step, which puts them in place of the newer ones."""
        step, texts = Step(conflict=True), _texts(keys, values)
        for path, text in texts.items():
            replace_file(self.history.copy_of(step, path), text.encode(errors="replace"))
        self.history.record(step, _without_texts(keys), values, texts)

    def _write(
        self, keys: Collection[str], values: Json, removed: Collection[Path], step: Step | None
    ) -> None:
        """Set some keys and remove some files. What a `step` replaces is kept first, and so is any file."""
        texts, others = _texts(keys, values), _without_texts(keys)
        if removed:
            step = step or Step(words=str(Notice("web.file_removed")))
            with suppress(InputError):
                texts |= tables_without(removed, self.files.added(), self.files, self.project.options)
        if step and (keys or removed):
            for path in filter(self.files.is_file, texts):
                if not self.history.holds(step, path):
                    replace_file(self.history.copy_of(step, path), self.files.read(path, limits.TABLE_BYTES))
            self.history.record(step, others, self._values_of(others), [*texts, *removed])
        for path, text in texts.items():
            self._write_text(path, text)
        self._write_values(others, values)
        if step:
            for path in removed:
                _move(self.files.on_disk(path), self.history.copy_of(step, path), self.files.folder)

    def _values_of(self, keys: Iterable[str]) -> Json:
        return {key: value for key in keys if (value := self._value(key)) is not _UNSET}

    def _write_values(self, keys: Collection[str], values: Json) -> None:
        def under(prefix: str) -> Json:
            return {
                key.removeprefix(prefix): values.get(key, _UNSET) for key in keys if key.startswith(prefix)
            }

        def or_none(changes: Json) -> Json:
            return {name: None if value is _UNSET else value for name, value in changes.items()}

        books: dict[Path, Json] = {}
        for name, value in under("book/").items():
            path, key = _book_and_key(name)
            books.setdefault(path, {})[key] = value
        for path, changes in books.items():
            self._change_book(path, changes)
        if crops := {name: crop or {} for name, crop in or_none(under("crop/")).items()}:
            for name, text in crop_tables(crops, self.files, self.project.options).items():
                self._write_text(users_path(name), text)
        command = values.get("command") if "command" in keys else None
        if command is not None:
            command = choose_command(str(command))
        # This comes last, so that it never names a file that is not there yet.
        self.project.change(or_none(under("options/")), or_none(under("app/")), command=command)

    def _change_book(self, path: Path, changes: Json) -> None:
        is_there = self.files.is_file(path)
        keys = (book_keys(path, self.files) if is_there else {}) | changes
        original = self.files.read_text(path, limits.YAML_BYTES) if is_there else ""
        kept = {key: value for key, value in keys.items() if value is not _UNSET}
        self._write_text(path, book_yaml(kept, original, path, keeps_mistakes=True))

    def _write_text(self, path: Path, text: str) -> None:
        content = text.encode(errors="replace")
        if len(content) > limits.YAML_BYTES and path.suffix.lower() not in suffixes.TABLES:
            raise InputError("reading.too_large", file=path, megabytes=limits.YAML_BYTES // limits.MEGABYTE)
        with as_input_error(real := self.files.on_disk(path)):
            real.parent.mkdir(parents=True, exist_ok=True)
        replace_file(real, content)

    def _undo(self, step_id: str) -> None:
        """Exchange what a step holds with what the project has, so that undoing loses nothing either."""
        if not (step := self.history.find(step_id)):
            return
        paths = list(map(users_path, step.files))
        opposite = Step(words=step.words, conflict=step.conflict, undone=not step.undone)
        self.history.record(opposite, step.keys, self._values_of(step.keys), paths)
        self._write_values(step.keys, step.values)
        for path in paths:
            real = self.files.on_disk(path)
            _move(real, self.history.copy_of(opposite, path), self.files.folder)
            _move(self.history.copy_of(step, path), real, self.files.folder)
        self.history.discard(step.id)

    def add_file(self, received: Path, path: Path, step: Step | None) -> Path:
        """Give a received file a path, and return it. It replaces another only if a `step` keeps that."""
        for number in itertools.count(1):
            free = path.with_stem(f"{path.stem} ({number})") if number > 1 else path
            with as_input_error(real := self.files.on_disk(free)):
                if not real.exists():
                    break
                if real.is_file() and filecmp.cmp(received, real, shallow=False):
                    return free
            if step and real.is_file() and not self.history.holds(step, free):
                self.history.record(step, paths=[free])
                _move(real, self.history.copy_of(step, free), self.files.folder)
                break
        _move(received, real, self.files.folder)
        return free


def _move(source: Path, target: Path, project: Path) -> None:
    """Move a file, if it is there, and remove the folders of a `project` that this leaves empty."""
    with as_input_error(target):
        if not source.is_file():
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        source.replace(target)
    with suppress(OSError):
        for folder in source.relative_to(project).parents[:-1]:
            (project / folder).rmdir()


def _removed_files(change: Change) -> list[Path]:
    unset = (key.partition("/") for key in change.keys if key not in change.after)
    names = {
        name for kind, _, name in unset if kind in ("file", "text") and f"text/{name}" not in change.after
    }
    return sorted(map(users_path, names))


def _texts(keys: Iterable[str], values: Json) -> dict[Path, str]:
    return {
        users_path(key.removeprefix("text/")): str(values[key]) for key in keys if key.startswith("text/")
    }


def _without_texts(keys: Iterable[str]) -> list[str]:
    return [key for key in keys if not key.startswith("text/")]


def _book_and_key(name: str) -> tuple[Path, str]:
    path, _, key = name.rpartition("/")
    return users_path(path), key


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


def _is_value(value: Any, key: str, values: Json) -> bool:
    return bool(_comparable(value) == _comparable(values.get(key, _UNSET)))


def _comparable(value: Any) -> Any:
    """Reduce a value to what YAML keeps of it, since a field may hold 12 or "12"."""
    if isinstance(value, dict):
        return {key: _comparable(each) for key, each in value.items()}
    if isinstance(value, list):
        return _comparable(value[0]) if len(value) == 1 else list(map(_comparable, value))
    if value is None or value is _UNSET:
        return value
    return str(value).removeprefix("\ufeff")
