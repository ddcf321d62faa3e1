"""`printkit solve` on paper."""

from pathlib import Path

from printkit import limits
from printkit.api.delivering import deliver
from printkit.api.options.model import takes
from printkit.api.options.puzzles import TEXT_FORMATS, SolutionsOptions
from printkit.api.product import Product, builder
from printkit.api.report import Report
from printkit.errors import InputError
from printkit.imposition.job import PrintJob
from printkit.names import counted
from printkit.progress import tracked
from printkit.puzzles.formats.export import exported
from printkit.sheets.content import NumberedPuzzle
from printkit.sheets.puzzle_files import load


@takes(SolutionsOptions)
def make_solutions(options: SolutionsOptions) -> Report:
    """Write the solutions of the puzzles in a file, as pages (pdf, png) or with their puzzles (txt, json).

    With `explain`, the pages draw every step. Raises PuzzleError as `solve` does.
    """
    return deliver(build_solutions, options, options.progress)


@builder
def build_solutions(options: SolutionsOptions) -> Product:
    form = options.file_format
    if options.explain and form in TEXT_FORMATS:
        raise InputError(
            f"`explain` draws pages, which {form} lacks. Write a PDF, or leave out `output` for text.",
            option="explain",
        )
    found = load(options.source, options.number)
    if options.explain:
        limits.require_within(len(found), limits.WALKTHROUGHS, "walkthroughs in one document")
    elif form not in TEXT_FORMATS:
        limits.require_within(len(found), limits.PRINTED_PUZZLES, "puzzles in one printed document")
    solving = tracked(found, len(found), "Solving", options.progress)
    entries = [NumberedPuzzle(each.graded(), at, each.number) for at, each in enumerate(solving, 1)]
    name = f"{Path(options.source).stem}-{'steps' if options.explain else 'solutions'}"
    if form in TEXT_FORMATS:
        options.used.discard("language")  # Puzzle files are the same in every language.
        job = PrintJob({}, notes=[f"{counted(len(entries), 'puzzle')} with solutions."])
        return Product(name, job, exports=exported([entry.graded for entry in entries], form, "end"))
    from printkit.sheets.answers import solutions_job, walkthrough_job

    make = walkthrough_job if options.explain else solutions_job
    return Product(name, make(entries, options.paper_size, options.style(), options.layout), options.fonts)
