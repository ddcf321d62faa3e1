"""What a puzzle page keeps in the room that it has, and what it says when there is too little."""

import re
from contextlib import suppress
from pathlib import Path

import pytest

from printkit import InputError, PrintkitError, make_book, make_puzzles
from tests import paper
from tests.paper import MM
from tests.releases import RELEASES

ALL_CLUES = "1,2,3,14"  # library numbers
FULLEST = {"title": "Class 4B", "name_line": True, "solutions": "none"}


@pytest.mark.parametrize(("size", "per_page"), [(7, 1), (7, 2), (5, 4), (4, 6)])
def test_the_fullest_page_keeps_the_rules_pictures_and_how_to_start(size, per_page):
    report = make_puzzles("cardoku", grid=size, count=1, seed=1, per_page=per_page, paper="letter", **FULLEST)
    (text,) = paper.texts(report.files[0])
    rules = text.partition("How to play")[2].replace(" ", "")
    assert all(words in rules for words in ("5♠5♥", "2♣6♣", "3♠4♦", "Tostart", "Noneisleftover"))


def test_a_sheet_with_spare_cards_does_not_say_that_none_is_left_over():
    text = make_puzzles("cardoku", library="1", format="txt").files[0].read_text()
    givens = set(re.findall(r"\b(?:10|[2-9AJQK])[SHDC]\b", text))
    spares = {rank + suit for rank in [*"A23456789JQK", "10"] for suit in "SHDC"} - givens
    sheets = []
    for spare in sorted(spares):
        Path("spare.txt").write_text(text.replace("cards:", f"cards: {spare}"))
        with suppress(PrintkitError):  # A spare card may allow a second solution.
            sheets += paper.texts(make_puzzles(source="spare.txt", solutions="none").files[0])
    assert sheets
    assert all("some are left over" in sheet and "None is left" not in sheet for sheet in sheets)


def test_only_a_harder_sheet_says_what_to_do_when_stuck():
    easy, medium = paper.texts(make_puzzles("crosscards", library="1,5001", solutions="none").files[0])
    assert "Stuck?" in medium and "Stuck?" not in easy


def test_a_users_own_rules_take_neither_our_pictures_nor_our_brief_rules():
    Path("mine.yaml").write_text("extends: cardoku\nwords: {rules: [Eins, Zwei]}")
    for options in ({}, {"paper": "a5", "theme": "large-print"}):
        text = paper.texts(make_puzzles("cardoku", library="1", layout="mine.yaml", **options).files[0])[0]
        assert "Eins Zwei" in text and "same rank" not in text and "5♥" not in text.partition("Eins")[2]


@pytest.mark.parametrize(("kind", "words"), [("cardoku", "same suit"), ("crosscards", "K-A-2")])
def test_a_copy_of_the_shared_sheet_keeps_the_rules_and_the_clues(kind, words):
    path = make_puzzles(kind, library="1", layout=RELEASES / "1.0.0/templates/layouts/sheet.yaml").files[0]
    assert words in paper.texts(path)[0]
    puzzle, key = (paper.grids(page)[0] for page in paper.pages(path))
    assert puzzle.solutions() == [key.cells]


@pytest.mark.parametrize("options", [{"per_page": 2}, {"theme": "large-print"}])
def test_every_clue_fits_on_a5_in_the_same_grid(options):
    path = make_puzzles("crosscards", library=ALL_CLUES, paper="a5", solutions="none", **options).files[0]
    grids = [grid for page in paper.pages(path) for grid in paper.grids(page)]
    assert len(grids) == 4
    assert len({round(grid.cell_size, 1) for grid in grids}) == 1
    assert all(re.match(r"run|\d", text) for grid in grids for text in grid.beside_lines)
    assert "theme" in options or all(all(grid.rows + grid.columns) for grid in grids)


@pytest.mark.parametrize("options", [{}, {"per_page": 4}, {"theme": "large-print"}])
def test_column_clues_never_run_together(options):
    path = make_puzzles("crosscards", library=ALL_CLUES, solutions="none", **options).files[0]
    for page in paper.pages(path):
        dividers = [line for line in page.lines if line["x0"] == line["x1"]]
        assert len(dividers) == 4 * len(paper.grids(page))
        for line in dividers:
            level = (char for char in page.chars if line["top"] < char["top"] + 2 < line["bottom"])
            assert min(max(char["x0"] - line["x0"], line["x0"] - char["x1"]) for char in level) > 0.4 * MM


@pytest.mark.parametrize("kind", ["cardoku", "crosscards"])
def test_in_large_print_the_table_is_as_readable_as_the_grid(kind):
    report = make_puzzles(kind, library="15001", theme="large-print", paper="letter", solutions="none")
    (page,) = paper.pages(report.files[0])
    (heading,) = page.search("Cards to place")
    suits = [char for char in page.chars if char["text"] in "♠♥♦♣"]
    in_grid = max(char["size"] for char in suits if char["top"] < heading["top"])
    assert min(char["size"] for char in suits if char["top"] > heading["top"]) >= max(20, 0.8 * in_grid)
    assert len({round(top) for _, (_, top, _, _) in paper.chips(page)}) <= 4
    assert paper.grids(page)[0].cell_size >= 20 * MM


@pytest.mark.parametrize(
    ("options", "text", "changes"),
    [
        (
            {"paper": "a6", "theme": "large-print"},
            "on A6 with this `theme`. Try `paper=Half-Letter`",
            [{"paper": "half-letter"}],
        ),
        (
            {"paper": "a5", "per_page": 6},
            "Try 4 to a page or `paper=Letter`",
            [{"per_page": 4}, {"paper": "letter"}],
        ),
    ],
)
def test_a_refusal_names_what_would_do_and_that_does(options, text, changes):
    with pytest.raises(InputError, match=text) as refusal:
        make_puzzles("crosscards", library="1", **options)
    assert refusal.value.file is None
    for change in changes:
        assert make_puzzles("crosscards", library="1", **options | change).files


def test_three_to_a_page_is_refused():
    with pytest.raises(InputError, match="1, 2, 4 or 6 puzzles, not 3"):
        make_puzzles("cardoku", per_page=3)


def test_a_books_page_has_no_rules_and_its_solutions_are_dense():
    Path("book.yaml").write_text(
        "title: T\nbinding: screen\npage: 6x9in\nhints: no\nsections: [{kind: cardoku, library: 1-12}]"
    )
    path = make_book("book.yaml").files[0]
    texts, pages = paper.texts(path), paper.pages(path)
    first = next(at for at, text in enumerate(texts) if "Solution on page" in text)
    assert "same suit" not in texts[first]
    (puzzle,) = paper.grids(pages[first])
    assert puzzle.cell_size >= 15 * MM
    key = pages[int(re.search(r"Solution on page (\d+)", texts[first])[1]) - 1]
    assert len(solutions := paper.grids(key)) == 12
    assert puzzle.solutions() == [solutions[0].cells]
    assert min(char["size"] for char in key.chars) >= 7 - 0.01


def test_a_short_books_solutions_are_spread_evenly_and_enlarged():
    def solutions(count):
        sections = f"sections: [{{kind: cardoku, library: 1-{count}}}]"
        Path(f"{count}.yaml").write_text(f"title: T\nbinding: screen\npage: 6x9in\nhints: no\n{sections}")
        path = make_book(f"{count}.yaml", output=f"{count}.pdf").files[0]
        numbers = set(re.findall(r"Solution on page (\d+)", " ".join(paper.texts(path))))
        pages = paper.pages(path)
        return [paper.grids(pages[number - 1]) for number in sorted(map(int, numbers))]

    (few,), more = solutions(2), solutions(13)
    assert list(map(len, more)) == [7, 6]
    assert few[0].cell_size > 1.3 * more[0][0].cell_size


def test_a_few_loose_hints_and_solutions_are_drawn_larger():
    def cell_sizes(numbers):
        *_, hints, solutions = paper.pages(make_puzzles("cardoku", library=numbers, hints=True).files[0])
        return [paper.grids(page)[0].cell_size for page in (hints, solutions)]

    hints, solutions = cell_sizes("1-2")
    assert hints > 1.25 * cell_sizes("1-4")[0]  # A page holds four routes.
    assert solutions > 1.25 * cell_sizes("1-5")[1]


def test_two_large_print_puzzles_on_a_page_stay_large_or_are_called_crowded():
    options = {"library": "15001-15002", "per_page": 2, "theme": "large-print", "solutions": "none"}
    assert "crowded" in make_puzzles("crosscards", **options).warnings[0]
    page = paper.pages(make_puzzles("cardoku", **options).files[0])[-1]
    assert [grid.cell_size >= 13 * MM for grid in paper.grids(page)] == [True, True]
    assert min(char["size"] for char in page.chars if char["text"] in "♠♣") > 19
    rows = {}
    for text, (_, top, _, _) in paper.chips(page):
        rows.setdefault(round(top), set()).add(text[-1])
    assert len(rows) >= 8 and all(len(suits) == 1 for suits in rows.values())


def test_grids_share_a_count_evenly_and_a_short_page_draws_its_puzzles_larger():
    options = {"level": "easy,medium", "per_page": 2, "seed": 1, "solutions": "none"}
    path = make_puzzles("cardoku", grid="4,5", count=6, **options).files[0]
    pages = [paper.grids(page) for page in paper.pages(path)]
    assert list(map(len, pages)) == [2, 1, 2, 1]
    assert pages[1][0].cell_size > 1.25 * pages[0][0].cell_size
