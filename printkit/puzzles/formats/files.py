"""Loading puzzles from text, JSON or one of printkit's own PDFs."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printkit import limits
from printkit.errors import InputError, PuzzleError
from printkit.files.reading import decode, read_bytes
from printkit.names import counted, listed
from printkit.puzzles.formats.json_format import from_json, is_json
from printkit.puzzles.formats.marking import fit_to_print, read_answers
from printkit.puzzles.formats.notation import cell_names
from printkit.puzzles.formats.stated import StatedPuzzle, answers_in
from printkit.puzzles.formats.text_reader import attempt_from_text, from_text
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.solve.graded import Graded

ATTACHMENT = "puzzles.jsonl"

_NUMBERS_LISTED = 8


class FilePuzzle(NamedTuple):
    """A file's puzzle, with the number that a sheet gives it: its library number, or else its place."""

    number: int
    entry: StatedPuzzle

    @property
    def where(self) -> str:
        return f"{self.entry.where}, puzzle {self.number}"

    def graded(self) -> Graded:
        """As `fit_to_print`, with errors that say which puzzle."""
        try:
            return fit_to_print(self.entry)
        except PuzzleError as error:
            raise PuzzleError(f"{self.where}: {error}") from None


def load_graded(path: str | Path) -> list[Graded]:
    """Every puzzle in a file, through the validator."""
    return [numbered.graded() for numbered in load(path)]


def load(path: str | Path, number: int | None = None) -> list[FilePuzzle]:
    """The puzzles in a file as it states them: all, or those that a sheet calls `number`."""
    found = []
    for place, entry in enumerate(_entries(Path(path)), 1):
        limits.require_within(place, limits.PUZZLES, f"puzzles in {path}")
        found.append(FilePuzzle(entry.library_number or place, entry))
    if not found:
        raise InputError(f"{path} holds no puzzle. One starts with a line that says {listed(KINDS, 'or')}.")
    chosen = [each for each in found if number in (None, each.number)]
    if not chosen:
        holds = f"{counted(len(found), 'puzzle')}, numbered {_summary([each.number for each in found])}"
        raise InputError(f"{path} has no puzzle {number}. It holds {holds}.")
    return chosen


def load_attempted(path: str | Path, number: int | None, attempt: str | Path | None) -> list[FilePuzzle]:
    """As `load`; but given the text file of an `attempt`, the one puzzle that it answers."""
    puzzles = load(path, number)
    if attempt is None:
        return puzzles
    if len(puzzles) > 1:
        raise InputError(
            f"{path} holds {len(puzzles):,} puzzles. Say which one was attempted, with `number`.",
            option="number",
        )
    number, entry = puzzles[0]
    text = decode(read_bytes(Path(attempt), limits.PUZZLE_FILE_BYTES), str(attempt))
    grid = attempt_from_text(text, str(attempt), KINDS[entry.puzzle.kind])
    return [FilePuzzle(number, replace(entry, answers=answers_in(grid)))]


def _summary(numbers: list[int]) -> str:
    if len(numbers) <= _NUMBERS_LISTED:
        return listed(map(str, numbers))
    return f"between {min(numbers)} and {max(numbers)}"


def _entries(path: Path) -> Iterable[StatedPuzzle]:
    content = read_bytes(
        path, limits.PDF_BYTES if path.suffix.lower() == ".pdf" else limits.PUZZLE_FILE_BYTES
    )
    if content[:1024].lstrip().startswith(b"%PDF-") or len(content) > limits.PUZZLE_FILE_BYTES:
        return _from_pdf(content, str(path))
    text = decode(content, str(path))
    return (from_json if is_json(text) else from_text)(text, str(path))


def _from_pdf(content: bytes, source: str) -> Iterator[StatedPuzzle]:
    from printkit.pdf import reader

    pdf = reader.parse_pdf(content, source)
    with reader.reading_pdf(source):
        attached = reader.attachment(pdf, ATTACHMENT)
        if attached is None:
            raise InputError(
                f"{source} carries no puzzles. Use a puzzle sheet that printkit made; after filling one in,"
                " save it rather than printing it to PDF."
            )
        values = reader.form_values(pdf)
    inside = f"{source}, attachment {ATTACHMENT}"
    for place, entry in enumerate(from_json(decode(attached, inside), inside), 1):
        typed = (values.get(f"puzzle{place}_{name}", "") for name in cell_names(entry.puzzle.size))
        yield replace(entry, where=source, answers=read_answers(typed) or None)
