"""Random choices that are the same on every Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


class Rng:
    """Built on `random()` alone: Python promises to keep that sequence, but not `shuffle` or `randrange`."""

    def __init__(self, *seed: str | int) -> None:
        self.fraction = Random("/".join(map(str, seed))).random

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.fraction() * len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.fraction())
