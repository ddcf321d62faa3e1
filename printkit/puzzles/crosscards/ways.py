"""The ways in which a line can still meet its clue, such as 'a 9 and a 10' or 'two hearts'."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

from printkit.cards import DECK
from printkit.puzzles.bits import OF_RANK, OF_SUIT, CardSet
from printkit.puzzles.crosscards.clues import SIZE

Need = tuple[CardSet, int]  # a set of cards, and how many of them


class Way(NamedTuple):
    """What the gaps must supply. The needs share no card, and any further gaps may hold anything."""

    needs: tuple[Need, ...]
    size: int  # how many gaps the needs take
    cards: CardSet  # every card that meets a need


def _way(needs: Iterable[Need]) -> Way:
    wanted = tuple(need for need in needs if need[1])
    return Way(wanted, sum(count for _, count in wanted), sum(cards for cards, _ in wanted))


def _alike(groups: tuple[CardSet, ...], *counts: int) -> list[Way]:
    """Ways to hold `counts` cards from as many different ranks, or suits."""
    choose = combinations if len(set(counts)) == 1 else permutations
    return [_way(zip(chosen, counts, strict=True)) for chosen in choose(groups, len(counts))]


def _runs(length: int, within: CardSet = -1) -> list[Way]:
    ranks = (*OF_RANK, OF_RANK[0])
    starts = range(len(ranks) - length + 1)
    return [_way((rank & within, 1) for rank in ranks[start : start + length]) for start in starts]


_OPENING_WAYS: dict[str, Callable[[], list[Way]]] = {
    "Royal Flush": lambda: [_runs(5, suit)[-1] for suit in OF_SUIT],
    "Straight Flush": lambda: [way for suit in OF_SUIT for way in _runs(5, suit)],
    "Straight Suit": lambda: _alike(OF_SUIT, 5),
    "Full House Value": lambda: _alike(OF_RANK, 3, 2),
    "Full House Suit": lambda: _alike(OF_SUIT, 3, 2),
    "Straight Sequence": lambda: _runs(5),
    "Quad Sequence": lambda: _runs(4),
    "Quad Suit": lambda: _alike(OF_SUIT, 4),
    "Quad Values": lambda: _alike(OF_RANK, 4),
    "Triple Sequence": lambda: _runs(3),
    "Triple Suit": lambda: _alike(OF_SUIT, 3),
    "Triple Value": lambda: _alike(OF_RANK, 3),
    "Two Pairs": lambda: _alike(OF_RANK, 2, 2),
    "A Pair": lambda: _alike(OF_RANK, 2),
}


def ways_to_finish(clue: str, held: Iterable[int]) -> tuple[Way, ...]:
    """The ways to meet `clue` in a line that holds the cards `held`: none, if it can no longer be met."""
    # Cards that a clue cannot tell apart stand for one another, so that the answers are few enough to keep.
    return _ways_after(clue, tuple(sorted(map(_likes(clue).__getitem__, held))))


@lru_cache(maxsize=len(_OPENING_WAYS))
def _likes(clue: str) -> list[CardSet]:
    """For each card, the cards that count the same towards `clue`."""
    if clue == "Straight Suit":
        return [1 << card for card in DECK]
    groups = {cards for way in _ways_after(clue, ()) for cards, _ in way.needs}
    return [next((cards for cards in groups if cards >> card & 1), 0) for card in DECK]


@lru_cache(maxsize=40_000)
def _ways_after(clue: str, held: tuple[CardSet, ...]) -> tuple[Way, ...]:
    if not held:
        return tuple(_OPENING_WAYS[clue]())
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
    """Whether meeting `way` meets `easier` too, so that nobody need think of it."""
    if easier.cards & ~way.cards:
        return False
    counts = dict(way.needs)
    return all(counts.get(cards, 0) >= count for cards, count in easier.needs)
