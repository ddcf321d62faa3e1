"""Paper and card sizes, and sizes written as WxH."""

import re
from collections.abc import Mapping

from printkit.errors import InputError
from printkit.geometry.marks import Flip
from printkit.geometry.plane import INCH, MM, Size
from printkit.geometry.units import NUMBER, parse_points
from printkit.names import choose, normalise

PAPERS = {
    "A3": Size(297 * MM, 420 * MM),
    "A4": Size(210 * MM, 297 * MM),
    "A5": Size(148 * MM, 210 * MM),
    "A6": Size(105 * MM, 148 * MM),
    "B5": Size(176 * MM, 250 * MM),
    "Letter": Size(8.5 * INCH, 11 * INCH),
    "Half-Letter": Size(5.5 * INCH, 8.5 * INCH),
    "Legal": Size(8.5 * INCH, 14 * INCH),
    "Tabloid": Size(11 * INCH, 17 * INCH),
}
CARD_SIZES = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "bridge": Size(57.2 * MM, 3.5 * INCH),
    "patience": Size(1.75 * INCH, 2.5 * INCH),
    "mini": Size(1.75 * INCH, 2.5 * INCH),
    "mini-european": Size(44 * MM, 68 * MM),
    "tarot": Size(70 * MM, 120 * MM),
    "square": Size(70 * MM, 70 * MM),
}
# Viewers shrink a page that has ink nearer than this to its edge.
UNPRINTABLE = 4 * MM

FLIPS: tuple[Flip, ...] = ("long", "short")
_SHORTEST, _LONGEST = 10 * MM, 2000 * MM
_SIZE = re.compile(rf"({NUMBER})\s*([a-z\"”]*?)\s*(?:x|×|by)\s*({NUMBER})\s*([a-z\"”]*)")


def _parse_size(text: str, named: Mapping[str, Size], if_unknown: str) -> Size:
    """Read a name from `named`, or `WxH` with a unit after the second number or both."""
    match = _SIZE.fullmatch(text.strip().lower())
    if not match:
        return named[choose(text, named, if_unknown)]
    width, width_unit, height, height_unit = match.groups()
    if not height_unit:
        raise InputError("printing.size_needs_unit", text=text, width=width, height=height)
    size = Size(parse_points(width + (width_unit or height_unit)), parse_points(height + height_unit))
    if not _SHORTEST <= min(size) <= max(size) <= _LONGEST:
        raise InputError("printing.size_limits", text=text)
    return size


def parse_paper(text: str) -> Size:
    return _parse_size(text, PAPERS, "printing.unknown_paper")


def parse_page(text: str) -> Size:
    return _parse_size(text, PAPERS, "printing.unknown_page")


def parse_card_size(text: str) -> Size:
    return _parse_size(text, CARD_SIZES | PAPERS, "printing.unknown_card_size")


def parse_flip(text: str) -> Flip:
    """Read the edge on which a sheet is turned over."""
    return choose(normalise(text).removesuffix("edge") or text, FLIPS, "unknown.flip")


def paper_name(size: Size) -> str:
    """Name a paper for instructions, whichever way it is turned."""
    for name, paper in PAPERS.items():
        if abs(min(size) - paper.width) < MM and abs(max(size) - paper.height) < MM:
            return name
    return str(size)
