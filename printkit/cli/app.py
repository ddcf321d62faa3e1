"""The `printkit` command and its subcommands."""

from importlib import import_module
from typing import Annotated

import typer

from printkit.cli.commands import format_examples
from printkit.version import VERSION

# The module of each command, in the order of --help. A run imports only its own.
COMMANDS = {
    "web": "web",
    **dict.fromkeys(("games", "deck", "kit", "calibrate"), "decks"),
    **dict.fromkeys(("puzzles", "check", "solve", "hint"), "puzzles"),
    "compose": "compose",
    "deals": "deals",
    "odds": "odds",
    **dict.fromkeys(("book", "bind"), "books"),
    "make": "projects",
    "templates": "templates",
}
_EXAMPLES = [
    "web",
    "deck nsolitaire --colours red,blue",
    "kit mendicot",
    "puzzles cardoku --level hard",
    "book",
    "deck --help",
]


def make_app(first_argument: str = "") -> typer.Typer:
    """Set up every command, or only the one that the first argument names."""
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
    app.callback(epilog=format_examples(_EXAMPLES))(_root)
    for name in [first_argument] if first_argument in COMMANDS else COMMANDS:
        getattr(import_module(f"printkit.cli.{COMMANDS[name]}"), name).add_to(app)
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
