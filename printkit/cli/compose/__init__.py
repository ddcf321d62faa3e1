"""`printkit compose`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import printkit
from printkit.api.books import BIND_COMMAND as BIND_COMMAND
from printkit.api.books import BOOK_COMMAND as BOOK_COMMAND
from printkit.api.books import BindOptions as BindOptions
from printkit.api.books import BookOptions as BookOptions
from printkit.api.calibrate import CalibrateOptions as CalibrateOptions
from printkit.api.command import running as running
from printkit.api.compose import ComposeOptions
from printkit.api.decks import DECK_COMMAND as DECK_COMMAND
from printkit.api.decks import KIT_COMMAND as KIT_COMMAND
from printkit.api.decks import DeckOptions as DeckOptions
from printkit.api.decks import KitOptions as KitOptions
from printkit.api.options import LanguageOptions as LanguageOptions
from printkit.api.options import Options as Options
from printkit.api.options import PageOptions
from printkit.api.puzzles import PUZZLES_COMMAND as PUZZLES_COMMAND
from printkit.api.puzzles import PuzzleOptions as PuzzleOptions
from printkit.api.solving import SOLUTIONS_COMMAND as SOLUTIONS_COMMAND
from printkit.api.solving import CheckOptions as CheckOptions
from printkit.api.solving import HintOptions as HintOptions
from printkit.api.solving import SolutionsOptions as SolutionsOptions
from printkit.api.solving import SolveOptions as SolveOptions
from printkit.api.templates import SchemaOptions as SchemaOptions
from printkit.cli import boards as boards
from printkit.cli.commands import FAILED_CHECK as FAILED_CHECK
from printkit.cli.commands import Arguments, subcommand
from printkit.cli.commands import OpenOptions as OpenOptions
from printkit.cli.commands import WatchOptions as WatchOptions
from printkit.cli.console import Console
from printkit.cli.console import progress_bar as progress_bar
from printkit.cli.writing import write as write
from printkit.errors import InputError
from printkit.files.reading import DiskFiles
from printkit.files.templates import TEMPLATE_GROUPS as TEMPLATE_GROUPS
from printkit.files.templates import built_in as built_in
from printkit.notices import Notice as Notice
from printkit.options import common
from printkit.options.fields import About
from printkit.options.fields import describe as describe
from printkit.puzzles.model import LEVELS
from printkit.run import Run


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
    from printkit.cli.compose.desk import Desk
    from printkit.cli.compose.prompt import Prompt
    from printkit.cli.compose.session import converse
    from printkit.grammar import ENGLISH
    from printkit.language.loading import load_language

    options = PromptOptions(**arguments)
    with Run().active():
        load_language(
            options.language or ENGLISH, DiskFiles()
        )  # so that a typo shows before the work, and not at 'print'
    source, output = options.source, options.output
    if source and options.level:
        raise InputError("terminal.source_and_level")
    desk = Desk(
        printkit.compose(options.kind, grid=options.grid, source=source, number=options.number), output
    )
    if source and output and Path(output).exists() and Path(output).samefile(source):
        raise InputError("terminal.output_is_input", file=output)
    look = {name: arguments[name] for name in ("paper", "layout", "theme", "font", "language")}
    prompt = Prompt(desk, partial(printkit.Draft.print, **look), options.seed, console)
    if options.level:
        prompt.new(options.level)
    else:
        prompt.show()
    print("Type a cell and a card, such as C4 5S, or 'help'.")
    converse(desk, prompt, console)
