"""Art in several colours, shapes with stand-ins, and condensed text."""

from pathlib import Path

import pytest

from printkit import InputError
from printkit.geometry.plane import Rect
from printkit.layouts.place import place
from printkit.layouts.theme import Style
from tests.from_disk import DISK, load_layout, load_theme
from tests.layouts.test_placing import Typewriter

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
FLAG = """
art:
  flag:
    - {fill: "{cloth}", path: M 0 0 H 100 V 50 Z}
    - {fill: "#0f0", weight: 0, path: M 10 10 H 20 V 20 Z}
    - {stroke: "#0f0", weight: 3, path: M 0 0 V 100}
shapes:
  pole: M 50 0 V 100
"""


def drawn(box):
    Path("layout.yaml").write_text(f"{FLAG}boxes:\n  it: {{stroke: '#00f', line: 2pt, {box}}}\n")
    content = {"cloth": "#f00", "name": "flag"}
    return place(
        load_layout("layout.yaml"), Rect(0, 0, 200, 100), content, Style(load_theme(), Typewriter(), DISK)
    )


def test_layers_are_painted_in_order_each_in_its_own_colours():
    cloth, spot, pole = drawn("shape: flag")
    assert (cloth.fill, cloth.stroke, cloth.line) == (RED, BLUE, 2)
    assert (spot.fill, spot.stroke) == (GREEN, None)
    assert (pole.fill, pole.stroke, pole.line) == (None, GREEN, 6)
    assert cloth.outline[2] == ("line", (200, 50))


def test_the_boxs_fill_makes_a_line_drawing():
    layers = drawn("shape: flag, fill: paper")
    assert [(layer.fill, layer.stroke) for layer in layers] == [(WHITE, BLUE), (WHITE, BLUE), (None, BLUE)]


def test_the_first_layer_clips_the_rest():
    below, inside, above = drawn("shape: flag, clip: yes")
    assert (below.fill, len(inside.marks), above.stroke) == (RED, 2, BLUE)
    assert inside.clip == below.outline


@pytest.mark.parametrize(
    ("names", "count"), [("{name}, pole", 3), ("{name}_2, pole", 1), ("{name}_2, none", 0)]
)
def test_the_first_shape_that_exists_is_drawn(names, count):
    assert len(drawn(f"shape: '{names}'")) == count


def test_a_misspelt_piece_of_art_is_named():
    with pytest.raises(InputError, match=r"no shape 'flga'\. Did you mean 'flag'"):
        drawn("shape: flga")


@pytest.mark.parametrize(("text", "scale", "shrunk"), [("abc", 0.9, False), ("abcdef", 0.865, True)])
def test_text_is_condensed_before_it_shrinks(text, scale, shrunk):
    group, _ = drawn(f"width: 27pt, text: {text}, size: 20pt, wrap: no, align: centre, condense: 0.5")
    (run,) = group.marks
    assert (run.size < 20) == shrunk
    assert group.transform.a == pytest.approx(scale, abs=0.02)
    ends = [group.transform.apply(x, 0)[0] for x in (run.x, run.x + run.size * len(text) / 2)]
    assert ends == pytest.approx([86.5, 113.5])
