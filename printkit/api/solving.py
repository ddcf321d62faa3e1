"""`printkit check`, `solve` and `hint`."""

from dataclasses import replace
from functools import partial

from printkit.api.findings import Check, Hint, Marks, Rows, Solution
from printkit.api.options.model import takes
from printkit.api.options.puzzles import CheckOptions, HintOptions, SolveOptions
from printkit.cards import Card
from printkit.language import current_language, say, use_language
from printkit.progress import tracked
from printkit.puzzles.compose.settling import settling_givens
from printkit.puzzles.explain import steps as reasoning
from printkit.puzzles.explain.sentences import as_text
from printkit.puzzles.formats.files import FilePuzzle
from printkit.puzzles.formats.marking import flaw_in, right_answers
from printkit.puzzles.formats.notation import cell_names
from printkit.puzzles.formats.stated import Answers, in_rows
from printkit.puzzles.solve.graded import grade
from printkit.puzzles.validate.validator import Ambiguous, Impossible, Proven, Undecided, validate
from printkit.run import Run
from printkit.sheets.puzzle_files import load, load_attempted


@takes(CheckOptions)
def check(options: CheckOptions) -> list[Check]:
    """Judge each puzzle in a text, JSON or printkit PDF file, and mark any answers.

    Answers come from the puzzle's `attempt` grid, the PDF's form fields, or the text file `attempt`. A puzzle
    that fails is reported, not raised: see `Check.passed`.
    """
    with Run(options=options.files_named()).active() as run:
        puzzles = load_attempted(options.source, options.number, options.attempt)
    checks = map(judge, tracked(puzzles, len(puzzles), "Checking", options.progress))
    return [replace(each, warnings=run.warnings) for each in checks]


@takes(SolveOptions)
def solve(options: SolveOptions) -> list[Solution]:
    """Solve each puzzle in a file. Raises PuzzleError if one of them does not have exactly one solution."""
    with Run(options=options.files_named()).active() as run:
        use_language(options.language)
        puzzles = load(options.source, options.number)
        solving = tracked(puzzles, len(puzzles), "Solving", options.progress)
        return [replace(_solved(each, options.explain), warnings=run.warnings) for each in solving]


@takes(HintOptions)
def hint(options: HintOptions) -> Hint:
    """The next step in puzzle `number`, from the start or from the answers so far (as for `check`).

    Without `number` it takes the first puzzle that is begun and not solved, or else the first not begun.
    Raises PuzzleError if that puzzle does not have exactly one solution.
    """
    with Run(options=options.files_named()).active() as run:
        use_language(options.language)
        puzzles = load_attempted(options.source, options.number, options.attempt)
        for each in sorted(puzzles, key=lambda each: not each.entry.answers):
            if (found := _hint(each)).steps:
                break
    return replace(found, warnings=run.warnings)


def judge(numbered: FilePuzzle, *, settle: bool = True) -> Check:
    """The verdict on one puzzle. Looking for givens that `settle` an ambiguous one is the slow part."""
    entry, puzzle = numbered.entry, numbered.entry.puzzle
    names = cell_names(puzzle.size)
    finding = partial(Check, number=numbered.number, kind=puzzle.kind)
    match verdict := validate(puzzle):
        case Proven():
            marks = None if entry.answers is None else _marks(verdict, numbered.answers())
            graded, problem = grade(verdict), flaw_in(entry, verdict)
            return finding(
                verdict="unique", level=graded.level, effort=graded.effort, problem=problem, marks=marks
            )
        case Impossible(reason):
            return finding(verdict="impossible", problem=reason)
        case Ambiguous((first, second)):
            givens = settling_givens(puzzle, verdict) if settle else {}
            return finding(
                verdict="ambiguous",
                solutions=(_rows(first, puzzle.size), _rows(second, puzzle.size)),
                differences=tuple(name for cell, name in enumerate(names) if first[cell] != second[cell]),
                settling={names[cell]: card.code for cell, card in givens.items()},
            )
    assert isinstance(verdict, Undecided)
    return finding(verdict="undecided")


def _solved(numbered: FilePuzzle, explain: bool) -> Solution:
    graded = numbered.graded()
    return Solution(
        number=numbered.number,
        kind=graded.puzzle.kind,
        level=graded.level,
        grid=_rows(graded.solution, graded.puzzle.size),
        steps=tuple(as_text(reasoning.explain(graded.proven), numbered=True)) if explain else (),
    )


def _hint(numbered: FilePuzzle) -> Hint:
    graded, answers = numbered.graded(), numbered.answers()
    found = Hint(number=numbered.number, kind=graded.puzzle.kind, level=graded.level, steps=())
    if wrong := tuple(_marks(graded.proven, answers).wrong):
        advice = say("reasoning.wrong_answers", len(wrong), cells=current_language().listed(wrong))
        return replace(found, steps=(advice,), wrong=wrong)
    steps = reasoning.next_hint(graded.proven, right_answers(graded.proven, answers))
    if not steps:
        return found
    assert steps[-1].placement
    cell, card = steps[-1].placement
    name = cell_names(graded.puzzle.size)[cell]
    return replace(found, steps=tuple(as_text(steps)), cell=name, card=card.code)


def _marks(proven: Proven, answers: Answers) -> Marks:
    names, right = cell_names(proven.puzzle.size), right_answers(proven, answers)
    return Marks(
        right=tuple(names[cell] for cell in right),
        wrong={
            names[cell]: answer.code if isinstance(answer, Card) else answer
            for cell, answer in answers.items()
            if cell not in right
        },
        empty=tuple(names[cell] for cell in proven.puzzle.empty_cells if cell not in answers),
    )


def _rows(cards: tuple[Card, ...], size: int) -> Rows:
    return in_rows(tuple(card.code for card in cards), size)
