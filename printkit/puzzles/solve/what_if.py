"""The expert's technique: suppose one of two alternatives, and follow a short chain to a contradiction."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from printkit.puzzles.bits import (
    Option,
    OptionSet,
    cards_in,
    cell_mask,
    cells_in,
    members,
    set_of,
    split,
)
from printkit.puzzles.model import EXPERT, cell_name
from printkit.puzzles.phrases import denial, labels, names
from printkit.puzzles.reasoner import MOST_ALTERNATIVES, Deduction, Position, Reasoner

LONGEST_CHAIN = 3  # forced placements between the supposition and the contradiction


class _Link(NamedTuple):
    """A cell or a card that the supposition leaves with one option or none."""

    region: OptionSet  # all the options of that cell or card
    position: Position  # the supposed position in which that shows


def what_if(reasoner: Reasoner, position: Position) -> Iterator[Deduction]:
    """The shortest refutation, if there is one. Striking it out always leads to a placement."""
    chains = _Chains(reasoner, position)
    hopeful = [(option, chains.shortest_possible(option)) for option in members(chains.alternatives)]
    for length in range(LONGEST_CHAIN + 1):
        for option, least in hopeful:
            if least <= length and (links := chains.refute(position, option, length, 0)):
                region = 0
                for link in links:
                    region |= link.region
                yield Deduction(1 << option, region, partial(_say, reasoner, position, links))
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
        # A chain runs only through cells and cards with so few options that the sentence can list them.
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

    def refute(self, position: Position, option: Option, length: int, tried: OptionSet) -> list[_Link]:
        """At most `length` forced placements and then a dead end, all following from `option`."""
        position = self._suppose(position, 1 << option)
        dead_end, by_cell, by_card = self._survey(position)
        if dead_end:
            return [_Link(dead_end, position)]
        for forced in members((by_cell | by_card) & ~tried) if length else ():
            if rest := self.refute(position, forced, length - 1, tried):
                cell, card = split(forced)
                region = cell_mask(cell) if by_cell >> forced & 1 else self._space.card_mask(card)
                return [_Link(region, position), *rest]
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


def _say(reasoner: Reasoner, before: Position, links: list[_Link], struck: OptionSet) -> str:
    cell, card = split(members(struck)[0])
    chain = " ".join(f"Then {_say_link(reasoner, before, link)}." for link in links)
    size = reasoner.size
    return f"Suppose {cell_name(cell, size)} were {card.label}. {chain} So {denial(struck, size)}."


def _say_link(reasoner: Reasoner, before: Position, link: _Link) -> str:
    had, has = before.options & link.region, link.position.options & link.region
    cards, cells = labels(cards_in(had)), names(cells_in(had), reasoner.size, "or")
    if len(cells_in(had)) == 1:
        outcome = f"would be {labels(cards_in(has))}" if has else "would have no card"
        text = f"{cells} (which must be {cards}) {outcome}"
    else:
        outcome = f"would go in {names(cells_in(has), reasoner.size)}" if has else "would have no place"
        text = f"{cards} (which fits only {cells}) {outcome}"
    return text + reasoner.consequence(link.position, had ^ has)
