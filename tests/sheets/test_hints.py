"""Hint pages, read back from the paper."""

import re
from pathlib import Path

import pytest

from printkit import make_puzzles
from printkit.api.books import BOOK_COMMAND, BookOptions
from printkit.books import interior
from printkit.puzzles.explain.hints import choose_nudges, plan_route
from printkit.puzzles.explain.steps import explain
from printkit.sheets.puzzle_files import load_graded_puzzles
from tests import paper
from tests.from_disk import DISK
from tests.releases import RELEASES
from tests.sheets import drawings

RUNS = [
    {"kind": "cardoku", "grid": 4, "level": "mixed", "count": 4, "seed": 1},
    *({"kind": kind, "library": "1,5001,10001,15001"} for kind in ("cardoku", "crosscards")),
]


def hint_pages(path):
    return [at for at, text in enumerate(paper.texts(path)) if "They say where to look" in text]


@pytest.mark.parametrize("run", RUNS)
def test_a_route_numbers_each_empty_cell_once_and_gives_away_no_card(run):
    path = make_puzzles(**run, hints=True, solutions="none").files[0]
    routes = [grid for page in drawings.pages(path, hint_pages(path)) for grid in drawings.grids(page)]
    for cells, graded in zip(routes, load_graded_puzzles(path, DISK), strict=True):
        assert [not cell.text for cell in cells] == [card is not None for card in graded.puzzle.grid]
        numbers = sorted(int(cell.text) for cell in cells if cell.text)
        assert numbers == list(range(1, len(graded.puzzle.empty_cells) + 1))
        for stop in plan_route(explain(graded.proven)):
            assert (cells[stop.cell].text, cells[stop.cell].dark) == (str(stop.number), stop.marked)
            assert cells[stop.cell].ringed == (stop.technique == "only_place")
    assert any(cell.dark for cells in routes for cell in cells)


@pytest.mark.parametrize("level", ["medium", "expert"])
@pytest.mark.parametrize("kind", ["cardoku", "crosscards"])
def test_every_marked_cell_has_a_nudge_and_the_page_names_no_card(kind, level):
    path = make_puzzles(kind, level=level, count=1, hints=True, seed=3).files[0]
    text, (graded,) = (
        " ".join(paper.texts(path)[at] for at in hint_pages(path)),
        load_graded_puzzles(path, DISK),
    )
    marked = {stop.number for stop in plan_route(explain(graded.proven)) if stop.technique != "only_card"}
    assert marked and marked <= set(map(int, re.findall(r"(\d+) [A-Z][a-z]+ [a-z]+: ", text)))
    assert not re.search(r"[\dAJQK][♠♥♦♣]", text)


@pytest.mark.parametrize("options", [{"paper": "a5"}, {"theme": "large-print"}])
def test_hints_run_on_from_page_to_page_and_lose_no_nudge(options):
    path = make_puzzles("crosscards", library="10001-10007", hints=True, solutions="none", **options).files[0]
    pages = hint_pages(path)
    texts = [paper.texts(path)[at] for at in pages]
    nudges = [
        nudge for graded in load_graded_puzzles(path, DISK) for nudge in choose_nudges(explain(graded.proven))
    ]
    assert "".join(texts).count("?") == sum(text.count("?") for nudge in nudges for text in nudge.paragraphs)
    assert sum("Fill the cells in" in text for text in texts) == 1
    assert any("continued" in text for text in texts)
    for page in (paper.pages(path)[at] for at in pages[:-2]):
        assert (
            max(char["bottom"] for char in page.chars if char["top"] < 0.9 * page.height) > 0.6 * page.height
        )


@pytest.mark.parametrize("kind", ["cardoku", "crosscards"])
def test_the_first_page_of_hints_explains_each_technique_that_they_name(kind):
    path = make_puzzles(kind, library="15001-15004", hints=True, solutions="none").files[0]
    key, hints = re.split(
        "(?:Cardoku|CrossCards) 15001", " ".join(paper.texts(path)[hint_pages(path)[0] :]), maxsplit=1
    )
    named = set(re.findall(r"[A-Z][a-z]+ [a-z]+: ", hints))
    assert len(named) > 2 and all(name in key for name in named)


def test_a_route_for_number_cards_cannot_be_taken_for_the_answers():
    path = make_puzzles("cardoku", pack="numbers", grid=4, level="easy", count=1, seed=1, hints=True).files[0]
    (graded,) = load_graded_puzzles(path, DISK)
    numbers = re.findall(r"#(\d+)", " ".join(paper.texts(path)))
    assert sorted(map(int, numbers)) == list(range(1, len(graded.puzzle.empty_cells) + 1))


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_small_page_in_large_print_has_the_key_and_then_the_hints(language):
    options = {"paper": "a5", "theme": "large-print", "solutions": "none", "language": language}
    *_, last = texts = paper.texts(make_puzzles("cardoku", library="1", hints=True, **options).files[0])
    assert len(texts) <= 3 and "?" in last


def test_the_pocket_books_solutions_have_captions_alike():
    Path("pocket.pdf").write_bytes(BOOK_COMMAND.build(BookOptions("pocket", seed=2, binding="screen")).pdf())
    captions = re.findall(r"(?:Cardoku|CrossCards) (\d+) page", " ".join(paper.texts("pocket.pdf")))
    assert captions == [str(number) for number in range(1, 21)]


def test_solutions_are_no_larger_than_puzzles_that_are_four_to_a_page():
    path = make_puzzles("cardoku", grid=4, level="easy", count=4, per_page=4, seed=1).files[0]
    puzzles, solutions = (
        max(char["size"] for char in page.chars if char["text"] == "♠") for page in paper.pages(path)
    )
    assert solutions <= puzzles


def test_the_paperback_has_at_most_40_pages_of_hints(monkeypatch):
    plans, assemble = [], interior.assemble
    monkeypatch.setattr(interior, "assemble", lambda *given: plans.append(assemble(*given)) or plans[-1])
    Path("book.yaml").write_text(
        "extends: paperback\nseed: 1\n"
        "sections: [{kind: cardoku, library: 1-100}, {kind: crosscards, library: 1-100}]"
    )
    product = BOOK_COMMAND.build(BookOptions("book.yaml"))
    numbers = [at for at, (_, chapter) in enumerate(plans[-1].pages, 1) if chapter == "Hints"]
    assert len(numbers) <= 40
    Path("hints.pdf").write_bytes(product.pdf(pages=[*numbers[:2], numbers[-1]]))
    captions = re.findall(r"(?:Cardoku|CrossCards) (\d+) page", " ".join(paper.texts("hints.pdf")))
    assert captions[0] == "1" and captions[-1] == "200"


def test_a_layout_from_before_routes_prints_the_route_in_words():
    old = RELEASES / "1.0.0/templates/layouts"
    Path("sheet.yaml").write_bytes((old / "sheet.yaml").read_bytes())
    Path("mine.yaml").write_bytes((old / "cardoku.yaml").read_bytes().replace(b": sheet", b": sheet.yaml"))
    path = make_puzzles("cardoku", library="10001", hints=True, layout="mine.yaml").files[0]
    text, (graded,) = paper.texts(path)[1], load_graded_puzzles(path, DISK)
    stops = re.findall(r"([A-G])([1-7])\s\((\d+)\)", text)
    cells = [7 * (int(row) - 1) + "ABCDEFG".index(column) for column, row, _ in stops]
    assert cells == [stop.cell for stop in plan_route(explain(graded.proven))]
    assert "Either way: " in text and "*" not in text
