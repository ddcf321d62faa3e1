"""Grids from spreadsheets and Markdown, where an empty cell is only a gap between two separators.

A card's column is then its field, counted from the grid's left edge. A table may have a margin on either
side, so the edge is found from the labels or from the puzzle's other lines, and never from one row.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from printkit.puzzles.formats.notation import BLANKS, find_card
from printkit.puzzles.formats.text_lines import SEPARATORS, FileLine, fields_in, indent_of
from printkit.puzzles.formats.text_rows import GridLines, TypedRow
from printkit.puzzles.kind import Kind
from printkit.run import warn


class Table:
    """The rows of a grid as fields. `others` are the puzzle's other lines."""

    def __init__(self, grid: GridLines, others: Sequence[FileLine]) -> None:
        self._rows, self._labels, self._others = grid.sure, grid.labels, others

    @cached_property
    def has_gaps(self) -> bool:
        """Whether some empty cells have no mark, so that words alone do not give the grid."""
        widths = {len(row.words) for row in self._rows}
        if len(widths) == 1 and (self._has_marks or (widths == {len(self._rows)} and self._is_solid)):
            return False
        return any(
            len(self._fields(row)) > max(len(row.words), 1) and self._is_table(row) for row in self._rows
        )

    @property
    def givens(self) -> int:
        return sum(word not in BLANKS for row in self._rows for word in row.words)

    @property
    def extent(self) -> int:
        """The size of the smallest grid that has room for the table's cards."""
        first, end = self._span
        return max(len(self._rows), end - first, *(len(row.words) for row in self._rows))

    def size(self, kind: Kind, to_place: int | None) -> int:
        """Empty rows and columns at the edge do not show, but the deck that the cards come from does."""
        cards = {card for row in self._rows for word in row.words if (card := find_card(word))}
        for larger in (kind.sized(size) for size in kind.sizes if self.extent <= size <= self._width):
            if len(larger.deck) >= len(cards) + (to_place or 0) and cards.issubset(larger.deck):
                return larger.size
        return self.extent

    def cells(self, rows: list[TypedRow], size: int) -> list[list[str]]:
        """The text of each cell of each row. A row that is too long or too short comes as it is."""
        if all(len(row.words) == size for row in rows) or not self.has_gaps:
            return [row.words for row in rows]
        edges = self._left_edges(size)
        left = next((edge for edge in edges if self._fits(edge, size)), edges[0])
        return [self._cells(row, left, size) for row in rows]

    def _cells(self, row: TypedRow, left: int, size: int) -> list[str]:
        fields = self._fields(row)
        if not self._is_table(row):
            return row.words
        if not row.words and not row.clue:
            return [""] * size
        end = max([left + size, *(place + 1 for place, field in enumerate(fields) if field)])
        cells = fields[min(left, indent_of(fields)) : end]
        if self._is_trimmed(left + size):
            return cells + [""] * (size - len(cells))
        if len(cells) == size and self._is_uneven(row, cells):
            warn(
                "This row's cells do not line up with the other rows'. Check that none is lost or added,"
                " and write . for each empty cell.",
                row.line.where,
            )
        return cells

    def _is_uneven(self, row: TypedRow, cells: list[str]) -> bool:
        """Whether padding may hide a slip: a row of marks that stops early, or more or fewer separators."""
        if not cells[-1] and any(cell in BLANKS for cell in cells):
            return True
        (usual, _), *_ = Counter(len(self._fields(each)) for each in self._rows).most_common()
        return len(self._fields(row)) != usual

    def _left_edges(self, size: int) -> list[int]:
        """The fields where column A may be, the likeliest first."""
        first, end = self._span
        labelled = [self._label_field(row) + 1 for row in self._rows if row.label][:1]
        edges = [self._labels.first] if self._labels and self._labels.first >= max([0, *labelled]) else []
        if labelled:
            return [*edges, *labelled, labelled[0] - 1]
        if edges:
            return [*edges, self._margin]
        return [first] if end - first == size else [self._margin]

    def _fits(self, left: int, size: int) -> bool:
        first, end = self._span
        return left <= first and end <= left + size <= self._width

    def _is_trimmed(self, end: int) -> bool:
        """Whether whatever saved the table left off the empty cells at the end of each row."""
        rows = [self._fields(row) for row in self._rows if row.words]
        short = sum(len(fields) < end for fields in rows)
        has_clues = any(row.clue for row in self._rows)
        return short > 1 and not (self._has_marks or has_clues) and all(fields[-1] for fields in rows)

    @cached_property
    def _span(self) -> tuple[int, int]:
        """The first field that any row uses, and the one after the last."""
        rows = (self._fields(row) for row in self._rows if self._is_table(row))
        used = [place for fields in rows for place, field in enumerate(fields) if field] or [0]
        return min(used), max(used) + 1

    @cached_property
    def _width(self) -> int:
        return max(len(self._fields(row)) for row in self._rows)

    @cached_property
    def _margin(self) -> int:
        """How many fields to the left the whole puzzle leaves empty."""
        lines = [line.text for line in self._others if line.text.strip(SEPARATORS + "-:")]
        if any("|" in row.text for row in self._rows):
            piped = [text for text in lines if "|" in text]
            return int(all(text.lstrip().startswith("|") for text in piped))
        return min(indent_of(fields_in(text.partition("|")[0])) for text in lines)

    @cached_property
    def _has_marks(self) -> bool:
        return any(word in BLANKS for row in self._rows for word in row.words)

    @property
    def _is_solid(self) -> bool:
        first, end = self._span
        return end - first <= len(self._rows)

    def _fields(self, row: TypedRow) -> list[str]:
        fields = fields_in(row.text)
        is_closed = row.text.rstrip().endswith("|") and not row.clue
        return fields[:-1] if is_closed and self._margin else fields

    def _is_table(self, row: TypedRow) -> bool:
        return len(row.words) == sum(map(bool, fields_in(row.text)))

    def _label_field(self, row: TypedRow) -> int:
        return indent_of(fields_in(row.line.text))
