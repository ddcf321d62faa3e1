"""What a kind of puzzle tells the explanations: the facts behind what its reasoner sees and deduces."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from printkit.cards import DECK, Card
from printkit.puzzles.bits import CardSet, OptionSet, members, split
from printkit.puzzles.facts import Cards, Fact, Placement
from printkit.puzzles.model import Cell
from printkit.puzzles.reasoner import Deduction, Position, Reasoner
from printkit.puzzles.step import ChainLink


class Argument(NamedTuple):
    """The case for one step."""

    facts: Sequence[Fact]
    relies_on: OptionSet = 0  # options that earlier steps must have struck out
    struck: OptionSet = 0
    links: Sequence[ChainLink] = ()


class Explainer(ABC):
    """Each `paper` is a position with its cards written in and nothing else struck out."""

    reasoner: Reasoner

    @abstractmethod
    def checks_in_cell(self, paper: Position, cell: Cell, level: str) -> int:
        """Roughly how many things a person must check to see which cards fit a cell."""

    @abstractmethod
    def against_cards(self, paper: Position, cell: Cell, cards: CardSet, level: str) -> list[Fact]:
        """Why one cell rejects `cards` on sight."""

    @abstractmethod
    def against_cells(self, paper: Position, cells: list[Cell], card: Card, level: str) -> list[Fact]:
        """Why `cells` reject one card on sight."""

    @abstractmethod
    def argue(
        self, paper: Position, notes: OptionSet, level: str, deduction: Deduction, target: OptionSet
    ) -> Argument:
        """Why one of the kind's own techniques strikes out `target`, once `notes` are struck out."""

    def impasse(self, paper: Position) -> Fact | None:
        """A rule that plainly cannot be met any more, in a supposed position."""
        return None


def as_cards(cards: CardSet) -> Cards:
    return tuple(DECK[card] for card in members(cards))


def as_placements(options: OptionSet) -> tuple[Placement, ...]:
    return tuple(Placement(*split(option)) for option in members(options))
