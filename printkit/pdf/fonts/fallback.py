"""Choosing a font for each character, with fallbacks for those that the first font lacks."""

import io
import itertools
import threading
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from printkit import limits
from printkit.errors import InputError
from printkit.files.reading import BUILT_IN, Files, read_from_disk
from printkit.geometry.marks import FaceOf, FontFace, Typeface
from printkit.notices import Notice

if TYPE_CHECKING:
    from printkit.pdf.fonts.user_font import UserFont

Font: TypeAlias = "TTFont | UserFont"

_SOURCE_SANS: dict[FontFace, str] = {
    "regular": "Regular",
    "italic": "It",
    "semibold": "Semibold",
    "bold": "Bold",
    "bold-italic": "BoldIt",
    "black": "Black",
}
_SOURCE_SANS_PACKAGE = "font_source_sans_pro"
_REGULAR = _SOURCE_SANS_PACKAGE, "SourceSansPro-Regular.ttf"
# Soft hyphens, direction marks and emoji selectors travel with pasted text and have no ink of their own.
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u2060\ufe0e\ufe0f\ufeff"))
# Held while a packaged font is loaded, so that all threads get the same one.
_LOADING = threading.Lock()


class Fonts:
    """A box's font, then the user's, then Source Sans, then Arimo for suits. Measures text for layouts."""

    def __init__(self, font: str | Path | None = None, files: Files = BUILT_IN) -> None:
        self._files = files
        self._families: dict[str | Path, dict[FontFace, UserFont]] = {}
        self._own = self._family(font) if font else {}
        self.runs = lru_cache(maxsize=8192)(self._runs)
        self._font_for = lru_cache(maxsize=8192)(self._first_font_with)

    @property
    def has_user_font(self) -> bool:
        return bool(self._own)

    def width(self, text: str, face: Typeface) -> float:
        return sum([width for _, _, width in self.runs(text, face)])

    def cap_height(self, face: Typeface) -> float:
        font = self.runs("H", face)[0][0]
        height = float(font.face.capHeight) / 1000 if isinstance(font, TTFont) else font.cap_height
        # Source Sans reports this truly; many other fonts give their ascent instead.
        return min(height, 0.72)

    @property
    def default_name(self) -> str:
        """A canvas's first font, and our only one in ReportLab's registry, which never shrinks."""
        with _LOADING:
            pdfmetrics.registerFont(font := _packaged(*_REGULAR))
        return str(font.fontName)

    def _family(self, font: str | Path) -> "dict[FontFace, UserFont]":
        from printkit.pdf.fonts.user_font import load_family

        return self._families.get(font) or self._families.setdefault(font, load_family(font, self._files))

    def _runs(self, text: str, face: Typeface) -> tuple[tuple[Font, str, float], ...]:
        """Split `text` into runs that one font can set: the font, the text and its width at one point."""
        stretches = itertools.groupby(self._with_fonts(text, face), itemgetter(0))
        runs = ((font, "".join(map(itemgetter(1), chars))) for font, chars in stretches)
        return tuple(
            (font, run, font.stringWidth(run, 1) if isinstance(font, TTFont) else font.width(run))
            for font, run in runs
        )

    def _with_fonts(self, text: str, face: Typeface) -> Iterator[tuple[Font, str]]:
        font = None
        for char in text.translate(_INVISIBLE).replace("\u00a0", " "):
            if _is_shaping_control(char):
                if font and not isinstance(font, TTFont):
                    yield font, char
            # A family's bold and italic often have fewer scripts than its regular.
            elif font := self._font_for(char, face) or self._font_for(char, _regular(face)):
                yield font, char
            elif unicodedata.category(char) == "Zs":
                yield from self._with_fonts(" ", face)
            else:
                raise InputError("pdf.no_glyph", character=_describe(char))

    def _first_font_with(self, char: str, face: Typeface) -> "Font | None":
        if unicodedata.bidirectional(char) in ("R", "AL"):
            raise InputError("pdf.right_to_left", character=_describe(char))
        if isinstance(face, FaceOf):
            chosen = self._family(face.font)[face.face]
            return chosen if chosen.has(char) else self._font_for(char, face.face)
        if (own := self._own.get(face)) and own.has(char):
            return own
        for package, name in (
            (_SOURCE_SANS_PACKAGE, f"SourceSansPro-{_SOURCE_SANS[face]}.ttf"),
            _REGULAR,
            ("fontpkg_arimo", "Arimo[wght].ttf"),
        ):
            with _LOADING:
                font = _packaged(package, name)
            if font.face.charToGlyph.get(ord(char)):
                return font
        return None


def built_in_family() -> list[Path]:
    styles = ("Regular", "It", "Bold", "BoldIt")
    return [_packaged_file(_SOURCE_SANS_PACKAGE, f"SourceSansPro-{style}.ttf") for style in styles]


def _regular(face: Typeface) -> Typeface:
    return FaceOf(face.font, "regular") if isinstance(face, FaceOf) else "regular"


def _is_shaping_control(char: str) -> bool:
    """Say whether this is a joiner or a variation selector, which chooses the form of the letter before."""
    return char > "\u200b" and (
        char <= "\u200d" or "\ufe00" <= char <= "\ufe0d" or "\U000e0100" <= char <= "\U000e01ef"
    )


def _describe(char: str) -> Notice:
    code = "pdf.character" if char.isprintable() else "pdf.hidden_character"
    return Notice(code, char=char, number=ord(char), name=unicodedata.name(char, "unnamed character"))


@cache
def _packaged(package: str, name: str) -> TTFont:
    content = read_from_disk(_packaged_file(package, name), limits.FONT_BYTES)
    return TTFont(f"printkit-{name}", io.BytesIO(content))


def _packaged_file(package: str, name: str) -> Path:
    # Found without importing the package, whose own import would slow every run.
    spec = find_spec(package)
    if not spec or not spec.origin:
        raise InputError("pdf.font_package_missing", package=package)
    return Path(spec.origin).parent / "files" / name
