"""The errors that a user can cause. Each holds a notice, which names the cause and what to do."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from printkit.notices import Notice, Where


class PrintkitError(Exception):
    """Base of every error that printkit raises on purpose.

    `file`, `line` and `option` say where the fault lies. Each is None if it does not apply.
    """

    def __init__(
        self, code: str | Notice, /, *, where: Where | None = None, option: str | None = None, **values: Any
    ) -> None:
        notice = code if isinstance(code, Notice) else Notice(code, **values)
        self.notice = notice.replace(where=where or notice.where, option=option or notice.option)
        super().__init__(self.notice)

    def __str__(self) -> str:
        return str(self.notice)

    @property
    def file(self) -> Path | None:
        return self.notice.where.file if self.notice.where else None

    @property
    def line(self) -> int | None:
        return self.notice.where.line if self.notice.where else None

    @property
    def option(self) -> str | None:
        return self.notice.option


class InputError(PrintkitError):
    """An option or a file is wrong, or a file cannot be written. The command exits with 2."""


class PuzzleError(PrintkitError):
    """A puzzle or an answer failed its check. The command exits with 1."""


@contextmanager
def error_location(
    where: Where | None = None, *, option: str | None = None, option_keys: Mapping[str, str] = {}
) -> Iterator[None]:
    """Give any error that is raised inside a place and an option, unless it has its own.

    `option_keys` is for options that a YAML file gave: the error names each by its key there.
    """
    try:
        yield
    except PrintkitError as error:
        notice = error.notice
        error.notice = notice.replace(
            where=notice.where or where,
            option=notice.option or option,
            option_keys={**option_keys, **notice.option_keys},
        )
        raise
