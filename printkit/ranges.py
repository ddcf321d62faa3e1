"""Ranges of numbers as people type them: 1-50, 1..50, "-10 to 10", "0-100 by 5", #1-#50."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from printkit.errors import InputError

NUMBER = r"[-−–+]?[0-9]{1,15}(?:\.[0-9]{1,6})?"

_TO = r"\s*(?:[-‐‑‒–—−…]|\.\.+|to)\s*"
_BY = r"\s*(?:by|step|in steps of|[/:])\s*"
# These are compiled when they are first used, which in most runs is never.
_RANGE = rf"(?i:#?({NUMBER}){_TO}#?({NUMBER})(?:{_BY}({NUMBER}))?)"
_ENTRY = rf"{_RANGE}(?![^\s,;])|[^\s,;]+"
_WHOLE_NUMBER = r"#?([0-9]{1,15})"


@dataclass(frozen=True)
class Range:
    """The numbers from `first` to `last`, both included. `step` is negative if they count down."""

    first: Decimal
    last: Decimal
    step: Decimal
    width: int  # the digits that zeros pad each number to, as in 01-20

    @property
    def count(self) -> int:
        return int((self.last - self.first) / self.step) + 1

    def texts(self) -> Iterator[str]:
        """Write out each number, with the zeros and decimal places that were typed."""
        return (f"{self.first + at * self.step:z0{self.width}f}" for at in range(self.count))


def is_range(text: str) -> bool:
    return len(text) > 2 and bool(re.fullmatch(_RANGE, text.strip()))


def parse_range(text: str) -> Range | None:
    """Read one range. Return None for any other text, a single number included."""
    if not (match := re.fullmatch(_RANGE, text.strip())):
        return None
    first, last, step = (Decimal(re.sub("[−–]", "-", number)) for number in match.groups("1"))
    if not step:
        raise InputError("ranges.zero_step", range=text)
    width = len(match[1]) if re.fullmatch(r"0\d+", match[1]) else 1
    return Range(first, last, step.copy_sign(last - first), width)


def parse_whole_numbers(text: str) -> range | None:
    """Read one whole number, or one range of them. Return None for any other text."""
    if match := re.fullmatch(_WHOLE_NUMBER, text.strip()):
        return range(int(match[1]), int(match[1]) + 1)
    found = parse_range(text)
    if not found or any(number % 1 for number in (found.first, found.last, found.step)):
        return None
    return range(int(found.first), int(found.last) + (1 if found.step > 0 else -1), int(found.step))


def split_ranges(text: str) -> list[str]:
    """Split a list at its commas, semicolons and spaces, apart from the spaces inside a range."""
    return [match[0] for match in re.finditer(_ENTRY, text)]
