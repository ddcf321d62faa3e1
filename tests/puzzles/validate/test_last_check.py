import pytest

from printkit.puzzles.library import stored
from printkit.puzzles.search import Search
from printkit.puzzles.validator import validate


@pytest.mark.parametrize("kind", ["cardoku", "crosscards"])
def test_a_mistake_in_the_search_cannot_become_a_proof(monkeypatch, kind):
    puzzle, solution = stored(kind, 1)
    first, second, *_ = puzzle.empty_cells
    wrong = list(solution)
    wrong[first], wrong[second] = wrong[second], wrong[first]
    monkeypatch.setattr(Search, "solutions", lambda *_: iter([tuple(wrong)]))
    with pytest.raises(AssertionError, match="wrong solution"):
        validate(puzzle)
