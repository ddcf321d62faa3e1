"""`printkit puzzles`."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace

from printkit import limits
from printkit.api.delivering import deliver
from printkit.api.options.model import takes
from printkit.api.options.puzzles import TEXT_FORMATS, HandoutOptions, PuzzleOptions
from printkit.api.product import Product, builder
from printkit.api.report import Report
from printkit.errors import InputError, blaming
from printkit.imposition.job import PrintJob
from printkit.names import counted
from printkit.progress import tracked
from printkit.puzzles.formats.export import exported
from printkit.puzzles.solve.graded import Graded
from printkit.puzzles.supply import Supply, supply
from printkit.sheets.puzzle_files import load_graded


@takes(PuzzleOptions)
def make_puzzles(options: PuzzleOptions) -> Report:
    """Write puzzles, each proven to have one solution, as sheets (pdf, png) or as a file (html, txt, json).

    They are generated, read from the file `source`, or taken from the `library`. `jobs=None` uses every core;
    the calling script then needs the usual `if __name__ == "__main__":` guard.
    """
    return deliver(build_puzzles, options, options.progress)


@builder
def build_puzzles(options: PuzzleOptions) -> Product:
    form = options.file_format
    if form not in ("pdf", "html") and options.fillable:
        raise InputError(
            f"Only a PDF can be filled in. Leave out `fillable`, or the format {form}.", option="fillable"
        )
    if form in TEXT_FORMATS and options.hints:
        raise InputError(
            f"`hints` are pages, which {form} lacks. Try 'printkit hint' on the saved file.", option="hints"
        )
    if form in TEXT_FORMATS and options.lesson:
        raise InputError(
            f"A `lesson` is pages, which {form} lacks. Write a PDF, or leave it out.", option="lesson"
        )
    chosen = chosen_puzzles(options)
    puzzles = tracked(chosen.puzzles, chosen.total, "Puzzles", options.progress)
    again = (
        []
        if chosen.seed is None
        else [f"Seed {chosen.seed}: `seed={chosen.seed}` makes these puzzles again."]
    )
    if form in TEXT_FORMATS:
        options.used.discard("language")  # Puzzle files are the same in every language.
        notes = [f"{counted(chosen.total, 'puzzle')}, each proven to have one solution.", *again]
        files = exported(puzzles, form, options.solutions)
        return Product(chosen.name, PrintJob({}, notes=notes), seed=chosen.seed, exports=files)
    if form == "html":
        return _playable(options, chosen, puzzles, again)
    limits.require_within(chosen.total, limits.PRINTED_PUZZLES, "puzzles in one printed document")
    with closing(chosen.puzzles):
        job = _bare_job(options, puzzles) if options.bare else handout_job(options, puzzles, chosen.seed)
    return Product(chosen.name, replace(job, notes=[*job.notes, *again]), options.fonts, chosen.seed)


def chosen_puzzles(options: PuzzleOptions) -> Supply:
    with blaming(option="exclude"):
        avoid = {graded.solution for path in options.exclude or () for graded in load_graded(path)}
    return supply(
        options.kind,
        level=options.level,
        count=options.count,
        grid=options.grid,
        seed=options.seed,
        jobs=options.jobs,
        source=options.source,
        library=options.library,
        avoid=avoid,
        load=load_graded,
    )


def _playable(options: PuzzleOptions, chosen: Supply, puzzles: Iterable[Graded], again: list[str]) -> Product:
    from printkit.layouts.theme import load_theme
    from printkit.sheets.playable.html_file import html_files

    limits.require_within(chosen.total, limits.PLAYABLE_PUZZLES, "puzzles in one HTML file")
    answers = "has hints, and so holds the answers" if options.solutions == "end" else "holds no answers"
    notes = [
        f"{counted(chosen.total, 'puzzle')} to solve in any web browser, offline. The page {answers}.",
        *again,
    ]
    files = html_files(puzzles, load_theme(options.theme), options.title or "", options.solutions)
    return Product(chosen.name, PrintJob({}, notes=notes), seed=chosen.seed, exports=files)


def _bare_job(options: PuzzleOptions, puzzles: Iterable[Graded]) -> PrintJob:
    from printkit.sheets.bare import bare_job

    if options.hints or options.lesson:
        raise InputError(
            "`bare` gives puzzles and solutions alone. Leave out `hints` and `lesson`.", option="bare"
        )
    solutions = options.solutions != "none"
    return bare_job(
        list(puzzles), options.style(), options.layout, solutions=solutions, fillable=options.fillable
    )


def handout_job(options: HandoutOptions, puzzles: Iterable[Graded], seed: int | None = None) -> PrintJob:
    from printkit.sheets.handout import Handout  # Text and JSON never need the page code.

    handout = Handout(
        paper=options.paper_size,
        style=options.style(),
        layout=options.layout,
        per_page=options.per_page,
        solutions=options.solutions,
        hints=options.hints,
        lesson=options.lesson,
        fillable=options.fillable,
        title=options.title,
        name_line=options.name_line,
        seed=seed,
    )
    return handout.print_job(puzzles)
