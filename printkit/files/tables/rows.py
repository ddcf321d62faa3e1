"""A table as people save it from a spreadsheet: rows of text under a row of headings."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, TypeAlias

from printkit import limits
from printkit.errors import InputError, error_location
from printkit.files.reading import Files, decode
from printkit.files.yaml.tree import key_of
from printkit.names import choose
from printkit.notices import Notice, Where
from printkit.run import warn

# The rows that hold anything, each with its number as a spreadsheet shows it.
_Grid: TypeAlias = list[tuple[int, list[str]]]

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DOS_END_OF_FILE = b"\x1a"
_SEPARATORS = ",;\t|"
_SEPARATOR_NOTE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_CODE_FENCE = re.compile(r"\A```\w*$|^```\s*\Z", re.MULTILINE)  # round a table that was pasted from a chat
_BREAKS = re.compile(r"(?:_x000D_|\r)\n?|[\v\f\u2028\u2029]")
_ROWS_SAMPLED = 50


@dataclass(frozen=True, eq=False)
class Row:
    """One row. `cells` and `headings` are by each column's key, and `where` has its number as the line."""

    cells: Mapping[str, str]
    headings: Mapping[str, str]
    where: Where

    def error(self, column: str | None, code: str | Notice, /, **values: Any) -> InputError:
        """Make an error at this row, and at one of its columns."""
        return InputError(code, where=self.where._replace(column=self.headings.get(column or "")), **values)


def read_table(path: Path, known: Collection[str], files: Files, sheet: str | None = None) -> list[Row]:
    """Read the rows under a table's headings. The `known` columns help to find those, and the right sheet."""
    content = files.read(path, limits.TABLE_BYTES)
    with error_location(Where(path)):
        if content.startswith(_OLD_OFFICE):
            raise InputError("tables.old_format")
        if content.startswith(_ZIP):
            from printkit.files.tables.workbooks import read_sheets

            sheets = {name: _to_grid(rows) for name, rows in read_sheets(path, content, sheet).items()}
            grid = _choose_sheet(path, sheets, known, sheet)
        elif sheet:
            raise InputError("tables.csv_has_no_sheets", name=sheet)
        else:
            grid = _read_csv(path, decode(content.removesuffix(_DOS_END_OF_FILE), path), known)
        return _to_rows(path, grid, known)


def _to_grid(rows: Iterable[Sequence[str]]) -> _Grid:
    grid = []
    for number, row in enumerate(rows, 1):
        if len(row) > limits.TABLE_COLUMNS and any(row[limits.TABLE_COLUMNS :]):
            raise InputError("tables.too_many_columns", row=number, most=limits.TABLE_COLUMNS)
        if "".join(row).strip():
            grid.append((number, [_BREAKS.sub("\n", cell).strip() for cell in row[: limits.TABLE_COLUMNS]]))
            if number > limits.TABLE_ROWS:
                raise InputError("tables.too_many_rows", most=limits.TABLE_ROWS)
    return grid


def _choose_sheet(path: Path, sheets: Mapping[str, _Grid], known: Collection[str], name: str | None) -> _Grid:
    if name:
        return sheets[choose(name, sheets, "unknown.sheet")]
    filled = {name: grid for name, grid in sheets.items() if grid}
    if len(filled) < 2:
        return next(iter(filled.values()), [])
    tables = [name for name, grid in filled.items() if grid[1:]]
    likely = [
        name for name in tables if _count_known(filled[name][_find_header(filled[name], known)][1], known)
    ]
    if len(likely or tables) != 1:
        raise InputError("tables.several_sheets", names=filled)
    (name,) = likely or tables
    warn("tables.sheet_chosen", Where(path), name=name, others=[other for other in filled if other != name])
    return filled[name]


def _read_csv(path: Path, text: str, known: Collection[str]) -> _Grid:
    text = _CODE_FENCE.sub("", text)
    if note := _SEPARATOR_NOTE.match(text):
        return _split(path, text[note.end() :], note[1])

    def likelihood(separator: str) -> tuple[float, ...]:
        """Score a separator. The right one shows known headings, and gives each row as many cells."""
        try:
            sample = islice(_reader(text, separator, strict=False), _ROWS_SAMPLED)
            grid = _to_grid(cells[: limits.TABLE_COLUMNS] for cells in sample)
        except csv.Error:
            grid = []
        if not grid:
            return (-1,)
        (_, headings), *rows = grid[_find_header(grid, known) :]
        even = sum(len(cells) == len(headings) for _, cells in rows) / max(len(grid) - 1, 1)
        return _count_known(headings, known), len(headings) > 1 and even >= 0.5, even, len(headings)

    usual = "\t" if path.suffix.lower() == ".tsv" else ","
    return _split(path, text, max(usual + _SEPARATORS, key=likelihood))


def _reader(text: str, separator: str, *, strict: bool) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _split(path: Path, text: str, separator: str) -> _Grid:
    number = 0

    def counted_rows() -> Iterable[list[str]]:
        nonlocal number
        for row in _reader(text, separator, strict=True):
            number += 1
            yield row

    try:
        return _to_grid(counted_rows())
    except csv.Error as error:
        where = Where(path, number + 1, "row")
        if "limit" in str(error):  # The csv module has one class for all its errors.
            raise InputError("tables.cell_too_long", where=where, most=limits.BOX_TEXT) from None
        if separator == "\t":  # Some programs quote nothing between tabs, and so a quote there is text.
            return _to_grid(line.split("\t") for line in text.split("\n"))
        raise InputError("tables.unclosed_quote", where=where) from None


def _count_known(cells: Sequence[str], known: Collection[str]) -> int:
    return len({key_of(cell) for cell in cells if len(cell) < 30}.intersection(known))


def _find_header(grid: _Grid, known: Collection[str]) -> int:
    """Find the row of headings. A title or a note above them fills fewer cells than they do."""
    sample = [cells for _, cells in grid[:_ROWS_SAMPLED]]
    widths = [sum(map(bool, cells)) for cells in sample]
    names = [_count_known(cells, known) for cells in sample]
    widest_yet = [at for at, width in enumerate(widths) if width > max(widths[:at], default=0)]
    usual = max(Counter(widths).items(), key=lambda pair: (pair[0] > 1, pair[1], pair[0]))[0]
    # One known word may be a card's, as in a list of words to learn. So it counts only at the top.
    at_the_top = range(min(3, len(sample))) if max(widths) == 1 else widest_yet
    return next(
        at
        for candidates in (
            (at for at, count in enumerate(names) if count > 1),
            (at for at in at_the_top if names[at]),
            (at for at, width in enumerate(widths) if width >= usual or (width > 1 and 2 * width > usual)),
        )
        for at in candidates
    )


def _to_rows(path: Path, grid: _Grid, known: Collection[str]) -> list[Row]:
    at = _find_header(grid, known) if grid else 0
    if not grid[at + 1 :]:
        raise InputError("tables.no_rows")
    number, names = grid[at]
    if at:
        warn("tables.rows_above_headings", Where(path), row=number)
    keys = [key_of(" ".join(name.split())) for name in names]
    headings = {key: name for key, name in zip(keys, names, strict=True) if key}
    for key, count in Counter(filter(None, keys)).items():
        if count > 1:
            header = Row({}, headings, Where(path, number, "row"))
            raise header.error(key, "tables.repeated_heading", count=count)
    rows, first_without_heading = [], None
    for number, cells in grid[at + 1 :]:
        given = dict(zip(keys, cells, strict=False))
        row = Row({key: given.get(key, "") for key in headings}, headings, Where(path, number, "row"))
        if any(cells[len(keys) :]):
            raise row.error(None, "tables.extra_cells", count=len(keys))
        if any(cell and not key for key, cell in zip(keys, cells, strict=False)):
            first_without_heading = first_without_heading or row
        # A long table may repeat its headings.
        if any(row.cells.values()) and not (len(headings) > 1 and row.cells == headings):
            rows.append(row)
    if first_without_heading:
        warn("tables.no_heading", first_without_heading.where)
    return rows
