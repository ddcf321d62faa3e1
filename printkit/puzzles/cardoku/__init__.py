"""Cardoku: a square grid of cards, with no rank twice in a line and unlike cards side by side."""

from printkit.puzzles.bits import Option, OptionSet
from printkit.puzzles.cardoku import rules
from printkit.puzzles.cardoku.dealing import by_fewest_options, deal_grid
from printkit.puzzles.cardoku.explaining import CardokuExplainer
from printkit.puzzles.cardoku.reasoning import CardokuReasoner
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import EASY, EXPERT, HARD, MEDIUM, Cell, FullGrid, Grid, Puzzle
from printkit.puzzles.rng import Rng
from printkit.puzzles.step import Technique

# By size: the fewest and the most empty cells of each level.
_EMPTY_CELLS = {
    4: {EASY: (5, 7), MEDIUM: (8, 10), HARD: (10, 13), EXPERT: (11, 14)},
    5: {EASY: (8, 10), MEDIUM: (12, 14), HARD: (14, 18), EXPERT: (15, 19)},
    6: {EASY: (11, 14), MEDIUM: (16, 18), HARD: (19, 23), EXPERT: (20, 24)},
    7: {EASY: (14, 17), MEDIUM: (19, 22), HARD: (23, 27), EXPERT: (25, 28)},
}


class Cardoku(Kind):
    name = "cardoku"
    title = "Cardoku"
    sizes = tuple(rules.RANKS_BY_SIZE)
    techniques = {
        Technique.ONLY_CARD: EASY,
        Technique.ONLY_PLACE: MEDIUM,
        Technique.EITHER_WAY: HARD,
        Technique.PARTNER_CELLS: HARD,
        Technique.PARTNER_CARDS: HARD,
        Technique.WHAT_IF: EXPERT,
    }

    def __init__(self, size: int) -> None:
        super().__init__(size)
        self.ranks = rules.RANKS_BY_SIZE[size]
        self.empty_cells = {level: range(low, high + 1) for level, (low, high) in _EMPTY_CELLS[size].items()}

    def _own_broken_rule(self, puzzle: Puzzle, grid: Grid) -> str | None:
        return rules.broken_rule(grid, self.size)

    def _clashes(self, option: Option) -> OptionSet:
        return rules.clashes(option, self.size)

    def reasoner(self, puzzle: Puzzle) -> CardokuReasoner:
        return CardokuReasoner(puzzle, self.space, self.compatible)

    def explainer(self, puzzle: Puzzle) -> CardokuExplainer:
        return CardokuExplainer(self.reasoner(puzzle))

    def deal(self, level: str, rng: Rng) -> Puzzle | None:
        grid = deal_grid(self, rng)
        return Puzzle(self.name, grid, ()) if grid else None

    def digging_order(self, solution: FullGrid, empty: list[Cell], cells: list[Cell]) -> list[Cell]:
        return by_fewest_options(self, solution, empty, cells)
