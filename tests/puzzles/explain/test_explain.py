import pytest

from printkit.puzzles.explain.steps import explain, hints, next_hint
from printkit.puzzles.model import cell_name
from tests.puzzles.examples import KINDS, LEVELS, generated


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
def test_the_steps_place_every_card_and_need_exactly_the_level(kind, level):
    for graded in generated(kind, level):
        steps, puzzle = explain(graded.proven), graded.puzzle
        placements = [step for step in steps if step.card]
        assert sorted((step.cell, step.card) for step in placements) == [
            (cell, graded.solution[cell]) for cell in puzzle.empty_cells
        ]
        assert all(
            cell_name(step.cell, puzzle.size) in step.text and step.card.label in step.text
            for step in placements
        )
        assert max(LEVELS.index(step.level) for step in steps) == LEVELS.index(level)
        texts = [step.text for step in steps]
        assert len(set(texts)) == len(texts)
        assert not any(": ." in text or "  " in text or " ." in text for text in texts)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
def test_hints_say_where_to_look_and_leave_most_of_the_puzzle(kind, level):
    for graded in generated(kind, level):
        first, *others = hints(graded.proven)
        assert first.startswith(("Start", "No card can be placed at a glance"))
        assert 1 <= len(others) <= min(5, len(graded.puzzle.cards) // 2)


@pytest.mark.parametrize("kind", KINDS)
def test_following_hints_one_at_a_time_solves_the_puzzle(kind):
    graded, placed = generated(kind, "hard")[0], {}
    while steps := next_hint(graded.proven, placed):
        placed[steps[-1].cell] = steps[-1].card
    assert placed == {cell: graded.solution[cell] for cell in graded.puzzle.empty_cells}
