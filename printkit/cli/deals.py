"""The command that prints a solitaire's deals: deals."""

from printkit.api.deals import DEALS_COMMAND, DealOptions
from printkit.cli.commands import Arguments, WatchOptions, subcommand
from printkit.cli.console import Console
from printkit.cli.writing import write


@subcommand(
    DealOptions,
    WatchOptions,
    examples=[
        "deals nsolitaire --level easy",
        "deals freecell --level mixed --count 12 --solutions separate",
        "deals freecell --number 1-20",
        "deals fours --exclude last-week.pdf",
        "deals mine.yaml --number 1-300 --no-levels --format json",
    ],
)
def deals(arguments: Arguments, console: Console) -> None:
    """Print numbered deals of a solitaire that can be won, and their solutions.

    The exit status is 1 if --number names a deal for which no win is found, unless the format is json.
    """
    write(DEALS_COMMAND, arguments, console)
