"""A whole solution in scenes, each of which is drawn as one small grid with its sentences."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.puzzles.model import Grid
from printkit.puzzles.step import Step, Technique


class Scene(NamedTuple):
    """One step, or a run of plain ones."""

    first: int  # the index of its first step in the whole solution
    steps: tuple[Step, ...]

    @property
    def grid(self) -> Grid:
        """The position before it."""
        return self.steps[0].grid


def walkthrough(steps: Sequence[Step], longest_run: int = 4) -> list[Scene]:
    """The very first step has a scene of its own, so that a newcomer sees its evidence."""
    scenes: list[Scene] = []
    for index, step in enumerate(steps):
        run = (*scenes[-1].steps, step) if index > 1 else ()
        if 0 < len(run) <= longest_run and all(each.technique is Technique.ONLY_CARD for each in run):
            scenes[-1] = Scene(scenes[-1].first, run)
        else:
            scenes.append(Scene(index, (step,)))
    return scenes
