"""Talking to the terminal: reports and progress."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import typer

from printkit.api.report import Progress, Report

_FILES_NAMED = 4


def show(report: Report, open_it: bool = False) -> None:
    """End a run: what it wrote, and how to print it."""
    for warning in report.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    if len(report.files) > _FILES_NAMED:
        print(f"Wrote {len(report.files):,} files, {report.files[0]} to {report.files[-1]}")
    else:
        for file in report.files:
            print(f"Wrote {file}")
    for note in report.notes:
        print(note)
    if open_it and report.files and typer.launch(str(report.files[0].resolve())):
        print(f"Warning: found no program to open {report.files[0]}.", file=sys.stderr)


def make(function: Callable[..., Report], options: Mapping[str, Any], *, slow: bool = False) -> None:
    """Call a function of the API with a command's options, which have the same names, and report."""
    arguments = {name: value for name, value in options.items() if name != "open_it"}
    if slow:
        with progress_bar() as progress:
            report = function(**arguments, progress=progress)
    else:
        report = function(**arguments)
    show(report, options["open_it"])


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
