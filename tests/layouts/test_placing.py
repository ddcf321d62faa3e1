"""Layouts as numbers: no PDF is made."""

from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit import InputError
from printkit.geometry.marks import Stamp, Text
from printkit.geometry.plane import Rect
from printkit.layouts.errors import DoesNotFitError
from printkit.layouts.place import paginate, place
from printkit.layouts.theme import Style
from tests.from_disk import DISK, load_layout, load_theme


class Typewriter:
    def width(self, text, face):
        return len(text) / 2

    has_user_font = False

    def cap_height(self, face):
        return 0.7


def marks(*boxes, **content):
    Path("layout.yaml").write_text("boxes:\n" + "".join(f"  {box}\n" for box in boxes))
    style = Style(load_theme(), Typewriter(), DISK)
    return tuple(unstamped(place(load_layout("layout.yaml"), Rect(0, 0, 200, 100), content, style)))


def unstamped(found, across=0, down=0):
    """Yield marks, with those of each stamp in their places."""
    for mark in found:
        if isinstance(mark, Stamp):
            yield from unstamped(mark.marks, across + mark.x, down + mark.y)
        elif isinstance(mark, Text):
            yield mark._replace(x=mark.x + across, y=mark.y + down)
        elif isinstance(rect := getattr(mark, "outline", None), Rect):
            yield mark._replace(outline=rect._replace(x=rect.x + across, y=rect.y + down))
        else:
            yield mark


def rects(*boxes, **content):
    return [tuple(round(number, 3) for number in mark.outline) for mark in marks(*boxes, **content)]


@pytest.mark.parametrize(
    ("keys", "rect"),
    [
        ("", (0, 0, 200, 100)),
        ("left: 10%, right: 1in, top: 10%, height: 2em", (20, 10, 108, 20)),
        ("right: 0, width: 2.54cm, bottom: 5pt, height: 25.4mm", (128, 23, 72, 72)),
        ("width: 50%, height: 50%", (50, 25, 100, 50)),
        ("aspect: 1", (50, 0, 100, 100)),
        ("aspect: 1, align: right", (100, 0, 100, 100)),
    ],
)
def test_a_box_is_placed_by_its_edges(keys, rect):
    assert rects(f"a: {{fill: red, {keys}}}") == [rect]


def test_a_stack_gives_what_is_left_to_the_box_that_fills():
    assert rects(
        "all: {stack: down, gap: 5pt, padding: 10pt}",
        "a: {in: all, height: 20pt, fill: red}",
        "b: {in: all, height: fill, fill: red}",
    ) == [(10, 10, 180, 20), (10, 35, 180, 55)]


def test_a_grid_holds_a_box_for_each_entry():
    assert rects("all: {columns: 2}", "a: {in: all, each: things, fill: red}", things=[1, 2, 3]) == [
        (0, 0, 100, 50),
        (100, 0, 100, 50),
        (0, 50, 100, 50),
    ]


def test_flags_show_hide_and_change_a_box():
    boxes = ("a: {when: big, fill: red}", "b: {fill: red, width: 10pt, cases: {big: {width: 20pt}}}")
    assert rects(*boxes, big=False) == [(95, 0, 10, 100)]
    assert rects(*boxes, big=True) == [(0, 0, 200, 100), (90, 0, 20, 100)]


def test_a_twin_is_the_same_box_turned_about_the_centre():
    shape, twin = marks("a: {fill: red, left: 0, top: 0, width: 10pt, height: 10pt, twin: yes}")
    assert twin.marks == (shape,)
    assert twin.transform.apply(10, 10) == (190, 90)


def test_text_wraps_then_shrinks_then_is_refused():
    box = 'a: {text: "{words}", width: 50pt, height: 25pt}'
    assert [(t.text, t.size) for t in marks(box, words="one two three")] == [("one two", 10), ("three", 10)]
    (shrunk,) = marks(box, words="twelve_chars")
    assert 7 <= shrunk.size <= 50 / 6
    with pytest.raises(InputError, match="line 2: box 'a': even at 7 pt, 'sixteen_letters_'"):
        marks(box, words="sixteen_letters_")


def test_only_the_layouts_own_text_has_blanks_and_bold():
    runs = marks('a: {text: "**By** {name}"}', name="**{name}**")
    assert all(isinstance(run, Text) for run in runs)
    assert [(run.text, run.face) for run in runs] == [("By", "bold"), (" **{name}**", "regular")]


@pytest.mark.parametrize(
    ("box", "message"),
    [
        ('a: {text: "{nmae}"}', "nothing here is called 'nmae'. Did you mean 'name'"),
        ("a: {fill: acent}", "Unknown colour 'acent'. Did you mean 'accent'"),
        ("a: {fill: red, shape: elipse}", "no shape 'elipse'. Did you mean 'ellipse'"),
        ("a: {fill: red, each: name}", "'name' is not a list"),
    ],
)
def test_a_wrong_name_gets_its_line_and_the_nearest_right_one(box, message):
    with pytest.raises(InputError, match=f"layout.yaml, line 2: box 'a': .*{message}"):
        marks(box, name="x")


def test_repeats_have_a_limit():
    with pytest.raises(InputError, match="past the limit of 50,000 boxes"):
        marks("a: {repeat: 10000}", "b: {in: a, repeat: 10000, fill: red}")


@given(st.lists(st.integers(1, 12), max_size=60))
def test_each_page_takes_all_that_fits_and_at_least_one(heights):
    def attempt(run):
        if sum(run) > 10:
            raise DoesNotFitError("options.empty_list")

    pages = list(paginate(heights, attempt))
    assert [height for page in pages for height in page] == heights
    assert all(sum(page) <= 10 or len(page) == 1 for page in pages)
    assert all(sum(page) + following[0] > 10 for page, following in pairwise(pages))


def test_a_page_is_the_same_whatever_was_placed_before_it():
    Path("layout.yaml").write_text(
        """
        words: {greeting: "**Dear** {who}"}
        boxes:
          list: {stack: down}
          line: {in: list, each: lines, text: "{item}", colour: "{ink}", cases: {loud: {size: 2em}}}
          mark: {in: line, when: loud, right: 0, width: 1em, fill: "{ink}", twin: yes}
          note: {bottom: 0, text: "{greeting}"}
        """
    )
    layout, shared = load_layout("layout.yaml"), Style(load_theme(), Typewriter(), DISK)
    pages = [
        (area, {"lines": lines, "ink": ink, "loud": loud, "who": who})
        for area in (Rect(0, 0, 200, 100), Rect(7, 9, 200, 100), Rect(0, 0, 90, 80))
        for lines in ([1, "a"], [True, "a"], [layout.words["greeting"]], [str(layout.words["greeting"])])
        for ink, loud, who in (("red", False, "Ann"), ("blue", False, "Bo"), ("red", True, "Ann"))
    ]
    alone = [place(layout, *page, Style(load_theme(), Typewriter(), DISK)) for page in pages]
    assert [place(layout, *page, shared) for page in pages] == alone
    assert len(set(alone)) == len(pages)


def test_a_box_that_was_on_an_earlier_page_is_not_measured_again():
    measured = []

    class Counting(Typewriter):
        def width(self, text, face):
            measured.append(text)
            return super().width(text, face)

    Path("layout.yaml").write_text('boxes: {rules: {top: 0, text: Rules}, page: {bottom: 0, text: "{page}"}}')
    layout, style = load_layout("layout.yaml"), Style(load_theme(), Counting())
    place(layout, Rect(0, 0, 200, 100), {"page": 1}, style)
    measured.clear()
    place(layout, Rect(30, 0, 200, 100), {"page": 2}, style)
    assert set(measured) == {"2"}
