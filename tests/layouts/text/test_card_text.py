"""Markup, fonts, opacity, focus and repeats that the content decides."""

import colorsys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit import InputError
from printkit.geometry.colours import contrast
from printkit.geometry.marks import FaceOf, Picture, Shape, Text
from printkit.geometry.plane import Rect
from printkit.layouts.place import place
from printkit.layouts.text.markup import plain_text
from printkit.layouts.theme import Style
from printkit.run import Run
from tests.from_disk import DISK, load_layout, load_theme
from tests.layouts.test_placing import Typewriter, marks


def placed(yaml, theme=None, **content):
    Path("sub").mkdir(exist_ok=True)
    Path("sub/layout.yaml").write_text(yaml)
    style = Style(load_theme().model_copy(update=theme), Typewriter(), DISK)
    return place(load_layout("sub/layout.yaml"), Rect(0, 0, 200, 100), content, style)


@given(st.text("ab2 *:()"))
def test_markup_loses_nothing_but_stars(text):
    shown = plain_text(text)
    assert shown.replace("*", "") == text.replace("*", "")


def test_markup_applies_only_where_a_box_allows_it():
    plain, *marked = marks("a: {text: '{cell}'}", "b: {text: '{cell}', markup: yes}", cell="**x** y")
    assert (plain.text, plain.face) == ("**x** y", "regular")
    assert [(mark.text, mark.face) for mark in marked] == [("x", "bold"), (" y", "regular")]


def test_icons_take_their_place_in_the_line():
    before, shape, art, picture, after = placed(
        "shapes: {dot: M 0 0 H 100 V 100 Z}\nart: {flag: [{fill: '#00f', path: M 0 0 H 100 V 100 Z}]}\n"
        "icons: {coin: coin.png}\nboxes: {a: {text: 'ab:dot::flag::coin:c', markup: yes, colour: '#f00'}}"
    )
    assert (shape.fill, art.fill, picture.path) == ((255, 0, 0), (0, 0, 255), Path("sub/coin.png"))
    assert before.x + 10 < shape.outline[0][1][0] < art.outline[0][1][0] < picture.rect.x
    assert picture.rect.right < after.x == pytest.approx(10 + 3 * 10.5)


def test_every_layout_has_the_common_icons():
    heart, *coin = marks("a: {text: ':heart::coin:'}")
    assert not any(isinstance(mark, Text) for mark in (heart, *coin))
    assert coin[1].fill == (0xF2, 0xC1, 0x4B)


def test_warm_colours_stay_apart_and_bold_ones_stay_lighter():
    cell = "".join(f"<font color={name}>a</font>" for name in ("#ff0", "#ffd700", "#ffa500"))
    small, bold = (marks("a: {text: '{x}', markup: yes}", x=x) for x in (cell, f"<b>{cell}</b>"))
    yellow, gold, orange = (360 * colorsys.rgb_to_hsv(*run.colour)[0] for run in small)
    assert yellow == pytest.approx(60) and yellow - gold > 12 and gold - orange > 12
    assert all(3 <= contrast(run.colour, (255, 255, 255)) < 3.3 for run in bold)


def test_an_unknown_icon_stays_and_is_warned_of():
    with Run().active() as run:
        (text,) = placed("shapes: {star: M 0 0 H 9 V 9 Z}\nboxes: {a: {text: '1 :stra:', markup: yes}}")
    assert text.text == "1 :stra:"
    assert "Did you mean 'star'" in next(map(str, run.warnings))


def test_a_font_is_a_file_beside_the_layout_or_a_name():
    file, name = placed("boxes: {a: {text: a, font: f.ttf}, b: {text: '**b**', font: Some Serif}}")
    assert (file.face, name.face) == (FaceOf(Path("sub/f.ttf"), "regular"), FaceOf("Some Serif", "bold"))


@pytest.mark.parametrize(("cell", "count"), [("3", 3), ("3.0", 3), ("3,0", 3), ("0", 0), ("", 0)])
def test_a_blank_can_give_the_number_of_repeats(cell, count):
    assert len(marks("a: {repeat: '{cell}', fill: red}", cell=cell)) == count


@pytest.mark.parametrize("cell", ["-1", "2.5", "1,000", "two", "99999999"])
def test_repeats_are_whole_numbers(cell):
    with pytest.raises(InputError, match="whole number from 0 to 10,000"):
        marks("a: {repeat: '{cell}', fill: red}", cell=cell)


@pytest.mark.parametrize(
    ("cell", "focus"),
    [
        ("", (0.5, 0.5)),
        ("20% 75 %", (0.2, 0.75)),
        ("0,2 0,5", (0.2, 0.5)),
        ("20%,0%", (0.2, 0)),
        ("Top", (0.5, 0)),
    ],
)
def test_focus(cell, focus):
    (picture,) = marks("a: {picture: a.png, focus: '{cell}'}", cell=cell)
    assert isinstance(picture, Picture)
    assert (picture.focus or (0.5, 0.5))[:2] == focus


@pytest.mark.parametrize("keys", ["focus: 120% 0%", "focus: nose", "opacity: 50", "opacity: half"])
def test_a_wrong_focus_or_opacity_names_its_line(keys):
    with pytest.raises(InputError, match=r"layout\.yaml, line 2"):
        marks(f"a: {{picture: a.png, {keys}}}")


def test_opacity_covers_a_box_and_all_in_it():
    (group,) = marks("a: {fill: red, opacity: 40%}", "b: {in: a, text: b}")
    assert (group.opacity, list(map(type, group.marks))) == (0.4, [Shape, Text])


def test_text_is_no_larger_than_what_it_leaves_room_for():
    box = "a: {text: '{n}', room_for: '10000', size: 100pt, wrap: no, leading: 1}"
    assert marks(box, n="7")[0].size == marks(box, n="10000")[0].size < 81


def test_an_empty_cell_hides_no_text_and_draws_no_shape():
    (text,) = marks("a: {text: a, colour: '{cell}'}", "b: {shape: '{cell}', fill: red}", cell="")
    assert text.colour == load_theme().colour("ink")


def test_boxes_are_outlined_and_named_over_the_page():
    layout = "boxes: {outer: {left: 20pt, width: 80pt, columns: 2}, inner: {in: outer, repeat: 2, fill: red}}"
    plain, shown = placed(layout), placed(layout, {"show_boxes": True})
    assert shown[:2] == plain
    corners = [mark.outline[2][1] for mark in shown[2:5]]
    assert corners == [(100, 100), (60, 100), (100, 100)]
    outer, inner = (mark for mark in shown if isinstance(mark, Text))
    assert (outer.text, inner.text) == ("outer", "inner")
    assert inner.y - outer.y >= inner.size


def test_a_layouts_own_text_is_markup_around_plain_blanks():
    runs = marks("a: {text: '*{x}* <u>b</u>**c: **d'}", x="<i>a</i>")
    texts = [(run.text, run.face) for run in runs if isinstance(run, Text)]
    assert texts[0] == ("<i>a</i>", "italic")
    assert texts[-2:] == [("c:", "bold"), (" d", "regular")]


@pytest.mark.parametrize(
    ("text", "bold"), [("No**{x}**s", ["7"]), ("Level**3 up**", ["3 up"]), ("a**2 + b**2", [])]
)
def test_a_layouts_own_bold_may_start_within_a_word(text, bold):
    assert [run.text for run in marks(f"a: {{text: '{text}'}}", x=7) if run.face == "bold"] == bold


def test_underlines_and_raised_and_lowered_figures():
    line, word, up, down = marks("a: {text: '<u>ab</u><sup>2</sup><sub>3</sub>'}")
    assert (line.outline.x, line.outline.right) == (word.x, up.x)
    assert up.y < word.y < line.outline.y and word.y < down.y
    assert up.size == down.size == pytest.approx(0.7 * word.size)


def test_a_line_goes_through_struck_words():
    line, word, after = marks("a: {text: '<s>ab</s>c'}")
    assert (line.outline.x, line.outline.right) == (word.x, after.x)
    assert word.y - word.size / 2 < line.outline.y < word.y - word.size / 4


def test_a_list_hangs_and_is_centred_as_a_block():
    box = "a: {text: '{x}', markup: yes, align: centre, width: 100pt}"
    nine, first, wrapped, ten, second, after = marks(box, x="9. aaaaaaaaaa bbbbbbbbbb\n10. c\n\nd")
    assert ten.x < nine.x < first.x == wrapped.x == second.x
    assert ten.x + first.x + 50 == pytest.approx(200)
    assert after.y - second.y == pytest.approx(1.5 * (second.y - wrapped.y))


@pytest.mark.parametrize("grey", [False, True])
@pytest.mark.parametrize(("fill", "ink"), [("#ffe", "ink"), ("#f80", "ink"), ("#036", "paper")])
@pytest.mark.parametrize("colour", ["yellow", "white", "#036", "rgb(255, 136, 0)"])
def test_a_colour_reads_on_its_ground(colour, fill, ink, grey):
    ground, text = placed(
        f"boxes: {{bleed: {{fill: '{fill}'}}, a: {{text: '{{x}}', markup: yes, colour: {ink}}}}}",
        {"greyscale": grey},
        x=f'<font color="{colour}">a</font>',
    )
    assert contrast(text.colour, ground.fill) >= 4.5
    assert not grey or len(set(text.colour)) == 1


@pytest.mark.parametrize(
    ("cell", "printed", "warning"),
    [("<font color=rde>a</font>", "a", "'red'"), ("Draw.\\nStop.", "Draw.\\nStop.", "write <br>")],
)
def test_a_likely_slip_loses_no_words_and_is_warned_of(cell, printed, warning):
    with Run().active() as run:
        (text,) = marks("a: {text: '{x}', markup: yes}", x=cell)
    assert text.text == printed
    assert warning in next(map(str, run.warnings))


def test_a_cell_of_nothing_but_tags_prints_them():
    assert [run.text for run in marks("a: {text: '{x}', markup: yes}", x="<br>")] == ["<br>"]
