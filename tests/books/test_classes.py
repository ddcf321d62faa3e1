"""A class pack: days × groups on loose sheets, with one answer key."""

import re

import pytest
from pypdf import PdfReader

from printkit import InputError, make_book, solve
from printkit.books.spec.choices import parse_days
from tests import paper
from tests.books.helpers import built, rendered

DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"]
TWO_GROUPS = """title: T
days: 2
sections:
  - {kind: cardoku, grid: 4, level: easy, symbol: ✚, title: Beginners}
  - {kind: crosscards, library: 1-2}
"""


def test_one_run_makes_the_week_and_only_the_key_names_a_level():
    report = make_book("class-week", seed=1, paper="Letter")
    (path,) = report.files
    *sheets, key = paper.texts(path)
    labels = [re.search(r"([▲⬤■]) ?(\w+day)", text).groups() for text in sheets]
    assert labels == [(symbol, day) for day in DAYS for symbol in "▲⬤■"] and report.sheets == 16
    assert all("Name" in text and "How to play" in text for text in sheets)
    assert not re.search("easy|medium|hard|expert", " ".join(sheets), re.IGNORECASE)
    assert re.search("▲ ?Cardoku 4×4: Easy ⬤ ?Cardoku 5×5: Easy ■ ?Cardoku 6×6: Medium", key)
    assert PdfReader(path).viewer_preferences["/Duplex"] == "/Simplex"

    pages = paper.pages(path)
    answers = [grid.cells for grid in paper.grids(pages[-1])]
    assert sorted(answers) == sorted([card for row in each.grid for card in row] for each in solve(path))
    for at in (0, 7, 14):
        (printed,) = paper.grids(pages[at])
        assert all(given in (None, card) for given, card in zip(printed.cells, answers[at], strict=True))


def test_copies_come_in_the_order_asked_for_and_days_in_the_books_language():
    product = built(f"{TWO_GROUPS}volume: 3\nfirst_volume: 3", copies="2,1", order="groups", language="de")
    *sheets, key = paper.texts(rendered(product))
    labels = ["".join(re.search(r"([✚▲]) ?(Mo|Di)", text).groups()) for text in sheets]
    assert labels == ["✚Mo", "✚Mo", "✚Di", "✚Di", "▲Mo", "▲Di"]
    assert all("Woche 3" in text and "Beginners" not in text for text in sheets)
    assert all(words in key for words in ("Beginners", "2 Kopien", "Rätsel 2, Seite 3"))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"copies": [1, 2, 3]}, "3 numbers.* this class has 2"),
        ({"copies": "0"}, "from 1 to 200"),
        ({"days": 3}, "line 5: this group's 2 puzzles cannot be shared evenly over 3 days"),
        ({"binding": "booklet"}, "loose sheets for a class, not a stapled booklet"),
    ],
)
def test_a_pack_that_cannot_be_made_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        built(TWO_GROUPS, **options)


def test_a_pack_for_the_screen_can_be_filled_in():
    reader = PdfReader(rendered(built(TWO_GROUPS, binding="screen", fillable=True)))
    assert [bool(page.annotations) for page in reader.pages] == [True] * 4 + [False]


def test_one_group_may_have_number_cards_to_cut_out():
    text = TWO_GROUPS.replace("level: easy", "level: easy, pack: numbers, pieces: yes")
    young, older = paper.texts(rendered(built(text), pages=[1, 2]))
    assert "♠" in older and "♠" not in young and "Monday" in young and "Cut" in young


@pytest.mark.parametrize(
    ("typed", "days"),
    [("Mon-Wed", "Monday Tuesday Wednesday"), ("Sunday to mon", "Sunday Monday"), ("Warm-up", "Warm-up")],
)
def test_days_take_a_range(typed, days):
    assert parse_days(typed) == tuple(days.split())
