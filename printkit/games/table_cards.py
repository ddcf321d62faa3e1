"""Reading cards from a table's rows, and the columns that printkit understands.

decks/table_cards.py puts the cells on the card.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

import yaml

from printkit import limits
from printkit.errors import InputError
from printkit.files import suffixes
from printkit.files.reading import Files
from printkit.files.tables.headings import ColumnNames, are_running_numbers, format_columns, heading_key
from printkit.files.tables.rows import Row, read_table
from printkit.files.yaml.tree import LOADER, Scalar, YamlList, YamlMap, key_of
from printkit.geometry.colours import is_colour
from printkit.language import current_language
from printkit.notices import Where
from printkit.run import warn

PRINTED_COLUMNS = ("front", "text", "picture", "colour", "back")
COLUMNS = (*PRINTED_COLUMNS, "title", "fit", "focus", "back_focus", "copies")

# These cannot be read, but count as tables so that the error can say how to save them.
_UNREADABLE = (".xls", ".numbers")
_WHOLE_NUMBER = re.compile(r"(\d{1,9})(?:[.,]0{1,2})?")
_TOTAL_LABELS = ("", "total", "totals", "total cards", "sum", "summe", "gesamt", "totale")


def is_table(name: str | Path) -> bool:
    """Say whether a name is a table's. Notepad may add .txt to the name of a game's file."""
    lower = str(name).lower()
    is_game = lower.removesuffix(".txt").endswith(suffixes.YAML)
    return lower.endswith(suffixes.CARD_TABLES + _UNREADABLE) and not is_game


def read_card_rows(
    path: Path,
    files: Files,
    *,
    sheet: str | None,
    columns: ColumnNames,
    encoding: str | None,
    in_layouts: Collection[str],
) -> list[Row]:
    """Read a table's rows, each of which is a card. The user's layouts name the columns `in_layouts`."""
    rows = read_table(
        path,
        {*COLUMNS, "suit", *in_layouts},
        files,
        sheet,
        synonyms=_words("headings"),
        columns=columns,
        default_columns=("front", "back"),
        even_if_hidden=in_layouts,
        encoding=encoding,
        locale=current_language().tag,
    )
    rows = with_usual_columns(rows, {*in_layouts, *columns.by_heading.values()}, files)
    return _without_total(_with_front_and_back(rows, {*in_layouts, *columns.words}))


def with_usual_columns(rows: list[Row], kept: Collection[str], files: Files) -> list[Row]:
    """Give columns such as Answer and Qty our names for them, apart from those that are to be `kept`."""
    headings = {key: heading for row in rows for key, heading in row.headings.items()}
    if headings.keys() <= set(COLUMNS):
        return rows
    renamed: dict[str, str] = {}
    for word, column in _words("headings").items():
        taken = {*headings, *renamed.values()}
        if word in headings and word not in kept and _most_cells_suit(rows, word, column, files):
            # A card has one name. Under a title, a question is its text.
            if column == "front" and taken & {"title", "name"}:
                column = "text"
            if column not in taken and not (column == "title" and "front" in taken):
                renamed[word] = column
    return _rename(rows, renamed)


def _with_front_and_back(rows: list[Row], kept: Collection[str]) -> list[Row]:
    """Find a missing front or back among the columns that mean nothing, and are not to be `kept`.

    Running numbers are passed over. The back is the only column beside the front, or the second of a table
    whose headings are all the user's own.
    """
    first, columns = rows[0], list(rows[0].cells)
    own = [column for column in columns if column not in kept and not _has_meaning(column)]
    front, is_all_own = front_column(first), own == columns
    if own[:1] == columns[:1] and are_running_numbers(
        {row.where.line or 0: row.cells[own[0]] for row in rows}
    ):
        # The numbers stay if the cards would lack a side without them, as for 1 and uno.
        needed = 2 if is_all_own else int(front == own[0])
        if len(own) > needed:
            del own[0], columns[0]
            front = own[0] if needed else front
    renamed = {front: "front"} if front and front != front_column(first) else {}
    others = [column for column in own if column != front]
    if front and others and (is_all_own or len(columns) == 2):
        renamed[others[0]] = "back"
        # A card with a title may be a game's, whose back should give nothing away.
        if front in ("title", "name"):
            warn("games.column_on_back", Where(first.where.file), name=first.headings[others[0]])
    return _rename(rows, renamed) if renamed else rows


def _has_meaning(column: str) -> bool:
    """Say whether a column is one of ours, or has a usual heading for anything but a side's words."""
    usual = _words("headings").get(column)
    return column in (*COLUMNS, "name", "suit") or usual in ("copies", "picture", "colour")


def _rename(rows: list[Row], renamed: Mapping[str, str]) -> list[Row]:
    def rename(values: Mapping[str, str]) -> dict[str, str]:
        return {renamed.get(key, key): value for key, value in values.items()}

    headings = rename({key: heading for row in rows for key, heading in row.headings.items()})
    order = tuple(renamed.get(key, key) for key in rows[0].order)
    return [
        replace(row, cells=rename(row.cells), headings=headings, numbers=rename(row.numbers), order=order)
        for row in rows
    ]


def columns_to_print(row: Row, column: str) -> str:
    """Return a value of `columns` that keeps what prints and adds this column, if there is room."""
    if not (place := next((name for name in ("back", "text") if name not in row.cells), None)):
        return ""
    if row.order:
        return ",".join(place if key == column else key for key in row.order)
    renamed = {heading: key for key, heading in row.headings.items() if heading_key(heading) != key}
    return format_columns({**renamed, row.headings[column]: place})


def _most_cells_suit(rows: list[Row], heading: str, column: str, files: Files) -> bool:
    """Say whether a column holds what its heading suggests: Illustration may be a credit."""

    def suits(row: Row) -> bool:
        match column:
            case "copies":
                return _copies_in(row.number(heading)) is not None
            case "colour":
                return is_colour(colour_of(row, heading))
            case "picture" if path := file_in(row, heading):
                return path.name.lower().endswith(suffixes.PICTURES) or files.is_file(files.find(path))
        return True

    verdicts = [suits(row) for row in rows if row.cells.get(heading)]
    return 2 * sum(verdicts) >= len(verdicts)


def colour_of(row: Row, column: str = "colour") -> str:
    """Return a cell that names a colour, with an ink's name in English."""
    cell = row.cells.get(column, "")
    return cell and _words("colours").get(key_of(cell), cell)


@cache
def _words(group: str) -> dict[str, str]:
    """Return what each of a group's words stands for, by the word's key with and without its accents."""
    meanings = yaml.load(Path(__file__).with_name("table_words.yaml").read_bytes(), LOADER)[group]
    return {
        key_of(spelling): meaning
        for meaning, words in meanings.items()
        for word in words
        for spelling in (word, unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode())
    }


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
    """Return `front`, `title`, `name`, or else the first column that has no meaning of its own."""
    others = (column for column in row.cells if column not in COLUMNS)
    return next((column for column in ("front", "title", "name", *others) if column in row.cells), None)


def front_text(row: Row) -> str:
    return row.cells.get(front_column(row) or "", "")


def copies_of(row: Row, default: int) -> int:
    if not (cell := row.number("copies")):
        return default
    if (copies := _copies_in(cell)) is None:
        raise row.error("copies", "games.wrong_copies", text=cell, most=limits.CARDS)
    return copies


def _copies_in(cell: str) -> int | None:
    digits = whole_number_in(cell)
    return int(digits) if digits and int(digits) <= limits.CARDS else None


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
