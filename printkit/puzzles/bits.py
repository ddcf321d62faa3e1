"""Sets of cards and sets of options as integers, which is what makes plain Python fast enough.

A set of cards has one bit a card. An *option* is one card in one cell, numbered `cell * STRIDE + card`,
and a set of options is one long integer: each cell's set of cards, side by side. So a single `&` applies a
rule to the whole grid, and a search backtracks by keeping the old integer.
"""

from collections.abc import Iterable

from printkit.cards import DECK, RANKS, SUITS, Card

ALL_CARDS = (1 << len(DECK)) - 1
STRIDE = len(DECK) + 1  # a guard bit above each cell stops a subtraction borrowing from the next cell


def set_of(numbers: Iterable[int]) -> int:
    found = 0
    for number in numbers:
        found |= 1 << number
    return found


def members(bits: int) -> list[int]:
    """The numbers in a set, lowest first."""
    found = []
    while bits:
        highest = bits.bit_length() - 1
        found.append(highest)
        bits ^= 1 << highest
    found.reverse()
    return found


OF_RANK = tuple(set_of(card for card in DECK if card.rank == rank) for rank in RANKS)
OF_SUIT = tuple(set_of(card for card in DECK if card.suit == suit) for suit in SUITS)


def spread(cells: Iterable[int]) -> int:
    """A multiplier: `cards * spread(cells)` is each of those cards in each of those cells."""
    found = 0
    for cell in cells:
        found |= 1 << cell * STRIDE
    return found


def options_of(grid: Iterable[Card | None]) -> int:
    return set_of(cell * STRIDE + card for cell, card in enumerate(grid) if card is not None)


def cards_at(options: int, cell: int) -> int:
    return options >> cell * STRIDE & ALL_CARDS


def split(option: int) -> tuple[int, Card]:
    """An option's cell and card."""
    return option // STRIDE, DECK[option % STRIDE]


def cells_in(options: int) -> list[int]:
    return list(dict.fromkeys(option // STRIDE for option in members(options)))


def cards_in(options: int) -> int:
    return set_of(option % STRIDE for option in members(options))


class Space:
    """Questions put to every cell of a grid at once."""

    def __init__(self, cells: int) -> None:
        self.cells = cells
        self.everywhere = spread(range(cells))
        self.all_options = ALL_CARDS * self.everywhere
        self._guards = self.everywhere << len(DECK)
        self._folds = []
        while cells > 1:
            cells = (cells + 1) // 2
            self._folds.append((cells * STRIDE, (1 << cells * STRIDE) - 1))

    def rivals(self, option: int) -> int:
        """The other cards in an option's cell, and its card in the other cells."""
        cell, card = divmod(option, STRIDE)
        return (ALL_CARDS << cell * STRIDE) ^ (self.everywhere << card)

    def has_bare_cell(self, options: int) -> bool:
        """Whether some cell has no option."""
        return (options + self.all_options) & self._guards != self._guards

    def in_cells_with(self, options: int, most: int) -> int:
        """The options in those cells that have at most `most`."""
        rest = options
        for _ in range(most):
            rest &= rest + self.all_options  # drops the lowest option of each cell
        crowded = (rest + self.all_options) & self._guards
        return options ^ (options & (crowded - (crowded >> len(DECK))))

    def tally(self, options: int) -> tuple[int, int]:
        """The cards that have a place, and the cards that have exactly one."""
        once, twice = options, 0
        for shift, lower_half in self._folds:
            lower, upper = once & lower_half, once >> shift
            twice = twice & lower_half | twice >> shift | lower & upper
            once = lower | upper
        return once, once ^ twice
