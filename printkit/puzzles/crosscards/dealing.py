"""Dealing a full CrossCards grid with its clues, and choosing which cards to take off it.

A grid dealt at random holds weak hands, which tell little. So each line is given an aim, such as "a run" or
"one suit". Then cards are swapped, within the grid or with the rest of the deck, whenever that takes the
lines no further from their aims.
"""

from collections.abc import Callable, Iterable
from functools import cache
from math import floor

from printkit.cards import DECK, RANKS, SUITS
from printkit.puzzles.bits import ALL_CARDS
from printkit.puzzles.crosscards.clues import SIZE, exact_clues, ways_to_finish
from printkit.puzzles.crosscards.lines import clued_lines
from printkit.puzzles.model import EASY, EXPERT, HARD, MEDIUM, Cell, FullGrid, Puzzle, lines_of
from printkit.rng import Rng

FEWEST_DIFFERENT_CLUES = 6
MOST_OF_ONE_CLUE = 3

_SWAPS = {EASY: 600, MEDIUM: 800, HARD: 1000, EXPERT: 1000}  # the more empty cells, the stronger the clues
_FURTHER_SWAPS = (150, 150)  # a third of grids have a line with no clue, which a few more swaps may fix
_LINES = list(lines_of(SIZE).values())
_CELLS = SIZE * SIZE
_PLACES = [(cell, other) for cell in range(_CELLS) for other in range(cell + 1, len(DECK))]  # to swap

# A tally is the sum of its cards' codes: one octal digit counts each rank, or each suit.
_RANK_CODES = [8 ** RANKS.index(card.rank) for card in DECK]
_SUIT_CODES = [8 ** SUITS.index(card.suit) for card in DECK]


def _counts(tally: int) -> str:
    """Return how many cards there are of each rank, from king down to ace; or of each suit."""
    return f"{tally:013o}"


def _groups(tally: int) -> tuple[int, ...]:
    return tuple(sorted(map(int, _counts(tally).replace("0", "")), reverse=True))


# Five cards have only 6,175 tallies of ranks, so every score is kept.
@cache
def _same_ranks(tally: int) -> int:
    return {(4, 1): 8, (3, 2): 7, (3, 1, 1): 4, (2, 2, 1): 3, (2, 1, 1, 1): 1}.get(_groups(tally), 0)


@cache
def _one_suit(tally: int) -> int:
    return {5: 8, 4: 5, 3: 2}.get(_groups(tally)[0], 0)


@cache
def _one_suit_above_all(tally: int) -> int:
    return 2 * _one_suit(tally)


@cache
def _in_sequence(tally: int) -> int:
    counts = _counts(tally)
    ace_high_and_low = counts[-1] + counts
    missing = min(ace_high_and_low.count("0", start, start + SIZE) for start in range(10))
    return (8, 5, 2, 0, 0)[missing]


@cache
def _ten_to_ace(tally: int) -> int:
    counts = _counts(tally)
    return 6 * (SIZE - (counts[-1] + counts[:4]).count("0"))


Scoring = tuple[list[int], Callable[[int], int]]  # the cards' codes, and the score of their tally
Aim = list[Scoring]
_RUN: Aim = [(_RANK_CODES, _in_sequence)]
_SETS: Aim = [(_RANK_CODES, _same_ranks)]
_FLUSH: Aim = [(_SUIT_CODES, _one_suit)]
_RUN_IN_SUIT: Aim = [(_RANK_CODES, _in_sequence), (_SUIT_CODES, _one_suit_above_all)]
_ROYAL: Aim = [(_RANK_CODES, _ten_to_ace), (_SUIT_CODES, _one_suit_above_all)]
_AIMS = [_RUN] * 3 + [_SETS] * 4 + [_FLUSH] * 3 + [_RUN_IN_SUIT, _ROYAL]


class _Tally:
    """The ranks or the suits that one line holds, and how near they are to its aim."""

    __slots__ = ("codes", "points", "score", "total")

    def __init__(self, scoring: Scoring, hand: Iterable[int]) -> None:
        self.codes, self.score = scoring
        self.total = sum(self.codes[card] for card in hand)
        self.points = self.score(self.total)


def deal_grid(level: str, rng: Rng) -> tuple[FullGrid, tuple[str, ...]] | None:
    """Return a grid with its row and column clues, or None if the clues came out too alike."""
    deck = rng.shuffled(range(len(DECK)))  # plain numbers, which index a list faster than cards do
    aims = rng.shuffled(_AIMS)
    for swaps in (_SWAPS[level], *_FURTHER_SWAPS):
        _swap_towards(aims, deck, swaps, rng)
        grid = tuple(DECK[card] for card in deck[:_CELLS])
        if clues := _varied_clues(grid):
            return grid, clues
    return None


def _varied_clues(grid: FullGrid) -> tuple[str, ...] | None:
    clues: list[str] = []
    for line in _LINES:
        exact = exact_clues([grid[cell] for cell in line])
        available = [clue for clue in exact if clues.count(clue) < MOST_OF_ONE_CLUE]
        if not available:
            return None
        clues.append(available[0])
    return tuple(clues) if len(set(clues)) >= FEWEST_DIFFERENT_CLUES else None


def _swap_towards(aims: list[Aim], deck: list[int], tries: int, rng: Rng) -> None:
    """Improve the grid, which is the first 25 cards of `deck`."""
    tallies_at: list[list[_Tally]] = [[] for _ in deck]
    for line, aim in zip(_LINES, aims, strict=False):
        for scoring in aim:
            tally = _Tally(scoring, (deck[cell] for cell in line))
            for cell in line:
                tallies_at[cell].append(tally)
    fraction, choices = rng.fraction, len(_PLACES)
    for _ in range(tries):
        # This loop is a third of the work on a puzzle, so `rng.pick` and the sums are written out.
        first, second = _PLACES[floor(fraction() * choices)]
        one, other = deck[first], deck[second]
        here, there = tallies_at[first], tallies_at[second]
        gain = 0
        for tally in here:
            if tally not in there:
                gain += tally.score(tally.total + tally.codes[other] - tally.codes[one]) - tally.points
        for tally in there:
            if tally not in here:
                gain += tally.score(tally.total + tally.codes[one] - tally.codes[other]) - tally.points
        if gain >= 0:
            deck[first], deck[second] = other, one
            for tally in here:
                tally.total += tally.codes[other] - tally.codes[one]
            for tally in there:
                tally.total += tally.codes[one] - tally.codes[other]
            for tally in here + there:
                tally.points = tally.score(tally.total)


def without_swaps(full: Puzzle, solution: FullGrid, cells: list[Cell]) -> list[Cell]:
    """Return many of `cells`, no two of which could swap cards and still meet every clue.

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
    takes = set()
    for cell, (by_row, by_column) in enumerate(accepts):
        row, column = divmod(cell, SIZE)
        for other, card in enumerate(solution):
            # A swap within a line leaves that line's hand as it was.
            if (by_row >> card & 1 or other // SIZE == row) and (
                by_column >> card & 1 or other % SIZE == column
            ):
                takes.add((cell, other))
    partners: dict[int, set[int]] = {cell: set() for cell in cells}
    for cell, other in takes:
        if cell != other and (other, cell) in takes and cell in partners:
            partners[cell].add(other)
    undecided = set(cells)
    chosen = []
    while undecided:
        # The cell with fewest partners shuts out fewest others.
        cell = min(filter(undecided.__contains__, cells), key=lambda cell: len(partners[cell] & undecided))
        chosen.append(cell)
        undecided -= {cell, *partners[cell]}
    return [cell for cell in cells if cell in chosen]


def sort_by_gaps(empty: list[Cell], cells: list[Cell]) -> list[Cell]:
    """Sort `cells` by the gaps in their row and column, since lines with many gaps are hard to read."""
    rows, columns = [cell // SIZE for cell in empty], [cell % SIZE for cell in empty]
    return sorted(cells, key=lambda cell: rows.count(cell // SIZE) + columns.count(cell % SIZE))
