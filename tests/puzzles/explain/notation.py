"""Reading the cards that a sentence names: 'a jack', '5♠–9♠', 'J J 4, or 7 8'."""

import re
from collections import Counter

from tests.judge import RANKS
from tests.puzzles.explain.board import matching

_SUITS = dict(zip("♠♥♦♣", "SHDC", strict=True))
_NOUNS = {
    "ace": "A",
    "jack": "J",
    "queen": "Q",
    "king": "K",
    "spade": "♠",
    "heart": "♥",
    "diamond": "♦",
    "club": "♣",
}
_RANK = "(?:10|[2-9AJQK])"
_SYMBOL = rf"(?:{_RANK}[♠♥♦♣]?|[♠♥♦♣])"
ITEM = rf"(?:(?:an? )?(?:(?:{'|'.join(_NOUNS)})s?|{_SYMBOL}s?(?:–{_SYMBOL})?))"


def items(text):
    """Each card, rank or suit that a text names, as the set of cards that it stands for."""
    text, _, barred = text.partition(" other than ")
    found = []
    for item in re.findall(ITEM, text):
        ends = [_NOUNS.get(word, word) for word in re.sub("^an? |s$", "", item).split("–")]
        first, last, suit = ends[0].rstrip("♠♥♦♣"), ends[-1].rstrip("♠♥♦♣"), _SUITS.get(ends[0][-1])
        order = [*RANKS, "A"][RANKS.index(first) :] if first else [""]
        found += [matching(rank or None, suit) for rank in order[: order.index(last) + 1]]
    return [each - cards(barred) for each in found] if barred else found


def cards(text):
    return frozenset().union(*items(text))


def fillings(text):
    if not text:
        return set()
    common, _, extras = text.partition(", plus ")
    if extras:
        return bags([*items(common), extra] for extra in items(extras))
    if ", or " in text:
        return bags(map(items, text.split(", or ")))
    return bags([each] for each in items(text)) if " or " in text else bags([items(text)])


def bags(each):
    return {frozenset(Counter(filling).items()) for filling in each}
