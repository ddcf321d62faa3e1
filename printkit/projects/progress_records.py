"""The progress in each puzzle and game, as small records that the app keeps beside the projects."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from printkit.errors import InputError, PrintkitError
from printkit.files.locking import lock
from printkit.files.writing import as_input_error, replace_file
from printkit.notices import Notice
from printkit.projects.folder import ProjectsFolder

Content = TypeVar("Content", bound=BaseModel)

_FOLDER = ".progress"
_KEY = re.compile(r"[0-9a-z]{1,64}")


class ProgressRecord(NamedTuple, Generic[Content]):
    key: str
    content: Content
    version: str  # changes whenever the file does
    changed: float  # seconds since 1970


@dataclass(frozen=True)
class ProgressRecords(Generic[Content]):
    """The records of one kind, each a JSON file that fits `model`. A file that does not is never changed."""

    projects: ProjectsFolder
    name: str
    model: type[Content]

    @property
    def folder(self) -> Path:
        return self.projects.path / _FOLDER / self.name

    def read(self, key: str) -> ProgressRecord[Content] | None:
        path = self._path(key)
        try:
            stored, changed = path.read_bytes(), path.stat().st_mtime
            content = self.model.model_validate_json(stored)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise InputError("records.unreadable", file=path, reason=error.strerror) from None
        except (ValidationError, PrintkitError):
            raise InputError("records.damaged", file=path) from None
        return ProgressRecord(key, content, _version_of(stored), changed)

    def read_all(self) -> tuple[list[ProgressRecord[Content]], list[Notice]]:
        """Return the records, newest first, and a notice for each file that cannot be read."""
        records: list[ProgressRecord[Content]] = []
        problems = []
        for key in sorted(path.stem for path in self.folder.glob("*.json") if _KEY.fullmatch(path.stem)):
            try:
                records += filter(None, [self.read(key)])
            except InputError as error:
                problems.append(error.notice)
        return sorted(records, key=lambda record: -record.changed), problems

    def write(self, key: str, content: Content, version: str | None) -> str | None:
        """Save a record and return its new version, or None if the one on disk is not at `version`."""
        path = self._path(key)
        with as_input_error(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
        with lock(self.folder):
            if (current := self.read(key)) and current.version != version:
                return None
            replace_file(path, stored := content.model_dump_json(exclude_none=True).encode())
        return _version_of(stored)

    def _path(self, key: str) -> Path:
        if not _KEY.fullmatch(key):
            raise InputError("records.bad_key", key=key)
        return self.folder / f"{key}.json"


def _version_of(stored: bytes) -> str:
    return hashlib.sha256(stored).hexdigest()[:16]
