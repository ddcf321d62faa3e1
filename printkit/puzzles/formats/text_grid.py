"""Reading a grid from its rows, and telling its size."""

# ruff: noqa: E501

from collections.abc import Sequence
from typing import NamedTuple

from printkit.cards import Card
from printkit.errors import InputError, error_location
from printkit.names import counted, listed
from printkit.puzzles.formats.notation import cell_names, read_content
from printkit.puzzles.formats.stated import likeliest_size
from printkit.puzzles.formats.text_lines import FileLine, holds_cells
from printkit.puzzles.formats.text_rows import GridLines, TypedRow
from printkit.puzzles.formats.text_table import Table
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import Grid


class TypedGrid(NamedTuple):
    kind: Kind  # at the grid's size
    cells: Grid
    rows: list[TypedRow]


class GridReader:
    """`start` is the heading or the label of the part called `name`, and `others` the puzzle's lines."""

    def __init__(self, found: GridLines, name: str, start: FileLine, others: Sequence[FileLine]) -> None:
        self._found, self._name, self._start = found, name, start
        self._table = Table(found, others)

    def read(self, kind: Kind, size: int | None = None, to_place: int | None = None) -> TypedGrid:
        """The grid, of `size` if that is known. The number of cards `to_place` can settle a doubt."""
        self._check_labels()
        kind = kind.sized(size or self._size(kind, to_place))
        rows = self._with_empty_rows(kind.size, to_place)
        names, cells = cell_names(kind.size), list[Card | None]()
        texts = self._table.cells(rows, kind.size)
        for number, (row, words) in enumerate(zip(rows[: kind.size], texts, strict=False)):
            row_names = names[number * kind.size : (number + 1) * kind.size]
            with error_location(row.line.where):
                cells += map(read_content, words, row_names)
                if len(words) != kind.size:
                    raise InputError(
                        f"Row {number + 1} ({row_names[0]} to {row_names[-1]}) has"
                        f" {counted(len(words), 'cell')}, but a {kind.size}×{kind.size} {kind.title} has {kind.size} in a row."
                        " Write . for each empty cell."
                    )
        if len(rows) != kind.size:
            raise self._wrong_height(rows, kind)
        return TypedGrid(kind, tuple(cells), rows)

    def _check_labels(self) -> None:
        rows = self._found.sure
        for number, row in enumerate(rows, 1):
            if row.label not in (None, number):
                raise row.line.error(
                    f"This is row {number} of the {self._name}, but it is numbered {row.label}."
                    " Is a row missing, or a card's suit?"
                )

    def _size(self, kind: Kind, to_place: int | None) -> int:
        """A row that is lost or short is outvoted by the others, and so becomes an error."""
        rows, labels = self._found.sure, self._found.labels
        if len(kind.sizes) == 1 or not rows:
            return kind.size
        if self._table.has_gaps:
            size = self._table.size(kind, to_place)
        else:
            size = likeliest_size([len(row.words) for row in rows], kind) or len(rows[0].words)
        size = max(size, labels.size if labels else 0)
        if size < min(kind.sizes):
            sizes = listed(map(str, kind.sizes), "or")
            raise rows[0].line.error(
                f"The {self._name} has {counted(len(rows), 'row')}, but a {kind.title} has {sizes}, and as"
                " many cells in each. Write . for each empty cell."
            )
        return min(size, max(kind.sizes))

    def _with_empty_rows(self, size: int, to_place: int | None) -> list[TypedRow]:
        """The rows, with those that hold nothing if they are just what the grid lacks."""
        rows, sure = self._found.rows, self._found.sure
        if len(sure) >= size or any(row.label for row in sure):
            return sure
        marked = [row for row in rows if len(row.words) == size or not row.is_optional]
        if len(marked) >= size:
            return marked[:size] if all(row.is_optional for row in marked[size:]) else marked
        if not self._table.has_gaps:
            return marked
        first, last = rows.index(sure[0]), rows.index(sure[-1])
        if last - first + 1 == size:
            return rows[first : last + 1]
        # At the top or the bottom, only the cards to place tell an empty row from a spacer and a lost row.
        tops = [top for top in range(first + 1) if last < top + size <= len(rows)]
        enough = to_place is not None and to_place + self._table.givens >= size * size
        return rows[tops[0] : tops[0] + size] if len(tops) == 1 and enough else sure

    def _wrong_height(self, rows: list[TypedRow], kind: Kind) -> InputError:
        problem = f"The {self._name} has {counted(len(rows), 'row')}, but a {kind.size}×{kind.size} {kind.title} has {kind.size}."
        if len(rows) > kind.size:
            return rows[kind.size].line.error(f"{problem} Is a label such as cards: missing?")
        rest = self._found.rest
        if any(holds_cells(line.text) for line in rest[1:2]):
            return rest[0].error(
                f"{rest[0].quoted} is not a row of cards, and it ends the {self._name}. {problem}"
            )
        if self._table.has_gaps and len(kind.sizes) > 1 and self._table.extent < kind.size:
            problem += " Its cards do not all come from a smaller grid's deck."
        if len(self._found.rows) > len(rows):
            return self._start.error(f"{problem} If a row is empty, write . in its cells or number the rows.")
        return self._start.error(f"{problem} Is a row missing? Write . for each empty cell.")
