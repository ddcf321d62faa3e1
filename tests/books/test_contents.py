"""Choosing what a book holds, and the words and page counts that follow from it."""

import re
from pathlib import Path

import pytest
import zxingcpp

from printkit import InputError
from printkit.api.books import BookOptions
from printkit.api.command import running
from printkit.books.build import count_pages
from printkit.cache import NO_CACHE
from printkit.files.reading import DiskFiles
from tests import paper
from tests.books.helpers import SMALL, built, rendered

EASY_AND_HARD = "title: T\nbinding: screen\nsections: [{kind: cardoku, library: '1,10001'}]\n"
LEAN = "lessons: no\nopeners: no\nnotes: no\ncontents: no\n"


def counted(text, **options):
    Path("book.yaml").write_text(text)
    with running(BookOptions(), files := DiskFiles()):
        return count_pages("book.yaml", options, files, NO_CACHE)


def test_a_book_can_be_cut_down_to_its_puzzles_and_solutions():
    product = built(EASY_AND_HARD, lessons=False, openers="no", notes=False, contents=False)
    _, _, _, _, first, second, solutions, _ = paper.texts(rendered(product))
    assert all("Solution on page 7" in text for text in (first, second)) and "Solutions" in solutions
    counts = {part: total for part, total in counted(EASY_AND_HARD + LEAN).items() if total}
    assert counts == {"covers": 2, "title": 2, "puzzles": 2, "solutions": 1, "blank": 1}


def test_rules_alone_and_hints_for_some_levels():
    text = f"{EASY_AND_HARD}lessons: rules\nhints: [hard, expert]"
    texts = paper.texts(rendered(built(text)))
    whole = " ".join(texts)
    assert "No rank twice" in whole and "Technique:" not in whole and "worked example" not in whole
    easy, hard = (text for text in texts if "Solution on page" in text)
    hints = texts[int(re.search(r"Hints on page (\d+)", hard)[1]) - 1]
    assert "Hints on" not in easy and "Cardoku 2" in hints and "Cardoku 1" not in hints
    assert sum(counted(text).values()) == len(texts)


def test_a_hundred_large_print_puzzles_need_few_other_pages():
    sections = "sections: [{kind: cardoku, level: mixed, count: 100}]"
    counts = counted(f"extends: large-print\nbinding: kdp\npage: 8.5x11in\n{LEAN}{sections}")
    assert counts["puzzles"] == 100 and sum(counts.values()) - counts["solutions"] <= 103


@pytest.mark.parametrize(
    ("language", "absent", "present"),
    [
        ("en", ["Cardoku", "hints", "small grids", "lesson", "cousins", "technique"], "The solutions are at"),
        ("de", ["Cardoku", "Tipps", "kleinen Gittern", "Lektion", "Technik"], "Die Lösungen stehen im"),
    ],
)
def test_a_starters_words_promise_only_what_the_book_holds(language, absent, present):
    text = (
        f"extends: paperback\nbinding: screen\nhints: no\n{LEAN}sections: [{{kind: crosscards, library: 1}}]"
    )
    whole = " ".join(paper.texts(rendered(built(text, language=language))))
    assert [word for word in absent if word in whole] == [] and present in whole


def test_the_makers_own_words_stay():
    text = f"extends: paperback\nbinding: screen\nblurb: Hints for CrossCards!\n{LEAN}{SMALL}"
    *_, back = paper.texts(rendered(built(text, title="Cardoku & CrossCards")))
    assert back.startswith("Cardoku & CrossCards") and "Hints for CrossCards!" in back
    assert "Hints for when you are stuck" in back


@pytest.mark.parametrize(
    ("more", "isbn", "expected"),
    [
        ("binding: lulu", "ISBN 978-0-306-40615-7", ["9780306406157"]),
        ("binding: punched\ntheme: large-print", "0-8044-2957-X", ["9780804429573"]),
        ("binding: kdp", "979-10-90636-07-1", []),
    ],
)
def test_an_outside_reader_reads_the_barcode_unless_the_service_prints_its_own(more, isbn, expected):
    few = "bindings: {kdp: {least_pages: 2}, lulu: {least_pages: 2}}"
    product = built(f"title: T\nisbn: {isbn}\n{more}\n{few}\n{LEAN}{SMALL}")
    part = "cover" if "cover" in product.job.documents else ""
    (back,) = paper.pictures(rendered(product, part, [product.job.documents[part].pages.count]), dpi=150)
    assert [found.text for found in zxingcpp.read_barcodes(back)] == expected


def test_a_hebrew_entry_starts_where_the_others_do():
    text = "title: T\nbinding: screen\nlessons: no\nalso_by: [Zed, ספר]\n"
    pages = paper.pages(rendered(built(f"{text}sections: [{{kind: cardoku, library: 1, title: ספר}}]")))
    for heading in ("Contents", "Zed"):
        page = next(page for page in pages[4:] if heading in page.extract_text())
        assert max(char["x1"] for char in page.chars if char["text"] in "ספר") < page.width / 4


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("hints: [hard, hrad]", "'hrad' but should be yes, no, or any of easy"),
        ("lessons: some", "Choose from: yes, rules, no"),
        ("margin: 70mm", "too small for its margins"),
        ("page: 3x5in\nbinding: kdp", "does not print pages of 3 × 5 in"),
        ("sections: [{kind: cardoku, library: 1-6, per_page: 6}]", "do not fit"),
    ],
)
def test_a_wrong_choice_is_refused_with_its_line(line, message):
    sections = "" if "sections" in line else "sections: [{kind: cardoku, library: 1-24}]"
    with pytest.raises(InputError, match=f"book.yaml, line 2: .*{message}"):
        built(
            f"title: T\n{line}\nopeners: no\n{sections}", **({} if "lessons" in line else {"lessons": "no"})
        )


def test_too_many_a4_pages_in_premium_colour_are_refused_before_any_puzzle_is_made(monkeypatch):
    monkeypatch.delattr("printkit.books.puzzle_selection.PuzzleSelector.select")
    text = "title: T\nbinding: kdp\npage: A4\nstock: premium colour\n"
    with pytest.raises(InputError, match=r"takes 24 to 590 of 8\.268 × 11\.693 in with premium colour"):
        built(f"{text}{LEAN}sections: [{{kind: cardoku, count: 590}}]")


def test_a_starters_number_cards_give_way_to_puzzles_that_need_playing_cards():
    text = f"extends: children\nbinding: screen\n{LEAN}{SMALL}"
    assert "♠" in paper.texts(rendered(built(text), pages=[7]))[0]
    with pytest.raises(InputError, match="The pack 'numbers' has no jacks"):
        built(f"{text}pack: numbers")


def test_the_back_names_the_other_kind_and_promises_only_the_hints_that_there_are():
    binding = "binding: kdp\nbindings: {kdp: {least_pages: 2}}"
    sections = "sections: [{kind: cardoku, library: '1,15001'}, {kind: crosscards, library: 1}]"
    product = built(f"title: T\n{binding}\nlessons: no\nhints: [expert]\n{sections}")
    (cover,) = paper.texts(rendered(product, "cover"))
    assert "In CrossCards," in cover and "Hints for some of the puzzles" in cover and "stuck" not in cover


def test_a_pocket_books_back_keeps_its_sample_beside_a_barcode():
    sections = "sections: [{kind: cardoku, grid: 4, level: easy, count: 1}, {kind: crosscards, library: 1}]"
    product = built(f"extends: pocket\nbinding: punched\nlessons: no\nisbn: 978-0-306-40615-7\n{sections}")
    (back,) = paper.texts(rendered(product, pages=[product.job.documents[""].pages.count]))
    assert "ISBN" in back and sum(map(back.count, "♠♥♦♣")) > 8
