"""The outlines of shapes: rounded boxes, ellipses, lines and SVG path data."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice

from printkit.geometry.marks import Outline, Segment
from printkit.geometry.path_data import NUMBERS_IN, parse_path_data
from printkit.geometry.plane import Rect

# Path data is drawn in a square of this side.
ARTBOARD = 100
BASIC_SHAPES = ("box", "ellipse", "line")

# How far a Bézier handle falls short of the corner to draw a quarter circle.
_SHORTFALL = 1 - 4 * (math.sqrt(2) - 1) / 3


def rounded(rect: Rect, radius: float) -> Outline:
    radius = min(radius, rect.width / 2, rect.height / 2)
    return _with_corners(rect, radius, radius) if radius > 0 else rect


def ellipse(rect: Rect) -> Outline:
    return _with_corners(rect, rect.width / 2, rect.height / 2)


def line(x1: float, y1: float, x2: float, y2: float) -> tuple[Segment, ...]:
    return ("move", (x1, y1)), ("line", (x2, y2))


def lines(strokes: Iterable[tuple[float, float, float, float]]) -> tuple[Segment, ...]:
    return tuple(segment for stroke in strokes for segment in line(*stroke))


def polygon(points: Sequence[tuple[float, float]]) -> tuple[Segment, ...]:
    return ("move", points[0]), *(("line", point) for point in points[1:]), ("close", ())


@lru_cache(maxsize=4096)  # Every card of a deck has the same shapes in the same places.
def traced(path_data: str, rect: Rect) -> tuple[Segment, ...]:
    """Turn SVG path data into an outline, with its artboard laid over `rect`."""
    verbs, xs, ys = parse_path_data(path_data)
    left, top, across, down = rect.x, rect.y, rect.width / ARTBOARD, rect.height / ARTBOARD
    numbers = [0.0] * 2 * len(xs)
    numbers[::2], numbers[1::2] = [left + x * across for x in xs], [top + y * down for y in ys]
    remaining = iter(numbers)
    return tuple([(verb, tuple(islice(remaining, NUMBERS_IN[verb]))) for verb in verbs])


@lru_cache(maxsize=1024)
def _with_corners(rect: Rect, across: float, down: float) -> tuple[Segment, ...]:
    left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    near_x, near_y = across * _SHORTFALL, down * _SHORTFALL
    return (
        ("move", (left + across, top)),
        ("line", (right - across, top)),
        ("curve", (right - near_x, top, right, top + near_y, right, top + down)),
        ("line", (right, bottom - down)),
        ("curve", (right, bottom - near_y, right - near_x, bottom, right - across, bottom)),
        ("line", (left + across, bottom)),
        ("curve", (left + near_x, bottom, left, bottom - near_y, left, bottom - down)),
        ("line", (left, top + down)),
        ("curve", (left, top + near_y, left + near_x, top, left + across, top)),
        ("close", ()),
    )
