"""Embedded fonts, with a fallback for each character that the first font lacks."""

import hashlib
import io
import itertools
import struct
import threading
import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from printkit import limits
from printkit.errors import InputError
from printkit.files.reading import read_bytes, read_from_disk
from printkit.geometry.marks import FontFace
from printkit.pdf.font_files import font_family

_SOURCE_SANS: dict[FontFace, str] = {
    "regular": "Regular",
    "italic": "It",
    "semibold": "Semibold",
    "bold": "Bold",
    "black": "Black",
}
_REGULAR = "font_source_sans_pro", "SourceSansPro-Regular.ttf"
# Held while a packaged font is loaded, so that all threads get the same one.
_LOADING = threading.Lock()


class Fonts:
    """The user's font if there is one, then Source Sans, then Arimo for suits. Measures text for layouts."""

    def __init__(self, font: str | Path | None = None) -> None:
        family = font_family(font) if font else {}
        loaded = {
            path: _parsed(path, read_bytes(path, limits.FONT_BYTES))
            for path in dict.fromkeys(family.values())
        }
        self._own = {face: loaded[path] for face, path in family.items()}
        self.runs = lru_cache(maxsize=8192)(self._runs)
        self._font_for = lru_cache(maxsize=8192)(self._first_font_with)

    def width(self, text: str, face: FontFace) -> float:
        return sum([width for _, _, width in self.runs(text, face)])

    def cap_height(self, face: FontFace) -> float:
        # Source Sans reports this truly; many other fonts give their ascent instead.
        return min(float(self._font_for("H", face).face.capHeight) / 1000, 0.72)

    @property
    def default_name(self) -> str:
        """A canvas's first font, and our only one in ReportLab's registry, which never shrinks."""
        with _LOADING:
            pdfmetrics.registerFont(font := _packaged(*_REGULAR))
        return str(font.fontName)

    def _runs(self, text: str, face: FontFace) -> tuple[tuple[TTFont, str, float], ...]:
        """Stretches of `text` that one font can set: the font, the text and its width at one point."""
        visible = (char for char in text.replace("\u00a0", " ") if not _invisible(char))
        stretches = itertools.groupby(visible, lambda char: self._font_for(char, face))
        runs = ((font, "".join(chars)) for font, chars in stretches)
        return tuple((font, run, font.stringWidth(run, 1)) for font, run in runs)

    def _first_font_with(self, char: str, face: FontFace) -> TTFont:
        if (own := self._own.get(face)) and _has(own, char):
            return own
        for package, name in (
            ("font_source_sans_pro", f"SourceSansPro-{_SOURCE_SANS[face]}.ttf"),
            _REGULAR,
            ("fontpkg_arimo", "Arimo[wght].ttf"),
        ):
            with _LOADING:
                font = _packaged(package, name)
            if _has(font, char):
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
    path = Path(spec.origin).parent / "files" / name
    return _parsed(path, read_from_disk(path, limits.FONT_BYTES))


def _parsed(path: Path, content: bytes) -> TTFont:
    """The font is named after its content, since two different files may claim one name."""
    try:
        return TTFont("font-" + hashlib.sha256(content).hexdigest()[:12], io.BytesIO(content))
    except (TTFError, struct.error, ValueError, LookupError, AssertionError) as error:
        reason = (
            "it has PostScript outlines" if content.startswith(b"OTTO") else "it is damaged or not a font"
        )
        if "embedding" in str(error):
            reason = "its licence forbids embedding"
        raise InputError(f"Cannot use the font {path}: {reason}. Give a TrueType (.ttf) font.") from None
