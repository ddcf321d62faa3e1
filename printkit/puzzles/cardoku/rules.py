"""Cardoku's three rules: as a person would check them, and as sets of options."""

from functools import cache
from itertools import combinations, pairwise

from printkit.cards import RANKS, Card
from printkit.puzzles.bits import OF_RANK, OF_SUIT, CellSet, Option, OptionSet, split, spread
from printkit.puzzles.model import Cell, Grid, cell_name, lines_of

SIZE = 7
CELLS = range(SIZE * SIZE)
LINES = lines_of(SIZE)
EDGES = tuple(edge for line in LINES.values() for edge in pairwise(line))


@cache
def neighbours(cell: Cell) -> list[Cell]:
    return sorted(first + second - cell for first, second in EDGES if cell in (first, second))


@cache
def line_mates(cell: Cell) -> list[Cell]:
    return [other for line in LINES.values() if cell in line for other in line if other != cell]


def consecutive(first: Card, second: Card) -> bool:
    """Ranks form a ring: K and 2 are both next to A."""
    return (first - second) % len(RANKS) in (1, len(RANKS) - 1)


def broken_rule(grid: Grid) -> str | None:
    def both(first: int, second: int) -> str:
        cards = ((grid[cell], cell_name(cell, SIZE)) for cell in (first, second))
        return " and ".join(f"{card.label} in {name}" for card, name in cards if card)

    ranks = [card and card.rank for card in grid]
    for name, line in LINES.items():
        for first, second in combinations(line, 2):
            if ranks[first] == ranks[second] is not None:
                return f"{both(first, second)} put the same rank twice in {name}."
    for first, second in EDGES:
        one, other = grid[first], grid[second]
        if one is None or other is None:
            continue
        if one.suit == other.suit:
            return f"{both(first, second)} share an edge and a suit."
        if consecutive(one, other):
            return f"{both(first, second)} share an edge and have consecutive ranks."
    return None


def clashes(option: Option) -> OptionSet:
    """The options in other cells that break a rule together with `option`."""
    cell, card = split(option)
    suit, rank = divmod(card, len(RANKS))
    along_lines, next_door = _reach(cell)
    unneighbourly = OF_SUIT[suit] | OF_RANK[rank - 1] | OF_RANK[(rank + 1) % len(RANKS)]
    return OF_RANK[rank] * along_lines | unneighbourly * next_door


@cache
def _reach(cell: Cell) -> tuple[CellSet, CellSet]:
    return spread(line_mates(cell)), spread(neighbours(cell))
