"""A table as people save it from a spreadsheet: rows of text, usually under a row of headings."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from printkit import limits
from printkit.errors import InputError, error_location
from printkit.files.reading import Files
from printkit.files.tables.cells import PLAIN, Cell, Line, Sheet, Tags, column_name
from printkit.files.tables.headings import (
    SKIP,
    ColumnNames,
    Meanings,
    count_title_lines,
    find_headings,
    find_own_headings,
    first_full_line,
    format_columns,
    heading_key,
    is_numbered,
)
from printkit.files.tables.text_files import read_text_table
from printkit.grammar import ENGLISH
from printkit.names import first_few, suggest
from printkit.notices import Notice, Where
from printkit.run import warn

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
# Over a whole column these only make the sheet easier to read. Italics there mean more, as for Latin names.
_DECORATION: Tags = frozenset(("b", "u"))
_EMPTY = Cell("")
_NO_NAMES = ColumnNames()
_LONGEST_LIST = 9


@dataclass(frozen=True, eq=False)
class Row:
    """One row. `cells` and `headings` are by each column's key, and `where` has its number as the line.

    A styled cell is a `RichText`. A workbook's `numbers` are also kept without their formats, to count with.
    If the table has no headings, `order` has the keys of all the columns in view, as `columns` lists them.
    """

    cells: Mapping[str, str]
    headings: Mapping[str, str]
    where: Where
    numbers: Mapping[str, str] = field(default_factory=dict)
    order: tuple[str, ...] = ()

    def number(self, column: str) -> str:
        """Return a cell to count with: 3 for one that shows $3.00."""
        cell = self.cells.get(column, "")
        return cell and self.numbers.get(column, cell)

    def error(self, column: str | None, code: str | Notice, /, **values: Any) -> InputError:
        """Make an error at this row, and at one of its columns."""
        return InputError(code, where=self.where._replace(column=self.headings.get(column or "")), **values)


def read_table(
    path: Path,
    known: Collection[str],
    files: Files,
    sheet: str | None = None,
    *,
    synonyms: Meanings | None = None,
    columns: ColumnNames = _NO_NAMES,
    default_columns: Sequence[str] = (),
    even_if_hidden: Collection[str] = (),
    encoding: str | None = None,
    locale: str = ENGLISH,
) -> list[Row]:
    """Read the rows that are in view. The `known` columns help to find the headings, and the right sheet.

    So do their `synonyms`. A table with no headings has the `default_columns`. If there are none, its first
    row is its headings.
    """
    content = files.read(path, limits.TABLE_BYTES)
    meanings = {**(synonyms or {}), **{name: name for name in (*known, *columns.words)}}
    with error_location(Where(path)):
        if content.startswith(_OLD_OFFICE):
            raise InputError("tables.old_format")
        if content.startswith(_ZIP):
            from printkit.files.tables.workbooks import read_workbook

            table = read_workbook(path, content, sheet, meanings, locale)
            if encoding:
                warn("tables.encoding_ignored", Where(path))
        elif sheet:
            raise InputError("tables.csv_has_no_sheets", name=sheet)
        else:
            table = read_text_table(path, content, encoding, meanings)
            # Text under a workbook's name is a table only if its headings show that it is.
            if path.suffix.lower() in _WORKBOOKS and find_headings(table.lines, meanings) is None:
                raise InputError("tables.damaged")
    with error_location(table.where):
        headings, lines, has_headings = _split_off_headings(table, meanings, columns, default_columns)
        keys = _column_keys(table, headings, columns)
        _leave_out_hidden_columns(table, lines, keys, headings, {*even_if_hidden, *columns.words})
        order = (
            () if has_headings else tuple(key for at, key in keys.items() if at not in table.hidden_columns)
        )
        rows = _to_rows(table, _without_hidden_rows(table, lines), keys, headings, order)
        if not rows:
            raise InputError("tables.no_rows")
    if table.unformatted_date and locale == ENGLISH:
        warn("tables.unformatted_date", table.at(table.unformatted_date))
    return rows


def _split_off_headings(
    sheet: Sheet, known: Meanings, columns: ColumnNames, default_columns: Sequence[str]
) -> tuple[dict[int, str], list[Line], bool]:
    """Return each column's heading, the lines below them, and whether the headings stand in the table."""
    lines = sheet.lines
    if not lines:
        raise InputError("tables.no_rows")
    if columns.in_order:
        _leave_out_title(sheet)
        return _name_in_order(sheet, columns.in_order), sheet.lines[bool(sheet.has_headings) :], False
    at = _line_of_headings(sheet, known)
    if at is None and default_columns and not columns.by_heading:
        _leave_out_title(sheet)
        return _name_by_default(sheet, default_columns), sheet.lines, False
    at = at or 0
    if any(line.number not in sheet.hidden_rows for line in lines[:at]):
        warn("tables.rows_above_headings", sheet.where, row=lines[at].number)
    for column, cell in lines[at].cells.items():
        if cell.fault and column not in sheet.hidden_columns:
            raise InputError(cell.fault)
    return {column: cell.text for column, cell in sorted(lines[at].cells.items())}, lines[at + 1 :], True


def _line_of_headings(sheet: Sheet, known: Meanings) -> int | None:
    if sheet.has_headings is not None:
        return 0 if sheet.has_headings else None
    at = find_headings(sheet.lines, known)
    return find_own_headings(sheet) if at is None else at


def _leave_out_title(sheet: Sheet) -> None:
    if count := count_title_lines(sheet):
        warn("tables.title", sheet.where, row=sheet.lines[count].number)
        sheet.lines = sheet.lines[count:]


def _name_by_default(sheet: Sheet, names: Sequence[str]) -> dict[int, str]:
    """Name the columns of a table with no headings, past any running numbers, and say so."""
    shown = _columns_in_view(sheet)
    has_running_numbers = len(shown) > len(names) and is_numbered(sheet.lines, shown[0])
    order = [*[SKIP] * has_running_numbers, *names][: len(shown)]
    if sheet.has_headings is None:
        cells = sheet.lines[first_full_line(sheet.lines)].cells
        pairs = format_columns(
            {cells[at].text: name for at, name in zip(shown, order, strict=False) if at in cells}
        )
        advice = Notice("tables.name_headings", pairs=pairs) if pairs else Notice("tables.retype_headings")
        named = names[: len(shown)]
        warn("tables.no_headings", sheet.where, names=named, order=",".join(order), advice=advice)
    return _name_in_order(sheet, order)


def _name_in_order(sheet: Sheet, names: Sequence[str]) -> dict[int, str]:
    """Give the names to the columns in view. Others go by their letters."""
    filled, shown = {column for line in sheet.lines for column in line.cells}, _columns_in_view(sheet)
    letters = {column: column_name(column) for column in sorted({*filled, *shown})}
    return letters | dict(zip(shown, names, strict=False))


def _columns_in_view(sheet: Sheet) -> list[int]:
    """List the columns from the first that is filled to the last, apart from hidden ones."""
    filled = {column for line in sheet.lines for column in line.cells}
    return [at for at in range(min(filled), max(filled) + 1) if at not in sheet.hidden_columns]


def _column_keys(sheet: Sheet, headings: Mapping[int, str], columns: ColumnNames) -> dict[int, str]:
    """Return each column's key: its heading's, unless the user gave it another."""
    keys = {column: heading_key(heading) for column, heading in headings.items()}
    renamed = {}
    for heading, name in columns.by_heading.items():
        if heading in keys.values():
            renamed[heading] = name
        elif name in keys.values():  # It was written the other way round.
            renamed[name] = heading
        else:
            suggestion = suggest(heading, (each[:60] for each in headings.values()))
            raise InputError("tables.no_such_heading", name=heading, suggestion=suggestion)
    # A column whose heading has been given to another is left out.
    keys = {at: renamed.get(key, SKIP if key in renamed.values() else key) for at, key in keys.items()}
    shown = Counter(key for column, key in keys.items() if key != SKIP and column not in sheet.hidden_columns)
    for key, count in shown.items():
        if count > 1:
            raise InputError("tables.repeated_heading", count=count, name=key)
    return {at: SKIP if at in sheet.hidden_columns and key in shown else key for at, key in keys.items()}


def _leave_out_hidden_columns(
    sheet: Sheet, lines: list[Line], keys: dict[int, str], headings: Mapping[int, str], named: Collection[str]
) -> None:
    """Mark the hidden columns to be skipped, unless the user has `named` them, and say which they are."""
    filled = {column for line in lines for column in line.cells}
    hidden = sorted(column for column in sheet.hidden_columns if keys.get(column) not in named)
    keys.update(dict.fromkeys(hidden, SKIP))
    if names := [headings.get(column) or column_name(column) for column in hidden if column in filled]:
        warn("tables.hidden_columns", sheet.where, count=len(names), names=names)


def _without_hidden_rows(sheet: Sheet, lines: list[Line]) -> list[Line]:
    if hidden := [line.number for line in lines if line.number in sheet.hidden_rows]:
        warn("tables.hidden_rows", sheet.where, count=len(hidden), rows=first_few(hidden, _LONGEST_LIST))
    return [line for line in lines if line.number not in sheet.hidden_rows]


def _to_rows(
    sheet: Sheet,
    lines: list[Line],
    keys: Mapping[int, str],
    headings: Mapping[int, str],
    order: tuple[str, ...],
) -> list[Row]:
    used = {column: key for column, key in keys.items() if key != SKIP}
    by_key = {key: headings[column] for column, key in used.items()}
    # A long table may repeat its headings. In one that has none, such a line further down is a card.
    lines = [
        line
        for at, line in enumerate(lines)
        if len(headings) == 1 or (order and at) or not _repeats(line, headings)
    ]
    decoration = {column: _decoration(lines, column) for column in used}
    rows, first_without_heading = [], None
    for number, cells in lines:
        where = sheet.at(number)
        for column, cell in cells.items():
            if cell.fault and column in used:
                raise InputError(cell.fault, where=where._replace(column=headings[column]))
            if column not in keys:
                if sheet.is_text and column > max(keys):
                    raise InputError("tables.extra_cells", where=where, count=len(headings))
                first_without_heading = first_without_heading or where
        if not used.keys().isdisjoint(cells):
            values = {key: cells[at].value(decoration[at]) if at in cells else "" for at, key in used.items()}
            numbers = {used[at]: cell.number for at, cell in cells.items() if cell.number and at in used}
            rows.append(Row(values, by_key, where, numbers, order))
    if first_without_heading:
        warn("tables.no_heading", first_without_heading)
    return rows


def _repeats(line: Line, headings: Mapping[int, str]) -> bool:
    return len(line.cells) == len(headings) and all(
        cell.text.lower() == headings.get(column, "").lower() for column, cell in line.cells.items()
    )


def _decoration(lines: Sequence[Line], column: int) -> Tags:
    """Return the decoration that every word in a column has."""
    cells = [line.cells[column] for line in lines if column in line.cells]
    if len(cells) < 2 or not all(cell.spans for cell in cells):
        return PLAIN
    return _DECORATION.intersection(*(tags for cell in cells for text, tags in cell.spans if text.strip()))
