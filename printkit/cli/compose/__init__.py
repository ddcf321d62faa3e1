"""`printkit compose`: running its prompt so that no way of leaving it loses work."""

import io
import signal
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import FrameType
from typing import Annotated

import printkit
from printkit.api.command import running
from printkit.api.compose import ComposeOptions, draft_format
from printkit.api.options import PageOptions
from printkit.cli.commands import Arguments, subcommand
from printkit.cli.compose.history import DraftHistory
from printkit.cli.compose.prompt import Prompt
from printkit.cli.console import Console
from printkit.cli.signals import exit_hooks
from printkit.errors import InputError, PrintkitError
from printkit.files.reading import DiskFiles
from printkit.options import common
from printkit.options.fields import About, describe
from printkit.puzzles.model import LEVELS

_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]


class PromptOptions(ComposeOptions, PageOptions):
    """The options for composing at a prompt, which also completes, saves and prints."""

    level: Annotated[
        str | None, About("Start from a generated puzzle: easy, medium, hard or expert.", choices=LEVELS)
    ] = None
    seed: common.Seed = None
    output: Annotated[
        str | None,
        About("Where 'save' writes.", flags=("--output", "-o"), placeholder="PATH", unset="under ./output/"),
    ] = None


@subcommand(
    PromptOptions,
    examples=[
        "compose crosscards",
        "compose cardoku --level hard",
        "compose cardoku --grid 5",
        "compose --from mine.txt",
        "compose --from sheet.pdf --number 3 -o changed.txt",
    ],
)
def compose(arguments: Arguments, console: Console) -> None:
    """Build a puzzle by hand at a prompt.

    Place and remove cards, set clues, and see after each change whether the puzzle is impossible, ambiguous
    or unique. printkit can complete it, save it and print it. Type 'help' at the prompt.
    """
    options = PromptOptions(**arguments)
    with running(options, DiskFiles()):
        pass  # Starting a run checks the templates, so that a typo shows now and not at 'print'.
    source, output = options.source, options.output
    if source and options.level:
        raise InputError("terminal.source_and_level")
    history = DraftHistory(
        printkit.compose(options.kind, grid=options.grid, source=source, number=options.number), output
    )
    if source and output and Path(output).exists() and Path(output).samefile(source):
        raise InputError("terminal.output_is_input", file=output)
    if output:
        draft_format(output)  # A wrong ending shows now, and not at 'save'.
        if taken := history.other_file_named(output, ".txt"):
            raise InputError("terminal.output_exists", file=taken)
    style = {name: arguments[name] for name in describe(PageOptions)}
    prompt = Prompt(history, partial(printkit.Draft.print, **style), options.seed, console)
    if options.level:
        prompt.new(options.level)
    else:
        prompt.show()
    print("Type a cell and a card, such as C4 5S, or 'help'.")
    _run_prompt(history, prompt, console)


def _run_prompt(history: DraftHistory, prompt: Prompt, console: Console) -> None:
    """Read and execute lines until quit, Ctrl-D, Ctrl-C, a hang-up or a fault, then save what is unsaved."""
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  Importing it gives `input` history and editing.
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    for each in _STOP_SIGNALS:
        signal.signal(each, _stop)
    exit_hooks.append(lambda: _save_on_leaving(history, prompt))
    try:
        while not prompt.finished:
            _execute(prompt, input(f"{history.draft.kind}> "), console)
    except EOFError:
        pass
    finally:
        # A closing terminal may signal twice, and people press Ctrl-C twice.
        for each in (*_STOP_SIGNALS, signal.SIGINT):
            signal.signal(each, signal.SIG_IGN)
        farewell = _save_on_leaving(history, prompt)
        with suppress(OSError):
            print(farewell if prompt.finished else f"\n{farewell}", end="", flush=True)


def _execute(prompt: Prompt, line: str, console: Console) -> None:
    try:
        prompt.execute(line)
    except PrintkitError as error:
        print(console.format(error.notice), file=sys.stderr)
    except KeyboardInterrupt:
        print("\nStopped. Press Ctrl-C again to leave.")


def _save_on_leaving(history: DraftHistory, prompt: Prompt) -> str:
    if history.is_saved:
        return ""
    if prompt.discarding:
        return "Left without saving.\n"
    if path := history.rescue():
        return f'Saved your work in {path}. To go on: printkit compose --from "{path}"\n'
    return f"No file could be written. Copy your work from here:\n{history.draft}"


def _stop(number: int, _: FrameType | None) -> None:
    sys.exit(128 + number)
