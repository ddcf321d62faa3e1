"""What a book of a series must leave out, and the list by which later volumes leave out its own puzzles."""

from collections.abc import Iterable
from pathlib import Path

from printkit.books.spec import Book
from printkit.errors import InputError, error_location
from printkit.files.reading import Files
from printkit.puzzles.formats.json_format import to_json
from printkit.puzzles.formats.stated import FilePuzzle
from printkit.puzzles.model import FullGrid
from printkit.puzzles.solve.graded import Graded
from printkit.puzzles.validator import prove
from printkit.run import warn
from printkit.sheets.puzzle_files import load_puzzles

# How the name of the list ends, beside an interior that may carry no attachment.
PUZZLE_LIST = "-puzzles.jsonl"


def puzzle_list(puzzles: Iterable[Graded]) -> tuple[str, bytes]:
    return PUZZLE_LIST, "".join(map(to_json, puzzles)).encode()


def excluded(book: Book, files: Files) -> frozenset[FullGrid]:
    """The solutions of all the puzzles that the book's `exclude` names."""
    if (book.volume or 1) > 1 and not book.exclude:
        warn(
            f"Volume {book.volume} excludes nothing, so it may repeat a puzzle of an earlier volume. "
            f"List the PDFs of those, or their NAME{PUZZLE_LIST} files, under 'exclude'.",
            book.where("volume"),
        )
    solutions = set()
    with error_location(book.where("exclude")):
        for path in book.exclude:
            for _, entry in _puzzles_of(path, files):
                with error_location(entry.where):
                    solutions.add(prove(entry.puzzle).solution)
    return frozenset(solutions)


def _puzzles_of(path: Path, files: Files) -> list[FilePuzzle]:
    """A print service's interior stands for the list beside it."""
    if path.suffix.lower() in (".yaml", ".yml"):
        raise InputError(
            f"{path.name} describes a book, but does not hold its puzzles. Under 'exclude', name the PDF "
            f"that was made from it, or the NAME{PUZZLE_LIST} beside that."
        )
    try:
        return load_puzzles(path, files)
    except InputError:
        if path.suffix.lower() == ".pdf" and files.is_file(beside := path.with_name(path.stem + PUZZLE_LIST)):
            return load_puzzles(beside, files)
        raise
