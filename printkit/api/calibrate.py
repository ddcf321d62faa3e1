"""`printkit calibrate`."""

from typing import Annotated

from printkit.api.build import Product
from printkit.api.command import Command, format_notices, running
from printkit.api.context import Context
from printkit.api.options import OutputOptions, PageOptions, takes
from printkit.api.results import Report
from printkit.decks.calibration import calibration_job
from printkit.files.reading import DiskFiles
from printkit.geometry.marks import Flip
from printkit.geometry.paper import PAPERS, parse_paper
from printkit.imposition.printer import MOST_DRIFT_MM, RULER_READINGS_MM, save_printer, saved_printer
from printkit.layouts.layout import load_layout
from printkit.layouts.lint.layout import prepare_layout
from printkit.names import normalise
from printkit.notices import Notice
from printkit.options import common
from printkit.options.fields import About, Millimetres

READINGS = ("across", "down", "ruler_across", "ruler_down", "usual_paper")
_AUTOMATIC = "auto"
_DRIFT = Millimetres(-MOST_DRIFT_MM, MOST_DRIFT_MM, bare=True)
_RULER = Millimetres(*RULER_READINGS_MM, bare=True)


def _paper_to_save(name: str) -> str | None:
    """Validate a paper's name. Return None for automatic."""
    if normalise(name) == _AUTOMATIC:
        return None
    parse_paper(name)
    return name.strip()


def _reading(help: str, within: Millimetres) -> About:
    return About(help, check=within, placeholder="MM")


class CalibrateOptions(PageOptions, OutputOptions):
    across: Annotated[float | str | None, _reading("The Across reading, to remember.", _DRIFT)] = None
    down: Annotated[float | str | None, _reading("The Down reading, to remember.", _DRIFT)] = None
    ruler_across: Annotated[
        float | str | None, _reading("How long the 100 mm ruler across the sheet came out.", _RULER)
    ] = None
    ruler_down: Annotated[
        float | str | None, _reading("How long the 100 mm ruler down the sheet came out.", _RULER)
    ] = None
    usual_paper: Annotated[
        str | None,
        About(
            "The paper to use from now on when none is named. auto forgets it.",
            suggestions=[*PAPERS, _AUTOMATIC],
            check=_paper_to_save,
        ),
    ] = None
    flip: Annotated[Flip, common.SHEET_FLIP] = "long"

    @property
    def is_drawn(self) -> bool:
        return all(getattr(self, name) is None for name in READINGS)

    @property
    def writes_documents(self) -> bool:
        return self.is_drawn

    @property
    def turns_sheets(self) -> bool:
        return self.is_drawn or (self.across, self.down) != (None, None)


@takes(CalibrateOptions)
def calibrate(options: CalibrateOptions) -> Report:
    """Write the sheet that measures a printer; or, given readings or `usual_paper`, remember them.

    Readings correct every later deck and kit. One that is left out is kept. Each `flip` has its own offset.
    """
    if options.is_drawn:
        return CALIBRATE_COMMAND.write(options)
    with running(options, DiskFiles()) as run:
        printer, notes = saved_printer(), []
        if options.turns_sheets:
            drifts = (None if each is None else _DRIFT(each) for each in (options.across, options.down))
            printer = printer.with_offset(options.flip, *drifts)
            notes.append(
                Notice("commands.offset_saved", flip=options.flip, offset=printer.offset(options.flip).notice)
            )
        if options.ruler_across or options.ruler_down:
            rulers = (_RULER(each) if each else None for each in (options.ruler_across, options.ruler_down))
            printer = printer.with_rulers(*rulers)
            notes.append(Notice("commands.scale_saved", scale=printer.scale.notice))
        if options.usual_paper:
            printer = printer._replace(paper=(paper := _paper_to_save(options.usual_paper)))
            notes.append(
                Notice("commands.paper_saved", paper=paper) if paper else Notice("commands.paper_forgotten")
            )
        return Report(
            files=(save_printer(printer),), notes=format_notices(notes), warnings=format_notices(run.warnings)
        )


def _build_sheet(options: CalibrateOptions, context: Context) -> Product:
    layout = prepare_layout(load_layout(options.layout or "calibration", files=context.files), "calibration")
    style = options.style(context.files)
    job = calibration_job(layout, options.paper_size, options.flip, style, saved_printer())
    return Product("calibration", job, style.measurer)


CALIBRATE_COMMAND = Command(CalibrateOptions, _build_sheet)
