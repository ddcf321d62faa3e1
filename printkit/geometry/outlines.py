"""The outlines of shapes: rounded boxes, ellipses, lines and SVG path data."""

import cmath
import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, TypeAlias

from fontTools.svgLib.path.arc import EllipticalArc
from fontTools.svgLib.path.parser import parse_path

from printkit.errors import InputError
from printkit.files.migrations import drop_text_after_numbers
from printkit.geometry.marks import Outline, Segment, Verb
from printkit.geometry.plane import Rect

# Path data is drawn in a square of this side.
ARTBOARD = 100
BASIC_SHAPES = ("box", "ellipse", "line")

# How far a Bézier handle falls short of the corner to draw a quarter circle.
_SHORTFALL = 1 - 4 * (math.sqrt(2) - 1) / 3
_Point: TypeAlias = tuple[float, float]

NUMBERS_IN: dict[Verb, int] = {"move": 2, "line": 2, "curve": 6, "close": 0}

_MAX_COORDINATE = 1e6
# fontTools skips these, and so would draw a typo as another shape.
_STRAY_CHARACTER = re.compile(r"[^-+.,0-9 MZLHVCSQTAEmzlhvcsqtae]|[-+][^.0-9]")
# fontTools reads 05 as two numbers. That is right only in an arc, whose flags need no space between them.
_LEADING_ZEROS = re.compile(r"([Aa][-+.,0-9 Ee]*)|0(?<![.0-9]0)0*(?=[0-9])")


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


class PathPoints(NamedTuple):
    """A path in which each verb in turn takes its points from `xs` and `ys`."""

    verbs: list[Verb]
    xs: list[float]
    ys: list[float]


@lru_cache(maxsize=4096)
def parse_path_data(path_data: str) -> PathPoints:
    """Return the path that SVG path data describes, in absolute coordinates."""
    error = InputError("printing.not_path_data", text=path_data)
    one_line = " ".join(drop_text_after_numbers(path_data).split())
    if not one_line.startswith(("M", "m")) or _STRAY_CHARACTER.search(one_line):
        raise error
    pen = _Pen()
    try:
        parse_path(_LEADING_ZEROS.sub(r"\1", one_line), pen, arc_class=_Arc)
    except (ValueError, IndexError, ArithmeticError):
        raise error from None
    xs, ys = [x for x, _ in pen.points], [y for _, y in pen.points]
    if not all(abs(number) < _MAX_COORDINATE for number in xs + ys):
        raise error
    return PathPoints(pen.verbs, xs, ys)


class _Pen:
    """A fontTools pen that records a path with the verbs that PDF has."""

    def __init__(self) -> None:
        self.verbs: list[Verb] = []
        self.points: list[_Point] = []
        self._start: _Point = (0, 0)

    def moveTo(self, point: _Point) -> None:
        self._start = point
        self.verbs.append("move")
        self.points.append(point)

    def lineTo(self, point: _Point) -> None:
        self.verbs.append("line")
        self.points.append(point)

    def curveTo(self, *points: _Point) -> None:
        self.verbs.append("curve")
        self.points += points

    def qCurveTo(self, control: _Point, end: _Point) -> None:
        x, y = control
        handles = (((end_x + 2 * x) / 3, (end_y + 2 * y) / 3) for end_x, end_y in (self.points[-1], end))
        self.curveTo(*handles, end)

    def closePath(self) -> None:
        # fontTools first draws a line back to the start, which PDF's own close already does.
        if self.verbs[-1] == "line" and self.points[-1] == self._start:
            del self.verbs[-1], self.points[-1]
        self.verbs.append("close")

    def endPath(self) -> None:
        """Leave the path open."""


class _Arc(EllipticalArc):  # type: ignore[misc]
    """An SVG arc, which PDF lacks."""

    def draw(self, pen: _Pen) -> None:
        """Draw a curve for each eighth of a turn, or a line if the arc has no radius or no length."""
        if not self._parametrize():
            pen.lineTo((self.target_point.real, self.target_point.imag))
            return
        # Rounded, so that a float's error cannot add a piece to a quarter or a half.
        pieces = math.ceil(round(abs(self.theta_arc) / (math.tau / 8), 6)) or 1
        step = self.theta_arc / pieces
        for piece in range(pieces):
            start, end = (cmath.rect(1, self.theta1 + step * at) for at in (piece, piece + 1))
            handle = 1j * step / 3
            pen.curveTo(*map(self._on_ellipse, (start + start * handle, end - end * handle, end)))

    def _on_ellipse(self, offset: complex) -> _Point:
        """Return where a point lands when the unit circle is stretched and turned onto the arc's ellipse."""
        point = self.center_point + offset
        placed = complex(point.real * self.rx, point.imag * self.ry) * cmath.rect(1, self.angle)
        return placed.real, placed.imag
