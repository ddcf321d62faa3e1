"""`printkit check`, `solve` and `hint`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from printkit import limits
from printkit.api.build import Product
from printkit.api.command import Command, format_notices, running
from printkit.api.context import Context
from printkit.api.options import (
    PAGE_FORMATS,
    LanguageOptions,
    Options,
    OutputOptions,
    PageOptions,
    ProgressOptions,
    takes,
)
from printkit.api.puzzles import TEXT_FORMATS
from printkit.api.results import Check, Hint, Marks, Report, Rows, Solution
from printkit.cards import Card
from printkit.errors import InputError
from printkit.files.reading import DiskFiles
from printkit.imposition.job import PrintJob
from printkit.language import use_pack
from printkit.notices import Notice, NoticeText
from printkit.options.fields import About
from printkit.progress import tracked
from printkit.puzzles.explain.sentences import format_steps
from printkit.puzzles.explain.steps import explain
from printkit.puzzles.formats.files import export_puzzles
from printkit.puzzles.formats.parsing import cell_names
from printkit.puzzles.formats.stated import FilePuzzle, in_rows
from printkit.puzzles.judging import Marking, choose_hint, judge
from printkit.puzzles.validator import Ambiguous, Impossible, Proven, Undecided
from printkit.sheets.puzzle_files import PUZZLE_FILES, load_attempted_puzzles, load_puzzles

Number: TypeAlias = Annotated[int | None, About("Take only the puzzle that the sheet calls by this number.")]

_VERDICTS: Mapping[type, Literal["unique", "impossible", "ambiguous", "undecided"]] = {
    Proven: "unique",
    Impossible: "impossible",
    Ambiguous: "ambiguous",
    Undecided: "undecided",
}


class PuzzleFileOptions(Options):
    source: Annotated[
        str | Path,
        About(
            "Puzzles as text or JSON, or a puzzle PDF from printkit.",
            accepts=PUZZLE_FILES,
            placeholder="FILE",
        ),
    ] = Field(kw_only=False)
    number: Number = None


class AttemptOptions(PuzzleFileOptions):
    attempt: Annotated[
        str | Path | None,
        About("A text file with your grid so far, and . for each empty cell.", accepts=(".txt",)),
    ] = None


class CheckOptions(AttemptOptions, ProgressOptions):
    pass


class HintOptions(AttemptOptions, LanguageOptions):
    pass


class SolveOptions(PuzzleFileOptions, LanguageOptions, ProgressOptions):
    explain: Annotated[bool, About("Give every step of the reasoning.")] = False


class SolutionsOptions(SolveOptions, PageOptions, OutputOptions):
    format: Annotated[
        str | None,
        About("pdf, png (a file a page), txt or json.", choices=(*PAGE_FORMATS, *TEXT_FORMATS), unset="pdf"),
    ] = None

    @property
    def is_drawn(self) -> bool:
        return self.file_format not in TEXT_FORMATS


@takes(CheckOptions)
def check(options: CheckOptions) -> list[Check]:
    """Judge each puzzle in a text, JSON or printkit PDF file, and mark any answers.

    Answers come from the puzzle's `attempt` grid, the PDF's form fields, or the text file `attempt`. A puzzle
    that fails is reported, not raised: see `Check.passed`.
    """
    with running(options, files := DiskFiles()) as run:
        puzzles = load_attempted_puzzles(options.source, files, options.number, options.attempt)
        checks = list(map(check_puzzle, tracked(puzzles, len(puzzles), "Checking", options.progress)))
    return [replace(each, warnings=format_notices(run.warnings)) for each in checks]


@takes(SolveOptions)
def solve(options: SolveOptions) -> list[Solution]:
    """Solve each puzzle in a file. Raises PuzzleError if one of them does not have exactly one solution."""
    with running(options, files := DiskFiles()) as run:
        puzzles = load_puzzles(options.source, files, options.number)
        solving = tracked(puzzles, len(puzzles), "Solving", options.progress)
        return [
            replace(_solve_puzzle(each, options.explain), warnings=format_notices(run.warnings))
            for each in solving
        ]


@takes(HintOptions)
def hint(options: HintOptions) -> Hint:
    """Return the next step in puzzle `number`, from the start or from the answers so far (as for `check`).

    Without `number` it takes the first puzzle that is begun and not solved, or else the first not begun.
    Raises PuzzleError if that puzzle does not have exactly one solution.
    """
    with running(options, files := DiskFiles()) as run:
        puzzles = load_attempted_puzzles(options.source, files, options.number, options.attempt)
        number, graded, lines, wrong, placement = choose_hint(puzzles)
    return Hint(
        number=number,
        kind=graded.puzzle.kind,
        level=graded.level,
        steps=tuple(lines),
        cell=cell_names(graded.puzzle.size)[placement.cell] if placement else None,
        card=placement.card.code if placement else None,
        wrong=tuple(wrong),
        warnings=format_notices(run.warnings),
    )


@takes(SolutionsOptions)
def make_solutions(options: SolutionsOptions) -> Report:
    """Write the solutions of the puzzles in a file, as pages (pdf, png) or with their puzzles (txt, json).

    With `explain`, the pages draw every step. Raises PuzzleError as `solve` does.
    """
    return SOLUTIONS_COMMAND.write(options)


def _build_solutions(options: SolutionsOptions, context: Context) -> Product:
    form = options.file_format
    if options.explain and not options.is_drawn:
        raise InputError("commands.explain_needs_pages", option="explain", format=form)
    found = load_puzzles(options.source, context.files, options.number)
    if options.explain:
        limits.require_within(len(found), limits.WALKTHROUGHS, "limits.walkthroughs")
    elif options.is_drawn:
        limits.require_within(len(found), limits.PRINTED_PUZZLES, "limits.puzzles_in_document")
    puzzles = [each.graded() for each in tracked(found, len(found), "Solving", options.progress)]
    name = f"{Path(options.source).stem}-{'steps' if options.explain else 'solutions'}"
    if not options.is_drawn:
        job = PrintJob({}, notes=[Notice("commands.with_solutions", total=len(puzzles))])
        return Product(name, job, exports=export_puzzles(puzzles, form, "end"))
    from printkit.sheets.content import NumberedPuzzle
    from printkit.sheets.handout import solutions_job, walkthrough_job

    if letters := found[0].stated.letters:  # The answers to a printed sheet are in its own cards.
        use_pack(letters.pack)
    entries = [NumberedPuzzle(graded, at + 1, found[at].number) for at, graded in enumerate(puzzles)]
    make, style = walkthrough_job if options.explain else solutions_job, options.style(context.files)
    return Product(name, make(entries, options.paper_size, style, options.layout), style.measurer)


SOLUTIONS_COMMAND = Command(SolutionsOptions, _build_solutions)


def check_puzzle(file_puzzle: FilePuzzle, *, settle: bool = True) -> Check:
    """Judge one puzzle, and return the public form of the result."""
    puzzle, found = file_puzzle.stated.puzzle, judge(file_puzzle, settle=settle)
    names = cell_names(puzzle.size)
    solutions = found.verdict.solutions if isinstance(found.verdict, Ambiguous) else ()
    return Check(
        number=file_puzzle.number,
        kind=puzzle.kind,
        verdict=_VERDICTS[type(found.verdict)],
        level=found.graded.level if found.graded else None,
        effort=found.graded.effort if found.graded else None,
        problem=NoticeText.of(found.problem) if found.problem else None,
        solutions=tuple(_as_rows(solution, puzzle.size) for solution in solutions),
        differences=tuple(
            name for cell, name in enumerate(names) if len({grid[cell] for grid in solutions}) > 1
        ),
        settling={names[cell]: card.code for cell, card in found.settling.items()},
        marks=_as_marks(found.marking, names) if found.marking else None,
    )


def _solve_puzzle(file_puzzle: FilePuzzle, with_steps: bool) -> Solution:
    graded = file_puzzle.graded()
    return Solution(
        number=file_puzzle.number,
        kind=graded.puzzle.kind,
        level=graded.level,
        grid=_as_rows(graded.solution, graded.puzzle.size),
        steps=tuple(format_steps(explain(graded.proven), numbered=True)) if with_steps else (),
    )


def _as_marks(marking: Marking, names: Sequence[str]) -> Marks:
    return Marks(
        right=tuple(names[cell] for cell in marking.right),
        wrong={
            names[cell]: answer.code if isinstance(answer, Card) else answer
            for cell, answer in marking.wrong.items()
        },
        empty=tuple(names[cell] for cell in marking.empty),
    )


def _as_rows(cards: tuple[Card, ...], size: int) -> Rows:
    return in_rows(tuple(card.code for card in cards), size)
