"""Reading SVG path data into moves, lines and curves."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from svg.path import Arc, Close, CubicBezier, Line, Move, QuadraticBezier, parse_path

from printkit.errors import InputError

Verb: TypeAlias = Literal["move", "line", "curve", "close"]
_Step: TypeAlias = tuple[Verb, tuple[complex, ...]]

NUMBERS_IN: dict[Verb, int] = {"move": 2, "line": 2, "curve": 6, "close": 0}

_FARTHEST = 1e6
_PAIR = r" [-.\d]++ [-.\d]++"
_PLAIN = re.compile(rf"M{_PAIR}(?: [Ml]{_PAIR}| c{_PAIR * 3}| z)*+", re.ASCII)


class PathPoints(NamedTuple):
    """Each verb in turn takes its points from `xs` and `ys`."""

    verbs: list[Verb]
    xs: list[float]
    ys: list[float]


@lru_cache(maxsize=4096)
def parse_path_data(path_data: str) -> PathPoints:
    try:
        path = _read_plain(path_data) if _PLAIN.fullmatch(path_data) else _read_any(path_data)
    except (ValueError, IndexError, AssertionError, ArithmeticError, TypeError):
        path = PathPoints([], [], [])
    if path.verbs[:1] != ["move"] or not all(map(_FARTHEST.__gt__, map(abs, path.xs + path.ys))):
        raise InputError(f"'{path_data[:40]}' is not SVG path data, such as 'M 50 0 L 100 100 H 0 Z'.")
    return path


def _read_plain(path_data: str) -> PathPoints:
    """The built-in art uses only M, l, c and z. It is large, and this reads it far sooner than svg.path."""
    path = verbs, xs, ys = PathPoints([], [], [])
    words = iter(path_data.split())
    numbers = map(float, words)
    x = y = start_x = start_y = 0.0
    for command in words:
        if command == "z":
            verbs.append("close")
            x, y = start_x, start_y
            continue
        if command == "M":
            verbs.append("move")
            x, y = start_x, start_y = next(numbers), next(numbers)
        else:
            verbs.append("line" if command == "l" else "curve")
            if command == "c":
                for _ in range(2):
                    xs.append(x + next(numbers))
                    ys.append(y + next(numbers))
            x, y = x + next(numbers), y + next(numbers)
        xs.append(x)
        ys.append(y)
    return path


def _read_any(path_data: str) -> PathPoints:
    steps = list(_steps(path_data))
    points = [point for _, points in steps for point in points]
    return PathPoints([verb for verb, _ in steps], [at.real for at in points], [at.imag for at in points])


def _steps(path_data: str) -> Iterator[_Step]:
    for part in parse_path(path_data):
        if isinstance(part, Move):
            yield "move", (part.end,)
        elif isinstance(part, Close):
            yield "close", ()
        elif isinstance(part, Line):
            yield "line", (part.end,)
        elif isinstance(part, CubicBezier):
            yield "curve", (part.control1, part.control2, part.end)
        elif isinstance(part, QuadraticBezier):
            pull = 2 * part.control
            yield "curve", ((part.start + pull) / 3, (part.end + pull) / 3, part.end)
        elif isinstance(part, Arc):
            yield from _arc(part)


def _arc(arc: Arc) -> Iterator[_Step]:
    """PDF has no arcs, so follow this one with a curve for each eighth of a turn."""
    pieces = math.ceil(abs(getattr(arc, "delta", 0)) / 45) or 1

    def handle(at: float) -> complex:
        return (arc.point(at + 1e-4) - arc.point(at - 1e-4)) / 2e-4 / pieces / 3

    for piece in range(pieces):
        start, end = piece / pieces, (piece + 1) / pieces
        yield "curve", (arc.point(start) + handle(start), arc.point(end) - handle(end), arc.point(end))
