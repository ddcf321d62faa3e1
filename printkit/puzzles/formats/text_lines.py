"""The lines of a typed puzzle file, and what each one holds."""

import re
from collections.abc import Iterator
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from printkit import limits
from printkit.cards import Card
from printkit.errors import InputError, Where
from printkit.names import counted, normalise
from printkit.puzzles.formats.notation import (
    BLANKS,
    cell_names,
    find_card,
    find_clue,
    read_clue,
    read_content,
    tidy,
    words_of,
)
from printkit.puzzles.kinds import Kind

_SEPARATOR = re.compile(r"[,;\t]")
_LONGEST_CLUE = 3  # in words


class FileLine(NamedTuple):
    number: int
    text: str
    comment: str


def lines_in(text: str, file: Path) -> Iterator[FileLine]:
    """Each line that is not empty, tidied. They come one at a time, so a wrong file is refused early."""
    number, position = 1, 0
    for match in re.finditer(f"[^\n]{{1,{limits.PUZZLE_LINE_LENGTH + 1}}}", text):
        number += text.count("\n", position, match.start())
        position = match.end()
        if len(match[0]) > limits.PUZZLE_LINE_LENGTH:
            raise InputError(
                "The line is longer than the limit of"
                f" {limits.PUZZLE_LINE_LENGTH:,} characters. Is this a puzzle file?",
                where=Where(file, number),
            )
        content, _, comment = tidy(match[0]).partition("#")
        yield FileLine(number, content, comment)


def holds_cells(text: str) -> bool:
    """Whether a line is cards and empty cells rather than prose, in which 'as' would be a card."""
    cells, bar, _ = text.partition("|")
    words = words_of(cells)
    cards = sum(find_card(word) is not None for word in words)
    blanks = sum(word in BLANKS for word in words)
    return (
        cards > len(words) / 2 or cards >= 3 or (cards + blanks >= 3 and bool(cards or bar or "." in words))
    )


def is_column_letters(text: str, size: int) -> bool:
    return normalise("".join(words_of(text))) == ascii_uppercase[:size].lower()


def read_row(text: str, row: int, kind: Kind) -> tuple[list[Card | None], str]:
    """The cells of row number `row`, counted from 0, and the text of its clue."""
    before, bar, after = text.partition("|")
    if "|" in after.rstrip(" \t,;|"):  # A table, ruled between its cells.
        before, bar, after = text.strip().strip("|").replace("|", ","), "", ""
    words = words_of(before)
    if words[:1] == [str(row + 1)]:
        del words[0]
    clue = words_of(after.replace("|", " "))
    if kind.clues and not bar:
        while words and words[-1].isalpha() and not find_card(words[-1]) and (clue or len(words[-1]) > 2):
            clue.insert(0, words.pop())
    if len(words) < kind.size:
        words = _spreadsheet_cells(before, words, kind.size) or words
    names = cell_names(kind.size)[row * kind.size : (row + 1) * kind.size]
    cells = [read_content(word, name) for word, name in zip(words, names, strict=False)]
    if len(words) != kind.size:
        raise InputError(
            f"Row {row + 1} ({names[0]} to {names[-1]}) has {counted(len(words), 'cell')}, but a"
            f" {kind.title} row has {kind.size}. Write . for each empty cell."
        )
    return cells, " ".join(clue)


def _spreadsheet_cells(text: str, words: list[str], size: int) -> list[str] | None:
    """A spreadsheet leaves nothing between the separators of an empty cell."""
    fields = [field.strip() for field in _SEPARATOR.split(text)][:size]
    return fields if len(fields) == size and list(filter(None, fields)) == words else None


def read_clues(text: str, kind: Kind) -> tuple[str | None, ...]:
    """The clues of all the columns."""
    separated = [field.strip() for field in _SEPARATOR.split(text.replace("|", ",")) if field.strip()]
    if len(separated) != kind.size:
        separated = _run_together(words_of(text), kind) or separated
    clues = tuple(read_clue(clue, kind) for clue in separated)
    if len(clues) != kind.size:
        raise InputError(
            f"There must be {kind.size} column clues, not {len(clues)}. Put commas between them."
        )
    return clues


def _run_together(words: list[str], kind: Kind) -> list[str] | None:
    """The clues in `words`, if that is all they are."""
    clues = []
    while words:
        for length in range(1, _LONGEST_CLUE + 1):
            if (clue := " ".join(words[:length])) in BLANKS or find_clue(clue, kind):
                break
        else:
            return None
        clues.append(clue)
        words = words[length:]
    return clues
