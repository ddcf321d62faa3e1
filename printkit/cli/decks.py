"""The commands for card games: games, deck, kit and calibrate."""

from typing import Annotated

from typer import Argument, Option, Typer

import printkit
from printkit.api.press import DEFAULT_DPI
from printkit.cli import options
from printkit.cli.console import make
from printkit.cli.options import completing, examples

commands = Typer()

Game = Annotated[
    str,
    Argument(
        metavar="GAME",
        help="A name from 'printkit games', or a YAML file.",
        autocompletion=completing(
            lambda: [game.name for game in printkit.list_games() if " kit " in game.command]
        ),
    ),
]
Colours = Annotated[
    str | None,
    Option(
        "--colours",
        "--colors",
        "--colour",
        "--color",
        metavar="A,B,...",
        help="The inks, as names or hex codes. With fewer inks than suits, some suits are outlined.",
    ),
]
CardSize = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="poker, bridge, patience, mini, or a size such as 60x90mm. [default: by game]",
        autocompletion=completing(lambda: ("poker", "bridge", "patience", "mini")),
    ),
]
Backs = Annotated[
    str,
    Option(
        metavar="HOW",
        help="duplex; or, for a one-sided printer, separate (a second file), fold or none.",
        autocompletion=completing(lambda: ("duplex", "separate", "fold", "none")),
    ),
]
Flip = Annotated[
    str,
    Option(
        metavar="long|short",
        help="The edge on which the sheet is turned over.",
        autocompletion=completing(lambda: ("long", "short")),
    ),
]
Only = Annotated[
    str | None, Option(metavar="CARDS", help="Print only these cards, suits or ranks: '7H,KS' or 'red 5'.")
]
FaceImage = Annotated[
    str | None,
    Option(metavar="PATH", help="A picture for every face, or a folder of them: KS.jpg, hearts.jpg..."),
]
BackImage = Annotated[str | None, Option(metavar="FILE", help="A picture for the backs.")]
Bleed = Annotated[str, Option(metavar="LENGTH", help="Run the art past the cut, by such as 3mm.")]
Gap = Annotated[str, Option(metavar="LENGTH", help="Space between cards. Without it they share cuts.")]
LowInk = Annotated[bool, Option("--low-ink", help="Outlines in place of solid areas.")]
Layouts = Annotated[
    str | None,
    Option(
        metavar="A,B,...",
        help="YAML files, or face-numeral, face-pips, face-picture, back-lattice, back-stars, back-waves, "
        "back-tartan.",
        autocompletion=options.completing_templates("layouts"),
    ),
]


@commands.command(epilog=examples("games"))
def games() -> None:
    """List the games, and the command that prints each."""
    rows = [(game.title, game.command, game.players, game.description) for game in printkit.list_games()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    print("\nFor a game's cards alone, use 'deck' in place of 'kit'.")


@commands.command(
    epilog=examples(
        "deck nsolitaire --colours red,blue",
        "deck nklondike --colours black --backs fold --layout face-pips",
        "deck freecell --face-image photos/ --back-image family.jpg",
        "deck freecell --only 7H,KS",
    )
)
def deck(
    game: Game,
    output: options.Output = None,
    colours: Colours = None,
    size: CardSize = None,
    paper: options.Paper = None,
    backs: Backs = "duplex",
    flip: Flip = "long",
    reverse_backs: options.ReverseBacks = False,
    only: Only = None,
    face_image: FaceImage = None,
    back_image: BackImage = None,
    bleed: Bleed = "0",
    gap: Gap = "0",
    low_ink: LowInk = False,
    layout: Layouts = None,
    theme: options.Theme = None,
    font: options.Font = None,
    format: options.Format = None,
    dpi: options.Dpi = DEFAULT_DPI,
    open_it: options.Open = False,
) -> None:
    """Print a game's cards."""
    make(printkit.make_deck, locals())


@commands.command(
    epilog=examples(
        "kit mendicot",
        "kit freecell --size poker --paper Letter",
        "kit globalcafe --backs none --low-ink",
        "kit broken --parts rules,mat",
    )
)
def kit(
    game: Game,
    output: options.Output = None,
    parts: Annotated[
        str | None, Option(metavar="A,B,...", help="Any of rules, cards, mat, score and box. [default: all]")
    ] = None,
    thickness: Annotated[
        str, Option(metavar="LENGTH", help="Of one sheet, to size the box. Office paper is 0.1mm.")
    ] = "0.3mm",
    colours: Colours = None,
    size: CardSize = None,
    paper: options.Paper = None,
    backs: Backs = "duplex",
    flip: Flip = "long",
    reverse_backs: options.ReverseBacks = False,
    only: Only = None,
    face_image: FaceImage = None,
    back_image: BackImage = None,
    bleed: Bleed = "0",
    gap: Gap = "0",
    low_ink: LowInk = False,
    layout: Layouts = None,
    theme: options.Theme = None,
    font: options.Font = None,
    format: options.Format = None,
    dpi: options.Dpi = DEFAULT_DPI,
    open_it: options.Open = False,
) -> None:
    """Print a game's rules, cards, mat, score sheet and box."""
    make(printkit.make_kit, locals())


@commands.command(
    epilog=examples("calibrate", "calibrate --across 1.5 --down -0.5", "calibrate --across 0 --down 0")
)
def calibrate(
    across: Annotated[str | None, Option(metavar="MM", help="The Across reading, to remember.")] = None,
    down: Annotated[str | None, Option(metavar="MM", help="The Down reading, to remember.")] = None,
    flip: Flip = "long",
    output: options.Output = None,
    paper: options.Paper = None,
    layout: options.Layout = None,
    theme: options.Theme = None,
    font: options.Font = None,
    format: options.Format = None,
    dpi: options.Dpi = DEFAULT_DPI,
    open_it: options.Open = False,
) -> None:
    """Measure and remember how far your printer shifts the backs.

    Without a reading it writes the sheet to measure with. Readings of 0 forget the offset.
    """
    make(printkit.calibrate, locals())
