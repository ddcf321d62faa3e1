"""Choosing the sheet of an .xlsx or .ods file, and reading it as a spreadsheet shows it."""

import zipfile
import zlib
from bisect import bisect_left
from pathlib import Path
from typing import TypeAlias
from xml.etree.ElementTree import ParseError

from printkit import limits
from printkit.errors import InputError, error_location
from printkit.files.tables.archive import Archive
from printkit.files.tables.cells import Cell, Sheet
from printkit.files.tables.headings import ROWS_SAMPLED, Meanings, find_headings
from printkit.files.tables.ods import OdsWorkbook
from printkit.files.tables.xlsx import XlsxWorkbook
from printkit.names import choose
from printkit.notices import Where
from printkit.run import warn

_Workbook: TypeAlias = XlsxWorkbook | OdsWorkbook

_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, ParseError, EOFError),
    *(ArithmeticError, LookupError, RuntimeError, StopIteration, ValueError),
)


def read_workbook(path: Path, content: bytes, name: str | None, known: Meanings, locale: str) -> Sheet:
    """Read the sheet of this `name`, or else the one that has `known` headings."""
    try:
        archive = Archive(content)
        workbook = OdsWorkbook(archive) if "content.xml" in archive else XlsxWorkbook(archive, locale)
        limits.require_within(len(workbook.sheets), limits.WORKBOOK_SHEETS, "tables.sheet_count")
        name = _choose_sheet(path, workbook, name, known)
        sheet = Sheet(Where(path, sheet=name if len(workbook.sheets) > 1 else None))
        with error_location(sheet.where):
            workbook.read(name, sheet)
            _spread_merged_cells(sheet)
    except _DAMAGE:
        raise InputError("tables.damaged") from None
    return sheet


def _choose_sheet(path: Path, workbook: _Workbook, name: str | None, known: Meanings) -> str:
    if name:
        return name if name in workbook.sheets else choose(name, workbook.sheets, "unknown.sheet")
    visible = [name for name, is_visible in workbook.sheets.items() if is_visible] or list(workbook.sheets)
    if len(visible) == 1:
        return visible[0]
    # Only the first rows are looked at, so that a sheet which is not used cannot be at fault.
    heights, headed = {}, []
    for name in visible:
        start = Sheet(Where(path, sheet=name), is_sample=True)
        workbook.read(name, start, ROWS_SAMPLED)
        heights[name] = len(start.lines)
        if start.lines[1:] and find_headings(start.lines, known) is not None:
            headed.append(name)
    filled = [name for name in visible if heights[name]] or visible[:1]
    likely = headed or [name for name in filled if heights[name] > 1] or filled
    if len(likely) > 1:
        raise InputError("tables.several_sheets", names=filled)
    if others := [name for name in filled if name not in likely]:
        warn("tables.sheet_chosen", Where(path), name=likely[0], others=others)
    return likely[0]


def _spread_merged_cells(sheet: Sheet) -> None:
    """Give a merged cell to each line that it spans. Across columns it shows once, in the first."""
    sheet.lines.sort(key=lambda line: line.number)
    numbers, empty = [line.number for line in sheet.lines], Cell("")
    for rows, columns in sheet.merges:
        lines = sheet.lines[bisect_left(numbers, rows.start) : bisect_left(numbers, rows.stop)]
        cell = lines[0].cells.get(columns.start) if lines and lines[0].number == rows.start else None
        for line in lines:
            sheet.tally.add([line.cells.pop(column, empty) for column in columns[: limits.TABLE_COLUMNS]])
            if cell:
                sheet.tally.add([cell])
                line.cells[columns.start] = cell
    sheet.lines = [line for line in sheet.lines if line.cells]
