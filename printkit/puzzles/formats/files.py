"""The puzzles of one file, under the numbers that a sheet gives them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from printkit import limits
from printkit.errors import InputError, PrintkitError, error_location
from printkit.names import counted, listed
from printkit.notices import Where
from printkit.puzzles.formats.json_format import from_json, is_json
from printkit.puzzles.formats.marking import fit_to_print, own_answers
from printkit.puzzles.formats.stated import Answers, StatedPuzzle
from printkit.puzzles.formats.text_reader import from_text
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.solve.graded import Graded

_NUMBERS_LISTED = 8


class FilePuzzle(NamedTuple):
    """A file's puzzle, with the number that a sheet gives it: as its heading says, or else its place."""

    number: int
    entry: StatedPuzzle

    def graded(self) -> Graded:
        """As `fit_to_print`, with errors that say which puzzle."""
        with self._blamed():
            return fit_to_print(self.entry)

    def answers(self) -> Answers:
        """As `own_answers`, with errors that say which puzzle."""
        with self._blamed():
            return own_answers(self.entry.puzzle, self.entry.answers or {})

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except PrintkitError as error:
            raise type(error)(f"Puzzle {self.number}: {error}", where=self.entry.where) from None


def stated_in(text: str, file: Path) -> Iterator[StatedPuzzle]:
    """The puzzles in the content of a text or JSON file."""
    return (from_json if is_json(text) else from_text)(text, file)


def pick(entries: Iterable[StatedPuzzle], file: Path, number: int | None) -> list[FilePuzzle]:
    """All the puzzles of a file, or those that a sheet calls `number`."""
    found = []
    with error_location(Where(file)):
        for place, entry in enumerate(entries, 1):
            limits.require_within(place, limits.PUZZLES, "limits.puzzles_in_file")
            found.append(FilePuzzle(entry.library_number or entry.sheet_number or place, entry))
        if not found:
            raise InputError(
                f"{file} holds no puzzle. One starts with a line that says {listed(KINDS, 'or')}."
            )
    chosen = [each for each in found if number in (None, each.number)]
    if not chosen:
        holds = f"{counted(len(found), 'puzzle')}, numbered {_summary([each.number for each in found])}"
        raise InputError(
            f"{file} has no puzzle {number}. It holds {holds}.", where=Where(file), option="number"
        )
    return chosen


def _summary(numbers: list[int]) -> str:
    if len(numbers) <= _NUMBERS_LISTED:
        return listed(map(str, numbers))
    return f"between {min(numbers)} and {max(numbers)}"
