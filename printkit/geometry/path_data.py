"""Reading SVG path data into moves, lines and curves."""

import cmath
import math
import re
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from fontTools.svgLib.path.arc import EllipticalArc
from fontTools.svgLib.path.parser import parse_path

from printkit.errors import InputError

Verb: TypeAlias = Literal["move", "line", "curve", "close"]
_Point: TypeAlias = tuple[float, float]

NUMBERS_IN: dict[Verb, int] = {"move": 2, "line": 2, "curve": 6, "close": 0}

_MAX_COORDINATE = 1e6
# fontTools skips these, and so would draw a typo as another shape.
_STRAY_CHARACTER = re.compile(r"[^-+.,0-9 MZLHVCSQTAEmzlhvcsqtae]|[-+][^.0-9]")
# fontTools reads 05 as two numbers. That is right only in an arc, whose flags need no space between them.
_LEADING_ZEROS = re.compile(r"([Aa][-+.,0-9 Ee]*)|0(?<![.0-9]0)0*(?=[0-9])")


class PathPoints(NamedTuple):
    """A path in which each verb in turn takes its points from `xs` and `ys`."""

    verbs: list[Verb]
    xs: list[float]
    ys: list[float]


@lru_cache(maxsize=4096)
def parse_path_data(path_data: str) -> PathPoints:
    """Return the path that SVG path data describes, in absolute coordinates."""
    error = InputError("printing.not_path_data", text=path_data)
    one_line = " ".join(path_data.split())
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
