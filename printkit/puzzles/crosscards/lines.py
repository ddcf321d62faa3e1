"""A CrossCards grid as ten lines, and the rule that each must meet its clue."""

from functools import lru_cache
from typing import NamedTuple

from printkit.notices import Notice
from printkit.puzzles.bits import ALL_CARDS, CandidateSet, CellSet, cards_at, spread
from printkit.puzzles.crosscards.clues import CLUES, SIZE, Way, pattern_of, ways_to_finish
from printkit.puzzles.model import Cell, Grid, LineIndex, Puzzle, cells_of_line, line_name, lines_of

_REGIONS = [ALL_CARDS * spread(cells) for cells in lines_of(SIZE).values()]


class Gaps(NamedTuple):
    """A line's empty cells, and what they must supply."""

    cells: list[Cell]
    spread: CellSet
    ways: tuple[Way, ...]
    unmet: bool  # whether the clue still asks anything of them


class CluedLine:
    """A row or a column that has a clue."""

    def __init__(self, index: LineIndex, clue: str) -> None:
        self.index = index
        self.cells = cells_of_line(index, SIZE)
        self.clue = clue
        self.region = _REGIONS[index]
        self._gaps: dict[CandidateSet, Gaps] = {}

    def gaps(self, placed: CandidateSet) -> Gaps:
        placed &= self.region
        gaps = self._gaps.get(placed)
        if gaps is None:
            cells, held = [], []
            for cell in self.cells:
                if card := cards_at(placed, cell):
                    held.append(card.bit_length() - 1)
                else:
                    cells.append(cell)
            ways = ways_to_finish(self.clue, held)
            gaps = self._gaps[placed] = Gaps(cells, spread(cells), ways, all(way.size for way in ways))
        return gaps


def clued_lines(puzzle: Puzzle) -> list[CluedLine]:
    return _clued_lines(*puzzle.clued_lines)


@lru_cache(maxsize=1)  # The work on one grid shares its lines, and the gaps that they remember.
def _clued_lines(*clues: tuple[LineIndex, str]) -> list[CluedLine]:
    return [CluedLine(index, clue) for index, clue in clues]


def broken_rule(puzzle: Puzzle, grid: Grid) -> Notice | None:
    for line in clued_lines(puzzle):
        hand = [card for cell in line.cells if (card := grid[cell]) is not None]
        full = len(hand) == SIZE
        if not (CLUES[line.clue].holds(pattern_of(hand)) if full else ways_to_finish(line.clue, hand)):
            cards = " ".join(card.label for card in hand)
            code = "crosscards.clue_not_met" if full else "crosscards.clue_cannot_be_met"
            return Notice(code, line=line_name(line.index, SIZE), cards=cards, clue=line.clue)
    return None
