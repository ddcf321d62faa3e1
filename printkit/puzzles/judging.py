"""Judging the puzzles of a file, marking a person's answers, and choosing their next hint."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printkit.cards import Card
from printkit.language import current_language, say
from printkit.notices import Notice
from printkit.puzzles.drafts import settling_givens
from printkit.puzzles.explain.sentences import as_text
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


def judge(numbered: FilePuzzle, *, settle: bool = True) -> Judgement:
    """Judge one puzzle. Looking for givens that `settle` an ambiguous one is the slow part."""
    entry = numbered.entry
    match verdict := validate(entry.puzzle):
        case Proven():
            marking = None if entry.answers is None else mark(verdict, numbered.answers())
            flaw = find_flaw(entry, verdict)
            return Judgement(verdict, flaw, grade(verdict), marking)
        case Impossible(reason):
            return Judgement(verdict, reason)
        case Ambiguous() if settle:
            return Judgement(verdict, settling=settling_givens(entry.puzzle, verdict))
    return Judgement(verdict)


def mark(proven: Proven, answers: Answers) -> Marking:
    """Compare answers with the solution."""
    right = right_answers(proven, answers)
    wrong = {cell: answer for cell, answer in answers.items() if cell not in right}
    return Marking(right, wrong, [cell for cell in proven.puzzle.empty_cells if cell not in answers])


def choose_hint(puzzles: Sequence[FilePuzzle]) -> Advice:
    """Advise on the first puzzle that is begun and not solved, or else on the first that is not begun."""
    for numbered in sorted(puzzles, key=lambda each: not each.entry.answers):
        if (advice := _advise(numbered)).lines:
            break
    return advice


def _advise(numbered: FilePuzzle) -> Advice:
    graded = numbered.graded()
    marking = mark(graded.proven, numbered.answers())
    if wrong := [cell_name(cell, graded.puzzle.size) for cell in marking.wrong]:
        line = say("reasoning.wrong_answers", len(wrong), cells=current_language().listed(wrong))
        return Advice(numbered.number, graded, [line], wrong)
    steps = next_hint(graded.proven, marking.right)
    return Advice(numbered.number, graded, as_text(steps), placement=steps[-1].placement if steps else None)
