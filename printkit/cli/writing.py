"""Running a command that writes files: once, or with `--watch` whenever one of its inputs changes."""

import os
import sys
from collections.abc import Iterable, Mapping
from contextlib import nullcontext, suppress
from itertools import takewhile
from pathlib import Path
from typing import Any

from printkit.api.command import Command
from printkit.api.results import Report
from printkit.cli.commands import Arguments
from printkit.cli.console import Console, progress_bar
from printkit.errors import PrintkitError
from printkit.files.reading import DiskFiles, file_state, is_built_in
from printkit.notices import Notice

# Milliseconds. Changes are also looked for without being announced, which some drives never do.
_SETTLE, _LOOK_AGAIN = 100, 500


def write(command: Command[Any], arguments: Arguments, console: Console) -> None:
    """Run a command of the API with the arguments that it takes, and report."""
    passed = {name: value for name, value in arguments.items() if name in command.model.model_fields}
    if arguments.get("watch"):
        _keep_writing(command, passed, console, open_it=arguments["open"])
        return
    is_slow = "progress" in command.model.model_fields
    with progress_bar() if is_slow else nullcontext() as progress:
        report = command.write(command.model(**passed, **{"progress": progress} if progress else {}))
    console.report(report, arguments["open"])


def _keep_writing(command: Command[Any], arguments: Arguments, console: Console, *, open_it: bool) -> None:
    """Write until interrupted. A run that fails leaves the last good output, and the watch goes on."""
    made = False
    while True:
        files = _WatchedFiles()
        try:
            report = command.write(command.model(**arguments), files)
        except PrintkitError as error:
            if not files.states:
                raise
            console.error(error)
        else:
            console.report(report, open_it and not made)
            if not made:
                arguments |= _pinned(report, arguments)
            made = True
            files.ignore_writes(report.files)
        if not files.states:
            console.warn([Notice("terminal.nothing_to_watch")])
            return
        print("Watching for changes. Press Ctrl-C to stop.", flush=True)
        files.wait_for_change()


def _pinned(report: Report, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Fix the output and the seed, so that later runs replace the first one's files with the same puzzles."""
    first, *others = report.files
    if arguments.get("export"):
        output = first.parent
    elif others:  # Such as deck.pdf and deck-backs.pdf, or deck-1.png and deck-2.png.
        parts = zip(*(file.stem.split("-") for file in report.files), strict=False)
        output = first.with_stem(
            "-".join(same[0] for same in takewhile(lambda each: len(set(each)) == 1, parts))
        )
    else:
        output = first
    pinned = {"output": output, "seed": report.seed, "save": None}
    return {name: value for name, value in pinned.items() if name in arguments}


class _WatchedFiles(DiskFiles):
    """Keeps each path that a run looked at, whether or not it was there, and its state just before."""

    def __init__(self) -> None:
        super().__init__()
        self.states: dict[Path, object] = {}

    def read(self, path: Path, limit: int) -> bytes:
        return super().read(self._watch(path), limit)

    def is_file(self, path: Path) -> bool:
        return super().is_file(self._watch(path))

    def is_folder(self, path: Path) -> bool:
        return super().is_folder(self._watch(path))

    def list_folder(self, folder: Path) -> list[Path]:
        return super().list_folder(self._watch(folder))

    def _watch(self, path: Path) -> Path:
        if path not in self.states and not is_built_in(path) and not path.is_relative_to(sys.prefix):
            self.states[path] = _state(path)
        return path

    def ignore_writes(self, written: Iterable[Path]) -> None:
        """Take the folders that were written to as they are, so that writing starts no further run."""
        folders = {file.parent.resolve() for file in written}
        self.states |= {path: _state(path) for path in self.states if path.resolve() in folders}

    def _has_changed(self) -> bool:
        return any(_state(path) != state for path, state in self.states.items())

    def wait_for_change(self) -> None:
        from watchfiles import watch

        # Editors save by replacing a file, so it is the folders that are watched.
        folders = {
            next(folder for folder in (path, *path.parents) if os.path.isdir(folder))  # noqa: PTH112
            for path in map(Path.absolute, self.states)
        }
        events = watch(
            *folders,
            watch_filter=None,
            recursive=False,
            step=_SETTLE,
            rust_timeout=_LOOK_AGAIN,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        next(_ for _ in events if self._has_changed())
        events.close()


def _state(path: Path) -> object:
    with suppress(OSError, ValueError):
        if path.is_dir():
            return sorted(each.name for each in path.iterdir() if not each.name.startswith("."))
    return file_state(path)
