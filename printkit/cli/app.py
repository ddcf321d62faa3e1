"""The `printkit` command and its subcommands."""

from typing import Annotated

import typer

from printkit.cli import books, compose, decks, puzzles, solving, templates
from printkit.cli.commands import listed_examples
from printkit.version import VERSION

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
# Each command module has a Typer called `commands`. The order here is the order in --help.
for module in (
    decks,
    puzzles,
    solving,
    compose,
    books,
    templates,
):
    app.add_typer(module.commands)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"printkit {VERSION}")
        raise typer.Exit


@app.callback(
    epilog=listed_examples(
        [
            "deck nsolitaire --colours red,blue",
            "kit mendicot",
            "puzzles cardoku --level hard",
            "book",
            "deck --help",
        ]
    )
)
def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    """Card decks, game kits, puzzle sheets and puzzle books, ready to print."""
