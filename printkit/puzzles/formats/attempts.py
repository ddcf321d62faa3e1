"""A solver's grid in a text file, typed with the letters of the sheet or with those of puzzle files."""

from contextlib import suppress
from pathlib import Path

from printkit.errors import InputError
from printkit.notices import Where
from printkit.puzzles.formats.stated import Answers, answers_in
from printkit.puzzles.formats.text_reader import attempt_from_text
from printkit.puzzles.formats.typed_cards import ENGLISH_LETTERS, Letters
from printkit.puzzles.kinds import kind_of
from printkit.puzzles.model import Grid, Puzzle, cell_name
from printkit.run import Run, warn


def read_attempt(text: str, file: Path, puzzle: Puzzle, letters: Letters) -> Answers:
    """Where both can be read and they differ, as 5C does in French, the givens tell which was meant."""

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
        warn(
            f"Cards were read with the sheet's letters, so {cell_name(cell, puzzle.size)} is {card.label}."
            " The symbols ♠ ♥ ♦ ♣ leave no doubt.",
            Where(file),
        )
    return answers_in(min(as_on_sheet, as_in_files, key=changed_givens))
