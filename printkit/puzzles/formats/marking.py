"""Holding what a file states, and what a person answered, against the one solution."""

from collections.abc import Iterable

from printkit.cards import Card
from printkit.errors import InputError, PuzzleError
from printkit.names import listed
from printkit.puzzles.formats.notation import BLANKS, tidy
from printkit.puzzles.formats.stated import Answers, StatedPuzzle
from printkit.puzzles.formats.typed_cards import Letters
from printkit.puzzles.model import Puzzle, cell_name, lines_of
from printkit.puzzles.solve.graded import Graded, grade
from printkit.puzzles.validate.validator import Proven, prove


def read_answers(typed: Iterable[str], letters: Letters) -> Answers:
    """The answers in a form, from the text of each cell. One slip must not stop the rest being marked."""
    texts = (tidy(text).strip() for text in typed)
    return {
        cell: letters.find(text) or text for cell, text in enumerate(texts) if text and text not in BLANKS
    }


def own_answers(puzzle: Puzzle, answers: Answers) -> Answers:
    """`answers` without the givens, which an attempt may repeat but not change."""
    for cell, answer in answers.items():
        if (given := puzzle.grid[cell]) and answer != given:
            raise InputError(
                f"The attempt changes the given {given.label} in {cell_name(cell, puzzle.size)}."
                " Put it back, or check that the attempt is at this puzzle."
            )
    return {cell: answer for cell, answer in answers.items() if puzzle.grid[cell] is None}


def right_answers(proven: Proven, answers: Answers) -> dict[int, Card]:
    return {cell: card for cell, card in enumerate(proven.solution) if answers.get(cell) == card}


def missing_clues(puzzle: Puzzle) -> list[str]:
    """The names of the lines whose clue is not chosen yet."""
    clues = zip(lines_of(puzzle.size), puzzle.rows + puzzle.columns, strict=False)
    return [line for line, clue in clues if clue is None]


def flaw_in(entry: StatedPuzzle, proven: Proven) -> str | None:
    """Why a puzzle that has one solution is still not fit to print, if it is not."""
    puzzle = entry.puzzle
    if lines := missing_clues(puzzle):
        return f"There is no clue yet for {listed(lines)}."
    stated = enumerate(entry.solution or ())
    if wrong := [cell_name(cell, puzzle.size) for cell, card in stated if card != proven.solution[cell]]:
        return f"The stated solution is wrong in {listed(wrong)}. Correct it or remove it."
    return None


def fit_to_print(entry: StatedPuzzle) -> Graded:
    """The puzzle, proved and graded afresh. Raises PuzzleError if it is not fit to print."""
    proven = prove(entry.puzzle)
    if flaw := flaw_in(entry, proven):
        raise PuzzleError(flaw)
    return Graded(proven, grade(proven).level, entry.library_number)
