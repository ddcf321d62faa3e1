"""The order in which to fill a puzzle's cells, which leaves the solving to the reader."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.puzzles.model import BEYOND, LEVELS, Cell
from printkit.puzzles.step import Step, Technique


class Stop(NamedTuple):
    """An empty cell on the route, with the hardest reasoning needed to fill it from the stop before."""

    number: int  # from 1
    cell: Cell
    technique: Technique
    level: str
    marked: bool


def route(steps: Sequence[Step]) -> list[Stop]:
    """The empty cells in the order of solving. It gives away no card.

    A stop is marked if no card can be placed there until something is ruled out.
    """
    hardest = ((cell, max(chain, key=difficulty)) for cell, chain in chains_of(steps).items())
    return [
        Stop(number, cell, step.technique, step.level, not _is_placing(step))
        for number, (cell, step) in enumerate(hardest, 1)
    ]


def chains_of(steps: Sequence[Step]) -> dict[Cell, list[Step]]:
    """The steps that lead to each cell from the one before, ending with the one that fills it."""
    chains, leading = {}, []
    for step in steps:
        leading.append(step)
        if step.placement:
            chains[step.placement.cell], leading = leading, []
    return chains


def difficulty(step: Step) -> tuple[bool, int, bool]:
    """Ruling out is harder to spot than placing, whatever its level."""
    return not _is_placing(step), (*LEVELS, BEYOND).index(step.level), step.technique is Technique.ONLY_PLACE


def _is_placing(step: Step) -> bool:
    return step.technique in (Technique.ONLY_CARD, Technique.ONLY_PLACE)
