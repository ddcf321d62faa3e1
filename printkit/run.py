"""What belongs to one call of the API, however deep it is needed: its input files and its warnings."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Self

from printkit.errors import PrintkitError, Where

_CURRENT: ContextVar["Run | None"] = ContextVar("run", default=None)


class Run:
    """`memory` holds the content of files by their paths. With it, no user's file is read from the disk.

    `options` says which option named a file, so that an error in that file can say so too.
    """

    def __init__(self, memory: Mapping[str, bytes] | None = None, options: Mapping[Path, str] = {}) -> None:
        self.memory = memory
        self._options = options
        self.files_read: set[Path] = set()
        self._warnings: dict[str, None] = {}

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(self._warnings)

    def warn(self, warning: str) -> None:
        self._warnings[warning] = None

    @contextmanager
    def active(self) -> Iterator[Self]:
        """Make this the current run of the calling thread."""
        token = _CURRENT.set(self)
        try:
            yield self
        except PrintkitError as error:
            error.option = error.option or (self._options.get(error.file) if error.file else None)
            raise
        finally:
            _CURRENT.reset(token)


def current_run() -> Run:
    return _CURRENT.get() or Run()


def warn(problem: str, where: Where | None = None) -> None:
    """Add a warning to the current run's report, once. It names options as an error does."""
    current_run().warn(f"{where}: {problem}" if where else problem)
