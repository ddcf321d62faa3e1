"""Text as PDF operators, in one document's subsets of the fonts. ReportLab's text objects are slow."""

from copy import copy
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from printkit.geometry.marks import Typeface
from printkit.pdf.fonts import Fonts

if TYPE_CHECKING:
    from printkit.pdf.embedding import EmbeddedFont
    from printkit.pdf.user_font import UserFont


class Lettering:
    def __init__(self, canvas: Canvas, fonts: Fonts) -> None:
        self._canvas: Any = canvas
        self._fonts = fonts
        self._embedded: dict[str, Any] = {}
        self._users_fonts: dict[UserFont, EmbeddedFont] = {}
        self.operators = lru_cache(maxsize=4096)(self._operators)

    def _operators(self, text: str, face: Typeface, size: float) -> str:
        """What shows `text` between BT and ET."""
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
        from printkit.pdf.embedding import EmbeddedFont

        if font not in self._users_fonts:
            self._users_fonts[font] = EmbeddedFont(font, f"U{len(self._users_fonts)}", self._canvas._doc)
        return self._users_fonts[font]

    def _own_copy(self, shared: TTFont) -> Any:
        """Documents cannot share a font: embedding notes the glyphs used, and seeks in the font's file."""
        if shared.fontName not in self._embedded:
            font: Any = copy(shared)
            font.face, font.state = copy(shared.face), {}
            self._embedded[shared.fontName] = font
        return self._embedded[shared.fontName]
