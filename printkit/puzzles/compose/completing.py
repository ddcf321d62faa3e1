"""Completing a draft: fill the grid around its author's choices, then take off what a solver can put back."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.errors import PuzzleError
from printkit.puzzles.compose.editing import blank, with_cell, with_clue, with_givens
from printkit.puzzles.compose.settling import settling_givens
from printkit.puzzles.formats.stated import missing_clues
from printkit.puzzles.generate.generator import generate
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import kind_of
from printkit.puzzles.model import BEYOND, LEVELS, MEDIUM, Cell, FullGrid, Puzzle, lines_of
from printkit.puzzles.rng import Rng
from printkit.puzzles.solve.graded import Graded, grade
from printkit.puzzles.solve.solver import advance
from printkit.puzzles.validator import Ambiguous, Impossible, Proven, Verdict, prove, validate

# Bounds on work, not time, so that a seed gives the same puzzle on every machine.
_GRIDS = 40
_GUESSES = 60
_NUDGES = 4  # cards tried at random, so that each grid differs from the last
_MOST_OF_ONE_CLUE = 2


def complete(draft: Puzzle, level: str | None, rng: Rng) -> Graded:
    """A unique puzzle with the draft's givens and clues, and cards from its cards to place.

    It comes as near to `level` as a bounded search gets. A full grid is taken as the solution to keep.
    """
    kind = kind_of(draft)
    if draft == blank(kind):
        return generate(kind, level or MEDIUM, rng)
    verdict = validate(draft)
    if isinstance(verdict, Impossible):
        raise PuzzleError(
            f"The draft has no solution, so it cannot be completed. {verdict.reason or ''}".strip()
        )
    if level is None and (finished := _with_least_change(draft, verdict)):
        return finished
    level = level or MEDIUM
    found = []
    for full in _full_grids(kind, draft, verdict, rng):
        found.append(_dug(kind, full, draft.empty_cells or list(range(len(full.grid))), level, rng))
        if not any(_shortfall(kind, found[-1], level)):
            break
    if not found:
        raise PuzzleError(_why_not(kind, draft))
    return min(found, key=lambda graded: _shortfall(kind, graded, level))


def _with_least_change(draft: Puzzle, verdict: Verdict) -> Graded | None:
    """A draft whose clues and cards are all chosen wants no more than the givens that settle it."""
    if missing_clues(draft) or draft.has_spares or not draft.empty_cells:
        return None
    if isinstance(verdict, Ambiguous):
        verdict = validate(with_givens(draft, settling_givens(draft, verdict)))
    graded = grade(verdict) if isinstance(verdict, Proven) else None
    return graded if graded and graded.level != BEYOND else None


def _full_grids(kind: Kind, draft: Puzzle, verdict: Verdict, rng: Rng) -> Iterator[Puzzle]:
    """Solutions of the draft, as puzzles with no empty cell and every clue set."""
    for _ in range(_GRIDS):
        puzzle, solution = draft, _a_solution(verdict)
        for _ in range(_NUDGES if draft.empty_cells else 0):
            if puzzle.empty_cells:
                trial = with_givens(puzzle, {rng.pick(puzzle.empty_cells): rng.pick(puzzle.cards)})
                if found := _a_solution(validate(trial, _GUESSES)):
                    puzzle, solution = trial, found
        # Cards dealt at random make weak hands, so choose telling clues first and find cards to suit them.
        for line in rng.shuffled(_open_lines(draft)):
            for clue in _clues_to_try(kind, puzzle, rng):
                trial = with_clue(puzzle, line, clue)
                if found := _a_solution(validate(trial, _GUESSES)):
                    puzzle, solution = trial, found
                    break
        if solution and (full := _labelled(kind, draft, solution)):
            yield full


def _a_solution(verdict: Verdict) -> FullGrid | None:
    if isinstance(verdict, Ambiguous):
        return verdict.solutions[0]
    return verdict.solution if isinstance(verdict, Proven) else None


def _open_lines(puzzle: Puzzle) -> list[int]:
    return [line for line, clue in enumerate(puzzle.rows + puzzle.columns) if clue is None]


def _clues_to_try(kind: Kind, puzzle: Puzzle, rng: Rng) -> list[str]:
    """A kind lists its rarest clues first. They stay roughly in that order."""
    used = puzzle.rows + puzzle.columns
    fresh = (clue for clue in kind.clues if used.count(clue) < _MOST_OF_ONE_CLUE)
    return sorted(fresh, key=lambda clue: kind.clues.index(clue) + rng.fraction() * len(kind.clues))


def _labelled(kind: Kind, draft: Puzzle, solution: FullGrid) -> Puzzle | None:
    """The full grid, with each clue that the author left open stating its line exactly."""
    full = replace(draft, grid=solution, cards=())
    lines = list(lines_of(kind.size).values())
    for line in _open_lines(draft):
        clues = kind.clues_for([solution[cell] for cell in lines[line]])
        if not clues:
            return None
        full = with_clue(full, line, clues[0])
    return full


def _dug(kind: Kind, full: Puzzle, cells: list[Cell], level: str, rng: Rng) -> Graded:
    """`full` with as many of `cells` emptied as reasoning at `level` can fill again."""
    puzzle, reasoner = full, kind.reasoner(full)
    for cell in rng.shuffled(cells):
        trial = with_cell(puzzle, cell, None)
        start = reasoner.start(trial)
        if not advance(reasoner, start, level, start.left).left:
            puzzle = trial
        if len(puzzle.cards) == kind.empty_cells[level][-1]:
            break
    return grade(prove(puzzle))


def _shortfall(kind: Kind, graded: Graded, level: str) -> tuple[int, int, int]:
    """How far a puzzle is from a generated one of `level`: in understated clues, levels and empty cells."""
    puzzle, grades = graded.puzzle, (*LEVELS, BEYOND)
    clued = zip(puzzle.rows + puzzle.columns, lines_of(kind.size).values(), strict=False)
    return (
        sum(clue not in kind.clues_for([graded.solution[cell] for cell in line]) for clue, line in clued),
        abs(grades.index(level) - grades.index(graded.level)),
        max(0, kind.empty_cells[level][0] - len(puzzle.cards)),
    )


def _why_not(kind: Kind, draft: Puzzle) -> str:
    for name in missing_clues(draft):
        hand = [card for cell in lines_of(kind.size)[name] if (card := draft.grid[cell])]
        if len(hand) == kind.size and not kind.clues_for(hand):
            return f"No clue describes the cards in {name}. Change one of them."
    return "No way to complete the draft turned up. Remove or weaken a clue, or place another card."
