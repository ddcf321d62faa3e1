from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from printkit import InputError
from printkit.puzzles.drafts import complete, with_cards, with_cell
from printkit.puzzles.generate.bulk import generate_many
from printkit.puzzles.kinds import KINDS, kind_of
from printkit.puzzles.model import Puzzle
from printkit.puzzles.solve.solver import advance
from printkit.puzzles.validator import Ambiguous, Impossible, Proven, validate
from printkit.rng import Rng
from tests import judge
from tests.puzzles.examples import LEVELS, cards, codes, generated

CARDOKU = KINDS["cardoku"]
EMPTY_CELLS = {
    4: [(5, 7), (8, 10), (10, 13), (11, 14)],
    5: [(8, 10), (12, 14), (14, 18), (15, 19)],
    6: [(11, 14), (16, 18), (19, 23), (20, 24)],
}


def starting_with(size, row):
    grid = (cards(row) + (None,) * size**2)[: size**2]
    return Puzzle("cardoku", grid, CARDOKU.sized(size).rest_of_deck(grid))


@pytest.mark.parametrize(("size", "top", "count"), [(4, "6", 24), (5, "8", 32), (6, "10", 40), (7, "K", 52)])
def test_each_size_has_its_deck(size, top, count):
    kind = CARDOKU.sized(size)
    assert (kind.size, kind.ranks[0], kind.ranks[-1], len(kind.deck)) == (size, "A", top, count)
    assert kind_of(kind.blank()) is kind
    assert kind.blank().cards == with_cards(kind.blank(), None).cards == kind.deck


@pytest.mark.parametrize(
    ("kind", "size", "message"),
    [("cardoku", 3, "4×4, 5×5, 6×6 or 7×7, not 3×3"), ("crosscards", 4, "is 5×5, not 4×4")],
)
def test_another_size_is_refused_at_once(kind, size, message):
    with pytest.raises(InputError, match=message) as refusal:
        generate_many(kind, "easy", 1, seed=1, grid=size)
    assert refusal.value.option == "grid"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", EMPTY_CELLS)
def test_the_outside_solver_confirms_every_size_and_level(size, level):
    place = LEVELS.index(level)
    fewest, most = EMPTY_CELLS[size][place]
    for graded in generated("cardoku", level, grid=size):
        puzzle = graded.puzzle
        assert (puzzle.size, graded.level) == (size, level)
        assert fewest <= puzzle.grid.count(None) == len(puzzle.cards) <= most
        assert judge.solutions_of(puzzle) == [codes(graded.solution)]
        reasoner = kind_of(puzzle).reasoner(puzzle)
        start = reasoner.start(puzzle)
        finishes = [not advance(reasoner, start, each, start.left).left for each in LEVELS]
        assert finishes == [at >= place for at in range(4)]


@pytest.mark.parametrize("size", EMPTY_CELLS)
def test_the_validator_agrees_with_the_outside_solver_on_altered_puzzles(size):
    rng, seen = Random(size), Counter()
    for graded in generated("cardoku", "hard", grid=size) * 5:
        puzzle = with_cell(graded.puzzle, rng.randrange(size**2), None)
        outside = [card for card in kind_of(puzzle).deck if card not in puzzle.grid + puzzle.cards]
        kept = rng.sample(puzzle.cards, len(puzzle.cards) - rng.randrange(2))
        puzzle = replace(puzzle, cards=tuple(sorted([*kept, rng.choice(outside)])))
        count = len(judge.solutions_of(puzzle))
        assert isinstance(validate(puzzle), (Impossible, Proven, Ambiguous)[count]), puzzle
        seen[count] += 1
    assert len(seen) == 3


@pytest.mark.parametrize("size", EMPTY_CELLS)
def test_in_a_short_deck_an_ace_is_simply_a_one(size):
    top = CARDOKU.sized(size).ranks[-1]
    assert isinstance(validate(starting_with(size, f"AS {top}H")), Ambiguous)
    assert judge.solutions_of(starting_with(size, f"AS {top}H"), limit=1)
    assert "consecutive" in validate(starting_with(size, "AS 2H")).reason.text()


def test_a_card_outside_the_deck_is_named():
    stray = starting_with(4, ". 7H")
    assert validate(stray).reason.text() == "7♥ is in B1, but a 4×4 Cardoku uses only A to 6."
    assert not judge.solutions_of(stray)
    assert with_cell(stray, 1, None) == CARDOKU.sized(4).blank()
    listed = with_cards(CARDOKU.sized(6).blank(), cards("AS JD"))
    assert (
        validate(listed).reason.text()
        == "J♦ is among the cards to place, but a 6×6 Cardoku uses only A to 10."
    )


def test_a_grid_of_no_size_is_named():
    assert validate(Puzzle("cardoku", (None,) * 17, ())).reason.text() == (
        "A Cardoku grid has 16, 25, 36 or 49 cells, not 17."
    )


@pytest.mark.parametrize("size", EMPTY_CELLS)
def test_a_draft_of_any_size_is_completed(size):
    graded = complete(starting_with(size, "AS 4H"), "medium", Rng(1))
    assert (graded.puzzle.size, graded.puzzle.grid[:2], graded.level) == (size, cards("AS 4H"), "medium")
    assert judge.solutions_of(graded.puzzle) == [codes(graded.solution)]
