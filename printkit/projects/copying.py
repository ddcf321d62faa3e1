"""Copying the files that a run read into a new project, so that they still find one another."""

import filecmp
import itertools
import os
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from printkit.errors import InputError
from printkit.files.reading import DiskFiles, is_built_in
from printkit.files.writing import DEFAULT_FOLDER, as_input_error
from printkit.options.fields import OptionInfo, split_files
from printkit.projects.project import PROJECT_FILE


def copy_inputs(
    options: Mapping[str, Any],
    declared: Mapping[str, OptionInfo],
    files: DiskFiles,
    folder: Path,
    undo: ExitStack,
) -> dict[str, Any]:
    """Copy the files that a run read, and return its options, naming the copies. `undo` removes those."""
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
    places = _place_files(named.values(), used, folder)
    _copy_files(places, folder, undo)
    stored = {name: list(value) if isinstance(value, tuple) else value for name, value in options.items()}
    for name, each in entries.items():
        copies = [places[named[entry]].as_posix() if entry in named else entry for entry in each]
        takes_list = len(copies) > 1 and not declared[name].about.several
        stored[name] = copies if takes_list else ",".join(copies)
    return stored


def _place_files(named: Collection[Path], used: Collection[Path], folder: Path) -> dict[Path, Path]:
    """Choose a path in the project for each file or folder that an option `named`, and each file `used`.

    Files that may name one another keep their places relative to one another.
    """
    places: dict[Path, Path] = {}
    taken = {str(PROJECT_FILE), str(DEFAULT_FOLDER)}
    for group in _groups(named, used):
        root = Path(os.path.commonpath([_absolute(path).parent for path in group]))
        if root.is_relative_to(_absolute(folder)):
            root, subfolders = _absolute(folder), iter([""])
        else:
            subfolders = itertools.chain(["", root.name], (f"{root.name}-{n}" for n in itertools.count(2)))
        for subfolder in subfolders:
            chosen = {path: subfolder / _absolute(path).relative_to(root) for path in group}
            if taken.isdisjoint(names := {place.parts[0].casefold() for place in chosen.values()}):
                break
        places |= chosen
        taken |= names
    return places


def _groups(named: Collection[Path], used: Collection[Path]) -> Iterator[list[Path]]:
    """Group the relative paths, and then each full path with those that start from its folder."""
    paths = sorted({*named, *used}, key=lambda path: (path.is_absolute(), path not in named, len(path.parts)))
    groups: dict[Path, list[Path]] = {}
    for path in paths:
        start = path.parent if path.is_absolute() else Path()
        outer = next((each for each in groups if each == start or each in start.parents), start)
        groups.setdefault(outer, []).append(path)
    yield from groups.values()


def _absolute(path: Path) -> Path:
    """Make a path full and plain without following links, whose names the files know each other by."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def _copy_files(places: Mapping[Path, Path], folder: Path, undo: ExitStack) -> None:
    """Copy files to their places in `folder`, replacing none. `undo` removes all that this made."""
    _make_folder(folder, undo)
    for source, place in places.items():
        with as_input_error(target := folder / place):
            if source.is_dir():
                _make_folder(target, undo)
            elif not os.path.lexists(target):
                _make_folder(target.parent, undo)
                undo.callback(target.unlink, missing_ok=True)
                shutil.copyfile(source, target)
            elif not filecmp.cmp(source, target, shallow=False):
                raise InputError("projects.file_in_the_way", option="save", file=target)


def _make_folder(folder: Path, undo: ExitStack) -> None:
    with as_input_error(folder):
        for each in reversed([each for each in (folder, *folder.parents) if not each.is_dir()]):
            each.mkdir()
            undo.callback(_remove_if_empty, each)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
