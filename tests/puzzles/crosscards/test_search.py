from random import Random

import pytest

from printkit.cards import DECK
from printkit.puzzles.bits import candidates_of, card_of, members, set_of, spread
from printkit.puzzles.crosscards.search import WaySearch, always_matched, can_match
from printkit.puzzles.drafts import with_cell, with_clue
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import Puzzle
from printkit.puzzles.validator import Ambiguous, Impossible, validate
from tests import judge
from tests.puzzles.examples import codes, generated

CROSSCARDS = KINDS["crosscards"]
ROYAL, FLUSH, QUADS, HOUSE = "Royal Flush", "Straight Suit", "Quad Values", "Full House Value"


def bare(rows, columns, cards=DECK):
    rows, columns = ((*clues, *[None] * 5)[:5] for clues in (rows, columns))
    return Puzzle("crosscards", (None,) * 25, tuple(cards), rows, columns)


@pytest.mark.parametrize(
    "puzzle",
    [
        bare([ROYAL] * 5, []),
        bare([QUADS] * 5, [ROYAL] * 5),
        bare([ROYAL], [ROYAL]),
        bare([FLUSH] * 2, [FLUSH] * 2),
        bare([FLUSH, HOUSE], [FLUSH] * 3),
        bare([FLUSH] * 5, [], [card for card in DECK if card.rank not in ("2", "3", "4", "5")]),
    ],
)
def test_clues_that_cannot_hold_together_are_impossible(puzzle):
    assert validate(puzzle) == Impossible()


@pytest.mark.parametrize("puzzle", [bare([ROYAL] * 4, []), bare([FLUSH] * 2, [FLUSH]), bare([QUADS] * 5, [])])
def test_clues_that_just_hold_together_have_solutions(puzzle):
    assert isinstance(validate(puzzle), Ambiguous)


def test_it_finds_exactly_the_solutions_of_the_outside_solver():
    rng, counts = Random(1), set()
    for graded in generated("crosscards", "hard") * 6:
        puzzle = with_cell(graded.puzzle, rng.randrange(25), None)
        if rng.randrange(2):
            puzzle = with_clue(puzzle, rng.randrange(10), rng.choice(CROSSCARDS.clues))
        theirs = judge.solutions_of(puzzle, limit=20)
        if len(theirs) < 20 and not CROSSCARDS.broken_rule(puzzle):
            candidates = candidates_of(puzzle.grid) | set_of(puzzle.cards) * spread(puzzle.empty_cells)
            ours = set(
                WaySearch(puzzle, CROSSCARDS.space, CROSSCARDS.compatible).solutions(candidates, 0, 10_000)
            )
            assert sorted(codes(map(card_of, members(each))) for each in ours) == sorted(theirs), puzzle
            counts.add(min(len(ours), 2))
    assert counts == {0, 1, 2}


def test_counting():
    assert can_match([0b011, 0b001, 0b001], 2)
    assert not can_match([0b011, 0b001, 0b011], 3)
    assert always_matched([0b011, 0b001, 0b011]) is None
    assert always_matched([0b0011, 0b0011, 0b1111]) == 0b0011
