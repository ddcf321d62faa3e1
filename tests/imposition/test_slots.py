from printkit.geometry.plane import Rect
from printkit.imposition.slots import ink_area

PAPER = Rect(0, 0, 100, 100)
CARDS = [Rect(1 + 24 * across, 1 + 32 * down, 20, 30) for down in range(3) for across in range(3)]


def test_ink_spreads_only_half_way_to_each_neighbour():
    assert ink_area(CARDS[4], CARDS, 5, PAPER) == Rect(23, 32, 24, 32)


def test_outer_ink_spreads_by_the_bleed_as_far_as_the_paper_allows():
    assert ink_area(CARDS[0], CARDS[:1], 5, PAPER) == Rect(0, 0, 26, 36)
