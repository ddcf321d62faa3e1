"""The options of `book` and `bind`."""

from functools import partial
from pathlib import Path

from printkit import limits
from printkit.api.options.groups import (
    GeneratorOptions,
    LanguageOptions,
    OneLayoutOptions,
    OutputOptions,
    PaperOptions,
    ReverseBacksOptions,
)
from printkit.api.options.model import Option, option
from printkit.api.options.readers import Between, OneOf, OrBlank, Parsed, Templates
from printkit.geometry.marks import Flip
from printkit.geometry.paper import FLIPS, PAPERS, parse_flip, parse_page
from printkit.geometry.plane import Size


def _bindings(made: str | None = None) -> list[str]:
    from printkit.books.spec import load_bindery

    return [name for name, rules in load_bindery().bindings.items() if made in (None, rules.made)]


class HomeBindingOptions(ReverseBacksOptions):
    sheets: Option[int | None, int | None] = option(
        default=None,
        read=Between(1, limits.SIGNATURE_SHEETS, "sheets in a signature"),
        help="Sheets in each signature.",
        unset="4",
    )
    flip: Option[str | None, Flip | None] = option(
        default=None,
        read=OrBlank(Parsed(parse_flip, lambda: FLIPS)),
        placeholder="long|short",
        help="The edge on which the printer turns the paper.",
        unset="short when folding",
    )
    backs: Option[str, str] = option(
        default="duplex",
        read=OneOf(lambda: ("duplex", "separate"), "way of printing backs"),
        placeholder="HOW",
        help="duplex, or separate for a printer without it: the backs go in NAME-backs.pdf.",
    )


class BindOptions(HomeBindingOptions, PaperOptions, OutputOptions):
    source: Option[str | Path, str | Path] = option(kw_only=False, placeholder="PDF", help="Any PDF file.")
    binding: Option[str, str] = option(
        default="booklet",
        read=Parsed(names=partial(_bindings, "folded")),
        placeholder="NAME",
        help="booklet (stapled) or signatures (sewn).",
    )
    side: Option[str | None, str | None] = option(
        default=None,
        read=OrBlank(OneOf(lambda: ("left", "right"), "side")),
        placeholder="left|right",
        help="Where the spine is. Arabic, Hebrew and many Japanese books are bound on the right.",
        unset="as the PDF says, or left",
    )


class BookOptions(
    GeneratorOptions, HomeBindingOptions, PaperOptions, OneLayoutOptions, LanguageOptions, OutputOptions
):
    book: Option[str | Path, str | Path] = option(
        default="booklet",
        kw_only=False,
        read=Templates("books"),
        placeholder="[FILE]",
        help="A YAML file, or a starter: booklet, pocket, children, large-print or paperback.",
    )
    title: Option[str | None, str | None] = option(default=None, placeholder="TEXT", help="The book's title.")
    binding: Option[str | None, str | None] = option(
        default=None,
        read=Parsed(names=_bindings),
        placeholder="NAME",
        help="booklet, signatures, punched, screen, kdp or lulu.",
    )
    page: Option[str | None, Size | None] = option(
        default=None,
        read=OrBlank(Parsed(parse_page, lambda: PAPERS)),
        placeholder="SIZE",
        help="The book's page, such as A5 or 6x9in.",
    )
    fillable: Option[bool, bool] = option(
        default=False, help="Make the empty cells of a book for the screen into form fields."
    )
