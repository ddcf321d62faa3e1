"""The sizes at which a few hints or solutions fill a page, as values for a layout's named lengths."""

from collections.abc import Iterator
from math import ceil
from typing import TypeAlias

from printkit.geometry.plane import Size

Lengths: TypeAlias = tuple[tuple[str, str], ...]

_SOLUTION_ASPECT = 0.89  # of a grid with its caption
# In ems: a route on a full page, the key above the routes, and the gap beside or below each.
_USUAL_ROUTE, _KEY_HEIGHT, _ROUTE_GAP = 11, 6, 1.6
# The most of the page's width that a route takes: above its nudges, and beside them.
_LONE_ROUTE, _SHARED_ROUTE = 0.9, 0.56
_SHRINK = 0.86


def solution_lengths(count: int, room: Size) -> Lengths:
    """Choose the columns and rows in which `count` solutions are largest."""

    def width(across: int) -> float:
        return min(room.width / across, _SOLUTION_ASPECT * room.height / ceil(count / across))

    across = max(range(1, count + 1), key=width)
    # With the gaps between them, only n tracks that each take 1/(n + 1) of the room can fit.
    shares = (f"{100 / (tracks + 1):.3f}%" for tracks in (across, ceil(count / across)))
    return tuple(zip(("spread_width", "spread_height"), shares, strict=True))


def route_lengths(count: int, room: Size, em: float) -> Iterator[Lengths]:
    """Yield sizes for `count` routes, from the largest down to the usual, as their nudges need room too."""
    height = (room.height / em - _KEY_HEIGHT) / count - _ROUTE_GAP
    side = min(height, room.width / em * (_LONE_ROUTE if count == 1 else _SHARED_ROUTE))
    while side > _USUAL_ROUTE:
        yield _route_of(side)
        side *= _SHRINK


def _route_of(side: float) -> Lengths:
    indent = side + _ROUTE_GAP
    return (
        ("spread_route", f"{side:.2f}em"),
        ("spread_route_left", f"{-indent:.2f}em"),
        ("spread_padding", f"0 0 0 {indent:.2f}em"),
    )


LARGER_ROUTES = _route_of(15)
