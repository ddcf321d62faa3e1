"""A project's files as the app reads them."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from printkit import limits
from printkit.errors import InputError
from printkit.files.reading import FolderFiles, decode
from printkit.files.writing import DEFAULT_FOLDER
from printkit.projects.project import PROJECT_FILE
from printkit.series.folder import RECORDS_FOLDER
from printkit.web.store import digest

# What printkit itself keeps in a project.
_OWN_NAMES = (PROJECT_FILE.name, DEFAULT_FOLDER.name, RECORDS_FOLDER.name)
# What an office program, an editor or Windows leaves beside a file.
_OTHER_PROGRAMS = re.compile(r"~\$.*|.*~|thumbs\.db|desktop\.ini", re.IGNORECASE)


class ProjectFiles(FolderFiles):
    """A project's folder, with `texts` in place of some files, so that a preview need not wait for a save."""

    def __init__(self, folder: Path, texts: Mapping[str, str] = {}) -> None:
        super().__init__(folder)
        self.texts = {user_path(name): text for name, text in texts.items()}

    def read(self, path: Path, limit: int) -> bytes:
        if (text := self.texts.get(self.resolve(path))) is None:
            return super().read(path, limit)
        self.found.add(path)
        if len(content := text.encode(errors="replace")) > limit:
            raise InputError("reading.too_large", file=path, megabytes=limit // limits.MEGABYTE)
        return content

    def read_text(self, path: Path, limit: int) -> str:
        return decode(self.read(path, limit), path, "utf-8" if self.resolve(path) in self.texts else None)

    def is_file(self, path: Path) -> bool:
        return self.resolve(path) in self.texts or super().is_file(path)

    def list_folder(self, folder: Path) -> list[Path]:
        given = (folder / path.name for path in self.texts if path.parent == self.resolve(folder))
        return sorted({*super().list_folder(folder), *given})

    def version(self, path: Path | None = None, *, ignore_file: Path | None = None) -> str:
        if path and self.resolve(path) not in self.texts:
            return super().version(path)
        texts = sorted(pair for pair in self.texts.items() if pair[0] != ignore_file)
        return digest(f"{texts} {super().version(ignore_file=ignore_file)}")

    @cached_property
    def all_files(self) -> list[Path]:
        """List the files on which a preview may depend. Its options come with its request."""
        paths = (path for path in super().all_files if not _OTHER_PROGRAMS.fullmatch(path.name))
        return [path for path in paths if path != PROJECT_FILE and path not in self.texts]

    def added(self) -> list[Path]:
        """List the user's files, and not printkit's own."""
        return sorted(filter(is_user_path, {*self.all_files, *self.texts}))


def is_user_path(path: Path) -> bool:
    """Say whether a path in a project is one that the user's files may have."""
    is_plain = bool(path.parts) and not path.anchor and not any(part.startswith(".") for part in path.parts)
    return is_plain and path.parts[0].casefold() not in _OWN_NAMES


def user_path(name: str) -> Path:
    """Turn a name from a request or from a project into the path of one of the user's files, or refuse it."""
    if not is_user_path(path := Path(name)) or "\0" in name:
        raise InputError("web.bad_file_name", name=repr(name[:80]))
    return path
