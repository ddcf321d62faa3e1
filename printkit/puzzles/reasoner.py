"""What a kind of puzzle tells the human-style solver: what can be seen and deduced, and in what words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from printkit.cards import Card
from printkit.puzzles.bits import (
    CardSet,
    Option,
    OptionSet,
    Space,
    card_of,
    members,
    options_of,
    set_of,
    spread,
)
from printkit.puzzles.model import Cell, Puzzle

MOST_ALTERNATIVES = 6  # that one step may ask a person to weigh


class Position(NamedTuple):
    """A puzzle part-way through. `options` includes `placed`; `left` is the cards still to place."""

    options: OptionSet
    placed: OptionSet
    left: CardSet


class Deduction(NamedTuple):
    """Options that a technique strikes out."""

    struck: OptionSet
    region: OptionSet  # the reasoning holds only while no other option in this set is open
    sentence: Callable[[OptionSet], str]  # takes the struck options that are worth mentioning
    leaves: OptionSet = -1  # if the sentence says what cells must be, rather than what not: those options


class Reasoner(ABC):
    """One person's view of one puzzle. The solver and the explanations work through this alone."""

    def __init__(self, puzzle: Puzzle, space: Space, compatible: Mapping[Option, OptionSet]) -> None:
        self.size = puzzle.size
        self.space = space
        self.compatible = compatible
        self.uses_every_card = not puzzle.has_spares

    def start(self, puzzle: Puzzle) -> Position:
        return self.opening(options_of(puzzle.grid), set_of(puzzle.cards), puzzle.empty_cells)

    def opening(self, givens: OptionSet, cards: CardSet, empty_cells: list[Cell]) -> Position:
        return self.place(Position(givens | cards * spread(empty_cells), 0, cards), givens)

    def place(self, position: Position, fresh: OptionSet) -> Position:
        options, placed, left = position
        for option in members(fresh):
            options &= self.compatible[option]
            left &= ~(1 << card_of(option))
        return Position(options, placed | fresh, left)

    def look(self, position: Position, level: str) -> Position:
        """The position without the options that a person at `level` rejects on sight, with no notes."""
        return position

    def strongest(self) -> "Reasoner":
        """One with the same techniques that may see more: a generated puzzle must stall even that."""
        return self

    @abstractmethod
    def techniques(self, position: Position, level: str) -> Iterator[Iterator[Deduction]]:
        """What each of this kind's own techniques finds at `level`, easiest technique first."""

    @abstractmethod
    def effort_in_cell(self, position: Position, cell: Cell, level: str) -> int:
        """Roughly how many things a person must check to see which cards fit a cell."""

    @abstractmethod
    def why_not_in_cell(self, position: Position, cell: Cell, cards: CardSet, level: str) -> list[str]:
        """Clauses that say why one cell rejects `cards` on sight."""

    @abstractmethod
    def why_not_in_cells(self, position: Position, cells: list[Cell], card: Card, level: str) -> list[str]:
        """Clauses that say why `cells` reject one card on sight."""

    def consequence(self, position: Position, lost: OptionSet) -> str:
        """What in a supposed position rules out the `lost` options, where that is not plain to see."""
        return ""
