"""Cards as they are typed from a sheet, whose language has its own letters for ranks and suits."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from printkit.cards import DECK, RANKS, SUIT_SYMBOLS, SUITS, Card
from printkit.errors import InputError
from printkit.files.yaml.tree import where_of
from printkit.language import current_language, say
from printkit.puzzles.formats.notation import find_card, tidy

_WORD = re.compile(r"[^\s,;|]+(?: [♠♥♦♣](?![^\s,;|]))?")
_LONGEST_CODE = 3  # as in 10S


@dataclass(frozen=True)
class Letters:
    """What stands for each of A, J, Q and K, and for each suit by its name."""

    ranks: Mapping[str, str]
    suits: Mapping[str, str]

    @classmethod
    def current(cls) -> Self:
        return cls(dict(current_language().letters), {suit: say(f"typing.suits.{suit}") for suit in SUITS})

    def find(self, text: str) -> Card | None:
        """The sheet's own letters come first: where C is for cœur, 5C is a heart."""
        if self == ENGLISH_LETTERS:
            return find_card(text)
        word = _folded(text)
        # What is short and not in the table is in doubt, as DK is in German, though English would read it.
        return self._cards.get(word) or (find_card(word) if len(word) > _LONGEST_CODE else None)

    def in_english(self, text: str) -> str:
        """`text` with each card as files have it."""
        return _WORD.sub(lambda word: card.code if (card := self.find(word[0])) else word[0], text)

    def spelling(self, card: Card) -> str:
        return _folded(self.ranks.get(card.rank, card.rank) + self.suits[card.suit])

    @cached_property
    def _cards(self) -> dict[str, Card]:
        """Later spellings win."""
        ranks = {"1": "A", "T": "10"} | {rank: rank for rank in RANKS} | _inverted(self.ranks)
        shown = _inverted(SUIT_SYMBOLS) | _inverted(self.suits)
        suits = _inverted(ENGLISH_LETTERS.suits) | shown
        cards = {(card.rank, card.suit): card for card in DECK}
        return {
            **{_folded(suit + rank): cards[ranks[rank], shown[suit]] for rank in ranks for suit in shown},
            **{_folded(rank + suit): cards[ranks[rank], suits[suit]] for rank in ranks for suit in suits},
            **{self.spelling(card): card for card in DECK},
        }


ENGLISH_LETTERS = Letters({rank: rank for rank in "AJQK"}, {suit: suit[0].upper() for suit in SUITS})


def typing_advice() -> str:
    """How to type a card on a fillable sheet, in the current language."""
    letters = Letters.current()
    if len(set(map(letters.spelling, DECK))) < len(DECK):
        raise InputError(
            "with these letters for the suits, two cards would be typed alike. Give each suit its own.",
            where=where_of(current_language().messages("typing.suits.spades")),
        )
    return say("typing.advice", **letters.suits)


def _inverted(letters: Mapping[str, str]) -> dict[str, str]:
    return {letter.upper(): name for name, letter in letters.items()}


def _folded(text: str) -> str:
    return "".join(tidy(text).casefold().split())
