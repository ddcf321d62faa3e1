"""Breaking a word that is wider than its line."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache, partial
from pathlib import Path

from printkit.geometry.plane import Size
from printkit.layouts.text.spans import Paragraph, TextStyle
from printkit.layouts.text.typesetting import (
    HEADING_EMS,
    SOFT_HYPHEN,
    Measurer,
    SetText,
    hyphenation_locale,
    list_indents,
    set_lines,
    set_to_fit,
    span_width,
)

# How much larger hyphens must make the type. A heading looks better smaller.
_GAIN, _GAIN_IN_HEADING = 1.05, 1.4
_LEAST_A_SIDE = 3  # letters
# Shorter words gain little, and this keeps names such as Cardoku and Mendicot whole.
_SHORTEST_WORD = 9
_SHORTEST_PART = 4  # of a compound
_LETTER = r"[^\W\d_]"
_LONG_WORD = re.compile(rf"(?<!\w){_LETTER}{{{_SHORTEST_WORD},}}(?!\w)")
_OWN_HYPHEN = re.compile(rf"(?<=\w{{{_LEAST_A_SIDE}}})-(?={_LETTER}{{{_LEAST_A_SIDE}}})")
_UNBROKEN = re.compile(r"[^ \t\n]+")


class Break(IntEnum):
    """The kinds of point at which a word may break, best first."""

    WRITTEN = 0  # at a soft hyphen, or a hyphen of its own
    COMPOUND = 1
    SYLLABLE = 2


@dataclass(frozen=True)
class Hyphenator:
    """A box's text, and the room for it."""

    paragraphs: tuple[Paragraph, ...]
    measurer: Measurer
    room: Size
    leading: float

    def improve(
        self, text: SetText, fits: bool, sizes: tuple[float, float], em: float
    ) -> tuple[SetText, bool]:
        """Set `text` again with hyphens. A worse kind of break must let it fit, or be larger."""
        wanted, smallest = sizes
        for worst in Break:
            is_heading = text.size > HEADING_EMS * em
            gain = _GAIN_IN_HEADING if is_heading and worst > Break.WRITTEN else _GAIN
            least = text.size * gain if fits else smallest
            if least <= wanted or not fits:
                set_at = partial(self._set, worst)
                other, other_fits = set_to_fit(set_at, (wanted, least), self.room, self.leading, wrap=True)
                if other_fits:
                    text, fits = other, True
        return text, fits

    def _set(self, worst: Break, size: float, width: float) -> SetText:
        if round(self.room.height / (size * self.leading), 2) < 2:
            return set_lines(self.paragraphs, self.measurer, size, width)
        indents = list_indents(self.paragraphs, self.measurer)

        def hyphenated(paragraph: Paragraph) -> Paragraph:
            room = width / size - indents[paragraph.depth]
            spans = [(self._hyphenate(text, style, room, worst), style) for text, style in paragraph.spans]
            return paragraph._replace(spans=tuple(spans))

        return set_lines(tuple(map(hyphenated, self.paragraphs)), self.measurer, size, width)

    def _hyphenate(self, text: str, style: TextStyle, room: float, worst: Break) -> str:
        """Put a hyphen and a new line in each word that is wider than `room`, at a size of one point."""

        def fits(line: str) -> bool:
            return span_width(self.measurer, line, style) <= room

        def lines(word: str) -> str:
            return word if fits(word) else "\n".join(_split_word(word, list(_find_breaks(word, worst)), fits))

        return _UNBROKEN.sub(lambda word: lines(word[0]), unicodedata.normalize("NFC", text))


def _split_word(word: str, breaks: list[tuple[Break, int]], fits: Callable[[str], bool]) -> Iterator[str]:
    """Split a word into lines: the last two as alike as the best kind of break allows, and the rest full."""
    start = 0

    def up_to(at: int) -> str:
        return word[start:at].rstrip("-" + SOFT_HYPHEN) + "-"

    def drawbacks(point: tuple[Break, int]) -> tuple[bool, Break, int]:
        kind, at = point
        goes_on = not fits(word[at:])
        return goes_on, kind, -at if goes_on else abs(len(word) + start - 2 * at)

    while not fits(word[start:]):
        fitting = [(kind, at) for kind, at in breaks if at > start and fits(up_to(at))]
        if not fitting:
            break
        _, at = min(fitting, key=drawbacks)
        yield up_to(at)
        start = at
    yield word[start:]


def _find_breaks(word: str, worst: Break) -> Iterator[tuple[Break, int]]:
    yield from ((Break.WRITTEN, at) for at, char in enumerate(word[1:-1], 2) if char == SOFT_HYPHEN)
    if not (locale := hyphenation_locale()):
        return
    yield from ((Break.WRITTEN, hyphen.end()) for hyphen in _OWN_HYPHEN.finditer(word))
    for letters in _LONG_WORD.finditer(word) if worst > Break.WRITTEN else ():
        # A capital inside it marks a name, such as CrossCards.
        if letters[0][1:].islower() or letters[0].isupper():
            found = _dictionary_breaks(letters[0].lower(), locale)
            yield from ((kind, letters.start() + at) for kind, at in found if kind <= worst)


@lru_cache(maxsize=1024)
def _dictionary_breaks(word: str, locale: str) -> tuple[tuple[Break, int], ...]:
    import pyphen

    name = pyphen.language_fallback(locale)
    if not name:
        return ()
    dictionary = pyphen.Pyphen(lang=name, left=_LEAST_A_SIDE, right=_LEAST_A_SIDE)
    # A break with `data` would change the spelling.
    breaks = [int(at) for at in dictionary.positions(word) if not at.data]
    parts = _compound_parts(pyphen.LANGUAGES[name])
    joints = [at for at in breaks if min(at, len(word) - at) >= _SHORTEST_PART and word[at:] in parts]
    # Where a compound misleads the patterns they leave one letter alone, as in Grund-s-ta-pel.
    sure = [at for at in breaks if at - 1 not in breaks and at + 1 not in breaks]
    return (*((Break.COMPOUND, at) for at in joints[:1]), *((Break.SYLLABLE, at) for at in sure))


@lru_cache(maxsize=8)
def _compound_parts(dictionary: Path) -> frozenset[str]:
    """Return the whole words that a dictionary such as the German one lists ahead of its patterns."""
    words, found, _ = dictionary.read_bytes().partition(b"NEXTLEVEL")
    if not found:
        return frozenset()
    encoding = words.split()[0].decode()
    return frozenset(words.translate(None, b"0123456789").decode(encoding).split())
