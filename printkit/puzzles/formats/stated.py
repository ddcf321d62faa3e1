"""A puzzle as a file states it, before the validator has seen it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from printkit.cards import Card
from printkit.notices import Where
from printkit.puzzles.formats.typed_cards import Letters
from printkit.puzzles.kinds import Kind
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
    sheet_number: int | None = None  # from a heading that was copied from a sheet
    solution: Grid | None = None
    answers: Answers | None = None
    letters: Letters | None = None  # those of the printed sheet, if that is what it was read from


def likeliest_size(row_lengths: Sequence[int], kind: Kind) -> int | None:
    """The size that most of a grid agrees on, so that a lost row or a short one shows up as a fault."""
    votes = Counter(size for size in (*row_lengths, len(row_lengths)) if size in kind.sizes)
    return max(votes, key=lambda size: (votes[size], size), default=None)


def a_grid(kind: Kind) -> str:
    """'a 7×7 Cardoku', for a message."""
    return f"a {kind.size}×{kind.size} {kind.title}" if len(kind.sizes) > 1 else f"a {kind.title}"


def answers_in(attempt: Grid) -> Answers:
    return {cell: card for cell, card in enumerate(attempt) if card}


def in_rows(cells: tuple[Item, ...], size: int) -> tuple[tuple[Item, ...], ...]:
    return tuple(cells[start : start + size] for start in range(0, len(cells), size))


def codes(grid: Grid, size: int) -> tuple[tuple[str | None, ...], ...]:
    """A grid as rows of '10S' or None."""
    return in_rows(tuple(card.code if card else None for card in grid), size)
