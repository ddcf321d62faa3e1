"""`--watch`: making the same output again whenever one of its inputs changes."""

import os
import sys
from collections.abc import Callable, Iterable, Mapping
from itertools import takewhile
from pathlib import Path
from typing import Any

from watchfiles import watch

from printkit.api.report import Report
from printkit.cli.console import show, worded
from printkit.errors import PrintkitError
from printkit.files.reading import is_built_in
from printkit.run import Run

# Milliseconds. Changes are also looked for without being announced, which some drives never do.
_SETTLE, _LOOK_AGAIN = 100, 500


def keep_making(make: Callable[..., Report], arguments: Mapping[str, Any], *, open_it: bool) -> None:
    """Until it is interrupted. A run that fails leaves the last good output, and the watch goes on."""
    arguments, made = dict(arguments), False
    while True:
        inputs = _Inputs()
        try:
            with Run(on_look=inputs.add).active():
                report = make(**arguments)
        except PrintkitError as error:
            if not inputs.states:
                raise
            print(f"Error: {worded(error)}", file=sys.stderr)
        else:
            show(report, open_it and not made)
            if not made:
                arguments |= _pinned(report, arguments)
            made = True
            inputs.forgive(report.files)
        if not inputs.states:
            print("Warning: this reads no file of yours, so there is nothing to watch.", file=sys.stderr)
            return
        print("Watching for changes. Press Ctrl-C to stop.", flush=True)
        inputs.wait()


def _pinned(report: Report, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Later runs replace the first one's files, and show the same puzzles."""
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
    return {"output": output} | ({"seed": report.seed} if "seed" in arguments else {})


class _Inputs:
    """Each file or folder that a run looked at, whether or not it was there, and its state just before."""

    def __init__(self) -> None:
        self.states: dict[Path, object] = {}

    def add(self, path: Path) -> None:
        if path not in self.states and not is_built_in(path) and not path.is_relative_to(sys.prefix):
            self.states[path] = _state(path)

    def forgive(self, written: Iterable[Path]) -> None:
        """Writing into a folder that is also an input must not start another run."""
        folders = {file.parent.resolve() for file in written}
        self.states |= {path: _state(path) for path in self.states if path.resolve() in folders}

    def changed(self) -> bool:
        return any(_state(path) != state for path, state in self.states.items())

    def wait(self) -> None:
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
        next(_ for _ in events if self.changed())
        events.close()


def _state(path: Path) -> object:
    try:
        if path.is_dir():
            return sorted(each.name for each in path.iterdir() if not each.name.startswith("."))
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
