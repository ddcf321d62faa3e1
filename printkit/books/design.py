"""A book's design: the margins, type, colours and layouts that its file gives a page of a certain size."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

from printkit.books.binding import Binding
from printkit.books.chapters.prose import paragraphs, split_prose
from printkit.books.spec.book import Book
from printkit.errors import InputError, error_location
from printkit.files.migrations import phrases_for_changed_openings
from printkit.files.reading import Files
from printkit.geometry.colours import BLACK, WHITE, contrast, darken, darken_until_readable, mix
from printkit.geometry.marks import Colour, Mark
from printkit.geometry.plane import MM, Rect, Size
from printkit.grammar import tie_punctuation
from printkit.layouts.content import Content
from printkit.layouts.icons import Icons
from printkit.layouts.layout import Layout, load_layout
from printkit.layouts.lint.layout import prepare_layout
from printkit.layouts.lint.theme import lint_theme
from printkit.layouts.place import fits, measure_drawing, place
from printkit.layouts.text.typesetting import Measurer
from printkit.layouts.theme import Style, Theme, load_theme
from printkit.names import choose
from printkit.puzzles.formats.parsing import typing_advice
from printkit.puzzles.kinds import KINDS
from printkit.sheets.content import pack_content
from printkit.sheets.kind_layouts import KindLayouts
from printkit.sheets.pages import PageBuilder
from printkit.sheets.teaching.lessons import LessonBuilder
from printkit.version import VERSION

# Added to the margins that a binding asks for, since half of a line's width lies outside its box.
CLEARANCE = 2.0
# Below this width type shrinks with the page, though more slowly: A5 takes 8.7 pt for 10.
_FULL_SIZE_PAGE = 195 * MM
_TYPE_TAPER = 0.5
_COVER_EMS = 38  # across its shorter side
_LESSON = "lesson"

# Ratios of contrast: WCAG's for small text, and enough to tell a shape from its background.
_READABLE, _DISTINCT = 4.5, 2.2


@dataclass(frozen=True)
class PageFrame:
    """A book's page: its size, its mirrored margins, and the layout that fills it."""

    size: Size
    outer_margin: float
    inner_margin: float
    layout: Layout
    style: Style
    variables: Content  # for every page, such as the title
    changed_words: frozenset[str]  # the layout's words that are the user's own

    def text_block(self, number: int) -> Rect:
        """Return the area within the margins of page `number`."""
        inner, outer = self.inner_margin, self.outer_margin
        left, right = (inner, outer) if number % 2 else (outer, inner)
        return self.size.rect.inset(outer, right, outer, left)

    def draw(self, role: str, area: Rect, content: Content, *, shrink: bool = True) -> tuple[Mark, ...]:
        """Draw the layout in `area`, with the flag `role` set."""
        return place(self.layout, area, {**self.variables, role: True, **content}, self.style, shrink=shrink)

    def draw_page(self, role: str, number: int, content: Content, *, shrink: bool = True) -> tuple[Mark, ...]:
        """Draw the layout within the margins of page `number`."""
        position = {"page": number, "verso": number % 2 == 0}
        return self.draw(role, self.text_block(number), {**position, **content}, shrink=shrink)

    def has_room(self, role: str, content: Content, number: int = 1) -> bool:
        """Say whether `content` fits a page without smaller type."""
        return fits(partial(self.draw_page, role, number, content, shrink=False))

    @cached_property
    def body(self) -> Rect:
        """The area that the layout leaves for puzzles or a lesson."""
        return measure_drawing("body", partial(self.draw_page, "sheet", 1))


class BookDesign(NamedTuple):
    """What draws a book. The cover has a frame of its own, since it may be in colour when the rest is not."""

    cover_frame: PageFrame
    frame: PageFrame
    page_builder: PageBuilder
    lesson_builder: LessonBuilder

    def with_inner_margin(self, margin: float) -> "BookDesign":
        """Return the design with at least this margin at the spine."""
        if margin <= self.frame.inner_margin:
            return self
        return self._replace(frame=replace(self.frame, inner_margin=margin))

    def with_words(self, book: Book, promises: Sequence[str]) -> "BookDesign":
        """Return the design with a book's title, subtitle and blurb, and `promises` unless it has its own."""
        layout = self.frame.layout
        variables = {**self.frame.variables, **_cover_words(book, layout)}
        if "promises" not in self.frame.changed_words:
            layout = layout.with_words({"promises": list(promises)})
        return self._replace(
            cover_frame=replace(self.cover_frame, layout=layout, variables=variables),
            frame=replace(self.frame, variables=variables),
        )


def design_book(
    book: Book,
    binding: Binding,
    size: Size,
    seed: int,
    measurer: Measurer,
    files: Files,
    options_given: Collection[str],
    *,
    show_boxes: bool,
) -> BookDesign:
    """Work out a book's design. `options_given` are those that an error may name if a puzzle does not fit."""

    def sized_theme(*more_themes: str) -> Theme:
        theme = load_theme(book.theme, *more_themes, files=files)
        text_size = book.text_size or theme.text_size * min(1, (min(size) / _FULL_SIZE_PAGE) ** _TYPE_TAPER)
        changes = {
            "text_size": max(text_size, theme.smallest_text),
            "thinnest_line": max(theme.thinnest_line, binding.thinnest_line),
            "show_boxes": theme.show_boxes or show_boxes,
        }
        return theme.model_copy(update=changes)

    def printable_style(theme: Theme) -> Style:
        colours = {name: binding.printable_colour(theme.colour(name)) for name in theme.colours}
        return Style(theme.model_copy(update={"colours": colours}), measurer, files)

    margin = max(book.margin.resolve(min(size), 0), binding.margin + CLEARANCE)
    if 4 * margin > min(size):
        raise InputError(
            "books.margins_too_wide", where=book.line_of("margin") or book.line_of("page"), size=size
        )
    own_theme = sized_theme()
    lint_theme(
        own_theme, files, [book.layout, *book.puzzle_layouts.values()], book, [book.cover_colour or ""]
    )
    page_theme = sized_theme("mono") if book.ink_for(binding) == "black" else own_theme
    layout, changed_words = _load_book_layout(book, files)
    style = printable_style(page_theme)
    variables = {**_book_variables(book, layout, seed), "one_ink": page_theme.one_ink}
    frame = PageFrame(size, margin, margin, layout, style, variables, changed_words)
    cover_theme = _cover_theme(own_theme if binding.cover else page_theme, book, frame)
    cover_background = "paper" if cover_theme.low_ink else "cover"
    own_layouts = {
        choose(kind, [*KINDS, _LESSON], "unknown.kind"): name for kind, name in book.puzzle_layouts.items()
    }
    layouts = KindLayouts(own_layouts, files)
    return BookDesign(
        replace(frame, style=replace(printable_style(cover_theme), background=cover_background)),
        frame,
        PageBuilder(layouts, style, {"book": True, "fillable": book.fillable}, options_given=options_given),
        LessonBuilder(layouts, style, own_layouts.get(_LESSON)),
    )


def _load_book_layout(book: Book, files: Files) -> tuple[Layout, frozenset[str]]:
    """Load the user's layout over the cover's design. Return it, and the names of the words that it changes.

    A layout that extends nothing still gets every word.
    """
    designs = [] if book.cover == "bold" else [f"book-cover-{book.cover}"]
    layout = load_layout(*designs, book.layout or "book", files=files)
    if layout.part == "book" and not any(box and box.drawing == "body" for box in layout.boxes.values()):
        # A layout for the cover alone, such as a copy of book-cover, takes the inside pages from ours.
        layout = load_layout(*designs, "book", book.layout or "book", files=files)
    if layout.part not in (None, "book"):
        raise InputError("books.wrong_layout", layout=str(book.layout), part=layout.part)
    usual = (load_layout("book") if book.layout else layout).words
    changed = frozenset(name for name, word in layout.words.items() if word != usual.get(name))
    complete = prepare_layout(layout, "book").with_default_words(usual)
    return complete.with_words(phrases_for_changed_openings(changed)), changed


def _cover_words(book: Book, layout: Layout) -> Content:
    return {
        "title": tie_punctuation(book.title),
        "subtitle": tie_punctuation(book.subtitle),
        "blurb": paragraphs(split_prose(book.blurb, Icons(layout))),
    }


def _book_variables(book: Book, layout: Layout, seed: int) -> Content:
    return {
        **_cover_words(book, layout),
        "volume": book.volume or "",
        "author": book.author,
        "copyright": book.copyright.strip(),
        "isbn": book.isbn_number,
        "openers": book.openers,
        "has_deals": bool(book.deal_sections),
        "only_deals": not book.puzzle_sections,
        "picture": str(book.cover_picture or "") if book.cover_picture_fills == "frame" else "",
        "framing": book.cover_framing,
        "made_with": book.made_with,
        "fillable": book.fillable,
        "typing_advice": typing_advice() if book.fillable else "",
        "seed": seed,
        "version": VERSION,
        **pack_content(),
    }


def _cover_theme(theme: Theme, book: Book, frame: PageFrame) -> Theme:
    """Add the cover's colours to a theme, and make its type grow with the page."""

    def own_fill(name: str) -> Colour | None:
        box = frame.layout.boxes.get(name)
        with suppress(InputError):  # It is one of the colours still to be made, or is reported with its box.
            return theme.colour(box.fill) if box and box.fill else None
        return None

    with error_location(book.where("cover_colour")):
        background = theme.colour(book.cover_colour) if book.cover_colour else own_fill("ground")
    with error_location(frame.layout.where("words")):
        background = background or theme.colour(frame.layout.word("cover_colour"))
        badge = theme.colour(frame.layout.word("badge_colour"))
    panels = {name: own_fill(name) for name in ("plaque", "blurb")}
    colours = {**cover_colours(background, badge, theme, panels), **theme.colours}
    return theme.model_copy(update={"text_size": min(frame.size) / _COVER_EMS, "colours": colours})


def cover_colours(
    background: Colour, badge: Colour, theme: Theme, panels: Mapping[str, Colour | None] = {}
) -> dict[str, Colour]:
    """Derive the colours that a cover's layout may name. Text in `on_badge` reads on `badge`, and so on.

    `panels` are boxes of text with their fills. The cover shows through one that has none.
    """
    pale = mix(background, WHITE, 0.88)
    ink = darken_until_readable(background, [pale], _READABLE + 1)
    dark = darken_until_readable(darken(background, 0.4), [WHITE], 2 * _READABLE)
    badge = next(
        (each for each in (badge, theme.colour("red")) if contrast(each, background) >= _DISTINCT), dark
    )
    areas = {"cover": background, "cover_dark": dark, "cover_pale": pale, "badge": badge}
    if theme.low_ink:
        areas = dict.fromkeys(areas, theme.colour("paper"))
    fills = areas | {name: colour or areas["cover"] for name, colour in panels.items()}
    text = {f"on_{name}": _text_colour(area, ink if theme.low_ink else dark) for name, area in fills.items()}
    bright = badge if contrast(badge, areas["cover"]) >= _READABLE else text["on_cover"]
    # A pattern must cost the text on it no contrast, so it steps away from the colour of that text.
    pattern = mix(areas["cover"], *((BLACK, 0.14) if text["on_cover"] == WHITE else (WHITE, 0.3)))
    return {**areas, **text, "cover_pattern": pattern, "cover_bright": bright, "cover_ink": ink}


def _text_colour(area: Colour, ink: Colour) -> Colour:
    """Return white if that can be read on `area`, or else `ink` made dark enough."""
    if contrast(WHITE, area) >= _READABLE:
        return WHITE
    return darken_until_readable(ink, [area], 2 * _READABLE)
