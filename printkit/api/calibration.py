"""`printkit calibrate`."""

from printkit.api.delivering import deliver, ignored
from printkit.api.options.decks import CalibrateOptions
from printkit.api.options.model import takes
from printkit.api.product import Product, builder
from printkit.api.report import Report
from printkit.decks.calibration import calibration_job
from printkit.imposition.printer import save_offset, saved_offsets
from printkit.imposition.slots import Offset
from printkit.layouts.layout import load_layout


@takes(CalibrateOptions)
def calibrate(options: CalibrateOptions) -> Report:
    """Write the sheet that measures a printer's front-to-back offset; or, given a reading, remember it.

    Readings move the backs of every later deck that has the same `flip`. One that is left out is kept.
    """
    across, down = options.across, options.down
    if across is None and down is None:
        return deliver(build_calibration, options)
    saved = saved_offsets().get(options.flip, Offset())
    offset = Offset(saved.across if across is None else across, saved.down if down is None else down)
    note = f"From now on, backs that flip on the {options.flip} edge are moved {offset}."
    return Report(files=(save_offset(options.flip, offset),), notes=(note,), warnings=ignored(options))


@builder
def build_calibration(options: CalibrateOptions) -> Product:
    layout = load_layout(options.layout or "calibration").for_part("calibration")
    job = calibration_job(layout, options.paper_size, options.flip, options.style())
    return Product("calibration", job, options.fonts)
