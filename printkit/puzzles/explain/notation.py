"""How cells, lines and cards are written in the blanks of a message."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from string import ascii_uppercase

from printkit.cards import RANKS, SUIT_SYMBOLS, Card
from printkit.puzzles.explain.messages import message
from printkit.puzzles.facts import Filling, Wanted
from printkit.puzzles.model import Cell, LineIndex, cell_name

_BOLD = "**"
_NO_BREAK = "\u00a0"
_SHORTEST_RANGE = 4
_MOST_NOUNS = 2  # a longer list is in notation


def plain(text: str) -> str:
    """A sentence without the marks that set its cell names in bold and keep its fillings whole."""
    return text.replace(_BOLD, "").replace(_NO_BREAK, " ")


def joined(items: Iterable[str], joint: str = "and") -> str:
    """'a, b and c'."""
    *others, last = items
    return message(joint, others=joined(others, "comma"), last=last) if others else last


def cells(places: Iterable[Cell], size: int, joint: str = "and") -> str:
    """Marked as bold, so that A4 is not read as a card."""
    return joined((f"{_BOLD}{cell_name(cell, size)}{_BOLD}" for cell in places), joint)


def lines(indexes: Sequence[LineIndex], size: int) -> str:
    """'rows 1 and 3 and column B'."""
    rows = [str(line + 1) for line in indexes if line < size]
    columns = [ascii_uppercase[line - size] for line in indexes if line >= size]
    groups = (("row", rows), ("column", columns))
    return joined(message(key, len(names), names=joined(names)) for key, names in groups if names)


def steps(indexes: Sequence[int]) -> str:
    """'steps 1 and 4'."""
    return message("step", len(indexes), names=joined(str(index + 1) for index in indexes))


def cards(these: Iterable[Card], joint: str = "or") -> str:
    """'2♠, 5♥–9♥ or K♣'."""
    by_suit = groupby(sorted(these), lambda card: SUIT_SYMBOLS[card.suit])
    return joined(
        (part for suit, run in by_suit for part in _spans({card.rank for card in run}, suit)), joint
    )


def ranks(these: Iterable[Card], joint: str = "or") -> str:
    """'a 4 or a jack'; more than two as '2, 5–9 or K'."""
    held = {card.rank for card in these}
    if len(held) > _MOST_NOUNS:
        return joined(_spans(held), joint)
    return joined((message(f"a_card.{rank}") for rank in RANKS if rank in held), joint)


def suits(names: Iterable[str], joint: str) -> str:
    chosen = set(names)
    return joined((symbol for suit, symbol in SUIT_SYMBOLS.items() if suit in chosen), joint)


def symbol(card: Wanted) -> str:
    """'J', '♠' or 'J♠'."""
    return (card.rank or "") + SUIT_SYMBOLS.get(card.suit or "", "")


def sort(card: Wanted, count: int) -> str:
    """'jack', '4s', 'spades other than 4♠', 'J♠'."""
    if card.rank and card.suit:
        return symbol(card)
    name = card.rank or card.suit or ""
    noun = message("sort.number", count, rank=name) if name.isdigit() else message(f"sort.{name}", count)
    return message("other_than", wanted=noun, cards=cards(card.other_than)) if card.other_than else noun


def wanted(choices: Iterable[Wanted], joint: str = "or") -> str:
    """'a jack or a 4'; 'a spade other than 4♠'; 'J♠'."""

    def noun(card: Wanted) -> str:
        text = symbol(card) if card.rank and card.suit else message(f"a_card.{card.rank or card.suit}")
        return message("other_than", wanted=text, cards=cards(card.other_than)) if card.other_than else text

    return joined(map(noun, choices), joint)


def fillings(choices: Sequence[Filling], *, as_need: bool = False) -> str:
    """'J J 4, or 5–9'.

    `as_need` is for what a line needs, which reads better as 'a 2 and a 7' or '9 10 J, plus a 7 or a queen'.
    """
    if all(len(choice) == 1 for choice in choices):
        return wanted(choice[0] for choice in choices)
    if as_need and len(choices) == 1 and len(set(choices[0])) == len(choices[0]) == _MOST_NOUNS:
        return wanted(choices[0], "and")
    common = tuple(card for card in choices[0] if all(card in each for each in choices))
    extras = [[card for card in each if card not in common] for each in choices]
    one_apart = all(len(each) == len(common) + 1 for each in choices) and all(
        len(each) == 1 for each in extras
    )
    if as_need and one_apart and len(common) > 1:
        return message("plus", common=_filling(common), choices=wanted(extra for (extra,) in extras))
    first, *others = map(_filling, choices)
    for other in others:
        first = message("or_else", others=first, last=other)
    return first


def _filling(filling: Filling) -> str:
    if len(filling) == 1:
        return wanted(filling)
    held = tuple(card.rank for card in filling)
    is_run = any((*RANKS, "A")[start : start + len(held)] == held for start in range(len(RANKS)))
    if is_run and len(held) >= _SHORTEST_RANGE:
        return f"{symbol(filling[0])}–{symbol(filling[-1])}"
    return _NO_BREAK.join(map(symbol, filling))


def _spans(held: set[str], suit: str = "") -> list[str]:
    """The ranks in order, with each long run of them as a range."""
    parts = []
    for is_held, group in groupby(RANKS, held.__contains__):
        run = [rank + suit for rank in group] if is_held else []
        parts += [f"{run[0]}–{run[-1]}"] if len(run) >= _SHORTEST_RANGE else run
    return parts
