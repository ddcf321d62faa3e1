"""The sizes at which a few hints or solutions fill a page, as values for a layout's named lengths."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple, TypeAlias

from printkit.geometry.plane import Size

Lengths: TypeAlias = tuple[tuple[str, str], ...]

SHORT_PAGE = 0.7  # of what the page before holds

_SOLUTION_ASPECT = 0.89  # of a grid with its caption
# In ems: the least route that is worth enlarging to, above its nudges and beside them, and the gap round it.
_LEAST_LONE_ROUTE, _LEAST_SHARED_ROUTE, _ROUTE_GAP = 20, 13, 1.2
# The most of the page's width that a route takes: above its nudges, and beside them.
_LONE_ROUTE, _SHARED_ROUTE = 0.9, 0.5
_SHRINK = 0.9


class Spread(NamedTuple):
    """How the few grids of a page fill it. With no lengths they keep their usual size."""

    lengths: Lengths = ()
    lone: bool = False  # whether one grid has the page's width to itself


def spread_solutions(count: int, room: Size) -> Spread:
    """Choose the columns and rows in which `count` solutions are largest."""

    def width(across: int) -> float:
        return min(room.width / across, _SOLUTION_ASPECT * room.height / ceil(count / across))

    across = max(range(1, count + 1), key=width)
    # With the gaps between them, only n tracks that each take 1/(n + 1) of the room can fit.
    shares = (f"{100 / (tracks + 1):.3f}%" for tracks in (across, ceil(count / across)))
    return Spread(tuple(zip(("spread_width", "spread_height"), shares, strict=True)), count == 1)


def spread_routes(count: int, room: Size, em: float) -> Iterator[Spread]:
    """Yield sizes for `count` routes, from the largest down to the usual, as their nudges need room too."""
    shapes = [(_LONE_ROUTE, _LEAST_LONE_ROUTE, True)] if count == 1 else []
    for share, least, lone in (*shapes, (_SHARED_ROUTE, _LEAST_SHARED_ROUTE, False)):
        side = share * room.width / em
        while side > least:
            if count * (side + _ROUTE_GAP) < room.height / em:
                yield Spread(_route_of(side), lone)
            side *= _SHRINK


def _route_of(side: float) -> Lengths:
    indent = side + _ROUTE_GAP
    return (
        ("spread_route", f"{side:.2f}em"),
        ("spread_route_left", f"{-indent:.2f}em"),
        ("spread_padding", f"0 0 0 {indent:.2f}em"),
    )
