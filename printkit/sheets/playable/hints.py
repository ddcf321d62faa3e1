"""Every hint that a puzzle can need, worked out beforehand, since a file on a phone has no solver."""

from collections.abc import Iterator

from printkit.cards import Card
from printkit.puzzles.explain.reasons import reasons
from printkit.puzzles.explain.sentences import conclusion, lines_for
from printkit.puzzles.explain.steps import next_hint
from printkit.puzzles.model import Cell, cells_of_line
from printkit.puzzles.printed_names import technique_name
from printkit.puzzles.step import Step, Technique
from printkit.puzzles.validate.validator import Proven


def hints_data(proven: Proven) -> Iterator[dict[str, object]]:
    """`Hint` in board/types.js. Each starts afresh, since a player may have seen none of those before it."""
    placed: dict[Cell, Card] = {}
    while steps := next_hint(proven, placed):
        assert steps[-1].placement
        cell, card = steps[-1].placement
        placed[cell] = card
        yield {
            "cell": cell,
            "card": card,
            "steps": [
                _step(step, before, proven.puzzle.size)
                for step, before in zip(steps, (None, *steps), strict=False)
            ],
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
