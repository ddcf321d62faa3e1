"""The sheets of an .xlsx file. No formula is worked out: a cell gives the result that was saved with it.

The XML is read here since openpyxl gives merged cells, hidden rows and formulas only by loading every sheet,
with no bound on time or memory.
"""

import math
import posixpath
import re
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import cached_property
from itertools import islice
from typing import TypeAlias
from xml.etree.ElementTree import Element

from printkit import limits
from printkit.files.reading import with_unix_newlines
from printkit.files.tables.archive import Archive
from printkit.files.tables.cells import PLAIN, Cell, Merge, Sheet, Span, Tags, Tally, cell_name
from printkit.files.tables.number_formats import BUILT_IN_FORMATS, GENERAL, SHORT_DATE, format_number
from printkit.notices import Notice

_Run: TypeAlias = tuple[str, Tags | None]

_REFERENCE = re.compile(r"([A-Z]{1,3})(\d{1,7})")
_ESCAPE = re.compile(r"_x((?![Dd][89A-Fa-f])[0-9A-Fa-f]{4})_")
_DAY_ZERO = datetime(1899, 12, 30)
_YES = ("1", "true")
_EFFECTS = {"b": "b", "i": "i", "u": "u", "strike": "s"}
_POSITIONS = {"superscript": "sup", "subscript": "sub"}


class XlsxWorkbook:
    """`sheets` says of each sheet, by name, whether it is in view."""

    def __init__(self, archive: Archive, locale: str) -> None:
        self._archive, self._locale = archive, locale
        name = next(target for kind, target in self._links("").values() if kind == "officeDocument")
        book, links = archive.parse(name), self._links(name)
        self._parts = dict(links.values())
        self._sheet_parts: dict[str, str] = {}
        self.sheets: dict[str, bool] = {}
        for sheet in book.iterfind("{*}sheets/{*}sheet"):
            kind, part = links.get(
                next(sheet.attrib[key] for key in sheet.attrib if key.endswith("}id")), ("", "")
            )
            if kind == "worksheet":
                self._sheet_parts[sheet.attrib["name"]] = part
                self.sheets[sheet.attrib["name"]] = sheet.get("state", "visible") == "visible"
        self._from_1904 = _setting(book, "workbookPr", "date1904") in _YES
        # A library that cannot work formulas out sets this, and saves 0 as the result of each.
        self._has_placeholders = _setting(book, "calcPr", "fullCalcOnLoad") in _YES
        self._cells: dict[tuple[str, str, int], Cell] = {}
        self._runs: dict[int, list[_Run]] = {}
        self._tally = Tally()
        self._formatting = 0

    def read(self, name: str, sheet: Sheet, most_rows: int | None = None) -> None:
        """Fill `sheet` with all that the named one holds, or only with its first rows."""
        root = self._archive.parse(self._sheet_parts[name], only_start=bool(most_rows))
        prefix = root.tag.removesuffix("worksheet")
        number = 0
        for row in islice(root.iterfind("{*}sheetData/{*}row"), most_rows):
            number = int(row.get("r", number + 1))
            cells, column = {}, -1
            for element in row:
                column = _position(reference)[1] if (reference := element.get("r")) else column + 1
                if len(element):
                    cells[column] = self._cell(element, prefix, sheet, number, column)
            sheet.add(number, cells)
            if row.get("hidden") in _YES:
                sheet.hidden_rows.add(number)
        for columns in root.iterfind("{*}cols/{*}col"):
            if columns.get("hidden") in _YES:
                first, last = int(columns.attrib["min"]), int(columns.attrib["max"])
                sheet.hidden_columns.update(range(max(first - 1, 0), min(last, limits.TABLE_COLUMNS)))
        for pane in root.iterfind("{*}sheetViews/{*}sheetView/{*}pane"):
            if pane.get("state", "").startswith("frozen"):
                sheet.frozen_rows = int(float(pane.get("ySplit", 0)))
        for merge in root.iterfind("{*}mergeCells/{*}mergeCell"):
            corners = merge.attrib["ref"].split(":")
            (top, left), (bottom, right) = _position(corners[0]), _position(corners[-1])
            sheet.merges.append(Merge(range(top, bottom + 1), range(left, max(left, right) + 1)))

    def _cell(self, element: Element, prefix: str, sheet: Sheet, number: int, column: int) -> Cell:
        kind, value, style = element.get("t", "n"), element.findtext(f"{prefix}v"), int(element.get("s", 0))
        code, tags = self._styles[style] if style < len(self._styles) else (GENERAL, PLAIN)
        if (inline := element.find(f"{prefix}is")) is not None:
            return Cell.of(_spans(_runs(inline), tags))
        if kind == "e":
            return Cell(
                "", fault=Notice("tables.error_cell", cell=cell_name(number, column), error=value or "")
            )
        if element.find(f"{prefix}f") is not None:
            is_missing = value is None or (not value and kind != "str")
            if is_missing or (self._has_placeholders and value == "0"):
                return Cell("", fault=Notice("tables.no_result", cell=cell_name(number, column)))
        if not value:
            return Cell("")
        if kind in ("n", "d") and SHORT_DATE in code:
            sheet.unformatted_date = sheet.unformatted_date or number
        if (key := (kind, value, style)) not in self._cells:
            spans = self._show(kind, value, code, tags)
            self._tally.add(Cell(text) for text, _ in spans)
            self._cells[key] = Cell.of(spans, value if kind == "n" else "")
        return self._cells[key]

    def _show(self, kind: str, value: str, code: str, tags: Tags) -> list[Span]:
        match kind:
            case "s":
                return _spans(self._string(int(value)), tags)
            case "b":
                text = "TRUE" if value in _YES else "FALSE"
            case "d":
                text = self._format(_to_days(value), code, from_1904=False)
            case "n" if math.isfinite(float(value)):
                text = self._format(float(value), code, from_1904=self._from_1904)
            case _:
                text = _unescape(value)
        return [(text, tags)]

    def _format(self, number: float, code: str, *, from_1904: bool) -> str:
        self._formatting += max(len(code), len(GENERAL))
        limits.require_within(self._formatting, limits.WORKBOOK_FORMATTING, "tables.too_many_numbers")
        return format_number(number, code, self._locale, from_1904=from_1904)

    def _string(self, index: int) -> list[_Run]:
        if index not in self._runs:
            self._runs[index] = list(_runs(self._strings[index]))
        return self._runs[index]

    @cached_property
    def _strings(self) -> list[Element]:
        return self._parse("sharedStrings").findall("{*}si")

    @cached_property
    def _styles(self) -> list[tuple[str, Tags]]:
        """Each style's number format, and the tags of its font."""
        root = self._parse("styles")
        own = root.iterfind("{*}numFmts/{*}numFmt")
        codes = BUILT_IN_FORMATS | {int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in own}
        fonts = dict(enumerate(map(_tags, root.iterfind("{*}fonts/{*}font"))))
        return [
            (codes.get(int(style.get("numFmtId", 0)), GENERAL), fonts.get(int(style.get("fontId", 0)), PLAIN))
            for style in root.iterfind("{*}cellXfs/{*}xf")
        ]

    def _parse(self, kind: str) -> Element:
        name = self._parts.get(kind, "")
        return self._archive.parse(name) if name in self._archive else Element(kind)

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """Return the kind and the name of each part that this one refers to, by the reference's id."""
        folder, name = posixpath.split(part)
        return {
            link.attrib["Id"]: (
                posixpath.basename(link.attrib["Type"]),
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in self._archive.parse(posixpath.join(folder, "_rels", f"{name}.rels"))
        }


def _setting(book: Element, tag: str, key: str) -> str | None:
    element = book.find(f"{{*}}{tag}")
    return None if element is None else element.get(key)


def _to_days(moment: str) -> float:
    """Turn a date or a time in ISO form, which a few programs save, into a spreadsheet's number for it."""
    whole = moment if "-" in moment else f"{_DAY_ZERO.date()}T{moment.removeprefix('T')}"
    return (datetime.fromisoformat(whole).replace(tzinfo=None) - _DAY_ZERO) / timedelta(days=1)


def _position(reference: str) -> tuple[int, int]:
    """Return the row's number and the column, counted from 0, of a reference such as B7."""
    if not (match := _REFERENCE.fullmatch(reference.upper())):
        raise ValueError(reference)
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]), column - 1


def _runs(string: Element) -> Iterator[_Run]:
    """Yield a string's parts, each with the tags of its own font if it has one."""
    for part in string:
        if _name(part) == "t":
            yield _unescape(part.text or ""), None
        elif _name(part) == "r":
            children = {_name(child): child for child in part}
            tags = _tags(children["rPr"]) if "rPr" in children else None
            yield _unescape(children.get("t", part).text or ""), tags


def _spans(runs: Iterable[_Run], cell_tags: Tags) -> list[Span]:
    return [(text, cell_tags if tags is None else tags) for text, tags in runs]


def _tags(font: Element) -> Tags:
    values = {_name(child): child.get("val", "1") for child in font}
    tags = [tag for name, tag in _EFFECTS.items() if values.get(name, "0") not in ("0", "false", "none")]
    position = _POSITIONS.get(values.get("vertAlign", ""))
    return frozenset([*tags, position] if position else tags) or PLAIN


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _unescape(text: str) -> str:
    return with_unix_newlines(_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text))
