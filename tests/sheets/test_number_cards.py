"""Cardoku in number cards, and pieces to cut out, read back from the paper."""

import json
import re
from pathlib import Path

import pytest
from pypdf import PdfWriter

import printkit
from printkit import InputError, make_puzzles
from tests import judge, paper

SUITS = dict(zip("★✿🌢🌲", "SHDC", strict=True))
PLAYING_CARDS = {
    "en": r"\b(aces?|spades?|hearts?|diamonds?|clubs?|suits?)\b",
    "de": r"\b(Ass|Pik|Herz|Herzen|Karo|Kreuz)\b",
    "fr": r"\b(as|piques?|cœurs?|carreaux?|trèfles?)\b",
    "es": r"\b(as|picas?|corazón|corazones|diamantes?|trébol|tréboles)\b",
}
EASY = {"pack": "numbers", "level": "easy", "count": 1, "seed": 1}


def code_in(page, box):
    text = page.within_bbox((box["x0"], box["top"], box["x1"], box["bottom"])).extract_text().replace(" ", "")
    return text and {"1": "A"}.get(text[:-1], text[:-1]) + SUITS[text[-1]]


def squares(page):
    """The grid's cells and the dashed pieces, each in reading order."""
    lined = [box for box in page.rects if box["stroke"] and abs(box["width"] - box["height"]) < 0.1]
    lined.sort(key=lambda box: (round(box["top"]), box["x0"]))
    pieces = [box for box in lined if box["dash"] and box["dash"][0]]
    frame = max(lined, key=lambda box: box["width"])
    return [box for box in lined if box is not frame and box not in pieces], pieces


@pytest.mark.parametrize(("grid", "size"), [(4, "a4"), (6, "letter"), (4, "297x210mm")])
def test_the_pieces_are_as_large_as_the_cells_and_solve_the_puzzle(grid, size):
    path = make_puzzles("cardoku", grid=grid, paper=size, pieces=True, name_line=True, **EASY).files[0]
    sheet, answers = paper.pages(path)
    cells, pieces = squares(sheet)
    assert len(cells) == grid**2 and cells[0]["width"] > 18 * paper.MM
    assert all(piece["width"] == pytest.approx(cells[0]["width"], abs=0.05) for piece in pieces)
    givens, cards = [code_in(sheet, cell) or None for cell in cells], [code_in(sheet, p) for p in pieces]
    assert len(cards) == givens.count(None)
    (solution,) = judge.solutions("cardoku", givens, cards, [None] * grid, [None] * grid)
    assert list(solution) == [code_in(answers, cell) for cell in squares(answers)[0]]
    # Cutting them off leaves the grid and the rules whole.
    assert pieces[0]["top"] > sheet.search("same picture")[0]["bottom"] > cells[-1]["bottom"]


@pytest.mark.parametrize("language", PLAYING_CARDS)
def test_no_page_or_screen_speaks_of_playing_cards(language):
    options = EASY | {"level": "expert", "language": language}
    sheets = make_puzzles("cardoku", lesson=True, hints=True, fillable=True, **options).files[0]
    html = make_puzzles("cardoku", format="html", **options).files[0].read_text("utf-8")
    data = json.loads(re.search(r'id="page">(.*?)</script>', html)[1])
    shown = [
        *(card[key] for card in data["look"]["deck"] for key in ("rank", "spoken")),
        *(rule["text"] for kind in data["kinds"].values() for rule in kind["rules"]),
        *(step["text"] for hint in data["puzzles"][0]["hints"] for step in hint["steps"]),
        *(hint["conclusion"] for hint in data["puzzles"][0]["hints"]),
    ]
    for text in (" ".join(paper.texts(sheets)), " ".join(shown)):
        assert "✿" in text and "🌲" in text
        assert not re.findall(f"[♠♥♦♣]|A[★✿🌢🌲]|{PLAYING_CARDS[language]}", text)


def test_such_a_sheet_is_checked_solved_and_excluded():
    sheet = make_puzzles("cardoku", fillable=True, solutions="none", **EASY).files[0]
    (solution,) = printkit.solve(sheet)
    typed = str.maketrans("ASHDC", "1SFDT")
    cells = {
        f"puzzle1_{a}{b}": card
        for b, row in enumerate(solution.grid, 1)
        for a, card in zip("ABCD", row, strict=True)
    }
    writer = PdfWriter(clone_from=sheet)
    writer.update_page_form_field_values(None, {name: card.translate(typed) for name, card in cells.items()})
    writer.write("filled.pdf")
    (checked,) = printkit.check("filled.pdf")
    assert checked.marks.right and not (checked.marks.wrong or checked.marks.empty)
    assert "1✿" in paper.texts(printkit.make_solutions(sheet).files[0])[0].replace(" ", "")
    other = make_puzzles("cardoku", exclude=sheet, output="other.pdf", **EASY).files[0]
    assert printkit.solve(other)[0].grid != solution.grid


def test_one_group_of_a_class_has_number_cards_and_another_playing_cards():
    Path("class.yaml").write_text(
        "extends: class-week\ndays: 1\nseed: 1\nsections:\n"
        "  - {kind: cardoku, grid: 4, level: easy, pack: numbers, pieces: yes}\n"
        "  - {kind: cardoku, grid: 4, level: easy}\n"
    )
    young, older, key = paper.texts(printkit.make_book("class.yaml").files[0])
    assert "🌲" in young and "Cut out" in young and "same picture" in young and "♠" not in young
    assert "♠" in older and "same suit" in older and "🌲" not in older and "Cut out" not in older
    assert "🌲" in key and "♠" in key


@pytest.mark.parametrize(
    ("kind", "options", "words"),
    [
        ("crosscards", {}, "no jacks, queens or kings"),
        ("cardoku", {"grid": 7}, "no jacks, queens or kings"),
        ("cardoku", {"pieces": True, "per_page": 2}, "a page for each puzzle"),
    ],
)
def test_what_cannot_be_printed_so_is_refused(kind, options, words):
    with pytest.raises(InputError, match=words):
        make_puzzles(kind, **EASY, **options)
