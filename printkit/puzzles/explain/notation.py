"""How cells, lines and cards are written in the blanks of a message."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import groupby
from string import ascii_uppercase
from typing import Literal, TypeAlias

from printkit.cards import RANKS, SUIT_SYMBOLS, Card
from printkit.grammar import Conjunction
from printkit.language import current_language, say
from printkit.language.messages import tie_punctuation
from printkit.puzzles.facts import Filling, Wanted
from printkit.puzzles.model import Cell, LineIndex, cell_name

# The part that "a jack" plays in its sentence, for languages in which that changes the words.
Form: TypeAlias = Literal["subject", "object", "none", "only"]

_BOLD = "**"
_NO_BREAK = "\u00a0"
_SHORTEST_RANGE = 4
_MOST_NOUNS = 2  # a longer list is in notation


def plain(text: str) -> str:
    """A sentence without the marks that set its cell names in bold and keep its fillings whole."""
    return tie_punctuation(text.replace(_BOLD, "").replace(_NO_BREAK, " "))


def bold(text: str) -> str:
    return f"{_BOLD}{text}{_BOLD}"


def cells(places: Iterable[Cell], size: int, joint: Conjunction = "and") -> str:
    """Marked as bold, so that A4 is not read as a card."""
    return _listed((bold(cell_name(cell, size)) for cell in places), joint)


def lines(indexes: Sequence[LineIndex], size: int, *, opening: bool = False) -> str:
    """'rows 1 and 3 and column B', as it is written within a sentence or when `opening` one."""
    rows = [str(line + 1) for line in indexes if line < size]
    columns = [ascii_uppercase[line - size] for line in indexes if line >= size]
    groups = [(way, names) for way, names in (("row", rows), ("column", columns)) if names]
    return _listed(
        say(f"notation.{'opening_' if opening and not at else ''}{way}", len(names), names=_listed(names))
        for at, (way, names) in enumerate(groups)
    )


def step_numbers(indexes: Sequence[int]) -> str:
    """'1 and 4'."""
    return _listed(str(index + 1) for index in indexes)


def card(one: Card) -> str:
    return current_language().card(one)


def cards(these: Iterable[Card], joint: Conjunction = "or") -> str:
    """'2♠, 5♥–9♥ or K♣'."""
    by_suit = groupby(sorted(these), lambda card: SUIT_SYMBOLS[card.suit])
    return _listed(
        (part for suit, run in by_suit for part in _spans({card.rank for card in run}, suit)), joint
    )


def ranks(these: Iterable[Card], form: Form, joint: Conjunction = "or") -> str:
    """'a 4 or a jack'; more than two as '2, 5–9 or K'."""
    held = {card.rank for card in these}
    if len(held) > _MOST_NOUNS:
        return _listed(_spans(held), joint)
    return wanted((Wanted(rank, None) for rank in RANKS if rank in held), form, joint)


def suits(names: Iterable[str], joint: Conjunction) -> str:
    chosen = set(names)
    return _listed((symbol for suit, symbol in SUIT_SYMBOLS.items() if suit in chosen), joint)


def symbol(card: Wanted) -> str:
    """'J', '♠' or 'J♠'."""
    return current_language().rank(card.rank or "") + SUIT_SYMBOLS.get(card.suit or "", "")


def sort(card: Wanted, form: Form, count: int | None = None) -> str:
    """'a jack', '4s', 'a spade other than 4♠', 'J♠'."""
    if card.rank and card.suit:
        return symbol(card)
    noun = say(f"notation.sort.{card.rank or card.suit}.{form}", count)
    return say("notation.other_than", suit=noun, cards=cards(card.other_than)) if card.other_than else noun


def wanted(choices: Iterable[Wanted], form: Form, joint: Conjunction = "or") -> str:
    """'a jack or a 4'."""
    return _listed((sort(each, form) for each in choices), joint)


def fillings(choices: Sequence[Filling], *, as_need: bool = False) -> str:
    """'J J 4, or 5–9'.

    `as_need` is for what a line needs, which reads better as 'a 2 and a 7' or '9 10 J, plus a 7 or a queen'.
    """
    if all(len(choice) == 1 for choice in choices):
        return wanted((choice[0] for choice in choices), "object")
    if as_need and len(choices) == 1 and len(set(choices[0])) == len(choices[0]) == _MOST_NOUNS:
        return wanted(choices[0], "object", "and")
    common = tuple(card for card in choices[0] if all(card in each for each in choices))
    extras = [[card for card in each if card not in common] for each in choices]
    one_apart = all(len(each) == len(common) + 1 for each in choices) and all(
        len(each) == 1 for each in extras
    )
    if as_need and one_apart and len(common) > 1:
        others = wanted((extra for (extra,) in extras), "object")
        return say("notation.plus", common=_filling(common), choices=others)
    return chained("notation.or_else", map(_filling, choices))


def chained(key: str, items: Iterable[str]) -> str:
    """A list that repeats its joint, as in 'a, then b, then c'."""
    return reduce(lambda first, second: say(key, first=first, second=second), items)


def _listed(items: Iterable[str], joint: Conjunction = "and") -> str:
    return current_language().listed(items, joint)


def _filling(filling: Filling) -> str:
    if len(filling) == 1:
        return wanted(filling, "object")
    held = tuple(card.rank for card in filling)
    is_run = any((*RANKS, "A")[start : start + len(held)] == held for start in range(len(RANKS)))
    if is_run and len(held) >= _SHORTEST_RANGE:
        return f"{symbol(filling[0])}–{symbol(filling[-1])}"
    return _NO_BREAK.join(map(symbol, filling))


def _spans(held: set[str], suit: str = "") -> list[str]:
    """The ranks in order, with each long run of them as a range."""
    parts = []
    for is_held, group in groupby(RANKS, held.__contains__):
        run = [current_language().rank(rank) + suit for rank in group] if is_held else []
        parts += [f"{run[0]}–{run[-1]}"] if len(run) >= _SHORTEST_RANGE else run
    return parts
