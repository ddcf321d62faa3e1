"""How cells, lines and cards are written in the sentences of a step. Each function is named for its blank."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from itertools import groupby
from string import ascii_uppercase
from typing import Literal, NamedTuple, TypeAlias

from printkit.cards import RANKS, Card
from printkit.grammar import Conjunction, tie_punctuation
from printkit.language import current_language, say
from printkit.puzzles.model import Cell, LineIndex, cell_name

# The part that "a jack" plays in its sentence, for languages in which that changes the words.
Form: TypeAlias = Literal["subject", "object", "none", "only"]
Joint: TypeAlias = Conjunction | Literal["nor"]  # "nor" is for a list that its sentence denies

_BOLD = "**"
NO_BREAK = "\u00a0"
SHORTEST_RANGE = 4
MOST_NOUNS = 2  # a longer list is in notation


class Wanted(NamedTuple):
    """A description of a card: any of a rank, any of a suit, or with both that very card."""

    rank: str | None
    suit: str | None
    other_than: tuple[Card, ...] = ()


def sentence(key: str, count: int | None = None, /, **blanks: str) -> str:
    """Fill in one of the messages under `reasoning`."""
    return say(f"reasoning.{key}", count, **blanks)


def about_lines(key: str, indexes: Sequence[LineIndex], size: int, /, **blanks: str) -> str:
    """Fill in a message about several lines. A language may begin the sentence with their names, or not."""
    within, opening = lines(indexes, size), lines(indexes, size, opening=True)
    return sentence(f"lines.{key}", len(indexes), lines=within, opening_lines=opening, **blanks)


def plain(text: str) -> str:
    """Remove the marks that set a sentence's cell names in bold and keep its runs of cards whole."""
    return tie_punctuation(text.replace(_BOLD, "").replace(NO_BREAK, " "))


def bold(text: str) -> str:
    return f"{_BOLD}{text}{_BOLD}"


def cells(places: Iterable[Cell], size: int, joint: Joint = "and") -> str:
    """Name cells in bold, so that A4 is not read as a card."""
    return _listed((bold(cell_name(cell, size)) for cell in places), joint)


def lines(indexes: Sequence[LineIndex], size: int, *, opening: bool = False) -> str:
    """Write 'rows 1 and 3 and column B', within a sentence or `opening` one."""
    return _listed(line_groups(indexes, size, opening=opening))


def line_groups(indexes: Sequence[LineIndex], size: int, *, opening: bool = False) -> list[str]:
    """Write 'rows 1 and 3' and 'column B', as items for a list."""
    rows = [str(line + 1) for line in indexes if line < size]
    columns = [ascii_uppercase[line - size] for line in indexes if line >= size]
    groups = [(way, names) for way, names in (("row", rows), ("column", columns)) if names]
    return [
        say(f"notation.{'opening_' if opening and not at else ''}{way}", len(names), names=_listed(names))
        for at, (way, names) in enumerate(groups)
    ]


def step_numbers(indexes: Sequence[int]) -> str:
    """Write '1 and 4' for the steps at these indexes."""
    return _listed(str(index + 1) for index in indexes)


def card(one: Card) -> str:
    return current_language().card(one)


def cards(these: Iterable[Card], joint: Joint = "or") -> str:
    """Write '2♠, 5♥–9♥ or K♣'."""
    by_suit = groupby(sorted(these), lambda card: _symbols()[card.suit])
    return _listed(
        (part for suit, run in by_suit for part in _spans({card.rank for card in run}, suit)), joint
    )


def ranks(these: Iterable[Card], form: Form, joint: Joint = "or") -> str:
    """Write 'a 4 or a jack'; more than two as '2, 5–9 or K'."""
    held = {card.rank for card in these}
    if len(held) > MOST_NOUNS:
        return _listed(_spans(held), joint)
    return wanted((Wanted(rank, None) for rank in RANKS if rank in held), form, joint)


def suits(names: Iterable[str], joint: Joint) -> str:
    chosen = set(names)
    return _listed((symbol for suit, symbol in _symbols().items() if suit in chosen), joint)


def symbol(card: Wanted) -> str:
    """Write 'J', '♠' or 'J♠'."""
    return current_language().rank(card.rank or "") + _symbols().get(card.suit or "", "")


def noun(card: Wanted, form: Form, count: int | None = None) -> str:
    """Write 'a jack', '4s', 'a spade other than 4♠' or 'J♠'."""
    if card.rank and card.suit:
        return symbol(card)
    name = say(f"notation.sort.{card.rank or card.suit}.{form}", count)
    return say("notation.other_than", suit=name, cards=cards(card.other_than)) if card.other_than else name


def wanted(choices: Iterable[Wanted], form: Form, joint: Joint = "or") -> str:
    """Write 'a jack or a 4'."""
    first, *rest = choices
    if joint == "nor" and not rest and not (first.rank and first.suit):
        return say("notation.none_of.sort", list=noun(first, form), none=noun(first, "none"))
    return _listed((noun(each, form) for each in (first, *rest)), joint)


def chained(key: str, items: Iterable[str]) -> str:
    """Join items with a joint that repeats, as in 'a, then b, then c'."""
    return reduce(lambda first, second: say(key, first=first, second=second), items)


def _symbols() -> Mapping[str, str]:
    return current_language().pack.symbols


def _listed(items: Iterable[str], joint: Joint = "and") -> str:
    if joint != "nor":
        return current_language().join(items, joint)
    *others, last = entries = list(items)
    key = "notation.none_of.several" if others else "notation.none_of.single"
    return say(key, list=_listed(entries, "or"), others=", ".join(others), last=last)


def _spans(held: set[str], suit: str = "") -> list[str]:
    """Return the ranks in order, with each long run of them as a range."""
    parts = []
    for is_held, group in groupby(RANKS, held.__contains__):
        run = [current_language().rank(rank) + suit for rank in group] if is_held else []
        parts += [f"{run[0]}–{run[-1]}"] if len(run) >= SHORTEST_RANGE else run
    return parts
