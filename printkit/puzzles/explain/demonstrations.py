"""What a lesson teaches: the techniques that a run needs, each on a small real position."""

from collections.abc import Iterable
from typing import NamedTuple

from printkit.puzzles.explain.steps import explain, next_hint
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import Puzzle, levels_up_to
from printkit.puzzles.reasoning.step import Step, Technique
from printkit.puzzles.teaching import parse_sample
from printkit.puzzles.validator import Proven, prove


class Demonstration(NamedTuple):
    """A puzzle whose first step shows a technique. If that only rules cards out, a second places a card."""

    proven: Proven
    steps: list[Step]


def techniques_needed(kind: str, level: str, puzzles: Iterable[Proven] = ()) -> list[Technique]:
    """Return the techniques to teach for puzzles up to `level`, easiest first.

    A puzzle from the library or a file may need more than a generated one of its level, so any technique
    that the given `puzzles` use is added.
    """
    levels = levels_up_to(level)
    used = {step.technique for proven in puzzles for step in explain(proven)}
    return [
        technique
        for technique, first in KINDS[kind].techniques.items()
        if technique in KINDS[kind].lesson.positions and (first in levels or technique in used)
    ]


def demonstrate(kind: str, technique: Technique) -> Demonstration:
    """Prove the kind's position for a technique, and work out its first steps."""
    position = KINDS[kind].lesson.positions[technique]
    grid, cards = parse_sample(position.grid).cards, tuple(filter(None, parse_sample(position.cards).cards))
    rows, columns = (tuple(filter(None, clues.split(", "))) for clues in (position.rows, position.columns))
    proven = prove(Puzzle(kind, grid, cards, rows, columns))
    return Demonstration(proven, next_hint(proven))
