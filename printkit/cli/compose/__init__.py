"""`printkit compose`."""

from functools import partial
from pathlib import Path

import printkit
from printkit.api.options.puzzles import PromptOptions
from printkit.cli.commands import Arguments, command
from printkit.errors import InputError


@command(
    PromptOptions,
    examples=[
        "compose crosscards",
        "compose cardoku --level hard",
        "compose cardoku --grid 5",
        "compose --from mine.txt",
        "compose --from sheet.pdf --number 3 -o changed.txt",
    ],
)
def compose(arguments: Arguments) -> None:
    """Build a puzzle by hand at a prompt.

    Place and remove cards, set clues, and see after each change whether the puzzle is impossible, ambiguous
    or unique. printkit can complete it, save it and print it. Type 'help' at the prompt.
    """
    from printkit.cli.compose.desk import Desk
    from printkit.cli.compose.prompt import Prompt
    from printkit.cli.compose.session import converse
    from printkit.language.grammar import ENGLISH
    from printkit.language.loading import load_language

    options = PromptOptions(**arguments)
    load_language(options.language or ENGLISH)  # so that a slip shows before the work, and not at 'print'
    source, output = options.source, options.output
    if source and options.level:
        raise InputError("`source` already says which puzzle to start from, so leave out `level`.")
    desk = Desk(
        printkit.compose(options.kind, grid=options.grid, source=source, number=options.number), output
    )
    if source and output and Path(output).exists() and Path(output).samefile(source):
        raise InputError(f"{output} is this run's input. Choose another name with `output`.")
    look = {name: arguments[name] for name in ("paper", "layout", "theme", "font", "language")}
    prompt = Prompt(desk, partial(printkit.Draft.print, **look), options.seed)
    if options.level:
        prompt.new(options.level)
    else:
        prompt.show()
    print("Type a cell and a card, such as C4 5S, or 'help'.")
    converse(desk, prompt)
