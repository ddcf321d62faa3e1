"""Cardoku's three rules: as a person would check them, and as sets of options."""

from functools import cache
from itertools import combinations, pairwise

from printkit.cards import RANKS, Card
from printkit.puzzles.bits import OF_RANK, OF_SUIT, CardSet, CellSet, Option, OptionSet, split, spread
from printkit.puzzles.model import Cell, Grid, cell_name, lines_of

RANKS_BY_SIZE = {4: RANKS[:6], 5: RANKS[:8], 6: RANKS[:10], 7: RANKS}


@cache
def edges(size: int) -> tuple[tuple[Cell, Cell], ...]:
    return tuple(edge for line in lines_of(size).values() for edge in pairwise(line))


@cache
def neighbours(cell: Cell, size: int) -> list[Cell]:
    return sorted(first + second - cell for first, second in edges(size) if cell in (first, second))


@cache
def line_mates(cell: Cell, size: int) -> list[Cell]:
    return [other for line in lines_of(size).values() if cell in line for other in line if other != cell]


def consecutive(first: Card, second: Card) -> bool:
    """Ranks form a ring: K and 2 are both next to A. A short deck has no K, so its ace is simply a one."""
    return (first - second) % len(RANKS) in (1, len(RANKS) - 1)


def broken_rule(grid: Grid, size: int) -> str | None:
    def both(first: Cell, second: Cell) -> str:
        cards = ((grid[cell], cell_name(cell, size)) for cell in (first, second))
        return " and ".join(f"{card.label} in {name}" for card, name in cards if card)

    ranks = [card and card.rank for card in grid]
    for name, line in lines_of(size).items():
        for first, second in combinations(line, 2):
            if ranks[first] == ranks[second] is not None:
                return f"{both(first, second)} put the same rank twice in {name}."
    for first, second in edges(size):
        one, other = grid[first], grid[second]
        if one is None or other is None:
            continue
        if one.suit == other.suit:
            return f"{both(first, second)} share an edge and a suit."
        if consecutive(one, other):
            return f"{both(first, second)} share an edge and have consecutive ranks."
    return None


def same_suit(card: Card) -> CardSet:
    return OF_SUIT[card // len(RANKS)]


def same_rank(card: Card) -> CardSet:
    return OF_RANK[card % len(RANKS)]


def next_ranks(card: Card) -> CardSet:
    return OF_RANK[(card - 1) % len(RANKS)] | OF_RANK[(card + 1) % len(RANKS)]


def clashes(option: Option, size: int) -> OptionSet:
    """The options in other cells that break a rule together with `option`."""
    cell, card = split(option)
    along_lines, next_door = _reach(cell, size)
    return same_rank(card) * along_lines | (same_suit(card) | next_ranks(card)) * next_door


@cache
def _reach(cell: Cell, size: int) -> tuple[CellSet, CellSet]:
    return spread(line_mates(cell, size)), spread(neighbours(cell, size))
