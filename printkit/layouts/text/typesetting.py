"""Breaking text into lines, in any script, and shrinking it until it fits."""

import re
import unicodedata
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple, Protocol

from printkit.direction import has_vowel_points, join_across_spans
from printkit.geometry.marks import Typeface
from printkit.language import current_language
from printkit.layouts.text.spans import Paragraph, Span, TextStyle

SOFT_HYPHEN = "\u00ad"
# As multiples of the type's size: the room that an icon takes, and the gap after a bullet or a number.
ICON_WIDTH, MARKER_GAP = 1.05, 0.45
# The least part of its width to which a letter is condensed. Any narrower, it looks crushed and reads badly.
LEAST_WIDTH = 0.85

_PARAGRAPH_GAP = 0.5  # lines
_ROOM_FOR_POINTS = 0.25  # of a line, so that Hebrew and Arabic vowels clear those of the next
_SHRINK = 0.96
_SLACK = 0.01
# A word with the spaces after it, or a line break. A no-break space is part of a word.
_WORDS = re.compile(r"\n|[^ \n]+ *| +")
# A run without spaces, or a sum, whose only spaces surround its signs. A short one reads as a single word.
_SIGNS = "[-+−×÷*/=≠≈<>≤≥±]"
_TERM = rf"(?:[^ \n\u200b]|(?<= {_SIGNS}) | (?={_SIGNS} ))+"
_SHORT_TERM = 12  # characters, apart from spaces and accents
HEADING_EMS = 1.5  # Larger type is a heading, which shrinks rather than have a word broken.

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


class Measurer(Hashable, Protocol):
    @property
    def has_user_font(self) -> bool:
        """Whether the user chose the document's font."""

    def width(self, text: str, face: Typeface) -> float:
        """Return the width of `text` at a size of one point."""

    def cap_height(self, face: Typeface) -> float:
        """Return the height of capitals at a size of one point."""


class Line(NamedTuple):
    """A set line. All the lines of a list have the `width` of its widest, so that they align as one block."""

    spans: tuple[Span, ...]
    width: float  # with its indent
    row: float  # how many lines lie above it, counting the gaps between paragraphs
    after_break: bool  # whether it starts a paragraph or follows a line break, and was not wrapped
    indent: float = 0
    marker: Span | None = None  # a bullet or a number, which hangs in the indent


class SetText(NamedTuple):
    lines: tuple[Line, ...]
    size: float
    width: float

    def height(self, leading: float) -> float:
        return (self.lines[-1].row + 1) * self.size * leading


def span_width(measurer: Measurer, text: str, style: TextStyle) -> float:
    """Return the width of a span in a box whose type is of one point."""
    width = ICON_WIDTH * len(text) if style.icon else measurer.width(text, style.face)
    return width * style.scale if style.shifts else width


def set_to_fit(
    set_at: Callable[[float, float], SetText],
    sizes: tuple[float, float],
    room: tuple[float, float],
    leading: float,
    wrap: bool,
) -> tuple[SetText, bool]:
    """Set text at the largest size within `sizes` (wanted, smallest) that fits `room`; say whether it does.

    `set_at` sets the text at a size, in a width.
    """
    (size, smallest), (width, height) = sizes, room
    size = max(size, smallest)
    while True:
        text = set_at(size, round(width, 3) if wrap else float("inf"))
        fits = text.width <= width + _SLACK and text.height(leading) <= height + _SLACK
        if fits or size <= smallest:
            return text, fits
        size = max(size * _SHRINK, smallest)


def may_hyphenate(paragraphs: Sequence[Paragraph]) -> bool:
    texts = (text for paragraph in paragraphs for text, _ in paragraph.spans)
    return bool(hyphenation_locale()) or any(SOFT_HYPHEN in text for text in texts)


def set_lines(
    paragraphs: tuple[Paragraph, ...],
    measurer: Measurer,
    size: float,
    width: float,
    *,
    whole_terms: bool = False,
) -> SetText:
    """Break text into lines of at most `width`, where it has places to break.

    With `whole_terms` there are none inside a short sum, or a short run of a script that has no spaces.
    """
    lines: list[Line] = []
    row = 0.0
    indents = list_indents(paragraphs, measurer)
    for is_list, group in groupby(paragraphs, lambda paragraph: paragraph.depth > 0):
        first = len(lines)
        for paragraph in group:
            row += _PARAGRAPH_GAP * paragraph.spaced
            indent, marker = size * indents[paragraph.depth], _marker(paragraph)
            extra = _ROOM_FOR_POINTS * any(has_vowel_points(text) for text, _ in paragraph.spans)
            for spans, after_break in _break_lines(
                paragraph.spans, measurer, size, width - indent, whole_terms
            ):
                row += extra * bool(lines)
                own = size * sum([span_width(measurer, *span) for span in spans])
                lines.append(Line(spans, indent + own, row, after_break, indent, marker))
                row, marker = row + 1, None
        if is_list:
            widest = max(line.width for line in lines[first:])
            lines[first:] = [line._replace(width=widest) for line in lines[first:]]
    return SetText(tuple(lines), size, max([line.width for line in lines]))


def list_indents(paragraphs: Sequence[Paragraph], measurer: Measurer) -> list[float]:
    """Return the indent for each depth of list from 0, at a size of one point."""
    indents = [0.0]
    for depth in range(1, max([paragraph.depth for paragraph in paragraphs]) + 1):
        markers = filter(None, (_marker(paragraph) for paragraph in paragraphs if paragraph.depth == depth))
        widest = max((span_width(measurer, *marker) for marker in markers), default=0)
        indents.append(indents[-1] + widest + MARKER_GAP)
    return indents


def _marker(paragraph: Paragraph) -> Span | None:
    return (paragraph.marker, TextStyle(paragraph.marker_face)) if paragraph.marker else None


def _break_lines(
    spans: tuple[Span, ...], measurer: Measurer, size: float, width: float, whole_terms: bool
) -> list[tuple[tuple[Span, ...], bool]]:
    """Return the spans of each line of a paragraph, with whether the line follows a break."""
    words = [
        (*part, style)
        for text, style in join_across_spans(spans)
        for part in _split_words(text, style, measurer, width / size)
    ]
    may_break = [False, *(inside or before[0].endswith(" ") for before, (_, inside, _) in pairwise(words))]
    if whole_terms:
        for at in _inside_short_terms([word for word, _, _ in words]):
            may_break[at] = False

    def unbroken_width(at: int) -> float:
        """Measure a word with what clings to it in another style, as a comma does to a bold name."""
        total = 0.0
        for index in range(at, len(words)):
            word, _, style = words[index]
            is_last = index + 1 == len(words) or may_break[index + 1] or words[index + 1][0] == "\n"
            total += span_width(measurer, word.rstrip(" ") if is_last else word, style)
            if is_last:
                break
        return size * total

    line: list[Span] = []
    lines = [(line, True)]
    used = 0.0
    for at, (word, _, style) in enumerate(words):
        if word == "\n" or (line and may_break[at] and used + unbroken_width(at) > width + _SLACK):
            lines.append((line := [], word == "\n"))
            used = 0
        if word != "\n":
            used += size * span_width(measurer, word, style)
            line.append((line.pop()[0] + word if line and line[-1][1] == style else word, style))
    return [
        ((*line[:-1], (line[-1][0].rstrip(" "), line[-1][1])) if line else (), after_break)
        for line, after_break in lines
    ]


def _inside_short_terms(words: Sequence[str]) -> list[int]:
    """List the places in `words` of those that continue a short term."""
    inside: set[int] = set()
    for term in re.finditer(_TERM, "".join(words)):
        if _is_short(term[0]):
            inside.update(range(term.start() + 1, term.end()))
    return [at for at, start in enumerate(accumulate(map(len, words)), 1) if start in inside]


def _split_words(text: str, style: TextStyle, measurer: Measurer, room: float) -> list[tuple[str, bool]]:
    """Split text into words, each with whether a line may end before it even without a space.

    `room` is the line's width at a size of one point.
    """
    words = _WORDS.findall(unicodedata.normalize("NFC", text).replace("\t", " "))
    if room == float("inf") or not _is_unspaced(text):
        return [(word, False) for word in words]

    def parts(word: str) -> Iterator[str]:
        for part in _unbreakable_parts(word):
            is_too_long = span_width(measurer, part.rstrip(" \n"), style) > room
            yield from _syllable_parts(part) if is_too_long else [part]

    return [(part, at > 0) for word in words for at, part in enumerate(parts(word))]


def hyphenation_locale() -> str | None:
    """Return the locale to hyphenate in. English has none: its words are short enough to shrink."""
    language = current_language()
    return None if language.is_english else language.tag


def has_unspaced_sentence(text: str) -> bool:
    """Say whether text has a run of a script without spaces that is too long to be one word."""
    return any(_is_unspaced(word) and not _is_short(word) for word in text.split())


def _is_short(term: str) -> bool:
    return sum(char != " " and unicodedata.category(char) != "Mn" for char in term) <= _SHORT_TERM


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
