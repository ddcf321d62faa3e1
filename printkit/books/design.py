"""The margins, type and layouts that a book's spec comes to on a page of a given size."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printkit.books.binding import Binding
from printkit.books.cover_colours import cover_colours
from printkit.books.frame import CLEARANCE, Frame
from printkit.books.prose import paragraphs, split_prose
from printkit.books.spec import Book
from printkit.books.wording import book_layout
from printkit.errors import InputError, error_location
from printkit.files.reading import Files
from printkit.geometry.marks import Colour
from printkit.geometry.plane import MM, Size
from printkit.language.messages import tie_punctuation
from printkit.layouts.content import Content
from printkit.layouts.lint.theme import lint_theme
from printkit.layouts.text.typesetting import Measurer
from printkit.layouts.theme import Style, Theme, load_theme
from printkit.names import choose
from printkit.puzzles.formats.typed_cards import typing_advice
from printkit.puzzles.kinds import KINDS
from printkit.sheets.kind_layouts import KindLayouts
from printkit.sheets.lessons import LessonBuilder
from printkit.sheets.pages import PageBuilder
from printkit.version import VERSION

# Below this width type shrinks with the page, though more slowly: A5 takes 8.7 pt for 10.
_FULL_SIZE_PAGE = 195 * MM
_TYPE_TAPER = 0.5
_LESSON = "lesson"
_COVER_EMS = 38  # across its shorter side


class BookDesign(NamedTuple):
    """A service's cover keeps its colours when the pages inside are black."""

    cover: Frame
    inside: Frame
    maker: PageBuilder
    teacher: LessonBuilder


def design(
    book: Book, binding: Binding, size: Size, seed: int, measurer: Measurer, files: Files
) -> BookDesign:
    def theme(*names: str | Path | None) -> Theme:
        loaded = load_theme(*names, files=files)
        text_size = book.text_size or loaded.text_size * min(1, (min(size) / _FULL_SIZE_PAGE) ** _TYPE_TAPER)
        changes = {
            "text_size": max(text_size, loaded.smallest_text),
            "thinnest_line": max(loaded.thinnest_line, binding.thinnest_line),
        }
        return loaded.model_copy(update=changes)

    def style(theme: Theme) -> Style:
        colours = {name: binding.printable(theme.colour(name)) for name in theme.colours}
        return Style(theme.model_copy(update={"colours": colours}), measurer, files)

    outer = max(book.margin.resolve(min(size), 0), binding.margin + CLEARANCE)
    if 4 * outer > min(size):
        raise InputError(
            f"A page of {size} is too small for its margins. Use a larger page or a smaller margin."
        )
    own_theme = theme(book.theme)
    inside_theme = theme(book.theme, "mono") if book.ink_for(binding) == "black" else own_theme
    layout, reworded = book_layout(book, files)
    lint_theme(
        own_theme, files, [book.layout, *book.puzzle_layouts.values()], book, [book.cover_colour or ""]
    )
    inside = Frame(size, outer, outer, layout, style(inside_theme), _facts(book, seed), reworded)
    cover_theme = _for_cover(own_theme if binding.cover else inside_theme, book, inside)
    own = {
        choose(kind, [*KINDS, _LESSON], "unknown.kind"): name for kind, name in book.puzzle_layouts.items()
    }
    maker = PageBuilder(KindLayouts(own, files), inside.style, {"book": True, "fillable": book.fillable})
    teacher = LessonBuilder(maker.layouts, inside.style, own.get(_LESSON))
    return BookDesign(replace(inside, style=style(cover_theme)), inside, maker, teacher)


def _for_cover(theme: Theme, book: Book, frame: Frame) -> Theme:
    """A cover's type grows with the page. Its colours follow from one, and from any fills of a user's own."""

    def own_fill(name: str) -> Colour | None:
        box = frame.layout.boxes.get(name)
        with suppress(InputError):  # It is one of the colours still to be made, or is reported with its box.
            return theme.colour(box.fill) if box and box.fill else None
        return None

    with error_location(book.where("cover_colour")):
        ground = theme.colour(book.cover_colour) if book.cover_colour else own_fill("ground")
    with error_location(frame.layout.where("words")):
        ground = ground or theme.colour(frame.word("cover_colour"))
        badge = theme.colour(frame.word("badge_colour"))
    panels = {name: own_fill(name) for name in ("plaque", "blurb")}
    colours = {**cover_colours(ground, badge, theme, panels), **theme.colours}
    return theme.model_copy(update={"text_size": min(frame.size) / _COVER_EMS, "colours": colours})


def _facts(book: Book, seed: int) -> Content:
    return {
        "title": tie_punctuation(book.title),
        "subtitle": tie_punctuation(book.subtitle),
        "volume": book.volume or "",
        "author": book.author,
        "copyright": book.copyright.strip(),
        "isbn": book.isbn,
        "blurb": paragraphs(split_prose(book.blurb)),
        "picture": str(book.cover_picture or "") if book.cover_picture_fills == "frame" else "",
        "made_with": book.made_with,
        "fillable": book.fillable,
        "typing_advice": typing_advice() if book.fillable else "",
        "seed": seed,
        "version": VERSION,
    }
