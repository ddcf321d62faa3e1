"""The fourteen clues: as plain statements about five cards, and as the ways left to finish a line."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

from printkit.cards import DECK, RANKS, Card
from printkit.puzzles.bits import OF_RANK, OF_SUIT, CardSet

SIZE = 5
_RANKS_IN_ORDER = (*RANKS, "A")  # an ace is low or high, but K-A-2 is not a run
Need = tuple[CardSet, int]  # a set of cards, and how many of them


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
# The plain meanings that a text file may give for each clue, as sheets have printed them.
CLUE_MEANINGS = {
    "Royal Flush": ("10 J Q K A in one suit", "10 to A in one suit"),
    "Straight Flush": ("run of 5 in one suit",),
    "Straight Suit": (
        *("one suit, not a run", "one suit, not a run of 5"),
        *("5 of a suit", "5 of a suit, not a run", "5 of a suit, not a run of 5"),
    ),
    "Full House Value": ("3 and a pair", "3 of a rank and a pair", "3 of a rank and 2 of another"),
    "Full House Suit": ("3 of a suit and 2 of another",),
    "Straight Sequence": ("run of 5",),
    "Quad Sequence": ("run of 4",),
    "Quad Suit": ("4 of a suit",),
    "Quad Values": ("4 of a rank",),
    "Triple Sequence": ("run of 3",),
    "Triple Suit": ("3 of a suit",),
    "Triple Value": ("3 of a rank",),
    "Two Pairs": ("2 pairs", "2 each of 2 ranks", "2 of a rank and 2 of another"),
    "A Pair": ("2 of a rank", "1 pair"),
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
    """Return the clues that are true of a hand and do not understate it, rarest first."""
    pattern = pattern_of(hand)
    return [
        name for name in _RAREST_FIRST if CLUES[name].holds(pattern) and not CLUES[name].understates(pattern)
    ]


def _counts(values: list[str]) -> tuple[int, ...]:
    return tuple(sorted(map(values.count, set(values)), reverse=True))


class Way(NamedTuple):
    """What the gaps must supply. The needs share no card, and any further gaps may hold anything."""

    needs: tuple[Need, ...]
    size: int  # how many gaps the needs take
    cards: CardSet  # every card that meets a need


def _way(needs: Iterable[Need]) -> Way:
    wanted = tuple(need for need in needs if need[1])
    return Way(wanted, sum(count for _, count in wanted), sum(cards for cards, _ in wanted))


def _groups(groups: tuple[CardSet, ...], *counts: int) -> list[Way]:
    """Return the ways to hold `counts` cards from as many different ranks, or suits."""
    choose = combinations if len(set(counts)) == 1 else permutations
    return [_way(zip(chosen, counts, strict=True)) for chosen in choose(groups, len(counts))]


def _runs(length: int, within: CardSet = -1) -> list[Way]:
    ranks = (*OF_RANK, OF_RANK[0])
    starts = range(len(ranks) - length + 1)
    return [_way((rank & within, 1) for rank in ranks[start : start + length]) for start in starts]


_WAYS_FROM_EMPTY: dict[str, Callable[[], list[Way]]] = {
    "Royal Flush": lambda: [_runs(5, suit)[-1] for suit in OF_SUIT],
    "Straight Flush": lambda: [way for suit in OF_SUIT for way in _runs(5, suit)],
    "Straight Suit": lambda: _groups(OF_SUIT, 5),
    "Full House Value": lambda: _groups(OF_RANK, 3, 2),
    "Full House Suit": lambda: _groups(OF_SUIT, 3, 2),
    "Straight Sequence": lambda: _runs(5),
    "Quad Sequence": lambda: _runs(4),
    "Quad Suit": lambda: _groups(OF_SUIT, 4),
    "Quad Values": lambda: _groups(OF_RANK, 4),
    "Triple Sequence": lambda: _runs(3),
    "Triple Suit": lambda: _groups(OF_SUIT, 3),
    "Triple Value": lambda: _groups(OF_RANK, 3),
    "Two Pairs": lambda: _groups(OF_RANK, 2, 2),
    "A Pair": lambda: _groups(OF_RANK, 2),
}


def ways_to_finish(clue: str, held: Iterable[int]) -> tuple[Way, ...]:
    """Return the ways to meet `clue` in a line that holds the cards `held`: none, if it cannot be met."""
    # Cards that a clue cannot tell apart stand for one another, so that the answers are few enough to keep.
    return _ways_after(clue, tuple(sorted(map(_equivalent_cards(clue).__getitem__, held))))


@lru_cache(maxsize=len(_WAYS_FROM_EMPTY))
def _equivalent_cards(clue: str) -> list[CardSet]:
    """Return, for each card, the cards that count the same towards `clue`."""
    if clue == "Straight Suit":
        return [1 << card for card in DECK]
    groups = {cards for way in _ways_after(clue, ()) for cards, _ in way.needs}
    return [next((cards for cards in groups if cards >> card & 1), 0) for card in DECK]


@lru_cache(maxsize=40_000)
def _ways_after(clue: str, held: tuple[CardSet, ...]) -> tuple[Way, ...]:
    if not held:
        return tuple(_WAYS_FROM_EMPTY[clue]())
    newest, gaps = held[-1], SIZE - len(held)
    before = _ways_after(clue, held[:-1])
    helped = [
        _way((cards, count - 1 if cards & newest else count) for cards, count in way.needs)
        for way in before
        if way.cards & newest
    ]
    others = [way for way in before if not way.cards & newest and way.size <= gaps]
    ways = helped + [way for way in others if not any(_includes(way, easier) for easier in helped)]
    if clue == "Straight Suit" and gaps == 1:
        # The one clue that forbids something: the last card must not complete a run.
        run_makers = sum(way.cards for way in _ways_after("Straight Flush", held))
        return tuple(_way([(way.cards & ~run_makers, 1)]) for way in ways)
    return tuple(ways)


def _includes(way: Way, easier: Way) -> bool:
    """Check whether meeting `way` meets `easier` too, so that nobody need think of it."""
    if easier.cards & ~way.cards:
        return False
    counts = dict(way.needs)
    return all(counts.get(cards, 0) >= count for cards, count in easier.needs)
