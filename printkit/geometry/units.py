"""Lengths with units, as people write them."""

import re
from typing import NamedTuple

from printkit.errors import InputError
from printkit.geometry.plane import INCH, MM

POINTS_PER = {
    "mm": MM,
    "cm": 10 * MM,
    "in": INCH,
    "inch": INCH,
    "inches": INCH,
    '"': INCH,
    "”": INCH,
    "pt": 1.0,
}
NUMBER = r"[-+]?(?:\d{1,5}(?:[.,]\d*)?|[.,]\d+)"
_LENGTH = re.compile(rf"({NUMBER})\s*(\D*)")


class Length(NamedTuple):
    """So many points, or a share of the enclosing box, or a multiple of the theme's text size."""

    points: float = 0
    share: float = 0
    ems: float = 0

    def resolve(self, whole: float, em: float) -> float:
        return self.points + self.share * whole + self.ems * em


def parse_length(text: str) -> Length:
    """Read `12mm`, `63,5 mm`, `50%` or `1.5em`. Only zero may go without a unit."""
    match = _LENGTH.fullmatch(text.strip().lower().replace("−", "-"))
    if match:
        number, unit = float(match[1].replace(",", ".")), match[2]
        if unit in POINTS_PER:
            return Length(points=number * POINTS_PER[unit])
        if unit == "%":
            return Length(share=number / 100)
        if unit == "em":
            return Length(ems=number)
        if not unit and number == 0:
            return Length()
    raise InputError("printing.not_a_length", text=text)


def parse_points(text: str) -> float:
    """Read a length that depends on nothing else, in points."""
    length = parse_length(text)
    if length.share or length.ems:
        raise InputError("printing.not_fixed", text=text)
    return length.points
