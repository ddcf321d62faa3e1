"""Text as PDF operators, in one document's subsets of the fonts. ReportLab's text objects are slow."""

from copy import copy
from functools import lru_cache
from typing import Any

from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from printkit.geometry.marks import FontFace
from printkit.pdf.fonts import Fonts


class Lettering:
    def __init__(self, canvas: Canvas, fonts: Fonts) -> None:
        self._canvas: Any = canvas
        self._fonts = fonts
        self._embedded: dict[str, Any] = {}
        self.operators = lru_cache(maxsize=4096)(self._operators)

    def _operators(self, text: str, face: FontFace, size: float) -> str:
        """What shows `text` between BT and ET."""
        document = self._canvas._doc
        operators = []
        for shared, run, _ in self._fonts.runs(text, face):
            font = self._own_copy(shared)
            for subset, codes in font.splitString(run, document):
                name = font.getSubsetInternalName(subset, document)
                operators.append(f"{name} {round(size, 2):g} Tf ({self._canvas._escape(codes)}) Tj")
        return " ".join(operators)

    def _own_copy(self, shared: TTFont) -> Any:
        """Documents cannot share a font: embedding notes the glyphs used, and seeks in the font's file."""
        if shared.fontName not in self._embedded:
            font: Any = copy(shared)
            font.face, font.state = copy(shared.face), {}
            # The document files a font's parts under its face name, which two different fonts may claim.
            if any(other.face.name == font.face.name for other in self._embedded.values()):
                font.face.name += b"-%d" % len(self._embedded)
            self._embedded[shared.fontName] = font
        return self._embedded[shared.fontName]
