"""The order of a book's puzzles and lessons."""

import json
import re

import pytest

from printkit import InputError, check, make_book
from printkit.api.books import BOOK_COMMAND, BookOptions
from printkit.books.puzzle_selection import PuzzleSelector
from printkit.layouts.errors import DoesNotFitError
from tests import paper
from tests.books.helpers import book, built, rendered

RISING_LEVELS = """
title: Ladder
binding: screen
page: A5
seed: 1
sections:
  - {kind: cardoku, grid: 4, level: easy, count: 4, per_page: 2}
  - {kind: cardoku, grid: 5, level: easy, count: 1}
  - {kind: cardoku, level: mixed, count: 8, library: any, per_page: 2}
"""


@pytest.fixture(scope="module")
def rising_book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rising_book")
    (folder / "book.yaml").write_text(RISING_LEVELS)
    return make_book(folder / "book.yaml", output=folder).files[0]


def test_each_level_of_a_section_climbs_by_effort(rising_book):
    found = check(rising_book)
    assert [each.level for each in found] == ["easy"] * 7 + ["medium"] * 2 + ["hard"] * 2 + ["expert"] * 2
    for run in (found[:4], *(found[at : at + 2] for at in range(5, 13, 2))):
        assert [each.effort for each in run] == sorted(each.effort for each in run)


def test_each_technique_is_taught_once_just_before_its_level(rising_book):
    events = []
    for text in paper.texts(rising_book):
        if "Solution on page" in text:
            events += re.findall(r"Cardoku (Easy|Medium|Hard|Expert)", text)
        else:
            events += re.findall(r"Technique: (Only card|Only place|Either way|What.if)", text)
    assert events == [
        *("Only card", *["Easy"] * 7, "Only place", "Medium", "Medium"),
        *("Either way", "Hard", "Hard", events[-3], "Expert", "Expert"),
    ]
    assert events[-3].startswith("What")


def test_small_grids_share_a_chapter_and_the_full_deck_is_taught_when_it_comes(rising_book):
    texts = paper.texts(rising_book)
    (opener,) = (text for text in texts if "Grids from" in text)
    assert "Puzzles 1–5 Grids from 4×4 to 5×5" in opener and opener.endswith("1 2 3 4 5")
    (deck,) = (at for at, text in enumerate(texts) if "larger grid" in text and "Contents" not in text)
    assert "6 Cardoku" in next(text for text in texts[deck:] if "Solution on page" in text)
    assert any("Lesson: Cardoku on a larger grid" in text for text in texts[:deck])


def test_sections_named_by_number_keep_their_order():
    path = book("title: T\nbinding: screen\nsections: [{kind: cardoku, library: 1-6}]").files[0]
    efforts = [each.effort for each in check(path)]
    assert efforts != sorted(efforts)


def test_grid_sections_need_no_library_and_go_four_or_six_to_a_page(monkeypatch):
    monkeypatch.delattr("printkit.puzzles.library._records")
    sections = (
        "[{kind: cardoku, grid: 4, level: easy, count: 6, per_page: 6}, "
        "{kind: cardoku, grid: 5, level: easy, count: 4, per_page: 4}]"
    )
    texts = paper.texts(rendered(built(f"title: T\nbinding: screen\npage: A4\nsections: {sections}")))
    assert [count for text in texts if (count := text.count("Cards to place")) > 1] == [6, 4]


def test_a_book_has_the_same_length_for_every_seed():
    text = "title: T\nbinding: screen\nhints: yes\n"
    text += "sections: [{kind: crosscards, level: mixed, count: 24, library: any}]"
    assert len({built(text, seed=seed).job.documents[""].pages.count for seed in range(3)}) == 1


def test_lessons_alone_never_get_a_book_refused():
    product = built("title: T\nsections: [{kind: cardoku, library: 15001-15046}]", paper="A4")
    (warning,) = tuple(map(str, product.warnings))
    assert "a stapled booklet takes at most 64" in warning


def test_a_page_too_small_for_pictures_has_the_rules_in_words(monkeypatch):
    def too_small(*_, **__):
        raise DoesNotFitError("options.empty_list")

    monkeypatch.setattr("printkit.sheets.teaching.lessons.LessonBuilder.pages", too_small)
    product = built("title: T\nbinding: screen\nsections: [{kind: crosscards, library: 1}]")
    (rules,) = paper.texts(rendered(product, pages=[6]))
    assert all(words in rules for words in ("How to play CrossCards", "Royal Flush"))
    assert "Some lessons are left out" in next(map(str, product.warnings))


@pytest.mark.parametrize(
    ("starter", "options"),
    [
        ("booklet", {}),
        ("pocket", {}),
        ("children", {}),
        ("large-print", {"binding": "booklet"}),
    ],
)
def test_a_starter_opens_with_a_small_grid_and_fits_its_staples(monkeypatch, starter, options):
    monkeypatch.setattr(PuzzleSelector, "select", lambda selector, *_: selector.placeholders())
    product = BOOK_COMMAND.build(BookOptions(book=starter, paper="Letter", **options))
    assert product.job.sheets <= 16 and tuple(map(str, product.warnings)) == ()
    first = product.job.documents[""].attachments["puzzles.jsonl"].splitlines()[0]
    assert len(json.loads(first)["grid"]) == 4


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ("{kind: cardoku, grid: 9}", "not 9×9"),
        ("{kind: cardoku, grid: 4, library: any}", "library's grids are all 7×7. Leave out 'library'"),
        ("{kind: cardoku, per_page: 3}", "should be 1, 2, 4 or 6"),
        ("{from: mine.txt, level: easy}", "'from' already says .* leave out 'level'"),
        ("{from: gone.txt}", "There is no file gone.txt"),
        ("{count: 2}", "needs a 'kind' .* 'from'"),
    ],
)
def test_a_wrong_section_is_refused_with_its_line(section, message):
    with pytest.raises(InputError, match=f"line 3: .*{message}") as caught:
        built(f"title: T\nsections:\n- {section}")
    assert caught.value.option == "book"
