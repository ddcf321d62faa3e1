"""Finding the rows of a grid among the lines of its part, and taking each apart."""

import re
from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from printkit.puzzles.formats.notation import BLANKS, close_up, is_card, is_cell
from printkit.puzzles.formats.text_cards import lists_suit, looks_like_cards
from printkit.puzzles.formats.text_clues import starts_with_clue
from printkit.puzzles.formats.text_lines import SEPARATORS, FileLine, fields_in, holds_cells, words_in
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import KINDS

_SMALLEST = min(size for kind in KINDS.values() for size in kind.sizes)
_MOST_ROWS = 60  # enough to count those of a grid that lost the label between it and the next
_ROW_LABEL = re.compile(r"([\s,;|]*)(?:row *)?([0-9])[.):]?(?![^\s,;|])", re.IGNORECASE)
# A clue begins with its first long word, or with the short words and numbers just before that.
_CLUE_START = re.compile(r"(?<![^\s,;|])(?:(?:[0-9]+|a|of|in|to) +)*[^\W\d_]{3}", re.IGNORECASE)
_WORD = re.compile(r"[^\s,;|]+")


class TypedRow(NamedTuple):
    line: FileLine
    label: int | None
    text: str  # of its cells, with their separators
    words: list[str]
    clue: str

    @property
    def is_optional(self) -> bool:
        """Whether it could as well be a spacer or a ruled line."""
        return not (self.label or self.clue) and all(word in BLANKS and word != "." for word in self.words)


class ColumnLabels(NamedTuple):
    line: FileLine
    size: int
    first: int  # the field that holds the first of them


class GridLines:
    """A grid's part: the `notes` above it, its column `labels`, its `rows` and the `rest`."""

    def __init__(self, lines: Sequence[FileLine], kind: Kind) -> None:
        self.notes: list[FileLine] = []
        self.labels: ColumnLabels | None = None
        self.rows: list[TypedRow] = []
        self.sure: list[TypedRow] = []  # the rows that are not optional
        self.rest: Sequence[FileLine] = ()
        self._kind = kind
        for place, line in enumerate(lines):
            if not self._take(line):
                self.rest = lines[place:]
                break
        if not self.sure:
            # Ruled lines and spacers are no grid, but a square of marks is an empty one.
            marked = [row for row in self.rows if row.words]
            self.rows = self.sure = marked if all(len(row.words) == len(marked) for row in marked) else []

    @property
    def looks_whole(self) -> bool:
        return len(self.rows) >= max([_SMALLEST, *(len(row.words) for row in self.sure[:1])])

    def _take(self, line: FileLine) -> bool:
        row = split_row(line)
        if row and row.is_optional:
            self.rows.append(row)
        elif row and len(self.sure) < _MOST_ROWS and self._is_next(row):
            self.rows.append(row)
            self.sure.append(row)
        elif not line.text.strip(SEPARATORS + "-+=:"):
            if line.text.strip() and not self.sure:
                self.rows.clear()  # A rule, below the empty head of a table.
        elif labels := column_labels(line):
            if not self.sure:
                self.labels, self.rows = labels, []
        elif self.sure:
            return False
        else:
            self.notes.append(line)
            self.rows.clear()
        return True

    def _is_next(self, row: TypedRow) -> bool:
        if len(row.words) >= _SMALLEST and all(map(is_cell, row.words)):
            return True
        text = row.line.text
        if lists_suit(text) or (":" in row.text and not self.sure):
            return False
        if len(self.sure) >= max(self._kind.sizes):
            return ":" not in text and holds_cells(text)
        if not row.words and not row.clue:
            is_row = bool(self.sure or self.labels) or len(fields_in(text)) > _SMALLEST
            return is_row and all(above.label for above in self.sure) and row.label == len(self.sure) + 1
        if _is_row(row):
            return ":" not in row.text
        # A row with slips in it, which must be named and not taken for the end of the grid.
        is_table = len(fields_in(row.text)) >= _SMALLEST or len(row.words) >= _SMALLEST
        slips = all(is_cell(word) or looks_like_cards(word) for word in row.words)
        return bool(self.sure and row.words) and is_table and slips and row.words[0].lower() != "a"


def split_row(line: FileLine) -> TypedRow | None:
    """A line as a row, or None if it has nothing that could be one."""
    text, bar, clue = line.text.partition("|")
    words = text.split()
    if len(words) >= _SMALLEST and "|" not in clue and "\t" not in text and all(map(is_cell, words)):
        return TypedRow(line, None, text, words, clue.strip(SEPARATORS))
    if bar and ("|" in clue.rstrip(SEPARATORS) or clue.count("|") > 1 or not text.strip()):
        text, bar, clue = line.text, "", ""  # A table, ruled between its cells.
    text, label = close_up(text), None
    if labelled := _ROW_LABEL.match(text):
        label, text = int(labelled[2]), labelled[1] + text[labelled.end() :]
    if not bar:
        text, clue = _split_off_clue(text)
    row = TypedRow(line, label, text, words_in(text), clue.strip(SEPARATORS))
    if row.is_optional and len(row.words or fields_in(text)) < _SMALLEST:
        return None
    return row


def _split_off_clue(text: str) -> tuple[str, str]:
    cards_end = max((word.end() for word in _WORD.finditer(text) if is_card(word[0])), default=0)
    if not (start := _CLUE_START.search(text, cards_end)):
        return text, ""
    cells = text[: start.start()].rstrip(" ")
    # The separator before the clue does not start another cell.
    return cells[:-1] if cells.endswith(tuple(SEPARATORS)) else cells, text[start.start() :]


def _is_row(row: TypedRow) -> bool:
    if holds_cells(row.line.text):
        return True
    if row.clue and not starts_with_clue(row.clue):
        return False
    if not all(map(is_cell, row.words)):
        return False
    if row.label or len(row.words) >= _SMALLEST:
        return bool(row.words or row.clue)
    return len(fields_in(row.text)) >= (_SMALLEST if row.words else _SMALLEST + 1)


def starts_grid(line: FileLine, *, surely: bool = False) -> bool:
    """Whether a line could be a grid's first; or, `surely`, could not be a list of cards instead."""
    row = split_row(line)
    if row and not row.is_optional and _is_row(row):
        gaps = not all(map(is_card, row.words)) or "" in fields_in(row.text)
        return not surely or bool(gaps or row.label or row.clue)
    return column_labels(line) is not None


def column_labels(line: FileLine) -> ColumnLabels | None:
    """The letters above the columns, or numbers in their place. A word may head the labels or the clues."""
    words = [word.lower() for word in words_in(line.text[:400])]
    marks = "".join(word for word in words if word not in ("row", "rows", "clue", "clues", "-", "/", "\\"))
    if len(marks) < _SMALLEST or not (ascii_lowercase.startswith(marks) or "123456789".startswith(marks)):
        return None
    fields = [field.lower()[:1] for field in fields_in(line.text)]
    return ColumnLabels(line, len(marks), fields.index(marks[0]) if marks[0] in fields else 0)
