"""The commands for card games: games, deck, kit and calibrate."""

import printkit
from printkit.api.options.calibration import CalibrateOptions
from printkit.api.options.decks import DeckOptions, KitOptions
from printkit.cli.commands import Arguments, OpenOptions, WatchOptions, command
from printkit.cli.console import make


@command(examples=["games"])
def games(arguments: Arguments) -> None:
    """List the games, and the command that prints each."""
    rows = [(game.title, game.command, game.players, game.description) for game in printkit.list_games()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    print("\nFor a game's cards alone, use 'deck' in place of 'kit'.")


@command(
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
def deck(arguments: Arguments) -> None:
    """Print a game's cards, number cards, or a card for each row of a spreadsheet."""
    make(printkit.make_deck, arguments)


@command(
    KitOptions,
    WatchOptions,
    examples=[
        "kit mendicot",
        "kit freecell --size poker --paper Letter",
        "kit globalcafe --backs none --low-ink",
        "kit broken --parts rules,mat",
    ],
)
def kit(arguments: Arguments) -> None:
    """Print a game's rules, cards, mat, score sheet and box."""
    make(printkit.make_kit, arguments)


@command(
    CalibrateOptions,
    OpenOptions,
    examples=[
        "calibrate",
        "calibrate --across 1.5 --down -0.5",
        "calibrate --ruler-down 98.5",
        "calibrate --usual-paper Letter",
    ],
)
def calibrate(arguments: Arguments) -> None:
    """Measure and remember your printer's offset, scale and usual paper.

    Without a reading it writes the sheet to measure with. Offsets of 0 and rulers of 100 forget them.
    """
    make(printkit.calibrate, arguments)
