from statistics import median

import pytest

from printkit.puzzles import library
from printkit.puzzles.drafts import with_cell
from printkit.puzzles.explain.demonstrations import demonstrate
from printkit.puzzles.kinds import kind_of
from printkit.puzzles.model import Puzzle
from printkit.puzzles.reasoning.step import Technique
from printkit.puzzles.solve.grading import effort, grade
from printkit.puzzles.solve.solver import is_gentle
from printkit.puzzles.validator import prove
from tests.puzzles.examples import KINDS, LEVELS, cards

FULL = Puzzle("cardoku", cards("2S 5H AS 3C  6D 2C 4D AH  4H 6S 2H 5S  AD 3H 5C 2D"), ())


def without(*cells):
    puzzle = FULL
    for cell in cells:
        puzzle = with_cell(puzzle, cell, None)
    return puzzle


def gentle(puzzle):
    reasoner = kind_of(puzzle).reasoner(puzzle)
    return is_gentle(reasoner, reasoner.start(puzzle))


def test_effort_counts_the_looks_and_the_cards_tried_at_each():
    assert effort(prove(FULL)) == 0
    # Two of three gaps are open: 4/3 looks of three cards. Then one of two: 3/2 looks of two. Then the last.
    assert effort(prove(without(0, 1, 3))) == 4 + 3 + 1


def test_fewer_open_moves_take_more_effort():
    one_move = demonstrate("cardoku", Technique.ONLY_PLACE).proven
    assert effort(one_move) > effort(prove(without(0, 1, 3, 4))) >= 10


@pytest.mark.parametrize("kind", KINDS)
def test_the_library_stores_the_efforts_and_they_rise_with_the_level(kind):
    for graded in library.fetch(kind, range(1, 20_001, 499)):
        assert graded.effort == graded.stored_effort == grade(graded.proven).effort
    typical = [median(library.stored_effort(kind, n) for n in library.numbers_of(level)) for level in LEVELS]
    assert typical == sorted(set(typical))


def test_a_gentle_puzzle_opens_in_two_places_and_needs_no_notes():
    assert gentle(without(0, 1))
    assert not gentle(without(0))
    assert not gentle(demonstrate("crosscards", Technique.FORCED_GAP).proven.puzzle)
