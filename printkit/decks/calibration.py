"""The two-sided sheet from which a printer's offset is read against the light."""

from functools import partial

from printkit.geometry import outlines
from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.marks import Flip, Mark, Shape
from printkit.geometry.plane import MM, Rect, Size
from printkit.imposition.job import ACTUAL_SIZE, PrintJob
from printkit.imposition.printer import saved_offsets
from printkit.imposition.slots import MOST_DRIFT_MM, Offset
from printkit.layouts.layout import Layout
from printkit.layouts.place import place
from printkit.layouts.style import Style

_STEPS = [half / 2 for half in range(-2 * MOST_DRIFT_MM, 2 * MOST_DRIFT_MM + 1)]
_LINE = 0.9


def calibration_job(layout: Layout, paper: Size, flip: Flip, style: Style) -> PrintJob:
    pages = Pages.of(_pages(layout, Size(*sorted(paper)), flip, style))
    notes = [
        f"{ACTUAL_SIZE}, on both sides of one sheet, flipping on the {flip} edge.",
        f"Read it against the light, then calibrate again with `flip={flip}` `across=A` `down=D`.",
    ]
    if any(saved := saved_offsets().get(flip, Offset())):
        notes.append(f"The sheet ignores your saved offset, which is {saved}.")
    return PrintJob({"": Document(pages, "Printer calibration", duplex=flip)}, 1, notes)


def _pages(layout: Layout, paper: Size, flip: Flip, style: Style) -> list[Page]:
    """The front has the page's two centre lines, which no flip moves. The back has ticks set off from them.

    The tick that falls on a line has been moved by just as much as every back should be.
    """

    def tick(upright: bool, by: float, room: Rect) -> tuple[Mark, ...]:
        x, y = (middle + by * MM for middle in paper.rect.centre)
        ends = (x, room.y, x, room.bottom) if upright else (room.x, y, room.right, y)
        return (Shape(outlines.line(*ends), None, style.colour("ink"), _LINE),)

    steps = _STEPS[::2] if style.theme.large_print else _STEPS
    scales = {
        name: [{"label": f"{by:+g}" if by else "0", "tick": partial(tick, upright, by)} for by in steps]
        for name, upright in (("across", True), ("down", False))
    }
    return [
        Page(paper, place(layout, paper.rect, {**scales, "back": back, "flip": flip}, style))
        for back in (False, True)
    ]
