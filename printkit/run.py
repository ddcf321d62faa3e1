"""What belongs to one call of the API, however deep it is needed: its files, language and warnings."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

from printkit.errors import PrintkitError, Where

_CURRENT: ContextVar["Run | None"] = ContextVar("run", default=None)
Value = TypeVar("Value")


class Remarks(NamedTuple):
    """What some work added to its run."""

    warnings: dict[str, object]
    used: set[object]


class Run:
    """`memory` holds the content of files by their paths. With it, no user's file is read from the disk.

    `options` says which option named a file, so that an error in that file can say so too. `given` has
    every option of the command, with what the user gave for it, so that an error can say which to change.
    `on_look` is told of each path that is about to be looked at, and `seed` stands in for a random one.
    `remembered` is for printkit.remembering. Those three and `memory` hold for any run begun within this one.
    """

    def __init__(
        self,
        memory: Mapping[str, bytes] | None = None,
        options: Mapping[Path, str] = {},
        given: Mapping[str, object] = {},
        on_look: Callable[[Path], None] | None = None,
        seed: int | None = None,
        remembered: Any = None,
    ) -> None:
        outer = _CURRENT.get()
        self.given = given
        self.memory: Mapping[str, bytes] | None = outer.memory if outer and memory is None else memory
        self.seed: int | None = outer.seed if outer and seed is None else seed
        self.on_look: Callable[[Path], None] | None = on_look or (outer.on_look if outer else None)
        self.remembered: Any = remembered or (outer.remembered if outer else None)
        # Set and read by printkit.language.
        self.language: Any = outer.language if outer else None
        self._options = options
        self.files_read: set[Path] = set()
        # Each with what it says is unused, if that may yet turn out to be wrong.
        self._warnings: dict[str, object] = {}
        self.used: set[object] = set()

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(warning for warning, thing in list(self._warnings.items()) if thing not in self.used)

    def warn(self, warning: str, unless_used: object = None) -> None:
        self._warnings[warning] = unless_used

    def with_remarks(self, work: Callable[[], Value]) -> tuple[Value, Remarks]:
        """The result of `work` and all its remarks, even those that were made before it too."""
        earlier, own = Remarks(self._warnings, self.used), Remarks({}, set())
        self._warnings, self.used = own
        try:
            return work(), own
        finally:
            self._warnings, self.used = earlier
            self.add_remarks(own)

    def add_remarks(self, remarks: Remarks) -> None:
        self._warnings |= remarks.warnings
        self.used |= remarks.used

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


def warn(problem: str, where: Where | None = None, *, unless_used: object = None) -> None:
    """Add a warning to the current run's report, once. It names options as an error does.

    It is left out if the run's `used` comes to hold `unless_used`.
    """
    current_run().warn(f"{where}: {problem}" if where else problem, unless_used)
