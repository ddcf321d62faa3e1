"""The steps that can be undone in a project. Each keeps the values and the files that it replaced."""

import re
import secrets
import shutil
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from printkit import limits
from printkit.errors import InputError
from printkit.files.reading import FolderFiles
from printkit.files.writing import as_input_error, replace_file

_FOLDER = Path(".history")
_STEP_FILE = "step.json"
_ID = r"^\d{13}-\d{6}$"  # the time in milliseconds, and a random number


def _new_id() -> str:
    return f"{time.time_ns() // 1_000_000:013}-{secrets.randbelow(1_000_000):06}"


class Step(BaseModel):
    """What to go back to. A key with no value was unset, and a file with no copy was not there."""

    id: str = Field(default_factory=_new_id, pattern=_ID)
    words: str = ""  # an English sentence that tells of it, which the app translates
    blanks: dict[str, str | int] = {}  # of that sentence
    conflict: bool = False  # whether it holds changes that were not made, since another's were newer
    tab: str = ""  # the one whose changes those were
    undone: bool = False
    overwritten: list[str] = []  # the keys whose later changes were replaced in undoing or redoing it
    keys: list[str] = []
    values: dict[str, Any] = {}
    files: list[str] = []
    after: dict[
        str, Any
    ] = {}  # what it gave its keys, and its files' digests, by which later changes are known
    book_texts: dict[str, str] = {}  # for their comments


class History:
    """A project's latest steps. Hold its folder's `lock` to change them."""

    def __init__(self, files: FolderFiles) -> None:
        self._files = files

    def steps(self) -> Iterator[Step]:
        """Yield the steps, the newest first."""
        return filter(None, map(self.find, self.ids()))

    def ids(self) -> list[str]:
        names = []
        with suppress(InputError, OSError):
            names = [path.name for path in self._files.on_disk(_FOLDER).iterdir()]
        return sorted((name for name in names if re.match(_ID, name)), reverse=True)

    def find(self, step_id: str) -> Step | None:
        """Read a step. Return None if it is gone or damaged."""
        with suppress(InputError, ValidationError):
            content = self._files.read(_FOLDER / step_id / _STEP_FILE, limits.REQUEST_BYTES)
            if (step := Step.model_validate_json(content)).id == step_id:
                return step
        return None

    def add_to(
        self,
        step: Step,
        keys: Collection[str] = (),
        values: Mapping[str, Any] = {},
        paths: Collection[Path] = (),
        *,
        after: Mapping[str, Any],
        book_texts: Mapping[str, str] = {},
    ) -> None:
        """Add to a step, or start it. What it has already to go back to stays."""
        step = self.find(step.id) or step.model_copy(deep=True)
        step.values |= {key: values[key] for key in keys if key in values and key not in step.keys}
        step.keys += [key for key in keys if key not in step.keys]
        step.files = sorted({*step.files, *(path.as_posix() for path in paths)})
        step.after = {key: value for key, value in step.after.items() if key not in keys} | dict(after)
        step.book_texts = {**book_texts, **step.book_texts}
        replace_file(self._ready(_FOLDER / step.id / _STEP_FILE), step.model_dump_json().encode())
        for old in self.ids()[limits.UNDO_STEPS :]:
            self.discard(old)

    def has_file(self, step: Step, path: Path) -> bool:
        """Say whether a step has a file already."""
        return path.as_posix() in (self.find(step.id) or Step()).files

    def copy_of(self, step: Step, path: Path) -> Path:
        """Return where a step's copy of a file lies on the disk, or is to lie, and make its folder."""
        return self._ready(_FOLDER / step.id / "files" / path)

    def discard(self, step_id: str) -> None:
        shutil.rmtree(self._files.on_disk(_FOLDER / step_id), ignore_errors=True)

    def _ready(self, path: Path) -> Path:
        real = self._files.on_disk(path)
        with as_input_error(self._files.folder):
            real.parent.mkdir(parents=True, exist_ok=True)
        return real
