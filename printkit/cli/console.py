"""Talking to the terminal: notices, reports and progress."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import typer

from printkit.api.results import Report
from printkit.errors import PrintkitError
from printkit.names import printable
from printkit.notices import Notice, NoticeText, Option
from printkit.options.fields import OptionInfo, flag_for
from printkit.progress import Progress

_FILES_NAMED = 4


class Console:
    """The terminal of a command that has these `options`."""

    def __init__(self, options: Mapping[str, OptionInfo]) -> None:
        self._options = options

    def format(self, notice: Notice | str) -> str:
        """Format a notice, or one of a result's texts, with its options called by their flags."""
        if isinstance(notice, NoticeText):
            notice = notice.notice
        if isinstance(notice, str):
            return printable(notice)
        # An argument has no flag to put before the sentence.
        if (info := self._options.get(notice.option or "")) and info.positional:
            notice = notice.replace(option=None)
        return printable(notice.text(self._spell))

    def error(self, error: PrintkitError) -> None:
        print(f"Error: {self.format(error.notice)}", file=sys.stderr)

    def warn(self, warnings: Iterable[Notice | str]) -> None:
        for warning in warnings:
            print(f"Warning: {self.format(warning)}", file=sys.stderr)

    def note(self, code: str, /, **values: object) -> None:
        print(self.format(Notice(code, where=None, option=None, **values)))

    def report(self, report: Report, open_it: bool = False) -> None:
        """End a run: say what it wrote, and how to print it."""
        self.warn(report.warnings)
        if len(report.files) > _FILES_NAMED:
            self.note(
                "terminal.wrote_many", count=len(report.files), first=report.files[0], last=report.files[-1]
            )
        else:
            for file in report.files:
                self.note("terminal.wrote", file=file)
        if report.puzzle_list:
            self.note("terminal.wrote_puzzle_list", file=report.puzzle_list)
        for note in report.notes:
            print(self.format(note))
        if open_it and report.files and not _open(report.files[0].resolve()):
            self.warn([Notice("terminal.cannot_open", file=report.files[0])])

    def _spell(self, option: Option) -> str:
        info = self._options.get(option.name)
        name = (
            flag_for(option.name) if not info else option.name.upper() if info.positional else info.flags[0]
        )
        return f"{name} {option.value}" if option.value else name


def _open(path: Path) -> bool:
    if sys.platform != "win32":
        return typer.launch(str(path)) == 0
    try:
        os.startfile(path)  # Typer would run `start`, which only a shell knows.
    except OSError:
        return False
    return True


@contextmanager
def progress_bar() -> Iterator[Progress | None]:
    """Show a bar that clears itself, on a terminal only."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich import console
    from rich import progress as rich

    columns = (rich.TextColumn("{task.description}"), rich.BarColumn(), rich.MofNCompleteColumn())
    with rich.Progress(
        *columns, rich.TimeRemainingColumn(), console=console.Console(stderr=True), transient=True
    ) as bar:
        tasks: dict[str, rich.TaskID] = {}

        def advance(doing: str, done: int, total: int) -> None:
            if doing not in tasks:
                tasks[doing] = bar.add_task(doing)
            bar.update(tasks[doing], completed=done, total=total)

        yield advance
