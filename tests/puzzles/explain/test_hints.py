from itertools import pairwise

import pytest

from printkit.puzzles.explain.hints import group_scenes, plan_route
from printkit.puzzles.reasoning.step import Technique
from tests.puzzles.examples import KINDS, LEVELS
from tests.puzzles.explain.solved import solved


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
def test_the_route_numbers_each_empty_cell_and_marks_those_that_need_ruling_out(kind, level):
    for graded, steps in solved(kind, level):
        stops = plan_route(steps)
        assert [stop.cell for stop in stops] == [step.placement.cell for step in steps if step.placement]
        assert [stop.number for stop in stops] == list(range(1, len(graded.puzzle.cards) + 1))
        after_ruling_out = {
            step.placement.cell for before, step in pairwise(steps) if before.ruled_out and step.placement
        }
        assert after_ruling_out == {stop.cell for stop in stops if stop.marked}


@pytest.mark.parametrize("kind", KINDS)
def test_a_walkthrough_groups_only_plain_steps(kind):
    for graded, steps in solved(kind, "easy") + solved(kind, "expert"):
        scenes = group_scenes(steps, longest_run=3)
        assert [step for scene in scenes for step in scene.steps] == steps
        assert (scenes[0].grid, len(scenes[0].steps)) == (graded.puzzle.grid, 1)
        assert 1 < max(len(scene.steps) for scene in scenes) <= 3
        for scene in scenes:
            assert steps[scene.first] is scene.steps[0]
            assert len(scene.steps) == 1 or {step.technique for step in scene.steps} == {Technique.ONLY_CARD}
