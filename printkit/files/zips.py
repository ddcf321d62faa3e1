"""Reading a zip as any system may have packed it."""

import stat
import zlib
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from printkit.files.file_names import compose_name

# What Python raises for a zip that is damaged or has a password.
ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError)
# Python sets no limit on the memory that the other methods take.
SAFE_METHODS = (ZIP_STORED, ZIP_DEFLATED)
_SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini")
# Flags of an entry.
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800


def list_files(archive: ZipFile) -> dict[PurePosixPath, ZipInfo]:
    """Return a zip's entries by path, apart from folders, links and hidden files. A path may lead out."""
    entries = {}
    for entry in archive.infolist():
        path = PurePosixPath(name := _name_of(entry).replace("\\", "/"))
        is_file = path.parts and not name.endswith("/") and not stat.S_ISLNK(entry.external_attr >> 16)
        if is_file and not any(map(is_hidden, path.parts)):
            entries[path] = entry
    return entries


def is_hidden(name: str) -> bool:
    """Say whether a file or folder is one that macOS, Linux or Windows hides."""
    return (name.startswith(".") and name != "..") or name.lower() in _SYSTEM_FILES


def has_password(entry: ZipInfo) -> bool:
    return bool(entry.flag_bits & _ENCRYPTED)


def _name_of(entry: ZipInfo) -> str:
    """Decode an entry's name. Without saying so, macOS writes UTF-8, and Windows the code page of DOS."""
    if entry.flag_bits & _NAMED_IN_UTF8:
        return compose_name(entry.filename)
    written = entry.orig_filename.encode("cp437")
    try:
        return compose_name(written.decode())
    except UnicodeError:
        return written.decode("cp850")
