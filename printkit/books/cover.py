"""A book's cover: loose pages at home, or one sheet that wraps round the spine."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from printkit.books.binding import Stock, WrapCover
from printkit.books.cover_content import back_content, front_content, summary_content
from printkit.books.frame import CLEARANCE, Frame
from printkit.books.spec import Book
from printkit.geometry.document import Page
from printkit.geometry.marks import Group, Mark, Picture
from printkit.geometry.plane import Rect, Size
from printkit.language import current_language
from printkit.layouts.content import Content
from printkit.layouts.errors import DoesNotFitError
from printkit.layouts.layout import Layout
from printkit.puzzles.solve.graded import Graded

# The part of its shorter side that a cover's layout keeps free of text, all round.
_CLEAR_BORDER = 0.06


class Wrap(NamedTuple):
    page: Page
    spine: float
    spine_has_text: bool


@dataclass(frozen=True)
class Cover:
    book: Book
    frame: Frame
    puzzles: Sequence[Graded]
    sample: Graded  # for the back, which works a cell of it, so it is none of the `puzzles`
    sheets: Mapping[str, Layout]  # by kind, for the meanings of clues

    def loose(self, role: str, area: Rect, *, framed: bool) -> tuple[Mark, ...]:
        """The front or the back. A home printer cannot reach the paper's edge, so its cover is `framed`."""
        is_front = role == "cover"
        picture: tuple[Mark, ...] = ()
        if self.book.cover_picture_fills == "wrap":
            picture = self._picture(area._replace(x=area.x - area.width * is_front, width=2 * area.width))
        elif is_front and self.book.cover_picture_fills == "front":
            picture = self._picture(area)
        side = (self._front if is_front else self._back)(area, {"framed": framed})
        return (*self.frame.draw("ground", area, {"framed": framed}), Group((*picture, *side), clip=area))

    def wrap(self, rules: WrapCover, margin: float, pages: int, stock: Stock) -> Wrap:
        """No text comes within `margin` of a cut, and nothing lies where the barcode goes."""
        (width, height), bleed, spine = self.frame.size, rules.bleed, rules.spine(pages, stock)
        sheet = Size(2 * (width + bleed) + spine, height + 2 * bleed).rect
        back = Rect(bleed, bleed, width, height)
        front = back._replace(x=back.right + spine)
        bled_front = sheet.inset(0, 0, 0, front.x)
        corner = back.grown(-rules.barcode_margin)
        barcode = Rect(
            corner.right - rules.barcode.width, corner.bottom - rules.barcode.height, *rules.barcode
        )
        above_barcode = back._replace(height=barcode.y - back.y)

        def safe(side: Rect) -> Rect:
            return side.grown(
                -max(0, margin + CLEARANCE - _CLEAR_BORDER * min(side.size)) / (1 - 2 * _CLEAR_BORDER)
            )

        lettering: tuple[Mark, ...] = ()
        if pages >= rules.spine_text_from:
            area = Rect(back.right, bleed, spine, height).inset(*[self.frame.outer, rules.spine_margin] * 2)
            lettering = self._spine(area)
        filled = {"front": bled_front, "wrap": sheet}.get(self.book.cover_picture_fills)
        marks = (
            *self.frame.draw("ground", sheet, {}),
            *(self._picture(filled) if filled else ()),
            *self._back(safe(above_barcode), {"wrapped": True}),
            *self.frame.draw("barcode", barcode, {}),
            *lettering,
            Group(self._front(safe(front), {"wrapped": True}), clip=bled_front),
        )
        return Wrap(Page(sheet.size, marks), spine, bool(lettering))

    def _picture(self, area: Rect) -> tuple[Mark, ...]:
        path = self.book.cover_picture
        return (Picture(path, area, grey=self.frame.style.theme.greyscale),) if path else ()

    def _front(self, area: Rect, content: Content) -> tuple[Mark, ...]:
        return self._lettered("cover", area, content, front_content(self.puzzles, self.frame, self.sheets))

    def _back(self, area: Rect, content: Content) -> tuple[Mark, ...]:
        return self._lettered("back_cover", area, content, back_content(self.sample, self.frame, self.sheets))

    def _spine(self, area: Rect) -> tuple[Mark, ...]:
        # A spine that is too thin or too short for the title is better left plain.
        with suppress(DoesNotFitError):
            return self._lettered("spine", area, {"reads_up": current_language().spine_reads_up}, {})
        return ()

    def _lettered(self, role: str, area: Rect, content: Content, puzzle: Content) -> tuple[Mark, ...]:
        """Where there is too little room, what can be spared goes, then the puzzle, and last the badges."""
        fills = self.book.cover_picture_fills
        over_picture = fills == "wrap" or (fills == "front" and role == "cover")
        if over_picture and not self.book.cover_text:
            return ()
        content = {
            **content,
            "over_picture": over_picture,
            "signed": bool(self.book.author or self.book.volume),
        }
        summary = summary_content(self.puzzles, self.frame)
        cramped, bare = {"cramped": True}, {"cramped": True, "bare": True}
        for more in ({**summary, **puzzle}, {**summary, **puzzle, **cramped}, {**summary, **bare}):
            with suppress(DoesNotFitError):
                return self.frame.draw(role, area, {**content, **more})
        return self.frame.draw(role, area, {**content, **bare})
