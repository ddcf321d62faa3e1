"""In one ink, hearts and diamonds are hollow, and are still text."""

from pathlib import Path

import pytest

from printkit import make_book, make_puzzles
from tests import paper


def hollow_suits(path):
    """The suits that are printed hollow, and those that are solid, judged by the middle of each symbol."""
    found = {True: set(), False: set()}
    for page, picture in zip(paper.pages(path), paper.pictures(path, 288), strict=True):
        for char in (char for char in page.chars if char["text"] in "♠♥♦♣" and char["size"] > 9):
            baseline = page.height - char["matrix"][5]
            middle = (char["x0"] + char["x1"]) / 2, baseline - 0.27 * char["size"]
            found[min(picture.getpixel([round(4 * at) for at in middle])) > 200].add(char["text"])
    return found[True], found[False]


@pytest.mark.parametrize("theme", ["mono", "large-print,mono", "blue.yaml"])
def test_red_suits_are_hollow_in_one_ink(theme):
    Path("blue.yaml").write_text("colours: {spades: navy, hearts: navy, diamonds: navy, clubs: navy}")
    path = make_puzzles("cardoku", library="1", theme=theme).files[0]
    assert hollow_suits(path) == (set("♥♦"), set("♠♣"))
    puzzle, key = (paper.grids(page)[0] for page in paper.pages(path))
    assert puzzle.solutions() == [key.cells]


def test_they_are_solid_in_colour():
    assert hollow_suits(make_puzzles("cardoku", library="1").files[0]) == (set(), set("♠♥♦♣"))


def test_they_are_hollow_in_a_black_book():
    Path("book.yaml").write_text(
        "title: Ink\nbinding: screen\nink: black\nsections: [{kind: crosscards, library: 1}]"
    )
    hollow, solid = hollow_suits(make_book("book.yaml").files[0])
    assert hollow == set("♥♦")
    assert solid >= set("♠♣")
