"""Judging the puzzles of a file, marking a person's answers, and choosing their next hint."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printkit.cards import Card
from printkit.language import current_language, say
from printkit.notices import Notice
from printkit.puzzles.drafts import settling_givens
from printkit.puzzles.explain.sentences import format_steps
from printkit.puzzles.explain.steps import next_hint
from printkit.puzzles.formats.stated import Answers, FilePuzzle, find_flaw, right_answers
from printkit.puzzles.model import Cell, cell_name
from printkit.puzzles.reasoning.facts import Placement
from printkit.puzzles.solve.grading import Graded, grade
from printkit.puzzles.validator import Ambiguous, Impossible, Proven, Verdict, validate


class Marking(NamedTuple):
    """A person's answers, sorted by whether they agree with the solution."""

    right: Mapping[Cell, Card]
    wrong: Answers
    empty: list[Cell]


class Judgement(NamedTuple):
    """The validator's verdict on a puzzle, and what else there is to say of it."""

    verdict: Verdict
    problem: Notice | None = None
    graded: Graded | None = None  # of a unique puzzle
    marking: Marking | None = None  # of a unique puzzle that comes with answers
    settling: Mapping[Cell, Card] = {}  # of an ambiguous one: givens that leave one solution


class Advice(NamedTuple):
    """What to do next in one puzzle: take back the `wrong` cells, or else make the `placement`."""

    number: int
    graded: Graded
    lines: Sequence[str]  # none if the puzzle is solved
    wrong: Sequence[str] = ()
    placement: Placement | None = None


def judge(file_puzzle: FilePuzzle, *, settle: bool = True) -> Judgement:
    """Judge one puzzle. Looking for givens that `settle` an ambiguous one is the slow part."""
    stated = file_puzzle.stated
    match verdict := validate(stated.puzzle):
        case Proven():
            marking = None if stated.answers is None else mark(verdict, file_puzzle.answers())
            return Judgement(verdict, find_flaw(stated, verdict), grade(verdict), marking)
        case Impossible(reason):
            return Judgement(verdict, reason)
        case Ambiguous() if settle:
            return Judgement(verdict, settling=settling_givens(stated.puzzle, verdict))
    return Judgement(verdict)


def mark(proven: Proven, answers: Answers) -> Marking:
    """Compare answers with the solution."""
    right = right_answers(proven, answers)
    wrong = {cell: answer for cell, answer in answers.items() if cell not in right}
    return Marking(right, wrong, [cell for cell in proven.puzzle.empty_cells if cell not in answers])


def choose_hint(puzzles: Sequence[FilePuzzle]) -> Advice:
    """Advise on the first puzzle that is begun and not solved, or else on the first that is not begun."""
    for file_puzzle in sorted(puzzles, key=lambda each: not each.stated.answers):
        if (advice := _advise(file_puzzle)).lines:
            break
    return advice


def _advise(file_puzzle: FilePuzzle) -> Advice:
    graded = file_puzzle.graded()
    marking = mark(graded.proven, file_puzzle.answers())
    if wrong := [cell_name(cell, graded.puzzle.size) for cell in marking.wrong]:
        line = say("reasoning.wrong_answers", len(wrong), cells=current_language().join(wrong))
        return Advice(file_puzzle.number, graded, [line], wrong)
    if not (steps := next_hint(graded.proven, marking.right)):
        return Advice(file_puzzle.number, graded, [])
    return Advice(file_puzzle.number, graded, format_steps(steps), (), steps[-1].placement)
