"""Cardoku: 49 cards in a 7×7 grid, with no rank twice in a line and unlike cards side by side."""

from printkit.puzzles.bits import Option, OptionSet
from printkit.puzzles.cardoku import rules
from printkit.puzzles.cardoku.dealing import by_fewest_options, deal_grid
from printkit.puzzles.cardoku.reasoning import CardokuReasoner
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import EASY, EXPERT, HARD, MEDIUM, Cell, FullGrid, Grid, Puzzle
from printkit.puzzles.rng import Rng


class Cardoku(Kind):
    name = "cardoku"
    title = "Cardoku"
    size = rules.SIZE

    def __init__(self) -> None:
        self.empty_cells = {
            EASY: range(14, 18),
            MEDIUM: range(19, 23),
            HARD: range(23, 28),
            EXPERT: range(25, 29),
        }

    def _own_broken_rule(self, puzzle: Puzzle, grid: Grid) -> str | None:
        return rules.broken_rule(grid)

    def _clashes(self, option: Option) -> OptionSet:
        return rules.clashes(option)

    def reasoner(self, puzzle: Puzzle) -> CardokuReasoner:
        return CardokuReasoner(puzzle, self.space, self.compatible)

    def deal(self, level: str, rng: Rng) -> Puzzle | None:
        grid = deal_grid(self, rng)
        return Puzzle(self.name, grid, ()) if grid else None

    def digging_order(self, solution: FullGrid, empty: list[Cell], cells: list[Cell]) -> list[Cell]:
        return by_fewest_options(self, solution, empty, cells)
