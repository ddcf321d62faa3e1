"""The commands for card games: games, deck, kit and calibrate."""

import printkit
from printkit.api.calibrate import CalibrateOptions
from printkit.api.decks import DECK_COMMAND, KIT_COMMAND, DeckOptions, KitOptions
from printkit.cli.commands import Arguments, OpenOptions, WatchOptions, subcommand
from printkit.cli.console import Console
from printkit.cli.writing import write


@subcommand(examples=["games"])
def games(arguments: Arguments, console: Console) -> None:
    """List the games, and the command that prints each."""
    rows = [(game.title, game.command, game.players, game.description) for game in printkit.list_games()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    print("\nFor a game's cards alone, use 'deck' in place of 'kit'.")


@subcommand(
    DeckOptions,
    WatchOptions,
    examples=[
        "deck nsolitaire --colours red,blue",
        "deck nklondike --colours black --backs fold --layout face-pips",
        "deck freecell --face-image photos/ --back-image family.jpg",
        "deck freecell --only 7H,KS",
        "deck numbers --ranks 0-20 --layout face-ten-frame",
        "deck cards.csv --watch",
        "deck cards.xlsx --export mpc",
    ],
)
def deck(arguments: Arguments, console: Console) -> None:
    """Print a game's cards, number cards, or a card for each row of a spreadsheet."""
    write(DECK_COMMAND, arguments, console)


@subcommand(
    KitOptions,
    WatchOptions,
    examples=[
        "kit mendicot",
        "kit freecell --size poker --paper Letter",
        "kit globalcafe --backs none --low-ink",
        "kit broken --parts rules,mat",
    ],
)
def kit(arguments: Arguments, console: Console) -> None:
    """Print a game's rules, cards, mat, score sheet and box."""
    write(KIT_COMMAND, arguments, console)


@subcommand(
    CalibrateOptions,
    OpenOptions,
    examples=[
        "calibrate",
        "calibrate --across 1.5 --down -0.5",
        "calibrate --ruler-down 98.5",
        "calibrate --usual-paper Letter",
    ],
)
def calibrate(arguments: Arguments, console: Console) -> None:
    """Measure and remember your printer's offset, scale and usual paper.

    Without a reading it writes the sheet to measure with. Offsets of 0 and rulers of 100 forget them.
    """
    open_it = arguments.pop("open")
    console.report(printkit.calibrate(**arguments), open_it)
