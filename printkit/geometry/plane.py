"""Sizes, rectangles and transforms, in points. The origin is the top left corner and y runs down."""

import math
from typing import NamedTuple

MM = 72 / 25.4
INCH = 72.0


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def rect(self) -> "Rect":
        return Rect(0, 0, self.width, self.height)

    def __str__(self) -> str:
        return f"{self.width / MM:.4g} × {self.height / MM:.4g} mm"


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    def inset(self, top: float, right: float, bottom: float, left: float) -> "Rect":
        return Rect(self.x + left, self.y + top, self.width - left - right, self.height - top - bottom)

    def grown(self, by: float) -> "Rect":
        return self.inset(-by, -by, -by, -by)

    def overlap(self, other: "Rect") -> "Rect":
        """Return the part that lies in `other`. If there is none, a side is zero or less."""
        sides = other.y - self.y, self.right - other.right, self.bottom - other.bottom, other.x - self.x
        return self.inset(*(max(side, 0) for side in sides))

    def fitted(self, aspect: float, across: float = 0.5, down: float = 0.5) -> "Rect":
        """Return the largest rectangle of width/height `aspect` inside this one, centred by default."""
        width = min(self.width, self.height * aspect)
        height = width / aspect
        return Rect(
            self.x + (self.width - width) * across, self.y + (self.height - height) * down, width, height
        )


class Transform(NamedTuple):
    """Maps (x, y) to (a·x + c·y + e, b·x + d·y + f)."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def apply(self, x: float, y: float) -> tuple[float, float]:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def then(self, outer: "Transform") -> "Transform":
        linear = outer._replace(e=0, f=0)
        return Transform(
            *linear.apply(self.a, self.b), *linear.apply(self.c, self.d), *outer.apply(self.e, self.f)
        )


def shift(x: float, y: float) -> Transform:
    return Transform(e=x, f=y)


def turn(degrees: float, about: tuple[float, float]) -> Transform:
    """Make a clockwise turn about a point."""
    cos, sin = (round(part(math.radians(degrees)), 12) for part in (math.cos, math.sin))
    x, y = about
    return shift(-x, -y).then(Transform(cos, sin, -sin, cos)).then(shift(x, y))
