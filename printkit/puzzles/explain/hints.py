"""A puzzle's route and nudges as lines of plain text."""

from printkit.puzzles.explain import notation
from printkit.puzzles.explain.messages import sentence
from printkit.puzzles.explain.route import nudges, route
from printkit.puzzles.explain.steps import explain
from printkit.puzzles.validate.validator import Proven


def hints(proven: Proven) -> list[str]:
    steps = explain(proven)
    if not steps:
        return []
    order = sentence("route", cells=notation.cells((stop.cell for stop in route(steps)), proven.puzzle.size))
    return [notation.plain(line) for line in (order, *(nudge.text for nudge in nudges(steps)))]
