"""`printkit calibrate`."""

from pathlib import Path

from printkit.api.press import ACTUAL_SIZE, DEFAULT_DPI, Press
from printkit.api.report import Report
from printkit.decks import calibration
from printkit.errors import InputError
from printkit.geometry.marks import Document, Flip
from printkit.geometry.paper import parse_flip, parse_paper
from printkit.geometry.plane import MM, Size
from printkit.geometry.units import parse_points
from printkit.imposition.printer import MOST_DRIFT_MM, save_offset, saved_offsets
from printkit.imposition.slots import Offset
from printkit.layouts.layout import load_layout


def calibrate(
    *,
    across: float | str | None = None,
    down: float | str | None = None,
    flip: str = "long",
    output: str | Path | None = None,
    paper: str | None = None,
    layout: str | Path | None = None,
    theme: str | Path | None = None,
    font: str | Path | None = None,
    format: str | None = None,
    dpi: int = DEFAULT_DPI,
) -> Report:
    """Write the sheet that measures a printer's front-to-back offset; or, given a reading, remember it.

    `across` and `down` are the millimetres read from the sheet. They move the backs of every later deck that
    has the same `flip`. A reading that is left out stays as it was.
    """
    edge = parse_flip(flip)
    if across is not None or down is not None:
        return _remember(edge, across, down)
    with Press(output, format=format, dpi=dpi, font=font) as press:
        upright = Size(*sorted(parse_paper(paper)))
        pages = calibration.pages(load_layout(layout or "calibration"), upright, edge, press.style(theme))
        press.add(Document(pages, "Printer calibration", duplex=edge))
        notes = [
            f"{ACTUAL_SIZE}, on both sides of one sheet, flipping on the {edge} edge.",
            f"Read it against the light, then run: printkit calibrate --flip {edge} --across A --down D",
        ]
        if any(saved := saved_offsets().get(edge, Offset())):
            notes.append(f"The sheet ignores your saved offset, which is {saved}.")
        return press.report("calibration", sheets=1, notes=notes)


def _remember(flip: Flip, across: float | str | None, down: float | str | None) -> Report:
    saved = saved_offsets().get(flip, Offset())
    offset = Offset(_reading(across, "--across", saved.across), _reading(down, "--down", saved.down))
    note = f"From now on, backs that flip on the {flip} edge are moved {offset}."
    return Report(files=(save_offset(flip, offset),), notes=(note,))


def _reading(value: float | str | None, option: str, otherwise: float) -> float:
    if value is None:
        return otherwise
    text = str(value).strip()
    try:
        points = parse_points(text + "mm" * text[-1:].isdigit())
    except InputError:
        raise InputError(f"{option} takes millimetres, such as -1.5, not '{text}'.") from None
    if abs(points) > MOST_DRIFT_MM * MM:
        raise InputError(f"{option} must be from -{MOST_DRIFT_MM} to {MOST_DRIFT_MM} mm, not {text}.")
    return points
