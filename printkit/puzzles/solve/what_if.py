"""The expert's technique: suppose one of two alternatives, and follow a short chain to a contradiction."""

from collections.abc import Iterator

from printkit.puzzles.bits import (
    Candidate,
    CandidateSet,
    cell_mask,
    cells_in,
    members,
    set_of,
    split,
)
from printkit.puzzles.model import EXPERT
from printkit.puzzles.reasoner import MOST_ALTERNATIVES, Consequence, Deduction, Position, Reasoner
from printkit.puzzles.step import Technique

LONGEST_CHAIN = 3  # forced placements between the supposition and the contradiction


def what_if(reasoner: Reasoner, position: Position) -> Iterator[Deduction]:
    """The shortest refutation, if there is one. Striking it out always leads to a placement."""
    chains = _Chains(reasoner, position)
    hopeful = [(candidate, chains.shortest_possible(candidate)) for candidate in members(chains.alternatives)]
    for length in range(LONGEST_CHAIN + 1):
        for candidate, least in hopeful:
            if least <= length and (links := chains.refute(position, candidate, length, 0)):
                yield Deduction(Technique.WHAT_IF, 1 << candidate, chain=tuple(links))
                return


class _Chains:
    def __init__(self, reasoner: Reasoner, position: Position) -> None:
        self._reasoner = reasoner
        self._space = space = reasoner.space
        self._position = position
        candidates = position.candidates ^ position.placed
        cards = members(position.left) if reasoner.uses_every_card else []
        places = {card: space.places(candidates, card).bit_count() for card in cards}
        with_two_places = set_of(card for card in cards if places[card] == 2)
        self.alternatives = (
            space.in_cells_with(candidates, 2) | candidates & with_two_places * space.everywhere
        )
        # A chain runs only through cells and cards with few enough candidates to hold in mind.
        self._cards = set_of(card for card in cards if places[card] <= MOST_ALTERNATIVES)
        self._in_cells = space.in_cells_with(candidates, MOST_ALTERNATIVES)
        self._elsewhere = position.candidates ^ self._in_cells

    def shortest_possible(self, candidate: Candidate) -> int:
        """A quick lower bound on a refutation's length, from making all the forced placements at once."""
        position, fresh = self._position, 1 << candidate
        for length in range(LONGEST_CHAIN + 1):
            position = self._suppose(position, fresh)
            dead_end, by_cell, by_card = self._survey(position)
            if dead_end:
                return length
            fresh = by_cell | by_card
            if not fresh:
                break
        return LONGEST_CHAIN + 1

    def refute(
        self, position: Position, candidate: Candidate, length: int, tried: CandidateSet
    ) -> list[Consequence]:
        """At most `length` forced placements and then a dead end, all following from `candidate`."""
        position = self._suppose(position, 1 << candidate)
        dead_end, by_cell, by_card = self._survey(position)
        if dead_end:
            return [Consequence(dead_end, None)]
        for forced in members((by_cell | by_card) & ~tried) if length else ():
            if rest := self.refute(position, forced, length - 1, tried):
                cell, card = split(forced)
                region = cell_mask(cell) if by_cell >> forced & 1 else self._space.card_mask(card)
                return [Consequence(region, forced), *rest]
            tried |= 1 << forced  # the order of placements does not matter, so no later chain needs this one
        return []

    def _suppose(self, position: Position, fresh: CandidateSet) -> Position:
        return self._reasoner.look(self._reasoner.place(position, fresh), EXPERT)

    def _survey(self, position: Position) -> tuple[CandidateSet, CandidateSet, CandidateSet]:
        """Return the region of a cell or card with no candidate; else those forced by cell and by card."""
        space, candidates = self._space, position.candidates
        if space.has_dead_cell(candidates | self._elsewhere):
            bare = min(set(range(space.cells)).difference(cells_in(candidates | self._elsewhere)))
            return cell_mask(bare), 0, 0
        somewhere, in_one_cell = space.tally(candidates)
        if homeless := self._cards & ~somewhere:
            return space.card_mask(members(homeless)[0]), 0, 0
        by_cell = space.in_cells_with((candidates & self._in_cells) & ~position.placed, 1)
        return 0, by_cell, candidates & (in_one_cell & self._cards & position.left) * space.everywhere
