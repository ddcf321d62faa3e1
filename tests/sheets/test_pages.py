"""The order, sizes and look of puzzle, hint and solution pages."""

from pathlib import Path

import pytest
from PIL import Image

from printkit import InputError, make_puzzles
from tests import paper
from tests.paper import MM

KINDS = ["cardoku", "crosscards"]


def test_the_default_is_six_medium_puzzles_then_their_solutions():
    report = make_puzzles("cardoku")
    *puzzles, key = paper.texts(report.files[0])
    assert report.files[0] == Path(f"output/cardoku-medium-{report.seed}.pdf")
    assert report.sheets == 7
    for number, text in enumerate(puzzles, 1):
        assert text.startswith(f"{number} Cardoku Medium")
        assert f"seed {report.seed}" in text
    assert key.startswith("Solutions")
    assert "Cards to place" not in key


def test_hints_lie_between_puzzles_and_solutions():
    path = make_puzzles("crosscards", level="easy", count=3, per_page=2, hints=True, seed=1).files[0]
    assert [text.split()[0] for text in paper.texts(path)] == ["1", "3", "Hints", "Solutions"]


def test_solutions_can_be_a_file_of_their_own_or_left_out():
    puzzles, key = make_puzzles("cardoku", count=7, seed=1, solutions="separate", output="class.pdf").files
    assert key == Path("class-solutions.pdf")
    assert not any("Solutions" in text for text in paper.texts(puzzles))
    assert [len(paper.grids(page)) for page in paper.pages(key)] == [4, 3]
    (alone,) = make_puzzles("cardoku", count=7, seed=1, solutions="none").files
    assert paper.texts(alone) == paper.texts(puzzles)


@pytest.mark.parametrize(("per_page", "least"), [(1, 20 * MM), (2, 14 * MM)])
@pytest.mark.parametrize("size", ["a4", "letter"])
@pytest.mark.parametrize("kind", KINDS)
def test_cells_are_large_enough_to_write_in_on_the_fullest_page(kind, size, per_page, least):
    options = {"title": "Class 4B", "name_line": True, "solutions": "none"}
    report = make_puzzles(kind, library="15001-15004", paper=size, per_page=per_page, **options)
    for page, picture in zip(paper.pages(report.files[0]), paper.pictures(report.files[0]), strict=True):
        grids = paper.grids(page)
        assert len(grids) == per_page
        assert min(grid.cell_size for grid in grids) >= least
        assert min(char["size"] for char in page.chars) >= 7 - 0.01
        assert all(char["upright"] for char in page.chars)
        assert min(paper.margins(picture)) >= 4 * MM


@pytest.mark.parametrize("kind", KINDS)
def test_large_print_has_nothing_under_16_pt(kind):
    path = make_puzzles(kind, library="1,15001", theme="large-print", paper="letter", hints=True).files[0]
    assert min(char["size"] for page in paper.pages(path) for char in page.chars) >= 16 - 0.01


def test_mono_has_no_colour_and_classic_has():
    mono, classic = (
        paper.pictures(make_puzzles("cardoku", count=1, seed=1, theme=theme).files[0])
        for theme in ("mono", "classic")
    )
    assert all(map(paper.is_grey, mono))
    assert not any(map(paper.is_grey, classic))


@pytest.mark.parametrize(
    "title", ["Łukasz & Zoë's <Big> Book", "Γρίφοι", "Задачи", "{seed} **x** <img/>", "No"]
)
def test_a_title_stays_text(title):
    path = make_puzzles("cardoku", count=1, seed=1, title=title, name_line=True).files[0]
    assert paper.texts(path)[0].startswith(f"{title} Name Date")
    assert set(paper.fonts(path).values()) == {True}


def test_a_title_that_cannot_be_printed_is_refused_and_nothing_is_written():
    with pytest.raises(InputError, match=r"\(U\+E123 .*`font`"):
        make_puzzles("cardoku", title="\ue123")
    with pytest.raises(InputError, match="Even at 7 pt, 'Very long"):
        make_puzzles("cardoku", title="Very long " * 100)
    assert not Path("output").exists()


def test_png_gives_a_file_for_each_page():
    files = make_puzzles("cardoku", count=2, seed=1, format="png", dpi=50, paper="letter", output="p").files
    assert [file.name for file in files] == ["p-1.png", "p-2.png", "p-3.png"]
    with Image.open(files[0]) as picture:
        assert picture.size == (425, 550)


def test_a_five_line_layout_moves_a_box():
    Path("mine.yaml").write_text("extends: cardoku\nboxes:\n  panel:\n    before: board\n  footer: null\n")
    usual, mine = (
        paper.pages(make_puzzles("cardoku", count=1, seed=1, layout=layout).files[0])[0]
        for layout in (None, "mine.yaml")
    )
    assert usual.search("Cards to place")[0]["top"] > usual.height / 2
    assert mine.search("Cards to place")[0]["top"] < mine.height / 4
    assert usual.search("seed 1")
    assert not mine.search("seed 1")
    assert paper.grids(mine)[0].cells == paper.grids(usual)[0].cells


def test_the_layout_of_the_other_kind_is_refused():
    with pytest.raises(InputError, match=r"is for cardoku\. Use one that extends crosscards"):
        make_puzzles("crosscards", layout="cardoku")
