"""Volumes, and the puzzles that they leave out."""

import json
from pathlib import Path

import pytest

from printkit import InputError, check
from printkit.puzzles import library
from tests import judge, paper
from tests.books.helpers import SMALL, book, built
from tests.running import run

SECTIONS = (
    "sections: [{kind: cardoku, level: easy, grid: 4, count: 6}, "
    "{kind: cardoku, level: easy, library: any, count: 6}]\n"
)


def records(content):
    return [json.loads(line) for line in content.splitlines()]


def listed(text, **options):
    return records(built(f"title: T\nbinding: kdp\nseed: 1\n{text}", **options).product.puzzle_list[1])


def grids(found):
    return {json.dumps(record["solution"]) for record in found}


def test_three_volumes_share_no_puzzle_though_the_library_has_only_just_enough(monkeypatch):
    monkeypatch.setattr(library, "numbers_of", lambda _: range(1, 19))
    start = f"title: T\nseed: 1\n{SECTIONS}"
    book(f"{start}binding: screen", output="one.pdf")
    second = book(f"{start}binding: kdp\nvolume: 2\nexclude: one.pdf", output="two.pdf")
    third = listed(f"{SECTIONS}volume: 3\nexclude: [one.pdf, two.pdf]")
    first = listed(SECTIONS)
    assert len(grids(first + records(second.puzzle_list.read_text()) + third)) == 36
    assert tuple(map(str, second.warnings)) == ()
    with pytest.raises(InputError, match="line 4: The library has 0 easy puzzles left"):
        Path("three.jsonl").write_text("\n".join(map(json.dumps, third)))
        listed(f"{SECTIONS}volume: 4\nexclude: [one.pdf, two-puzzles.jsonl, three.jsonl]")


def test_a_later_volume_has_other_puzzles_from_the_same_seed_and_warns_if_it_excludes_nothing():
    assert listed(SECTIONS) == listed(f"{SECTIONS}volume: 1")
    second = built(f"title: T\nvolume: 2\nbinding: kdp\nseed: 1\n{SECTIONS}")
    assert not grids(listed(SECTIONS)) & grids(records(second.product.puzzle_list[1]))
    (warning,) = tuple(map(str, second.warnings))
    assert "line 2: Volume 2 excludes nothing" in warning


def test_volumes_that_do_not_exclude_all_the_earlier_ones_repeat_none_of_the_library(monkeypatch):
    monkeypatch.setattr(library, "numbers_of", lambda _: range(1, 7))
    first, second = listed(SECTIONS), listed(f"{SECTIONS}volume: 2")
    Path("two.jsonl").write_text("\n".join(map(json.dumps, second)))
    assert len(grids(first + second + listed(f"{SECTIONS}volume: 3\nexclude: two.jsonl"))) == 36


def test_the_list_beside_an_interior_is_in_the_order_of_its_pages():
    Path("b.yaml").write_text(
        "title: T\nbinding: kdp\n"
        "sections: [{kind: cardoku, library: '9,3,5010-5020'}, {kind: cardoku, count: 1}]"
    )
    done = run("book", "b.yaml", "-o", "b.pdf", "--jobs", 1)
    assert "Wrote b-puzzles.jsonl" in done.stdout
    found = records(Path("b-puzzles.jsonl").read_text())
    assert [record.get("number") for record in found] == [9, 3, *range(5010, 5021), None]
    pages = [text for text in paper.texts("b.pdf") if "Solution on page" in text]
    for record, text in zip(found, pages, strict=True):
        text = text.translate(str.maketrans("♠♥♦♣", "SHDC"))
        assert " ".join(filter(None, record["grid"][0])) in text
    cells = [cell for row in found[-1]["grid"] for cell in row]
    assert len(judge.solutions("cardoku", cells, found[-1]["cards"], [], [])) == 1


def test_named_puzzles_are_left_out_with_a_warning():
    book(f"title: T\nbinding: screen\n{SMALL}", output="one.pdf")
    report = book("title: T\nbinding: screen\nexclude: one.pdf\nsections: [{kind: cardoku, library: 2-3}]")
    assert len(check(report.files[0])) == 1
    assert report.warnings == ("book.yaml, line 4: 'exclude' rules out 1 of this section's 2 puzzles.",)
    assert report.puzzle_list is None
    with pytest.raises(InputError, match="line 3: 'exclude' rules out every puzzle"):
        book(f"title: T\nexclude: one.pdf\n{SMALL}")


@pytest.mark.parametrize(
    ("name", "message"),
    [("one.yaml", "line 2: one.yaml describes a book.*name the PDF"), ("gone.pdf", "gone.pdf")],
)
def test_what_holds_no_puzzles_cannot_be_excluded(name, message):
    with pytest.raises(InputError, match=message):
        book(f"title: T\nexclude: {name}\n{SMALL}")
