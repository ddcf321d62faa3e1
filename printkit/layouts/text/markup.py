"""The markup of a box that allows it: **bold**, *italic*, <br> and :icon:. Anything else stays as typed."""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from printkit.files.yaml.tree import key_of
from printkit.geometry.marks import FontFace, Typeface
from printkit.layouts.text.typesetting import Icon, Measurer

# The room that an icon takes in its line, as a multiple of the type's size.
ICON_WIDTH = 1.05

_PLACEHOLDER = "\ufffc"
_TOKENS = re.compile(r"\\[\\*:<n]|<br ?/?>|\*+|:[^\W\d_][\w-]{0,40}:", re.IGNORECASE)
_BOLD, _ITALIC = 2, 1


class _Stars(NamedTuple):
    """A run of asterisks. It opens before a word and closes after one, so 2*3 and 2 * 3 stay sums."""

    text: str
    opens: bool
    closes: bool


class WithIcons(NamedTuple):
    """A measurer that knows the width of icons too."""

    fonts: Measurer

    @property
    def has_user_font(self) -> bool:
        return self.fonts.has_user_font

    def width(self, text: str, face: Typeface | Icon) -> float:
        return ICON_WIDTH * len(text) if isinstance(face, Icon) else self.fonts.width(text, face)

    def cap_height(self, face: Typeface) -> float:
        return self.fonts.cap_height(face)


def parse_markup(text: str, face: FontFace, icons: Container[str]) -> list[tuple[str, FontFace | Icon]]:
    """Split text into runs, each with its face or icon."""
    pieces = list(_tokenise(text, icons))
    paired = _pair_stars(pieces)
    spans: list[tuple[str, FontFace | Icon]] = []
    emphasis = 0
    for at, piece in enumerate(pieces):
        if isinstance(piece, Icon):
            last = "".join(run for run, _ in spans[-2:])
            if last.endswith(" ") and last[-2:-1].isdigit():  # An amount stays with its icon.
                spans[-1] = spans[-1][0][:-1] + "\u00a0", spans[-1][1]
            spans.append((_PLACEHOLDER, piece))
        elif isinstance(piece, _Stars) and at in paired:
            emphasis ^= len(piece.text)
        elif run := piece.text if isinstance(piece, _Stars) else piece:
            own = _emphasise(face, emphasis)
            spans.append((spans.pop()[0] + run if spans and spans[-1][1] == own else run, own))
    return spans


def unknown_icons(text: str, icons: Container[str]) -> list[str]:
    tokens = _TOKENS.findall(text)
    return [token[1:-1] for token in tokens if token[0] == ":" and key_of(token[1:-1]) not in icons]


def _tokenise(text: str, icons: Container[str]) -> Iterator[str | _Stars | Icon]:
    done = 0
    for match in _TOKENS.finditer(text):
        yield text[done : match.start()]
        token, done = match[0], match.end()
        if token[0] == "*" and len(token) <= _BOLD + _ITALIC:
            before, after = text[match.start() - 1 : match.start()] or " ", text[done : done + 1] or " "
            # Two stars may mark part of a word, but between figures they are a power.
            inside = len(token) > 1 and not (before.isdigit() and after.isdigit())
            starts_line = text.endswith("\\n", 0, match.start())
            opens = not after.isspace() and (inside or starts_line or not (before.isalnum() or before == ")"))
            yield _Stars(token, opens, not before.isspace() and (inside or not after.isalnum()))
        elif token[0] == ":" and (name := key_of(token[1:-1])) in icons:
            yield Icon(name)
        elif token[0] == "<" or token == "\\n":
            yield "\n"
        else:
            yield token[1] if token[0] == "\\" and token != "\\N" else token
    yield text[done:]


def _pair_stars(pieces: list[str | _Stars | Icon]) -> set[int]:
    """Find the runs of stars that have a partner. Three may close both one and two, as in **very *bold***."""
    paired: set[int] = set()
    waiting: dict[int, int] = {}  # by the number of stars
    for at, piece in enumerate(pieces):
        if not isinstance(piece, _Stars):
            continue
        stars = len(piece.text)
        closed = [stars] if stars in waiting or stars < _BOLD + _ITALIC else [_BOLD, _ITALIC]
        if piece.closes and all(each in waiting for each in closed):
            paired.update([at, *map(waiting.pop, closed)])
        elif piece.opens:
            waiting[stars] = at
    return paired


def _emphasise(face: FontFace, emphasis: int) -> FontFace:
    if not emphasis:
        return face
    bold = emphasis & _BOLD or face not in ("regular", "italic")
    # Within italics, emphasis is upright.
    italic = bool(emphasis & _ITALIC) != (face in ("italic", "bold-italic"))
    if italic:
        return "bold-italic" if bold else "italic"
    return "black" if face in ("bold", "black") else "bold" if bold else "regular"
