import pytest

from printkit.geometry.paper import PAPERS
from printkit.imposition.folding import Imposition
from tests.books.folding import leaf_through

A4 = PAPERS["A4"]


@pytest.mark.parametrize(("flip", "corner"), [("long", (0, 0)), ("short", tuple(A4))])
def test_a_flat_sheets_back_is_turned_only_for_a_printer_that_flips_on_the_short_edge(flip, corner):
    front, back = Imposition(A4, A4, flip, folded=False).sides(2)
    assert front.turn.apply(0, 0) == (0, 0)
    assert back.turn.apply(0, 0) == pytest.approx(corner)


@pytest.mark.parametrize("sheets_per_signature", [None, 1, 4])
def test_folded_sheets_read_in_order_from_1_to_100_pages(sheets_per_signature):
    imposition = Imposition(A4, PAPERS["A5"], "short", sheets_per_signature=sheets_per_signature)
    for count in range(1, 101):
        sides = [sorted(side.slots, key=lambda slot: slot.rect.x) for side in imposition.sides(count)]
        read = [slot.page for slot in leaf_through(sides, sheets_per_signature)]
        assert read == list(range(1, count + -count % 4 + 1))
