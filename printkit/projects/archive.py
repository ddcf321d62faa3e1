"""A whole project copied: as a duplicate, into a zip, or out of one.

Hidden files and output/ stay behind, since a step to undo or an earlier PDF may hold a removed photo.
"""

import os
import shutil
import stat
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from printkit import limits
from printkit.errors import InputError
from printkit.files.file_names import compose_name
from printkit.files.writing import DEFAULT_FOLDER, as_input_error
from printkit.projects.folder import ProjectsFolder
from printkit.projects.project import PROJECT_FILE

_SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini")
# Flags of an entry in a zip.
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800


def duplicate(projects: ProjectsFolder, name: str) -> Path:
    """Copy a project, and return the copy's folder."""
    original = projects.find(name)
    with projects.staging() as copy, as_input_error(projects.path):
        for path in _files_of(original):
            (copy / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(original / path, copy / path)
        return projects.add(copy, original.name)


def write_zip(folder: Path, target: Path) -> None:
    """Zip a project's folder, under its own name."""
    with as_input_error(target), ZipFile(target, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in _files_of(folder):
            try:
                archive.write(folder / path, folder.name / path)
            except UnicodeError:
                raise InputError("projects_folder.name_not_text", file=path) from None


def _files_of(folder: Path) -> Iterator[Path]:
    """Yield a project's files. A link that leads out of it is none of them."""
    real = folder.resolve()

    def refuse(error: OSError) -> None:
        raise InputError("reading.unreadable_folder", file=Path(error.filename), reason=error.strerror)

    for at, folders, names in os.walk(folder, onerror=refuse):
        inner = (name for name in folders if Path(at, name) != folder / DEFAULT_FOLDER)
        folders[:] = sorted(name for name in inner if not _is_left_out(name))
        for path in (Path(at, name) for name in sorted(names) if not _is_left_out(name)):
            if path.is_file() and path.resolve().is_relative_to(real):
                yield path.relative_to(folder)


def _is_left_out(name: str) -> bool:
    return name.startswith(".") or name.lower() in _SYSTEM_FILES


def import_zip(projects: ProjectsFolder, content: IO[bytes], name: str) -> list[Path]:
    """Add every project in a zip, or none, and return their folders. `name` is the zip's own."""
    with _reading(name):
        archive = ZipFile(content)
    with archive, ExitStack() as stack:
        entries = _entries(archive, name)
        _require_size(entries, content.seek(0, os.SEEK_END), name)
        if not (roots := _project_roots(entries)):
            raise InputError("projects_folder.zip_without_project", name=name, file=PROJECT_FILE)
        staged = {root: stack.enter_context(projects.staging()) for root in sorted(roots)}
        for path, entry in entries.items():
            if (root := next((each for each in path.parents if each in roots), None)) is not None:
                _unpack(archive, entry, staged[root] / path.relative_to(root), name)
        return [
            projects.add(folder, root.name or PurePosixPath(name).stem) for root, folder in staged.items()
        ]


def _entries(archive: ZipFile, name: str) -> dict[PurePosixPath, ZipInfo]:
    """Return the files to unpack, by their paths. Refuse a zip that names a place outside itself."""
    entries = {}
    for entry in archive.infolist():
        path = PurePosixPath(text := _name_of(entry).replace("\\", "/"))
        if path.is_absolute() or any(part == ".." or PureWindowsPath(part).drive for part in path.parts):
            raise InputError("projects_folder.zip_leads_outside", name=name, entry=text)
        is_file = path.parts and not text.endswith("/") and not stat.S_ISLNK(entry.external_attr >> 16)
        if is_file and not any(map(_is_left_out, path.parts)):
            if entry.flag_bits & _ENCRYPTED:
                raise InputError("projects_folder.zip_has_password", name=name)
            # Python sets no limit on the memory that the other methods take.
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise InputError("projects_folder.zip_unusual", name=name)
            entries[path] = entry
    return entries


def _name_of(entry: ZipInfo) -> str:
    """Decode an entry's name. Without saying so, macOS writes UTF-8, and Windows the code page of DOS."""
    if entry.flag_bits & _NAMED_IN_UTF8:
        return compose_name(entry.filename)
    written = entry.orig_filename.encode("cp437")
    try:
        return compose_name(written.decode())
    except UnicodeError:
        return written.decode("cp850")


def _require_size(entries: dict[PurePosixPath, ZipInfo], packed: int, name: str) -> None:
    """Check the sizes that a zip declares, past which Python unpacks nothing."""
    most = min(limits.PROJECT_BYTES, max(limits.PICTURE_BYTES, packed * limits.ZIP_GROWTH))
    if sum(entry.file_size for entry in entries.values()) > most:
        raise InputError("projects_folder.zip_too_large", name=name, megabytes=most // limits.MEGABYTE)
    if len(entries) > limits.FOLDER_FILES:
        raise InputError("projects_folder.zip_too_many", name=name, most=limits.FOLDER_FILES)


def _project_roots(entries: dict[PurePosixPath, ZipInfo]) -> set[PurePosixPath]:
    """Find the folders that are projects, apart from any that lies inside another."""
    folders = {path.parent for path in entries if path.name == PROJECT_FILE.name}
    return {folder for folder in folders if folders.isdisjoint(folder.parents)}


def _unpack(archive: ZipFile, entry: ZipInfo, target: Path, name: str) -> None:
    with _reading(name):
        source = archive.open(entry)
    with source, _reading(name), as_input_error(Path(_name_of(entry))):
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("xb") as file:
            shutil.copyfileobj(source, file)


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, OverflowError, ValueError):
        raise InputError("projects_folder.zip_damaged", name=name) from None
