"""The harder techniques that every kind shares: pairs and triples, and short what-if chains."""

from collections.abc import Iterator
from itertools import repeat

from printkit.puzzles.bits import (
    ALL_CARDS,
    Candidate,
    CandidateSet,
    cards_at,
    cell_mask,
    cells_in,
    members,
    set_of,
    split,
    spread,
)
from printkit.puzzles.model import EXPERT
from printkit.puzzles.reasoning.reasoner import MOST_ALTERNATIVES, Consequence, Deduction, Position, Reasoner
from printkit.puzzles.reasoning.step import Technique

_LARGEST_GROUP = 3
LONGEST_CHAIN = 3  # forced placements between the supposition and the contradiction


def find_partner_cells(reasoner: Reasoner, position: Position) -> Iterator[Deduction]:
    """Find two cells with only two cards between them, or three with three. No other cell has those."""
    candidates = position.candidates ^ position.placed
    few = reasoner.space.in_cells_with(candidates, _LARGEST_GROUP)
    for cells, cards in _closed_groups({cell: cards_at(few, cell) for cell in cells_in(few)}):
        inside = spread(cells)
        if struck := candidates & cards * (reasoner.space.everywhere ^ inside):
            yield Deduction(Technique.PARTNER_CELLS, struck, inside, cards)


def find_partner_cards(reasoner: Reasoner, position: Position) -> Iterator[Deduction]:
    """Find two cards with only two cells between them, or three with three. No other card goes there."""
    if not reasoner.uses_every_card:
        return
    candidates = position.candidates
    places = {card: reasoner.space.places(candidates, card) for card in members(position.left)}
    for group, inside in _closed_groups(places):
        cards = set_of(group)
        if struck := candidates & (ALL_CARDS ^ cards) * inside:
            yield Deduction(Technique.PARTNER_CARDS, struck, inside, cards)


def _closed_groups(sets: dict[int, int]) -> list[tuple[tuple[int, ...], int]]:
    """Return the pairs, then the triples, of keys whose sets' union is of that size; with the union."""
    small = [(key, bits) for key, bits in sets.items() if bits.bit_count() <= _LARGEST_GROUP]
    pairs: list[tuple[tuple[int, ...], int]] = []
    triples: list[tuple[tuple[int, ...], int]] = []
    for after_first, (first, one) in enumerate(small, 1):
        for after_second, (second, other) in enumerate(small[after_first:], after_first + 1):
            union = one | other
            count = union.bit_count()
            if count == 2:
                pairs.append(((first, second), union))
            elif count == _LARGEST_GROUP:
                rest = small[after_second:]
                triples += [((first, second, third), union) for third, bits in rest if bits | union == union]
    return pairs + triples


def find_what_if(reasoner: Reasoner, position: Position) -> Iterator[Deduction]:
    """Yield the shortest refutation, if there is one. Striking it out always leads to a placement."""
    chains = _Chains(reasoner, position)
    trials = {candidate: chains.may_fail(candidate) for candidate in members(chains.alternatives)}
    for length in range(LONGEST_CHAIN + 1):
        for candidate, may_fail in trials.items():
            if next(may_fail, False) and (links := chains.refute(position, candidate, length, 0)):
                yield Deduction(Technique.WHAT_IF, 1 << candidate, chain=tuple(links))
                return


class _Chains:
    """The chains of forced placements that suppositions start in one position."""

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

    def may_fail(self, candidate: Candidate) -> Iterator[bool]:
        """Yield, for each length in turn, whether a refutation so short is possible; stop if none is.

        It makes all forced placements at once, which is quicker than looking for the chain.
        """
        position, fresh = self._position, 1 << candidate
        while fresh:
            position = self._suppose(position, fresh)
            dead_end, by_cell, by_card = self._survey(position)
            if dead_end:
                yield from repeat(True)
            yield False
            fresh = by_cell | by_card

    def refute(
        self, position: Position, candidate: Candidate, length: int, tried: CandidateSet
    ) -> list[Consequence]:
        """Find at most `length` forced placements and then a dead end, all following from `candidate`."""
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
        if dead := space.dead_cells(candidates | self._elsewhere):
            return ALL_CARDS * (dead & -dead), 0, 0
        somewhere, in_one_cell = space.tally(candidates)
        if nowhere := self._cards & ~somewhere:
            return space.card_mask(members(nowhere)[0]), 0, 0
        by_cell = space.in_cells_with((candidates & self._in_cells) & ~position.placed, 1)
        return 0, by_cell, candidates & (in_one_cell & self._cards & position.left) * space.everywhere
