"""Pages as a reader meets them: letters of their true width, large print, full pages and plain colours."""

import math
from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageOps

from printkit import make_book, make_deck, make_puzzles
from tests import paper

YELLOW, GREEN, RED = (252, 233, 174), (211, 238, 211), (251, 213, 210)


def narrowest(path):
    """The least width of any text in the file, as a part of its height."""
    with pypdfium2.PdfDocument(path) as pdf:
        texts = (each for page in pdf for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]))
        matrices = [text.get_matrix() for text in texts]
    return min(math.hypot(each.a, each.b) / math.hypot(each.c, each.d) for each in matrices)


def depth(picture):
    """How far down the page the ink reaches, apart from the footer."""
    return (
        ImageOps.invert(picture.crop((0, 0, picture.width, picture.height * 0.93))).getbbox()[3]
        / picture.height
    )


@pytest.mark.parametrize(("language", "size"), [("de", "a4"), ("fr", "letter"), ("es", "a5")])
def test_no_letter_of_a_tight_sheet_is_squeezed(language, size):
    options = {"theme": "large-print", "per_page": 1 if size == "a5" else 2, "hints": True}
    path = make_puzzles("crosscards", library="1", language=language, paper=size, **options).files[0]
    assert 0.849 < narrowest(path) < 1


def test_a_layout_cannot_squeeze_letters_further():
    Path("face.yaml").write_text(
        "part: face\nboxes: {word: {width: 20mm, text: Wwwwwwww, size: 30pt, wrap: no, condense: 0.3}}"
    )
    assert 0.849 < narrowest(make_deck("nsolitaire", only="red 5", layout="face.yaml").files[0]) < 0.9


@pytest.fixture
def large_print_book():
    Path("book.yaml").write_text(
        "title: Large\ntheme: large-print\nink: black\nbinding: screen\npage: letter\n"
        "lessons: no\nopeners: no\n"
        "sections: [{kind: cardoku, library: 1-4}]"
    )
    path = make_book("book.yaml").files[0]
    return path, paper.texts(path)


def test_large_print_has_black_upright_footers_and_room_round_its_tens(large_print_book):
    path, texts = large_print_book
    pages = paper.pages(path)
    puzzle = next(at for at, text in enumerate(texts) if "Solution on page" in text)
    for char in pages[puzzle].search("Solution on page")[0]["chars"]:
        assert "It" not in char["fontname"] and max(char["non_stroking_color"]) == 0
    page = pages[int(texts[puzzle].rpartition("Solution on page ")[2].split()[0]) - 1]
    assert min(char["size"] for char in page.chars) > 15.99
    cells = [box for box in page.rects if box["stroke"] and box["width"] < 100]
    gaps = [
        min(min(char["x0"] for char in chars) - cell["x0"], cell["x1"] - max(char["x1"] for char in chars))
        for cell in cells
        if len(chars := page.within_bbox((cell["x0"], cell["top"], cell["x1"], cell["bottom"])).chars) == 3
    ]
    assert len(gaps) > 10 and min(gaps) > 1.2 * paper.MM


def test_in_large_print_a_club_is_open_where_a_spade_is_solid():
    path = make_puzzles("cardoku", library="1", theme="large-print,mono", solutions="none").files[0]
    (page,), (picture,) = paper.pages(path), paper.pictures(path, 288)

    def ink_near_middle(symbol):
        char = max((char for char in page.chars if char["text"] == symbol), key=lambda char: char["size"])
        x, y, size = (char["x0"] + char["x1"]) / 2, page.height - char["matrix"][5], char["size"]
        middle = (x - size * 0.12, y - size * 0.42, x + size * 0.12, y - size * 0.25)
        shades = picture.crop([4 * side for side in middle]).convert("L").histogram()
        return sum(shades[:128]) / sum(shades)

    assert ink_near_middle("♠") > 0.95 and ink_near_middle("♣") < 0.7


@pytest.mark.parametrize(("kind", "size"), [("cardoku", "a4"), ("crosscards", "letter")])
def test_no_page_of_one_puzzles_lesson_hints_and_solution_is_half_empty(kind, size):
    path = make_puzzles(kind, library="5001", lesson=True, hints=True, paper=size).files[0]
    pictures, texts = paper.pictures(path, 40), paper.texts(path)
    assert min(map(depth, pictures)) > 0.66
    (grid,) = paper.grids(paper.pages(path)[-1])
    assert grid.cell_size * math.sqrt(len(grid.cells)) > 170 * paper.MM
    lesson = " ".join(texts[:-3]).replace(" ", "")
    assert "Yourturn" in lesson and "Sfor♠,Hfor♥" in lesson


@pytest.mark.parametrize(("kind", "verdict"), [("cardoku", RED), ("crosscards", GREEN)])
def test_yellow_marks_evidence_and_never_a_verdict(kind, verdict):
    path = make_puzzles(kind, library="1", lesson=True, solutions="none").files[0]
    page = paper.pages(path)[0]
    first_rule = page.search("Right")[0]["top"] - 50
    fills = [
        (shape["top"] > first_rule, tuple(round(255 * part) for part in shape["non_stroking_color"]))
        for shape in (*page.rects, *page.curves)
        if shape["fill"]
    ]
    assert (False, YELLOW) in fills and (True, YELLOW) not in fills
    assert {colour for _, colour in fills} & {RED, GREEN} == {verdict}
