"""What a face needs to know of its rank as a number: how long numerals get, and how to stack or count it."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from printkit.files.yaml.tree import key_of
from printkit.layouts.content import Content
from printkit.layouts.layout import Layout
from printkit.names import first_few
from printkit.ranges import NUMBER
from printkit.run import warn

_FRAME = 10  # counters
_MOST_FRAMES = 10
_UPSIDE_DOWN = str.maketrans("69", "96")
_FRACTION = re.compile(r"([−+]?(?:[0-9]+(?= ))?) ?([0-9]+)[/⁄]([0-9]+)")


class Numbers:
    """Those of a deck's ranks that are numbers."""

    def __init__(self, ranks: Iterable[str]) -> None:
        ranks = dict.fromkeys(ranks)
        self._numbers = dict.fromkeys(filter(_is_number, ranks))
        self._longest = max(self._numbers, key=len, default="")
        fractions = [parts for rank in ranks if (parts := _fraction_of(rank))]
        self._longest_term = max((term for _, *terms in fractions for term in terms), key=len, default="")
        # A pack's 10 is narrowed to the width of its other ranks.
        self._are_long = bool(fractions) or any(len(rank) > 1 and rank != "10" for rank in self._numbers)
        self._fewest_frames = 1 + any((_count_of(rank) or 0) > _FRAME for rank in self._numbers)
        letters = {ord(rank) for rank in ranks if len(rank) == 1 and rank.isalpha()}
        self._is_alphabet = any({letter + 1, letter + 2} <= letters for letter in letters)

    def is_underlined(self, rank: str) -> bool:
        """Say whether a rank could be misread upside down: 6 for 9, or 18 for an 81 in the same deck."""
        turned = rank[::-1].translate(_UPSIDE_DOWN)
        return rank in ("6", "9") or (not rank.strip("01689") and turned != rank and turned in self._numbers)

    def content(self, rank: str, layout: Layout) -> Content:
        count = _count_of(rank)
        can_count = _can_count(rank, layout) and not (rank == "X" and self._is_alphabet)
        whole, numerator, denominator = _fraction_of(rank) or ("", "", "")
        return {
            "alphabet": self._is_alphabet,
            "zero": count == 0,
            "whole_part": whole,
            "numerator": numerator,
            "denominator": denominator,
            "longest_term": self._longest_term,
            "longest_rank": self._longest if rank in self._numbers else rank,
            "long_ranks": self._are_long or self._is_alphabet,
            "uncounted": not can_count,
            "one_frame": self._fewest_frames == 1,
            "many_frames": bool(count and count > 2 * _FRAME),
            "frames": _frames(count or 0, self._fewest_frames) if can_count and not layout.pips else [],
        }


def warn_of_uncounted(ranks: Iterable[str], layout: Layout) -> None:
    """Warn of the numbers that a counting face cannot count out."""
    if missed := [rank for rank in dict.fromkeys(ranks) if _is_number(rank) and not _can_count(rank, layout)]:
        warn(
            "decks.too_big_to_count" if all(map(_count_of, missed)) else "decks.uncountable",
            count=len(missed),
            ranks=first_few(missed, 4),
            most=max((_count_of(key) or 0 for key in layout.pips), default=_FRAME * _MOST_FRAMES),
        )


def _is_number(rank: str) -> bool:
    return bool(re.fullmatch(NUMBER, rank))


def _fraction_of(rank: str) -> tuple[str, ...]:
    """Split a rank such as −1 3/4 or ¾ into what stands before the bar, over it and under it."""
    spelt = unicodedata.normalize("NFKC", re.sub("(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", rank))
    return match.groups() if (match := _FRACTION.fullmatch(spelt)) else ()


def _count_of(rank: str) -> int | None:
    """Return how many things a rank stands for, if it can be counted out."""
    return 10 if rank == "X" else int(rank) if _is_number(rank) and rank.isdecimal() else None


def _can_count(rank: str, layout: Layout) -> bool:
    """Say whether a layout can count a rank: with its patterns of pips, or else in frames of ten."""
    count = _count_of(rank)
    if layout.pips:
        return count == 0 or key_of(rank) in layout.pips
    return count is not None and count <= _FRAME * _MOST_FRAMES


@cache
def _frames(count: int, fewest: int) -> list[Content]:
    """Fill one frame of ten, two for up to twenty, or ten for up to a hundred."""
    frames = _MOST_FRAMES if count > 2 * _FRAME else 2 if count > _FRAME else fewest
    return [
        {"cells": [{"filled": start + at < count} for at in range(_FRAME)]}
        for start in range(0, frames * _FRAME, _FRAME)
    ]
