"""Pairs and triples: a few cells and as many cards that must go together."""

from collections.abc import Iterator

from printkit.puzzles.bits import (
    ALL_CARDS,
    cards_at,
    cells_in,
    members,
    set_of,
    spread,
)
from printkit.puzzles.reasoner import Deduction, Position, Reasoner
from printkit.puzzles.step import Technique

_LARGEST = 3


def partner_cells(reasoner: Reasoner, position: Position) -> Iterator[Deduction]:
    """Two cells with only two cards between them, or three with three, keep those cards from other cells."""
    candidates = position.candidates ^ position.placed
    few = reasoner.space.in_cells_with(candidates, _LARGEST)
    for cells, cards in _closed_groups({cell: cards_at(few, cell) for cell in cells_in(few)}):
        inside = spread(cells)
        if struck := candidates & cards * (reasoner.space.everywhere ^ inside):
            yield Deduction(Technique.PARTNER_CELLS, struck, inside, cards)


def partner_cards(reasoner: Reasoner, position: Position) -> Iterator[Deduction]:
    """Two cards with only two cells between them, or three with three, keep other cards from those cells."""
    if not reasoner.uses_every_card:
        return
    candidates = position.candidates
    places = {card: reasoner.space.places(candidates, card) for card in members(position.left)}
    for group, inside in _closed_groups(places):
        cards = set_of(group)
        if struck := candidates & (ALL_CARDS ^ cards) * inside:
            yield Deduction(Technique.PARTNER_CARDS, struck, inside, cards)


def _closed_groups(sets: dict[int, int]) -> list[tuple[tuple[int, ...], int]]:
    """The pairs, then the triples, of keys whose sets have that many members between them; with the union."""
    small = [(key, bits) for key, bits in sets.items() if bits.bit_count() <= _LARGEST]
    pairs: list[tuple[tuple[int, ...], int]] = []
    triples: list[tuple[tuple[int, ...], int]] = []
    for after_first, (first, one) in enumerate(small, 1):
        for after_second, (second, other) in enumerate(small[after_first:], after_first + 1):
            union = one | other
            count = union.bit_count()
            if count == 2:
                pairs.append(((first, second), union))
            elif count == _LARGEST:
                rest = small[after_second:]
                triples += [((first, second, third), union) for third, bits in rest if bits | union == union]
    return pairs + triples
