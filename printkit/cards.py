"""The playing card that decks and puzzles share."""

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("spades", "hearts", "diamonds", "clubs")
SUIT_SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))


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
        return self.rank + self.suit[0].upper()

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
