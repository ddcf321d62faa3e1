"""Choosing a font for each character, with fallbacks for those that the first font lacks."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from itertools import chain, groupby
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from printkit.cards import DRAWN_SYMBOLS
from printkit.direction import has_right_to_left, mirror, order_runs
from printkit.files.reading import BUILT_IN, Files
from printkit.files.searching import find_typed
from printkit.geometry.marks import FaceOf, FontFace, Typeface
from printkit.language import current_language
from printkit.layouts.errors import MissingCharacterError
from printkit.notices import Where
from printkit.pdf.fonts.built_in import PlainFont, fallback_fonts, main_fonts
from printkit.pdf.fonts.scripts import (
    guess_han_language,
    has_east_asian,
    has_kana,
    is_emoji,
    split_for_fonts,
    split_graphemes,
    without_controls,
    without_emoji_selectors,
    without_invisibles,
)
from printkit.run import warn

if TYPE_CHECKING:
    from printkit.pdf.fonts.family import FontSource
    from printkit.pdf.fonts.installed import InstalledFonts
    from printkit.pdf.fonts.shaping import ShapedFont

Font: TypeAlias = "PlainFont | ShapedFont"
Family: TypeAlias = "dict[FontFace, ShapedFont]"

_WIDE_SPACES = {"\N{IDEOGRAPHIC SPACE}": "\N{EM SPACE}"}
# Control characters, and private ones, which mean something else in each font.
_NEVER_BORROWED = ("Cc", "Co", "Cs")


class TextRun(NamedTuple):
    """Text that one font sets in one direction, and its width at one point.

    For a plain font the text is in the order of the page. A shaped font takes it as it was typed.
    """

    font: Font
    text: str
    right_to_left: bool
    width: float


class Fonts:
    """Chooses fonts for text and measures it: a box's font, then the user's, ours, and those installed."""

    def __init__(
        self, fonts: str | Path | Sequence[str | Path] | None = None, files: Files = BUILT_IN
    ) -> None:
        self._files = files
        self._family = cache(lambda name: self._load_families([name])[0])
        self._load = cache(self._load_font)
        self._contents: dict[Path, bytes] = {}
        names = [name for name in ([fonts] if isinstance(fonts, str | Path) else fonts or ()) if name]
        self._chosen = self._load_families(names) if names else []
        self._borrowed: set[ShapedFont] = set()
        self.runs = lru_cache(maxsize=8192)(self._runs)
        self._cached_choice = lru_cache(maxsize=8192)(self._choose_fonts)
        self._first_font = cache(lambda face: next(self._preferred("", face)))

    @property
    def has_user_font(self) -> bool:
        return bool(self._chosen)

    def width(self, text: str, face: Typeface) -> float:
        return sum([run.width for run in self.runs(text, face)])

    def cap_height(self, face: Typeface) -> float:
        # Source Sans reports this truly; many other fonts give their ascent instead.
        return min(self.runs("H", face)[0].font.cap_height, 0.72)

    def is_borrowed(self, font: "ShapedFont") -> bool:
        """Say whether a font is an installed one that the user did not choose."""
        return font in self._borrowed

    def fonts_for(self, text: str, face: Typeface) -> set[Font]:
        """Return the fonts that would set `text`, or none if it cannot be set."""
        with suppress(MissingCharacterError):
            return {run.font for run in self.runs(text, face)}
        return set()

    def _runs(self, text: str, face: Typeface) -> tuple[TextRun, ...]:
        """Split a line of text into runs, from left to right."""
        if text.isascii() and (font := self._first_font(face)).has(text):
            return (TextRun(font, text, False, font.width(text)),) if text else ()
        language = guess_han_language(text, self._language_tag) if has_east_asian(text) else ""
        (parts,) = order_runs([[(text, face)]]) if has_right_to_left(text) else ([(text, face, False)],)
        runs: list[TextRun] = []
        for part, _, right_to_left in parts:
            pieces = split_for_fonts(without_invisibles(part))
            chosen = chain.from_iterable(self._cached_choice(piece, face, language) for piece in pieces)
            part_runs = [
                _measure(font, [piece for _, piece in each], right_to_left)
                for font, each in groupby(chosen, itemgetter(0))
            ]
            runs += part_runs[::-1] if right_to_left else part_runs
        return tuple(runs)

    def _choose_fonts(self, piece: str, face: Typeface, language: str) -> tuple[tuple[Font, str], ...]:
        """Give a word or a grapheme the first font that has all of it. If none has, split it further."""
        needed = without_controls(piece)
        if not needed:
            return ()
        if piece in DRAWN_SYMBOLS:
            from printkit.pdf.fonts.symbols import symbol_font

            return ((symbol_font(), needed),)
        if font := next(self._candidates(needed, face, language, as_emoji=is_emoji(piece)), None):
            return ((font, needed if isinstance(font, PlainFont) else without_emoji_selectors(piece)),)
        if len(needed) > 1:
            parts = graphemes if len(graphemes := split_graphemes(piece)) > 1 else list(needed)
        elif unicodedata.category(needed) == "Zs":
            parts = [_WIDE_SPACES.get(needed, " ")]
        else:
            raise MissingCharacterError.of(needed)
        return tuple(chain.from_iterable(self._cached_choice(part, face, language) for part in parts))

    def _candidates(self, text: str, face: Typeface, language: str, *, as_emoji: bool) -> Iterator[Font]:
        """Yield the fonts that have all of `text`, best first. Each is loaded only if its turn comes."""
        yield from (font for font in self._preferred(text, face) if font.has(text))
        if any(unicodedata.category(char) in (*_NEVER_BORROWED, "Zs") for char in text):
            return
        style = _style_of(face)
        yield from fallback_fonts(text, style, as_emoji=as_emoji)
        for font in self._installed.fonts_with(text, style, language):
            self._borrowed.add(font)
            yield font

    def _preferred(self, text: str, face: Typeface) -> Iterator[Font]:
        """Yield the box's font, the user's and our main ones, whether or not they have `text`."""
        families = [self._family(face.font), *self._chosen] if isinstance(face, FaceOf) else self._chosen
        style = _style_of(face)
        yield from (family[style] for family in families)
        if not any(unicodedata.bidirectional(char) == "R" for char in text):  # Hebrew's points need shaping.
            yield from main_fonts(text, style)
        # A family's bold and italic often have fewer scripts than its regular.
        yield from (self._load(family["regular"].source.in_place_of(style)) for family in families)

    @cached_property
    def _language_tag(self) -> str:
        """The document's language. A Japanese heading may have no kana, but the rest of its file has."""
        return "ja" if find_typed(has_kana, self._files) else current_language().tag

    @cached_property
    def _installed(self) -> "InstalledFonts":
        from printkit.pdf.fonts.installed import InstalledFonts

        return InstalledFonts(self._load)

    def _load_families(self, names: Sequence[str | Path]) -> list[Family]:
        from printkit.pdf.fonts.family import find_families

        found = find_families(names, self._files)
        families = [{face: self._load(source) for face, source in faces.items()} for faces in found]
        for font in chain.from_iterable(family.values() for family in families):
            if not font.may_be_embedded:
                warn("pdf.font_licence", Where(font.source.path))
        return families

    def _load_font(self, source: "FontSource") -> "ShapedFont":
        from printkit.pdf.fonts.family import read_font
        from printkit.pdf.fonts.shaping import ShapedFont

        if source.path not in self._contents:
            self._contents[source.path] = read_font(source, self._files)
        return ShapedFont(source, self._contents[source.path])


def _style_of(face: Typeface) -> FontFace:
    return face.face if isinstance(face, FaceOf) else face


def _measure(font: Font, pieces: Sequence[str], right_to_left: bool) -> TextRun:
    if isinstance(font, PlainFont):
        text = mirror("".join(reversed(pieces))) if right_to_left else "".join(pieces)
        return TextRun(font, text, right_to_left, font.width(text))
    text = "".join(pieces)
    return TextRun(font, text, right_to_left, font.width(text, right_to_left))
