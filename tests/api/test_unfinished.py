import pytest

from printkit import PuzzleError, compose, make_puzzles, solve
from tests.running import SAMPLES


def test_a_unique_puzzle_that_lacks_a_clue_is_not_printed():
    draft = compose(source=SAMPLES / "crosscards.txt").with_clue("row 2", None)
    for column, card in zip("ABCDE", solve(SAMPLES / "crosscards.txt")[0].grid[1], strict=True):
        draft = draft.with_given(f"{column}2", card)
    found = draft.check()
    assert (found.verdict, found.passed, found.problem) == (
        "unique",
        False,
        "There is no clue yet for row 2.",
    )
    with pytest.raises(PuzzleError, match="no clue yet"):
        make_puzzles(source=draft.save().files[0])
