"""Cards and piles as letters, so that the solver can hold a pile as a short string.

A pile is a letter for its kind, and then a letter for each card from the bottom up. Cards that no rule tells
apart share a letter, and so do piles.
"""

from collections.abc import Hashable, Iterable
from functools import lru_cache, partial
from itertools import count

from printkit.games.solitaire.engine import build_fault, start_fault
from printkit.games.solitaire.rules import Card, Rules
from printkit.lookup import Lookup

# The start of a state's status, its mark for a redeal, and a card that a person has not seen: face up, down.
STATUS, REDEALT, UNKNOWN, _UNKNOWN_HIDDEN = _RESERVED = "\0\1\2\3"


class Encoding:
    """The letters of a game's cards and piles, and which cards each pile takes."""

    def __init__(self, rules: Rules, starts: tuple[int | str, ...]) -> None:
        self._rules, self._starts = rules, starts
        unused = map(chr, count(len(_RESERVED)))
        letter_for = Lookup[Hashable, str](lambda _: next(unused))
        suits_matter = any(pile.suit or (pile.build and pile.build.suit != "any") for pile in rules.piles)
        self.of_card = {card: letter_for[card if suits_matter else card.value] for card in rules.cards}
        self._cards = {letter: card for card, letter in self.of_card.items()}
        self.all_cards = "".join(self._cards)
        self.face_down = {letter: next(unused) for letter in self._cards} | {UNKNOWN: _UNKNOWN_HIDDEN}
        self.face_up = {hidden: letter for letter, hidden in self.face_down.items()}
        self.to_unknown = str.maketrans(dict.fromkeys(self.face_up, _UNKNOWN_HIDDEN))
        kinds = (pile._replace(number=pile.number * pile.in_order, dealt=0) for pile in rules.piles)
        self.of_pile = [letter_for[kind] for kind in kinds]
        self.pile_of = {kind: at for at, kind in enumerate(self.of_pile)}
        # For each kind of pile, the cards that may follow each letter.
        self.takes = {kind: Lookup(partial(self._list_taken, kind)) for kind in self.pile_of}

    def spell(self, cards: Iterable[Card]) -> str:
        return "".join(self.of_card[card] for card in cards)

    def turn_down(self, letters: str) -> str:
        return "".join(self.face_down[letter] for letter in letters)

    def _list_taken(self, kind: str, last: str) -> str:
        at, cards = self.pile_of[kind], self._cards.values()
        rules, pile = self._rules, self._rules.piles[at]
        if last == kind:
            return self.spell(card for card in cards if not start_fault(rules, pile, self._starts[at], card))
        below = self._cards.get(last)
        return self.spell(card for card in cards if below and not build_fault(rules, pile, below, card))


encoding_of = lru_cache(maxsize=16)(Encoding)
