"""A full grid on its way to being a puzzle, and what the solver makes of it with some cells empty."""

from collections.abc import Collection
from dataclasses import replace

from printkit.puzzles.bits import CandidateSet, CardSet, candidate_at, candidates_of, set_of
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import LEVELS, Cell, FullGrid, Puzzle
from printkit.puzzles.reasoner import Position
from printkit.puzzles.solve.solver import advance

_GUESSES_AT_ANOTHER = 50


class Dealt:
    """A full grid, with its clues, from which a puzzle of `level` is wanted."""

    def __init__(self, kind: Kind, full: Puzzle, level: str) -> None:
        self.kind = kind
        self.level = level
        self.allowed = kind.empty_cells[level]
        self.solution = tuple(card for card in full.grid if card is not None)
        self.truth = candidates_of(self.solution)
        self.reasoner = kind.reasoner(full)
        self._strongest = self.reasoner.strongest()
        self._full = full
        self._search = kind.search(full)

    def candidate(self, cell: Cell) -> CandidateSet:
        return 1 << candidate_at(cell, self.solution[cell])

    def start(self, empty: list[Cell]) -> Position:
        givens = self.truth - sum(map(self.candidate, empty))
        return self.reasoner.opening(givens, set_of(self.solution[cell] for cell in empty), empty)

    def advance_below(self, position: Position, goal: CardSet) -> Position:
        """As far as the next easier level gets. A puzzle needs its level only if that stalls."""
        return advance(self._strongest, position, LEVELS[LEVELS.index(self.level) - 1], goal)

    def other_solution(self, candidates: CandidateSet, placed: CandidateSet) -> FullGrid | None:
        """Another solution, if one turns up quickly: that spares a futile hunt for what-if chains."""
        # Most competitors differ from the solution in only a few cells, so look near it first.
        found = self._search.solutions(candidates, placed, _GUESSES_AT_ANOTHER, first=self.truth)
        return next((grid for grid in found if grid != self.solution), None)

    def puzzle(self, empty: Collection[Cell]) -> Puzzle:
        grid = tuple(None if cell in empty else card for cell, card in enumerate(self.solution))
        return replace(self._full, grid=grid, cards=tuple(sorted(self.solution[cell] for cell in empty)))
