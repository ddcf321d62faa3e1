"""Puzzle files, library numbers, tables and settings open whole."""

import json
import shutil
from pathlib import Path

import pytest

import printkit
from tests import paper
from tests.releases import RELEASES, stored


def records(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def assert_same_puzzles(report, released_file):
    """Compare only the released keys, since later releases may add others."""
    for now, released in zip(records(report.files[0]), records(released_file), strict=True):
        assert {key: now[key] for key in released} == released
    assert report.warnings == ()


@pytest.mark.parametrize(
    "name", [*stored("puzzles/cardoku.*"), *stored("puzzles/crosscards.*"), *stored("puzzles/book-puzzles.*")]
)
def test_a_puzzle_file(name):
    path = RELEASES / name
    assert_same_puzzles(printkit.make_puzzles(source=path, format="json"), path.with_suffix(".jsonl"))


@pytest.mark.parametrize("kind", ["cardoku", "crosscards"])
def test_library_numbers(release, kind):
    report = printkit.make_puzzles(kind, library="1,5001,10001,15001", format="json")
    assert_same_puzzles(report, release / "puzzles" / f"{kind}.jsonl")


@pytest.mark.parametrize("name", stored("puzzles/book-puzzles.jsonl"))
def test_a_print_services_list_excludes_its_puzzles(name):
    report = printkit.make_puzzles("crosscards", library="1-4", exclude=RELEASES / name, format="json")
    assert [record["number"] for record in records(report.files[0])] == [1, 4]


def test_a_filled_in_sheet(release):
    """The sheet of 1.1.0 is German, and its answers are typed in German letters."""
    (found,) = printkit.check(release / "puzzles/filled-in.pdf")
    assert (found.marks.right, found.marks.wrong, len(found.marks.empty)) == (("D1", "E2"), {"A3": "6C"}, 5)


@pytest.mark.parametrize("name", stored("puzzles/draft.*"))
def test_a_draft(name):
    expected = printkit.compose("crosscards").with_given("A1", "5H").with_clue("row 2", "Royal Flush")
    assert printkit.compose(source=RELEASES / name) == expected


@pytest.mark.parametrize("name", stored("tables/*"))
def test_a_table(name):
    report = printkit.make_deck(RELEASES / name)
    faces, backs = paper.texts(report.files[0])
    copies = {"Spark": 2, "Deal 2": 2, "Crème brûlée": 1, "007": 1, "Unused": 0}
    assert {words: faces.count(words) for words in copies} == copies
    assert "A dessert" in backs
    assert ["read as windows-1252" in each for each in report.warnings] == [True] * ("windows" in str(name))


def save_settings(path):
    Path("settings").mkdir()
    shutil.copy(path, "settings")


def back_margins(**options):
    """Print one card on A4, and return the left, top, right and bottom margins of its back in mm."""
    report = printkit.make_deck("nsolitaire", only="red 5", size="90x120mm", paper="A4", **options)
    return [margin / paper.MM for margin in paper.margins(paper.pictures(report.files[0], 254)[1], 254)]


@pytest.mark.parametrize(("flip", "moved"), [("long", (1.5, -2)), ("short", (-5, 0.5))])
def test_saved_offsets_move_the_backs(release, flip, moved):
    before = back_margins(flip=flip)
    save_settings(release / "printer.json")
    after = back_margins(flip=flip)
    assert (after[0] - before[0], after[1] - before[1]) == pytest.approx(moved, abs=0.15)


@pytest.mark.parametrize("name", stored("measured/printer.json"))
def test_a_saved_ruler_stretches_the_cards_and_a_saved_paper_is_the_default(name):
    def back_height():
        _, top, _, bottom = back_margins()
        return 297 - top - bottom

    before = back_height()
    save_settings(RELEASES / name)
    assert back_height() == pytest.approx(before * 100 / 98, abs=0.3)
    page = paper.pages(printkit.make_deck("nsolitaire", only="red 5").files[0])[0]
    assert sorted((page.width, page.height)) == [612, 792]
