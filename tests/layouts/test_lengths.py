"""Lengths that a layout names and a theme may change."""

from pathlib import Path

import pytest

import printkit
from printkit import InputError
from printkit.geometry.plane import Rect
from printkit.layouts.place import place
from printkit.layouts.theme import Style
from tests.from_disk import DISK, load_layout, load_theme
from tests.layouts.test_placing import Typewriter

LAYOUT = """\
lengths:
  bar: {usual: 10pt, wide: 20pt, book: 30pt}
boxes:
  a: {fill: red, left: 0, width: bar, cases: {tiny: {width: 1pt}}}
"""


def width(layout=LAYOUT, theme="description: Plain", **flags):
    Path("layout.yaml").write_text(layout)
    Path("theme.yaml").write_text(theme)
    content = {"wide": False, "book": False, "tiny": False, **flags}
    style = Style(load_theme("theme.yaml"), Typewriter(), DISK)
    return place(load_layout("layout.yaml"), Rect(0, 0, 200, 100), content, style)[0].outline.width


def test_later_flags_win_and_then_the_theme_and_then_a_case():
    theme = "lengths: {bar: 50%}"
    assert [width(), width(wide=True), width(wide=True, book=True)] == [10, 20, 30]
    assert [width(theme=theme, book=True), width(theme=theme, tiny=True)] == [100, 1]


def test_a_case_may_name_a_length():
    layout = LAYOUT.replace("width: bar", "width: 5pt").replace("width: 1pt", "width: bar")
    assert [width(layout), width(layout, tiny=True, wide=True)] == [5, 20]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("width: bar", "width: barr", "layout.yaml, line 4: 'barr' is not a length. Did you mean 'bar'"),
        ("usual: 10pt", "usual: 10", "^layout.yaml, line 2: '10' is not a length"),
        ("usual: 10pt, ", "", "layout.yaml, line 2: the length 'bar' needs a 'usual' value"),
        ("width: bar", "leading: bar", "layout.yaml, line 2: '10pt' should be a number from 0.5 to 5"),
    ],
)
def test_a_mistake_names_its_line(old, new, message):
    with pytest.raises(InputError, match=message):
        width(LAYOUT.replace(old, new))


def test_a_theme_that_only_asks_for_large_print_gets_its_lengths():
    text = Path(printkit.copy_template("themes/large-print").files[0]).read_text()
    Path("mine.yaml").write_text(text[: text.index("\nlengths:")])
    sheets = (
        printkit.make_puzzles("crosscards", library="1", theme=each) for each in ("large-print", "mine.yaml")
    )
    assert len({report.files[0].read_bytes() for report in sheets}) == 1
