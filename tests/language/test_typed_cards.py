"""A filled-in sheet is read with the letters that its page shows."""

from pathlib import Path

import pytest
from pypdf import PdfWriter

from printkit import InputError, check, hint, make_book, make_puzzles, solve
from printkit.cards import DECK
from printkit.puzzles.formats.parsing import Letters
from tests import paper
from tests.running import run

GERMAN = Letters(
    {"A": "A", "J": "B", "Q": "D", "K": "K"},
    {"spades": "P", "hearts": "H", "diamonds": "Ka", "clubs": "Kr"},
)
FRENCH = Letters(
    {"A": "A", "J": "V", "Q": "D", "K": "R"},
    {"spades": "P", "hearts": "C", "diamonds": "K", "clubs": "T"},
)
AS_IN_FRENCH = str.maketrans("JQKSHDC", "VDRPCKT")
OWN_FILE = "letters: {J: V, Q: D, K: R}\ntyping: {suits: {spades: P, hearts: C, diamonds: K, clubs: T}}"


def typed(letters, text):
    return (card := letters.find(text)) and card.code


@pytest.mark.parametrize(
    ("letters", "readings"),
    [
        (GERMAN, "BP=JS DKa=QD kkr=KC D♦=QD ♥D=QH P7=7S DD=QD 5D=5D QS=QS KD=KD 10C=10C DK= 5K= D5= D="),
        (FRENCH, "VP=JS DK=QD RC=KH 5C=5H 5T=5C 1P=AS 5S=5S 5H=5H 5D=5D KS=KS fiveofclubs=5C BP="),
    ],
)
def test_the_sheets_letters_come_first_and_a_doubtful_card_is_not_guessed(letters, readings):
    expected = {text: code or None for text, code in (each.split("=") for each in readings.split())}
    assert {text: typed(letters, text) for text in expected} == expected
    assert all(letters.find(letters.spelling(card)) == card for card in DECK)


def filled_in(path, spell):
    (solution,), writer = solve(path), PdfWriter(clone_from=path)
    cells = [name.removeprefix("puzzle1_") for name in writer.get_fields()]
    cards = {cell: solution.grid[int(cell[1]) - 1]["ABCDEFG".index(cell[0])] for cell in cells}
    writer.update_page_form_field_values(None, {f"puzzle1_{cell}": spell(cards[cell]) for cell in cells})
    writer.write("filled.pdf")
    return "filled.pdf"


def own_sheet():
    """In a language whose file is gone."""
    Path("own.yaml").write_text(OWN_FILE)
    path = make_puzzles("cardoku", library="15001", fillable=True, language="own.yaml").files[0]
    Path("own.yaml").unlink()
    return path


def test_a_sheet_is_read_without_its_languages_file():
    path = own_sheet()
    assert "then P, C, K or T: 5P is" in paper.texts(path)[0]
    (found,) = check(filled_in(path, lambda code: code.translate(AS_IN_FRENCH)))
    assert len(found.marks.right) >= 25 and not found.marks.wrong and not found.marks.empty


def test_a_german_book_takes_the_letters_that_it_names():
    Path("book.yaml").write_text(
        "title: T\nbinding: screen\nfillable: yes\nlanguage: de\nsections: [{kind: cardoku, library: 1}]"
    )
    path = make_book("book.yaml").files[0]
    assert "Ka (Karo) oder Kr (Kreuz)" in " ".join(paper.texts(path))
    spelt = {card.code: GERMAN.spelling(card) for card in DECK}
    (found,) = check(filled_in(path, spelt.get))
    assert found.marks.right and not found.marks.wrong and not found.marks.empty
    assert "'DK' in" in run("check", filled_in(path, lambda _: "DK"), status=1).stdout


@pytest.mark.parametrize("table", [AS_IN_FRENCH, {}], ids=["as on the sheet", "as in files"])
def test_an_attempts_givens_tell_whose_letters_it_has(table):
    path = own_sheet()
    Path("mine.txt").write_text("\n".join(map(" ".join, solve(path)[0].grid)).translate(table))
    (found,) = check(path, attempt="mine.txt")
    assert not (found.marks.wrong or found.marks.empty or found.warnings)


def test_an_attempt_that_could_be_read_both_ways_follows_the_sheet_with_a_warning():
    path = own_sheet()
    cell = hint(path).cell
    grid = [["5C" if f"{column}{row}" == cell else "." for column in "ABCDEFG"] for row in range(1, 8)]
    Path("mine.txt").write_text("\n".join(map(" ".join, grid)))
    (warning,) = check(path, attempt="mine.txt")[0].warnings
    assert f"{cell} is 5♥" in warning


def test_suits_that_share_a_letter_are_refused_at_their_line():
    Path("own.yaml").write_text("typing:\n  suits: {spades: P, hearts: H, diamonds: K, clubs: K}")
    with pytest.raises(InputError, match="two cards would be typed alike") as refusal:
        make_puzzles("cardoku", library="1", fillable=True, language="own.yaml")
    assert (refusal.value.file.name, refusal.value.line) == ("own.yaml", 2)


def test_damaged_letters_are_an_error():
    writer = PdfWriter(clone_from=make_puzzles("cardoku", library="1").files[0])
    writer.add_attachment("letters.json", b"[]")
    writer.write("damaged.pdf")
    with pytest.raises(InputError, match=r"letters\.json is damaged"):
        check("damaged.pdf")
