"""What a face is told of its rank as a number: how long the deck's numerals get, and what to count."""

from collections.abc import Iterable
from functools import cache

from printkit.decks.ranks import count_of, is_number, turns_into_another
from printkit.files.yaml.tree import key_of
from printkit.layouts.content import Content
from printkit.layouts.layout import Layout
from printkit.names import listed
from printkit.run import warn

_FRAME = 10
_MOST_FRAMES = 10


class Numbers:
    def __init__(self, ranks: Iterable[str]) -> None:
        self._numbers = dict.fromkeys(filter(is_number, ranks))
        self._longest = max(self._numbers, key=len, default="")
        # A pack's 10 is narrowed to the width of its other ranks.
        self._are_long = any(len(rank) > 1 and rank != "10" for rank in self._numbers)
        self._fewest_frames = 1 + any((count_of(rank) or 0) > _FRAME for rank in self._numbers)

    def underlined(self, rank: str) -> bool:
        return turns_into_another(rank, self._numbers)

    def content(self, rank: str, layout: Layout) -> Content:
        count = count_of(rank)
        counted = _can_count(rank, layout)
        return {
            "longest_rank": self._longest if rank in self._numbers else rank,
            "long_ranks": self._are_long,
            "uncounted": not counted,
            "one_frame": self._fewest_frames == 1,
            "many_frames": bool(count and count > 2 * _FRAME),
            "frames": _frames(count, self._fewest_frames)
            if counted and count is not None and not layout.pips
            else [],
        }


def warn_of_uncounted(ranks: Iterable[str], layout: Layout) -> None:
    if missed := [rank for rank in dict.fromkeys(ranks) if is_number(rank) and not _can_count(rank, layout)]:
        most = max((count_of(key) or 0 for key in layout.pips), default=_FRAME * _MOST_FRAMES)
        shown = missed if len(missed) <= 4 else [*missed[:3], f"{len(missed) - 3:,} more"]
        why = "too big to count" if all(map(count_of, missed)) else "not to be counted"
        warn(
            f"{listed(shown)} {'is' if len(missed) == 1 else 'are'} {why} on this face, which counts whole "
            f"numbers from 0 to {most}. A numeral is printed there in place of the counters."
        )


def _can_count(rank: str, layout: Layout) -> bool:
    """A layout counts with the pips that it has patterns for, or else in frames of ten."""
    count = count_of(rank)
    if layout.pips:
        return count == 0 or key_of(rank) in layout.pips
    return count is not None and count <= _FRAME * _MOST_FRAMES


@cache
def _frames(count: int, fewest: int) -> list[Content]:
    """A frame of ten, two for twenty or ten for a hundred, whatever part of them is filled."""
    frames = _MOST_FRAMES if count > 2 * _FRAME else 2 if count > _FRAME else fewest
    return [
        {"cells": [{"filled": start + at < count} for at in range(_FRAME)]}
        for start in range(0, frames * _FRAME, _FRAME)
    ]
