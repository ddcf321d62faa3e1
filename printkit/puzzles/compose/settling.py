"""Finding the givens that leave an ambiguous puzzle with one solution. The validator proves every answer."""

from printkit.cards import Card
from printkit.puzzles.compose.editing import with_givens
from printkit.puzzles.model import Cell, FullGrid, Puzzle
from printkit.puzzles.validator import Ambiguous, Proven, Verdict, validate

# Bounds on work, not time, so that every machine gives the same advice.
_GUESSES = 200
_SINGLES_TRIED = 60
_SOLUTIONS_TRIED = 3


def settling_givens(puzzle: Puzzle, evidence: Ambiguous) -> dict[Cell, Card]:
    """One given, by cell, that settles the puzzle; if none is found, several that do so together."""
    known = list(evidence.solutions)
    if single := _single(puzzle, known):
        return single
    return min((_several(puzzle, solution) for solution in known[:_SOLUTIONS_TRIED]), key=len)


def _single(puzzle: Puzzle, known: list[FullGrid]) -> dict[Cell, Card] | None:
    """Only a card that no other solution has in its cell can do. Each failure adds to `known`."""
    tried = 0
    for solution in known:
        for cell in puzzle.empty_cells:
            if any(other[cell] == solution[cell] for other in known if other is not solution):
                continue
            verdict = _verdict(puzzle, solution, [cell])
            if isinstance(verdict, Proven):
                return {cell: solution[cell]}
            if isinstance(verdict, Ambiguous):
                known += [other for other in verdict.solutions if other not in known]
            tried += 1
            if tried == _SINGLES_TRIED:
                return None
    return None


def _several(puzzle: Puzzle, solution: FullGrid) -> dict[Cell, Card]:
    """Add givens against each other solution in turn, then drop those that later ones made needless."""
    cells: list[Cell] = []
    while not isinstance(verdict := _verdict(puzzle, solution, cells), Proven):
        competitors = verdict.solutions if isinstance(verdict, Ambiguous) else ()
        left = [cell for cell in puzzle.empty_cells if cell not in cells]
        cells.append(
            max(
                left,
                key=lambda cell: sum(
                    other_solution[cell] != solution[cell] for other_solution in competitors
                ),
            )
        )
    for cell in list(cells):
        fewer = [other for other in cells if other != cell]
        if fewer and isinstance(_verdict(puzzle, solution, fewer), Proven):
            cells = fewer
    return {cell: solution[cell] for cell in sorted(cells)}


def _verdict(puzzle: Puzzle, solution: FullGrid, cells: list[Cell]) -> Verdict:
    return validate(with_givens(puzzle, {cell: solution[cell] for cell in cells}), _GUESSES)
