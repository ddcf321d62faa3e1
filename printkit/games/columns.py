"""What the columns of a table of cards mean: our own, their usual other headings, and guesses at the rest."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

import yaml

from printkit import limits
from printkit.files import suffixes
from printkit.files.reading import Files
from printkit.files.tables.headings import are_running_numbers, format_columns, heading_key
from printkit.files.tables.rows import Row
from printkit.files.yaml.tree import LOADER, key_of
from printkit.geometry.colours import is_colour
from printkit.notices import Where
from printkit.run import warn

PRINTED_COLUMNS = ("front", "text", "picture", "colour", "back")
COLUMNS = (*PRINTED_COLUMNS, "title", "fit", "focus", "back_focus", "copies")

_WHOLE_NUMBER = re.compile(r"(\d{1,9})(?:[.,]0{1,2})?")


def front_column(row: Row) -> str | None:
    """Return `front`, `title`, `name`, or else the first column that has no meaning of its own."""
    others = (column for column in row.cells if column not in COLUMNS)
    return next((column for column in ("front", "title", "name", *others) if column in row.cells), None)


def front_text(row: Row) -> str:
    return row.cells.get(front_column(row) or "", "")


def colour_of(row: Row, column: str = "colour") -> str:
    """Return a cell that names a colour, with an ink's name in English."""
    cell = row.cells.get(column, "")
    return cell and _words("colours").get(key_of(cell), cell)


def file_in(row: Row, column: str) -> Path | None:
    """Return the file that a cell names, which lies beside its table."""
    name = row.cells.get(column)
    return row.where.file.parent / name.replace("\\", "/") if name else None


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


def with_usual_columns(rows: list[Row], kept: Collection[str], files: Files) -> list[Row]:
    """Give columns such as Answer and Qty our names for them, apart from those that are to be `kept`."""
    headings = {key: heading for row in rows for key, heading in row.headings.items()}
    if headings.keys() <= set(COLUMNS):
        return rows
    renamed: dict[str, str] = {}
    for word, column in usual_headings().items():
        taken = {*headings, *renamed.values()}
        if word in headings and word not in kept and _most_cells_suit(rows, word, column, files):
            # A card has one name. Under a title, a question is its text.
            if column == "front" and taken & {"title", "name"}:
                column = "text"
            if column not in taken and not (column == "title" and "front" in taken):
                renamed[word] = column
    return _rename(rows, renamed)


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


def with_front_and_back(rows: list[Row], kept: Collection[str]) -> list[Row]:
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
    usual = usual_headings().get(column)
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


def usual_headings() -> dict[str, str]:
    """Return the column that each usual heading, such as Qty, stands for."""
    return _words("headings")


@cache
def _words(group: str) -> dict[str, str]:
    """Return what each of a group's words stands for, by the word's key with and without its accents."""
    meanings = yaml.load(Path(__file__).with_name("columns.yaml").read_bytes(), LOADER)[group]
    return {
        key_of(spelling): meaning
        for meaning, words in meanings.items()
        for word in words
        for spelling in (word, unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode())
    }
