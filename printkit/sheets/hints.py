"""A puzzle's route and nudges, as the content of a hint page."""

from collections.abc import Container, Sequence
from itertools import cycle, islice, pairwise
from string import ascii_uppercase

from printkit.cards import DECK
from printkit.language import current_language, say
from printkit.layouts.content import Content
from printkit.puzzles.explain import notation
from printkit.puzzles.explain.nudges import MOST_NUDGES, Nudge, named, nudges
from printkit.puzzles.explain.route import Stop, route
from printkit.puzzles.explain.steps import explain
from printkit.puzzles.kinds import kind_of
from printkit.puzzles.model import cell_name
from printkit.puzzles.step import Technique
from printkit.puzzles.validator import Proven

# What may be shared out over pages: the route, and then each nudge.
HINT_PARTS = range(1 + MOST_NUDGES)

_SMALL_GRID = 5
_USUAL_NUDGE = 1.19  # the room that each of three may take, as a multiple of a what-if's


def hint_content(proven: Proven, parts: Container[int]) -> Content:
    steps = explain(proven)
    return _content(proven.puzzle.size, route(steps), nudges(steps), parts)


def longest_hint_content(proven: Proven, parts: Container[int]) -> Content:
    """Hints that take as much room as any for a puzzle of this kind and size, found without solving it."""
    puzzle = proven.puzzle
    size, cells = puzzle.size, range(len(puzzle.grid))
    most_empty = max(map(max, kind_of(puzzle).empty_cells.values()))
    stops = [Stop(cell + 1, cell, Technique.WHAT_IF, "", True) for cell in cells[:most_empty]]
    blanks = {"cell": cell_name(cells[-1], size), "card": notation.card(DECK[9])}
    where = named(Technique.WHAT_IF, say("nudge.what_if", **blanks))
    sample = notation.plain(f"{where} {say('nudge.then_only_card', **blanks)} ")
    length = round(len(sample) * _USUAL_NUDGE)
    nudge = Nudge(most_empty, Technique.WHAT_IF, "".join(islice(cycle(sample), length)))
    return _content(size, stops, [nudge] * MOST_NUDGES, parts)


def _content(size: int, stops: Sequence[Stop], nudged: Sequence[Nudge], parts: Container[int]) -> Content:
    by_cell = {stop.cell: stop for stop in stops}
    lines = [_in_words(stops, size), *(_line(nudge, stops[nudge.stop - 1]) for nudge in nudged)]
    for at, (before, nudge) in enumerate(pairwise(nudged), 2):
        if nudge.stop == before.stop:  # It carries on from the line above, so it has no badge.
            lines[at] = {**lines[at], "n": "", "marked": False}
    return {
        "small_grid": size <= _SMALL_GRID,
        "steps": [line for at, line in enumerate(lines) if at in parts and stops],
        "route_columns": list(ascii_uppercase[:size]),
        "route": [
            {"stops": [_stop(by_cell.get(cell)) for cell in range(row * size, (row + 1) * size)]}
            for row in range(size if 0 in parts else 0)
        ],
    }


def _stop(stop: Stop | None) -> Content:
    return {"stop": stop.number, **_marks(stop)} if stop else {"stop": ""}


def _marks(stop: Stop) -> Content:
    return {"marked": stop.marked, "only_place": stop.technique is Technique.ONLY_PLACE}


def _line(nudge: Nudge, stop: Stop) -> Content:
    return {"n": nudge.stop, "item": notation.plain(nudge.text), "nudge": nudge.text, **_marks(stop)}


def _in_words(stops: Sequence[Stop], size: int) -> Content:
    """For a layout that draws no route."""
    cells = (f"{notation.cells([stop.cell], size)}\u00a0({stop.number})" for stop in stops)
    text = say("nudge.route", stops=current_language().listed(cells)) if stops else ""
    return {"n": "", "item": notation.plain(text), "nudge": text, "whole_route": True}
