"""What sheets and books of deals may be asked for: how many, how many to a page, and which numbers."""

import re
from collections.abc import Sequence

from printkit import limits
from printkit.errors import InputError
from printkit.ranges import parse_whole_numbers, split_ranges

DEFAULT_DEALS = 6
PER_PAGE = (1, 2, 3, 4, 5, 6)
# 11,982 may be one deal or two. A list such as 100,200,300 or 1-20,617 is plain enough.
_THOUSANDS = r"(?<![\d,.–-])[0-9]{1,2}(?:,[0-9]{3})+(?![\d,])|[0-9]+,0[0-9]{2}"


def parse_deal_numbers(given: str | Sequence[int]) -> list[int]:
    """Return the numbers that a list, or text such as 1-20,617, names: in its order, each once."""
    text = given if isinstance(given, str) else " ".join(map(str, given))
    if grouped := re.search(_THOUSANDS, text):
        raise InputError("deals.comma_in_number", given=grouped[0], number=grouped[0].replace(",", ""))
    numbers: list[int] = []
    for part in split_ranges(text) or [text]:
        if not (span := parse_whole_numbers(part)):
            raise InputError("deals.not_a_number", given=part)
        for end in (span[0], span[-1]):
            limits.require_within(end, limits.DEAL_NUMBER, "play.wrong_number")
        limits.require_within(len(numbers) + len(span), limits.DEALS, "deals.too_many")
        numbers += span
    return list(dict.fromkeys(numbers))
