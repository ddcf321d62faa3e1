"""Where cards go on a sheet, where their backs go, and where to cut."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from printkit.geometry.marks import Flip
from printkit.geometry.paper import UNPRINTABLE
from printkit.geometry.plane import MM, Rect, Size, Transform, shift, turn
from printkit.imposition.printer import Offset

# The direction of the line about which a sheet is turned over or folded.
Axis: TypeAlias = Literal["vertical", "horizontal"]
Backs: TypeAlias = Literal["duplex", "fold", "separate", "none"]
Guides: TypeAlias = Literal["lines", "crosses", "none"]
Stroke: TypeAlias = tuple[float, float, float, float]

# The extra keeps the width of a hairline out of the unprintable edge too.
_EDGE = UNPRINTABLE + 0.1 * MM
# Paper is lost in a crease, so cards stand back from it.
_CREASE = 3 * MM
_ARM = 2 * MM
_SLACK = 0.01


class CardSlot(NamedTuple):
    """A card's rectangle on the page, and how far the card is turned clockwise in it."""

    rect: Rect
    degrees: int = 0

    def transform_for(self, card: Size) -> Transform:
        """Return the transform that puts a card of this size in the slot."""
        x, y = self.rect.centre
        return shift(x - card.width / 2, y - card.height / 2).then(turn(self.degrees, (x, y)))

    def behind(self, paper: Size, axis: Axis) -> "CardSlot":
        """Return the slot that lies back to back with this one, with its top at the same end of the card."""
        top_changes_end = (axis == "horizontal") == (self.degrees % 180 == 0)
        return CardSlot(mirrored(self.rect, paper, axis), (self.degrees + 180 * top_changes_end) % 360)


@dataclass(frozen=True)
class SlotGrid:
    """The fronts of one sheet, row by row. `free` is where ink may go, beside the `strip` for the ruler."""

    slots: tuple[CardSlot, ...]
    gap: float
    free: Rect
    strip: Rect | None
    crease: Axis | None


def printable(paper: Size) -> Rect:
    return paper.rect.grown(-_EDGE)


def flip_axis(paper: Size, flip: Flip) -> Axis:
    return "vertical" if (flip == "long") == (paper.height >= paper.width) else "horizontal"


def mirrored(rect: Rect, paper: Size, axis: Axis) -> Rect:
    if axis == "vertical":
        return rect._replace(x=paper.width - rect.right)
    return rect._replace(y=paper.height - rect.bottom)


def plan_grid(
    paper: Size, card: Size, *, gap: float, offset: Offset, fold: bool, strip: float
) -> SlotGrid | None:
    """Find the fullest grid that leaves room for the backs' offset and, if it can, for a strip so thick."""
    creases: tuple[Axis | None, ...] = ("vertical", "horizontal") if fold else (None,)
    for thickness in (strip, 0):
        grids = (
            _grid(paper, card, degrees, gap, offset, crease, beside, thickness)
            for degrees, crease, beside in itertools.product((0, 90), creases, (False, True))
        )
        fullest = max(grids, key=lambda grid: len(grid.slots))
        if fullest.slots:
            return fullest
    return None


def _grid(
    paper: Size,
    card: Size,
    degrees: int,
    gap: float,
    offset: Offset,
    crease: Axis | None,
    strip_beside: bool,
    thickness: float,
) -> SlotGrid:
    page, cell = printable(paper), card.turned() if degrees else card
    if strip_beside:
        free, strip = page.inset(0, thickness, 0, 0), page.inset(0, 0, 0, page.width - thickness)
    else:
        free, strip = page.inset(0, 0, thickness, 0), page.inset(page.height - thickness, 0, 0, 0)
    side = max(paper.width - free.right, _EDGE + abs(offset.across))
    end = max(paper.height - free.bottom, _EDGE + abs(offset.down))
    xs = _starts(paper.width, side, cell.width, gap, crease == "vertical")
    ys = _starts(paper.height, end, cell.height, gap, crease == "horizontal")
    slots = tuple(CardSlot(Rect(x, y, *cell), degrees) for y in ys for x in xs)
    return SlotGrid(slots, gap, free, strip if thickness else None, crease)


def _starts(whole: float, margin: float, extent: float, gap: float, folded: bool) -> list[float]:
    """Space cards along one side. They are centred, so that a turned sheet has the same margins."""
    limit = whole / 2 - max(_CREASE, gap / 2) if folded else whole - margin
    count = int((limit - margin + gap + _SLACK) // (extent + gap))
    block = count * (extent + gap) - gap
    first = limit - block if folded else (whole - block) / 2
    return [first + at * (extent + gap) for at in range(count)]


def ink_area(rect: Rect, others: Sequence[Rect], bleed: float, within: Rect) -> Rect:
    """Return how far ink may spread: by the bleed, but only half way to a neighbour, and `within`."""
    left, top = max(rect.x - bleed, within.x), max(rect.y - bleed, within.y)
    right, bottom = min(rect.right + bleed, within.right), min(rect.bottom + bleed, within.bottom)
    for other in others:
        if abs(other.y - rect.y) < _SLACK:
            if other.x < rect.x:
                left = max(left, (other.right + rect.x) / 2)
            elif other.x > rect.x:
                right = min(right, (rect.right + other.x) / 2)
        elif abs(other.x - rect.x) < _SLACK:
            if other.y < rect.y:
                top = max(top, (other.bottom + rect.y) / 2)
            else:
                bottom = min(bottom, (rect.bottom + other.y) / 2)
    return Rect(left, top, right - left, bottom - top)


def cut_marks(grid: SlotGrid, count: int) -> list[Stroke]:
    """Mark every corner, so that no cut removes the next one's mark. With gaps, they stay off the cards."""
    return list(dict.fromkeys(mark for slot in grid.slots[:count] for mark in _corners(slot.rect, grid)))


def cut_lines(grid: SlotGrid, count: int, width: float) -> list[Stroke]:
    """Draw a line along every cut. With gaps, a line of this width lies just outside its card."""
    rects = [slot.rect.grown(min(width, grid.gap) / 2) for slot in grid.slots[:count]]
    across = (_rounded(rect.x, y, rect.right, y) for rect in rects for y in (rect.y, rect.bottom))
    down = (_rounded(x, rect.y, x, rect.bottom) for rect in rects for x in (rect.x, rect.right))
    return list(dict.fromkeys((*across, *down)))


def _corners(rect: Rect, grid: SlotGrid) -> Iterator[Stroke]:
    free, inward = grid.free, 0 if grid.gap else _ARM
    outward = min(_ARM, grid.gap) if grid.gap else _ARM
    for x, out_x in ((rect.x, -1), (rect.right, 1)):
        for y, out_y in ((rect.y, -1), (rect.bottom, 1)):
            left, right = sorted((x - out_x * inward, x + out_x * outward))
            top, bottom = sorted((y - out_y * inward, y + out_y * outward))
            yield _rounded(max(left, free.x), y, min(right, free.right), y)
            yield _rounded(x, max(top, free.y), x, min(bottom, free.bottom))


def _rounded(x1: float, y1: float, x2: float, y2: float) -> Stroke:
    """Round a stroke, so that the marks of neighbours at a shared corner come out equal."""
    return round(x1, 2), round(y1, 2), round(x2, 2), round(y2, 2)
