"""Any registered kind is written and read, with the name, the sizes and the clues that it gives."""

from dataclasses import replace
from pathlib import Path
from typing import ClassVar

import pytest

from printkit.cards import RANKS
from printkit.puzzles.formats.files import read_puzzles
from printkit.puzzles.formats.json_format import draft_to_json
from printkit.puzzles.formats.parsing import read_card
from printkit.puzzles.formats.text.writer import draft_to_text
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import KINDS, register
from tests.puzzles.formats.reading import read, refusal, sample


class Trio(Kind):
    name = "trio"
    title = "Trio"
    sizes = (3, 8)
    ranks = RANKS[:4]


class RedBlack(Kind):
    name = "red-black"
    title = "Red and Black"
    sizes = (3,)
    clues = ("Red", "Black", "More Red Than Black")
    clue_meanings: ClassVar = {"Red": ("hearts and diamonds only",)}


@pytest.fixture(autouse=True)
def registered():
    register(Trio)
    register(RedBlack)
    yield
    del KINDS["trio"], KINDS["red-black"]


def draft(kind):
    blank = kind.blank()
    grid = (read_card("AS"), None, read_card("2H"), *blank.grid[3:])
    clues = (*kind.clues[1:], None)[: len(blank.rows)]
    return replace(blank, grid=grid, cards=kind.rest_of_deck(grid)[:9], rows=clues, columns=clues[::-1])


@pytest.mark.parametrize("write", [draft_to_text, draft_to_json])
def test_it_is_read_as_it_was_written_beside_the_built_in_kinds(write):
    puzzles = [draft(Trio.sized(3)), sample("crosscards")[1], draft(RedBlack.sized(3)), draft(Trio.sized(8))]
    assert read("".join(map(write, puzzles))) == (puzzles, [])


def test_a_copy_of_its_sheet_is_read_with_its_own_clues():
    text = (
        "4,Red Black,Easy\n,A,B,C\n1,A♥,,2♦,hearts and diamonds only\n2,,,,Black\n3,,3♠,,Black\n"
        ",Red,More Red Than Black,Black\n"
    )
    (entry,) = read_puzzles(text, Path("copy.csv"))
    assert (entry.sheet_number, entry.puzzle.empty_cells) == (4, [1, 3, 4, 5, 6, 8])
    assert entry.puzzle.clues == ("Red", "Black", "Black", "Red", "More Red Than Black", "Black")


def test_another_kinds_clue_is_refused():
    text = draft_to_text(draft(RedBlack.sized(3)))
    assert "Unknown clue 'Two Pairs'" in str(refusal(text.replace("| Black", "| Two Pairs")))
    assert "A Trio has no clues" in str(refusal(text.replace("red-black", "trio")))
