"""The packed sets, against the same questions put to plain lists of sets."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from printkit.cards import DECK
from printkit.puzzles import bits

CARD_SETS = st.sets(st.sampled_from(DECK), max_size=4) | st.just(set(DECK))
GRIDS = st.lists(CARD_SETS, min_size=1, max_size=9)


def packed(grid):
    return bits.set_of(bits.option_at(cell, card) for cell, cards in enumerate(grid) for card in cards)


def unpacked(options):
    return {bits.split(option) for option in bits.members(options)}


def test_an_option_gives_back_its_cell_and_card():
    pairs = [(cell, card) for cell in range(49) for card in DECK]
    options = [bits.option_at(cell, card) for cell, card in pairs]
    assert [bits.split(option) for option in options] == pairs
    assert [(bits.cell_of(option), bits.card_of(option)) for option in options] == pairs
    assert bits.members(bits.set_of(options)) == options


def test_a_grid_is_one_option_for_each_card_on_it():
    assert unpacked(bits.options_of([DECK[0], None, DECK[51]])) == {(0, DECK[0]), (2, DECK[51])}


@given(CARD_SETS, st.sets(st.integers(0, 48), max_size=4))
def test_cards_times_cells_is_each_card_in_each_cell(cards, cells):
    options = bits.set_of(cards) * bits.spread(cells)
    assert unpacked(options) == {(cell, card) for cell in cells for card in cards}
    assert options == sum(bits.in_cell(bits.set_of(cards), cell) for cell in cells)


@given(GRIDS)
def test_options_are_read_by_cell_and_by_card(grid):
    options, space = packed(grid), bits.Space(len(grid))
    assert bits.cells_in(options) == [cell for cell, cards in enumerate(grid) if cards]
    assert bits.members(bits.cards_in(options)) == sorted(set().union(*grid))
    for cell, cards in enumerate(grid):
        assert bits.members(bits.cards_at(options, cell)) == sorted(cards)
        assert unpacked(options & bits.cell_mask(cell)) == {(cell, card) for card in cards}
    for card in (DECK[0], DECK[51], *grid[0]):
        cells = [cell for cell, cards in enumerate(grid) if card in cards]
        assert bits.cells_in(space.places(options, card)) == cells
        assert unpacked(options & space.card_mask(card)) == {(cell, card) for cell in cells}


@given(GRIDS, st.integers(1, 4))
def test_every_cell_is_counted_at_once(grid, most):
    options, space = packed(grid), bits.Space(len(grid))
    places = Counter(card for cards in grid for card in cards)
    assert space.has_bare_cell(options) == (set() in grid)
    assert space.in_cells_with(options, most) == packed(cards if len(cards) <= most else () for cards in grid)
    assert space.tally(options) == (bits.set_of(places), bits.set_of(c for c in places if places[c] == 1))


def test_rivals_share_the_cell_or_the_card():
    rivals = unpacked(bits.Space(3).rivals(bits.option_at(1, DECK[5])))
    assert rivals == {(0, DECK[5]), (2, DECK[5])} | {(1, card) for card in DECK if card != DECK[5]}
