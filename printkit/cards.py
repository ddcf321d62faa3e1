"""The playing card that decks and puzzles share, and the packs in which a puzzle's cards can be printed."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("spades", "hearts", "diamonds", "clubs")
SUIT_SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))


class Pack(NamedTuple):
    """How a puzzle's cards look. A language has the pack's words, in its group `packs`."""

    ranks: tuple[str, ...]  # those that it has
    letters: Mapping[str, str]  # what it shows for a rank, in every language
    # By suit: the character, the name of its outline among the games' shapes, and its colour in a theme.
    symbols: Mapping[str, str]
    shapes: Mapping[str, str]
    colours: Mapping[str, str]
    framed: bool = False  # whether a card in the grid has a frame in its colour

    def holds(self, ranks: Iterable[str]) -> bool:
        return {*ranks} <= {*self.ranks}


def _by_suit(*values: str) -> dict[str, str]:
    return dict(zip(SUITS, values, strict=True))


# Unicode's mark for a plain sign, as against an emoji. It leaves the same characters in users' text alone.
_AS_TEXT = "\ufe0e"
STANDARD = "standard"
PACKS = {
    STANDARD: Pack(RANKS, {}, SUIT_SYMBOLS, _by_suit("spade", "heart", "diamond", "club"), _by_suit(*SUITS)),
    "numbers": Pack(
        ranks=RANKS[:10],
        letters={"A": "1"},
        symbols=_by_suit(*(symbol + _AS_TEXT for symbol in "★✿🌢🌲")),
        shapes=_by_suit("star", "flower", "drop", "tree"),
        colours=_by_suit("orange", "red", "blue", "green"),
        framed=True,
    ),
}
OPEN_CLUB = "♣" + _AS_TEXT  # for large print
DRAWN_SYMBOLS = frozenset({OPEN_CLUB, *PACKS["numbers"].symbols.values()})  # in printkit's own font


class Card(int):
    """A card of the standard deck, numbered 0 to 51 by suit and then by rank."""

    __slots__ = ()

    @property
    def rank(self) -> str:
        return RANKS[self % len(RANKS)]

    @property
    def suit(self) -> str:
        return SUITS[self // len(RANKS)]

    @property
    def code(self) -> str:
        """The card in ASCII, as files hold it: 10S."""
        return _CODES[self]

    @property
    def label(self) -> str:
        """The card as people read it: 10♠."""
        return self.rank + SUIT_SYMBOLS[self.suit]

    def __bool__(self) -> bool:
        # The ace of spades is number 0, and must not pass for an empty cell.
        return True

    def __repr__(self) -> str:
        return self.code


DECK = tuple(Card(number) for number in range(len(SUITS) * len(RANKS)))
_CODES = tuple(card.rank + card.suit[0].upper() for card in DECK)
