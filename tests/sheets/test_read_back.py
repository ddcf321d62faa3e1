"""What is on the paper is a puzzle with one solution, and that is the printed one."""

import json
import re

import pytest
from pypdf import PdfReader

from printkit import make_puzzles
from tests import paper

KINDS = ["cardoku", "crosscards"]
ALL_CLUES = "1,2,3,14"  # library numbers
MEANINGS = {
    "Royal Flush": "10 to ace in one suit",
    "Straight Flush": "run of 5 in one suit",
    "Straight Suit": "5 of a suit, not a run of 5",
    "Full House Value": "3 of a rank and a pair",
    "Full House Suit": "3 of a suit, 2 of another",
    "Straight Sequence": "run of 5",
    "Quad Sequence": "run of 4",
    "Quad Suit": "4 of a suit",
    "Quad Values": "4 of a rank",
    "Triple Sequence": "run of 3",
    "Triple Suit": "3 of a suit",
    "Triple Value": "3 of a rank",
    "Two Pairs": "2 pairs",
    "A Pair": "2 of a rank",
}


@pytest.mark.parametrize("per_page", [1, 2])
@pytest.mark.parametrize("kind", KINDS)
def test_the_outside_solver_finds_exactly_the_printed_solution_at_every_level(kind, per_page):
    report = make_puzzles(kind, level="mixed", count=4, seed=per_page, per_page=per_page)
    *sheets, key = paper.pages(report.files[0])
    puzzles = [grid for page in sheets for grid in paper.grids(page)]
    solutions = paper.grids(key)

    levels = ["Easy", "Medium", "Hard", "Expert"]
    assert [re.sub(r"^\D+", "", grid.heading) for grid in solutions] == [
        f"{number}{level}" for number, level in enumerate(levels, 1)
    ]
    for puzzle, solution in zip(puzzles, solutions, strict=True):
        assert len(puzzle.cards) >= puzzle.cells.count(None) >= 8
        assert kind == "cardoku" or all(puzzle.rows + puzzle.columns)
        assert puzzle.solutions() == [solution.cells]
        assert solution.shaded == [card is not None for card in puzzle.cells]


@pytest.mark.parametrize("kind", KINDS)
def test_format_and_paper_do_not_change_the_puzzles(kind):
    saved = make_puzzles(kind, count=1, seed=5, format="json").files[0]
    printed = make_puzzles(kind, count=1, seed=5, paper="letter", theme="large-print").files[0]
    (grid,) = paper.grids(paper.pages(printed)[0])
    puzzle = json.loads(saved.read_text())
    assert grid.cells == [card for row in puzzle["grid"] for card in row]
    assert sorted(grid.cards) == sorted(puzzle["cards"])


@pytest.mark.parametrize("kind", KINDS)
def test_cards_to_place_are_sorted_by_suit(kind):
    (grid,) = paper.grids(paper.pages(make_puzzles(kind, level="hard", count=1, seed=2).files[0])[0])
    suits = [card[-1] for card in grid.cards]
    assert suits == sorted(suits, key="SHDC".index)


@pytest.mark.parametrize(
    "options", [{}, {"per_page": 2}, {"per_page": 4}, {"theme": "large-print", "paper": "letter"}]
)
def test_every_clue_has_its_meaning_at_its_line(options):
    path = make_puzzles("crosscards", library=ALL_CLUES, solutions="none", **options).files[0]
    seen = set()
    for grid in (grid for page in paper.pages(path) for grid in paper.grids(page)):
        for clue, text in zip(grid.rows + grid.columns, grid.beside_lines, strict=True):
            assert text.startswith((MEANINGS[clue] + clue).replace(" ", ""))
            seen.add(clue)
    assert seen == set(paper.CLUES)
    for words in ("at least", "Order within a line never matters", "high or low", "K-A-2 is not a run"):
        assert words in paper.texts(path)[0]


def test_a_handout_carries_its_puzzles_but_not_their_answers():
    path = make_puzzles("cardoku", count=2, seed=1, solutions="none").files[0]
    (carried,) = PdfReader(path).attachment_list
    puzzles = [json.loads(line) for line in carried.content.splitlines()]
    assert len(puzzles) == 2
    assert not any("solution" in puzzle for puzzle in puzzles)
