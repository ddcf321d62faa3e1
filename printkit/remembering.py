"""Work that one run keeps for later ones, so that a changed look is quick to show.

Only a run that was given a `Remembered` keeps anything. In any other, the work is simply done.
"""

import pickle
from collections import OrderedDict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol, TypeVar

from printkit.run import current_run

Value = TypeVar("Value")
_MOST_VALUES, _MOST_STAGES = 5_000, 4


class Shared(Protocol):
    """Bytes that other processes see too. Any of them may be forgotten at any time."""

    def __contains__(self, key: str) -> bool: ...
    def get(self, key: str) -> bytes | None: ...
    def put(self, key: str, content: bytes) -> None: ...


class Latest(OrderedDict[str, Any]):
    """The values that were asked for last."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self._most = most

    def made(self, key: str, make: Callable[[], Value]) -> Value:
        value: Value = self[key] if key in self else make()
        self[key] = value
        self.move_to_end(key)
        if len(self) > self._most:
            self.popitem(last=False)
        return value


@dataclass(frozen=True)
class Remembered:
    """For one thread. `versions` tells the contents of the run's files apart, by their names."""

    shared: Shared
    versions: Mapping[str, str] = field(default_factory=dict)
    values: Latest = field(default_factory=lambda: Latest(_MOST_VALUES))
    stages: Latest = field(default_factory=lambda: Latest(_MOST_STAGES))


def is_remembered(key: str) -> bool:
    kept: Remembered | None = current_run().remembered
    return bool(kept and (key in kept.values or key in kept.shared))


def remembered(key: str, make: Callable[[], Value]) -> Value:
    """A small value that can be pickled, and that follows from `key` alone."""
    kept: Remembered | None = current_run().remembered
    if kept is None:
        return make()
    return kept.values.made(key, lambda: _through(kept.shared, key, make))


def remember(key: str, value: Value) -> Value:
    return remembered(key, lambda: value)


def remembered_of_file(path: Path, key: str, make: Callable[[], Value]) -> Value:
    """A larger value, which follows from `key` and one of the run's files. Its warnings are given again."""
    run = current_run()
    kept: Remembered | None = run.remembered
    if kept is None or (version := kept.versions.get(path.as_posix())) is None:
        return make()
    value, remarks = _through(kept.shared, f"{key} {path} {version}", lambda: run.with_remarks(make))
    run.add_remarks(remarks)
    return value


def reused(key: str, make: Callable[[], Value], *, whatever_is_in: Path | None = None) -> Value:
    """A stage of the work that follows from `key` and the run's files. Its warnings are given again.

    `whatever_is_in` is a file of which the key already holds all that matters.
    """
    run = current_run()
    kept: Remembered | None = run.remembered
    if kept is None:
        return make()
    files = sorted(pair for pair in kept.versions.items() if Path(pair[0]) != whatever_is_in)
    value, remarks = kept.stages.made(f"{key} {files}", lambda: run.with_remarks(make))
    run.add_remarks(remarks)
    return value


def _through(shared: Shared, key: str, make: Callable[[], Value]) -> Value:
    if (content := shared.get(key)) is None:
        shared.put(key, pickle.dumps(value := make()))
    else:
        value = pickle.loads(content)
    return value
