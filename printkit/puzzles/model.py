"""A puzzle as plain data, and the names of its cells and lines."""

from dataclasses import dataclass
from functools import lru_cache
from math import isqrt
from string import ascii_uppercase
from typing import TypeAlias

from printkit.cards import Card
from printkit.notices import Notice

LEVELS = EASY, MEDIUM, HARD, EXPERT = ("easy", "medium", "hard", "expert")
BEYOND = "beyond"  # the grade of a unique puzzle on which the solver stalls
GRADES = (*LEVELS, BEYOND)  # that a puzzle may have
MIXED = "mixed"  # a run that climbs through the levels
RUN_LEVELS = (*LEVELS, MIXED)  # that a run may ask for

Cell: TypeAlias = int  # counted from 0, row by row
LineIndex: TypeAlias = int  # counted from 0: the rows, then the columns
Grid = tuple[Card | None, ...]
FullGrid = tuple[Card, ...]


@dataclass(frozen=True)
class Puzzle:
    """A grid, row by row, with its cards to place and its clues. Nothing here says that it can be solved.

    `cards` is sorted and may hold spares. A clue of None is not set yet and constrains nothing.
    """

    kind: str
    grid: Grid
    cards: tuple[Card, ...]
    rows: tuple[str | None, ...] = ()
    columns: tuple[str | None, ...] = ()

    @property
    def size(self) -> int:
        return isqrt(len(self.grid))

    @property
    def empty_cells(self) -> list[Cell]:
        return [cell for cell, card in enumerate(self.grid) if card is None]

    @property
    def clues(self) -> tuple[str | None, ...]:
        """The clue of each row and then of each column; empty if the kind has none."""
        return self.rows + self.columns

    @property
    def clued_lines(self) -> list[tuple[LineIndex, str]]:
        """The lines whose clue is set, each with that clue."""
        clues = (*enumerate(self.rows), *enumerate(self.columns, self.size))
        return [(line, clue) for line, clue in clues if clue]

    @property
    def open_lines(self) -> list[LineIndex]:
        """The lines that take a clue and have none yet."""
        return [line for line, clue in enumerate(self.clues) if clue is None]

    @property
    def has_spares(self) -> bool:
        return len(self.cards) > self.grid.count(None)


@lru_cache(maxsize=256)
def cell_name(cell: Cell, size: int) -> str:
    """Name a cell, as in 'C4'. Columns are lettered from the left and rows numbered from the top."""
    row, column = divmod(cell, size)
    return f"{ascii_uppercase[column]}{row + 1}"


@lru_cache(maxsize=16)
def lines_of(size: int) -> dict[str, range]:
    """Return the cells of 'row 1' and the other rows, then of 'column A' and the other columns."""
    rows = {f"row {row + 1}": range(row * size, (row + 1) * size) for row in range(size)}
    columns = {
        f"column {ascii_uppercase[column]}": range(column, size * size, size) for column in range(size)
    }
    return rows | columns


def line_name(line: LineIndex, size: int) -> Notice:
    """Name a line for a notice: 'row 2' or 'column B'."""
    if line < size:
        return Notice("puzzles.row", number=line + 1)
    return Notice("puzzles.column", letter=ascii_uppercase[line - size])


def cells_of_line(line: LineIndex, size: int) -> range:
    return range(line * size, (line + 1) * size) if line < size else range(line - size, size * size, size)


def levels_up_to(grade: str) -> tuple[str, ...]:
    """Return the levels whose techniques a puzzle of this grade may need."""
    return LEVELS[: GRADES.index(grade) + 1]


def levels_of_run(level: str, count: int) -> dict[str, int]:
    """Share `count` puzzles among the levels. A mixed run gives its odd ones to the easier levels."""
    if level != MIXED:
        return {level: count}
    share, odd = divmod(count, len(LEVELS))
    return {name: share + (place < odd) for place, name in enumerate(LEVELS)}
