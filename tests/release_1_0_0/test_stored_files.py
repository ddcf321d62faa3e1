"""Puzzle files, library numbers and settings open whole."""

import json
import shutil
from pathlib import Path

import pytest

import printkit
from tests import paper
from tests.release_1_0_0 import FILES

PUZZLES = FILES / "puzzles"


def records(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def assert_same_puzzles(report, kind):
    """Later releases may add keys."""
    for now, released in zip(records(report.files[0]), records(PUZZLES / f"{kind}.jsonl"), strict=True):
        assert {key: now[key] for key in released} == released
    assert report.warnings == ()


@pytest.mark.parametrize("suffix", ["txt", "jsonl", "pdf"])
@pytest.mark.parametrize("kind", ["cardoku", "crosscards"])
def test_a_puzzle_file(kind, suffix):
    assert_same_puzzles(printkit.make_puzzles(source=PUZZLES / f"{kind}.{suffix}", format="json"), kind)


@pytest.mark.parametrize("kind", ["cardoku", "crosscards"])
def test_library_numbers(kind):
    assert_same_puzzles(printkit.make_puzzles(kind, library="1,5001,10001,15001", format="json"), kind)


def test_a_filled_in_sheet():
    (found,) = printkit.check(PUZZLES / "filled-in.pdf")
    assert (found.marks.right, found.marks.wrong, len(found.marks.empty)) == (("D1", "E2"), {"A3": "6C"}, 5)


@pytest.mark.parametrize("suffix", ["txt", "json"])
def test_a_draft(suffix):
    expected = printkit.compose("crosscards").with_given("A1", "5H").with_clue("row 2", "Royal Flush")
    assert printkit.compose(source=PUZZLES / f"draft.{suffix}") == expected


@pytest.mark.parametrize(("flip", "moved"), [("long", (1.5, -2)), ("short", (-5, 0.5))])
def test_saved_offsets_still_move_the_backs(flip, moved):
    def back():
        report = printkit.make_deck("nsolitaire", only="red 5", size="90x120mm", flip=flip)
        left, top, *_ = paper.margins(paper.pictures(report.files[0], 254)[1], 254)
        return left / paper.MM, top / paper.MM

    before = back()
    Path("settings").mkdir()
    shutil.copy(FILES / "printer.json", "settings")
    assert [new - old for new, old in zip(back(), before, strict=True)] == pytest.approx(moved, abs=0.15)
