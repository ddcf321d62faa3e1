"""A whole project copied: as a duplicate, into a zip, or out of one.

Hidden files and output/ stay behind, since a step to undo or an earlier PDF may hold a removed photo.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from printkit import limits
from printkit.errors import InputError
from printkit.files.writing import DEFAULT_FOLDER, as_input_error
from printkit.files.zips import SAFE_METHODS, ZIP_ERRORS, has_password, is_hidden, list_files
from printkit.projects.folder import ProjectsFolder
from printkit.projects.project import PROJECT_FILE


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
        folders[:] = sorted(name for name in inner if not is_hidden(name))
        for path in (Path(at, name) for name in sorted(names) if not is_hidden(name)):
            if path.is_file() and path.resolve().is_relative_to(real):
                yield path.relative_to(folder)


def import_zip(projects: ProjectsFolder, content: IO[bytes], name: str) -> list[Path]:
    """Add every project in a zip, or none, and return their folders. `name` is the zip's own."""
    with _reading(name):
        archive = ZipFile(content)
    with archive, ExitStack() as stack:
        entries = list_files(archive)
        _require_safe(entries, name)
        _require_size(entries, content.seek(0, os.SEEK_END), name)
        if not (roots := _project_roots(entries)):
            raise InputError("projects_folder.zip_without_project", name=name, file=PROJECT_FILE)
        staged = {root: stack.enter_context(projects.staging()) for root in sorted(roots)}
        for path, entry in entries.items():
            if (root := next((each for each in path.parents if each in roots), None)) is not None:
                _unpack(archive, entry, path, staged[root] / path.relative_to(root), name)
        return [
            projects.add(folder, root.name or PurePosixPath(name).stem) for root, folder in staged.items()
        ]


def _require_safe(entries: dict[PurePosixPath, ZipInfo], name: str) -> None:
    """Refuse a zip that names a place outside itself, or that cannot be unpacked safely."""
    for path, entry in entries.items():
        if path.is_absolute() or any(part == ".." or PureWindowsPath(part).drive for part in path.parts):
            raise InputError("projects_folder.zip_leads_outside", name=name, entry=str(path))
        if has_password(entry):
            raise InputError("projects_folder.zip_has_password", name=name)
        if entry.compress_type not in SAFE_METHODS:
            raise InputError("projects_folder.zip_unusual", name=name)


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


def _unpack(archive: ZipFile, entry: ZipInfo, path: PurePosixPath, target: Path, name: str) -> None:
    with _reading(name):
        source = archive.open(entry)
    with source, _reading(name), as_input_error(Path(path)):
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("xb") as file:
            shutil.copyfileobj(source, file)


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except ZIP_ERRORS:
        raise InputError("projects_folder.zip_damaged", name=name) from None
