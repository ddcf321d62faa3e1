"""The cards in a lesson's pictures of the rules and the clues."""

from typing import NamedTuple

from printkit.cards import DECK, Card
from printkit.sheets.diagram import Diagram

_CARDS = {card.code: card for card in DECK}


class RuleSample(NamedTuple):
    """Cards side by side that keep a rule, and others that break it and no other. A star shades a card."""

    name: str  # of its words in the layout
    right: str
    wrong: str


# Every deck has these cards, however short.
CARDOKU_RULES = (
    RuleSample("same_rank", "5S 2H 6C", "5S* 2H 5C*"),
    RuleSample("same_suit", "2H 5D", "2H* 5H*"),
    RuleSample("next_rank", "3C 5H", "3C* 4H*"),
)
RING = RuleSample("ring", "QD AS", "KD* AS*")
TWO_REASONS = ("3H* 4C", "6C* 4C")
RUNS = (
    RuleSample("run", "9C* 7D* 8S*", "9C 7D 10S"),
    RuleSample("end_ace", "QH* KS* AD*", "KS AD 2H"),
)
# Like clues stand together, and the simplest come first.
HANDS = {
    "A Pair": "3C* 9H 3D* KS 6S",
    "Two Pairs": "2C* 5S* KD 2D* 5H*",
    "Triple Value": "8C* 8D* 4S 8H* JC",
    "Quad Values": "KD* KH* 9C KC* KS*",
    "Full House Value": "2C* 2D* 2H* 7S* 7C*",
    "Full House Suit": "5D* 7D* 9D* 3S* JS*",
    "Triple Suit": "8D* QD* 4S 3D* 10C",
    "Quad Suit": "6C* 9C* 2C* 10H KC*",
    "Triple Sequence": "7D* 8S* 9C* 2C 4H",
    "Quad Sequence": "5D* 3S* QH 6C* 4C*",
    "Straight Sequence": "8C* 9D* 10S* JC* QH*",
    "Straight Suit": "2S* 5S* 8S* JS* KS*",
    "Straight Flush": "3C* 4C* 5C* 6C* 7C*",
    "Royal Flush": "10H* JH* QH* KH* AH*",
}


def low_ace(top: str) -> RuleSample:
    """For a short deck, whose highest rank is `top`."""
    return RuleSample("low_ace", f"AS {top}D", "AS* 2D*")


def sample(codes: str, *, loose: bool = False, name: str = "") -> Diagram:
    marked = codes.split()
    return Diagram(
        cells=[card(code.rstrip("*")) for code in marked],
        width=len(marked),
        loose=loose,
        shaded=[at for at, code in enumerate(marked) if code.endswith("*")],
        name=name,
    )


def card(code: str) -> Card:
    return _CARDS[code]
