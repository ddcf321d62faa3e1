"""Phrases that explanations share."""

from collections.abc import Iterable

from printkit.cards import DECK, Card
from printkit.names import listed
from printkit.puzzles.bits import CardSet, OptionSet, cards_at, cells_in, members
from printkit.puzzles.model import Cell, cell_name

_NUMBERS = ("no", "one", "two", "three", "four", "five")
_RANK_NAMES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}


def rank_noun(card: Card) -> str:
    return _RANK_NAMES.get(card.rank, card.rank)


def suit_noun(card: Card) -> str:
    return card.suit.removesuffix("s")


def some(count: int, noun: str) -> str:
    """'a heart', 'an 8', 'two jacks'."""
    if count == 1:
        return f"{'an' if noun in ('ace', '8') else 'a'} {noun}"
    return f"{_NUMBERS[count]} {noun}s"


def labels(cards: CardSet, joint: str = "or") -> str:
    """'7♠ or 9♠'."""
    return listed((DECK[card].label for card in members(cards)), joint)


def names(cells: Iterable[Cell], size: int, joint: str = "and") -> str:
    """'C4 and D5'."""
    return listed((cell_name(cell, size) for cell in cells), joint)


def denial(options: OptionSet, size: int) -> str:
    """'C4 and D5 cannot be 7♠, and A1 cannot be 2♥ or 3♥'."""
    cells_by_cards: dict[int, list[int]] = {}
    for cell in cells_in(options):
        cells_by_cards.setdefault(cards_at(options, cell), []).append(cell)
    return clauses(
        f"{names(cells, size)} cannot be {labels(cards)}" for cards, cells in cells_by_cards.items()
    )


def clauses(parts: Iterable[str]) -> str:
    """'a, b, and c': the last comma keeps apart clauses that hold lists of their own."""
    *leading, last = parts
    return ", ".join([*leading, f"and {last}"]) if leading else last


def capitalised(text: str) -> str:
    return text[0].upper() + text[1:]
