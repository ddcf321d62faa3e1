"""The `printkit` command and its subcommands."""

from typing import Annotated

import typer

from printkit.cli import books, compose, decks, puzzles, solving, templates, web
from printkit.cli.commands import listed_examples
from printkit.version import VERSION

# In the order of --help.
COMMANDS = (
    web.web,
    *(decks.games, decks.deck, decks.kit, decks.calibrate),
    *(puzzles.puzzles, solving.check, solving.solve, solving.hint, compose.compose),
    *(books.book, books.bind, templates.templates),
)
_EXAMPLES = [
    "web",
    "deck nsolitaire --colours red,blue",
    "kit mendicot",
    "puzzles cardoku --level hard",
    "book",
    "deck --help",
]


def make_app(first_argument: str = "") -> typer.Typer:
    """If the first argument names a command, only that one is set up, which starts sooner."""
    app = typer.Typer(
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={
            "help_option_names": ["-h", "--help"],
            "max_content_width": 110,
            "token_normalize_func": lambda token: token.lower().replace("_", "-"),
        },
    )
    app.callback(epilog=listed_examples(_EXAMPLES))(_root)
    for command in [each for each in COMMANDS if each.name == first_argument] or COMMANDS:
        command.add_to(app)
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"printkit {VERSION}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    """Card decks, game kits, puzzle sheets and puzzle books, ready to print."""
