"""Rules that keep two cards apart. A kind picks from these, or writes its own."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from printkit.cards import RANKS, Card
from printkit.puzzles.bits import OF_RANK, OF_SUIT, CardSet, CellSet, spread
from printkit.puzzles.model import Cell, lines_of


class PairRule(NamedTuple):
    """No group of cells may hold both a card and one that it bars."""

    name: str  # the key of its sentences, under reasoning.cell and reasoning.card in the language files
    groups: Callable[[int], Iterable[Sequence[Cell]]]  # given the grid's size
    bars: Callable[[Card], CardSet]
    names_suits: bool = False  # whether its sentence for a cell has {suits} and {open}, and not {ranks}


@cache
def reach(rule: PairRule, cell: Cell, size: int) -> CellSet:
    """Return the other cells that share one of a rule's groups with `cell`."""
    return spread(other for group in rule.groups(size) if cell in group for other in group if other != cell)


def lines(size: int) -> Iterable[Sequence[Cell]]:
    """Return the cells of each row and then of each column."""
    return lines_of(size).values()


@cache
def edges(size: int) -> tuple[tuple[Cell, Cell], ...]:
    """Return each pair of cells that share an edge."""
    return tuple(edge for line in lines(size) for edge in pairwise(line))


def lines_first(rules: Iterable[PairRule]) -> list[PairRule]:
    """Sort the rules about whole lines first, since a glance at a line settles several cells."""
    return sorted(rules, key=lambda rule: rule.groups is not lines)


def same_suit(card: Card) -> CardSet:
    return OF_SUIT[card // len(RANKS)]


def same_rank(card: Card) -> CardSet:
    return OF_RANK[card % len(RANKS)]


def next_ranks(card: Card) -> CardSet:
    """Return the cards one rank above or below. Ranks form a ring: K and 2 are both next to A."""
    return OF_RANK[(card - 1) % len(RANKS)] | OF_RANK[(card + 1) % len(RANKS)]


SAME_SUIT = PairRule("same_suit", edges, same_suit, names_suits=True)
SAME_RANK = PairRule("same_rank", lines, same_rank)
NEXT_RANK = PairRule("next_rank", edges, next_ranks)
