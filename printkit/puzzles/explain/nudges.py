"""A few nudges towards the hardest stops of a route."""

from collections.abc import Sequence
from itertools import groupby
from math import isqrt
from operator import attrgetter
from typing import NamedTuple

from printkit.language import say
from printkit.puzzles.explain import notation
from printkit.puzzles.explain.route import Stop, chains_of, difficulty, route
from printkit.puzzles.facts import Candidates, Clash, Needs
from printkit.puzzles.model import EASY, MEDIUM, Cell, LineIndex
from printkit.puzzles.printed_names import technique_name
from printkit.puzzles.step import Step, Technique

MOST_NUDGES = 3
# Steps share a nudge up to about two lines of a paperback. Their size is judged from what they hold, and not
# from their words, so that every language has the same nudges. Each cell that a step names adds one.
_ROOM, _SENTENCE, _ENDING = 26, 5, 6
_PLACE = {
    Technique.FORCED_GAP: 3,
    Technique.RESERVED_CARDS: 3,
    Technique.EITHER_WAY: 2,
    Technique.PARTNER_CELLS: 1,
    Technique.PARTNER_CARDS: 1,
    Technique.WHAT_IF: 6,
}
_MOST_CELLS_IN_FULL = 4
# Where a place is just one of a step's blanks, and needs no words
_PLACE_BLANKS = {
    Technique.FORCED_GAP: "line",
    Technique.RESERVED_CARDS: "line",
    Technique.PARTNER_CELLS: "cells",
    Technique.PARTNER_CARDS: "cards",
}
_PLACES_IN_BRIEF = 4  # to a sentence, which keeps it within a line


class Nudge(NamedTuple):
    stop: int  # the number of the stop that it leads to
    technique: Technique
    text: str  # one line, led by the technique's name, which like cell names is marked as bold


def nudges(steps: Sequence[Step]) -> list[Nudge]:
    """For the first hard stop and then the hardest, in the route's order. With none: the first card, and why.

    A stop's nudges hold every step that leads to it, so a long chain may take all three.
    """
    stops, chains = route(steps), chains_of(steps)
    is_hard = any(stop.marked and stop.level not in (EASY, MEDIUM) for stop in stops)
    hard = [stop for stop in stops if stop.marked or not (is_hard or stop.level == EASY)]
    if not hard:
        return [Nudge(1, first.technique, named(first.technique, _first_card(first))) for first in steps[:1]]
    in_full = [nudge for stop in hard[: MOST_NUDGES + 1] for nudge in _in_full(stop, chains[stop.cell])]
    if len(in_full) <= MOST_NUDGES:
        return in_full
    # The sort keeps equals in order, so the earlier is chosen: a reader gets stuck there first.
    later = sorted(hard[1:], key=lambda stop: max(map(difficulty, chains[stop.cell])), reverse=True)
    found = _leading_to(hard[0], chains[hard[0].cell])[:MOST_NUDGES]
    for stop in later:
        if len(found) < MOST_NUDGES:
            more = _leading_to(stop, chains[stop.cell])
            found += more if len(found) + len(more) <= MOST_NUDGES else []
    return sorted(found, key=lambda nudge: nudge.stop)


def _in_full(stop: Stop, chain: Sequence[Step]) -> list[Nudge]:
    """A nudge for each step that rules cards out, or else for the one that fills the cell."""
    *ruling_out, last = chain
    found = [
        Nudge(stop.number, step.technique, named(step.technique, _where(step)))
        for step in ruling_out or chain
    ]
    if ruling_out:
        found[-1] = found[-1]._replace(text=f"{found[-1].text} {_ending(last)}")
    return found


def _ending(step: Step) -> str:
    return say(f"nudge.then_{step.technique}", **_blanks(step))


def _leading_to(stop: Stop, chain: Sequence[Step]) -> list[Nudge]:
    """As few nudges as can hold the chain."""
    *ruling_out, last = chain
    if len(ruling_out) <= 1 and len(_victims(chain[0])) <= _MOST_CELLS_IN_FULL:
        return _in_full(stop, chain)
    runs = [list(run) for _, run in groupby(ruling_out, attrgetter("technique"))]
    batches = [run[at : at + _PLACES_IN_BRIEF] for run in runs for at in range(0, len(run), _PLACES_IN_BRIEF)]
    found: list[Nudge] = []
    room = 0
    for batch in batches:
        places = [next(same) for _, same in groupby(batch, _place)]
        text, size = _in_brief(places), _SENTENCE + sum(map(_size, places))
        if batch is batches[-1]:
            text, size = f"{text} {_ending(last)}", size + _ENDING
        if size <= room:
            found[-1], room = found[-1]._replace(text=f"{found[-1].text} {text}"), room - size
        else:
            found.append(Nudge(stop.number, batch[0].technique, text))
            room = _ROOM - size
    return found


def _place(step: Step) -> object:
    """What tells a step from others of its technique, in brief."""
    match step.technique:
        case Technique.EITHER_WAY:
            return tuple(step.pencil_notes), _victims(step)
        case Technique.PARTNER_CELLS:
            return tuple(step.pencil_notes)
        case Technique.PARTNER_CARDS:
            return step.evidence.cards
        case Technique.WHAT_IF:
            return step.ruled_out[0]
    return _line(step)


def _size(step: Step) -> int:
    cells = () if step.links else (*step.pencil_notes, *_victims(step))
    return _PLACE[step.technique] + len(cells)


def _in_brief(alike: Sequence[Step]) -> str:
    """Several uses of one technique, by their places alone."""
    technique = alike[0].technique

    def place(blanks: dict[str, str]) -> str:
        if technique in _PLACE_BLANKS:
            return blanks[_PLACE_BLANKS[technique]]
        return say(f"nudge.brief.{technique}_place", **blanks)

    places = notation.chained("nudge.brief.in_turn", map(place, map(_blanks, alike)))
    return named(technique, say(f"nudge.brief.{technique}", places=places))


def named(technique: Technique, text: str) -> str:
    return say("reasoning.named", technique=notation.bold(technique_name(technique)), sentence=text)


def _first_card(step: Step) -> str:
    assert step.placement
    size, lines = isqrt(len(step.grid)), step.evidence.lines
    blanks = {"cell": notation.cells([step.placement.cell], size), "card": notation.card(step.placement.card)}
    if lines:
        return say("nudge.first_card_by_clues", len(lines), lines=notation.lines(lines, size), **blanks)
    return say("nudge.first_card_by_neighbours" if step.facts else "nudge.first_card", **blanks)


def _where(step: Step) -> str:
    if step.technique is Technique.ONLY_CARD and (lines := step.evidence.lines):
        crossing = notation.lines(lines, isqrt(len(step.grid)))
        return say("nudge.only_card_by_clues", len(lines), lines=crossing, **_blanks(step))
    return say(f"nudge.{step.technique}", **_blanks(step))


def _blanks(step: Step) -> dict[str, str]:
    """The cells, cards and line by which a reader finds a step."""
    size, (cell, card) = isqrt(len(step.grid)), step.placement or step.ruled_out[0]
    blanks = {"cell": notation.cells([cell], size), "card": notation.card(card)}
    match step.technique, step.facts:
        case Technique.FORCED_GAP | Technique.RESERVED_CARDS, _:
            blanks["line"] = notation.lines([_line(step)], size)
        case Technique.EITHER_WAY, (Candidates(cell=source), *_):
            blanks |= {
                "source": notation.cells([source], size),
                "cells": notation.cells(_victims(step), size),
            }
        case Technique.PARTNER_CELLS | Technique.PARTNER_CARDS, _:
            cells, cards = notation.cells(step.pencil_notes, size), notation.cards(step.evidence.cards, "and")
            blanks |= {"cells": cells, "cards": cards}
    return blanks


def _line(step: Step) -> LineIndex:
    return next(fact.line for fact in step.facts if isinstance(fact, Needs))


def _victims(step: Step) -> list[Cell]:
    return sorted({cell for fact in step.facts if isinstance(fact, Clash) for cell in fact.cells})
