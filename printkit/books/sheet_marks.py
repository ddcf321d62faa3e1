"""The marks on a bound book's sheets: where to fold, staple, sew and trim."""

from collections.abc import Callable

from printkit.geometry.marks import Mark
from printkit.geometry.paper import UNPRINTABLE
from printkit.imposition.folding import Imposition, Side
from printkit.layouts.layout import load_layout
from printkit.layouts.place import place
from printkit.layouts.theme import Style

# Trim marks need this much spare paper to be printable.
_ROOM_FOR_MARKS = 2 * UNPRINTABLE


def spare_paper(imposition: Imposition) -> tuple[bool, bool]:
    """Whether there is enough paper to trim at the sides, and at the top and bottom."""
    return imposition.trim.x >= _ROOM_FOR_MARKS, imposition.trim.y >= _ROOM_FOR_MARKS


def marker(imposition: Imposition, style: Style) -> Callable[[Side], tuple[Mark, ...]]:
    """Gives the marks for any side of these sheets."""
    layout = load_layout("book-marks")
    sewn = imposition.sheets_per_signature is not None
    trim_sides, trim_ends = spare_paper(imposition)

    def marks_on(side: Side) -> tuple[Mark, ...]:
        content = {
            "folded": imposition.folded,
            "sewn": sewn,
            "outside": side.sheet == 0 and not side.back,
            "centre": side.innermost and side.back,
            "signature": side.signature + 1,
            "trim_sides": trim_sides and not side.back,
            "trim_ends": trim_ends and not side.back,
        }
        return place(layout, imposition.trim, content, style)

    return marks_on
