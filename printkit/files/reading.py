"""Reading users' files, from the disk or from memory, within a limit of size."""

import os
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from pathlib import Path

from printkit.errors import InputError
from printkit.files import suffixes
from printkit.files.file_names import choose_file, fold_name
from printkit.files.writing import DEFAULT_FOLDER
from printkit.limits import MEGABYTE
from printkit.notices import Notice, Where

UNICODE = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
)
# Offered more, chardet takes some short Western files for Russian or Greek, which the bytes cannot settle.
_ENCODINGS = (*UNICODE, "cp1252")
_RICH_TEXT = "{\\rtf"
_CHUNK = 4 * MEGABYTE


class Files(ABC):
    """The files that a command may read. Whatever reads a user's file takes one of these."""

    @abstractmethod
    def read(self, path: Path, limit: int) -> bytes:
        """Return a file's content, or raise an error that says why not."""

    def read_text(self, path: Path, limit: int) -> str:
        """Return a file's content as text with Unix line ends."""
        return decode(self.read(path, limit), path)

    @abstractmethod
    def is_file(self, path: Path) -> bool: ...

    @abstractmethod
    def is_folder(self, path: Path) -> bool: ...

    @abstractmethod
    def list_folder(self, folder: Path) -> list[Path]:
        """List what a folder holds in order of name, apart from hidden files."""

    @abstractmethod
    def resolve(self, path: Path) -> Path:
        """Return the same path for every way of naming one file."""

    def find(self, path: Path) -> Path:
        """Return the file or folder that a path names, whatever its case, accents and punctuation.

        A picture may have another picture's suffix. A path that names none is returned as it is.
        """
        if self.is_file(path) or self.is_folder(path):
            return path
        found = Path()
        for name in path.parts:
            if self.is_folder(found / name):
                found /= name
            elif self.is_folder(found) and (alike := self._names_like(name, found)):
                found = choose_file(name, {found / each: each for each in alike})
            else:
                return path
        return found

    @abstractmethod
    def known_paths(self) -> list[Path]:
        """List the files that the command was given or has read."""

    def _names_like(self, name: str, folder: Path) -> list[str]:
        """List a folder's entries that match a name, or else its pictures that differ only in suffix."""
        index, path = self._by_folded_name(folder), Path(name)
        others = suffixes.PICTURES if path.suffix.lower() in suffixes.PICTURES else ()
        return index.get(fold_name(name)) or [
            entry for other in others for entry in index.get(fold_name(path.stem + other), ())
        ]

    def _by_folded_name(self, folder: Path) -> Mapping[str, list[str]]:
        """Index a folder once, since a table may name thousands of its files."""
        if (key := self.resolve(folder)) not in self._indexes:
            index: dict[str, list[str]] = {}
            for entry in self.list_folder(folder):
                index.setdefault(fold_name(entry.name), []).append(entry.name)
            self._indexes[key] = index
        return self._indexes[key]

    @cached_property
    def _indexes(self) -> dict[Path, Mapping[str, list[str]]]:
        return {}

    def expand_home(self, name: str | Path) -> Path:
        """Turn a name into a path. Only the disk has a home folder for ~ to stand for."""
        return Path(name)

    def version(self, path: Path | None = None, *, ignore_file: Path | None = None) -> str:
        """Return a cache key for the content of one file, or of all. A command line's run caches nothing."""
        return ""


class DiskFiles(Files):
    """This computer's files. `inputs` are those that were read, which no output may replace.

    `found` also has those that were only looked for, each by the path that was asked for.
    """

    def __init__(self) -> None:
        self.inputs: set[Path] = set()
        self.found: set[Path] = set()

    def on_disk(self, path: Path) -> Path:
        """Return where a path lies, to read it or to write it."""
        return path

    def read(self, path: Path, limit: int) -> bytes:
        self.inputs.add(real := self.on_disk(path))
        content = read_from_disk(real, limit, path)
        self.found.add(path)
        return content

    def is_file(self, path: Path) -> bool:
        # Unlike Path.is_file, this tolerates a forbidden folder and a name that is too long.
        if is_there := os.path.isfile(self.on_disk(path)):  # noqa: PTH113
            self.found.add(path)
        return is_there

    def is_folder(self, path: Path) -> bool:
        return os.path.isdir(self.on_disk(path))  # noqa: PTH112

    def list_folder(self, folder: Path) -> list[Path]:
        try:
            names = [path.name for path in self.on_disk(folder).iterdir()]
        except OSError as error:
            raise _error("reading.unreadable_folder", folder, reason=error.strerror) from None
        return sorted(folder / name for name in names if not name.startswith("."))

    def resolve(self, path: Path) -> Path:
        return path.resolve()

    def known_paths(self) -> list[Path]:
        return sorted(self.found)

    def expand_home(self, name: str | Path) -> Path:
        # Unlike Path.expanduser, this leaves an unknown ~name as it is.
        return Path(os.path.expanduser(name))  # noqa: PTH111


class FolderFiles(DiskFiles):
    """Only the files in one folder, by paths that start there, and the built-in templates.

    A full path, as a spreadsheet may hold, means the file in the folder whose path ends the same way.
    """

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder, self._real_folder = folder, _real(folder)

    def on_disk(self, path: Path) -> Path:
        """Return where a path lies. Refuse one that leads out of the folder, even by way of a link."""
        if is_built_in(path):
            return path
        inside = self.folder / self.resolve(path)
        if not _real(inside).is_relative_to(self._real_folder):
            raise _error("reading.outside_folder", path)
        return inside

    def resolve(self, path: Path) -> Path:
        plain = Path(os.path.normpath(path))
        if not plain.anchor or is_built_in(path):
            return plain
        endings = (Path(*plain.parts[start:]) for start in range(1, len(plain.parts)))
        return next((ending for ending in endings if os.path.lexists(self.folder / ending)), plain)

    def expand_home(self, name: str | Path) -> Path:
        return Path(name)

    def version(self, path: Path | None = None, *, ignore_file: Path | None = None) -> str:
        if path:
            return repr([self._real_folder, path, file_state(self.on_disk(path))])
        paths = (each for each in self.all_files if each != ignore_file)  # None is a link, to be checked.
        return repr([self._real_folder, *((str(each), file_state(self.folder / each)) for each in paths)])

    @cached_property
    def all_files(self) -> list[Path]:
        """List the files that a command may take, which leaves out links, and what it made."""
        found = []
        for at, folders, names in os.walk(self.folder):
            folder = Path(at).relative_to(self.folder)
            folders[:] = [name for name in folders if name[0] != "." and folder / name != DEFAULT_FOLDER]
            found += [folder / name for name in names if name[0] != "." and not Path(at, name).is_symlink()]
        return sorted(found)


def _real(path: Path) -> Path:
    try:
        return Path(os.path.realpath(path))
    except ValueError:
        raise InputError("reading.bad_name", name=repr(str(path))) from None


def file_state(path: Path) -> tuple[int, int, int] | None:
    """Return what changes whenever a file is saved, or None if it is missing."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class MemoryFiles(Files):
    """Only these `contents`, by name, and the built-in templates. `versions` tells their contents apart.

    `inputs` are the names of those that were read or looked for, since a picture is read only when drawn.
    """

    def __init__(self, contents: Mapping[str, bytes | str], versions: Mapping[str, str] = {}) -> None:
        self.contents, self._versions = contents, versions
        self._names = {self.resolve(Path(name)): name for name in contents}
        self.inputs: set[str] = set()

    def read(self, path: Path, limit: int) -> bytes:
        if is_built_in(path):
            return read_from_disk(path, limit)
        if (name := self._look_up(path)) is None:
            raise _error("reading.not_added", path)
        stored = self.contents[name]
        if len(content := stored.encode(errors="replace") if isinstance(stored, str) else stored) > limit:
            raise _too_large(path, limit)
        return content

    def read_text(self, path: Path, limit: int) -> str:
        content, name = self.read(path, limit), self._names.get(self.resolve(path))
        # What was given as text has no encoding to detect.
        return decode(content, path, "utf-8" if name and isinstance(self.contents[name], str) else None)

    def is_file(self, path: Path) -> bool:
        return path.is_file() if is_built_in(path) else self._look_up(path) is not None

    def _look_up(self, path: Path) -> str | None:
        if name := self._names.get(self.resolve(path)):
            self.inputs.add(name)
        return name

    def is_folder(self, path: Path) -> bool:
        return self.resolve(path) in self._folders

    def list_folder(self, folder: Path) -> list[Path]:
        return sorted(
            path for path in self._folders.get(self.resolve(folder), ()) if not path.name.startswith(".")
        )

    @cached_property
    def _folders(self) -> dict[Path, set[Path]]:
        folders: dict[Path, set[Path]] = {}
        for path in self._names:
            for entry, folder in pairwise((path, *path.parents)):
                folders.setdefault(folder, set()).add(entry)
        return folders

    def resolve(self, path: Path) -> Path:
        return Path(os.path.normpath(path))

    def known_paths(self) -> list[Path]:
        return sorted(self._names)

    def version(self, path: Path | None = None, *, ignore_file: Path | None = None) -> str:
        if path:
            return f"{path} {self._versions.get(self._names.get(self.resolve(path), ''))}"
        return repr(sorted(pair for pair in self._versions.items() if Path(pair[0]) != ignore_file))


# For loading a built-in template, which names no file of the user's.
BUILT_IN = MemoryFiles({})


@cache
def data_folder(package: str, folder: str) -> Path:
    """Find data that a wheel holds inside printkit as `package`, and a checkout beside it as `folder`."""
    installed = Path(__file__).parent.with_name(package)
    return installed if (installed / "__init__.py").exists() else installed.parent.with_name(folder)


OWN_TEMPLATES = data_folder("templates", "templates")
# Where built-in templates are found: our own folder, and then that of each kind of puzzle that brings one.
TEMPLATE_FOLDERS = [OWN_TEMPLATES]


def is_built_in(path: Path) -> bool:
    """Say whether a path lies among our templates, and not by way of .., which reaches other folders."""
    return any(_lies_in(folder, path) for folder in TEMPLATE_FOLDERS)


@lru_cache(maxsize=256)
def _lies_in(folder: Path, path: Path) -> bool:
    return path.is_relative_to(folder) and ".." not in path.relative_to(folder).parts


def read_from_disk(real: Path, limit: int, called: Path | None = None) -> bytes:
    """Read any file of this computer, such as its settings. Errors name it as it is `called`."""
    content, path = bytearray(), called or real
    try:
        if real.stat().st_size > limit:
            raise _too_large(path, limit)
        with real.open("rb") as file:
            # A pipe or a device has no size to check beforehand.
            while chunk := file.read(_CHUNK):
                content += chunk
                if len(content) > limit:
                    raise _too_large(path, limit)
    except FileNotFoundError:
        raise _error("reading.missing", path) from None
    except OSError as error:
        raise _error("reading.unreadable", path, reason=error.strerror) from None
    except ValueError:
        raise InputError("reading.bad_name", name=repr(str(path))) from None
    return bytes(content)


def decode(content: bytes, source: str | Path, encoding: str | None = None) -> str:
    """Turn a user's file into text with Unix line ends. `source` names it in errors."""
    if (text := decode_as(content, encoding or detect_encoding(content, _ENCODINGS))) is None:
        raise _error("reading.not_text", Path(source))
    return text


def detect_encoding(content: bytes, encodings: Sequence[str]) -> str | None:
    """Return the likeliest of the `encodings`, or None if the content is no text."""
    import chardet

    found = chardet.detect(
        content, max_bytes=len(content) + 1, include_encodings=encodings, compat_names=False
    )
    return found["encoding"]


def decode_as(content: bytes, encoding: str | None) -> str | None:
    """Return text with Unix line ends, or None if the content is no plain text in that encoding."""
    with suppress(UnicodeError):
        if encoding and "\0" not in (text := content.decode(encoding)) and not text.startswith(_RICH_TEXT):
            return with_unix_newlines(text.removeprefix("\ufeff"))
    return None


def with_unix_newlines(text: str) -> str:
    """Return the text with the line ends of Windows and of old Macs replaced."""
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _error(code: str, file: Path, **values: object) -> InputError:
    return InputError(Notice(code, where=Where(file), option=None, file=file, **values))


def _too_large(path: Path, limit: int) -> InputError:
    return _error("reading.too_large", path, megabytes=limit // MEGABYTE)
