"""The sheets of an .ods file, which holds each cell's text as it is shown."""

import re
from collections.abc import Iterator
from itertools import islice
from xml.etree.ElementTree import Element

from printkit import limits
from printkit.files.tables.archive import Archive
from printkit.files.tables.cells import PLAIN, Cell, Merge, Sheet, Span, Tags, cell_name
from printkit.notices import Notice

_OFFICE, _TABLE, _TEXT, _STYLE, _CONFIG = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "style", "config")
)
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_VALUES = tuple(f"{_OFFICE}{kind}value" for kind in ("string-", "", "date-", "time-", "boolean-"))
_DEFAULT_STYLE = f"{_TABLE}default-cell-style-name"
_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A|Err:\d+")
# Cards are typeset anew, so a row of spaces counts as one.
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_LINES = {"text-underline-style": "u", "text-line-through-style": "s", "text-line-through-type": "s"}
_PROPERTIES = ("font-weight", "font-style", *_LINES, "text-position", "display")
_MOST_PARENTS = 10
_FROZEN = "2"  # among the ways to split a view


class OdsWorkbook:
    """`sheets` says of each sheet, by name, whether it is in view."""

    def __init__(self, archive: Archive) -> None:
        roots = [archive.parse(name) for name in ("styles.xml", "content.xml") if name in archive]
        self._styles = {
            style.get(f"{_STYLE}name", ""): (style.get(f"{_STYLE}parent-style-name"), _properties(style))
            for root in roots
            for style in root.iter(f"{_STYLE}style")
        }
        tables = roots[-1].iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
        self._tables = {table.get(f"{_TABLE}name", ""): table for table in tables}
        self._frozen_rows = dict(_frozen_rows(archive)) if "settings.xml" in archive else {}
        self.sheets = {
            name: self._style(table.get(f"{_TABLE}style-name")).get("display") != "false"
            for name, table in self._tables.items()
        }

    def read(self, name: str, sheet: Sheet, most_rows: int | None = None) -> None:
        """Fill `sheet` with all that the named one holds, or only with its first rows."""
        table = self._tables[name]
        sheet.frozen_rows = self._frozen_rows.get(name, 0)
        column_styles: list[str | None] = []
        for element in table.iter(f"{_TABLE}table-column"):
            columns = range(len(column_styles), limits.TABLE_COLUMNS)[: _count(element, "columns-repeated")]
            column_styles += [element.get(_DEFAULT_STYLE)] * len(columns)
            sheet.hidden_columns.update(columns if _is_hidden(element) else ())
        first = 1
        for row in islice(table.iter(f"{_TABLE}table-row"), most_rows):
            numbers = range(first, first + _count(row, "rows-repeated"))
            if cells := self._cells(row, first, column_styles, sheet):
                for number in numbers[: 2 if most_rows else None]:
                    sheet.add(number, cells)
                    if _is_hidden(row):
                        sheet.hidden_rows.add(number)
            first = numbers.stop

    def _cells(self, row: Element, number: int, styles: list[str | None], sheet: Sheet) -> dict[int, Cell]:
        cells: dict[int, Cell] = {}
        first = 0
        for element in row:
            columns = range(first, first + _count(element, "columns-repeated"))
            first = columns.stop
            if element.tag != f"{_TABLE}table-cell":
                continue
            column_style = styles[columns.start] if columns.start < len(styles) else None
            style = element.get(f"{_TABLE}style-name") or row.get(_DEFAULT_STYLE) or column_style
            cell = self._cell(element, style, number, columns.start)
            if not (cell.text or cell.fault):
                continue
            if columns.stop > limits.TABLE_COLUMNS and not sheet.is_sample:
                raise sheet.far_cell_error(number, max(columns.start, limits.TABLE_COLUMNS))
            columns = range(columns.start, min(columns.stop, limits.TABLE_COLUMNS))
            cells.update(dict.fromkeys(columns, cell))
            height, width = _count(element, "rows-spanned"), _count(element, "columns-spanned")
            if height > 1 or width > 1:
                left = columns.start
                sheet.merges.append(Merge(range(number, number + height), range(left, left + width)))
        return cells

    def _cell(self, element: Element, style: str | None, number: int, column: int) -> Cell:
        if not (len(element) or element.attrib):
            return Cell("")
        tags = self._tags(style, PLAIN)
        paragraphs = element.findall(f"{_TEXT}p")
        spans = [span for each in paragraphs for span in (("\n", PLAIN), *self._spans(each, tags))]
        value = next(filter(None, map(element.get, _VALUES)), "")
        cell = Cell.of(spans[1:] if paragraphs else [(value, tags)], element.get(f"{_OFFICE}value", ""))
        is_formula = f"{_TABLE}formula" in element.attrib
        if element.get(_CALC_TYPE) == "error" or (is_formula and _ERROR.fullmatch(cell.text)):
            return Cell(
                "", fault=Notice("tables.error_cell", cell=cell_name(number, column), error=cell.text)
            )
        if is_formula and not (paragraphs or value or element.get(f"{_OFFICE}value-type") == "string"):
            return Cell("", fault=Notice("tables.no_result", cell=cell_name(number, column)))
        return cell

    def _spans(self, element: Element, tags: Tags) -> Iterator[Span]:
        if text := _SPACES.get(element.tag) or element.text:
            yield text, tags
        for child in element:
            if child.tag.startswith(_TEXT):
                yield from self._spans(child, self._tags(child.get(f"{_TEXT}style-name"), tags))
            if child.tail:
                yield child.tail, tags

    def _tags(self, name: str | None, around: Tags) -> Tags:
        """Return the tags of a style. Where it sets nothing, those of the text `around` it stay."""
        if not (style := self._style(name)):
            return around
        is_on = dict.fromkeys(around, True)
        if weight := style.get("font-weight"):
            is_on["b"] = weight in ("bold", "600", "700", "800", "900")
        if slant := style.get("font-style"):
            is_on["i"] = slant != "normal"
        is_on |= {tag: style[line] != "none" for line, tag in _LINES.items() if line in style}
        if position := style.get("text-position"):
            is_on["sub"] = position.startswith(("sub", "-"))
            is_on["sup"] = not (is_on["sub"] or position.startswith("0"))
        return frozenset(filter(is_on.get, is_on)) or PLAIN

    def _style(self, name: str | None) -> dict[str, str]:
        """Return a style's properties, with those that it inherits."""
        found: dict[str, str] = {}
        for _ in range(_MOST_PARENTS):
            if name not in self._styles:
                break
            name, properties = self._styles[name]
            found = properties | found
        return found


def _frozen_rows(archive: Archive) -> Iterator[tuple[str, int]]:
    """Yield the name of each sheet that has frozen rows, and their number."""
    for view in archive.parse("settings.xml").iter(f"{_CONFIG}config-item-map-entry"):
        settings = {item.get(f"{_CONFIG}name"): item.text for item in view}
        if settings.get("VerticalSplitMode") == _FROZEN:
            yield view.get(f"{_CONFIG}name", ""), int(settings.get("VerticalSplitPosition") or 0)


def _properties(style: Element) -> dict[str, str]:
    """Return those of a style's properties that matter here, by their names without a namespace."""
    named = ((key.rpartition("}")[2], value) for part in style for key, value in part.attrib.items())
    return {name: value for name, value in named if name in _PROPERTIES}


def _count(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility", "visible") != "visible"
