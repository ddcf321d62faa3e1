"""Help that leaves the solving to the reader: the order of the cells, and a few nudges."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from printkit.puzzles.explain import notation
from printkit.puzzles.explain.messages import message, sentence
from printkit.puzzles.explain.sentences import name_of
from printkit.puzzles.facts import Candidates, Clash, Needs
from printkit.puzzles.model import BEYOND, EASY, LEVELS, MEDIUM, Cell
from printkit.puzzles.step import Step, Technique

MOST_NUDGES = 3


class Stop(NamedTuple):
    """An empty cell on the route, with the hardest reasoning needed to fill it from the stop before."""

    number: int  # from 1
    cell: Cell
    technique: Technique
    level: str
    marked: bool


class Nudge(NamedTuple):
    stop: int  # the number of the stop that it leads to
    technique: Technique
    text: str  # one line, led by the technique's name, with cell names marked as bold


def route(steps: Sequence[Step]) -> list[Stop]:
    """The empty cells in the order of solving. It gives away no card.

    A stop is marked if it takes more than an easy puzzle does. In a hard puzzle most stops would be, so
    there the marks are kept for those at which no card can be placed until something is ruled out.
    """
    is_hard = any(step.level not in (EASY, MEDIUM) and not _is_placing(step) for step in steps)

    def marked(step: Step) -> bool:
        return not _is_placing(step) or (not is_hard and step.level != EASY)

    return [
        Stop(number, cell, hardest.technique, hardest.level, marked(hardest))
        for number, (cell, hardest) in enumerate(_hardest_by_cell(steps).items(), 1)
    ]


def nudges(steps: Sequence[Step]) -> list[Nudge]:
    """For the hardest marked stops, in the route's order. With no mark: the first card, and why."""
    stops = route(steps)
    if not any(stop.marked for stop in stops):
        return [Nudge(1, first.technique, _named(first, _first_card(first))) for first in steps[:1]]
    hardest = _hardest_by_cell(steps)
    # The sort keeps equals in order, so the earlier is chosen: a reader gets stuck there first.
    marked = sorted((s for s in stops if s.marked), key=lambda s: _difficulty(hardest[s.cell]), reverse=True)
    return [
        Nudge(stop.number, stop.technique, _named(hardest[stop.cell], _where(hardest[stop.cell])))
        for stop in sorted(marked[:MOST_NUDGES])
    ]


def _hardest_by_cell(steps: Sequence[Step]) -> dict[Cell, Step]:
    hardest, leading = {}, []
    for step in steps:
        leading.append(step)
        if step.placement:
            hardest[step.placement.cell], leading = max(leading, key=_difficulty), []
    return hardest


def _difficulty(step: Step) -> tuple[bool, int, bool]:
    """Ruling out is harder to spot than placing, whatever its level."""
    return not _is_placing(step), (*LEVELS, BEYOND).index(step.level), step.technique is Technique.ONLY_PLACE


def _is_placing(step: Step) -> bool:
    return step.technique in (Technique.ONLY_CARD, Technique.ONLY_PLACE)


def _named(step: Step, text: str) -> str:
    return message("named", technique=name_of(step.technique), sentence=text)


def _first_card(step: Step) -> str:
    assert step.placement
    size, lines = isqrt(len(step.grid)), step.evidence.lines
    blanks = {"cell": notation.cells([step.placement.cell], size), "card": step.placement.card.label}
    if lines:
        return sentence("nudge.first_card_by_clues", len(lines), lines=notation.lines(lines, size), **blanks)
    return sentence("nudge.first_card_by_neighbours" if step.facts else "nudge.first_card", **blanks)


def _where(step: Step) -> str:
    size, key, evidence = isqrt(len(step.grid)), f"nudge.{step.technique}", step.evidence
    cell, card = step.placement or step.ruled_out[0]
    blanks = {"cell": notation.cells([cell], size), "card": card.label}
    match step.technique, step.facts:
        case Technique.ONLY_CARD, _ if evidence.lines:
            return sentence(
                "nudge.only_card_by_clues",
                len(evidence.lines),
                lines=notation.lines(evidence.lines, size),
                **blanks,
            )
        case Technique.FORCED_GAP | Technique.RESERVED_CARDS, (Needs(line=line), *_):
            return sentence(key, line=notation.lines([line], size))
        case Technique.EITHER_WAY, (Candidates(cell=source), *clashes):
            victims = sorted({cell for clash in clashes if isinstance(clash, Clash) for cell in clash.cells})
            return sentence(key, source=notation.cells([source], size), cells=notation.cells(victims, size))
        case Technique.PARTNER_CELLS | Technique.PARTNER_CARDS, _:
            return sentence(
                key, cells=notation.cells(evidence.cells, size), cards=notation.cards(evidence.cards, "and")
            )
    return sentence(key, **blanks)
