"""Writing text into a PDF, and embedding the fonts that it uses."""

import hashlib
import string
from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, Any

from reportlab.pdfbase.pdfdoc import (
    BasicFonts,
    PDFArray,
    PDFDictionary,
    PDFName,
    PDFStream,
    PDFString,
    PDFZCompress,
)
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from printkit.geometry.marks import Typeface
from printkit.pdf.fonts.fallback import Fonts

if TYPE_CHECKING:
    from printkit.pdf.fonts.user_font import Glyph, UserFont

_UNITS = 1000  # to the em, in all of PDF's font measurements
_SYMBOLIC = 4
_STEM = 80
_BLOCK = 100  # the most entries that one part of a CMap may have


class TextWriter:
    """Writes text in one document's subsets of the fonts. ReportLab's own text objects are slow."""

    def __init__(self, canvas: Canvas, fonts: Fonts) -> None:
        self._canvas: Any = canvas
        self._fonts = fonts
        self._embedded: dict[str, Any] = {}
        self._users_fonts: dict[UserFont, EmbeddedFont] = {}
        self.operators = lru_cache(maxsize=4096)(self._operators)

    def _operators(self, text: str, face: Typeface, size: float) -> str:
        """Write the operators that show `text` between BT and ET."""
        document = self._canvas._doc
        operators = []
        for shared, run, _ in self._fonts.runs(text, face):
            if not isinstance(shared, TTFont):
                operators.append(self._users_font(shared).operators(shared.glyphs(run), round(size, 2)))
                continue
            font = self._own_copy(shared)
            for subset, codes in font.splitString(run, document):
                name = font.getSubsetInternalName(subset, document)
                operators.append(f"{name} {round(size, 2):g} Tf ({self._canvas._escape(codes)}) Tj")
        return " ".join(operators)

    def _users_font(self, font: "UserFont") -> "EmbeddedFont":
        if font not in self._users_fonts:
            self._users_fonts[font] = EmbeddedFont(font, f"U{len(self._users_fonts)}", self._canvas._doc)
        return self._users_fonts[font]

    def _own_copy(self, shared: TTFont) -> Any:
        """Copy a font for this document, since embedding notes the glyphs used and seeks in its file."""
        if shared.fontName not in self._embedded:
            font: Any = copy(shared)
            font.face, font.state = copy(shared.face), {}
            self._embedded[shared.fontName] = font
        return self._embedded[shared.fontName]


class EmbeddedFont:
    """A user's font in one PDF. ReportLab's own fonts take neither PostScript outlines nor shaped text.

    Each pair of a glyph and its text gets a code when first drawn, so that the text can be copied.
    """

    def __init__(self, font: "UserFont", name: str, document: Any) -> None:
        self.font, self.name = font, name
        document.delayedFonts.append(self)
        self._codes: dict[tuple[int, str], int] = {}

    def operators(self, glyphs: Sequence["Glyph"], size: float) -> str:
        """Write the operators that draw `glyphs` inside a text object, and leave it just after them."""
        words = [f"/{self.name} {size:g} Tf"]
        for up, level in groupby(glyphs, lambda glyph: glyph.up):
            shown = f"[{''.join(map(self._placed, level)).replace('><', '')}] TJ"
            words.append(f"{up * size:.3f} Ts {shown} 0 Ts" if up else shown)
        if any(glyph.up or glyph.right or not glyph.text for glyph in glyphs):
            # Viewers would guess at spaces and order from where the glyphs lie.
            text = _hexadecimal("\ufeff" + "".join(glyph.text for glyph in glyphs))
            words = [f"/Span <</ActualText <{text}>>> BDC", *words, "EMC"]
        return " ".join(words)

    def addObjects(self, document: Any) -> None:
        """ReportLab calls this once everything is drawn."""
        document.idToObject[BasicFonts].dict[self.name] = self._dictionary(document)

    def _dictionary(self, document: Any) -> Any:
        content, numbers = self.font.subset(sorted({glyph for glyph, _ in self._codes}))
        tag = "".join(string.ascii_uppercase[byte % 26] for byte in hashlib.sha256(content).digest()[:6])
        name = PDFName(f"{tag}+{self.font.name}")

        def stream(data: bytes, **entries: int) -> Any:
            return document.Reference(PDFStream(PDFDictionary(entries), data, filters=[PDFZCompress]))

        def entry(kind: str, **entries: Any) -> Any:
            return document.Reference(PDFDictionary({"Type": PDFName(kind), **entries}))

        descriptor = entry(
            "FontDescriptor",
            FontName=name,
            Flags=_SYMBOLIC,
            FontBBox=PDFArray([side * _UNITS for side in self.font.bounds]),
            Ascent=self.font.ascent * _UNITS,
            Descent=self.font.descent * _UNITS,
            CapHeight=self.font.cap_height * _UNITS,
            ItalicAngle=0,
            StemV=_STEM,
            FontFile2=stream(content, Length1=len(content)),
        )
        outlines = entry(
            "Font",
            Subtype=PDFName("CIDFontType2"),
            BaseFont=name,
            CIDSystemInfo=PDFDictionary(
                {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
            ),
            FontDescriptor=descriptor,
            W=PDFArray([1, PDFArray([self.font.advance(glyph) * _UNITS for glyph, _ in self._codes])]),
            CIDToGIDMap=stream(bytes(2) + b"".join(numbers[glyph].to_bytes(2) for glyph, _ in self._codes)),
        )
        return entry(
            "Font",
            Subtype=PDFName("Type0"),
            BaseFont=name,
            Encoding=PDFName("Identity-H"),
            DescendantFonts=PDFArray([outlines]),
            ToUnicode=stream(self._text_of_codes().encode()),
        )

    def _placed(self, glyph: "Glyph") -> str:
        code = self._codes.setdefault((glyph.number, glyph.text), len(self._codes) + 1)
        back = self.font.advance(glyph.number) + glyph.right - glyph.advance
        return f"{_step(-glyph.right)}<{code:04x}>{_step(back)}"

    def _text_of_codes(self) -> str:
        pairs = [f"<{code:04x}> <{_hexadecimal(text)}>" for (_, text), code in self._codes.items()]
        blocks = (pairs[at : at + _BLOCK] for at in range(0, len(pairs), _BLOCK))
        return "\n".join(
            [
                "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
                "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
                "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
                "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange",
                *("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks),
                "endcmap CMapName currentdict /CMap defineresource pop end end",
            ]
        )


def _step(back: float) -> str:
    return f" {back * _UNITS:.2f} " if round(back * _UNITS, 2) else ""


def _hexadecimal(text: str) -> str:
    return text.encode("utf-16-be").hex()
