"""Reading cards from a table's rows, and the columns that printkit understands.

decks/table_cards.py puts the cells on the card.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from printkit import limits
from printkit.errors import InputError
from printkit.files import suffixes
from printkit.files.reading import Files
from printkit.files.tables.rows import Row, read_table
from printkit.files.yaml.tree import Scalar, YamlList, YamlMap
from printkit.notices import Where
from printkit.run import warn

PRINTED_COLUMNS = ("front", "text", "picture", "colour", "back")
COLUMNS = (*PRINTED_COLUMNS, "title", "fit", "focus", "back_focus", "copies")

# These cannot be read, but count as tables so that the error can say how to save them.
_UNREADABLE = (".xls", ".numbers")
_WHOLE_NUMBER = re.compile(r"(\d{1,9})(?:[.,]0{1,2})?")
_TOTAL_LABELS = ("", "total", "totals", "total cards", "sum", "summe", "gesamt", "totale")


def is_table(name: str | Path) -> bool:
    return str(name).lower().endswith(suffixes.TABLES + _UNREADABLE)


def read_card_rows(path: Path, sheet: str | None, files: Files) -> list[Row]:
    """Read a table's rows, each of which is a card."""
    rows = _without_total(read_table(path, COLUMNS, files, sheet))
    headings = rows[0].headings if rows else {}
    # A plain list may have no heading at all. With more columns, the warning of unused ones covers this.
    if len(headings) == 1 and headings.keys().isdisjoint(COLUMNS):
        (heading,) = headings.values()
        warn("games.taken_as_heading", Where(path), heading=heading)
    return rows


def rows_from_yaml(entries: YamlList) -> Iterator[Row]:
    """Yield the rows that a game file lists. Plain text is a card's front."""
    for entry in entries:
        if isinstance(entry, Scalar):
            yield Row({"front": str(entry)}, {"front": "front"}, entry.where)
        elif isinstance(entry, YamlMap):
            for key, value in entry.items():
                if isinstance(value, YamlMap | YamlList):
                    raise InputError("games.cell_not_text", where=entry.lines[key], key=key)
            cells = {key: str(value or "").strip() for key, value in entry.items()}
            yield Row(cells, {key: key for key in cells}, entry.where)
        else:
            raise InputError("games.not_a_row", where=entries.where)


def front_column(row: Row) -> str | None:
    """Return `front`, `title`, or else the first column that has no meaning of its own."""
    others = (column for column in row.cells if column not in COLUMNS)
    return next((column for column in ("front", "title", *others) if column in row.cells), None)


def front_text(row: Row) -> str:
    return row.cells.get(front_column(row) or "", "")


def copies_of(row: Row, default: int) -> int:
    if not (cell := row.cells.get("copies")):
        return default
    if not (digits := whole_number_in(cell)) or int(digits) > limits.CARDS:
        raise row.error("copies", "games.wrong_copies", text=cell, most=limits.CARDS)
    return int(digits)


def whole_number_in(cell: str) -> str | None:
    """Return the digits of a whole number, which a spreadsheet may show as 3.00."""
    match = _WHOLE_NUMBER.fullmatch(cell)
    return match[1] if match else None


def file_in(row: Row, column: str) -> Path | None:
    """Return the file that a cell names, which lies beside its table."""
    name = row.cells.get(column)
    return row.where.file.parent / name.replace("\\", "/") if name else None


def _without_total(rows: list[Row]) -> list[Row]:
    """Drop a last row that only adds up the copies."""
    if len(rows) < 2 or front_text(rows[-1]).casefold().rstrip(":") not in _TOTAL_LABELS:
        return rows
    *cards, last = rows
    if not last.cells.get("copies") or copies_of(last, 0) != sum(copies_of(row, 0) for row in cards):
        return rows
    if any(last.cells.get(column) for column in PRINTED_COLUMNS[1:]):
        return rows
    warn("games.total_row", last.where)
    return cards
