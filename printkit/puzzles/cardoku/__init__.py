"""Cardoku: a square grid of cards, with no rank twice in a line and unlike cards side by side."""

from printkit.cards import RANKS
from printkit.language import say
from printkit.notices import Notice
from printkit.puzzles.cardoku import rules
from printkit.puzzles.cardoku.digging import sort_by_candidates
from printkit.puzzles.cardoku.lesson import lesson_for
from printkit.puzzles.cardoku.reasoning import CardokuExplainer, CardokuReasoner
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import EASY, EXPERT, HARD, MEDIUM, Cell, FullGrid, Grid, Puzzle
from printkit.puzzles.pair_rules import NEXT_RANK, SAME_RANK, SAME_SUIT
from printkit.puzzles.reasoning.step import Technique

_RANKS = {4: RANKS[:6], 5: RANKS[:8], 6: RANKS[:10], 7: RANKS}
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
    sizes = tuple(_RANKS)
    pair_rules = (SAME_SUIT, SAME_RANK, NEXT_RANK)
    has_library = True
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
        self.ranks = _RANKS[size]
        self.lesson = lesson_for(self.ranks)
        self.empty_cells = {level: range(low, high + 1) for level, (low, high) in _EMPTY_CELLS[size].items()}

    def printed_name(self) -> str:
        return say("kind.cardoku")

    def own_broken_rule(self, puzzle: Puzzle, grid: Grid) -> Notice | None:
        return rules.broken_rule(grid, self.size)

    def reasoner(self, puzzle: Puzzle) -> CardokuReasoner:
        return CardokuReasoner(puzzle, self.space, self.compatible)

    def explainer(self, puzzle: Puzzle) -> CardokuExplainer:
        return CardokuExplainer(self.reasoner(puzzle), self.pair_rules)

    def digging_order(self, solution: FullGrid, empty: list[Cell], cells: list[Cell]) -> list[Cell]:
        return sort_by_candidates(self, solution, empty, cells)
