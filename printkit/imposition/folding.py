"""Which page lies where on which side of which sheet, so that the bound sheets read in order."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from printkit.geometry.marks import Flip
from printkit.geometry.plane import Rect, Size, Transform, turn


class PageSlot(NamedTuple):
    """A page, counted from 1, is fitted into `rect`, and nothing of it may show outside `clip`."""

    page: int
    rect: Rect
    clip: Rect


class Side(NamedTuple):
    """One side of a sheet. `sheet` counts inward from 0 in its signature. `turn` applies to all of it."""

    slots: tuple[PageSlot, ...]
    back: bool
    turn: Transform
    signature: int = 0
    sheet: int = 0
    innermost: bool = False


@dataclass(frozen=True)
class Imposition:
    """Pages of size `page_size` on `paper`: two a side if `folded`, else one. Spare slots are blank."""

    paper: Size
    page_size: Size
    flip: Flip
    folded: bool = True
    sheets_per_signature: int | None = None
    thickness: float = 0
    bound_on_right: bool = False

    @property
    def sheet(self) -> Size:
        return sheet_size(self.paper, self.folded)

    @property
    def trim(self) -> Rect:
        """What is left of a sheet when it is cut to the size of its pages."""
        width = self.page_size.width * (2 if self.folded else 1)
        return Rect(
            (self.sheet.width - width) / 2,
            (self.sheet.height - self.page_size.height) / 2,
            width,
            self.page_size.height,
        )

    def sides(self, pages: int) -> list[Side]:
        """List the sides in printing order: front, back, front, back."""
        if not self.folded:
            numbers = range(1, pages + pages % 2 + 1)
            return [
                self._side((PageSlot(page, self.trim, self.sheet.rect),), back=page % 2 == 0)
                for page in numbers
            ]
        sheets = -(-pages // 4)
        step = self.sheets_per_signature or sheets
        return [
            side._replace(signature=signature)
            for signature, done in enumerate(range(0, sheets, step))
            for side in self._signature(before=4 * done, sheets=min(step, sheets - done))
        ]

    def _signature(self, before: int, sheets: int) -> Iterator[Side]:
        first, last = before + 1, before + 4 * sheets
        for sheet in range(sheets):
            low, high = first + 2 * sheet, last - 2 * sheet
            for back, left, right in ((False, high, low), (True, low + 1, high - 1)):
                pair = (right, left) if self.bound_on_right else (left, right)
                side = self._side(self._spread(*pair, creep=sheet * self.thickness), back)
                yield side._replace(sheet=sheet, innermost=sheet == sheets - 1)

    def _spread(self, left: int, right: int, creep: float) -> tuple[PageSlot, ...]:
        """Place two pages. Inner sheets stick out of the folded book, so theirs move toward the fold."""
        fold, height = self.sheet.width / 2, self.sheet.height
        return (
            PageSlot(left, Rect(self.trim.x + creep, self.trim.y, *self.page_size), Rect(0, 0, fold, height)),
            PageSlot(right, Rect(fold - creep, self.trim.y, *self.page_size), Rect(fold, 0, fold, height)),
        )

    def _side(self, slots: tuple[PageSlot, ...], back: bool) -> Side:
        """Make a side. Pages turn about an upright edge, so a back that flips about the other is turned."""
        upright_edge = "short" if self.sheet.width > self.sheet.height else "long"
        turned = back and self.flip != upright_edge
        return Side(slots, back, turn(180, self.sheet.rect.centre) if turned else Transform())


def sheet_size(paper: Size, folded: bool) -> Size:
    """Return the size of a sheet, which lies on its side if it is to be folded."""
    return Size(*sorted(paper, reverse=True)) if folded else paper


def largest_page(paper: Size, folded: bool) -> Size:
    width, height = sheet_size(paper, folded)
    return Size(width / 2 if folded else width, height)
