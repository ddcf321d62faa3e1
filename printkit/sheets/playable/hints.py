"""Hints as data. A page holds one for each card, worked out beforehand, since a file has no solver."""

from collections.abc import Iterator, Mapping
from typing import Any

from printkit.cards import Card
from printkit.puzzles.explain.reasons import reasons
from printkit.puzzles.explain.sentences import conclusion, lines_for
from printkit.puzzles.explain.steps import next_hint
from printkit.puzzles.model import Cell, cells_of_line
from printkit.puzzles.printed_names import technique_name
from printkit.puzzles.step import Step, Technique
from printkit.puzzles.validate.validator import Proven


def hints_data(proven: Proven) -> Iterator[dict[str, Any]]:
    """Each starts afresh, since a player may have seen none of those before it."""
    placed: dict[Cell, Card] = {}
    while hint := hint_data(proven, placed):
        placed[hint["cell"]] = hint["card"]
        yield hint


def hint_data(proven: Proven, placed: Mapping[Cell, Card]) -> dict[str, Any] | None:
    """`Hint` in board/types.js, or None if the grid is full."""
    if not (steps := next_hint(proven, placed)):
        return None
    assert steps[-1].placement
    cell, card = steps[-1].placement
    size = proven.puzzle.size
    return {
        "cell": cell,
        "card": card,
        "steps": [_step(step, before, size) for step, before in zip(steps, (None, *steps), strict=False)],
        "conclusion": " ".join(conclusion(steps[-1])),
    }


def _step(step: Step, before: Step | None, size: int) -> dict[str, object]:
    """A step that places a card stops short of its conclusion, and rings no cell that is the answer."""
    evidence = step.evidence
    ringed = {cell for cell, _ in step.ruled_out}
    shaded = {*evidence.cells, *(cell for line in evidence.lines for cell in cells_of_line(line, size))}
    if step.placement and step.technique is not Technique.ONLY_PLACE:
        ringed.add(step.placement.cell)
    return {
        "technique": technique_name(step.technique),
        "text": " ".join(reasons(step, before) if step.placement else lines_for(step, before)),
        "shaded": sorted(shaded or ringed),
        "ringed": sorted(ringed),
        "lines": evidence.lines,
    }
