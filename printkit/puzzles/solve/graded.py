"""A proven puzzle with its level: what everything that prints or exports takes."""

from dataclasses import dataclass, field
from functools import cached_property

from printkit.puzzles.kinds import kind_of
from printkit.puzzles.model import FullGrid, Puzzle
from printkit.puzzles.solve.effort import effort
from printkit.puzzles.solve.solver import level_needed
from printkit.puzzles.validator import Proven


@dataclass(frozen=True)
class Graded:
    """A puzzle that passed the validator. `number` is its number in the library, if it came from there."""

    proven: Proven
    level: str
    number: int | None = None
    stored_effort: int | None = field(default=None, compare=False, repr=False)  # the library keeps it

    def __post_init__(self) -> None:
        if not isinstance(self.proven, Proven):
            raise TypeError("Only a puzzle that passed the validator can be graded: call prove(puzzle).")

    @property
    def puzzle(self) -> Puzzle:
        return self.proven.puzzle

    @property
    def solution(self) -> FullGrid:
        return self.proven.solution

    @cached_property
    def effort(self) -> int:
        if self.stored_effort is not None:
            return self.stored_effort
        return effort(self.proven)


def grade(proven: Proven) -> Graded:
    """Grade a puzzle by the hardest reasoning it needs."""
    reasoner = kind_of(proven.puzzle).reasoner(proven.puzzle)
    return Graded(proven, level_needed(reasoner, reasoner.start(proven.puzzle)))
