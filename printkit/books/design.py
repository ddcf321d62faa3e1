"""The margins, type and layouts that a book's spec comes to on a page of a given size."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printkit.books.binding import Binding
from printkit.books.frame import CLEARANCE, Frame
from printkit.books.prose import paragraphs, split_prose
from printkit.books.spec import Book
from printkit.errors import InputError
from printkit.geometry.plane import MM, Size
from printkit.layouts.content import Content
from printkit.layouts.layout import load_layout
from printkit.layouts.style import Style
from printkit.layouts.theme import load_theme
from printkit.layouts.typeset import Measurer
from printkit.names import choose
from printkit.puzzles.kinds import KINDS
from printkit.sheets.pages import Layouts, SheetMaker
from printkit.version import VERSION

# Below this width type shrinks with the page, though more slowly: A5 takes 8.7 pt for 10.
_FULL_SIZE_PAGE = 195 * MM
_TYPE_TAPER = 0.5


class BookDesign(NamedTuple):
    """A service's cover keeps its colours when the pages inside are black."""

    cover: Frame
    inside: Frame
    maker: SheetMaker


def design(book: Book, binding: Binding, size: Size, seed: int, measurer: Measurer) -> BookDesign:
    def style(*themes: str | Path | None) -> Style:
        loaded = load_theme(*themes)
        text_size = book.text_size or loaded.text_size * min(1, (min(size) / _FULL_SIZE_PAGE) ** _TYPE_TAPER)
        changes = {
            "text_size": max(text_size, loaded.smallest_text),
            "thinnest_line": max(loaded.thinnest_line, binding.thinnest_line),
        }
        return Style(loaded.model_copy(update=changes), measurer)

    outer = max(book.margin.resolve(min(size), 0), binding.margin + CLEARANCE)
    if 4 * outer > min(size):
        raise InputError(
            f"A page of {size} is too small for its margins. Use a larger page or a smaller margin."
        )
    layout = load_layout(book.layout or "book")
    if layout.part not in (None, "book"):
        raise InputError(
            f"The layout {book.layout} is for '{layout.part}'. A book's layout extends book, and the key "
            "puzzle_layouts names those of its puzzles."
        )
    cover = Frame(size, outer, outer, layout.for_part("book"), style(book.theme), _facts(book, seed))
    black = (book.ink or binding.ink) == "black"
    inside = replace(cover, style=style(book.theme, "mono")) if black else cover
    own = {choose(kind, KINDS, "kind of puzzle"): name for kind, name in book.puzzle_layouts.items()}
    return BookDesign(cover, inside, SheetMaker(Layouts(own), inside.style, {"book": True}))


def _facts(book: Book, seed: int) -> Content:
    return {
        "title": book.title,
        "subtitle": book.subtitle,
        "author": book.author,
        "copyright": book.copyright.strip(),
        "isbn": book.isbn,
        "blurb": paragraphs(split_prose(book.blurb)),
        "picture": str(book.cover_picture or ""),
        "seed": seed,
        "version": VERSION,
    }
