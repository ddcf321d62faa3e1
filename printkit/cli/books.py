"""`printkit book` and `printkit bind`."""

from typing import Annotated

from typer import Argument, Option, Typer

import printkit
from printkit.api.press import DEFAULT_DPI
from printkit.cli import options
from printkit.cli.console import make

commands = Typer()

Sheets = Annotated[int | None, Option(metavar="N", help="Sheets in each signature. [default: 4]")]
Flip = Annotated[
    str | None,
    Option(
        metavar="long|short",
        help="The edge on which the printer turns the paper. [default: short, when folding]",
    ),
]
Backs = Annotated[
    str,
    Option(
        metavar="HOW", help="duplex, or separate for a printer without it: the backs go in NAME-backs.pdf."
    ),
]


@commands.command(
    epilog=options.examples(
        "book",
        'book large-print --binding booklet --title "For Grandad"',
        "book pocket --backs separate",
        "book my-book.yaml --binding kdp",
    )
)
def book(
    book: Annotated[
        str,
        Argument(
            metavar="[FILE]",
            help="A YAML file, or a starter: booklet, pocket, large-print or paperback.",
            autocompletion=options.completing_templates("books"),
        ),
    ] = "booklet",
    title: Annotated[str | None, Option(metavar="TEXT", help="The book's title.")] = None,
    binding: Annotated[
        str | None, Option(metavar="NAME", help="booklet, signatures, punched, screen, kdp or lulu.")
    ] = None,
    page: Annotated[str | None, Option(metavar="SIZE", help="The book's page, such as A5 or 6x9in.")] = None,
    seed: options.Seed = None,
    jobs: options.Jobs = None,
    sheets: Sheets = None,
    flip: Flip = None,
    backs: Backs = "duplex",
    reverse_backs: options.ReverseBacks = False,
    output: options.Output = None,
    format: options.Format = None,
    dpi: options.Dpi = DEFAULT_DPI,
    paper: options.Paper = None,
    layout: options.Layout = None,
    theme: options.Theme = None,
    font: options.Font = None,
    open_it: options.Open = False,
) -> None:
    """Make a puzzle book, to bind at home or send to be printed.

    To make your own, copy a starter with 'printkit templates paperback' and edit it.
    Options win over the file.
    """
    make(printkit.make_book, locals(), slow=True)


@commands.command(
    epilog=options.examples(
        "bind notes.pdf", "bind novel.pdf --binding signatures --sheets 5", "bind notes.pdf --backs separate"
    )
)
def bind(
    source: Annotated[str, Argument(metavar="PDF", help="Any PDF file.")],
    binding: Annotated[
        str, Option(metavar="NAME", help="booklet (stapled) or signatures (sewn).")
    ] = "booklet",
    sheets: Sheets = None,
    flip: Flip = None,
    backs: Backs = "duplex",
    reverse_backs: options.ReverseBacks = False,
    output: options.Output = None,
    format: options.Format = None,
    dpi: options.Dpi = DEFAULT_DPI,
    paper: options.Paper = None,
    open_it: options.Open = False,
) -> None:
    """Arrange any PDF on sheets that fold into a book."""
    make(printkit.bind_pdf, locals())
