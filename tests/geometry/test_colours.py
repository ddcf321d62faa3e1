"""Reading, mixing and darkening colours."""

import pytest

from printkit import InputError
from printkit.geometry import colours
from printkit.geometry.colours import BLACK, WHITE, contrast

YELLOW = 255, 220, 0


@pytest.mark.parametrize("text", ["#f00", "FF0000", "Red"])
def test_a_colour_is_a_hex_code_or_a_name(text):
    assert colours.hex_code(colours.parse_colour(text)) == "#ff0000"


def test_a_misspelt_colour_gets_a_suggestion():
    with pytest.raises(InputError, match="Did you mean 'crimson'"):
        colours.parse_colour("crimsen")


def test_contrast_runs_from_1_to_21():
    assert (contrast(YELLOW, YELLOW), contrast(BLACK, WHITE)) == pytest.approx((1, 21))


def test_only_a_light_colour_is_darkened_to_a_lightness():
    assert colours.lightness(colours.darken_to(YELLOW, 100)) == pytest.approx(100, abs=1)
    assert colours.darken_to((0, 0, 128), 100) == (0, 0, 128)
    assert colours.darken_to(BLACK, 100, strength=0.2) == (204, 204, 204)


def test_only_a_pale_grey_is_darkened_for_the_press():
    assert colours.darken_pale_grey((250, 250, 250), 0.1) == (229, 229, 229)
    for colour in (WHITE, (100, 100, 100), (250, 250, 240)):
        assert colours.darken_pale_grey(colour, 0.1) == colour


def test_an_ink_changes_little_more_than_it_must_to_be_read():
    assert 4.5 <= contrast(colours.darken_until_readable(YELLOW, [WHITE], 4.5), WHITE) < 5.5
    assert 4.5 <= contrast(colours.mix_until_readable((0, 0, 128), WHITE, [BLACK], 4.5), BLACK) < 5
    assert colours.darken_until_readable(YELLOW, [BLACK], 4.5) == YELLOW
    assert colours.darken_until_readable(YELLOW, [WHITE, BLACK], 10) == BLACK
