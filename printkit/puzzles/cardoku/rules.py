"""Cardoku's three rules as a person would check them, sharing no logic with the pair rules."""

from itertools import combinations

from printkit.cards import RANKS, Card
from printkit.notices import Notice
from printkit.puzzles.model import Cell, Grid, cell_name, line_name
from printkit.puzzles.pair_rules import edges, lines


def consecutive(first: Card, second: Card) -> bool:
    """Check whether two ranks are next to each other. A short deck has no K, so its ace is simply a one."""
    return (first - second) % len(RANKS) in (1, len(RANKS) - 1)


def broken_rule(grid: Grid, size: int) -> Notice | None:
    """Return the first rule that two cards of the grid break."""

    def name(*cells: Cell) -> list[Notice]:
        held = ((card, cell) for cell in cells if (card := grid[cell]))
        return [
            Notice("cardoku.card_in_cell", card=card.label, cell=cell_name(cell, size)) for card, cell in held
        ]

    ranks = [card and card.rank for card in grid]
    for line, cells in enumerate(lines(size)):
        for first, second in combinations(cells, 2):
            if ranks[first] == ranks[second] is not None:
                return Notice("cardoku.same_rank", cards=name(first, second), line=line_name(line, size))
    for first, second in edges(size):
        one, other = grid[first], grid[second]
        if one is None or other is None:
            continue
        if one.suit == other.suit:
            return Notice("cardoku.same_suit", cards=name(first, second))
        if consecutive(one, other):
            return Notice("cardoku.next_rank", cards=name(first, second))
    return None
