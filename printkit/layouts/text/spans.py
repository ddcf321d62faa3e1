"""Styled text, as markup gives it and typesetting takes it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from printkit.geometry.marks import Typeface

# What stands for an icon in a span's text.
ICON = "\ufffc"

# The size of raised and lowered type, and how far it moves up, as multiples of the size around it.
_SHIFTED_SIZE = 0.7
_RISES = {"sup": 0.36, "sub": -0.16}


class TextStyle(NamedTuple):
    face: Typeface = "regular"
    colour: str = ""  # a name or a hex code, in place of the box's colour
    underline: bool = False
    strikethrough: bool = False
    shifts: tuple[str, ...] = ()  # each is 'sup' or 'sub', outermost first
    icon: str = ""  # the name of the icon that each character of the span stands for

    @property
    def scale(self) -> float:
        """The type's size, as a multiple of the box's."""
        return _SHIFTED_SIZE ** len(self.shifts)

    @property
    def rise(self) -> float:
        """How far above the line it stands, as a multiple of the box's size."""
        return sum(_RISES[shift] * _SHIFTED_SIZE**depth for depth, shift in enumerate(self.shifts))


Span: TypeAlias = tuple[str, TextStyle]


class Paragraph(NamedTuple):
    """A paragraph, or an item of a list. Its spans may hold line breaks."""

    spans: tuple[Span, ...]
    spaced: bool = False  # whether there is space above it
    depth: int = 0  # how many lists it is in
    marker: str = ""  # an item's bullet or number
    marker_face: Typeface = "regular"
    heading: int = 0  # its level, if it is one

    def with_faces(self, change: Callable[[Typeface], Typeface]) -> "Paragraph":
        spans = tuple([(text, style._replace(face=change(style.face))) for text, style in self.spans])
        return self._replace(spans=spans, marker_face=change(self.marker_face))


@dataclass(frozen=True)
class Prose:
    """The part of a book's text that lies on one page. It keeps its styles in a box that shows nothing else.

    It is already parsed, unlike a table's `RichText`, since a page may end inside a style or a list's item.
    """

    paragraphs: tuple[Paragraph, ...]

    def __str__(self) -> str:
        return text_of(self.paragraphs)


def join_spans(spans: Iterable[Span]) -> tuple[Span, ...]:
    """Join neighbours of one style, and drop empty spans."""
    groups = groupby(filter(itemgetter(0), spans), itemgetter(1))
    return tuple([("".join([text for text, _ in group]), style) for style, group in groups])


def text_of(paragraphs: Iterable[Paragraph]) -> str:
    """Return the text without its styles."""
    parts = []
    for spans, spaced, _, marker, *_ in paragraphs:
        parts += ["\n\n" if spaced else "\n", marker and f"{marker} ", *(text for text, _ in spans)]
    return "".join(parts[1:])
