"""The two-sided sheet from which a printer's offset is read against the light."""

from functools import partial

from printkit.geometry import outlines
from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.marks import Flip, Mark, Shape
from printkit.geometry.plane import MM, Rect, Size
from printkit.imposition.job import ACTUAL_SIZE, PrintJob
from printkit.imposition.printer import MOST_DRIFT_MM, Scale, saved_printer
from printkit.language import say
from printkit.layouts.layout import Layout
from printkit.layouts.place import place
from printkit.layouts.theme import Style

_LINE = 0.9
_LABELLED = 0.65  # of a step's room


def calibration_job(layout: Layout, paper: Size, flip: Flip, style: Style) -> PrintJob:
    pages = Pages.of(_pages(layout, Size(*sorted(paper)), flip, style))
    notes = [
        f"{ACTUAL_SIZE}, on both sides of one sheet, flipping on the {flip} edge.",
        f"Read it against the light, then calibrate again with `flip={flip}` `across=A` `down=D`.",
    ]
    printer = saved_printer()
    if any(printer.offset(flip)):
        notes.append(f"The sheet ignores your saved offset, which is {printer.offset(flip)}.")
    if printer.scale != Scale():
        notes.append(f"The sheet ignores your saved scale, which is {printer.scale}.")
    return PrintJob({"": Document(pages, say("calibration.title"), duplex=flip)}, 1, notes)


def _pages(layout: Layout, paper: Size, flip: Flip, style: Style) -> list[Page]:
    """The front has the page's two centre lines, which no flip moves. The back has ticks set off from them.

    The tick that falls on a line has been moved by just as much as every back should be.
    """

    step = 2 if style.theme.large_print else 1  # mm from one label to the next

    def tick(upright: bool, by: float, room: Rect) -> tuple[Mark, ...]:
        """The labelled tick, and after it a finer one that is half a step further off."""
        ticks = [(by, 0.0, _LABELLED, _LINE), (by + step / 2, _LABELLED, 1.0, _LINE / 2)]
        marks = []
        for off, start, end, line in ticks[: 1 if by == MOST_DRIFT_MM else 2]:
            x, y = (middle + off * MM for middle in paper.rect.centre)
            if upright:
                ends = x, room.y + start * room.height, x, room.y + end * room.height
            else:
                ends = room.x + start * room.width, y, room.x + end * room.width, y
            marks.append(Shape(outlines.line(*ends), None, style.colour("ink"), line))
        return tuple(marks)

    steps = range(-MOST_DRIFT_MM, MOST_DRIFT_MM + 1, step)
    scales = {
        name: [{"label": f"{by:+g}" if by else "0", "tick": partial(tick, upright, by)} for by in steps]
        for name, upright in (("across", True), ("down", False))
    }
    content = {
        **scales,
        "flip": flip,
        "edge": say(f"kit_words.{flip}_edge"),
        "offset_command": f"printkit calibrate --flip\u00a0{flip} --across\u00a01.5 --down\u00a0-0.5",
    }
    return [
        Page(paper, place(layout, paper.rect, {**content, "back": back}, style)) for back in (False, True)
    ]
