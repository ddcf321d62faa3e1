"""Reading users' files, from the disk or from a run's memory: bounded in size, and in any encoding."""

import codecs
import os
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from printkit.errors import InputError, Where
from printkit.limits import MEGABYTE
from printkit.run import current_run

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CHUNK = 4 * MEGABYTE


@cache
def shipped(package: str, folder: str) -> Path:
    """Data that a wheel holds inside printkit as `package`, and a checkout beside it as `folder`."""
    installed = Path(__file__).parent.with_name(package)
    return installed if (installed / "__init__.py").exists() else installed.parent.with_name(folder)


@lru_cache(maxsize=256)
def is_built_in(path: Path) -> bool:
    """Not by way of .., whose steps would reach other folders of the disk."""
    folder = shipped("templates", "templates")
    return path.is_relative_to(folder) and ".." not in path.relative_to(folder).parts


def read_bytes(path: Path, limit: int) -> bytes:
    """The content of a file that the user named, or an error that says why not."""
    names, memory = _names_in_memory(path), current_run().memory
    if names is None or memory is None:
        return read_from_disk(path, limit)
    if _plain(path) not in names:
        raise _missing(path)
    if len(content := memory[names[_plain(path)]]) > limit:
        raise _too_large(path, limit)
    return content


def read_from_disk(path: Path, limit: int) -> bytes:
    """As `read_bytes`, for a file that belongs to this computer, such as its settings or a font."""
    current_run().files_read.add(path)
    content = bytearray()
    try:
        if path.stat().st_size > limit:
            raise _too_large(path, limit)
        with path.open("rb") as file:
            # A pipe or a device has no size to check beforehand.
            while chunk := file.read(_CHUNK):
                content += chunk
                if len(content) > limit:
                    raise _too_large(path, limit)
    except FileNotFoundError:
        raise _missing(path) from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.", where=Where(path)) from None
    except ValueError:
        raise InputError(f"{str(path)!r} cannot be the name of a file.") from None
    return bytes(content)


def is_file(path: Path) -> bool:
    names = _names_in_memory(path)
    # Unlike Path.is_file, this tolerates a forbidden folder and a name that is too long.
    return os.path.isfile(path) if names is None else _plain(path) in names  # noqa: PTH113


def is_folder(path: Path) -> bool:
    return os.path.isdir(path) if _names_in_memory(path) is None else bool(files_in(path))  # noqa: PTH112


def identity(path: Path) -> Path:
    """The same for every way of naming one file."""
    return path.resolve() if _names_in_memory(path) is None else _plain(path)


def files_in(folder: Path) -> list[Path]:
    """What a folder holds, in order of name, apart from hidden files."""
    names = _names_in_memory(folder)
    try:
        paths = (
            folder.iterdir() if names is None else (path for path in names if path.parent == _plain(folder))
        )
        return sorted(path for path in paths if not path.name.startswith("."))
    except OSError as error:
        raise InputError(f"Cannot read the folder {folder}: {error.strerror}.", where=Where(folder)) from None


def decode(content: bytes, source: str) -> str:
    """Text with Unix line ends. `source` names the file in errors."""
    try:
        text = content.decode(_encoding(content))
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text or text.startswith(("{\\rtf", "PK\x03\x04")):
        raise InputError(
            f"{source} is not a plain text file. Save it as plain text, in UTF-8.", where=Where(Path(source))
        )
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _encoding(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    head = content[:200]
    if head.count(0) > len(head) // 4:
        return "utf-16-be" if head[0::2].count(0) > head[1::2].count(0) else "utf-16-le"
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def _names_in_memory(path: Path) -> Mapping[Path, str] | None:
    """The names of the run's files in memory, unless `path` is to be looked for on the disk."""
    run = current_run()
    if run.on_look:
        run.on_look(path)
    if (memory := run.memory) is None or is_built_in(path):
        return None
    return {_plain(Path(name)): name for name in memory}


def _plain(path: Path) -> Path:
    return Path(os.path.normpath(path))


def _missing(path: Path) -> InputError:
    mend = "Check the name and the folder." if current_run().memory is None else "Add it, or check the name."
    return InputError(f"There is no file {path}. {mend}", where=Where(path))


def _too_large(path: Path, limit: int) -> InputError:
    return InputError(
        f"{path} is larger than the limit of {limit // MEGABYTE} MB for such a file.", where=Where(path)
    )
