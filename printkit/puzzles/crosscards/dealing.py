"""Dealing a full CrossCards grid with its clues, and choosing which cards to take off it.

A grid dealt at random holds weak hands, which tell little. So each line is given an aim, such as "a run" or
"one suit". Then cards are swapped, within the grid or with the rest of the deck, whenever that takes the
lines no further from their aims.
"""

from collections.abc import Callable
from functools import cache
from itertools import combinations

from printkit.cards import DECK, RANKS, SUITS, Card
from printkit.puzzles.bits import ALL_CARDS
from printkit.puzzles.crosscards.clues import SIZE, exact_clues, ways_to_finish
from printkit.puzzles.crosscards.lines import clued_lines
from printkit.puzzles.model import EASY, EXPERT, HARD, MEDIUM, Cell, FullGrid, Puzzle, lines_of
from printkit.puzzles.rng import Rng

FEWEST_DIFFERENT_CLUES = 6
MOST_OF_ONE_CLUE = 3

_SWAPS = {EASY: 600, MEDIUM: 800, HARD: 1000, EXPERT: 1000}  # the more empty cells, the stronger the clues
_FURTHER_SWAPS = (150, 150)  # a third of grids have a line with no clue, which a few more swaps may fix
_LINES = list(lines_of(SIZE).values())
_CELLS = SIZE * SIZE

# A line's tally is the sum of its cards' codes: one octal digit counts each suit, and one each rank.
_SUIT_BITS = 3 * len(SUITS)
_SUIT_DIGITS = (1 << _SUIT_BITS) - 1
_CODES = [8 ** SUITS.index(card.suit) + (8 ** RANKS.index(card.rank) << _SUIT_BITS) for card in DECK]


class _Scores(dict[int, int]):
    """A function of a tally, as a table that fills itself. Five cards have only 6,175 tallies of ranks."""

    def __init__(self, score: Callable[[int], int]) -> None:
        self._score = score

    def __missing__(self, tally: int) -> int:
        self[tally] = self._score(tally)
        return self[tally]


def _counts(tally: int) -> str:
    """Return how many cards there are of each rank, from king down to ace; or of each suit."""
    return f"{tally:013o}"


def _groups(tally: int) -> tuple[int, ...]:
    return tuple(sorted(map(int, _counts(tally).replace("0", "")), reverse=True))


@_Scores
def _same_ranks(tally: int) -> int:
    return {(4, 1): 8, (3, 2): 7, (3, 1, 1): 4, (2, 2, 1): 3, (2, 1, 1, 1): 1}.get(_groups(tally), 0)


@_Scores
def _one_suit(tally: int) -> int:
    return {5: 8, 4: 5, 3: 2}.get(_groups(tally)[0], 0)


@_Scores
def _one_suit_above_all(tally: int) -> int:
    return 2 * _one_suit[tally]


@_Scores
def _in_sequence(tally: int) -> int:
    counts = _counts(tally)
    ace_high_and_low = counts[-1] + counts
    missing = min(ace_high_and_low.count("0", start, start + SIZE) for start in range(10))
    return (8, 5, 2, 0, 0)[missing]


@_Scores
def _ten_to_ace(tally: int) -> int:
    counts = _counts(tally)
    return 6 * (SIZE - (counts[-1] + counts[:4]).count("0"))


@_Scores
def _anything(tally: int) -> int:
    return 0


Aim = tuple[_Scores, _Scores]  # scores for a line's ranks and for its suits
_RUN: Aim = (_in_sequence, _anything)
_SETS: Aim = (_same_ranks, _anything)
_FLUSH: Aim = (_anything, _one_suit)
_RUN_IN_SUIT: Aim = (_in_sequence, _one_suit_above_all)
_ROYAL: Aim = (_ten_to_ace, _one_suit_above_all)
_AIMS = [_RUN] * 3 + [_SETS] * 4 + [_FLUSH] * 3 + [_RUN_IN_SUIT, _ROYAL]


def deal_grid(level: str, rng: Rng) -> tuple[FullGrid, tuple[str, ...]] | None:
    """Return a grid with its row and column clues, or None if the clues came out too alike."""
    deck = rng.shuffled(DECK)
    aims = rng.shuffled(_AIMS)
    for swaps in (_SWAPS[level], *_FURTHER_SWAPS):
        _swap_towards(aims, deck, swaps, rng)
        if clues := _varied_clues(deck):
            return tuple(deck[:_CELLS]), clues
    return None


def _varied_clues(deck: list[Card]) -> tuple[str, ...] | None:
    clues: list[str] = []
    for line in _LINES:
        exact = exact_clues([deck[cell] for cell in line])
        available = [clue for clue in exact if clues.count(clue) < MOST_OF_ONE_CLUE]
        if not available:
            return None
        clues.append(available[0])
    return tuple(clues) if len(set(clues)) >= FEWEST_DIFFERENT_CLUES else None


def _swap_towards(aims: list[Aim], deck: list[Card], tries: int, rng: Rng) -> None:
    """Improve the grid, which is the first 25 cards of `deck`."""
    tallies = [sum(_CODES[deck[cell]] for cell in line) for line in _LINES]
    scores = [_score(aim, tally) for aim, tally in zip(aims, tallies, strict=False)]
    swaps, fraction = _swaps(), rng.fraction
    for _ in range(tries):
        # `rng.pick` and `_score` are written out, because the calls would double the time.
        first, second, changed_lines = swaps[int(fraction() * len(swaps))]
        change = _CODES[deck[second]] - _CODES[deck[first]]
        gain = 0
        for line, sign in changed_lines:
            ranks, suits = aims[line]
            tally = tallies[line] + sign * change
            gain += ranks[tally >> _SUIT_BITS] + suits[tally & _SUIT_DIGITS] - scores[line]
        if gain >= 0:
            deck[first], deck[second] = deck[second], deck[first]
            for line, sign in changed_lines:
                tallies[line] += sign * change
                scores[line] = _score(aims[line], tallies[line])


def _score(aim: Aim, tally: int) -> int:
    ranks, suits = aim
    return ranks[tally >> _SUIT_BITS] + suits[tally & _SUIT_DIGITS]


@cache
def _swaps() -> list[tuple[int, int, list[tuple[int, int]]]]:
    """List each cell with each later place in the deck, and the lines of the first (1) or second (-1)."""
    lines_at = [{index for index, line in enumerate(_LINES) if place in line} for place in range(len(DECK))]
    return [
        (
            first,
            second,
            [(line, 1) for line in lines_at[first] - lines_at[second]]
            + [(line, -1) for line in lines_at[second] - lines_at[first]],
        )
        for first in range(_CELLS)
        for second in range(first + 1, len(DECK))
    ]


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


def sort_by_gaps(empty: list[Cell], cells: list[Cell]) -> list[Cell]:
    """Sort `cells` by the gaps in their row and column, since lines with many gaps are hard to read."""
    rows, columns = [cell // SIZE for cell in empty], [cell % SIZE for cell in empty]
    return sorted(cells, key=lambda cell: rows.count(cell // SIZE) + columns.count(cell % SIZE))
