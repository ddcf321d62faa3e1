"""Building a CrossCards grid for its clues. A grid dealt at random holds only weak hands, and weak clues."""

from printkit.cards import DECK, SUITS
from printkit.puzzles.chance import Chance
from printkit.puzzles.crosscards.clues import SIZE, exact_clues, shape_of
from printkit.puzzles.model import EASY, EXPERT, HARD, MEDIUM, Solution, lines_of

FEWEST_DIFFERENT_CLUES = 6
MOST_OF_ONE_CLUE = 3

# How much a clue tells the solver: roughly, the rarer the hand the more.
_STRENGTH = {
    "Royal Flush": 13,
    "Straight Flush": 12,
    "Quad Values": 10,
    "Full House Value": 10,
    "Straight Suit": 9,
    "Straight Sequence": 9,
    "Triple Value": 5,
    "Quad Sequence": 5,
    "Quad Suit": 5,
    "Two Pairs": 5,
    "Full House Suit": 4,
    "Triple Sequence": 2,
    "Triple Suit": 2,
    "A Pair": 1,
}
_SWAPS = {EASY: 300, MEDIUM: 1500, HARD: 3000, EXPERT: 5000}
_CELLS = SIZE * SIZE

# Summed over a line, these count its cards of each rank and of each suit, in three bits apiece.
_SUIT_BITS = 3 * len(SUITS)
_CODES = [(1 << 3 * (card // 13)) + (1 << _SUIT_BITS + 3 * (card % 13)) for card in DECK]


class _Strengths(dict[int, int]):
    def __missing__(self, code: int) -> int:
        ranks = [r for r in range(13) for _ in range(code >> _SUIT_BITS + 3 * r & 7)]
        suits = [r for r in range(4) for _ in range(code >> 3 * r & 7)]
        hand = [DECK[s * 13 + r] for r, s in zip(ranks, suits, strict=True)]
        v = self[code] = max((_STRENGTH[c] for c in exact_clues(shape_of(hand))), default=0)
        return v


_S = _Strengths()


def deal_grid(level: str, chance: Chance) -> tuple[Solution, tuple[str, ...]] | None:
    deck = chance.shuffled(DECK)
    lines = list(lines_of(SIZE).values())
    codes = [sum(_CODES[deck[cell]] for cell in line) for line in lines]
    swaps = _SWAPS[level]
    for step in range(swaps):
        a, b = int(chance.fraction() * 25), int(chance.fraction() * 52)
        change = _CODES[deck[b]] - _CODES[deck[a]]
        new = codes[:]
        new[a // 5] += change
        new[5 + a % 5] += change
        if b < 25:
            new[b // 5] -= change
            new[5 + b % 5] -= change
        if sum(map(_S.__getitem__, new)) >= sum(map(_S.__getitem__, codes)):
            codes = new
            deck[a], deck[b] = deck[b], deck[a]
    names: list[str] = []
    for line in lines:
        true = [c for c in exact_clues(shape_of([deck[cell] for cell in line])) if names.count(c) < 3]
        if not true:
            return None
        names.append(max(true, key=_STRENGTH.__getitem__))
    if len(set(names)) < FEWEST_DIFFERENT_CLUES:
        return None
    return tuple(deck[:25]), tuple(names)
