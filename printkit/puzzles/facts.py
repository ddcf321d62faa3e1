"""The facts that a step of reasoning gives as its evidence. Each can be checked on the paper by itself."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

from printkit.cards import Card
from printkit.puzzles.model import Cell, LineIndex

Cards: TypeAlias = tuple[Card, ...]
Cells: TypeAlias = tuple[Cell, ...]


class Placement(NamedTuple):
    cell: Cell
    card: Card


class Rule(StrEnum):
    """Why a card cannot go in a cell."""

    SAME_SUIT = auto()  # as a neighbour
    SAME_RANK = auto()  # as a card in its row or column
    NEXT_RANK = auto()  # to a neighbour
    CLUE = auto()  # a line needs all its gaps for other cards
    TAKEN = auto()  # a what-if has used the card, or filled the cell


@dataclass(frozen=True)
class Barred:
    """By one rule, none of `cards` can go in any of `cells`, because of the cards `by` on the grid."""

    rule: str  # a pair rule's name, or another `Rule`
    cells: Cells
    cards: Cards
    by: tuple[Placement, ...]
    lines: tuple[LineIndex, ...] = ()


@dataclass(frozen=True)
class Noted:
    """Earlier steps ruled these out."""

    ruled_out: tuple[Placement, ...]


@dataclass(frozen=True)
class Candidates:
    """The pencil notes of a cell: it can only be one of `cards`."""

    cell: Cell
    cards: Cards


@dataclass(frozen=True)
class Places:
    """The pencil notes of a card: it can only go in one of `cells`."""

    card: Card
    cells: Cells


@dataclass(frozen=True)
class Clash:
    """Any of `cards` in any of `cells` would break one of `rules` with each candidate of `source`."""

    source: Cell
    cells: Cells
    cards: Cards
    rules: tuple[str, ...]


class Wanted(NamedTuple):
    """A card that a line is looking for: any of a rank, any of a suit, or with both that very card."""

    rank: str | None
    suit: str | None
    other_than: Cards = ()


Filling: TypeAlias = tuple[Wanted, ...]  # such as J J 4, in any order. Further gaps may hold anything


@dataclass(frozen=True)
class Needs:
    """With the cards that it holds, a line meets its clue only by one of `fillings`; if none, it cannot.

    Other fillings would do if enough of the `lacking` cards were left. `used_up` says that none is.
    """

    line: LineIndex
    clue: str
    held: tuple[Placement, ...]
    fillings: tuple[Filling, ...]
    lacking: tuple[Wanted, ...]
    used_up: bool


@dataclass(frozen=True)
class Takers:
    """Of a line's gaps only `cells`, which may be none, can take a `wanted` card. That `defeats` fillings."""

    line: LineIndex
    wanted: Wanted
    cells: Cells
    defeats: tuple[Filling, ...] = ()


@dataclass(frozen=True)
class Stock:
    """Of the `wanted` cards left a line can have only `cards`: the `unfit` ones fit none of its gaps."""

    line: LineIndex
    wanted: Wanted
    cards: Cards
    unfit: Cards
    defeats: tuple[Filling, ...] = ()


@dataclass(frozen=True)
class Misfit:
    """These fillings fail at one gap: it would have to be `both` of two cards, or else can take none."""

    line: LineIndex
    cell: Cell
    both: tuple[Wanted, ...]
    defeats: tuple[Filling, ...] = ()


@dataclass(frozen=True)
class Limited:
    """Each of `cells` must be one of the `wanted` cards."""

    cells: Cells
    wanted: tuple[Wanted, ...]


Fact: TypeAlias = Barred | Noted | Candidates | Places | Clash | Needs | Takers | Stock | Misfit | Limited
