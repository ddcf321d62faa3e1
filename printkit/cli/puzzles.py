"""`printkit puzzles`."""

from typing import Annotated

from typer import Option, Typer

import printkit
from printkit.api.press import DEFAULT_DPI
from printkit.cli import options
from printkit.cli.console import make

commands = Typer()


@commands.command(
    epilog=options.examples(
        "puzzles cardoku --level hard",
        "puzzles crosscards --level mixed --count 8 --hints",
        'puzzles cardoku --count 30 --title "Class 4B" --name-line --solutions separate',
        "puzzles crosscards --library 1-50,73 --per-page 2",
        "puzzles --from mine.txt --fillable",
        "puzzles cardoku --count 20000 --format json",
    )
)
def puzzles(
    kind: options.Kind = None,
    level: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="easy, medium, hard, expert, or mixed to climb through them. [default: medium]",
        ),
    ] = None,
    count: Annotated[int | None, Option(metavar="N", help="How many puzzles. [default: 6]")] = None,
    per_page: Annotated[int, Option(metavar="1|2", help="Puzzles on a page.")] = 1,
    solutions: Annotated[
        str, Option(metavar="WHERE", help="end, separate (a second file, NAME-solutions) or none.")
    ] = "end",
    hints: Annotated[bool, Option("--hints", help="Add hint pages after the puzzles.")] = False,
    title: Annotated[str | None, Option(metavar="TEXT", help="A heading for every page.")] = None,
    name_line: Annotated[bool, Option("--name-line", help="Add a line for a name and a date.")] = False,
    fillable: Annotated[bool, Option("--fillable", help="Let the sheet be solved in a PDF viewer.")] = False,
    source: Annotated[
        str | None,
        Option("--from", metavar="FILE", help="Take the puzzles from a text, JSON or printkit PDF file."),
    ] = None,
    library: Annotated[
        str | None,
        Option(metavar="NUMBERS", help="Take ready-made puzzles: numbers such as 1-50,73, or any."),
    ] = None,
    seed: options.Seed = None,
    jobs: options.Jobs = None,
    output: options.Output = None,
    format: Annotated[
        str | None, Option(metavar="NAME", help="pdf, png (a file a page), txt or json. [default: pdf]")
    ] = None,
    dpi: options.Dpi = DEFAULT_DPI,
    paper: options.Paper = None,
    layout: options.Layout = None,
    theme: options.Theme = None,
    font: options.Font = None,
    open_it: options.Open = False,
) -> None:
    """Print Cardoku or CrossCards puzzles and their solutions."""
    make(printkit.make_puzzles, locals(), slow=True)
