"""The kinds of value that an option can take."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printkit.api.options.model import Reader
from printkit.errors import InputError
from printkit.files.reading import is_file
from printkit.files.templates import TEMPLATE_GROUPS, TemplateGroup, built_in, find
from printkit.geometry.plane import MM
from printkit.geometry.units import parse_points
from printkit.limits import require_within
from printkit.names import choose
from printkit.run import current_run

# Asked for only when they are needed, since some take long to find.
Names = Callable[[], Iterable[str]]


@dataclass
class OneOf(Reader):
    """One of `names`, however it is spelt. `what` is the kind of thing, for errors."""

    names: Names
    what: str
    closed = True

    def __call__(self, given: str) -> str:
        return choose(given, self.names(), self.what)

    def choices(self) -> Iterable[str]:
        return self.names()


@dataclass
class OrBlank(Reader):
    """As `reader`, but empty text counts as not given."""

    reader: Reader

    def __call__(self, given: Any) -> Any:
        return self.reader(given) if given else None

    def choices(self) -> Iterable[str]:
        return self.reader.choices()


@dataclass
class Parsed(Reader):
    """Whatever `parse` takes, such as `names`."""

    parse: Callable[[Any], Any] = lambda given: given
    names: Names = tuple

    def __call__(self, given: Any) -> Any:
        return self.parse(given)

    def choices(self) -> Iterable[str]:
        return self.names()


@dataclass
class Between(Reader):
    """A number of `what`, which is a plural noun."""

    least: int
    most: int
    what: str
    closed = True

    def __call__(self, given: int) -> int:
        require_within(given, self.most, self.what, self.least)
        return given


@dataclass
class Millimetres(Reader):
    """A length in any unit, from `least` to `most` mm, as points. A `bare` number is taken as mm."""

    least: float
    most: float
    bare: bool = False
    closed = True

    def __call__(self, given: str | float) -> float:
        text = str(given).strip()
        points = parse_points(text + "mm" * (self.bare and text[-1:].isdigit()))
        if not self.least * MM <= points <= self.most * MM:
            raise InputError(f"It must be from {self.least:g} mm to {self.most:g} mm, not {text}.")
        return points


def several(given: str | Sequence[str | Path]) -> list[str]:
    """A list, or text with commas."""
    entries = re.split("[,;]", given) if isinstance(given, str) else map(str, given)
    if not (names := [entry.strip() for entry in entries if entry.strip()]):
        raise InputError("It is empty. Give one or more names with commas between them.")
    return names


def several_files(given: str | Path | Sequence[str | Path]) -> list[str]:
    """A file's own name may hold a comma."""
    if isinstance(given, Path) or (isinstance(given, str) and is_file(Path(given))):
        return [str(given)]
    return several(given)


def user_path(given: str | Path) -> Path:
    """Files in memory have no home folder. Unlike Path.expanduser, this leaves an unknown ~name as it is."""
    return Path(os.path.expanduser(given) if current_run().memory is None else given)  # noqa: PTH111


def template_names(*groups: TemplateGroup) -> Names:
    """The built-in templates of `groups`, or of every group."""
    return lambda: [name for group in groups or TEMPLATE_GROUPS for name in built_in(group)]


@dataclass
class Templates(Reader):
    """The names or paths of templates in `group`, kept as they were given."""

    group: TemplateGroup

    def __call__(self, given: str | Path) -> str | Path:
        # Looked up now, while it is known which option a wrong name came from.
        for name in several_files(given) if given else ():
            find(self.group, name)
        return given

    def choices(self) -> Iterable[str]:
        return built_in(self.group)
