"""`printkit calibrate`."""

from printkit.api.delivering import deliver, ignored
from printkit.api.options.calibration import CalibrateOptions
from printkit.api.options.model import takes
from printkit.api.product import Product, builder
from printkit.api.report import Report
from printkit.decks.calibration import calibration_job
from printkit.imposition.printer import save_printer, saved_printer
from printkit.layouts.layout import load_layout


@takes(CalibrateOptions)
def calibrate(options: CalibrateOptions) -> Report:
    """Write the sheet that measures a printer; or, given readings or `usual_paper`, remember them.

    Readings correct every later deck and kit. One that is left out is kept. Each `flip` has its own offset.
    """
    drifts, rulers = (options.across, options.down), (options.ruler_across, options.ruler_down)
    if all(each is None for each in (*drifts, *rulers, options.usual_paper)):
        return deliver(build_calibration, options)
    printer, notes = saved_printer(), []
    if drifts != (None, None):
        printer = printer.with_offset(options.flip, *drifts)
        offset = printer.offset(options.flip)
        notes.append(f"From now on, backs that flip on the {options.flip} edge are moved {offset}.")
    if any(rulers):
        printer = printer.with_rulers(*rulers)
        notes.append(f"From now on, decks and kits allow for printing at {printer.scale}.")
    if options.usual_paper is not None:
        printer = printer._replace(paper=options.usual_paper or None)
        notes.append(f"From now on, the usual paper is {printer.paper or 'that of your system'}.")
    return Report(files=(save_printer(printer),), notes=tuple(notes), warnings=ignored(options))


@builder
def build_calibration(options: CalibrateOptions) -> Product:
    layout = load_layout(options.layout or "calibration").for_part("calibration")
    job = calibration_job(layout, options.paper_size, options.flip, options.style())
    return Product("calibration", job, options.fonts)
