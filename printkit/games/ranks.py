"""Lists of ranks, in which a range such as `0-100 by 5` stands for each of its numbers."""

import re
from collections.abc import Iterable, Sequence

from printkit import limits
from printkit.errors import InputError
from printkit.ranges import is_range, parse_range

MINUS = "−"

_NEARLY_A_RANGE = r"(?i)\S+\s*(?:[-–]|\.\.|\sto\s)(?:\s*\w*|.*(?:by|step).*)"
_HYPHENATED_WORD = r"[^\W\d]{2,}(?:-[^\W\d]+)+"


def expand_range(entry: str) -> list[str]:
    """Return the ranks of a range, or else the entry itself."""
    if not (numbers := parse_range(entry)):
        return [entry]
    if numbers.count > limits.CARDS:
        raise InputError("games.long_range", range=entry, count=numbers.count, most=limits.CARDS)
    return list(map(_with_true_minus, numbers.texts()))


def parse_ranks(entries: Iterable[str]) -> list[str]:
    """Read the ranks of an option, in which a typo in a range must not pass for the name of one card."""
    ranks: list[str] = []
    for entry in entries:
        is_clear = is_range(entry) or re.fullmatch(_HYPHENATED_WORD, entry)
        if not is_clear and re.fullmatch(_NEARLY_A_RANGE, entry):
            raise InputError("games.not_a_range", text=entry)
        ranks += expand_range(_with_true_minus(entry))
        limits.require_within(len(ranks), limits.CARDS, "limits.cards")
    return ranks


def parse_yaml_ranks(entries: Sequence[str]) -> list[str]:
    """Read the ranks of a game file. In a list, quoted entries and dominoes' names stay as they are."""
    if len(entries) == 1:
        parts = [part.strip() for part in entries[0].split(",")]
        return parse_ranks(filter(None, parts)) if any(map(is_range, parts)) else list(entries)
    ranks: list[str] = []
    numbers: set[str] = set()
    for entry in entries:
        if getattr(entry, "quoted", False) or not is_range(entry):
            ranks.append(entry)
            continue
        more = expand_range(entry)
        if len(more) == 1 or numbers.intersection(more):  # Dominoes: 0-0, or 1-2 beside 1-3.
            return list(entries)
        numbers.update(more)
        ranks += more
        limits.require_within(len(ranks), limits.CARDS, "limits.cards")
    return ranks


def _with_true_minus(text: str) -> str:
    return re.sub(r"^[-–](?=\d)", MINUS, text.strip())
