"""`printkit book` and `printkit bind`."""

import printkit
from printkit.api.options.books import BindOptions, BookOptions
from printkit.cli.commands import Arguments, OpenOptions, WatchOptions, command
from printkit.cli.console import make


@command(
    BookOptions,
    WatchOptions,
    examples=[
        "book",
        'book large-print --binding booklet --title "For Grandad"',
        "book pocket --language de --backs separate",
        "book my-book.yaml --binding kdp",
    ],
)
def book(arguments: Arguments) -> None:
    """Make a puzzle book, to bind at home or send to be printed.

    To make your own, copy a starter with 'printkit templates paperback' and edit it.
    Options win over the file.
    """
    make(printkit.make_book, arguments, slow=True)


@command(
    BindOptions,
    OpenOptions,
    examples=[
        "bind notes.pdf",
        "bind novel.pdf --binding signatures --sheets 5",
        "bind notes.pdf --backs separate",
    ],
)
def bind(arguments: Arguments) -> None:
    """Arrange any PDF on sheets that fold into a book."""
    make(printkit.bind_pdf, arguments)
