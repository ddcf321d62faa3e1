"""`printkit puzzles`."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from printkit import limits
from printkit.api.command import Command, Context, Product
from printkit.api.options import (
    PAGE_FORMATS,
    JobOptions,
    Options,
    OutputOptions,
    PageOptions,
    SaveOptions,
    takes,
)
from printkit.api.results import Report
from printkit.errors import InputError, error_location
from printkit.files.reading import Files
from printkit.imposition.job import PrintJob
from printkit.notices import Notice
from printkit.options import common
from printkit.options.fields import About, SeveralFiles, split_files
from printkit.progress import tracked
from printkit.puzzles.formats.files import export_puzzles
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import MEDIUM, RUN_LEVELS
from printkit.puzzles.selection import DEFAULT_COUNT, Selection, select_puzzles
from printkit.puzzles.solve.grading import Graded
from printkit.sheets.puzzle_files import PUZZLE_FILES, load_graded_puzzles

if TYPE_CHECKING:
    from printkit.layouts.theme import Style

TEXT_FORMATS = ("txt", "json")
_GRID_SIZES = sorted({size for kind in KINDS.values() for size in kind.sizes})


class KindOptions(Options):
    kind: Annotated[str | None, About(f"{' or '.join(KINDS)}.", choices=KINDS)] = Field(
        default=None, kw_only=False
    )
    grid: Annotated[
        int | None,
        About(
            "A Cardoku's cells each way. Small grids suit beginners.",
            suggestions=_GRID_SIZES,
            unset=max(_GRID_SIZES),
        ),
    ] = None


class HandoutOptions(PageOptions, OutputOptions):
    """The options of loose puzzle sheets, wherever their puzzles come from."""

    per_page: Annotated[
        int,
        Field(ge=1, le=6),
        About(
            "Puzzles on a page. Four and six suit small grids.",
            suggestions=(1, 2, 4, 6),
            applies="is_on_paper",
        ),
    ] = 1
    solutions: Annotated[
        Literal["end", "separate", "none"], About("end, separate (a second file, NAME-solutions) or none.")
    ] = "end"
    hints: Annotated[bool, About("Add hint pages after the puzzles.", applies="is_drawn")] = False
    lesson: Annotated[bool, About("Begin with pages that teach these puzzles.", applies="is_drawn")] = False
    title: Annotated[
        str | None, About("A heading for every page.", applies="has_heading", placeholder="TEXT")
    ] = None
    name_line: Annotated[bool, About("Add a line for a name and a date.", applies="is_on_paper")] = False
    fillable: Annotated[bool, About("Let the sheet be solved in a PDF viewer.", applies="is_drawn")] = False

    @property
    def has_heading(self) -> bool:
        return self.is_on_paper or self.file_format == "html"


class PuzzleOptions(KindOptions, JobOptions, HandoutOptions, SaveOptions):
    level: Annotated[
        str | None,
        About(
            "easy, medium, hard, expert, or mixed to climb through them.",
            choices=RUN_LEVELS,
            unset=MEDIUM,
        ),
    ] = None
    count: Annotated[
        int | None, Field(ge=1, le=limits.PUZZLES), About("How many puzzles.", unset=DEFAULT_COUNT)
    ] = None
    seed: common.Seed = None
    source: Annotated[
        str | Path | None,
        About(
            "Take the puzzles from a text, JSON or printkit PDF file.",
            accepts=PUZZLE_FILES,
            flags=("--from",),
        ),
    ] = None
    library: Annotated[
        str | None, About("Take ready-made puzzles: numbers such as 1-50,73, or any.", placeholder="NUMBERS")
    ] = None
    exclude: Annotated[
        SeveralFiles,
        About(
            "Earlier sheets, books or puzzle files, none of whose puzzles will appear.",
            accepts=PUZZLE_FILES,
            repeatable=True,
        ),
    ] = None
    bare: Annotated[
        bool,
        About(
            "Crop each puzzle and each solution into a file of its own, to paste elsewhere.",
            applies="is_drawn",
        ),
    ] = False
    format: Annotated[
        str | None,
        About(
            "pdf, png (a file a page), html (to solve on screen), txt or json.",
            choices=(*PAGE_FORMATS, "html", *TEXT_FORMATS),
            unset="pdf",
        ),
    ] = None

    @property
    def is_styled(self) -> bool:
        return self.file_format not in TEXT_FORMATS

    @property
    def is_drawn(self) -> bool:
        return self.is_styled and self.file_format != "html"

    @property
    def is_on_paper(self) -> bool:
        return self.is_drawn and not self.bare


@takes(PuzzleOptions)
def make_puzzles(options: PuzzleOptions) -> Report:
    """Write puzzles, each proven to have one solution, as sheets (pdf, png) or as a file (html, txt, json).

    They are generated, read from the file `source`, or taken from the `library`. `jobs=None` uses every core;
    the calling script then needs the usual `if __name__ == "__main__":` guard.
    """
    return PUZZLES_COMMAND.write(options)


def _build_puzzles(options: PuzzleOptions, context: Context) -> Product:
    _refuse_clashes(options)
    chosen = chosen_puzzles(options, context)
    puzzles = tracked(chosen.puzzles, chosen.total, "Puzzles", options.progress)
    seed_notes = [] if chosen.seed is None else [Notice("sheets.seed", seed=chosen.seed)]
    if not options.is_drawn:
        summary, exports = _export(options, context.files, puzzles, chosen.total)
        job = PrintJob({}, notes=[summary, *seed_notes])
        return Product(chosen.name, job, seed=chosen.seed, exports=exports)
    limits.require_within(chosen.total, limits.PRINTED_PUZZLES, "limits.puzzles_in_document")
    style = options.style(context.files)
    with closing(chosen.puzzles):
        job = (
            _bare_job(options, style, puzzles)
            if options.bare
            else handout_job(options, style, puzzles, chosen.seed)
        )
    return Product(chosen.name, replace(job, notes=[*job.notes, *seed_notes]), style.measurer, chosen.seed)


def _refuse_clashes(options: PuzzleOptions) -> None:
    """Refuse options that ask for pages which the result cannot have."""
    form = options.file_format
    if options.fillable and form not in ("pdf", "html"):
        raise InputError("sheets.fillable_needs_pdf", option="fillable", format=form)
    if options.hints and form in TEXT_FORMATS:
        raise InputError("sheets.hints_need_pages", option="hints", format=form)
    if options.lesson and form in TEXT_FORMATS:
        raise InputError("sheets.lesson_needs_pages", option="lesson", format=form)
    if options.bare and options.is_drawn and (options.hints or options.lesson):
        raise InputError("sheets.bare_alone", option="bare")


def chosen_puzzles(options: PuzzleOptions, context: Context) -> Selection:
    """Return the puzzles that the options ask for. Each is made or read when it is needed."""
    load = partial(load_graded_puzzles, files=context.files, cache=context.cache)
    with error_location(option="exclude"):
        avoid = {
            graded.solution for path in split_files(options.exclude, context.files) for graded in load(path)
        }
    return select_puzzles(
        options.kind,
        level=options.level,
        count=options.count,
        grid=options.grid,
        seed=options.seed,
        jobs=options.jobs,
        source=options.source,
        library=options.library,
        avoid=avoid,
        cache=context.cache,
        default_seed=context.seed,
        load=load,
    )


def _export(
    options: PuzzleOptions, files: Files, puzzles: Iterable[Graded], total: int
) -> tuple[Notice, Iterable[tuple[str, bytes]]]:
    """Return a summary, and the files of a format that has no pages."""
    if options.file_format in TEXT_FORMATS:
        exports = export_puzzles(puzzles, options.file_format, options.solutions)
        return Notice("sheets.text", total=total), exports
    from printkit.layouts.lint.theme import lint_theme
    from printkit.layouts.theme import load_theme
    from printkit.sheets.playable.html_file import html_files

    limits.require_within(total, limits.PLAYABLE_PUZZLES, "limits.puzzles_in_html")
    summary = Notice("sheets.html_with_hints" if options.solutions == "end" else "sheets.html", total=total)
    theme = load_theme(options.theme, files=files)
    lint_theme(theme, files)
    return summary, html_files(puzzles, theme, options.title or "", options.solutions)


def _bare_job(options: PuzzleOptions, style: "Style", puzzles: Iterable[Graded]) -> PrintJob:
    from printkit.sheets.bare import bare_job

    return bare_job(
        list(puzzles),
        style,
        options.layout,
        solutions=options.solutions != "none",
        fillable=options.fillable,
        options_given=options.given(),
    )


def handout_job(
    options: HandoutOptions, style: "Style", puzzles: Iterable[Graded], seed: int | None = None
) -> PrintJob:
    """Print puzzles on loose sheets, as the options say."""
    from printkit.sheets.handout import Handout  # Text and JSON never need the page code.

    handout = Handout(
        paper=options.paper_size,
        style=style,
        layout=options.layout,
        per_page=options.per_page,
        solutions=options.solutions,
        hints=options.hints,
        lesson=options.lesson,
        fillable=options.fillable,
        title=options.title,
        name_line=options.name_line,
        seed=seed,
        options_given=options.given(),
    )
    return handout.print_job(puzzles)


PUZZLES_COMMAND = Command(PuzzleOptions, _build_puzzles, "puzzles")
