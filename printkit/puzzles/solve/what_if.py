"""The expert's technique: suppose one of two alternatives, and follow a short chain to a contradiction."""

from collections.abc import Iterator

from printkit.puzzles.bits import (
    Option,
    OptionSet,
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
    hopeful = [(option, chains.shortest_possible(option)) for option in members(chains.alternatives)]
    for length in range(LONGEST_CHAIN + 1):
        for option, least in hopeful:
            if least <= length and (links := chains.refute(position, option, length, 0)):
                yield Deduction(Technique.WHAT_IF, 1 << option, chain=tuple(links))
                return


class _Chains:
    def __init__(self, reasoner: Reasoner, position: Position) -> None:
        self._reasoner = reasoner
        self._space = space = reasoner.space
        self._position = position
        options = position.options ^ position.placed
        cards = members(position.left) if reasoner.uses_every_card else []
        places = {card: space.places(options, card).bit_count() for card in cards}
        with_two_places = set_of(card for card in cards if places[card] == 2)
        self.alternatives = space.in_cells_with(options, 2) | options & with_two_places * space.everywhere
        # A chain runs only through cells and cards with so few options that a person can hold them in mind.
        self._cards = set_of(card for card in cards if places[card] <= MOST_ALTERNATIVES)
        self._in_cells = space.in_cells_with(options, MOST_ALTERNATIVES)
        self._elsewhere = position.options ^ self._in_cells

    def shortest_possible(self, option: Option) -> int:
        """A quick lower bound on a refutation's length, from making all the forced placements at once."""
        position, fresh = self._position, 1 << option
        for length in range(LONGEST_CHAIN + 1):
            position = self._suppose(position, fresh)
            dead_end, by_cell, by_card = self._survey(position)
            if dead_end:
                return length
            fresh = by_cell | by_card
            if not fresh:
                break
        return LONGEST_CHAIN + 1

    def refute(self, position: Position, option: Option, length: int, tried: OptionSet) -> list[Consequence]:
        """At most `length` forced placements and then a dead end, all following from `option`."""
        position = self._suppose(position, 1 << option)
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

    def _suppose(self, position: Position, fresh: OptionSet) -> Position:
        return self._reasoner.look(self._reasoner.place(position, fresh), EXPERT)

    def _survey(self, position: Position) -> tuple[OptionSet, OptionSet, OptionSet]:
        """The region of a cell or card with no option; else the last options of cells, and those of cards."""
        space, options = self._space, position.options
        if space.has_bare_cell(options | self._elsewhere):
            bare = min(set(range(space.cells)).difference(cells_in(options | self._elsewhere)))
            return cell_mask(bare), 0, 0
        somewhere, in_one_cell = space.tally(options)
        if homeless := self._cards & ~somewhere:
            return space.card_mask(members(homeless)[0]), 0, 0
        by_cell = space.in_cells_with((options & self._in_cells) & ~position.placed, 1)
        return 0, by_cell, options & (in_one_cell & self._cards & position.left) * space.everywhere
