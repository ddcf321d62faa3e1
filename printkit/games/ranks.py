"""Lists of ranks, in which a range such as `0-100 by 5` or `A-Z` stands for each of its members."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from printkit import limits
from printkit.errors import InputError
from printkit.ranges import is_range, parse_range

MINUS = "−"

_NEARLY_A_RANGE = r"(?i)\S+\s*(?:[-–]|\.\.|\sto\s)(?:\s*\w*|.*(?:by|step).*)"
_LETTER_RANGE = r"([^\W\d_])\s*(?:[-–—]|\.\.+|\sto\s)\s*([^\W\d_])"
_FRACTION_RANGE = r"([0-9]+)/([0-9]+)\s*(?:[-–—]|\.\.+|to)\s*([0-9]+)/\2"
_HYPHENATED_WORD = r"[^\W\d]{2,}(?:-[^\W\d]+)+"


def expand_range(entry: str) -> list[str]:
    """Return the ranks of a range, or else the entry itself."""
    if fractions := re.fullmatch(_FRACTION_RANGE, entry):
        return [f"{over}/{fractions[2]}" for over in expand_range(f"{fractions[1]}-{fractions[3]}")]
    if not (numbers := parse_range(entry)):
        return [entry]
    if numbers.count > limits.CARDS:
        raise InputError("games.long_range", range=entry, count=numbers.count, most=limits.CARDS)
    return list(map(_with_true_minus, numbers.texts()))


def expand_letters(entry: str, own: Sequence[str] = ()) -> list[str]:
    """Return the ranks of a range such as A-Z, or none. Between two of a game's `own`, it has those."""
    capitals = re.sub(
        r"(\w)(\w)", lambda two: two[1] if two[1] == two[2].upper() != two[2] else two[0], entry
    )
    if not (match := re.fullmatch(_LETTER_RANGE, capitals)):
        return []
    if capitals != entry:  # Such as Aa-Zz.
        return [letter + letter.lower() for letter in expand_letters(capitals)]
    first, last = match.groups()
    if first.upper() in own and last.upper() in own:
        first, last, order = first.upper(), last.upper(), own
    elif _alphabet_of(first) == _alphabet_of(last):
        between = map(chr, range(ord(min(first, last)), ord(max(first, last)) + 1))
        order = [letter for letter in between if _alphabet_of(letter) == _alphabet_of(first)]
    else:
        return []
    start, stop = order.index(first), order.index(last)
    return list(order[start : stop + 1] if start <= stop else reversed(order[stop : start + 1]))


def _alphabet_of(letter: str) -> tuple[str, bool, bool]:
    """Tell letters apart by their script and their case. A-Ö is no range, as each language has its own."""
    return unicodedata.name(letter, "").partition(" ")[0], letter.isupper(), letter.isascii()


def parse_ranks(entries: Iterable[str], own: Sequence[str] = ()) -> list[str]:
    """Read the ranks of an option, in which a typo in a range must not pass for the name of one card."""
    ranks: list[str] = []
    for entry in entries:
        letters = expand_letters(entry, own)
        is_clear = letters or is_range(entry) or re.fullmatch(f"{_FRACTION_RANGE}|{_HYPHENATED_WORD}", entry)
        if not is_clear and re.fullmatch(_NEARLY_A_RANGE, entry):
            raise InputError("games.not_a_range", text=entry)
        ranks += letters or expand_range(_with_true_minus(entry))
        limits.require_within(len(ranks), limits.CARDS, "limits.cards")
    return ranks


def parse_yaml_ranks(entries: Sequence[str]) -> list[str]:
    """Read the ranks of a game file. In a list, quoted entries and dominoes' names stay as they are."""
    if len(entries) == 1:
        parts = [part.strip() for part in entries[0].split(",")]
        if any(is_range(part) or expand_letters(part) for part in parts):
            return parse_ranks(filter(None, parts))
    ranks: list[str] = []
    numbers: set[str] = set()
    for entry in entries:
        if getattr(entry, "quoted", False) or not is_range(entry):
            ranks.append(_with_true_minus(entry))
            continue
        more = expand_range(entry)
        if len(more) == 1 or numbers.intersection(more):  # Dominoes: 0-0, or 1-2 beside 1-3.
            return list(entries)
        numbers.update(more)
        ranks += more
        limits.require_within(len(ranks), limits.CARDS, "limits.cards")
    return ranks


def _with_true_minus(text: str) -> str:
    return re.sub(r"^[-–](?=\d|$)", MINUS, text.strip())
