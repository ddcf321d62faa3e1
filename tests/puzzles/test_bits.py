"""The packed sets, against the same questions put to plain lists of sets."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from printkit.cards import DECK
from printkit.puzzles import bits

CARD_SETS = st.sets(st.sampled_from(DECK), max_size=4) | st.just(set(DECK))
GRIDS = st.lists(CARD_SETS, min_size=1, max_size=9)


def packed(grid):
    return bits.set_of(bits.candidate_at(cell, card) for cell, cards in enumerate(grid) for card in cards)


def unpacked(candidates):
    return {bits.split(candidate) for candidate in bits.members(candidates)}


def test_a_candidate_gives_back_its_cell_and_card():
    pairs = [(cell, card) for cell in range(49) for card in DECK]
    candidates = [bits.candidate_at(cell, card) for cell, card in pairs]
    assert [bits.split(candidate) for candidate in candidates] == pairs
    assert [(bits.cell_of(candidate), bits.card_of(candidate)) for candidate in candidates] == pairs
    assert bits.members(bits.set_of(candidates)) == candidates


def test_a_grid_is_one_candidate_for_each_card_on_it():
    assert unpacked(bits.candidates_of([DECK[0], None, DECK[51]])) == {(0, DECK[0]), (2, DECK[51])}


@given(CARD_SETS, st.sets(st.integers(0, 48), max_size=4))
def test_cards_times_cells_is_each_card_in_each_cell(cards, cells):
    candidates = bits.set_of(cards) * bits.spread(cells)
    assert unpacked(candidates) == {(cell, card) for cell in cells for card in cards}
    assert candidates == sum(bits.in_cell(bits.set_of(cards), cell) for cell in cells)


@given(GRIDS)
def test_candidates_are_read_by_cell_and_by_card(grid):
    candidates, space = packed(grid), bits.Space(len(grid))
    assert bits.cells_in(candidates) == [cell for cell, cards in enumerate(grid) if cards]
    assert bits.members(bits.cards_in(candidates)) == sorted(set().union(*grid))
    for cell, cards in enumerate(grid):
        assert bits.members(bits.cards_at(candidates, cell)) == sorted(cards)
        assert unpacked(candidates & bits.cell_mask(cell)) == {(cell, card) for card in cards}
    for card in (DECK[0], DECK[51], *grid[0]):
        cells = [cell for cell, cards in enumerate(grid) if card in cards]
        assert bits.cells_in(space.places(candidates, card)) == cells
        assert unpacked(candidates & space.card_mask(card)) == {(cell, card) for cell in cells}


@given(GRIDS, st.integers(1, 4))
def test_every_cell_is_counted_at_once(grid, most):
    candidates, space = packed(grid), bits.Space(len(grid))
    places = Counter(card for cards in grid for card in cards)
    assert space.has_dead_cell(candidates) == (set() in grid)
    assert space.in_cells_with(candidates, most) == packed(
        cards if len(cards) <= most else () for cards in grid
    )
    assert space.tally(candidates) == (bits.set_of(places), bits.set_of(c for c in places if places[c] == 1))


def test_rivals_share_the_cell_or_the_card():
    competitors = unpacked(bits.Space(3).competitors(bits.candidate_at(1, DECK[5])))
    assert competitors == {(0, DECK[5]), (2, DECK[5])} | {(1, card) for card in DECK if card != DECK[5]}
