"""Random choices that are the same on every Python."""

import secrets
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


class Rng:
    """A seeded source of choices. It uses only `random()`, whose sequence Python promises to keep."""

    def __init__(self, *seed: str | int) -> None:
        self.fraction = Random("/".join(map(str, seed))).random

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.fraction() * len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.fraction())


def seed_or_random(seed: int | None) -> int:
    """Return `seed`, or else a new one that is short enough to copy from a sheet."""
    return secrets.randbelow(900_000) + 100_000 if seed is None else seed
