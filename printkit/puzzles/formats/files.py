"""Reading and writing whole files of puzzles, as text or as JSON, and reading a file with an attempt."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from printkit import limits
from printkit.errors import InputError, PuzzleError, error_location
from printkit.notices import Notice, Where
from printkit.puzzles.formats.json_format import draft_to_json, from_json, is_json, to_json
from printkit.puzzles.formats.parsing import ENGLISH_LETTERS, Letters
from printkit.puzzles.formats.stated import Answers, FilePuzzle, StatedPuzzle, answers_in, prove_and_grade
from printkit.puzzles.formats.text.reader import attempt_from_text, from_text
from printkit.puzzles.formats.text.writer import draft_to_text, to_text
from printkit.puzzles.kinds import KINDS, kind_of
from printkit.puzzles.model import Grid, Puzzle, cell_name
from printkit.puzzles.solve.grading import Graded
from printkit.run import Run, warn

_WRITERS = {"txt": to_text, "json": to_json}
_DRAFT_WRITERS = {"txt": draft_to_text, "json": draft_to_json}
_NUMBERS_LISTED = 8


def export_puzzles(puzzles: Iterable[Graded], form: str, solutions: str) -> Iterator[tuple[str, bytes]]:
    """Yield the ending of a file's name and its next piece, a puzzle at a time, so memory stays level."""
    write = _WRITERS[form]
    for graded in puzzles:
        yield f".{form}", write(graded, solution=solutions == "end").encode()
        if solutions == "separate":
            yield f"-solutions.{form}", write(graded, solution=True).encode()


def export_draft(puzzle: Puzzle, form: str) -> tuple[str, bytes]:
    """Return a default name and the content for a draft's file. A finished one has its level and solution."""
    try:
        return f"{puzzle.kind}-composed", _WRITERS[form](prove_and_grade(StatedPuzzle(puzzle))).encode()
    except PuzzleError:
        return f"{puzzle.kind}-draft", _DRAFT_WRITERS[form](puzzle).encode()


def read_puzzles(text: str, file: Path) -> Iterator[StatedPuzzle]:
    """Read the puzzles in the content of a text or JSON file."""
    return (from_json if is_json(text) else from_text)(text, file)


def pick_puzzles(puzzles: Iterable[StatedPuzzle], file: Path, number: int | None) -> list[FilePuzzle]:
    """Number the puzzles of a file, and return them all or those that a sheet calls `number`."""
    found = []
    with error_location(Where(file)):
        for place, stated in enumerate(puzzles, 1):
            limits.require_within(place, limits.PUZZLES, "limits.puzzles_in_file")
            found.append(FilePuzzle(stated.library_number or stated.sheet_number or place, stated))
        if not found:
            raise InputError("puzzle_files.no_puzzle", file=file, kinds=list(KINDS))
        if chosen := [each for each in found if number in (None, each.number)]:
            return chosen
        numbers = [each.number for each in found]
        if len(numbers) <= _NUMBERS_LISTED:
            held = Notice("puzzle_files.holds_numbers", total=len(numbers), numbers=numbers)
        else:
            held = Notice("puzzle_files.holds_range", total=len(numbers), low=min(numbers), high=max(numbers))
        raise InputError("puzzle_files.no_such_number", option="number", file=file, number=number, held=held)


def read_attempt(text: str, file: Path, puzzle: Puzzle, letters: Letters) -> Answers:
    """Read a person's grid, typed with the sheet's `letters` or with those of puzzle files.

    Where both can be read and they differ, as 5C does in French, the givens tell which was meant.
    """

    def read(text: str) -> Grid:
        return attempt_from_text(text, file, kind_of(puzzle))

    def changed_givens(grid: Grid) -> int:
        return sum(None not in pair and pair[0] != pair[1] for pair in zip(puzzle.grid, grid, strict=True))

    if letters == ENGLISH_LETTERS:
        return answers_in(read(text))
    as_on_sheet = as_in_files = read(letters.in_english(text))
    with suppress(InputError), Run().active():  # whose warnings are only about the other reading
        as_in_files = read(text)
    doubtful = [(cell, card) for cell, card in enumerate(as_on_sheet) if card and card != as_in_files[cell]]
    if doubtful and changed_givens(as_in_files) == changed_givens(as_on_sheet):
        cell, card = doubtful[0]
        warn("puzzle_files.doubtful_letters", Where(file), cell=cell_name(cell, puzzle.size), card=card.label)
    return answers_in(min(as_on_sheet, as_in_files, key=changed_givens))
