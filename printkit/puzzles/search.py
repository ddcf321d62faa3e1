"""The validator's depth-first search, which knows a puzzle's rules and nothing of human techniques."""

from collections.abc import Iterator, Mapping

from printkit.puzzles.bits import (
    Candidate,
    CandidateSet,
    Space,
    cards_at,
    cell_mask,
    cell_of,
    in_cell,
    members,
    set_of,
)
from printkit.puzzles.model import Puzzle


class Search:
    """Finds solutions under one puzzle's clues. A search was exhaustive unless it leaves `gave_up` set."""

    def __init__(self, puzzle: Puzzle, space: Space, compatible: Mapping[Candidate, CandidateSet]) -> None:
        self.gave_up = False
        self._guesses_left = 0
        self._first = 0
        self._space = space
        self._compatible = compatible
        givens = (card for card in puzzle.grid if card is not None)
        self._must_use = 0 if puzzle.has_spares else set_of(puzzle.cards) | set_of(givens)

    def solutions(
        self, candidates: CandidateSet, placed: CandidateSet, guesses: int, first: CandidateSet = 0
    ) -> Iterator[CandidateSet]:
        """Yield the solutions made of `candidates`, from which all that `placed` rules out is gone.

        The candidates `first` are guessed before others.
        """
        self.gave_up, self._guesses_left, self._first = False, guesses, first
        return self._explore(candidates, placed)

    def _explore(self, candidates: CandidateSet, placed: CandidateSet) -> Iterator[CandidateSet]:
        candidates, placed = self._propagate(candidates, placed)
        if not candidates:
            return
        if candidates == placed:
            yield placed
            return
        for candidate in sorted(members(self._fewest_candidates(candidates ^ placed)), key=self._scramble):
            if not self._guesses_left:
                self.gave_up = True
                return
            self._guesses_left -= 1
            yield from self._explore(candidates & self._compatible[candidate], placed)

    def _scramble(self, candidate: Candidate) -> int:
        """Return a sort key for guesses. Deck order would use up whole suits early, and then get stuck."""
        if self._first >> candidate & 1:
            return -1
        return (candidate + 1) * (self._guesses_left + 1) * 7919 % 10007

    def _propagate(self, candidates: CandidateSet, placed: CandidateSet) -> tuple[CandidateSet, CandidateSet]:
        """Place every candidate that has no alternative. No candidates are left after a contradiction."""
        space = self._space
        while not space.has_dead_cell(candidates):
            forced = space.in_cells_with(candidates, 1)
            if forced == placed and self._must_use:
                somewhere, in_one_cell = space.tally(candidates)
                if somewhere != self._must_use:
                    break
                forced = candidates & in_one_cell * space.everywhere
            if forced != placed:
                for candidate in members(forced ^ placed):
                    candidates &= self._compatible[candidate]
                placed = forced
                continue
            narrowed = self._narrow(candidates, placed)
            if narrowed == candidates:
                return candidates, placed
            candidates = narrowed
        return 0, placed

    def _narrow(self, candidates: CandidateSet, placed: CandidateSet) -> CandidateSet:
        """Apply any rules that span more than two cells. No candidates are left if one is broken."""
        return candidates

    def _fewest_candidates(self, open_candidates: CandidateSet) -> CandidateSet:
        """Return the candidates of a cell that has fewest."""
        if pairs := self._space.in_cells_with(open_candidates, 2):
            return pairs & cell_mask(cell_of(pairs.bit_length() - 1))
        cells = (cards_at(open_candidates, cell) for cell in range(self._space.cells))
        _, cell, cards = min((cards.bit_count(), cell, cards) for cell, cards in enumerate(cells) if cards)
        return in_cell(cards, cell)
