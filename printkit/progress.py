"""Telling the caller how far long work has come."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias, TypeVar

Item = TypeVar("Item")
# Called with what is being done, how many are done and how many there are.
Progress: TypeAlias = Callable[[str, int, int], None]


def tracked(items: Iterable[Item], total: int, doing: str, progress: Progress | None) -> Iterator[Item]:
    """Pass `items` on, telling `progress` of each."""
    for done, item in enumerate(items, 1):
        if progress:
            progress(doing, done, total)
        yield item
