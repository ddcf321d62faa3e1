"""The outlines of shapes: rounded boxes, ellipses, lines and SVG path data."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from svg.path import Arc, Close, CubicBezier, Line, Move, QuadraticBezier, parse_path

from printkit.errors import InputError
from printkit.geometry.marks import Outline, Segment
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


@lru_cache(maxsize=1024)  # Every card of a deck has the same shapes in the same places.
def traced(path_data: str, rect: Rect) -> tuple[Segment, ...]:
    """SVG path data, with its artboard laid over `rect`."""
    origin, scale = (rect.x, rect.y), (rect.width / ARTBOARD, rect.height / ARTBOARD)
    return tuple(
        (verb, tuple(origin[i % 2] + number * scale[i % 2] for i, number in enumerate(numbers)))
        for verb, numbers in parse_outline(path_data)
    )


@lru_cache(maxsize=256)
def parse_outline(path_data: str) -> tuple[Segment, ...]:
    try:
        segments = tuple(_segments(path_data))
    except (ValueError, IndexError, AssertionError, ArithmeticError, TypeError):
        segments = ()
    drawable = all(abs(number) < 1e6 for _, numbers in segments for number in numbers)
    if not segments or segments[0][0] != "move" or not drawable:
        raise InputError(f"'{path_data[:40]}' is not SVG path data, such as 'M 50 0 L 100 100 H 0 Z'.")
    return segments


def _segments(path_data: str) -> Iterator[Segment]:
    for part in parse_path(path_data):
        if isinstance(part, Move):
            yield "move", _numbers(part.end)
        elif isinstance(part, Close):
            yield "close", ()
        elif isinstance(part, Line):
            yield "line", _numbers(part.end)
        elif isinstance(part, CubicBezier):
            yield "curve", _numbers(part.control1, part.control2, part.end)
        elif isinstance(part, QuadraticBezier):
            pull = 2 * part.control
            yield "curve", _numbers((part.start + pull) / 3, (part.end + pull) / 3, part.end)
        elif isinstance(part, Arc):
            yield from _arc(part)


def _arc(arc: Arc) -> Iterator[Segment]:
    """PDF has no arcs, so follow this one with a curve for each eighth of a turn."""
    pieces = math.ceil(abs(getattr(arc, "delta", 0)) / 45) or 1

    def handle(at: float) -> complex:
        return (arc.point(at + 1e-4) - arc.point(at - 1e-4)) / 2e-4 / pieces / 3

    for piece in range(pieces):
        start, end = piece / pieces, (piece + 1) / pieces
        yield (
            "curve",
            _numbers(arc.point(start) + handle(start), arc.point(end) - handle(end), arc.point(end)),
        )


def _numbers(*points: complex) -> tuple[float, ...]:
    return tuple(number for point in points for number in (point.real, point.imag))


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
