"""A puzzle's route and nudges, as the content of a hint page."""

from collections.abc import Container, Mapping, Sequence
from string import ascii_uppercase

from printkit.cards import DECK
from printkit.layouts.content import Content
from printkit.puzzles.explain import notation
from printkit.puzzles.explain.messages import message, sentence
from printkit.puzzles.explain.route import MOST_NUDGES, Nudge, Stop, nudges, route
from printkit.puzzles.explain.sentences import name_of
from printkit.puzzles.explain.steps import explain
from printkit.puzzles.kinds import kind_of
from printkit.puzzles.model import Cell
from printkit.puzzles.step import Technique
from printkit.puzzles.validate.validator import Proven

# What may be shared out over pages: the route, and then each nudge.
HINT_PARTS = range(1 + MOST_NUDGES)

_SMALL_GRID = 5


def hint_content(proven: Proven, parts: Container[int]) -> Content:
    steps = explain(proven)
    return _content(proven.puzzle.size, route(steps), nudges(steps), parts)


def longest_hint_content(proven: Proven, parts: Container[int]) -> Content:
    """Hints that take as much room as any for a puzzle of this kind and size, found without solving it."""
    puzzle = proven.puzzle
    size, cells = puzzle.size, range(len(puzzle.grid))
    most_empty = max(map(max, kind_of(puzzle).empty_cells.values()))
    stops = [Stop(cell + 1, cell, Technique.WHAT_IF, "", True) for cell in cells[:most_empty]]
    last = cells[-1]
    blanks = {
        "source": notation.cells([last], size),
        "cells": notation.cells([last] * 4, size),
        "cards": notation.cards(DECK[9::13][:3], "and"),
        "card": DECK[9].label,
        "cell": notation.cells([last], size),
        "line": notation.lines([size], size),
    }
    texts = (
        message("named", technique=name_of(technique), sentence=sentence(f"nudge.{technique}", 1, **blanks))
        for technique in Technique
    )
    nudge = Nudge(most_empty, Technique.WHAT_IF, max(texts, key=lambda text: len(notation.plain(text))))
    return _content(size, stops, [nudge] * MOST_NUDGES, parts)


def _content(size: int, stops: Sequence[Stop], nudged: Sequence[Nudge], parts: Container[int]) -> Content:
    by_cell = {stop.cell: stop for stop in stops}
    lines = [_in_words(stops, size), *(_line(nudge, stops[nudge.stop - 1]) for nudge in nudged)]
    return {
        "small_grid": size <= _SMALL_GRID,
        "steps": [line for at, line in enumerate(lines) if at in parts and stops],
        "route_columns": list(ascii_uppercase[:size]),
        "route": [
            {"stops": [_stop(cell, by_cell) for cell in range(row * size, (row + 1) * size)]}
            for row in range(size if 0 in parts else 0)
        ],
    }


def _stop(cell: Cell, stops: Mapping[Cell, Stop]) -> Content:
    stop = stops.get(cell)
    return {"stop": stop.number if stop else "", "marked": bool(stop and stop.marked)}


def _line(nudge: Nudge, stop: Stop) -> Content:
    name = name_of(nudge.technique)
    text = nudge.text.replace(name, f"**{name}**", 1)
    return {"n": nudge.stop, "item": notation.plain(text), "nudge": text, "marked": stop.marked}


def _in_words(stops: Sequence[Stop], size: int) -> Content:
    """For a layout that draws no route."""
    cells = (
        message("stop", cell=notation.cells([stop.cell], size), number=str(stop.number)) for stop in stops
    )
    text = sentence("stops", stops=notation.joined(cells, "comma")) if stops else ""
    return {"n": "", "item": notation.plain(text), "nudge": text, "whole_route": True}
