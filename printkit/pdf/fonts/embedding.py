"""Writing text into a PDF, and embedding the fonts that it uses."""

import hashlib
import string
from collections.abc import Sequence
from copy import copy
from functools import lru_cache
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
from printkit.notices import Notice
from printkit.pdf.fonts.built_in import PlainFont
from printkit.pdf.fonts.fallback import Fonts
from printkit.run import warn

if TYPE_CHECKING:
    from printkit.pdf.fonts.shaping import Glyph, ShapedFont

_UNITS = 1000  # to the em, in all of PDF's font measurements
_SYMBOLIC = 4
_STEM = 80
_BLOCK = 100  # the most entries that one part of a CMap may have
_SYMBOLS_LISTED = 5
# Unicode's names for these would mean little.
_SCRIPT_NOTICES = {"Hani": "pdf.han", "Hira": "pdf.kana", "Kana": "pdf.kana", "Hang": "pdf.hangul"}


class TextWriter:
    """Writes text in one document's subsets of the fonts. ReportLab's own text objects are slow."""

    def __init__(self, canvas: Canvas, fonts: Fonts) -> None:
        self._canvas: Any = canvas
        self._fonts = fonts
        self._embedded: dict[str, Any] = {}
        self._shaped_fonts: dict[ShapedFont, EmbeddedFont] = {}
        self.operators = lru_cache(maxsize=4096)(self._operators)

    def warn_of_borrowed_fonts(self) -> None:
        """Name the installed fonts that the text so far needed, since another computer may lack them."""
        texts: dict[str, str] = {}
        for font, embedded in self._shaped_fonts.items():
            if self._fonts.is_borrowed(font):
                texts[font.family] = texts.get(font.family, "") + embedded.text
        uses = [Notice("pdf.font_for", name=name, uses=_name_uses(texts[name])) for name in sorted(texts)]
        if uses:
            warn("pdf.borrowed_fonts", fonts=uses, count=len(uses))

    def _operators(self, text: str, face: Typeface, size: float, bolder_than: Typeface | None) -> str:
        """Write the operators that show `text` between BT and ET."""
        document = self._canvas._doc
        operators = []
        runs = list(self._fonts.runs(text, face))
        too_light = self._fonts.fonts_for(text, bolder_than) if bolder_than else ()
        while runs:
            font, run, right_to_left, _ = runs.pop(0)
            if not isinstance(font, PlainFont):
                glyphs = font.glyphs(run, right_to_left)
                if font in too_light:
                    glyphs = tuple(glyph._replace(thickened=True) for glyph in glyphs)
                # Viewers leave a space out of copied text if it has a font to itself.
                if runs and runs[0].text.isspace():
                    space = runs.pop(0)
                    glyphs += (font.blank(space.text, space.width),)
                operators.append(self._shaped_font(font).operators(glyphs, round(size, 2)))
                continue
            copied = self._own_copy(font.reportlab)
            for subset, codes in copied.splitString(run, document):
                name = copied.getSubsetInternalName(subset, document)
                operators.append(f"{name} {round(size, 2):g} Tf ({self._canvas._escape(codes)}) Tj")
        return " ".join(operators)

    def _shaped_font(self, font: "ShapedFont") -> "EmbeddedFont":
        if font not in self._shaped_fonts:
            self._shaped_fonts[font] = EmbeddedFont(font, f"U{len(self._shaped_fonts)}", self._canvas._doc)
        return self._shaped_fonts[font]

    def _own_copy(self, shared: TTFont) -> Any:
        """Copy a font for this document, since embedding notes the glyphs used and seeks in its file."""
        if shared.fontName not in self._embedded:
            font: Any = copy(shared)
            font.face, font.state = copy(shared.face), {}
            self._embedded[shared.fontName] = font
        return self._embedded[shared.fontName]


class EmbeddedFont:
    """A shaped font in one PDF. ReportLab's own fonts take neither PostScript outlines nor shaped text.

    Each glyph gets a code when first drawn, and the code leads back to its text, so that it can be copied.
    """

    def __init__(self, font: "ShapedFont", name: str, document: Any) -> None:
        self.font, self.name = font, name
        document.delayedFonts.append(self)
        self._codes: dict[Glyph, int] = {}

    @property
    def text(self) -> str:
        """The characters that it has drawn."""
        return "".join(glyph.text for glyph in self._codes)

    def operators(self, glyphs: Sequence["Glyph"], size: float) -> str:
        """Write the operators that draw `glyphs` inside a text object, and leave it just after them."""
        codes = (self._codes.setdefault(glyph, len(self._codes) + 1) for glyph in glyphs)
        return f"/{self.name} {size:g} Tf <{''.join(f'{code:04x}' for code in codes)}> Tj"

    def addObjects(self, document: Any) -> None:
        """ReportLab calls this once everything is drawn."""
        document.idToObject[BasicFonts].dict[self.name] = self._dictionary(document)

    def _dictionary(self, document: Any) -> Any:
        content, numbers = self.font.subset(list(self._codes))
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
            W=PDFArray([1, PDFArray([glyph.advance / self.font.em * _UNITS for glyph in self._codes])]),
            CIDToGIDMap=stream(bytes(2) + b"".join(number.to_bytes(2) for number in numbers)),
        )
        return entry(
            "Font",
            Subtype=PDFName("Type0"),
            BaseFont=name,
            Encoding=PDFName("Identity-H"),
            DescendantFonts=PDFArray([outlines]),
            ToUnicode=stream(self._text_of_codes().encode()),
        )

    def _text_of_codes(self) -> str:
        pairs = [f"<{code:04x}> <{_hexadecimal(glyph.text)}>" for glyph, code in self._codes.items()]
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


def _name_uses(text: str) -> list[str | Notice]:
    """Name the scripts of the letters in `text`. If it has none, list its first few symbols."""
    from fontTools.unicodedata import script, script_name

    codes = sorted({script(char) for char in text if char.isalpha()} - {"Zyyy"})
    names = [
        Notice(_SCRIPT_NOTICES[code]) if code in _SCRIPT_NOTICES else script_name(code) for code in codes
    ]
    return list(dict.fromkeys(names)) or [*sorted(set(text))[:_SYMBOLS_LISTED]]


def _hexadecimal(text: str) -> str:
    return text.encode("utf-16-be").hex()
