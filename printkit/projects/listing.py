"""What the first screen says of each project. Only those in view are read, so a long list stays quick."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from printkit.files.file_names import fold_name
from printkit.files.writing import DEFAULT_FOLDER
from printkit.projects.folder import ProjectsFolder
from printkit.projects.project import PROJECT_FILE

# Only a project has one of these, so a folder that has lost its project.yaml is still known for one.
_MARKS = (PROJECT_FILE.name, ".history")


class Listed(NamedTuple):
    folder: Path
    changed: float  # seconds since 1970


def newest_first(projects: ProjectsFolder) -> list[Listed]:
    """List the projects by when they were last changed, in the app or in any other program."""
    found = (
        Listed(folder, changed) for folder in projects.folders() if (changed := _changed(folder)) is not None
    )
    return sorted(found, key=lambda each: (-each.changed, each.folder.name))


def matching(listed: list[Listed], search: str) -> list[Listed]:
    """Keep the projects whose names hold each word of `search`, whatever its case and accents."""
    words = [fold_name(word) for word in search.split() if any(map(str.isalnum, word))] or search.split()
    return [each for each in listed if all(word in fold_name(each.folder.name) for word in words)]


def _changed(folder: Path) -> float | None:
    """Return the latest time of what lies at the top of a project, or None if the folder is no project."""
    try:
        entries = list(os.scandir(folder))
    except OSError:
        return 0  # It is listed, so that the user learns why it cannot be opened.
    if not any(entry.name in _MARKS for entry in entries):
        return None
    times = [0.0]
    for entry in entries:
        if not entry.name.startswith(".") and entry.name != DEFAULT_FOLDER.name:
            with suppress(OSError):
                times.append(entry.stat(follow_symlinks=False).st_mtime)
    return max(times)
