"""A book's list of puzzles, and the puzzles that it excludes."""

import json
from pathlib import Path

import pytest

from printkit import InputError, check
from tests import judge, paper
from tests.books.helpers import SMALL, book
from tests.running import run


def records(content):
    return [json.loads(line) for line in content.splitlines()]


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
    assert report.warnings == (
        "book.yaml, line 4: 'exclude' or another volume rules out 1 of this section's 2 puzzles.",
    )
    assert report.puzzle_list is None
    with pytest.raises(InputError, match="line 3: 'exclude' or another volume rules out every puzzle"):
        book(f"title: T\nexclude: one.pdf\n{SMALL}")


@pytest.mark.parametrize(
    ("name", "message"),
    [("one.yaml", "line 2: one.yaml describes a book.*name the PDF"), ("gone.pdf", "gone.pdf")],
)
def test_what_holds_no_puzzles_cannot_be_excluded(name, message):
    with pytest.raises(InputError, match=message):
        book(f"title: T\nexclude: {name}\n{SMALL}")
