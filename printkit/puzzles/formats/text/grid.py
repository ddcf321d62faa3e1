"""Collecting the rows of a typed grid, telling its size, and reading its cells."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from printkit.cards import Card
from printkit.errors import InputError, error_location
from printkit.notices import Notice
from printkit.puzzles.formats.parsing import BLANKS, cell_names, find_card, is_card, read_cell_content
from printkit.puzzles.formats.stated import likeliest_size
from printkit.puzzles.formats.text.lines import (
    SEPARATORS,
    Line,
    Role,
    column_letters,
    count_indent,
    smallest_size,
    split_fields,
)
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import Grid
from printkit.run import warn

_MOST_ROWS = 60  # enough to count those of a grid that lost the label between it and the next


class GridLines:
    """The lines of the grid called `name`, sorted by role as they are appended below its line `start`."""

    def __init__(self, name: str, start: Line, kind: Kind) -> None:
        self.name, self.start, self._largest = name, start, kind.sizes[-1]
        self.letters: Line | None = None
        self.rows: list[Line] = []
        self.spaced_rows: list[Line] = []  # the rows, with the spacers among and around them
        self.below: list[Line] = []  # from the line that ends the grid

    def append(self, line: Line) -> None:
        if self.below:
            self.below.append(line)
        elif line.role is Role.SPACER:
            self.spaced_rows.append(line)
        elif self._is_next_row(line):
            self.rows.append(line)
            self.spaced_rows.append(line)
        elif not self.rows:
            self.spaced_rows.clear()
            self.letters = line if line.role is Role.LETTERS else self.letters
        elif line.role not in (Role.ORNAMENT, Role.LETTERS):
            self.below.append(line)

    def filled_rows(self) -> list[Line]:
        """Return the rows. If there are only spacers, a square of marks is an empty grid."""
        marked = [line for line in self.spaced_rows if line.row.words]
        return self.rows or (marked if all(len(line.row.words) == len(marked) for line in marked) else [])

    @property
    def looks_whole(self) -> bool:
        return len(self.spaced_rows) >= max([smallest_size(), *(len(top.row.words) for top in self.rows[:1])])

    def _is_next_row(self, line: Line) -> bool:
        if line.role is Role.NUMBER:
            in_table = bool(self.rows or self.letters) or len(line.fields) > smallest_size()
            is_next = line.row.number == len(self.rows) + 1
            return in_table and is_next and all(above.row.number for above in self.rows)
        if line.role in (Role.CARDS, Role.TYPO, Role.NOTE):
            # Taken as a row, it gets an error that names its typo.
            return 0 < len(self.rows) < self._largest and line.has_shape_of_row
        if line.role not in (Role.ROW, Role.CELLS):
            return False
        return len(self.rows) < self._largest or (line.holds_cells and len(self.rows) < _MOST_ROWS)


class TypedGrid(NamedTuple):
    kind: Kind  # at the grid's size
    cells: Grid
    lines: list[Line]  # one for each row


def read_grid(
    found: GridLines, kind: Kind, size: int | None, puzzle_lines: Sequence[Line], to_place: int | None = None
) -> TypedGrid:
    """Read a grid, of `size` if that is known. The number of cards `to_place` can settle a doubt."""
    for row, line in enumerate(found.rows, 1):
        if line.row.number not in (None, row):
            raise line.error("puzzle_text.misnumbered_row", row=row, part=found.name, number=line.row.number)
    table = _Table(found, puzzle_lines)
    size = size or _choose_size(found, table, kind, to_place)
    kind, lines, cells = kind.sized(size), _choose_rows(found, table, size, to_place), list[Card | None]()
    for row, texts in enumerate(table.cut(lines, size)[:size], 1):
        line, names = lines[row - 1], cell_names(size)[(row - 1) * size : row * size]
        with error_location(line.where):
            cells += map(read_cell_content, texts, names)
        if len(texts) != size:
            values = {"row": row, "first": names[0], "last": names[-1], "total": len(texts), "size": size}
            raise line.error("puzzle_text.wrong_width", kind=kind.title, **values)
    if len(lines) != size:
        raise _height_error(found, table, lines, kind)
    return TypedGrid(kind, tuple(cells), lines)


class _Table:
    """A grid's rows as fields, for spreadsheets and Markdown, where an empty cell may be only a gap.

    A card's column is then its field, counted from the grid's left edge. A table may have a margin on either
    side, so the edge is found from the labels or from all the puzzle's lines, and never from one row.
    """

    def __init__(self, found: GridLines, puzzle_lines: Sequence[Line]) -> None:
        self.rows, self._letters = found.filled_rows(), found.letters
        self._puzzle_lines = puzzle_lines
        words = [word for line in self.rows for word in line.row.words]
        self.givens = [word for word in words if word not in BLANKS]
        self._has_marks = len(self.givens) < len(words)

        tabular = [self._fields(line) for line in self.rows if _is_tabular(line)]
        used = [place for fields in tabular for place, text in enumerate(fields) if text] or [0]
        self._first, self._end = min(used), max(used) + 1
        lengths = {len(line.row.words) for line in self.rows}
        self.least_size = max(len(self.rows), self._end - self._first, *lengths)

        is_full = lengths == {len(self.rows)} and self.least_size == len(self.rows)
        words_suffice = is_full or (len(lengths) == 1 and self._has_marks)
        self.has_gaps = not words_suffice and any(len(fields) > 1 and "" in fields for fields in tabular)

    @cached_property
    def width(self) -> int:
        return max(len(self._fields(line)) for line in self.rows)

    @cached_property
    def _margin(self) -> int:
        """How many fields at the left the whole puzzle leaves empty."""
        texts = [line.text for line in self._puzzle_lines if line.text.strip(SEPARATORS + "-:")]
        if any("|" in line.row.text for line in self.rows):
            return int(all(text.lstrip().startswith("|") for text in texts if "|" in text))
        return min((count_indent(split_fields(text.partition("|")[0])) for text in texts), default=0)

    def cut(self, lines: list[Line], size: int) -> list[list[str]]:
        """Return the text of each cell of each row. A row that is too long or too short comes as it is."""
        if not self.has_gaps or all(len(line.row.words) == size for line in lines):
            return [line.row.words for line in lines]
        left = self._left_edge(size)
        return [self._cut_row(line, left, size) for line in lines]

    def _left_edge(self, size: int) -> int:
        """Return the field of column A: the first of the likely ones at which the grid fits."""
        numbered = [count_indent(line.fields) + 1 for line in self.rows if line.row.number][:1]
        edges = []
        if self._letters:
            letter = column_letters(self._letters)[0]
            initials = [text.lower()[:1] for text in self._letters.fields]
            first = initials.index(letter) if letter in initials else 0
            edges = [first] if first >= max(numbered, default=0) else []
        if numbered:
            edges += [numbered[0], numbered[0] - 1]
        else:
            edges.append(self._first if not edges and self._end - self._first == size else self._margin)
        fitting = (edge for edge in edges if edge <= self._first and self._end <= edge + size <= self.width)
        return next(fitting, edges[0])

    def _cut_row(self, line: Line, left: int, size: int) -> list[str]:
        if not _is_tabular(line):
            return line.row.words
        if not (line.row.words or line.row.clue):
            return [""] * size
        fields = self._fields(line)
        end = max([left + size, *(place + 1 for place, text in enumerate(fields) if text)])
        cells = fields[min(left, count_indent(fields)) : end]
        if self._is_trimmed(left + size):
            return cells + [""] * (size - len(cells))
        # Padding may hide a lost cell, in a row of marks that stops early or has the wrong number of fields.
        (usual, _), *_ = Counter(len(self._fields(each)) for each in self.rows).most_common()
        if len(cells) == size and (len(fields) != usual or (not cells[-1] and not BLANKS.isdisjoint(cells))):
            warn("puzzle_text.uneven_row", line.where)
        return cells

    def _is_trimmed(self, end: int) -> bool:
        """Say whether whatever saved the table left off the empty cells at the end of each row."""
        if self._has_marks or any(line.row.clue for line in self.rows):
            return False
        rows = [self._fields(line) for line in self.rows if line.row.words]
        return sum(len(fields) < end for fields in rows) > 1 and all(fields[-1] for fields in rows)

    def _fields(self, line: Line) -> list[str]:
        row = line.row
        has_closing_bar = row.text.rstrip().endswith("|") and not row.clue and self._margin
        return row.fields[:-1] if has_closing_bar else row.fields


def _is_tabular(line: Line) -> bool:
    """Say whether each of a row's cells has a field to itself."""
    return len(line.row.words) == sum(map(bool, line.row.fields))


def _choose_size(found: GridLines, table: _Table, kind: Kind, to_place: int | None) -> int:
    """Tell a grid's size. A row that is lost or short is outvoted by the others, and so becomes an error."""
    if len(kind.sizes) == 1 or not table.rows:
        return kind.size
    if table.has_gaps:
        # Empty rows and columns at the edge do not show, but the deck that the cards come from does.
        cards = {find_card(word) for word in table.givens if is_card(word)}
        total = len(cards) + (to_place or 0)
        larger = (kind.sized(size) for size in kind.sizes if table.least_size <= size <= table.width)
        fitting = (each.size for each in larger if len(each.deck) >= total and cards.issubset(each.deck))
        size = next(fitting, table.least_size)
    else:
        lengths = [len(line.row.words) for line in table.rows]
        size = likeliest_size(lengths, kind) or lengths[0]
    size = max(size, len(column_letters(found.letters)) if found.letters else 0)
    if size < kind.sizes[0]:
        top, total = table.rows[0], len(table.rows)
        raise top.error("puzzle_text.too_small", total=total, kind=kind.title, sizes=kind.sizes)
    return min(size, kind.sizes[-1])


def _choose_rows(found: GridLines, table: _Table, size: int, to_place: int | None) -> list[Line]:
    """Return a grid's rows, with those spacers that are just what it lacks."""
    rows, spaced = table.rows, found.spaced_rows
    if len(rows) >= size or not found.rows or any(line.row.number for line in rows):
        return rows
    marked = [line for line in spaced if len(line.row.words) == size or line.role is not Role.SPACER]
    if len(marked) >= size:
        return marked[:size] if all(line.role is Role.SPACER for line in marked[size:]) else marked
    if not table.has_gaps:
        return marked
    first, last = spaced.index(rows[0]), spaced.index(rows[-1])
    if last - first + 1 == size:
        return spaced[first : last + 1]
    # At the top or the bottom, only the cards to place tell an empty row from a spacer and a lost row.
    tops = [top for top in range(first + 1) if last < top + size <= len(spaced)]
    has_enough = to_place is not None and to_place + len(table.givens) >= size * size
    return spaced[tops[0] : tops[0] + size] if len(tops) == 1 and has_enough else rows


def _height_error(found: GridLines, table: _Table, lines: list[Line], kind: Kind) -> InputError:
    """Build the error for a grid with too many rows or too few, with its likeliest cause."""
    size, part = kind.size, found.name
    problem = Notice("puzzle_text.wrong_height", part=part, total=len(lines), size=size, kind=kind.title)
    if len(lines) > size:
        return lines[size].error("puzzle_text.label_missing", problem=problem)
    if any(line.holds_cells for line in found.below[1:2]):
        ending = found.below[0]
        return ending.error("puzzle_text.not_a_row", text=ending.quoted, part=part, problem=problem)
    if not lines and found.start.label:
        return found.start.error("puzzle_text.no_grid", label=part)
    if table.has_gaps and size > max(kind.sizes[0], table.least_size):
        problem = Notice("puzzle_text.larger_deck", problem=problem)
    if len(found.spaced_rows) > len(lines):
        return found.start.error("puzzle_text.row_may_be_empty", problem=problem)
    return found.start.error("puzzle_text.row_missing", problem=problem)
