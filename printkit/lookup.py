"""A table that fills itself."""

from collections.abc import Callable, Hashable
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


class Lookup(dict[Key, Value]):
    """A function's values, each computed when first needed. It is much quicker than a call to a cache.

    Once it holds more than `most`, it forgets them all.
    """

    def __init__(self, compute: Callable[[Key], Value], most: int = 40_000) -> None:
        self._compute, self._most = compute, most

    def __missing__(self, key: Key) -> Value:
        if len(self) > self._most:
            self.clear()
        value = self[key] = self._compute(key)
        return value
