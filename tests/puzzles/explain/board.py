"""A position and what the rules say of it, by brute force on plain strings, sharing no code with printkit."""

from collections import Counter
from dataclasses import is_dataclass
from functools import cache
from itertools import combinations, permutations
from math import isqrt
from types import SimpleNamespace

from tests.judge import RANKS, SUITS
from tests.puzzles.hands import LOOSE


def as_plain(value):
    """printkit's data with cards as codes such as "10S". A record keeps its class's name as `type`."""
    if hasattr(value, "code"):
        return value.code
    if type(value).__name__ == "Placement":
        return value.cell, value.card.code
    if type(value).__name__ == "Wanted":
        return matching(value.rank, value.suit and value.suit[0].upper()) - set(as_plain(value.other_than))
    if is_dataclass(value) or hasattr(value, "_asdict"):
        fields = vars(value) if is_dataclass(value) else value._asdict()
        return SimpleNamespace(type=type(value).__name__, **{name: as_plain(v) for name, v in fields.items()})
    return tuple(map(as_plain, value)) if isinstance(value, tuple | list) else value


def matching(rank=None, suit=None):
    return frozenset(r + s for r in RANKS for s in SUITS if rank in (None, r) and suit in (None, s))


class Board:
    def __init__(self, grid, left, clues):
        self.grid, self.left, self.clues = tuple(grid), frozenset(left), clues
        self.size = size = isqrt(len(grid))
        self.empty = [cell for cell, card in enumerate(grid) if card is None]
        self.filled = {(cell, card) for cell, card in enumerate(grid) if card}
        self.lines = [range(row * size, row * size + size) for row in range(size)]
        self.lines += [range(column, size * size, size) for column in range(size)]

    def after(self, cell, card):
        assert cell in self.empty and card in self.left
        return Board((*self.grid[:cell], card, *self.grid[cell + 1 :]), self.left - {card}, self.clues)

    def gaps(self, line):
        return [cell for cell in self.lines[line] if cell in self.empty]

    def broken(self, one, other):
        """The rules of Cardoku that two placements break together."""
        (cell, card), (other_cell, other_card) = one, other
        down, across = (
            abs(a - b) for a, b in zip(divmod(cell, self.size), divmod(other_cell, self.size), strict=True)
        )
        apart = abs(RANKS.index(card[:-1]) - RANKS.index(other_card[:-1]))
        rules = {
            "same_rank": (down == 0) != (across == 0) and apart == 0,
            "same_suit": down + across == 1 and card[-1] == other_card[-1],
            "next_rank": down + across == 1 and apart in (1, 12),
        }
        return set() if self.clues else {rule for rule, is_broken in rules.items() if is_broken}

    def completions(self, line):
        """What the cards left can add to a line to meet its clue, each card as all that count the same."""
        held = tuple(self.grid[cell] for cell in self.lines[line] if self.grid[cell])
        return _completions(self.clues[line], held, self.left)

    def suits_line(self, line, card):
        return any(card in alike for completion in self.completions(line) for alike in completion)

    def fits(self, cell, card):
        """What anyone's pencil notes would show."""
        if self.clues:
            return all(self.suits_line(line, card) for line, cells in enumerate(self.lines) if cell in cells)
        return not any(self.broken((cell, card), other) for other in self.filled)


@cache
def _completions(clue, held, left):
    gaps = 5 - len(held)
    if clue in ("Royal Flush", "Straight Flush", "Straight Suit"):
        hands = (hand for suit in SUITS for hand in combinations(sorted(left & matching(suit=suit)), gaps))
        return [[frozenset([card]) for card in hand] for hand in hands if LOOSE[clue](held + hand)]
    groups = [matching(suit=suit) for suit in SUITS] if "Suit" in clue else list(map(matching, RANKS))
    pool = [group for group in groups for _ in group & left]
    sample = {group: min(group) for group in groups}
    return [
        hand for hand in set(combinations(pool, gaps)) if LOOSE[clue](held + tuple(map(sample.get, hand)))
    ]


def includes(completion, filling):
    return all(
        sum(alike <= wanted for alike in completion) >= count for wanted, count in Counter(filling).items()
    )


def can_fill(domains, filling):
    """Whether gaps that can take the cards `domains` can hold a filling, with no card used twice."""
    slots = (*filling, *[matching()] * (len(domains) - len(filling)))
    for order in set(permutations(slots)):
        choices = [domain & slot for domain, slot in zip(domains, order, strict=True)]
        groups = (group for count in range(len(choices)) for group in combinations(choices, count + 1))
        if all(len(set().union(*group)) >= len(group) for group in groups):  # Hall's condition
            return True
    return False
