"""Saving a run as a project: its options, with copies of the files that it read."""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from printkit.files.reading import DiskFiles, is_built_in
from printkit.options.fields import OptionInfo, split_files
from printkit.projects.copying import copy_files, place_files
from printkit.projects.project import PROJECT_FILE, Project


def save_project(
    folder: Path,
    command: str,
    options: Mapping[str, Any],
    declared: Mapping[str, OptionInfo],
    files: DiskFiles,
    undo: ExitStack,
) -> dict[str, Any]:
    """Write a project, and return its options, which name the copies. `undo` removes all that this made."""
    used = {path for path in files.found if not is_built_in(path)}
    entries = {
        name: split_files(value, files) if declared[name].several else [str(value)]
        for name, value in options.items()
        if declared[name].accepts
    }
    paths = {entry: files.find(files.expand_home(entry)) for each in entries.values() for entry in each}
    # Any other entry is the name of a built-in template or of an installed font.
    named = {
        entry: path
        for entry, path in paths.items()
        if path in used or (files.is_folder(path) and any(path in file.parents for file in used))
    }
    places = place_files(named.values(), used, folder)
    copy_files(places, folder, undo)
    stored = {name: list(value) if isinstance(value, tuple) else value for name, value in options.items()}
    for name, each in entries.items():
        copies = [places[named[entry]].as_posix() if entry in named else entry for entry in each]
        takes_list = len(copies) > 1 and not declared[name].about.several
        stored[name] = copies if takes_list else ",".join(copies)
    Project.create(folder, command, stored)
    undo.callback((folder / PROJECT_FILE).unlink)
    return stored
