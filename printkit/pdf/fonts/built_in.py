"""The fonts that come with printkit, from the packages that it declares."""

import io
import threading
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from printkit import limits
from printkit.errors import InputError
from printkit.files.reading import read_from_disk
from printkit.geometry.marks import FontFace

if TYPE_CHECKING:
    from printkit.pdf.fonts.shaping import ShapedFont


class _File(NamedTuple):
    """A font in a package. It is drawn at `scale` times the type's size, and never for those `excluded`."""

    package: str
    name: str
    scale: float = 1
    excluded: range = range(0)
    lightest: int = 400  # of the weights that it is used in, if it is variable

    @property
    def path(self) -> Path:
        # Found without importing the package, whose own import would slow every run.
        spec = find_spec(self.package)
        if not spec or not spec.origin or not (path := Path(spec.origin).parent / self.name).is_file():
            raise InputError("pdf.font_package_missing", package=self.package)
        return path


_SOURCE_SANS: dict[FontFace, _File] = {
    "regular": _File("font_source_sans_pro", "files/SourceSansPro-Regular.ttf"),
    "italic": _File("font_source_sans_pro", "files/SourceSansPro-It.ttf"),
    "semibold": _File("font_source_sans_pro", "files/SourceSansPro-Semibold.ttf"),
    "bold": _File("font_source_sans_pro", "files/SourceSansPro-Bold.ttf"),
    "bold-italic": _File("font_source_sans_pro", "files/SourceSansPro-BoldIt.ttf"),
    "black": _File("font_source_sans_pro", "files/SourceSansPro-Black.ttf"),
}
_UPRIGHT: dict[FontFace, FontFace] = {"italic": "regular", "bold-italic": "bold"}
_ARIMO = _File("fontpkg_arimo", "files/Arimo[wght].ttf")
# Devanagari is first, since the other Indian scripts borrow its punctuation.
_SCRIPTS = (
    *("Devanagari", "Arabic", "Hebrew", "Armenian", "Bengali", "Ethiopic", "Georgian", "Gujarati"),
    *("Gurmukhi", "Kannada", "Khmer", "Lao", "Malayalam", "Myanmar", "Oriya", "Sinhala", "Tamil", "Telugu"),
    "Thai",
)
_EMOJI = _File("manimgx_fonts", "NotoEmoji[wght].ttf", scale=0.88, lightest=600)
_FALLBACKS = (
    *(_File("manimgx_fonts", f"NotoSans{script}[wght].ttf") for script in _SCRIPTS),
    _File("manimgx_fonts", "NotoSans[wght].ttf", scale=0.92),
    _File("ziafont", "fonts/DejaVuSans.ttf"),
    _EMOJI,
    _File("manimgx_fonts", "NotoSansSymbols[wght].ttf"),
    # It has a few Japanese characters, which would not match the rest of their line.
    _File("ziamath", "fonts/STIXTwoMath-Regular.ttf", excluded=range(0x3000, 0x3100)),
)
_WEIGHTS: dict[FontFace, int] = {"semibold": 600, "bold": 700, "bold-italic": 700, "black": 900}
# Held while a font is loaded, so that all threads get the same one.
_LOADING = threading.Lock()


class PlainFont:
    """A font that ReportLab sets letter by letter, which is quicker than shaping."""

    def __init__(self, path: Path) -> None:
        content = read_from_disk(path, limits.FONT_BYTES)
        self.reportlab = TTFont(f"printkit-{path.name}", io.BytesIO(content))
        self.cap_height = float(self.reportlab.face.capHeight) / 1000
        self._glyphs = self.reportlab.face.charToGlyph

    def has(self, text: str) -> bool:
        return all(map(self._glyphs.get, map(ord, text)))

    def width(self, text: str) -> float:
        return float(self.reportlab.stringWidth(text, 1))


def main_fonts(text: str, face: FontFace) -> Iterator["PlainFont | ShapedFont"]:
    """Yield Source Sans, for Latin, Greek and Cyrillic, and then Arimo, for the suits.

    Source Sans's italics have only Latin, so its upright faces are slanted for the rest. A font is plain
    unless `text` needs it to place an accent, to lean or to change its weight.
    """
    has_accent = any(map(unicodedata.combining, text))
    own = _SOURCE_SANS[face]
    yield _shaped(own, face) if has_accent else _plain(own)
    is_restyled = face != "regular" and text[:1].isalpha()
    for file in (_SOURCE_SANS[_UPRIGHT.get(face, face) if is_restyled else "regular"], _ARIMO):
        yield _shaped(file, face, slanted=face in _UPRIGHT) if has_accent or is_restyled else _plain(file)


def fallback_fonts(text: str, face: FontFace, *, as_emoji: bool) -> Iterator["ShapedFont"]:
    """Yield the fonts for other scripts, symbols and emoji that have all of `text`, best first."""
    for file in (_EMOJI, *_FALLBACKS) if as_emoji else _FALLBACKS:
        if _characters(file).issuperset(map(ord, text)):
            is_picture = file is _EMOJI or unicodedata.category(text[0]).startswith("S")
            yield _shaped(file, face, slanted=face in _UPRIGHT and not is_picture)


def register_default_font() -> str:
    """Name a canvas's first font. It is our only one in ReportLab's registry, which never shrinks."""
    font = _plain(_SOURCE_SANS["regular"]).reportlab
    with _LOADING:
        pdfmetrics.registerFont(font)
    return str(font.fontName)


def built_in_family() -> list[Path]:
    """List the files of the regular, italic, bold and bold italic."""
    faces: tuple[FontFace, ...] = ("regular", "italic", "bold", "bold-italic")
    return [_SOURCE_SANS[face].path for face in faces]


def fallback_files(text: str) -> list[Path]:
    """List the files that hold those characters of `text` that the main fonts lack."""
    lacking = {
        ord(char)
        for char in set(text)
        if unicodedata.category(char) not in ("Cc", "Cf")
        and not any(font.has(char) for font in main_fonts(char, "regular"))
    }
    paths = []
    for file in (_EMOJI, *_FALLBACKS):
        if lacking and lacking & _characters(file):
            lacking -= _characters(file)
            paths.append(file.path)
    return paths


def _plain(file: _File) -> PlainFont:
    with _LOADING:
        return _load_plain(file)


def _shaped(file: _File, face: FontFace, *, slanted: bool = False) -> "ShapedFont":
    """Return a font for HarfBuzz, in the weight of `face` if it is variable."""
    weight = max(_WEIGHTS.get(face, 0), file.lightest) if "[wght]" in file.name else 0
    with _LOADING:
        return _load_shaped(file, weight, slanted)


@cache
def _load_plain(file: _File) -> PlainFont:
    return PlainFont(file.path)


@cache
def _load_shaped(file: _File, weight: int, slanted: bool) -> "ShapedFont":
    from printkit.pdf.fonts.family import FontSource
    from printkit.pdf.fonts.shaping import ShapedFont

    source = FontSource(
        file.path, installed=True, axes=(("wght", weight),) if weight else (), slanted=slanted
    )
    return ShapedFont(source, read_from_disk(source.path, limits.FONT_BYTES), file.scale)


@cache
def _characters(file: _File) -> frozenset[int]:
    import uharfbuzz as hb

    return frozenset(hb.Face(hb.Blob.from_file_path(file.path)).unicodes).difference(file.excluded)
