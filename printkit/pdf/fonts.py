"""Embedded fonts, with a fallback for each character that the first font lacks."""

import hashlib
import io
import itertools
import struct
import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from printkit import limits
from printkit.errors import InputError
from printkit.files.reading import read_bytes
from printkit.geometry.marks import FontFace
from printkit.pdf.font_files import font_family

_SOURCE_SANS: dict[FontFace, str] = {
    "regular": "Regular",
    "italic": "It",
    "semibold": "Semibold",
    "bold": "Bold",
    "black": "Black",
}


class Fonts:
    """The user's font if there is one, then Source Sans, then Arimo for suits. Measures text for layouts."""

    def __init__(self, font: str | Path | None = None) -> None:
        family = font_family(font) if font else {}
        self._own = {face: _load(path) for face, path in family.items()}
        self.runs = lru_cache(maxsize=8192)(self._runs)

    def width(self, text: str, face: FontFace) -> float:
        return sum(width for _, _, width in self.runs(text, face))

    def cap_height(self, face: FontFace) -> float:
        # Source Sans reports this truly; many other fonts give their ascent instead.
        return min(float(self._font_for("H", face).face.capHeight) / 1000, 0.72)

    @property
    def default_name(self) -> str:
        return str(self._font_for(" ", "regular").fontName)

    def _runs(self, text: str, face: FontFace) -> tuple[tuple[str, str, float], ...]:
        """Stretches of `text` that one font can set: the font, the text and its width at one point."""
        visible = (char for char in text.replace("\u00a0", " ") if not _invisible(char))
        stretches = itertools.groupby(visible, lambda char: self._font_for(char, face))
        runs = ((font, "".join(chars)) for font, chars in stretches)
        return tuple((font.fontName, run, font.stringWidth(run, 1)) for font, run in runs)

    def _font_for(self, char: str, face: FontFace) -> TTFont:
        if (own := self._own.get(face)) and _has(own, char):
            return own
        for package, name in (
            ("font_source_sans_pro", f"SourceSansPro-{_SOURCE_SANS[face]}.ttf"),
            ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
            ("fontpkg_arimo", "Arimo[wght].ttf"),
        ):
            if _has(font := _packaged(package, name), char):
                return font
        raise InputError(
            f"The font has no {_described(char)}. Remove it, or give `font` a .ttf font that has it."
        )


def _has(font: TTFont, char: str) -> bool:
    if unicodedata.bidirectional(char) in ("R", "AL"):
        raise InputError(
            f"Cannot print {_described(char)}: right-to-left writing is not supported, with any `font`."
        )
    return bool(font.face.charToGlyph.get(ord(char)))


def _invisible(char: str) -> bool:
    """Soft hyphens, joiners and emoji selectors travel with pasted text and have no ink of their own."""
    return char in "\u00ad\u200b\u200d\u2060\ufe0e\ufe0f\ufeff"


def _described(char: str) -> str:
    shown = f"'{char}' " if char.isprintable() else ""
    return f"{shown}(U+{ord(char):04X} {unicodedata.name(char, 'unnamed character')})"


@cache
def _packaged(package: str, name: str) -> TTFont:
    # Found without importing the package, whose own import would slow every run.
    spec = find_spec(package)
    if not spec or not spec.origin:
        raise InputError(f"The font package {package} is missing. Install printkit again.")
    return _load(Path(spec.origin).parent / "files" / name)


def _load(path: Path) -> TTFont:
    content = read_bytes(path, limits.FONT_BYTES)
    name = "font-" + hashlib.sha256(content).hexdigest()[:12]
    if name not in pdfmetrics.getRegisteredFontNames():
        try:
            pdfmetrics.registerFont(TTFont(name, io.BytesIO(content)))
        except (TTFError, struct.error, ValueError, LookupError, AssertionError) as error:
            reason = (
                "it has PostScript outlines" if content.startswith(b"OTTO") else "it is damaged or not a font"
            )
            if "embedding" in str(error):
                reason = "its licence forbids embedding"
            raise InputError(f"Cannot use the font {path}: {reason}. Give a TrueType (.ttf) font.") from None
    font = pdfmetrics.getFont(name)
    assert isinstance(font, TTFont)
    return font
