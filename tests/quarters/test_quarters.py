"""A kind that is only registered goes through every public function, and is judged by brute force."""

import json
import re
from itertools import permutations
from pathlib import Path

import pytest

import printkit
from printkit import InputError
from printkit.cards import DECK
from tests import paper
from tests.puzzles.registry import with_kind
from tests.quarters import Quarters
from tests.sheets.playable.pages import data_of

PUZZLES = {"level": "medium", "count": 2, "seed": 1}
CELLS = [column + row for row in "1234" for column in "ABCD"]


@pytest.fixture(scope="module", autouse=True)
def registered():
    with with_kind(Quarters):
        yield
    with pytest.raises(InputError, match="Unknown template"):
        printkit.copy_template("quarters")


def clash(cell, card, other_cell, other):
    """The rules again, on cards' codes, sharing nothing with the kind."""
    (row, column), (other_row, other_column) = divmod(cell, 4), divmod(other_cell, 4)
    same_quarter = (row // 2, column // 2) == (other_row // 2, other_column // 2)
    at_corner = abs(row - other_row) == abs(column - other_column) == 1
    total = sum(int(code[0].replace("A", "1")) for code in (card, other))
    return (same_quarter and card[1] == other[1]) or (at_corner and total == 5)


def all_solutions(grid, done=()):
    """Try every unused card in every empty cell."""
    cell = len(done)
    if cell == len(grid):
        yield list(done)
        return
    unused = {rank + suit for rank in "A234" for suit in "SHDC"} - {*grid, *done}
    for card in [grid[cell]] if grid[cell] else unused:
        if not any(clash(cell, card, *other) for other in enumerate(done)):
            yield from all_solutions(grid, (*done, card))


def only_solution(grid):
    (solution,) = all_solutions(grid)
    return solution


def flat(rows):
    return [code for row in rows for code in row]


def records(**options):
    path = printkit.make_puzzles(format="json", **options).files[0]
    return list(map(json.loads, path.read_text().splitlines()))


def make(**options):
    report = printkit.make_puzzles("quarters", **PUZZLES | options)
    assert report.warnings == ()
    return report.files[0]


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_each_generated_puzzle_has_just_its_stated_solution(level):
    puzzles = records(kind="quarters", level=level, count=3, seed=2)
    assert [(each["kind"], each["level"]) for each in puzzles] == [("quarters", level)] * 3
    for puzzle in puzzles:
        assert only_solution(flat(puzzle["grid"])) == flat(puzzle["solution"])


@pytest.mark.parametrize("form", ["txt", "json", "pdf"])
def test_each_file_is_read_back_checked_and_solved(form):
    path, originals = make(format=form, output=f"file.{form}"), records(kind="quarters", **PUZZLES)
    assert [each["grid"] for each in records(source=path)] == [each["grid"] for each in originals]
    assert [(each.passed, each.level) for each in printkit.check(path)] == [(True, "medium")] * 2
    solutions = printkit.solve(path, explain=True)
    assert [flat(each.grid) for each in solutions] == [flat(each["solution"]) for each in originals]
    steps = " ".join(solutions[0].steps)
    assert "quarter" in steps and "at a corner" in steps and "{" not in steps


def test_a_typed_puzzle_is_hinted_and_a_broken_one_fails():
    rows = ". 3C 2C 4S\n3H . . 2H\n3S . AD .\n2D AH 4H ."
    Path("typed.txt").write_text(f"quarters\n{rows}")
    hint = printkit.hint("typed.txt")
    solution = only_solution([code.strip(".") for code in rows.split()])
    assert hint.card == solution[CELLS.index(hint.cell)]
    Path("broken.txt").write_text(f"quarters\n{rows.replace('3H .', '3H 4D')}")
    (check,) = printkit.check("broken.txt")
    assert check.verdict == "impossible" and "4♦ in B2 and A♦ in C3" in check.problem


def test_the_handout_has_its_lesson_rules_hints_and_true_solutions():
    path = make(level="easy", lesson=True, hints=True)
    *lesson, first, _, hints, _ = paper.texts(path)
    for words in ("How to play Quarters", "No 5 across a corner", "Only A♠ fits", "Your turn"):
        assert words in " ".join(lesson)
    assert "never add up to 5" in first and "So which card fits" in hints
    assert not re.search("touch|neighbour|clue|row or column", " ".join([*lesson, first, hints]))
    *_, one, two, _, solutions = paper.pages(path)
    printed = [paper.grids(page)[0].cells for page in (one, two)]
    assert list(map(only_solution, printed)) == [grid.cells for grid in paper.grids(solutions)]


def test_a_walkthrough_explains_it_in_its_own_words():
    report = printkit.make_solutions(make(format="txt", count=1), explain=True)
    text = " ".join(paper.texts(report.files[0]))
    assert "Quarters 1, step by step" in text and "Only place" in text and "at a corner" in text


def test_its_words_follow_the_language_or_stay_in_english():
    Path("mine.yaml").write_text("extends: de\nquarters: {rules: [Eins, Zwei, Drei]}")
    german, mine = (
        paper.texts(printkit.make_puzzles("quarters", **PUZZLES, language=name).files[0])[0]
        for name in ("de", "mine.yaml")
    )
    assert "Viertel" in german and "never add up to 5" in german
    assert "Viertel" in mine and "Zwei Drei" in mine


def test_the_html_file_holds_its_rules_and_true_hints():
    page = data_of(make(format="html"))
    (kind,) = page["kinds"].values()
    pairs = {
        (cell, card, other_cell, other)
        for rule in kind["clashes"][1:]  # The first is that no card is used twice.
        for group in rule["groups"]
        for cell, other_cell in permutations(group, 2)
        for card in kind["deck"]
        for other in rule["against"][card]
    }
    for cell, other_cell in permutations(range(16), 2):
        for card, other in permutations(kind["deck"], 2):
            expected = clash(cell, DECK[card].code, other_cell, DECK[other].code)
            assert ((cell, card, other_cell, other) in pairs) == expected
    assert "and add up to 5" in json.dumps(page)
    for puzzle in page["puzzles"]:
        grid = [None if card is None else DECK[card].code for card in puzzle["grid"]]
        answers = {hint["cell"]: DECK[hint["card"]].code for hint in puzzle["hints"]}
        assert [answers.get(cell, given) for cell, given in enumerate(grid)] == only_solution(grid)


def test_it_is_bound_in_a_book_with_a_cover():
    sections = "[{kind: quarters, level: easy, count: 2}, {kind: quarters, level: medium, count: 1}]"
    Path("book.yaml").write_text(f"title: Toy\nbinding: screen\npage: a5\nsections: {sections}")
    report = printkit.make_book("book.yaml", seed=1)
    assert report.warnings == ()
    texts, pages = paper.texts(report.files[0]), paper.pages(report.files[0])
    assert "Toy" in texts[0] and "How to play Quarters" in " ".join(texts)
    assert "So 4♠ goes in A4" in " ".join(texts)
    assert "Quarters" in texts[-1] and "never add up to 5" in texts[-1]
    places = {
        at: found for at, text in enumerate(texts) if (found := re.search(r"Solution on page (\d+)", text))
    }
    assert len(places) == 3
    for at, found in places.items():
        solutions = [grid.cells for grid in paper.grids(pages[int(found[1]) - 1])]
        assert only_solution(paper.grids(pages[at])[0].cells) in solutions
