"""Cards that are rows of a table: the columns that printkit understands, and how layouts ask for any."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from printkit import limits
from printkit.errors import InputError
from printkit.files.yaml.tree import Scalar, YamlList, YamlMap, key_of
from printkit.run import warn

if TYPE_CHECKING:
    from printkit.files.tables.rows import Row

SHOWN = ("front", "text", "picture", "colour", "back")
COLUMNS = (*SHOWN, "title", "focus", "copies")
PREFIX = "card."

# The last two cannot be read, but are known so that the error can say how to save them.
_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods", ".xls", ".numbers")
_WHOLE = re.compile(r"(\d{1,9})(?:[.,]0{1,2})?")
_TOTAL = ("", "total", "totals", "total cards", "sum", "summe", "gesamt", "totale")
_SAME_AS = {"true": "yes", "false": "no"}


def is_table(name: str | Path) -> bool:
    return str(name).lower().endswith(_SUFFIXES)


def listed_rows(entries: YamlList) -> Iterator["Row"]:
    """The rows that a game file lists. Plain text is a card's front."""
    from printkit.files.tables.rows import Row

    for entry in entries:
        if isinstance(entry, Scalar):
            yield Row({"front": str(entry)}, {"front": "front"}, entry.where)
        elif isinstance(entry, YamlMap):
            for key, value in entry.items():
                if isinstance(value, YamlMap | YamlList):
                    raise InputError(
                        f"'{key}' should be text. If it starts with a bracket, put it in quotes.",
                        where=entry.lines[key],
                    )
            cells = {key: str(value or "").strip() for key, value in entry.items()}
            yield Row(cells, {key: key for key in cells}, entry.where)
        else:
            raise InputError("each card is some 'column: value' lines, or its front.", where=entries.where)


def front_column(row: "Row") -> str | None:
    """`front`, `title`, or else the first column that has no meaning of its own."""
    others = (column for column in row.cells if column not in COLUMNS)
    return next((column for column in ("front", "title", *others) if column in row.cells), None)


def front(row: "Row") -> str:
    return row.cells.get(front_column(row) or "", "")


def copies(row: "Row", usual: int) -> int:
    if not (cell := row.cells.get("copies")):
        return usual
    if not (match := _WHOLE.fullmatch(cell)) or int(match[1]) > limits.CARDS:
        raise row.error("copies", f"'{cell[:60]}' should be a whole number from 0 to {limits.CARDS:,}.")
    return int(match[1])


def without_total(table: list["Row"]) -> list["Row"]:
    """People add up their copies at the foot of the table, and that row is no card."""
    if len(table) < 2 or front(table[-1]).casefold().rstrip(":") not in _TOTAL:
        return table
    *cards, last = table
    if not last.cells.get("copies") or copies(last, 0) != sum(copies(row, 0) for row in cards):
        return table
    if any(last.cells.get(column) for column in SHOWN[1:]):
        return table
    warn("this row adds up the copies, so it is not printed as a card.", last.where)
    return cards


def file_in(row: "Row", column: str) -> Path | None:
    """The file that a cell names, which lies beside its table."""
    name = row.cells.get(column)
    return row.where.file.parent / name.replace("\\", "/") if name else None


def column_of(name: str) -> str:
    """The column that a layout means by `card.cost` or `card.kind=spell`."""
    return name.removeprefix(PREFIX).partition("=")[0].rstrip("_")


def value_of(name: str, cell: str) -> str | bool:
    """The cell itself, or for such as `card.kind=spell` whether it holds that value."""
    column, equals, wanted = name.partition("=")
    if not equals:
        return cell
    # In a key, the spaces of `card.kind = spell` have become underscores.
    return _compared(cell) == _compared(wanted.removeprefix("_") if column.endswith("_") else wanted)


def _compared(text: str) -> str:
    whole = _WHOLE.fullmatch(text)
    return whole[1] if whole else _SAME_AS.get(key_of(text), key_of(text))
