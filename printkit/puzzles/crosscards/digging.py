"""Choosing which card to take off a CrossCards grid next."""

from itertools import combinations

from printkit.puzzles.bits import ALL_CARDS
from printkit.puzzles.crosscards.clues import SIZE
from printkit.puzzles.crosscards.lines import clued_lines
from printkit.puzzles.crosscards.ways import ways_to_finish
from printkit.puzzles.model import Cell, FullGrid, Puzzle


def without_swaps(full: Puzzle, solution: FullGrid, cells: list[Cell]) -> list[Cell]:
    """Many of `cells`, no two of which could swap cards and still meet every clue.

    Emptying two such cells gives a second solution. That is nine in ten of the ways a dig can fail.
    """
    # For each cell: the cards that its row would accept in its place, and those that its column would.
    accepts: list[list[int]] = [[] for _ in solution]
    for line in clued_lines(full):
        for cell in line.cells:
            cards = 0
            for way in ways_to_finish(line.clue, [solution[other] for other in line.cells if other != cell]):
                cards |= way.cards or ALL_CARDS
            accepts[cell].append(cards)

    def takes(cell: Cell, other: Cell) -> int:
        by_row, by_column = accepts[cell]
        if cell // SIZE == other // SIZE:
            by_row = ALL_CARDS
        if cell % SIZE == other % SIZE:
            by_column = ALL_CARDS
        return (by_row & by_column) >> solution[other] & 1

    partners: dict[int, set[int]] = {cell: set() for cell in cells}
    for first, second in combinations(cells, 2):
        if takes(first, second) and takes(second, first):
            partners[first].add(second)
            partners[second].add(first)
    undecided = set(cells)
    chosen = []
    while undecided:
        # The cell with fewest partners shuts out fewest others.
        cell = min(filter(undecided.__contains__, cells), key=lambda cell: len(partners[cell] & undecided))
        chosen.append(cell)
        undecided -= {cell, *partners[cell]}
    return [cell for cell in cells if cell in chosen]


def by_fewest_gaps(empty: list[Cell], cells: list[Cell]) -> list[Cell]:
    """`cells`, ordered by the gaps in their row and column: lines with many gaps are hard to read."""
    rows, columns = [cell // SIZE for cell in empty], [cell % SIZE for cell in empty]
    return sorted(cells, key=lambda cell: rows.count(cell // SIZE) + columns.count(cell % SIZE))
