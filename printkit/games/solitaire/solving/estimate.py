"""Estimating the work that is left in a game of piles, to guide the solver and the model player.

A card's `height` is how high it will lie on a foundation. Work comes from cards that cover a lower one.
The weights were tuned on the built-in games. They decide how soon a win is found, and never a verdict.
"""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple, TypeAlias

from printkit.games.solitaire.rules import Rules
from printkit.games.solitaire.solving.encoding import STATUS, Encoding
from printkit.lookup import Lookup

# For each card, the heights at which it may end, each with its foundation.
Heights: TypeAlias = dict[str, list[tuple[int, int]]]


class Weights(NamedTuple):
    """What each thing costs in one sort of pile. A move costs 10."""

    card: int = 30
    in_use: int = 0  # the pile, if any card could start it
    early: int = 0  # times how far a card's height is below the greatest
    lowering: int = 0  # times how far it is below that of all the cards that it covers
    covering: int = 0  # a card that covers a lower one
    in_run: int = 0  # in place of that, if it is built on the card below
    delay: int = 0  # times the difference in height between the two
    deadlock: int = 0  # a card that covers one which its own foundation needs first
    following: int = 0  # a card that leaves just before one which it covers


_STOCK = Weights()
_CELL = Weights(in_use=65, early=-1)
_COLUMN = Weights(in_use=25, lowering=1, covering=16, in_run=6, delay=1, deadlock=8)
_COLUMN_BESIDE_STOCK = Weights(in_use=15, covering=4, in_run=4)
_WASTE = Weights(card=33, early=2, covering=2, delay=2)
_DISCARDS = Weights(card=33, in_use=4, lowering=8, covering=3, delay=12, deadlock=120, following=-12)
_HIDDEN = 40
_UNWANTED = 6  # each different card that no foundation takes next
_UNEVEN = 6  # the square of the cards that a foundation lacks


class Estimator:
    """Gives each pile's part of an estimate. The `stocks` are piles in which order is no work."""

    def __init__(
        self, rules: Rules, encoding: Encoding, to_empty: Collection[int], stocks: Collection[int]
    ) -> None:
        self._rules, self._encoding = rules, encoding
        self._weights = {encoding.of_pile[at]: _weights_of(rules, at, stocks) for at in to_empty}

    def costs(self, foundations: tuple[str, ...], most: int) -> Lookup[str, int]:
        """Return the cost of any pile while the foundations are these. It remembers at `most` so many."""
        heights: Heights = {}
        wanted_now, uneven = set[str](), 0
        for at, foundation in zip(self._rules.foundations, foundations, strict=True):
            pile, takes, cards = self._rules.piles[at], self._encoding.takes[foundation[0]], {foundation[-1]}
            unfilled = range(len(foundation) - 1, pile.capacity or len(self._rules.ranks))
            uneven += len(unfilled) ** 2
            for height in unfilled:
                cards = {card for below in cards for card in takes[below]}
                if height == unfilled[0] and (height or not pile.in_order):
                    wanted_now |= cards
                for card in cards:
                    heights.setdefault(card, []).append((height + pile.number * pile.in_order, at))
        greatest = max((height for each in heights.values() for height, _ in each), default=0)
        costs = partial(self._cost, heights, greatest)
        shared = _UNWANTED * (len(self._encoding.all_cards) - len(wanted_now)) + _UNEVEN * uneven
        return Lookup(lambda pile: shared if pile[0] == STATUS else costs(pile), most)

    def _cost(self, heights: Heights, greatest: int, pile: str) -> int:
        if len(pile) == 1 or not (weights := self._weights.get(pile[0])):
            return 0
        cost = weights.card * (len(pile) - 1)
        if weights is _STOCK:
            return cost
        _, in_use, early, lowering, covering, in_run, delay, deadlock, following = weights
        takes, face_up = self._encoding.takes[pile[0]], self._encoding.face_up
        lowest, below = greatest, pile[0]
        lowest_for: dict[int, int] = {}
        for letter in pile[1:]:
            cost += _HIDDEN * (letter in face_up)
            cheapest = None
            for height, foundation in heights.get(face_up.get(letter, letter), ()):
                work = early * (greatest - height)
                if height <= lowest:
                    work += lowering * (lowest - height)
                elif in_run and letter in takes[below]:
                    work += in_run
                else:
                    work += covering + delay * (height - lowest)
                if foundation in lowest_for:
                    ahead = lowest_for[foundation] - height
                    work += deadlock if ahead <= 0 else following * (ahead == 1)
                if not cheapest or work <= cheapest[0]:
                    cheapest = work, height, foundation
            if cheapest:
                work, height, foundation = cheapest
                cost, lowest = cost + work, min(lowest, height)
                lowest_for[foundation] = min(lowest_for.get(foundation, height), height)
            below = letter
        return cost + (in_use if takes[pile[0]] == self._encoding.all_cards else in_use // 4)


def _weights_of(rules: Rules, at: int, stocks: Collection[int]) -> Weights:
    pile = rules.piles[at]
    if at in stocks:
        return _STOCK
    if pile.capacity == 1:
        return _CELL
    if not pile.build:
        return _WASTE
    if not pile.build.steps:
        return _DISCARDS
    return _COLUMN_BESIDE_STOCK if rules.stock and rules.stock.redeals >= 0 else _COLUMN
