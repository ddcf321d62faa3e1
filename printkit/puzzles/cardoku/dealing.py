"""Dealing a full Cardoku grid, and choosing which card to take off it next."""

from itertools import accumulate
from operator import and_

from printkit.puzzles.bits import cards_at, option_at, set_of, spread
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import Cell, FullGrid
from printkit.puzzles.rng import Rng


def deal_grid(kind: Kind, rng: Rng) -> FullGrid | None:
    """Fill each cell with the first card of a shuffled deck that fits; None if a cell takes no card.

    Starting again is quicker than backtracking.
    """
    options, compatible = set_of(kind.deck) * kind.space.everywhere, kind.compatible
    deck = rng.shuffled(kind.deck)
    grid = []
    for cell in range(kind.space.cells):
        fitting = cards_at(options, cell)
        if not fitting:
            return None
        card = next(card for card in deck if fitting >> card & 1)
        deck.remove(card)
        grid.append(card)
        options &= compatible[option_at(cell, card)]
    return tuple(grid)


def by_fewest_options(kind: Kind, solution: FullGrid, empty: list[Cell], cells: list[Cell]) -> list[Cell]:
    """`cells`, ordered by how many options the puzzle would have if that cell were emptied too.

    Emptying cells in this order leaves a puzzle solvable for about two cells longer than at random.
    """
    givens = [cell for cell in range(kind.space.cells) if cell not in empty]
    left, gaps = set_of(solution[cell] for cell in empty), spread(empty)
    allowed = [kind.compatible[option_at(cell, solution[cell])] for cell in givens]
    # What all the givens but one allow is what those before it allow and what those after it allow.
    before = list(accumulate(allowed, and_, initial=kind.space.all_options))
    after = list(accumulate(reversed(allowed), and_, initial=kind.space.all_options))[::-1]

    def options_without(cell: Cell) -> int:
        index = givens.index(cell)
        anywhere = (left | 1 << solution[cell]) * (gaps | spread([cell]))
        return (before[index] & after[index + 1] & anywhere).bit_count()

    return sorted(cells, key=options_without)
