"""The fourteen clues, as plain statements about five cards."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from printkit.cards import RANKS, Card

SIZE = 5
_RANKS_IN_ORDER = (*RANKS, "A")  # an ace is low or high, but K-A-2 is not a run


class HandPattern(NamedTuple):
    """All that a clue can ask of a hand."""

    ranks: tuple[int, ...]  # how many cards share each rank, most first
    suits: tuple[int, ...]
    run: int  # the length of the longest
    ten_to_ace: bool


class Clue(NamedTuple):
    holds: Callable[[HandPattern], bool]  # the loose reading, which the validator and the solver use
    understates: Callable[[HandPattern], bool] = lambda hand: False  # true, but a stronger clue says more


CLUES = {
    "Royal Flush": Clue(lambda hand: hand.ten_to_ace and hand.suits == (5,)),
    "Straight Flush": Clue(lambda hand: hand.run == 5 and hand.suits == (5,), lambda hand: hand.ten_to_ace),
    "Straight Suit": Clue(lambda hand: hand.suits == (5,) and hand.run < 5),
    "Full House Value": Clue(lambda hand: hand.ranks == (3, 2)),
    "Full House Suit": Clue(lambda hand: hand.suits == (3, 2)),
    "Straight Sequence": Clue(lambda hand: hand.run == 5, lambda hand: hand.suits == (5,)),
    "Quad Sequence": Clue(lambda hand: hand.run >= 4, lambda hand: hand.run > 4),
    "Quad Suit": Clue(lambda hand: hand.suits[0] >= 4, lambda hand: hand.suits != (4, 1)),
    "Quad Values": Clue(lambda hand: hand.ranks[0] == 4),
    "Triple Sequence": Clue(lambda hand: hand.run >= 3, lambda hand: hand.run > 3),
    "Triple Suit": Clue(lambda hand: hand.suits[0] >= 3, lambda hand: hand.suits != (3, 1, 1)),
    "Triple Value": Clue(lambda hand: hand.ranks[0] >= 3, lambda hand: hand.ranks != (3, 1, 1)),
    "Two Pairs": Clue(lambda hand: hand.ranks[1] >= 2, lambda hand: hand.ranks != (2, 2, 1)),
    "A Pair": Clue(lambda hand: hand.ranks[0] >= 2, lambda hand: hand.ranks != (2, 1, 1, 1)),
}
_RAREST_FIRST = (
    *("Royal Flush", "Straight Flush", "Quad Values", "Full House Value", "Straight Suit"),
    *("Straight Sequence", "Triple Value", "Quad Sequence", "Quad Suit", "Two Pairs"),
    *("Full House Suit", "Triple Sequence", "Triple Suit", "A Pair"),
)


def pattern_of(hand: Sequence[Card]) -> HandPattern:
    ranks, suits = [card.rank for card in hand], [card.suit for card in hand]
    held = "".join("x" if rank in ranks else " " for rank in _RANKS_IN_ORDER)
    return HandPattern(_counts(ranks), _counts(suits), max(map(len, held.split())), held.endswith("x" * SIZE))


def exact_clues(hand: Sequence[Card]) -> list[str]:
    """The clues that are true of a hand and do not understate it, rarest first."""
    pattern = pattern_of(hand)
    return [
        name for name in _RAREST_FIRST if CLUES[name].holds(pattern) and not CLUES[name].understates(pattern)
    ]


def _counts(values: list[str]) -> tuple[int, ...]:
    return tuple(sorted(map(values.count, set(values)), reverse=True))
