"""The drafts of the compose prompt: undo, redo, and which of them are saved."""

import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from printkit.api.compose import Draft
from printkit.api.results import Report
from printkit.errors import InputError


class _State(NamedTuple):
    draft: Draft
    puzzle: int  # counts fresh starts, so that one puzzle is never saved over another


class DraftHistory:
    """A draft with unlimited undo. `output` is where the first puzzle is saved by default."""

    def __init__(self, draft: Draft, output: str | None) -> None:
        self._done = [_State(draft, 0)]
        self._undone: list[_State] = []
        self._saved = {draft}
        self._output = output
        self._files: dict[int, Path] = {}  # by puzzle: where it was last saved
        self._written: set[Path] = set()
        self._starts = 0

    @property
    def draft(self) -> Draft:
        return self._done[-1].draft

    @property
    def is_saved(self) -> bool:
        return self.draft in self._saved

    def change(self, draft: Draft) -> None:
        if draft != self.draft:
            self._done.append(self._done[-1]._replace(draft=draft))
            self._undone.clear()

    def start(self, draft: Draft, *, saved: bool) -> None:
        """Turn to another puzzle, which is `saved` if it is empty or comes from a file."""
        self._starts += 1
        self._done.append(_State(draft, self._starts))
        self._undone.clear()
        if saved:
            self._saved.add(draft)

    def undo(self) -> bool:
        if possible := len(self._done) > 1:
            self._undone.append(self._done.pop())
        return possible

    def redo(self) -> bool:
        if possible := bool(self._undone):
            self._done.append(self._undone.pop())
        return possible

    def save(self, name: str, *, replace: bool) -> Report:
        puzzle = self._done[-1].puzzle
        if name and not replace:
            self._refuse_to_replace(name, ".txt")
        report = self.draft.save(name or self._files.get(puzzle) or self._unused_output)
        self._files[puzzle] = report.files[0]
        self._written.add(report.files[0].resolve())
        self._saved = {self.draft}  # What was saved before may just have been written over.
        return report

    def print(self, name: str, printer: Callable[[Draft, str | None], Report], *, replace: bool) -> Report:
        if name and not replace:
            self._refuse_to_replace(name, ".pdf")
        report = printer(self.draft, name or None)
        self._written.add(report.files[0].resolve())
        return report

    def rescue(self) -> Path | None:
        """Save the draft wherever it can be saved, without writing over an earlier save."""
        for place in (self._unused_output, None):
            with suppress(InputError):
                return self.draft.save(place).files[0]
        with suppress(InputError, OSError):
            return self.draft.save(tempfile.mkdtemp(prefix="printkit-")).files[0]
        return None

    @property
    def _unused_output(self) -> str | None:
        return None if self._files else self._output

    def _refuse_to_replace(self, name: str, suffix: str) -> None:
        """Refuse the name of a file that this prompt did not write, so that a typo destroys nothing."""
        if path := self.other_file_named(name, suffix):
            raise InputError("terminal.file_exists", file=path)

    def other_file_named(self, name: str, suffix: str) -> Path | None:
        """Return any file that this prompt did not write and that writing to `name` might replace."""
        with suppress(OSError, RuntimeError):  # Writing will say what is wrong with such a name.
            for path in (Path(name).expanduser(), Path(name + suffix).expanduser()):
                if path.is_file() and path.resolve() not in self._written:
                    return path
        return None
