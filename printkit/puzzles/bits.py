"""Sets of cards and sets of candidates as integers, which is what makes plain Python fast enough.

A set of cards has one bit a card. A *candidate* is one card in one cell, numbered `cell * STRIDE + card`,
and a set of candidates is one long integer: each cell's set of cards, side by side. So a single `&` applies a
rule to the whole grid, and a search backtracks by keeping the old integer.

A set of cells has the lowest bit of each of those cells. That makes it a multiplier: `cards * cells` is each
of the cards in each of the cells.
"""

from collections.abc import Iterable
from typing import TypeAlias

from printkit.cards import DECK, RANKS, SUITS, Card
from printkit.puzzles.model import Cell

Candidate: TypeAlias = int
CardSet: TypeAlias = int
CellSet: TypeAlias = int
CandidateSet: TypeAlias = int

ALL_CARDS: CardSet = (1 << len(DECK)) - 1
STRIDE = len(DECK) + 1  # a guard bit above each cell stops a subtraction borrowing from the next cell


def set_of(numbers: Iterable[int]) -> int:
    """Return the set of these cards, or of these candidates."""
    found = 0
    for number in numbers:
        found |= 1 << number
    return found


def members(bits: int) -> list[int]:
    """Return the numbers in a set, lowest first."""
    found = []
    while bits:
        highest = bits.bit_length() - 1
        found.append(highest)
        bits ^= 1 << highest
    found.reverse()
    return found


OF_RANK = tuple(set_of(card for card in DECK if card.rank == rank) for rank in RANKS)
OF_SUIT = tuple(set_of(card for card in DECK if card.suit == suit) for suit in SUITS)


def candidate_at(cell: Cell, card: int) -> Candidate:
    return cell * STRIDE + card


def cell_of(candidate: Candidate) -> Cell:
    return candidate // STRIDE


def card_of(candidate: Candidate) -> Card:
    return DECK[candidate % STRIDE]


def split(candidate: Candidate) -> tuple[Cell, Card]:
    return candidate // STRIDE, DECK[candidate % STRIDE]


def spread(cells: Iterable[Cell]) -> CellSet:
    """Return the set of these cells."""
    found = 0
    for cell in cells:
        found |= 1 << cell * STRIDE
    return found


def in_cell(cards: CardSet, cell: Cell) -> CandidateSet:
    return cards << cell * STRIDE


def cell_mask(cell: Cell) -> CandidateSet:
    """Return every card in one cell."""
    return ALL_CARDS << cell * STRIDE


def candidates_of(grid: Iterable[Card | None]) -> CandidateSet:
    return set_of(cell * STRIDE + card for cell, card in enumerate(grid) if card is not None)


def cards_at(candidates: CandidateSet, cell: Cell) -> CardSet:
    return candidates >> cell * STRIDE & ALL_CARDS


def cells_in(candidates: CandidateSet | CellSet) -> list[Cell]:
    cells = []
    while candidates:
        cells.append((candidates.bit_length() - 1) // STRIDE)
        candidates &= (1 << cells[-1] * STRIDE) - 1
    return cells[::-1]


def cards_in(candidates: CandidateSet) -> CardSet:
    return set_of(candidate % STRIDE for candidate in members(candidates))


class Space:
    """The cells of a grid of one size, for asking something of them all at once."""

    def __init__(self, cells: int) -> None:
        self.cells = cells
        self.everywhere: CellSet = spread(range(cells))
        self.all_candidates: CandidateSet = ALL_CARDS * self.everywhere
        self._guards = self.everywhere << len(DECK)
        self._folds = []
        while cells > 1:
            cells = (cells + 1) // 2
            self._folds.append((cells * STRIDE, (1 << cells * STRIDE) - 1))

    def card_mask(self, card: int) -> CandidateSet:
        """Return one card in every cell."""
        return self.everywhere << card

    def places(self, candidates: CandidateSet, card: int) -> CellSet:
        """Return the cells in which a card is a candidate."""
        return candidates >> card & self.everywhere

    def competitors(self, candidate: Candidate) -> CandidateSet:
        """Return the other cards in a candidate's cell, and its card in the other cells."""
        cell, card = split(candidate)
        return cell_mask(cell) ^ self.card_mask(card)

    def has_dead_cell(self, candidates: CandidateSet) -> bool:
        """Check whether some cell has no candidate."""
        return (candidates + self.all_candidates) & self._guards != self._guards

    def dead_cells(self, candidates: CandidateSet) -> CellSet:
        """Return the cells that have no candidate."""
        return ((candidates + self.all_candidates) & self._guards ^ self._guards) >> len(DECK)

    def in_cells_with(self, candidates: CandidateSet, most: int) -> CandidateSet:
        """Return the candidates in those cells that have at most `most`."""
        rest = candidates
        for _ in range(most):
            rest &= rest + self.all_candidates  # drops the lowest candidate of each cell
        crowded = (rest + self.all_candidates) & self._guards
        return candidates ^ (candidates & (crowded - (crowded >> len(DECK))))

    def tally(self, candidates: CandidateSet) -> tuple[CardSet, CardSet]:
        """Return the cards that have a place, and the cards that have exactly one."""
        once, twice = candidates, 0
        for shift, lower_half in self._folds:
            lower, upper = once & lower_half, once >> shift
            twice = twice & lower_half | twice >> shift | lower & upper
            once = lower | upper
        return once, once ^ twice
