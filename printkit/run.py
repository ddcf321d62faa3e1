"""The two things that any depth of a call may need: its language, and a place for its warnings."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Self

from printkit.notices import Notice, Where

_CURRENT: ContextVar["Run | None"] = ContextVar("run", default=None)


class Run:
    """One call of the API, or a step of one. It starts in the language of the run that is active."""

    def __init__(self) -> None:
        outer = current_run()
        self.language: Any = outer.language if outer else None  # set and read by printkit.language
        self._warnings: dict[Notice, None] = {}

    @property
    def warnings(self) -> tuple[Notice, ...]:
        """Each warning once, in the order given."""
        return tuple(self._warnings)

    @contextmanager
    def active(self) -> Iterator[Self]:
        """Make this the current run of the calling thread."""
        token = _CURRENT.set(self)
        try:
            yield self
        finally:
            _CURRENT.reset(token)


def current_run() -> Run | None:
    return _CURRENT.get()


def warn(code: str | Notice, where: Where | None = None, /, **values: Any) -> None:
    """Add a warning to the current run. Outside any run it becomes one of Python's, and so is never lost."""
    notice = code if isinstance(code, Notice) else Notice(code, where=where, **values)
    if run := current_run():
        run._warnings[notice] = None
    else:
        warnings.warn(str(notice), stacklevel=2)
