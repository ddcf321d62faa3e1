"""What is on the paper is a puzzle with one solution, and that is the printed one."""

import json
import re
from pathlib import Path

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


@pytest.mark.parametrize(
    ("kind", "size", "per_page"),
    [("cardoku", 4, 6), ("cardoku", 5, 1), ("cardoku", 6, 4), ("cardoku", 7, 2), ("crosscards", 5, 1)],
)
def test_the_outside_solver_finds_exactly_the_printed_solution_at_every_size_and_level(kind, size, per_page):
    report = make_puzzles(kind, grid=size, level="mixed", count=4, seed=per_page, per_page=per_page)
    *sheets, key = paper.pages(report.files[0])
    puzzles = [grid for page in sheets for grid in paper.grids(page)]
    solutions = paper.grids(key)

    levels = ["Easy", "Medium", "Hard", "Expert"]
    assert [re.sub(r"^\D+", "", grid.heading) for grid in solutions] == [
        f"{number}{level}" for number, level in enumerate(levels, 1)
    ]
    for puzzle, solution in zip(puzzles, solutions, strict=True):
        assert (puzzle.kind, len(puzzle.cells)) == (kind, size * size)
        assert len(puzzle.cards) >= puzzle.cells.count(None) >= 5
        assert kind == "cardoku" or all(puzzle.rows + puzzle.columns)
        assert puzzle.solutions() == [solution.cells]
        assert solution.shaded == [card is not None for card in puzzle.cells]


def test_a_file_of_mixed_sizes_prints_each_with_its_own_deck_and_solution():
    saved = [make_puzzles("cardoku", grid=size, count=1, seed=1, format="txt").files[0] for size in (4, 7, 5)]
    Path("mixed.txt").write_text("\n".join(path.read_text() for path in saved))
    path = make_puzzles(source="mixed.txt", per_page=2, fillable=True).files[0]
    *sheets, key = paper.pages(path)
    puzzles = [grid for page in sheets for grid in paper.grids(page)]
    assert [puzzle.solutions() for puzzle in puzzles] == [[grid.cells] for grid in paper.grids(key)]
    assert ["ring" in text for text in paper.texts(path)[:3]] == [False, True, False]
    assert set(PdfReader(path).get_fields()) == {
        f"puzzle{place}_{'ABCDEFG'[at % size]}{at // size + 1}"
        for place, (puzzle, size) in enumerate(zip(puzzles, (4, 7, 5), strict=True), 1)
        for at, card in enumerate(puzzle.cells)
        if card is None
    }


@pytest.mark.parametrize("kind", KINDS)
def test_format_and_paper_do_not_change_the_puzzles(kind):
    saved = make_puzzles(kind, count=1, seed=5, format="json").files[0]
    printed = make_puzzles(kind, count=1, seed=5, paper="letter", theme="large-print").files[0]
    (grid,) = paper.grids(paper.pages(printed)[0])
    puzzle = json.loads(saved.read_text())
    assert grid.cells == [card for row in puzzle["grid"] for card in row]
    assert sorted(grid.cards) == sorted(puzzle["cards"])


@pytest.mark.parametrize(
    ("size", "ranks", "note"),
    [
        (4, "A 2 3 4 5 6", "A counts as 1"),
        (6, "A 2 3 4 5 6 7 8 9 10", "A counts as 1"),
        (7, "A 2 3 4 5 6 7 8 9 10 J Q K", "Ranks form a ring, so A may not touch 2 or K"),
    ],
)
def test_cards_to_place_stand_under_their_rank_and_beside_their_suit(size, ranks, note):
    path = make_puzzles("cardoku", grid=size, level="hard", count=1, seed=2).files[0]
    page, text = paper.pages(path)[0], paper.texts(path)[0]
    assert f"Cards to place {ranks} ♠" in text
    assert note in text
    (heading,), (below,) = page.search("Cards to place"), page.search(note)
    right = page.search("How to play")[0]["x0"] if size == 4 else page.width
    words = page.crop((0, heading["bottom"] + 1, right - 1, below["top"] - 1)).extract_words()
    heads = [word for word in words if word["text"] in ranks.split()]
    sides = [word for word in words if word["text"] in "♠♥♦♣"]
    chips = paper.chips(page)
    assert sorted(code for code, _ in chips) == sorted(paper.grids(page)[0].cards) != []
    for code, (left, top, right, bottom) in chips:
        (rank,) = [word["text"] for word in heads if left < word["x0"] < right]
        (suit,) = [word["text"] for word in sides if top < (word["top"] + word["bottom"]) / 2 < bottom]
        assert code == rank + "SHDC"["♠♥♦♣".index(suit)]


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
    for words in ("at least", "Order within a line never matters", "K-A-2 is not a run"):
        assert words in paper.texts(path)[0]


def test_a_handout_carries_its_puzzles_but_not_their_answers():
    path = make_puzzles("cardoku", count=2, seed=1, solutions="none").files[0]
    (carried,) = PdfReader(path).attachment_list
    puzzles = [json.loads(line) for line in carried.content.splitlines()]
    assert len(puzzles) == 2
    assert not any("solution" in puzzle for puzzle in puzzles)
