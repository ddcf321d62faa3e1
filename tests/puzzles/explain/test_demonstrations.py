import pytest

from printkit.puzzles import library
from printkit.puzzles.explain.demonstrations import demonstrate, techniques_needed
from printkit.puzzles.explain.sentences import format_step
from printkit.puzzles.explain.steps import explain
from tests.puzzles.examples import KINDS, LEVELS
from tests.puzzles.explain import checker, english
from tests.puzzles.explain.solved import solved


@pytest.mark.parametrize("kind", KINDS)
def test_each_technique_has_a_small_position_that_shows_it(kind):
    for technique in techniques_needed(kind, "expert"):
        proven, steps = demonstrate(kind, technique)
        assert steps[0].technique == technique
        assert len(steps) <= 2 and steps[-1].placement and len(proven.puzzle.cards) <= 9
        checker.check(proven.puzzle, steps)
        english.read(format_step(steps[0]), steps[0])


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize("kind", KINDS)
def test_a_level_is_taught_all_that_its_puzzles_use(kind, level):
    used = {step.technique for _, steps in solved(kind, level) for step in steps}
    assert used <= set(techniques_needed(kind, level))
    assert ("what_if" in techniques_needed(kind, level)) == (level == "expert")


def test_an_easy_puzzle_that_needs_more_is_taught_more():
    easy = (graded.proven for graded in library.fetch("crosscards", range(1, 50)))
    awkward = next(proven for proven in easy if any(step.ruled_out for step in explain(proven)))
    assert techniques_needed("crosscards", "easy") == ["only_card"]
    assert techniques_needed("crosscards", "easy", [awkward]) == ["only_card", "forced_gap"]
