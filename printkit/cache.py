"""Work that the app keeps between previews, so that a changed colour or title is quick to show."""

import pickle
from collections import OrderedDict
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from printkit.notices import Notice
from printkit.run import Run, warn

Value = TypeVar("Value")


class SharedStore(Protocol):
    """Bytes that other processes see too. Any of them may be dropped at any time."""

    def __contains__(self, key: str) -> bool: ...
    def get(self, key: str) -> bytes | None: ...
    def put(self, key: str, content: bytes) -> None: ...


class Cache:
    """Results by key, for one thread. It keeps the latest `size` in memory, and any number in `store`.

    A key must hold everything that its value follows from, the language included if it holds words.
    """

    def __init__(self, store: SharedStore | None = None, size: int = 0) -> None:
        self._store, self._size = store, size
        self._recent: OrderedDict[str, tuple[Any, tuple[Notice, ...]]] = OrderedDict()

    def __contains__(self, key: str) -> bool:
        return key in self._recent or (self._store is not None and key in self._store)

    def get_or_compute(self, key: str, compute: Callable[[], Value], *, shared: bool = False) -> Value:
        """Return the value for `key`, and give the warnings that came with it.

        A `shared` value is pickled into the store. Any other stays in this process.
        """
        value: Value
        value, warnings = self._from_store(key, compute) if shared else self._from_memory(key, compute)
        for warning in warnings:
            warn(warning)
        return value

    def _from_memory(self, key: str, compute: Callable[[], Any]) -> tuple[Any, tuple[Notice, ...]]:
        if not self._size:
            return compute(), ()
        self._recent[key] = result = self._recent.pop(key, None) or _with_warnings(compute)
        if len(self._recent) > self._size:
            self._recent.popitem(last=False)
        return result

    def _from_store(self, key: str, compute: Callable[[], Any]) -> tuple[Any, tuple[Notice, ...]]:
        if self._store is None:
            return compute(), ()
        if (content := self._store.get(key)) is None:
            self._store.put(key, pickle.dumps(result := _with_warnings(compute)))
        else:
            result = pickle.loads(content)
        return result


NO_CACHE = Cache()


def _with_warnings(compute: Callable[[], Value]) -> tuple[Value, tuple[Notice, ...]]:
    with Run().active() as run:
        return compute(), run.warnings
