"""Making a tab's changes to the values of a project, and undoing them.

A change gives each key's value before and after it. Where the folder no longer has the value from before,
someone else has changed it, and the two are merged. If they clash, theirs stays, and the other is kept as
a step of the history. Undoing a step is merged with later changes in the same way.
"""

import filecmp
import hashlib
import itertools
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from printkit import limits
from printkit.api.projects import choose_command
from printkit.errors import InputError
from printkit.files import suffixes
from printkit.files.writing import as_input_error, replace_file
from printkit.notices import Notice
from printkit.projects.history import Step
from printkit.web.notices import Json
from printkit.web.project.book_keys import book_keys, book_yaml, inherited_keys
from printkit.web.project.crops import crop_tables, tables_without
from printkit.web.project.files import user_path
from printkit.web.project.merging import Merged, is_same, merge
from printkit.web.project.values import UNSET, ProjectValues, book_and_key

_COMMENT = re.compile(r"#.*")


class Change(BaseModel):
    """One change by the user: to some `keys`, or else to `undo` a step. A key with no value is unset."""

    keys: list[str] = []
    before: Json = {}
    after: Json = {}
    step: Step | None = None
    undo: str | None = None


class Outcome(NamedTuple):
    """The keys of a change that someone else had changed first."""

    merged: list[str]
    refused: list[str]


class ProjectWriter:
    """Makes one change to a project. Hold `ProjectsFolder.saving`, and make a new writer for the next."""

    def __init__(self, folder: Path) -> None:
        self._before = ProjectValues(folder)
        self._files, self._history = self._before.files, self._before.history

    def apply(self, change: Change, later: Sequence[Change]) -> Outcome:
        """Make a change, apart from the keys in which it clashes with someone else's.

        A change may come twice, if its answer was lost. Then `later` ones may have been made too.
        """
        if change.undo:
            self._undo(change.undo)
            return Outcome([], [])
        wanted, refused, merged = [], [], {}
        for key in change.keys:
            kind, _, name = key.partition("/")
            if kind == "file" or (kind == "text" and key not in change.after):
                continue
            # If this waited for the file to be mended, the change that mends it would wait behind it.
            if kind == "book" and f"mistake/{name.rpartition('/')[0]}" in self._before.values:
                refused.append(key)
                continue
            if _is_value(now := self._before.value(key), key, change.after):
                continue
            starts_afresh = kind == "text" and (now is UNSET or f"file/{name}" in change.keys)
            if starts_afresh or _is_value(now, key, change.before):
                wanted.append(key)
            elif not any(key in each.keys and _is_value(now, key, each.after) for each in later):
                value, clashes = self._merge(key, change.before, change.after)
                if clashes:
                    refused.append(key)
                else:
                    merged[key] = value
        removed = list(filter(self._files.is_file, _removed_files(change)))
        self._write([*wanted, *merged], _only_set(change.after | merged), removed, change.step)
        return Outcome(list(merged), refused)

    def _merge(self, key: str, base: Json, wanted: Json) -> Merged:
        """Make the change from one value of a key to another in its present value."""
        values = [base.get(key, UNSET), self._before.value(key), wanted.get(key, UNSET)]
        merged = merge(*values)
        kind, _, name = key.partition("/")
        if merged.clashes and kind == "book" and any(isinstance(each, list) for each in values):
            # A book that does not set a list, such as its sections, has its starter's.
            path, name = book_and_key(name)
            inherited = inherited_keys(path, self._files).get(name)
            return merge(*((inherited if each is UNSET else each) or [] for each in values))
        return merged

    def keep_conflict(self, keys: Collection[str], values: Json, tab: str) -> None:
        """Keep values that were not saved as a step, which puts them in place of the newer ones."""
        step, texts = Step(conflict=True, tab=tab), _texts(keys, values)
        for path, text in texts.items():
            replace_file(self._history.copy_of(step, path), text.encode(errors="replace"))
        others = _without_texts(keys)
        after = self._before.values_of(others) | _digests({path: self._files.on_disk(path) for path in texts})
        self._history.add_to(step, others, values, texts, after=after)

    def _write(
        self, keys: Collection[str], values: Json, removed: Collection[Path], step: Step | None
    ) -> None:
        """Set some keys and remove some files. What a `step` replaces is kept first, and so is any file."""
        texts, others = _texts(keys, values), _without_texts(keys)
        if removed:
            step = step or Step(words=str(Notice("web.file_removed")))
            with suppress(InputError):
                texts |= tables_without(
                    removed, self._files.added(), self._files, self._before.project.options
                )
        if step and (keys or removed):
            for path in filter(self._files.is_file, texts):
                if not self._history.has_file(step, path):
                    replace_file(
                        self._history.copy_of(step, path), self._files.read(path, limits.TABLE_BYTES)
                    )
            contents = {path: text.encode(errors="replace") for path, text in texts.items()}
            self._keep(step, others, values, contents | dict.fromkeys(removed))
        for path, text in texts.items():
            self._write_text(path, text)
        self._write_values(others, values)
        if step:
            for path in removed:
                _move(self._files.on_disk(path), self._history.copy_of(step, path), self._files.folder)

    def _keep(
        self, step: Step, keys: Collection[str], values: Json, contents: Mapping[Path, bytes | Path | None]
    ) -> None:
        """Add to a step what some keys hold now, and what they and some files are about to hold."""
        books = {book_and_key(key.removeprefix("book/"))[0] for key in keys if key.startswith("book/")}
        self._history.add_to(
            step,
            keys,
            self._before.values_of(keys),
            contents,
            after={key: values[key] for key in keys if key in values} | _digests(contents),
            book_texts={path.as_posix(): self._book_text(path) for path in books},
        )

    def _write_values(self, keys: Collection[str], values: Json, book_texts: Mapping[str, str] = {}) -> None:
        def under(prefix: str) -> Json:
            return {
                key.removeprefix(prefix): values.get(key, UNSET) for key in keys if key.startswith(prefix)
            }

        def or_none(changes: Json) -> Json:
            return {name: None if value is UNSET else value for name, value in changes.items()}

        books: dict[Path, Json] = {}
        for name, value in under("book/").items():
            path, key = book_and_key(name)
            books.setdefault(path, {})[key] = value
        for path, changes in books.items():
            self._change_book(path, changes, book_texts.get(path.as_posix(), ""))
        if crops := {name: crop or {} for name, crop in or_none(under("crop/")).items()}:
            for name, text in crop_tables(crops, self._files, self._before.project.options).items():
                self._write_text(user_path(name), text)
        command = values.get("command") if "command" in keys else None
        if command is not None:
            command = choose_command(str(command))
        # This comes last, so that it never names a file that is not there yet.
        self._before.project.change(or_none(under("options/")), or_none(under("app/")), command=command)

    def _book_text(self, path: Path) -> str:
        return self._files.read_text(path, limits.YAML_BYTES) if self._files.is_file(path) else ""

    def _change_book(self, path: Path, changes: Json, earlier: str) -> None:
        """Change a book's keys. Write them into an `earlier` text if that has all its comments and more."""
        keys = (book_keys(path, self._files) if self._files.is_file(path) else {}) | changes
        original = self._book_text(path)
        if set(_COMMENT.findall(original)) < set(_COMMENT.findall(earlier)):
            original = earlier
        kept = {key: value for key, value in keys.items() if value is not UNSET}
        self._write_text(path, book_yaml(kept, original, path, keeps_mistakes=True))

    def _write_text(self, path: Path, text: str) -> None:
        content = text.encode(errors="replace")
        if len(content) > limits.YAML_BYTES and path.suffix.lower() not in suffixes.TABLES:
            raise InputError("reading.too_large", file=path, megabytes=limits.YAML_BYTES // limits.MEGABYTE)
        with as_input_error(real := self._files.on_disk(path)):
            real.parent.mkdir(parents=True, exist_ok=True)
        replace_file(real, content)

    def _undo(self, step_id: str) -> None:
        """Take back what a step changed, as a step that keeps and names any later work that this replaces."""
        if not (step := self._history.find(step_id)):
            return
        paths = list(map(user_path, step.files))
        merged = {key: self._merge(key, step.after, step.values) for key in step.keys}
        values = _only_set({key: each.value for key, each in merged.items()})
        digests = _digests({path: self._files.on_disk(path) for path in paths})
        opposite = Step(
            **step.model_dump(include={"words", "blanks", "conflict", "tab"}),
            undone=not step.undone,
            overwritten=[
                *(key for key, each in merged.items() if each.clashes),
                *(key for key, digest in digests.items() if digest != step.after.get(key)),
            ],
        )
        self._keep(opposite, step.keys, values, {path: self._history.copy_of(step, path) for path in paths})
        self._write_values(step.keys, values, step.book_texts)
        for path in paths:
            real = self._files.on_disk(path)
            _move(real, self._history.copy_of(opposite, path), self._files.folder)
            _move(self._history.copy_of(step, path), real, self._files.folder)
        self._history.discard(step.id)

    def add_file(self, received: Path, path: Path, step: Step | None) -> Path:
        """Give a received file a path, and return it. It replaces another only if a `step` keeps that."""
        for number in itertools.count(1):
            free = path.with_stem(f"{path.stem} ({number})") if number > 1 else path
            with as_input_error(real := self._files.on_disk(free)):
                if not real.exists():
                    break
                if real.is_file() and filecmp.cmp(received, real, shallow=False):
                    return free
            if step and real.is_file() and not self._history.has_file(step, free):
                self._keep(step, (), {}, {free: received})
                _move(real, self._history.copy_of(step, free), self._files.folder)
                break
        _move(received, real, self._files.folder)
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
    return sorted(map(user_path, names))


def _texts(keys: Iterable[str], values: Json) -> dict[Path, str]:
    return {user_path(key.removeprefix("text/")): str(values[key]) for key in keys if key.startswith("text/")}


def _without_texts(keys: Iterable[str]) -> list[str]:
    return [key for key in keys if not key.startswith("text/")]


def _is_value(value: Any, key: str, values: Json) -> bool:
    return is_same(value, values.get(key, UNSET))


def _only_set(values: Json) -> Json:
    return {key: value for key, value in values.items() if value is not UNSET}


def _digests(contents: Mapping[Path, bytes | Path | None]) -> Json:
    """Digest each file's content, which is given or lies on the disk. A file that is not there has None."""

    def digest(content: bytes | Path | None) -> str | None:
        if isinstance(content, Path):
            with as_input_error(content):
                content = content.read_bytes() if content.is_file() else None
        return None if content is None else hashlib.sha256(content).hexdigest()

    return {f"file/{path.as_posix()}": digest(content) for path, content in contents.items()}
