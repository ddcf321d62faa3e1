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
from printkit.names import choose, listed
from printkit.notices import Notice, Where
from printkit.run import warn

# The rows that hold anything, each with its number as a spreadsheet shows it.
_Grid: TypeAlias = list[tuple[int, list[str]]]

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SEPARATORS = ",;\t|"
_SEPARATOR_NOTE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_CODE_FENCE = re.compile(r"\A```\w*$|^```\s*\Z", re.MULTILINE)  # round a table that was pasted from a chat
_BREAKS = re.compile(r"(?:_x000D_|\r)\n?|[\v\f\u2028\u2029]")
_ROWS_SAMPLED = 50


@dataclass(frozen=True, eq=False)
class Row:
    """`cells` and `headings` are by the key of each column. `where` holds the row's number as its line."""

    cells: Mapping[str, str]
    headings: Mapping[str, str]
    where: Where

    def error(self, column: str | None, code: str | Notice, /, **values: Any) -> InputError:
        """Make an error at this row, and at one of its columns."""
        return InputError(code, where=self.where._replace(column=self.headings.get(column or "")), **values)


def read_table(path: Path, known: Collection[str], files: Files, sheet: str | None = None) -> list[Row]:
    """The rows under the headings. The `known` columns help to find those, and the right sheet."""
    content = files.read(path, limits.TABLE_BYTES)
    with error_location(Where(path)):
        if content.startswith(_OLD_OFFICE):
            raise InputError(
                "it has a password, or an old format. Save it as .xlsx or .csv, with no password."
            )
        if content.startswith(_ZIP):
            from printkit.files.tables.workbooks import read_sheets

            sheets = {name: _grid(rows) for name, rows in read_sheets(path, content, sheet).items()}
            grid = _chosen_sheet(path, sheets, known, sheet)
        elif sheet:
            raise InputError(f"it is plain text, so it has no sheet '{sheet}'. Leave that out.")
        else:
            grid = _separated(path, decode(content, str(path)), known)
        return _rows(path, grid, known)


def _grid(rows: Iterable[Sequence[str]]) -> _Grid:
    grid = []
    for number, row in enumerate(rows, 1):
        if len(row) > limits.TABLE_COLUMNS and any(row[limits.TABLE_COLUMNS :]):
            raise InputError(f"row {number} passes the limit of {limits.TABLE_COLUMNS} columns.")
        if "".join(row).strip():
            grid.append((number, [_BREAKS.sub("\n", cell).strip() for cell in row[: limits.TABLE_COLUMNS]]))
            if number > limits.TABLE_ROWS:
                raise InputError(f"it has more than the limit of {limits.TABLE_ROWS:,} rows.")
    return grid


def _chosen_sheet(path: Path, sheets: Mapping[str, _Grid], known: Collection[str], name: str | None) -> _Grid:
    if name:
        return sheets[choose(name, sheets, "unknown.sheet")]
    filled = {name: grid for name, grid in sheets.items() if grid}
    if len(filled) < 2:
        return next(iter(filled.values()), [])
    tables = [name for name, grid in filled.items() if grid[1:]]
    likely = [name for name in tables if _known_in(filled[name][_header(filled[name], known)][1], known)]
    if len(likely or tables) != 1:
        names = listed((f"'{name}'" for name in filled), "or")
        raise InputError(f"it has several sheets. Choose {names} with `sheet`, or a game file's 'sheet' key.")
    (name,) = likely or tables
    others = listed(f"'{other}'" for other in filled if other != name)
    warn(f"the sheet '{name}' is used, and not {others}. Choose another with `sheet`.", Where(path))
    return filled[name]


def _separated(path: Path, text: str, known: Collection[str]) -> _Grid:
    text = _CODE_FENCE.sub("", text.removesuffix("\x1a"))
    if note := _SEPARATOR_NOTE.match(text):
        return _split(path, text[note.end() :], note[1])

    def likelihood(separator: str) -> tuple[float, ...]:
        """The right separator shows known headings, and cuts each row into as many cells as there are."""
        try:
            sample = islice(_reader(text, separator, strict=False), _ROWS_SAMPLED)
            grid = _grid(cells[: limits.TABLE_COLUMNS] for cells in sample)
        except csv.Error:
            grid = []
        if not grid:
            return (-1,)
        (_, headings), *rows = grid[_header(grid, known) :]
        even = sum(len(cells) == len(headings) for _, cells in rows) / max(len(grid) - 1, 1)
        return _known_in(headings, known), len(headings) > 1 and even >= 0.5, even, len(headings)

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
        return _grid(counted_rows())
    except csv.Error as error:
        if "limit" in str(error):
            problem = f"a cell passes the limit of {limits.BOX_TEXT:,} characters, or lacks a closing quote."
        elif separator == "\t":  # Some programs quote nothing between tabs, and so a quote there is text.
            return _grid(line.split("\t") for line in text.split("\n"))
        else:
            problem = 'a cell that starts with " must end with one. Inside it, write each " twice.'
        raise Row({}, {}, Where(path, number + 1, "row")).error(None, problem) from None


def _known_in(cells: Sequence[str], known: Collection[str]) -> int:
    return len({key_of(cell) for cell in cells if len(cell) < 30}.intersection(known))


def _header(grid: _Grid, known: Collection[str]) -> int:
    """Which row holds the headings. A title or a note above them fills fewer cells than they do."""
    sample = [cells for _, cells in grid[:_ROWS_SAMPLED]]
    widths = [sum(map(bool, cells)) for cells in sample]
    names = [_known_in(cells, known) for cells in sample]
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


def _rows(path: Path, grid: _Grid, known: Collection[str]) -> list[Row]:
    at = _header(grid, known) if grid else 0
    if not grid[at + 1 :]:
        raise InputError("it has no rows under a row of headings. Put the headings first, then a row a card.")
    number, names = grid[at]
    if at:
        warn(f"the headings are in row {number}, and what stands above them is left out.", Where(path))
    keys = [key_of(" ".join(name.split())) for name in names]
    headings = {key: name for key, name in zip(keys, names, strict=True) if key}
    for key, count in Counter(filter(None, keys)).items():
        if count > 1:
            header = Row({}, headings, Where(path, number, "row"))
            raise header.error(key, f"{count} columns have this heading. Give each its own.")
    rows, unheaded = [], None
    for number, cells in grid[at + 1 :]:
        given = dict(zip(keys, cells, strict=False))
        row = Row({key: given.get(key, "") for key in headings}, headings, Where(path, number, "row"))
        if any(cells[len(keys) :]):
            raise row.error(
                None,
                f"it has more cells than the {len(keys)} headings. "
                'Head every column, and put "quotes" round a cell that holds the separator.',
            )
        if any(cell and not key for key, cell in zip(keys, cells, strict=False)):
            unheaded = unheaded or row
        # A long table may repeat its headings.
        if any(row.cells.values()) and not (len(headings) > 1 and row.cells == headings):
            rows.append(row)
    if unheaded:
        warn("a column with no heading is left out. Give it one.", unheaded.where)
    return rows
