"""A CrossCards grid as ten lines, and the rule that each must meet its clue."""

from typing import NamedTuple

from printkit.puzzles.bits import ALL_CARDS, CellSet, OptionSet, cards_at, members, split, spread
from printkit.puzzles.crosscards.clues import CLUES, SIZE, pattern_of
from printkit.puzzles.crosscards.ways import Way, ways_to_finish
from printkit.puzzles.model import Cell, Grid, Puzzle, lines_of

_REGIONS = {name: ALL_CARDS * spread(cells) for name, cells in lines_of(SIZE).items()}


class Gaps(NamedTuple):
    """A line's empty cells, and what they must supply."""

    cells: list[Cell]
    spread: CellSet
    ways: tuple[Way, ...]
    unmet: bool  # whether the clue still asks anything of them


class CluedLine:
    """A row or a column that has a clue."""

    def __init__(self, name: str, cells: range, clue: str) -> None:
        self.name = name
        self.cells = cells
        self.clue = clue
        self.region = _REGIONS[name]
        self._gaps: dict[OptionSet, Gaps] = {}

    def gaps(self, placed: OptionSet) -> Gaps:
        placed &= self.region
        gaps = self._gaps.get(placed)
        if gaps is None:
            held = dict(map(split, members(placed)))
            cells = [cell for cell in self.cells if cell not in held]
            ways = ways_to_finish(self.clue, held.values())
            gaps = self._gaps[placed] = Gaps(cells, spread(cells), ways, all(way.size for way in ways))
        return gaps


def clued_lines(puzzle: Puzzle) -> list[CluedLine]:
    unset = (None,) * SIZE
    clues = (*(puzzle.rows or unset), *(puzzle.columns or unset))
    named = zip(lines_of(SIZE).items(), clues, strict=True)
    return [CluedLine(name, cells, clue) for (name, cells), clue in named if clue]


def broken_rule(puzzle: Puzzle, grid: Grid) -> str | None:
    for line in clued_lines(puzzle):
        hand = [card for cell in line.cells if (card := grid[cell]) is not None]
        full = len(hand) == SIZE
        if not (CLUES[line.clue].holds(pattern_of(hand)) if full else ways_to_finish(line.clue, hand)):
            cards = " ".join(card.label for card in hand)
            return f"The cards in {line.name}, {cards}, {'do not' if full else 'cannot'} make {line.clue}."
    return None


class LineNarrowing:
    """For the validator: keeps, in each line, the options that some way of meeting the clue could use."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._lines = clued_lines(puzzle)
        # Each line's options and placed cards when it last had nothing to lose. Both count: a line that
        # passes with open gaps may fail once the same last options are placed.
        self._settled = [(0, 0)] * len(self._lines)

    def __call__(self, options: OptionSet, placed: OptionSet) -> OptionSet:
        for index, line in enumerate(self._lines):
            own = options & line.region
            state = own, placed & line.region
            if state == self._settled[index]:
                continue
            gaps = line.gaps(placed)
            lost = self._unusable(own, gaps) if gaps.unmet else 0
            if lost is None:
                return 0
            options ^= lost
            if not lost:
                self._settled[index] = state
        return options

    @staticmethod
    def _unusable(options: OptionSet, gaps: Gaps) -> OptionSet | None:
        """Those of a line's options that fit no way of meeting its clue; None if no way is left."""
        offers = [(cell, cards_at(options, cell)) for cell in gaps.cells]
        on_offer = 0
        for _, cards in offers:
            on_offer |= cards
        unusable = None
        for way in gaps.ways:
            for cards, count in way.needs:
                if (on_offer & cards).bit_count() < count:
                    break
            else:
                takers = [cell for cell, cards in offers if cards & way.cards]
                if len(takers) > way.size:
                    return 0
                if len(takers) == way.size:
                    # Every gap that can help must help.
                    idle = (ALL_CARDS ^ way.cards) * spread(takers)
                    unusable = idle & (options if unusable is None else unusable)
        return unusable
