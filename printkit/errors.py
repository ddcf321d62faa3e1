"""The errors that a user can cause. Each message names the cause and the mend.

A message names an option as Python spells it, in backticks: `paper`, or `backs=separate` with a value. Each
front end rewrites those in its own terms, such as --paper.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple


class Where(NamedTuple):
    """A file, or a line in it."""

    file: Path
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}" if self.line else str(self.file)


class PrintkitError(Exception):
    """Base of every error that printkit raises on purpose.

    `file`, `line` and `option` say where the fault lies. Each is None if it does not apply.
    """

    def __init__(self, *args: object, where: Where | None = None, option: str | None = None) -> None:
        super().__init__(*args)
        self.file = where.file if where else None
        self.line = where.line if where else None
        self.option = option

    def __str__(self) -> str:
        problem = super().__str__()
        if self.file:
            named = self.line is None and str(self.file) in problem
            return problem if named else f"{Where(self.file, self.line)}: {problem}"
        if self.option and self.option.removesuffix("s") not in problem:
            return f"`{self.option}`: {problem}"
        return problem


class InputError(PrintkitError):
    """An option or a file is wrong, or a file cannot be written. The command exits with 2."""


class PuzzleError(PrintkitError):
    """A puzzle or an answer failed its check. The command exits with 1."""


@contextmanager
def blaming(where: Where | None = None, *, option: str | None = None) -> Iterator[None]:
    """Give an error that is raised inside the file and the option that it does not know itself."""
    try:
        yield
    except PrintkitError as error:
        if where and not error.file:
            error.file, error.line = where
        error.option = error.option or option
        raise


def renamed_options(message: str, names: Mapping[str, str]) -> str:
    """`message` with each option that it mentions called by its entry in `names`."""

    def renamed(mention: re.Match[str]) -> str:
        option, value = mention.groups()
        return " ".join(filter(None, (names[option], value))) if option in names else mention[0]

    return re.sub(r"`(\w+)(?:=([^`]+))?`", renamed, message)
