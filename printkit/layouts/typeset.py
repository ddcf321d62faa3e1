"""Breaking text into lines, and shrinking it until it fits."""

import re
import unicodedata
from collections.abc import Callable, Hashable, Iterator
from typing import Any, NamedTuple, Protocol, TypeAlias

from printkit.geometry.marks import Typeface
from printkit.layouts.line_breaks import (
    SOFT_HYPHEN,
    hyphenation_locale,
    is_unspaced,
    syllable_parts,
    unbreakable_parts,
)


class Icon(NamedTuple):
    """Stands in place of a span's face where a line holds one of the layout's shapes."""

    name: str


Span: TypeAlias = tuple[str, Typeface | Icon]

_SHRINK = 0.96
_SLACK = 0.01
# A word with the spaces after it, or a line break. A no-break space is part of a word.
_WORDS = re.compile(r"\n|[^ \n]+ *| +")


class Measurer(Hashable, Protocol):
    @property
    def has_user_font(self) -> bool:
        """Whether the user chose the document's font."""

    def width(self, text: str, face: Any) -> float:
        """The width of `text` at a size of one point."""

    def cap_height(self, face: Typeface) -> float:
        """The height of capitals at a size of one point."""


class Line(NamedTuple):
    spans: tuple[Span, ...]
    width: float


class Paragraph(NamedTuple):
    lines: tuple[Line, ...]
    size: float
    width: float

    def height(self, leading: float) -> float:
        return len(self.lines) * self.size * leading


def set_to_fit(
    set_at: Callable[[float, float], Paragraph],
    sizes: tuple[float, float],
    room: tuple[float, float],
    leading: float,
    wrap: bool,
) -> tuple[Paragraph, bool]:
    """The text at the largest size from `sizes` (wanted, smallest) that fits `room`, and whether it does.

    `set_at` sets the text at a size, in a width.
    """
    (size, smallest), (width, height) = sizes, room
    size = max(size, smallest)
    while True:
        paragraph = set_at(size, round(width, 3) if wrap else float("inf"))
        fits = paragraph.width <= width + _SLACK and paragraph.height(leading) <= height + _SLACK
        if fits or size <= smallest:
            return paragraph, fits
        size = max(size * _SHRINK, smallest)


def may_hyphenate(spans: tuple[Span, ...]) -> bool:
    return bool(hyphenation_locale()) or any(SOFT_HYPHEN in text for text, _ in spans)


def set_lines(spans: tuple[Span, ...], measurer: Measurer, size: float, width: float) -> Paragraph:
    def measured(line: list[Span]) -> Line:
        trimmed = (*line[:-1], (line[-1][0].rstrip(" "), line[-1][1])) if line else ()
        return Line(trimmed, size * sum(measurer.width(*span) for span in trimmed))

    words = [(*part, face) for text, face in spans for part in _words(text, face, measurer, width / size)]

    def unbroken(at: int) -> float:
        """The width of a word and of what clings to it in another face, as a comma does to a bold name."""
        total = 0.0
        for index in range(at, len(words)):
            word, inside, face = words[index]
            if index > at and (inside or word == "\n" or words[index - 1][0].endswith(" ")):
                break
            total += measurer.width(word.rstrip(" "), face)
        return size * total

    lines: list[list[Span]] = [[]]
    used = 0.0
    for at, (word, inside, face) in enumerate(words):
        line = lines[-1]
        may_break = line and (inside or line[-1][0].endswith(" "))
        if word == "\n" or (may_break and used + unbroken(at) > width + _SLACK):
            lines.append(line := [])
            used = 0
        if word != "\n":
            used += size * measurer.width(word, face)
            line.append((line.pop()[0] + word if line and line[-1][1] == face else word, face))
    finished = tuple(map(measured, lines))
    return Paragraph(finished, size, max(line.width for line in finished))


def _words(text: str, face: Typeface | Icon, measurer: Measurer, room: float) -> list[tuple[str, bool]]:
    """Each with whether a line may end before it even without a space. `room` is at a size of one point."""
    words = _WORDS.findall(unicodedata.normalize("NFC", text).replace("\t", " "))
    if room == float("inf") or not is_unspaced(text):
        return [(word, False) for word in words]

    def parts(word: str) -> Iterator[str]:
        for part in unbreakable_parts(word):
            yield from syllable_parts(part) if measurer.width(part.rstrip(" "), face) > room else [part]

    return [(part, at > 0) for word in words for at, part in enumerate(parts(word))]
