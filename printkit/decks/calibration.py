"""The two-sided sheet from which a printer's offset is read against the light."""

from functools import partial

from printkit.geometry import outlines
from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.marks import Flip, Mark, Shape
from printkit.geometry.plane import MM, Rect, Size
from printkit.imposition.job import ACTUAL_SIZE, PrintJob
from printkit.imposition.printer import MOST_DRIFT_MM, Printer, Scale
from printkit.language import say
from printkit.layouts.layout import Layout
from printkit.layouts.place import place
from printkit.layouts.theme import Style
from printkit.notices import Notice

_LINE = 0.9
_LABELLED = 0.65  # of a step's room


def calibration_job(layout: Layout, paper: Size, flip: Flip, style: Style, printer: Printer) -> PrintJob:
    """Draw the sheet, with notes on how to print and read it."""
    pages = Pages.of(_draw_pages(layout, Size(*sorted(paper)), flip, style))
    notes = [
        Notice("decks.print_calibration", actual_size=ACTUAL_SIZE, flip=flip),
        Notice("decks.read_calibration", flip=flip),
    ]
    if any(printer.offset(flip)):
        notes.append(Notice("decks.ignores_offset", offset=printer.offset(flip).notice))
    if printer.scale != Scale():
        notes.append(Notice("decks.ignores_scale", scale=printer.scale.notice))
    return PrintJob({"": Document(pages, say("calibration.title"), duplex=flip)}, 1, notes)


def _draw_pages(layout: Layout, paper: Size, flip: Flip, style: Style) -> list[Page]:
    """Draw the page's two centre lines on the front, and ticks at known distances from them on the back.

    No flip moves the lines, so the tick that falls on one has been moved as much as every back should be.
    """
    step = 2 if style.theme.large_print else 1  # mm from one label to the next

    def tick(upright: bool, by: float, room: Rect) -> tuple[Mark, ...]:
        """Draw a labelled tick, and after it a finer one that is half a step further off."""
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
        "flip": flip,  # Only layouts copied from 1.0.0 read this.
        "edge": say(f"kit_words.{flip}_edge"),
        "offset_command": f"printkit calibrate --flip\u00a0{flip} --across\u00a01.5 --down\u00a0-0.5",
    }
    return [
        Page(paper, place(layout, paper.rect, {**content, "back": back}, style)) for back in (False, True)
    ]
