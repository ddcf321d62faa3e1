"""Help that leaves the solving to the reader: the order of the cells, and a few nudges."""

from collections.abc import Sequence
from functools import reduce
from itertools import groupby
from math import isqrt
from operator import attrgetter
from typing import NamedTuple

from printkit.puzzles.explain import notation
from printkit.puzzles.explain.messages import message, sentence
from printkit.puzzles.explain.sentences import name_of
from printkit.puzzles.facts import Candidates, Clash, Needs
from printkit.puzzles.model import BEYOND, EASY, LEVELS, MEDIUM, Cell
from printkit.puzzles.step import Step, Technique

MOST_NUDGES = 3
USUAL_NUDGE = 104  # characters, up to which steps share a nudge: two lines of a paperback
_PLACES_IN_BRIEF = 4  # to a sentence, which keeps it within a line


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

    A stop is marked if no card can be placed there until something is ruled out.
    """
    hardest = ((cell, max(chain, key=_difficulty)) for cell, chain in _chains(steps).items())
    return [
        Stop(number, cell, step.technique, step.level, not _is_placing(step))
        for number, (cell, step) in enumerate(hardest, 1)
    ]


def nudges(steps: Sequence[Step]) -> list[Nudge]:
    """For the first hard stop and then the hardest, in the route's order. With none: the first card, and why.

    A stop's nudges hold every step that leads to it, so a long chain may take all three.
    """
    stops, chains = route(steps), _chains(steps)
    is_hard = any(stop.marked and stop.level not in (EASY, MEDIUM) for stop in stops)
    hard = [stop for stop in stops if stop.marked or not (is_hard or stop.level == EASY)]
    if not hard:
        return [Nudge(1, first.technique, _named(first, _first_card(first))) for first in steps[:1]]
    in_full = [nudge for stop in hard[: MOST_NUDGES + 1] for nudge in _in_full(stop, chains[stop.cell])]
    if len(in_full) <= MOST_NUDGES:
        return in_full
    # The sort keeps equals in order, so the earlier is chosen: a reader gets stuck there first.
    later = sorted(hard[1:], key=lambda stop: max(map(_difficulty, chains[stop.cell])), reverse=True)
    found = _leading_to(hard[0], chains[hard[0].cell])[:MOST_NUDGES]
    for stop in later:
        if len(found) < MOST_NUDGES:
            more = _leading_to(stop, chains[stop.cell])
            found += more if len(found) + len(more) <= MOST_NUDGES else []
    return sorted(found, key=lambda nudge: nudge.stop)


def _chains(steps: Sequence[Step]) -> dict[Cell, list[Step]]:
    """The steps that lead to each cell from the one before, ending with the one that fills it."""
    chains, leading = {}, []
    for step in steps:
        leading.append(step)
        if step.placement:
            chains[step.placement.cell], leading = leading, []
    return chains


def _in_full(stop: Stop, chain: Sequence[Step]) -> list[Nudge]:
    """A nudge for each step that rules cards out, or else for the one that fills the cell."""
    *ruling_out, last = chain
    found = [Nudge(stop.number, step.technique, _named(step, _where(step))) for step in ruling_out or chain]
    if ruling_out:
        found[-1] = found[-1]._replace(text=f"{found[-1].text} {_ending(last)}")
    return found


def _ending(step: Step) -> str:
    return sentence(f"nudge.then_{step.technique}", **_blanks(step))


def _leading_to(stop: Stop, chain: Sequence[Step]) -> list[Nudge]:
    """As few nudges as can hold the chain."""
    *ruling_out, last = chain
    first, *others = _in_full(stop, chain)
    if not ruling_out or (_fits(first.text) and not others):
        return [first]
    runs = [list(run) for _, run in groupby(ruling_out, attrgetter("technique"))]
    batches = (run[at : at + _PLACES_IN_BRIEF] for run in runs for at in range(0, len(run), _PLACES_IN_BRIEF))
    parts = [(batch[0].technique, _in_brief(batch)) for batch in batches]
    parts[-1] = parts[-1][0], f"{parts[-1][1]} {_ending(last)}"
    found: list[Nudge] = []
    for technique, text in parts:
        if found and _fits(longer := f"{found[-1].text} {text}"):
            found[-1] = found[-1]._replace(text=longer)
        else:
            found.append(Nudge(stop.number, technique, text))
    return found


def _fits(text: str) -> bool:
    return len(notation.plain(text)) <= USUAL_NUDGE


def _in_brief(alike: Sequence[Step]) -> str:
    """Several uses of one technique, by their places alone."""
    technique = alike[0].technique
    places = [message(f"brief.{technique}_place", **_blanks(step)) for step in alike]
    in_turn = reduce(
        lambda others, last: message("then", others=others, last=last),
        (place for place, _ in groupby(places)),
    )
    return _named(alike[0], sentence(f"brief.{technique}", places=in_turn))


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
    if step.technique is Technique.ONLY_CARD and (lines := step.evidence.lines):
        named = notation.lines(lines, isqrt(len(step.grid)))
        return sentence("nudge.only_card_by_clues", len(lines), lines=named, **_blanks(step))
    return sentence(f"nudge.{step.technique}", **_blanks(step))


def _blanks(step: Step) -> dict[str, str]:
    """The cells, cards and line by which a reader finds a step."""
    size, (cell, card) = isqrt(len(step.grid)), step.placement or step.ruled_out[0]
    blanks = {"cell": notation.cells([cell], size), "card": card.label}
    match step.technique, step.facts:
        case Technique.FORCED_GAP | Technique.RESERVED_CARDS, (Needs(line=line), *_):
            blanks["line"] = notation.lines([line], size)
        case Technique.EITHER_WAY, (Candidates(cell=source), *clashes):
            victims = sorted({cell for clash in clashes if isinstance(clash, Clash) for cell in clash.cells})
            blanks |= {"source": notation.cells([source], size), "cells": notation.cells(victims, size)}
        case Technique.PARTNER_CELLS | Technique.PARTNER_CARDS, _:
            cells, cards = notation.cells(step.pencil_notes, size), notation.cards(step.evidence.cards, "and")
            blanks |= {"cells": cells, "cards": cards}
    return blanks
