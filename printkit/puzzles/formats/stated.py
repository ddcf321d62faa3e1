"""A puzzle as a file states it, and checking its stated solution and a person's answers."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from printkit.cards import Card
from printkit.errors import InputError, PrintkitError, PuzzleError
from printkit.notices import Notice, Where
from printkit.puzzles.formats.parsing import Letters
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import Grid, Puzzle, cell_name, line_name
from printkit.puzzles.solve.grading import Graded, grade
from printkit.puzzles.validator import Proven, prove

Item = TypeVar("Item")

# What a person put in each cell. Text is whatever a form field held that is not a card.
Answers = Mapping[int, Card | str]


@dataclass(frozen=True)
class StatedPuzzle:
    """One puzzle of a file, with whatever else the file says of it. The validator has not seen it."""

    puzzle: Puzzle
    where: Where | None = field(default=None, compare=False)
    library_number: int | None = None
    sheet_number: int | None = None  # from a heading that was copied from a sheet
    solution: Grid | None = None
    answers: Answers | None = None
    answers_where: Where | None = field(default=None, compare=False)  # if they are in another file
    letters: Letters | None = None  # those of the printed sheet, if that is what it was read from


class FilePuzzle(NamedTuple):
    """A file's puzzle, with the number that a sheet gives it: as its heading says, or else its place."""

    number: int
    stated: StatedPuzzle

    def graded(self) -> Graded:
        """Prove and grade the puzzle."""
        with self._numbered_errors(self.stated.where):
            return prove_and_grade(self.stated)

    def answers(self) -> Answers:
        """Return the answers without the givens, which an attempt may repeat but not change."""
        puzzle, answers = self.stated.puzzle, self.stated.answers or {}
        with self._numbered_errors(self.stated.answers_where or self.stated.where):
            for cell, answer in answers.items():
                if (given := puzzle.grid[cell]) and answer != given:
                    name = cell_name(cell, puzzle.size)
                    raise InputError("puzzle_files.changed_given", card=given.label, cell=name)
        return {cell: answer for cell, answer in answers.items() if puzzle.grid[cell] is None}

    @contextmanager
    def _numbered_errors(self, where: Where | None) -> Iterator[None]:
        try:
            yield
        except PrintkitError as error:
            raise type(error)(
                "puzzle_files.in_puzzle", where=where, number=self.number, problem=error.notice
            ) from None


def prove_and_grade(stated: StatedPuzzle) -> Graded:
    """Prove a puzzle and grade it afresh. Raise PuzzleError if it is not fit to print."""
    proven = prove(stated.puzzle)
    if flaw := find_flaw(stated, proven):
        raise PuzzleError(flaw)
    return Graded(proven, grade(proven).level, stated.library_number)


def find_flaw(stated: StatedPuzzle, proven: Proven) -> Notice | None:
    """Say why a puzzle that has one solution is still not fit to print, if it is not."""
    puzzle = stated.puzzle
    if lines := [line_name(line, puzzle.size) for line in puzzle.open_lines]:
        return Notice("puzzle_files.missing_clues", lines=lines)
    cards = enumerate(stated.solution or ())
    if wrong := [cell_name(cell, puzzle.size) for cell, card in cards if card != proven.solution[cell]]:
        return Notice("puzzle_files.wrong_solution", cells=wrong)
    return None


def right_answers(proven: Proven, answers: Answers) -> dict[int, Card]:
    return {cell: card for cell, card in enumerate(proven.solution) if answers.get(cell) == card}


def answers_in(attempt: Grid) -> Answers:
    return {cell: card for cell, card in enumerate(attempt) if card}


def likeliest_size(row_lengths: Sequence[int], kind: Kind) -> int | None:
    """Return the size that most of a grid agrees on, so that a lost row or a short one shows as a fault."""
    votes = Counter(size for size in (*row_lengths, len(row_lengths)) if size in kind.sizes)
    return max(votes, key=lambda size: (votes[size], size), default=None)


def in_rows(cells: tuple[Item, ...], size: int) -> tuple[tuple[Item, ...], ...]:
    return tuple(cells[start : start + size] for start in range(0, len(cells), size))


def rows_of_codes(grid: Grid, size: int) -> tuple[tuple[str | None, ...], ...]:
    """Return a grid as rows of '10S' or None."""
    return in_rows(tuple(card.code if card else None for card in grid), size)
