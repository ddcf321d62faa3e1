"""Talking to the terminal: reports and progress."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import typer

from printkit.api.report import Report
from printkit.errors import renamed_options
from printkit.names import printable
from printkit.progress import Progress

# The flag of each option, by its name in Python. Commands enter theirs as they are declared.
FLAGS: dict[str, str] = {}
_FILES_NAMED = 4


def worded(message: object) -> str:
    """An error, a warning or a note of the API, with its options called by their flags."""
    return printable(renamed_options(str(message), FLAGS))


def show_warnings(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"Warning: {worded(warning)}", file=sys.stderr)


def show(report: Report, open_it: bool = False) -> None:
    """End a run: what it wrote, and how to print it."""
    show_warnings(report.warnings)
    if len(report.files) > _FILES_NAMED:
        print(printable(f"Wrote {len(report.files):,} files, {report.files[0]} to {report.files[-1]}"))
    else:
        for file in report.files:
            print(printable(f"Wrote {file}"))
    if report.puzzle_list:
        print(
            printable(
                f"Wrote {report.puzzle_list}, the book's puzzles. Keep it for a later volume to exclude."
            )
        )
    for note in report.notes:
        print(worded(note))
    if open_it and report.files and not _open(report.files[0].resolve()):
        show_warnings([f"found no program to open {report.files[0]}."])


def _open(path: Path) -> bool:
    if sys.platform != "win32":
        return typer.launch(str(path)) == 0
    try:
        os.startfile(path)  # Typer would run `start`, which only a shell knows.
    except OSError:
        return False
    return True


def make(function: Callable[..., Report], arguments: Mapping[str, Any], *, slow: bool = False) -> None:
    """Call a function of the API with a command's arguments, and report."""
    passed = {name: value for name, value in arguments.items() if name not in ("open", "watch")}
    if arguments.get("watch"):
        from printkit.cli.watching import keep_making

        keep_making(function, passed, open_it=arguments["open"])
        return
    if slow:
        with progress_bar() as progress:
            report = function(**passed, progress=progress)
    else:
        report = function(**passed)
    show(report, arguments["open"])


@contextmanager
def progress_bar() -> Iterator[Progress | None]:
    """A bar that clears itself, on a terminal only."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress as rich
    from rich.console import Console

    columns = (rich.TextColumn("{task.description}"), rich.BarColumn(), rich.MofNCompleteColumn())
    with rich.Progress(
        *columns, rich.TimeRemainingColumn(), console=Console(stderr=True), transient=True
    ) as bar:
        tasks: dict[str, rich.TaskID] = {}

        def advance(doing: str, done: int, total: int) -> None:
            if doing not in tasks:
                tasks[doing] = bar.add_task(doing)
            bar.update(tasks[doing], completed=done, total=total)

        yield advance
