"""Dividing something larger than the paper into tiles that are joined again."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from printkit.geometry.plane import Rect, Size


class Tile(NamedTuple):
    """The part of the whole that one sheet shows, and where that sheet lies among the others."""

    window: Rect
    column: int
    row: int


def divide_into_tiles(whole: Size, room: Size, flap: float, whole_parts: Sequence[Rect] = ()) -> list[Tile]:
    """Divide into tiles that fit `room` with a `flap` a join. Seams miss `whole_parts` if they can."""
    xs = _edges(whole.width, room.width, flap, [(part.x, part.right) for part in whole_parts])
    ys = _edges(whole.height, room.height, flap, [(part.y, part.bottom) for part in whole_parts])
    return [
        Tile(Rect(left, top, right - left, bottom - top), column, row)
        for row, (top, bottom) in enumerate(pairwise(ys))
        for column, (left, right) in enumerate(pairwise(xs))
    ]


def _edges(length: float, room: float, flap: float, spans: list[tuple[float, float]]) -> list[float]:
    """Put seams in the gaps between spans, even if that takes more tiles. Failing that, use the fewest."""
    step, gaps = room - flap, _gaps(spans)
    # How many tiles it takes from each gap to the end, with every seam in a gap.
    needed: dict[float, float] = {}
    for at in reversed([0.0, *gaps]):
        onward = (count for seam, count in needed.items() if seam <= at + step)
        needed[at] = 1 if length - at <= room else 1 + min(onward, default=math.inf)
    all_clear = needed[0] < math.inf
    edges = [0.0]
    for tiles_after in range(int(needed[0]) - 1 if all_clear else math.ceil((length - room) / step), 0, -1):
        earliest, latest = length - flap - tiles_after * step, edges[-1] + step
        even = min(max(edges[-1] + (length - edges[-1]) / (tiles_after + 1), earliest), latest)
        clear = (at for at in gaps if max(earliest, edges[-1] + 1) <= at <= latest)
        if all_clear:
            clear = (at for at in gaps if edges[-1] < at <= latest and needed[at] <= tiles_after)
        edges.append(min(clear, key=lambda at: abs(at - even), default=even))
    return [*edges, length]


def _gaps(spans: list[tuple[float, float]]) -> list[float]:
    """Find the middle of each stretch between spans that none of them covers."""
    middles, reach = [], math.inf
    for at, (start, end) in enumerate(sorted(spans)):
        if start >= reach:
            middles.append((reach + start) / 2)
        reach = max(reach, end) if at else end
    return middles
