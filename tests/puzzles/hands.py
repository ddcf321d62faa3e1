"""The fourteen clues by brute force over groups of cards, on plain strings, sharing no code with printkit."""

from collections import Counter
from itertools import combinations

from tests.judge import RANKS


def _ranks(hand):
    return [card[:-1] for card in hand]


def _suits(hand):
    return [card[-1] for card in hand]


def _alike(values, *sizes):
    counts = Counter(values)
    return any(
        all(counts[value] >= size for value, size in zip(order, sizes, strict=True))
        for chosen in combinations(counts, len(sizes))
        for order in (chosen, chosen[::-1])
    )


def _run(hand, length):
    ranks, order = set(_ranks(hand)), [*RANKS, "A"]
    return any(ranks.issuperset(order[start : start + length]) for start in range(15 - length))


LOOSE = {
    "Royal Flush": lambda hand: _alike(_suits(hand), 5) and set(_ranks(hand)) == {"10", "J", "Q", "K", "A"},
    "Straight Flush": lambda hand: _alike(_suits(hand), 5) and _run(hand, 5),
    "Straight Suit": lambda hand: _alike(_suits(hand), 5) and not _run(hand, 5),
    "Full House Value": lambda hand: _alike(_ranks(hand), 3, 2),
    "Full House Suit": lambda hand: _alike(_suits(hand), 3, 2),
    "Straight Sequence": lambda hand: _run(hand, 5),
    "Quad Sequence": lambda hand: _run(hand, 4),
    "Quad Suit": lambda hand: _alike(_suits(hand), 4),
    "Quad Values": lambda hand: _alike(_ranks(hand), 4),
    "Triple Sequence": lambda hand: _run(hand, 3),
    "Triple Suit": lambda hand: _alike(_suits(hand), 3),
    "Triple Value": lambda hand: _alike(_ranks(hand), 3),
    "Two Pairs": lambda hand: _alike(_ranks(hand), 2, 2),
    "A Pair": lambda hand: _alike(_ranks(hand), 2),
}
# What more a hand must satisfy for the clue not to understate it.
EXACT = dict.fromkeys(LOOSE, lambda hand: True) | {
    "Straight Flush": lambda hand: not LOOSE["Royal Flush"](hand),
    "Straight Sequence": lambda hand: len(set(_suits(hand))) > 1,
    "Quad Sequence": lambda hand: not _run(hand, 5),
    "Quad Suit": lambda hand: len(set(_suits(hand))) == 2,
    "Triple Sequence": lambda hand: not _run(hand, 4),
    "Triple Suit": lambda hand: len(set(_suits(hand))) == 3,
    "Triple Value": lambda hand: len(set(_ranks(hand))) == 3,
    "Two Pairs": lambda hand: len(set(_ranks(hand))) == 3,
    "A Pair": lambda hand: len(set(_ranks(hand))) == 4,
}
