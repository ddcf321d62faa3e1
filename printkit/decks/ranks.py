"""Ranks written as ranges, such as `0-100 by 5`, and what a face needs to know of a rank as a number."""

import re
from collections.abc import Collection, Iterable, Sequence

from printkit import limits
from printkit.errors import InputError

MINUS = "−"

_NUMBER = r"[-−–+]?\d{1,15}(?:\.\d{1,6})?"
# These are compiled only when they are needed, which for most decks is never.
_RANGE = (
    rf"(?ai)({_NUMBER})\s*(?:[-–—]|\.\.\.?|…|to)\s*({_NUMBER})"
    rf"(?:\s*(?:by|step|in steps of|[/:])\s*({_NUMBER}))?"
)
_NEARLY_A_RANGE = r"(?i)\S+\s*(?:[-–]|\.\.|\sto\s)(?:\s*\w*|.*(?:by|step).*)"
_HYPHENED_WORD = r"[^\W\d]{2,}(?:-[^\W\d]+)+"
_SIGN = r"^[-–](?=\d)"
_TURNED = str.maketrans("69", "96")


def is_range(text: str) -> bool:
    return len(text) > 2 and bool(re.fullmatch(_RANGE, text.strip()))


def with_minus(text: str) -> str:
    """A true minus sign in place of the hyphen that people type."""
    return re.sub(_SIGN, MINUS, text.strip())


def expanded(entry: str) -> list[str]:
    """The numbers of a range, or else the entry itself."""
    if not (match := re.fullmatch(_RANGE, entry.strip())):
        return [entry]
    from decimal import Decimal

    first, last, step = (Decimal(re.sub("[−–]", "-", number)) for number in match.groups("1"))
    if not step:
        raise InputError(f"The range '{entry}' never ends. Give it a step other than 0.")
    count = int(abs(last - first) / abs(step)) + 1
    if count > limits.CARDS:
        raise InputError(
            f"The range '{entry}' has {count:,} numbers, past the limit of {limits.CARDS:,} cards."
        )
    # 01-20 keeps its noughts.
    width = len(match[1]) if re.fullmatch(r"0\d+", match[1]) else 1
    step = step.copy_sign(last - first)
    return [with_minus(f"{first + at * step:z0{width}f}") for at in range(count)]


def typed_ranks(entries: Iterable[str]) -> list[str]:
    """The ranks of an option, in which a slip in a range must not pass for the name of one card."""
    ranks: list[str] = []
    for entry in entries:
        if not (is_range(entry) or re.fullmatch(_HYPHENED_WORD, entry)) and re.fullmatch(
            _NEARLY_A_RANGE, entry
        ):
            raise InputError(f"'{entry[:60]}' is no range of numbers. Write such as 1-20 or '0-100 by 5'.")
        ranks += expanded(with_minus(entry))
        limits.require_within(len(ranks), limits.CARDS, "limits.cards")
    return ranks


def written_ranks(entries: Sequence[str]) -> list[str]:
    """The ranks of a game file. In a list, quoted entries stay as they are, and so do dominoes' names."""
    if len(entries) == 1:
        parts = [part.strip() for part in entries[0].split(",")]
        return typed_ranks(filter(None, parts)) if any(map(is_range, parts)) else list(entries)
    ranks: list[str] = []
    numbers: set[str] = set()
    for entry in entries:
        if getattr(entry, "quoted", False) or not is_range(entry):
            ranks.append(entry)
            continue
        more = expanded(entry)
        if len(more) == 1 or numbers.intersection(more):  # Such as 0-0, or 1-2 beside 1-3.
            return list(entries)
        numbers.update(more)
        ranks += more
        limits.require_within(len(ranks), limits.CARDS, "limits.cards")
    return ranks


def is_number(rank: str) -> bool:
    return bool(re.fullmatch(_NUMBER, rank, re.ASCII))


def count_of(rank: str) -> int | None:
    """How many things a rank stands for, if it can be counted out."""
    return 10 if rank == "X" else int(rank) if is_number(rank) and rank.isdecimal() else None


def turns_into_another(rank: str, ranks: Collection[str]) -> bool:
    """Whether it could be misread upside down, as 6 for 9, or 18 for an 81 that is also among `ranks`."""
    turned = rank[::-1].translate(_TURNED)
    return rank in ("6", "9") or (not rank.strip("01689") and turned != rank and turned in ranks)
