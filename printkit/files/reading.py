"""Reading users' files: bounded in size, and in whatever encoding their editor chose."""

import codecs
from contextvars import ContextVar
from pathlib import Path

from printkit.errors import InputError
from printkit.limits import MEGABYTE

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CHUNK = 4 * MEGABYTE

# Every file that the current run has read, however indirectly, so that the run cannot write over one.
files_read: ContextVar[list[Path] | None] = ContextVar("files_read", default=None)


def shipped(package: str, folder: str) -> Path:
    """Data that a wheel holds inside printkit as `package`, and a checkout beside it as `folder`."""
    installed = Path(__file__).parent.with_name(package)
    return installed if (installed / "__init__.py").exists() else installed.parent.with_name(folder)


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's content, or an error that says why not."""
    too_large = InputError(f"{path} is larger than the limit of {limit // MEGABYTE} MB for such a file.")
    if (log := files_read.get()) is not None:
        log.append(path)
    content = bytearray()
    try:
        if path.stat().st_size > limit:
            raise too_large
        with path.open("rb") as file:
            # A pipe or a device has no size to check beforehand.
            while chunk := file.read(_CHUNK):
                content += chunk
                if len(content) > limit:
                    raise too_large
    except FileNotFoundError:
        raise InputError(f"There is no file {path}. Check the name and the folder.") from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except ValueError:
        raise InputError(f"{str(path)!r} cannot be the name of a file.") from None
    return bytes(content)


def decode(content: bytes, source: str) -> str:
    """Text with Unix line ends. `source` names the file in errors."""
    try:
        text = content.decode(_encoding(content))
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text or text.startswith(("{\\rtf", "PK\x03\x04")):
        raise InputError(f"{source} is not a plain text file. Save it as plain text, in UTF-8.")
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
