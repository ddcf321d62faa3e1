"""A book's cover: loose pages at home, or one sheet that wraps round the spine."""

from contextlib import suppress
from typing import NamedTuple

from printkit.books.binding import Stock, WrapCover
from printkit.books.frame import Frame
from printkit.geometry.document import Page
from printkit.geometry.marks import Mark
from printkit.geometry.plane import Rect, Size
from printkit.layouts.arrange import DoesNotFitError


class Wrap(NamedTuple):
    page: Page
    spine: float
    spine_has_text: bool


def loose_cover(frame: Frame, role: str, number: int, *, framed: bool) -> tuple[Mark, ...]:
    """A home printer cannot reach the paper's edge, so its cover is `framed` by the margins."""
    area = frame.text_block(number).grown(frame.outer / 3) if framed else frame.size.rect
    return frame.draw("ground", area, {"framed": framed}) + frame.draw(role, area, {})


def wrap_cover(frame: Frame, rules: WrapCover, pages: int, stock: Stock) -> Wrap:
    (width, height), bleed, spine = frame.size, rules.bleed, rules.spine(pages, stock)
    size = Size(2 * (width + bleed) + spine, height + 2 * bleed)
    back = Rect(bleed, bleed, width, height)
    front = back._replace(x=back.right + spine)
    safe = back.grown(-frame.outer)
    barcode = Rect(safe.right - rules.barcode.width, safe.bottom - rules.barcode.height, *rules.barcode)
    lettering: tuple[Mark, ...] = ()
    if pages >= rules.spine_text_from:
        area = Rect(back.right, bleed, spine, height).inset(*[frame.outer, rules.spine_margin] * 2)
        # A spine that is too thin or too short for the title is better left plain.
        with suppress(DoesNotFitError):
            lettering = frame.draw("spine", area, {})
    marks = (
        *frame.draw("ground", size.rect, {}),
        *frame.draw("back_cover", back._replace(height=barcode.y - back.y), {"wrapped": True}),
        *frame.draw("barcode", barcode.grown(rules.spine_margin), {}),
        *lettering,
        *frame.draw("cover", front, {"wrapped": True}),
    )
    return Wrap(Page(size, marks), spine, bool(lettering))
