"""`printkit book` and `printkit bind`."""

from printkit.api.books import BIND_COMMAND, BOOK_COMMAND, BindOptions, BookOptions
from printkit.cli.commands import Arguments, OpenOptions, WatchOptions, subcommand
from printkit.cli.console import Console
from printkit.cli.writing import write


@subcommand(
    BookOptions,
    WatchOptions,
    examples=[
        "book",
        'book large-print --binding booklet --title "For Grandad"',
        "book pocket --language de --backs separate",
        "book my-book.yaml --binding kdp --lessons rules --hints hard,expert",
        "book class-week --copies 8,12,6",
    ],
)
def book(arguments: Arguments, console: Console) -> None:
    """Make a puzzle book, to bind at home or send to be printed.

    To make your own, copy a starter with 'printkit templates paperback' and edit it.
    Options win over the file.
    """
    write(BOOK_COMMAND, arguments, console)


@subcommand(
    BindOptions,
    OpenOptions,
    examples=[
        "bind notes.pdf",
        "bind novel.pdf --binding signatures --sheets 5",
        "bind notes.pdf --backs separate",
    ],
)
def bind(arguments: Arguments, console: Console) -> None:
    """Arrange any PDF on sheets that fold into a book."""
    write(BIND_COMMAND, arguments, console)
