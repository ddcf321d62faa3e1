"""`printkit book` and `printkit bind`."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from printkit.api.command import Command, Context, Product
from printkit.api.options import (
    JobOptions,
    OutputOptions,
    PaperOptions,
    takes,
)
from printkit.api.results import Report
from printkit.books.binding_keys import idle_keys, warn_of_idle_keys
from printkit.books.home import HomeBinding
from printkit.books.making import made_book
from printkit.books.spec import (
    BookFlip,
    BookSettings,
    SignatureSheets,
    load_bindery,
    load_book,
    use_language_of,
)
from printkit.errors import error_location
from printkit.files import suffixes
from printkit.files.templates import find_template
from printkit.files.yaml.tree import where_of
from printkit.geometry.paper import parse_paper
from printkit.imposition.printer import usual_paper
from printkit.layouts.theme import Style, load_theme
from printkit.names import choose
from printkit.options import common
from printkit.options.fields import About
from printkit.pdf.fonts.fallback import Fonts
from printkit.puzzles.supply import seed_or_random
from printkit.run import warn


def _folded_bindings() -> list[str]:
    return [name for name, rules in load_bindery().bindings.items() if rules.made == "folded"]


class HomePrinterOptions(OutputOptions):
    backs: Annotated[
        Literal["duplex", "separate"],
        About("duplex, or separate for a printer without it: the backs go in NAME-backs.pdf."),
    ] = "duplex"
    reverse_backs: common.ReverseBacks = False


class BookOptions(BookSettings, JobOptions, HomePrinterOptions):
    book: Annotated[
        str | Path,
        About(
            "A YAML file, or a starter: booklet, pocket, children, large-print or paperback.",
            templates="books",
            placeholder="[FILE]",
        ),
    ] = Field(default="booklet", kw_only=False)


class BindOptions(PaperOptions, HomePrinterOptions):
    source: Annotated[str | Path, About("Any PDF file.", accepts=suffixes.PDF, placeholder="PDF")] = Field(
        kw_only=False
    )
    binding: Annotated[str, About("booklet (stapled) or signatures (sewn).", choices=_folded_bindings)] = (
        "booklet"
    )
    side: Annotated[
        Literal["left", "right"] | None,
        About(
            "Where the spine is. Arabic, Hebrew and many Japanese books are bound on the right.",
            unset="as the PDF says, or left",
        ),
    ] = None
    sheets: SignatureSheets = None
    flip: BookFlip = None


@takes(BookOptions)
def make_book(options: BookOptions) -> Report:
    """Make the puzzle book that a YAML file or a built-in starter describes. Arguments win over the file.

    For "kdp" and "lulu" the cover is a second file, and the report's `puzzle_list` names a third.
    `jobs` is as for `make_puzzles`.
    """
    return BOOK_COMMAND.write(options)


@takes(BindOptions)
def bind_pdf(options: BindOptions) -> Report:
    """Lay the pages of any PDF two to a side, in the order for folding."""
    return BIND_COMMAND.write(options)


def _build_book(options: BookOptions, context: Context) -> Product:
    files, given = context.files, options.given()
    with error_location(option="book"):
        path = find_template("books", options.book, files)
    if not options.language:
        use_language_of(options.book, files)
    book = load_book(options.book, files)
    book = book.model_copy(update={key: given[key] for key in BookSettings.model_fields if key in given})
    with error_location(where_of(book.binding), option="binding"):
        binding = choose(book.binding, book.bindings, "unknown.binding")
    rules = book.bindings[binding]
    if not options.binding:  # A file may hold the keys of its own binding, and be tried with another.
        warn_of_idle_keys(book, rules)
    for name in idle_keys(book, rules):
        if name in given:
            warn("options.no_effect", name=name)
    sheets = options.sheets or (book.sheets if rules.in_signatures else None)
    paper = parse_paper(book.paper) if book.paper else usual_paper()
    home = HomeBinding.chosen(rules, paper, sheets, book.flip, options.backs, options.reverse_backs)
    seed = seed_or_random(context.seed if book.seed is None else book.seed)
    with error_location(
        None if options.font else book.where("font"), option="font" if options.font else None
    ):
        fonts = Fonts(book.font_name_or_path, files)
    job, puzzle_list = made_book(
        book, home, seed, fonts, files, context.cache, options.jobs, options.progress
    )
    name = f"{path.stem}-{seed}" if path.stem == binding else f"{path.stem}-{binding}-{seed}"
    return Product(name, job, fonts, seed, puzzle_list=puzzle_list)


def _build_bound_pdf(options: BindOptions, context: Context) -> Product:
    from printkit.books.any_pdf import bound_pdf

    bindery, path, fonts = load_bindery(), Path(options.source), Fonts()
    rules = bindery.bindings[options.binding]
    home = HomeBinding.chosen(
        rules, options.paper_size, options.sheets, options.flip, options.backs, options.reverse_backs
    )
    job = bound_pdf(
        path, home, options.side, bindery.paper_thickness, Style(load_theme(), fonts, context.files)
    )
    return Product(f"{path.stem}-{options.binding}", job, fonts)


BOOK_COMMAND = Command(BookOptions, _build_book)
BIND_COMMAND = Command(BindOptions, _build_bound_pdf)
