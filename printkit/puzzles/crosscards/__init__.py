"""CrossCards: 25 cards in a 5×5 grid, where each row and column makes the hand that its clue names."""

from collections.abc import Sequence

from printkit.cards import Card
from printkit.language import say
from printkit.notices import Notice
from printkit.puzzles.crosscards import clues, lines
from printkit.puzzles.crosscards.clues import ways_to_finish
from printkit.puzzles.crosscards.dealing import deal_grid, sort_by_gaps, without_swaps
from printkit.puzzles.crosscards.explaining import CrossCardsExplainer
from printkit.puzzles.crosscards.lesson import LESSON
from printkit.puzzles.crosscards.reasoning import CrossCardsReasoner
from printkit.puzzles.crosscards.search import LineSearch, WaySearch
from printkit.puzzles.kind import CluePatterns, Kind
from printkit.puzzles.model import EASY, EXPERT, HARD, MEDIUM, Cell, FullGrid, Grid, Puzzle
from printkit.puzzles.reasoning.step import Technique
from printkit.puzzles.search import Search
from printkit.rng import Rng


class CrossCards(Kind):
    name = "crosscards"
    title = "CrossCards"
    sizes = (clues.SIZE,)
    clue_meanings = clues.CLUE_MEANINGS
    clues = tuple(clues.CLUES)
    has_library = True
    easy_may_need = MEDIUM
    lesson = LESSON
    nudge_room = 1.6
    techniques = {
        Technique.ONLY_CARD: EASY,
        Technique.ONLY_PLACE: MEDIUM,
        Technique.FORCED_GAP: MEDIUM,
        Technique.RESERVED_CARDS: HARD,
        Technique.PARTNER_CELLS: HARD,
        Technique.PARTNER_CARDS: HARD,
        Technique.WHAT_IF: EXPERT,
    }

    def __init__(self, size: int) -> None:
        super().__init__(size)
        self.empty_cells = {
            EASY: range(8, 11),
            MEDIUM: range(12, 15),
            HARD: range(15, 20),
            EXPERT: range(17, 22),
        }

    def clues_for(self, hand: Sequence[Card]) -> list[str]:
        return clues.exact_clues(hand)

    def printed_name(self) -> str:
        return say("kind.crosscards")

    def own_broken_rule(self, puzzle: Puzzle, grid: Grid) -> Notice | None:
        return lines.broken_rule(puzzle, grid)

    def clue_patterns(self, clue: str) -> CluePatterns:
        # A flush that is also a run is no Straight Suit.
        unless = ways_to_finish("Straight Flush", ()) if clue == "Straight Suit" else ()
        return CluePatterns([way.needs for way in ways_to_finish(clue, ())], [way.needs for way in unless])

    def search(self, puzzle: Puzzle) -> Search:
        return LineSearch(puzzle, self.space, self.compatible)

    def sparse_searches(self, puzzle: Puzzle) -> list[Search]:
        return [WaySearch(puzzle, self.space, self.compatible)] if puzzle.clued_lines else []

    def reasoner(self, puzzle: Puzzle) -> CrossCardsReasoner:
        return CrossCardsReasoner(puzzle, self.space, self.compatible)

    def explainer(self, puzzle: Puzzle) -> CrossCardsExplainer:
        return CrossCardsExplainer(self.reasoner(puzzle))

    def deal(self, level: str, rng: Rng) -> Puzzle | None:
        dealt = deal_grid(level, rng)
        if dealt is None:
            return None
        grid, names = dealt
        return Puzzle(self.name, grid, (), names[: self.size], names[self.size :])

    def worth_emptying(self, full: Puzzle, solution: FullGrid, cells: list[Cell]) -> list[Cell]:
        return without_swaps(full, solution, cells)

    def digging_order(self, solution: FullGrid, empty: list[Cell], cells: list[Cell]) -> list[Cell]:
        return sort_by_gaps(empty, cells)
