"""The folder that holds all of a user's projects, each in a folder of its own name."""

import itertools
import os
import re
import secrets
import shutil
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from platformdirs import user_documents_path

from printkit.errors import InputError
from printkit.files.file_names import compose_name
from printkit.files.locking import lock
from printkit.files.reading import DiskFiles
from printkit.files.writing import as_input_error

_LONGEST_NAME = 120  # bytes, which leaves room for a number and for the paths inside
_STAGING_SECONDS = 3600
_NUMBER = re.compile(r" \(\d{1,3}\)$")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))", re.IGNORECASE)


@dataclass(frozen=True)
class ProjectsFolder:
    """All the projects. Nothing is on disk until the first is created.

    A tab may go on using a project's name after another has renamed or deleted it. So a former name leads
    on to the new one, a deleted project waits in a hidden folder, and a new project takes neither name.
    """

    path: Path

    @classmethod
    def at(cls, path: str | Path | None = None) -> Self:
        """Use the folder at `path`, or else the usual one under the user's Documents."""
        chosen = Path(os.path.expanduser(path)) if path else user_documents_path() / "printkit"  # noqa: PTH111
        with as_input_error(chosen):
            if any(each.is_file() for each in (chosen, *chosen.parents)):
                raise InputError("projects_folder.not_a_folder", option="projects", path=chosen)
            return cls(chosen.resolve())

    def folders(self) -> list[Path]:
        """List the folders in it, any of which may be a project."""
        return _folders_in(self.path)

    def find(self, name: str) -> Path:
        """Return the folder of the project that has this name, or had it before it was renamed."""
        name = self._latest_name(name)
        if _is_folder(self.path / name):
            return self.path / name
        code = "projects_folder.deleted" if self._deleted_as(name) else "projects_folder.not_found"
        raise InputError(code, name=name)

    @contextmanager
    def saving(self, name: str) -> Iterator[Path]:
        """Give a project's folder, locked against any other change. A deleted project comes back."""
        with lock(self.path):
            name = self._latest_name(name)
            if not _is_folder(self.path / name) and (deleted := self._deleted_as(name)):
                with as_input_error(self.path):
                    self._take_back(deleted, name)
            with lock(folder := self.find(name)):
                yield folder

    def create(self, title: str) -> Path:
        """Make an empty folder named for a title, with a number if the name is or was another project's."""
        with as_input_error(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
            with lock(self.path):
                former = [*self._renamed.glob("*"), *self.deleted()]
                (folder := self._free_folder(title, former)).mkdir()
        return folder

    @contextmanager
    def staging(self) -> Iterator[Path]:
        """Give a hidden folder to fill and then `add`, so that half a project is never listed."""
        with as_input_error(self.path):
            for left in self.path.glob(".adding-*"):  # by a run that was killed
                with suppress(FileNotFoundError):
                    if time.time() - left.stat().st_mtime > _STAGING_SECONDS:
                        shutil.rmtree(left, ignore_errors=True)
            (folder := self.path / f".adding-{secrets.token_hex(6)}").mkdir(parents=True)
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def add(self, staged: Path, title: str) -> Path:
        """Make a staged folder a project, with a number if another has its name."""
        with lock(self.path), as_input_error(self.path):
            return staged.rename(self._free_folder(title, []))

    def rename(self, name: str, title: str) -> Path:
        """Name a project's folder for another title, and return it."""
        if not folder_name(title, ""):
            raise InputError("projects_folder.name_empty")
        with lock(self.path), as_input_error(self.path):
            old, new = self.find(name), self.path / folder_name(title)
            if new == old:
                return old
            if any(_fold(each.name) == _fold(new.name) for each in self.path.iterdir() if each != old):
                raise InputError("projects_folder.name_taken", name=new.name)
            self._renamed.mkdir(exist_ok=True)
            (self._renamed / old.name).write_bytes(os.fsencode(new.name))
            old.rename(new)
        return new

    def delete(self, name: str) -> Path:
        """Move a project among the deleted ones, and return its folder there."""
        with lock(self.path), as_input_error(self.path):
            folder = self.find(name)
            (place := self._deleted / str(time.time_ns())).mkdir(parents=True)
            (self._renamed / folder.name).unlink(missing_ok=True)
            return folder.rename(place / folder.name)

    def deleted(self) -> list[Path]:
        """List the deleted projects, the latest first. The name of each one's parent tells it apart."""
        places = sorted((each for each in _folders_in(self._deleted) if each.name.isdecimal()), reverse=True)
        return [folder for place in places for folder in _folders_in(place)]

    def restore(self, key: str) -> Path:
        """Bring a deleted project back, and return its folder."""
        with lock(self.path), as_input_error(self.path):
            deleted = self._deleted_at(key)
            return self._take_back(deleted, self._free_folder(deleted.name, []).name)

    def erase(self, key: str) -> None:
        """Remove a deleted project for good."""
        with lock(self.path), as_input_error(self.path):
            shutil.rmtree(self._deleted_at(key).parent)

    @property
    def _deleted(self) -> Path:
        return self.path / ".deleted"

    @property
    def _renamed(self) -> Path:
        """Holds a file for each former name, with the next name in it."""
        return self.path / ".renamed"

    def _latest_name(self, name: str) -> str:
        seen = set()
        while name not in seen:
            seen.add(name)
            if not name or name.startswith(".") or Path(name).name != name:
                raise InputError("projects_folder.not_found", name=name)
            if not _is_folder(self.path / name):
                with suppress(OSError, ValueError):
                    name = os.fsdecode((self._renamed / name).read_bytes())
        return name

    def _free_folder(self, title: str, reserved: list[Path]) -> Path:
        taken = {_fold(each.name) for each in (*self.path.iterdir(), *reserved)}
        wanted = folder_name(title)
        numbered = (f"{_NUMBER.sub('', wanted)} ({number})" for number in itertools.count(2))
        names = itertools.chain([wanted], numbered)
        return self.path / next(name for name in names if _fold(name) not in taken)

    def _deleted_as(self, name: str) -> Path | None:
        return next((folder for folder in self.deleted() if folder.name == name), None)

    def _deleted_at(self, key: str) -> Path:
        for folder in self.deleted():
            if folder.parent.name == key:
                return folder
        raise InputError("projects_folder.not_deleted")

    def _take_back(self, deleted: Path, name: str) -> Path:
        folder = deleted.rename(self.path / name)
        with suppress(OSError):
            deleted.parent.rmdir()
        return folder


def folder_name(title: str, untitled: str = "Project") -> str:
    """Turn a title into a name that a folder may have on Windows, macOS and Linux alike."""
    kept = (
        " " if char in '/\\:*?"<>|' or unicodedata.category(char) in ("Cc", "Cs") else char
        for char in compose_name(title)
    )
    words = " ".join("".join(kept).split()).lstrip(". ")
    name = words.encode()[:_LONGEST_NAME].decode(errors="ignore").rstrip(". ") or untitled
    return f"_{name}" if _WINDOWS_DEVICE.match(name) else name


def deleted_at(folder: Path) -> float:
    """Return when a deleted project was deleted, in seconds since 1970."""
    return int(folder.parent.name) / 1e9


def _fold(name: str) -> str:
    """Reduce a name as Windows and macOS do when they compare names."""
    return compose_name(name).casefold()


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (unlike Path.is_dir, it tolerates any name)


def _folders_in(folder: Path) -> list[Path]:
    return list(filter(_is_folder, DiskFiles().list_folder(folder))) if _is_folder(folder) else []
