"""`printkit compose`."""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from printkit.cli import options
from printkit.cli.solving import Number
from printkit.errors import InputError

commands = Typer()


@commands.command(
    epilog=options.examples(
        "compose crosscards",
        "compose cardoku --level hard",
        "compose --from mine.txt",
        "compose --from sheet.pdf --number 3 -o changed.txt",
    )
)
def compose(
    kind: options.Kind = None,
    level: Annotated[
        str | None,
        Option(metavar="NAME", help="Start from a generated puzzle: easy, medium, hard or expert."),
    ] = None,
    source: Annotated[
        str | None, Option("--from", metavar="FILE", help="Start from a saved draft or any puzzle file.")
    ] = None,
    number: Number = None,
    seed: options.Seed = None,
    output: Annotated[
        str | None,
        Option("--output", "-o", metavar="PATH", help="Where 'save' writes. [default: under ./output/]"),
    ] = None,
    paper: options.Paper = None,
    layout: options.Layout = None,
    theme: options.Theme = None,
    font: options.Font = None,
) -> None:
    """Build a puzzle by hand at a prompt.

    Place and remove cards, set clues, and see after each change whether the puzzle is impossible, ambiguous
    or unique. printkit can complete it, save it and print it. Type 'help' at the prompt.
    """
    from printkit.api import compose as api
    from printkit.cli.compose.desk import Desk
    from printkit.cli.compose.prompt import Prompt
    from printkit.cli.compose.session import converse

    if source and level:
        raise InputError("--from already says which puzzle to start from, so leave out --level.")
    desk = Desk(api.compose(kind, source=source, number=number), output)
    if source and output and Path(output).exists() and Path(output).samefile(source):
        raise InputError(f"{output} is this run's input. Choose another name with -o.")
    prompt = Prompt(desk, partial(api.Draft.print, paper=paper, layout=layout, theme=theme, font=font), seed)
    if level:
        prompt.new(level)
    else:
        prompt.show()
    print("Type a cell and a card, such as C4 10S, or 'help'.")
    converse(desk, prompt)
