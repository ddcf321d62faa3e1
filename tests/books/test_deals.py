"""Books with sections of deals."""

import re
from pathlib import Path

import pytest

from printkit import InputError, PuzzleError, check, make_deals
from tests import paper
from tests.books.helpers import book, built, rendered

MIXED = """
extends: booklet
seed: 1
sections:
  - {kind: cardoku, library: 1-2}
  - {game: nfreecell2, level: easy, count: 2}
  - {game: nfreecell2, number: [7, 8], title: Two classics}
"""
ALONE = "extends: {starter}\nseed: 1\nsections: [{{game: nfreecell2, number: 1-{count}}}]\n"


def deals_in(texts):
    return [int(number) for text in texts if "Row A" in text for number in re.findall(r"Deal (\d+)", text)]


def test_deals_follow_their_rules_and_point_to_their_solutions():
    report = book(MIXED, binding="screen", lessons="rules")
    texts = paper.texts(report.files[0])
    assert "2 puzzles and 4 deals" in report.notes[0] and "2 puzzles and 4 deals" in texts[-1]
    contents = next(text for text in texts if "Contents" in text)
    rules, easy, named = (
        int(re.search(rf"{row} (\d+)", contents)[1])
        for row in ("How to play nFreecell2", "nFreecell2: Easy 2 deals", "Two classics 2 deals")
    )
    assert rules < easy < named and sum("Leave room for 8 piles" in text for text in texts) == 1
    assert "Aim" in texts[rules - 1] and not re.search(r"Shuffle|\bmat\b", texts[rules - 1])
    references = re.findall(
        r"Deal (\d+).*?Solution on page (\d+)", " ".join(t for t in texts if "Row A" in t)
    )
    assert [number for number, _ in references[2:]] == ["7", "8"]
    for number, page in references:
        assert re.search(rf"Deal {number} \w+ · \d+ steps", texts[int(page) - 1])
    assert "nFreecell2" in texts[0]

    again = make_deals("nfreecell2", number="7-9", exclude=report.files[0], format="json", no_levels=True)
    assert len(again.files[0].read_text("utf-8").splitlines()) == 1


def test_a_paperback_of_deals_meets_the_rules_and_claims_no_puzzles():
    report = book(ALONE.format(starter="paperback", count=14))
    assert not report.warnings and not [note for note in report.notes if "✗" in note]
    inside, cover = (" ".join(paper.texts(file)) for file in report.files)
    assert "14 deals" in cover
    assert not re.search("Cardoku|CrossCards|[Pp]uzzle|Sudoku|pencil", inside + cover)
    with pytest.raises(InputError, match="Each of these deals is excluded"):
        make_deals("nfreecell2", number="1-14", exclude=report.files[0])


def test_a_list_of_puzzles_and_deals_serves_for_both():
    sections = "[{kind: cardoku, library: 1-14}, {game: nfreecell2, number: 1-2}]"
    product = built(f"title: Both\nbinding: kdp\nlessons: no\nsections: {sections}\n")
    Path("list.jsonl").write_bytes(product.product.puzzle_list[1])
    assert len(check("list.jsonl")) == 14
    with pytest.raises(InputError, match="Each of these deals is excluded"):
        make_deals("nfreecell2", number="1-2", exclude="list.jsonl")


@pytest.mark.parametrize("binding", ["booklet", "signatures", "punched", "loose"])
def test_the_starter_takes_each_home_binding(binding):
    product = built(ALONE.format(starter="solitaire", count=1), binding=binding)
    assert "Solitaire You Can Win" in " ".join(paper.texts(rendered(product, pages=[1])))


def test_a_series_repeats_no_deal():
    text = "title: Club\nseed: 1\nbinding: loose\nlessons: no\nsections: [{game: nfreecell2, count: 2}]\n"
    first, second = (deals_in(paper.texts(book(text, volume=volume).files[0])) for volume in (1, 2))
    assert len({*first, *second}) == 4


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ("{game: freecel}", "freecell"),
        ("{game: mendicot}", "cannot be dealt"),
        ("{game: freecell, grid: 4}", "'grid' is for puzzles"),
        ("{game: freecell, level: expert}", "easy"),
        ("{game: freecell, number: 1-3, count: 3}", "'count' has no say"),
        ("{kind: cardoku, number: 1-3}", "needs a 'game'"),
    ],
)
def test_a_faulty_section_is_an_error_at_its_line(section, message):
    with pytest.raises(InputError, match=message) as caught:
        built(f"title: Deals\nsections:\n  - {section}\n")
    assert caught.value.line == 3


def test_a_book_refuses_a_deal_that_cannot_be_won():
    with pytest.raises(PuzzleError, match="unwinnable") as caught:
        built("title: Deals\nsections:\n  - {game: nsolitaire, number: 1}\n")
    assert caught.value.line == 3


def test_a_section_that_is_ruled_out_is_left_out_and_named():
    sections = "  - {game: nfreecell2, number: 1-2}\n  - {game: nfreecell2, number: 1-2, title: Again}\n"
    report = book(f"title: Deals\nbinding: screen\nlessons: no\nsections:\n{sections}")
    (warning,), text = report.warnings, " ".join(paper.texts(report.files[0]))
    assert re.search("line 6.*eals 1 and 2 of nfreecell2", warning) and "Again" not in text
    assert "An ordinary pack will do" in text and "0 = Q 1 = A X = 10" in text


def test_a_book_for_sale_warns_of_a_game_that_no_ordinary_pack_can_play():
    sections = "[{kind: cardoku, library: 1-14}, {game: nfreecell, number: 1}]"
    report = book(f"title: Both\nbinding: kdp\nlessons: no\nsections: {sections}\n")
    assert "cannot be played with an ordinary pack" in report.warnings[0]
    assert "+ 1 solitaire deal" in paper.texts(report.files[1])[0]
