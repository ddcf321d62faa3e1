"""`printkit book` and `printkit bind`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from printkit.api.build import Product
from printkit.api.command import Command
from printkit.api.context import Context
from printkit.api.options import JobOptions, PaperOptions, SaveOptions, takes
from printkit.api.results import Report
from printkit.books.build import build_book
from printkit.books.home_binding import HomeBinding, impose_pdf, load_pdf
from printkit.books.spec.binding_defaults import load_binding_defaults
from printkit.books.spec.loading import load_book
from printkit.books.spec.settings import BookFlip, BookSettings, SignatureSheets
from printkit.files import suffixes
from printkit.files.reading import Files
from printkit.names import choose
from printkit.notices import Option
from printkit.options import common
from printkit.options.fields import About, split_files
from printkit.pdf.fonts.fallback import Fonts
from printkit.series.excluded import Exclude


def _folded_bindings() -> list[str]:
    return [name for name, binding in load_binding_defaults().bindings.items() if binding.is_folded]


class HomePrinterOptions(SaveOptions):
    backs: Annotated[
        Literal["duplex", "separate"],
        About("duplex, or separate for a printer without it: the backs go in NAME-backs.pdf."),
    ] = "duplex"
    reverse_backs: common.ReverseBacks = False

    def unavailable(self, context: Context) -> Iterator[Option]:
        yield from super().unavailable(context)
        if self.backs != "separate":
            yield Option("reverse_backs")


class BookOptions(BookSettings, JobOptions, HomePrinterOptions):
    book: Annotated[
        str | Path,
        About(
            "A YAML file, or booklet, pocket, children, large-print, paperback, class-week or solitaire.",
            templates="books",
            placeholder="[FILE]",
        ),
    ] = Field(default="booklet", kw_only=False)
    exclude: Exclude = None
    show_boxes: common.ShowBoxes = False

    def unavailable(self, context: Context) -> Iterator[Option]:
        yield from super().unavailable(context)
        book = load_book(self.book, context.files).with_options(_book_settings(self))
        yield from map(Option, book.unavailable_settings())

    def uses_usual_paper(self, files: Files) -> bool:
        book = load_book(self.book, files).with_options(_book_settings(self))
        binding = book.bindings[choose(book.binding, book.bindings, "unknown.binding")]
        return not book.paper and "paper" not in book.unused_settings(binding)


def _book_settings(options: BookOptions) -> dict[str, Any]:
    return {name: value for name, value in options.given().items() if name in BookSettings.model_fields}


class BindOptions(PaperOptions, HomePrinterOptions):
    source: Annotated[str | Path, About("Any PDF file.", accepts=suffixes.PDF, placeholder="PDF")] = Field(
        kw_only=False
    )
    binding: Annotated[
        str | None,
        About(
            "booklet (stapled) or signatures (sewn).",
            choices=_folded_bindings,
            unset="booklet, unless it is too thick to staple",
        ),
    ] = None
    side: Annotated[
        Literal["left", "right"] | None,
        About(
            "Where the spine is. Arabic, Hebrew and many Japanese books are bound on the right.",
            unset="as the PDF says, or left",
        ),
    ] = None
    sheets: SignatureSheets = None
    flip: BookFlip = None

    def unavailable(self, context: Context) -> Iterator[Option]:
        yield from super().unavailable(context)
        if self.binding != "signatures":
            yield Option("sheets")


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
    book = build_book(
        options.book,
        _book_settings(options),
        separate_backs=options.backs == "separate",
        reverse_backs=options.reverse_backs,
        show_boxes=options.show_boxes,
        exclude=list(map(context.files.expand_home, split_files(options.exclude, context.files))),
        output=options.output,
        files=context.files,
        cache=context.cache,
        default_seed=context.seed,
        jobs=options.jobs,
        progress=options.progress,
    )
    return Product(
        book.name, book.job, book.fonts, book.volume.seed, puzzle_list=book.puzzle_list, volume=book.volume
    )


def _build_bound_pdf(options: BindOptions, context: Context) -> Product:
    defaults, path, fonts = load_binding_defaults(), Path(options.source), Fonts()
    pdf = load_pdf(path, context.files)
    can_staple = pdf.pages <= defaults.bindings["booklet"].most_pages
    binding = options.binding or ("booklet" if can_staple else "signatures")
    home = HomeBinding(
        binding=defaults.bindings[binding],
        paper=options.paper_size,
        paper_thickness=defaults.paper_thickness,
        sheets=options.sheets,
        flip=options.flip,
        separate_backs=options.backs == "separate",
        reverse_backs=options.reverse_backs,
    )
    job = impose_pdf(pdf, home, options.side, fonts)
    return Product(f"{path.stem}-{binding}", job, fonts)


BOOK_COMMAND = Command(BookOptions, _build_book, "book")
BIND_COMMAND = Command(BindOptions, _build_bound_pdf, "bind")
