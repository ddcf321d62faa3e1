import math

import pytest

from printkit import InputError
from printkit.geometry.outlines import parse_path_data


def test_relative_lines_and_curves_become_absolute():
    assert parse_path_data("M 1 2 l 3 4 c 1 0 2 0 2 2 z") == (
        ["move", "line", "curve", "close"],
        [1, 4, 5, 6, 6],
        [2, 6, 6, 6, 8],
    )


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("m1,2h3v-4.5.5", "M 1 2 L 4 2 L 4 -2.5 L 4 -2"),
        ("M 0 0 10 0 1e1 10", "M 0 0 L 10 0 L 10 10"),
        ("M 05 005 L 100.05 -01", "M 5 5 L 100.05 -1"),
        ("M 0 0; L 10 10px", "M 0 0 L 10 10"),
        ("M 0 0 Q 3 6 9 0", "M 0 0 C 2 4 5 4 9 0"),
        ("M 0 0 C 0 1 2 3 4 4 S 7 7 8 8", "M 0 0 C 0 1 2 3 4 4 C 6 5 7 7 8 8"),
        ("M 0 0 A 0 5 0 0 1 10 0", "M 0 0 L 10 0"),
        ("M0 0a5 5 0 0110 0", "M 0 0 A 5 5 0 0 1 10 0"),
        ("\n M 0 0\n A 5 5 0 0 1\n 10 0\n", "M 0 0 A 5 5 0 0 1 10 0"),
    ],
)
def test_every_spelling_of_a_path_reads_the_same(text, plain):
    assert parse_path_data(text) == parse_path_data(plain)


def test_an_arc_is_a_curve_for_each_eighth_of_a_turn():
    verbs, xs, ys = parse_path_data("M 0 0 A 20 10 90 0 1 0 40")
    assert verbs == ["move", *["curve"] * 4]
    turns = [math.tau * eighths / 8 for eighths in range(5)]
    assert xs[::3] == pytest.approx([10 * math.sin(turn) for turn in turns], abs=1e-6)
    assert ys[::3] == pytest.approx([20 - 20 * math.cos(turn) for turn in turns], abs=1e-6)
    assert (xs[1], ys[1]) == pytest.approx((10 * math.tau / 24, 0), abs=1e-6)


@pytest.mark.parametrize(
    "text",
    [
        *("", "heart", "l 1 2", "M 1", "M - .", "M 0 0 L 1O 10", "M 0 0 L 10 - 5", "M 0 0 L 1 Z"),
        *("M 0 0 A 5 5 0 2 1 10 0", "M 0 0 A 5 5", "M 0 0 A 1e999 5 0 0 1 10 0"),
        *("M 0 0 l 9999999 0", "M 0 0 L 1e999 0"),
    ],
)
def test_what_cannot_be_drawn_is_refused(text):
    with pytest.raises(InputError, match="is not SVG path data"):
        parse_path_data(text)
