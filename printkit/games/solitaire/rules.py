"""A solitaire's rules as plain data."""

import hashlib
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.games.play import Runs, SuitRule

# What an empty pile takes, if it is not one rank.
ANY, NONE, DEALT = "any", "none", "dealt"


class Card(NamedTuple):
    """A card of a game's own deck, which need not be the standard one of `printkit.cards`."""

    rank: str
    suit: str
    value: int  # the rank's place among the game's ranks, from 0
    pair: int | None
    code: str  # as files hold it: 10S, or 4 drop

    def __repr__(self) -> str:
        return self.code


class Building(NamedTuple):
    """Which card may go on another in one pile. With no `steps`, any rank may."""

    steps: tuple[int, ...]
    suit: SuitRule
    wrap: bool


class Pile(NamedTuple):
    """The rules of one pile. The fields that `Play` has mean the same."""

    place: str
    number: int  # among the piles of its place, from 1
    dealt: int
    face_up: str
    build: Building | None
    empty: int | str  # a card's value, ANY, NONE or DEALT
    suit: str  # that its first card must have, if any
    capacity: int | None
    sources: tuple[str, ...]
    in_order: bool
    gives: bool  # whether its top card may be played
    runs: Runs
    gaps: tuple[str, ...]

    @property
    def name(self) -> str:
        """The pile as files name it: columns 5."""
        return f"{self.place} {self.number}"

    @property
    def takes_cards(self) -> bool:
        return bool(self.build) or self.empty != NONE

    @property
    def starts_with_any(self) -> bool:
        return self.empty == ANY and not (self.suit or self.sources or self.in_order or self.gaps)

    @property
    def is_cell(self) -> bool:
        return self.capacity == 1 and self.gives and self.starts_with_any


class Stock(NamedTuple):
    """The pile whose cards are turned, the `waste` that they land on, and how often that may go back."""

    pile: int
    waste: int
    redeals: int


@dataclass(frozen=True)
class Rules:
    """All that decides a solitaire's deals and moves. A pile is known by its index in `piles`."""

    title: str = field(compare=False, repr=False)
    ranks: tuple[str, ...]
    piles: tuple[Pile, ...]  # in reading order, like the game's spots
    base_cards: tuple[tuple[int, Card], ...]  # cards taken out before the shuffle, each with its pile
    deck: tuple[Card, ...]  # the other cards, in the order that deal numbers shuffle
    dealing: tuple[int, ...]  # the pile for each card in turn
    rest: int | None  # the pile for the cards that are then left
    blanks: frozenset[Card] = field(repr=False)  # removed after the deal; their value is -1
    stock: Stock | None
    goal: str
    goal_piles: tuple[int, ...]
    score: int | None

    @property
    def cards(self) -> list[Card]:
        """The cards that are played with."""
        return [card for card in (*dict(self.base_cards).values(), *self.deck) if card not in self.blanks]

    @property
    def foundations(self) -> tuple[int, ...]:
        """The piles on which every card must end, if the game is won in that way."""
        return self.goal_piles if self.goal == "all_on" else ()

    @property
    def digest(self) -> str:
        """A short text that differs between any two games whose deals or moves do."""
        fields = [tuple(card) for card in self.cards]  # A card's repr is only its code.
        return hashlib.sha256(repr((self, fields)).encode()).hexdigest()[:20]

    @property
    def hides_cards(self) -> bool:
        return any(pile.dealt > (pile.face_up == "top") for pile in self.piles if pile.face_up != "all")
