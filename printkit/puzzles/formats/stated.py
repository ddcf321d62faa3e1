"""A puzzle as a file states it, before the validator has seen it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from printkit.cards import DECK, Card
from printkit.errors import Where
from printkit.puzzles.model import Grid, Puzzle

Item = TypeVar("Item")

# What a person put in each cell. Text is whatever a form field held that is not a card.
Answers = Mapping[int, Card | str]


@dataclass(frozen=True)
class StatedPuzzle:
    """One puzzle of a file, with whatever else the file says of it."""

    puzzle: Puzzle
    where: Where | None = field(default=None, compare=False)
    library_number: int | None = None
    solution: Grid | None = None
    answers: Answers | None = None


def rest_of_deck(grid: Grid) -> tuple[Card, ...]:
    """The cards to place when a puzzle lists none."""
    used = set(grid)
    return tuple(card for card in DECK if card not in used)


def answers_in(attempt: Grid) -> Answers:
    return {cell: card for cell, card in enumerate(attempt) if card}


def in_rows(cells: tuple[Item, ...], size: int) -> tuple[tuple[Item, ...], ...]:
    return tuple(cells[start : start + size] for start in range(0, len(cells), size))


def codes(grid: Grid, size: int) -> tuple[tuple[str | None, ...], ...]:
    """A grid as rows of '10S' or None."""
    return in_rows(tuple(card.code if card else None for card in grid), size)
