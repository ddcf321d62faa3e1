"""The sheets of an .xlsx or .ods file, as text. No formula is worked out: a cell gives its saved value."""

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from printkit import limits
from printkit.errors import InputError
from printkit.names import normalise
from printkit.notices import Where
from printkit.run import warn

_SHEET_PARTS = re.compile(r"content\.xml|.*sheets/[^/]+\.xml", re.IGNORECASE)
_REFERENCE = re.compile(r"([A-Z]+)(\d+)")
_DAMAGE = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    expat.ExpatError,
    ValueError,
    EOFError,
    RuntimeError,
)


def read_sheets(path: Path, content: bytes, wanted: str | None) -> dict[str, Iterator[list[str]]]:
    """Return the rows of each visible sheet, or of the `wanted` one alone if it is there."""
    try:
        _inspect(path, content)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        names = [sheet.name for sheet in sheets if wanted and normalise(sheet.name) == normalise(wanted)]
        names = names or [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        return {
            name: _as_text(path, name, workbook.get_sheet_by_name(name).to_python(skip_empty_area=False))
            for name in names
        }
    except _DAMAGE:
        raise InputError("tables.damaged") from None


def _as_text(path: Path, sheet: str, rows: Iterable[Sequence[object]]) -> Iterator[list[str]]:
    dated = False
    for number, row in enumerate(rows, 1):
        yield list(map(_text, row))
        # A spreadsheet turns 1/2 into a date as it is typed.
        if not dated and (date := next((cell for cell in row if isinstance(cell, datetime.date)), None)):
            dated = True
            warn("tables.date", Where(path), row=number, sheet=sheet, date=_text(date))


def _text(cell: object) -> str:
    match cell:
        case bool():
            return str(cell).upper()
        case float():  # Spreadsheets show 15 figures, which hides the error in such as 0.1 + 0.2.
            return f"{Decimal(f'{cell:.15g}'):zf}"
        case datetime.time() | datetime.datetime() if not cell.second:
            return str(cell).removesuffix(":00")
    return str(cell)


def _inspect(path: Path, content: bytes) -> None:
    """Measure a workbook first: it may hold a far cell, for which the reader would set gigabytes aside."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = [part for part in archive.infolist() if part.filename.lower().endswith((".xml", ".rels"))]
        if sum(part.file_size for part in parts) > limits.WORKBOOK_BYTES:
            raise InputError("tables.too_large", megabytes=limits.WORKBOOK_BYTES // limits.MEGABYTE)
        sheets = [part for part in parts if _SHEET_PARTS.fullmatch(part.filename)]
        if not sheets:
            raise zipfile.BadZipFile
        for part in sheets:
            parser, survey = expat.ParserCreate(), _Survey()
            parser.StartElementHandler, parser.EndElementHandler = survey.start, survey.end
            parser.CharacterDataHandler = survey.text
            parser.Parse(archive.read(part), True)
            if survey.failed:
                warn("tables.formula_failed", Where(path), row=survey.failed)


class _Survey:
    """Follows the rows and cells of either format's XML."""

    def __init__(self) -> None:
        self.row = self.column = 0
        self.failed = 0  # the first row with a formula that gives nothing
        self._tag = self._kind = ""
        self._awaited = False

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self._tag = name.rpartition(":")[2]
        match self._tag:
            case "table":
                self.row = 0
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "table-row":
                self.row, self.column = self.row + int(attributes.get("table:number-rows-repeated", 1)), 0
            case "c":
                self.column += 1
                if place := _REFERENCE.fullmatch(attributes.get("r", "").upper()):
                    letters = enumerate(reversed(place[1][:9]))
                    self.row, self.column = int(place[2]), sum((ord(c) - 64) * 26**at for at, c in letters)
                self._kind = attributes.get("t", "")
                self._awaited = self._kind == "e"
            case "table-cell" | "covered-table-cell":
                self.column += int(attributes.get("table:number-columns-repeated", 1))
                if "office:value-type" in attributes:
                    self._require_near()
            case "v" | "is":
                self._require_near()
            case "f":
                self._awaited = self._kind != "str"

    def text(self, _: str) -> None:
        if self._tag == "v":
            self._awaited = self._kind == "e"

    def end(self, name: str) -> None:
        self._tag = ""
        if self._awaited and name.rpartition(":")[2] == "c":
            self.failed, self._awaited = self.failed or self.row, False

    def _require_near(self) -> None:
        if self.row > limits.TABLE_ROWS or self.column > limits.TABLE_COLUMNS:
            raise InputError(
                "tables.far_cell",
                row=self.row,
                column=self.column,
                most_rows=limits.TABLE_ROWS,
                most_columns=limits.TABLE_COLUMNS,
            )
