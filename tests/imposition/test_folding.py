import pytest

from printkit.geometry.paper import PAPERS
from printkit.imposition.folding import Imposition

A4 = PAPERS["A4"]


@pytest.mark.parametrize(("flip", "corner"), [("long", (0, 0)), ("short", tuple(A4))])
def test_a_flat_sheets_back_is_turned_only_for_a_printer_that_flips_on_the_short_edge(flip, corner):
    front, back = Imposition(A4, A4, flip, folded=False).sides(2)
    assert front.turn.apply(0, 0) == (0, 0)
    assert back.turn.apply(0, 0) == pytest.approx(corner)
