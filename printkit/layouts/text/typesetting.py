"""Breaking text into lines, in any script, and shrinking it until it fits."""

import re
import unicodedata
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple, Protocol, TypeAlias

from printkit.geometry.marks import Typeface
from printkit.language import current_language

SOFT_HYPHEN = "\u00ad"

_SHRINK = 0.96
_SLACK = 0.01
# A word with the spaces after it, or a line break. A no-break space is part of a word.
_WORDS = re.compile(r"\n|[^ \n]+ *| +")

_THAI_AND_NEIGHBOURS = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
_CHINESE_AND_JAPANESE = (
    "\u2e80-\u312f\u3190-\ua4cf\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff"
)
_TIBETAN = "\u0f00-\u0fff"
_ZERO_WIDTH_SPACE = "\u200b"
_UNSPACED = f"[{_CHINESE_AND_JAPANESE}{_THAI_AND_NEIGHBOURS}{_TIBETAN}{_ZERO_WIDTH_SPACE}]"
# A line may always end here. uniseg is slow, and the short stretches in between recur.
_BETWEEN_IDEOGRAPHS = "(?<=[\u4e00-\u9fff])(?=[\u4e00-\u9fff])"
# Thai and Lao vowels that are written before their consonant, and Khmer's and Burmese's signs for stacking.
_LEADING = tuple("เแโใไເແໂໃໄ\u17d2\u1039")
_TRAILING = tuple("ะาๅๆฯະາໆ")


class Icon(NamedTuple):
    """Stands in place of a span's face where a line holds one of the layout's shapes."""

    name: str


Span: TypeAlias = tuple[str, Typeface | Icon]


class Measurer(Hashable, Protocol):
    @property
    def has_user_font(self) -> bool:
        """Whether the user chose the document's font."""

    def width(self, text: str, face: Any) -> float:
        """Return the width of `text` at a size of one point."""

    def cap_height(self, face: Typeface) -> float:
        """Return the height of capitals at a size of one point."""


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
    """Set text at the largest size within `sizes` (wanted, smallest) that fits `room`; say whether it does.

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
    """Break text into lines of at most `width`, where it has places to break."""

    def measure(line: list[Span]) -> Line:
        trimmed = (*line[:-1], (line[-1][0].rstrip(" "), line[-1][1])) if line else ()
        return Line(trimmed, size * sum(measurer.width(*span) for span in trimmed))

    words = [
        (*part, face) for text, face in spans for part in _split_words(text, face, measurer, width / size)
    ]

    def unbroken_width(at: int) -> float:
        """Measure a word with what clings to it in another face, as a comma does to a bold name."""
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
        if word == "\n" or (may_break and used + unbroken_width(at) > width + _SLACK):
            lines.append(line := [])
            used = 0
        if word != "\n":
            used += size * measurer.width(word, face)
            line.append((line.pop()[0] + word if line and line[-1][1] == face else word, face))
    finished = tuple(map(measure, lines))
    return Paragraph(finished, size, max(line.width for line in finished))


def _split_words(text: str, face: Typeface | Icon, measurer: Measurer, room: float) -> list[tuple[str, bool]]:
    """Split text into words, each with whether a line may end before it even without a space.

    `room` is the line's width at a size of one point.
    """
    words = _WORDS.findall(unicodedata.normalize("NFC", text).replace("\t", " "))
    if room == float("inf") or not _is_unspaced(text):
        return [(word, False) for word in words]

    def parts(word: str) -> Iterator[str]:
        for part in _unbreakable_parts(word):
            yield from _syllable_parts(part) if measurer.width(part.rstrip(" "), face) > room else [part]

    return [(part, at > 0) for word in words for at, part in enumerate(parts(word))]


def hyphenation_locale() -> str | None:
    """Return the locale to hyphenate in. English has none: its words are short enough to shrink."""
    language = current_language()
    return None if language.is_english else language.tag


def _is_unspaced(text: str) -> bool:
    """Say whether text has a script that is written without spaces between words."""
    return not text.isascii() and any(map(_is_unspaced_letter, text))


@lru_cache(maxsize=4096)
def _is_unspaced_letter(char: str) -> bool:
    # Compiling the pattern takes longer than setting a card, so Latin, Greek, suits and dashes skip it.
    usual = char < "\u0e00" or "\u2010" <= char < "\u2e80"
    return not usual and bool(re.match(_UNSPACED, char))


def unwrap_unspaced(text: str) -> str:
    """Remove the line ends inside Chinese or Japanese text, where they do not stand for spaces."""
    return re.sub(f"(?<=[{_CHINESE_AND_JAPANESE}]) *\n *(?=[{_CHINESE_AND_JAPANESE}])", "", text)


def _unbreakable_parts(word: str) -> list[str]:
    """Split a word by Unicode's rules, which keep punctuation and small kana off the start of a line."""
    if not _is_unspaced(word):
        return [word]
    return [part for stretch in re.split(_BETWEEN_IDEOGRAPHS, word) for part in _line_break_units(stretch)]


@lru_cache(maxsize=4096)
def _line_break_units(text: str) -> tuple[str, ...]:
    from uniseg.linebreak import line_break_units

    return tuple(line_break_units(text)) if len(text) > 1 else (text,)


@lru_cache(maxsize=256)
def _syllable_parts(phrase: str) -> tuple[str, ...]:
    """Split a Thai phrase that is longer than a line. Finding its words would take a dictionary."""
    if not re.search(f"[{_THAI_AND_NEIGHBOURS}]", phrase):
        return (phrase,)
    from uniseg.graphemecluster import grapheme_clusters

    parts: list[str] = []
    for letter in grapheme_clusters(phrase):
        if parts and (
            parts[-1].endswith(_LEADING) or letter.startswith(_TRAILING) or not letter[0].isalpha()
        ):
            parts[-1] += letter
        else:
            parts.append(letter)
    return tuple(parts)
