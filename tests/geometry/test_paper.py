import pytest

from printkit.geometry.paper import parse_paper
from printkit.geometry.plane import MM


@pytest.mark.parametrize("text", ["A4", " a4 ", "210x297mm", "21 cm × 29,7 cm"])
def test_paper_is_a_name_or_a_size(text):
    assert parse_paper(text) == pytest.approx((210 * MM, 297 * MM))
