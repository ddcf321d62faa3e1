"""A puzzle as the content that a sheet's layout shows."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import groupby
from string import ascii_uppercase

from printkit.cards import Card
from printkit.files.yaml_tree import key_of
from printkit.layouts.content import Content
from printkit.layouts.layout import Layout
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import LEVELS, cell_name
from printkit.puzzles.solve.graded import Graded


@dataclass(frozen=True)
class NumberedPuzzle:
    """A puzzle in a document. `ordinal` counts from 1; `number` is what the page calls it."""

    graded: Graded
    ordinal: int
    number: int
    steps: tuple[int, ...] | None = None  # of its hints or its worked example, if a page has only some

    @property
    def kind(self) -> str:
        return self.graded.puzzle.kind


def numbered(puzzles: Sequence[Graded]) -> list[NumberedPuzzle]:
    """Library puzzles keep their numbers, and the others count up."""
    return [NumberedPuzzle(graded, at, graded.number or at) for at, graded in enumerate(puzzles, 1)]


def level_content(level: str) -> Content:
    reached = LEVELS.index(level) if level in LEVELS else len(LEVELS)
    return {"level": level.title(), "meter": [{"reached": at <= reached} for at in range(len(LEVELS))]}


def heading_content(entry: NumberedPuzzle) -> Content:
    return {"kind": KINDS[entry.kind].title, "number": entry.number, **level_content(entry.graded.level)}


def grid_content(
    entry: NumberedPuzzle, *, shown: Container[int | None] = (), fillable: bool = False
) -> Content:
    """The grid, with the answers in the cells that are `shown`."""
    puzzle = entry.graded.puzzle
    size = puzzle.size
    cells = [
        {
            **_card_content(card if at in shown else given),
            "cell": cell_name(at, size),
            "given": given is not None,
            "answer": at in shown,
            "field": f"puzzle{entry.ordinal}_{cell_name(at, size)}" if fillable and given is None else "",
        }
        for at, (card, given) in enumerate(zip(entry.graded.solution, puzzle.grid, strict=True))
    ]
    row_clues, column_clues = (clues or [None] * size for clues in (puzzle.rows, puzzle.columns))
    return {
        "rows": [
            {"label": at + 1, "clue": clue, "cells": cells[at * size : (at + 1) * size]}
            for at, clue in enumerate(row_clues)
        ],
        "columns": [{"label": ascii_uppercase[at], "clue": clue} for at, clue in enumerate(column_clues)],
    }


def tray_content(entry: NumberedPuzzle) -> Content:
    puzzle = entry.graded.puzzle
    by_suit = groupby(puzzle.cards, lambda card: card.suit)
    return {
        "cards": [_card_content(card) for card in puzzle.cards],
        "suits": [{"cards": [_card_content(card) for card in cards]} for _, cards in by_suit],
        "spares": puzzle.has_spares,
    }


def glossary(clues: Sequence[str], layout: Layout) -> list[Content]:
    """Each clue with its meaning, which is the layout's word of the same name."""
    return [{"clue": clue, "meaning": layout.words.get(key_of(clue), "")} for clue in clues]


def clues_used(entry: NumberedPuzzle) -> list[str]:
    puzzle = entry.graded.puzzle
    return sorted({clue for clue in (*puzzle.rows, *puzzle.columns) if clue})


def _card_content(card: Card | None) -> Content:
    return {"card": "", "suit": "ink"} if card is None else {"card": card.label, "suit": card.suit}
