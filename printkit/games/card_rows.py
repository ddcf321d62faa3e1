"""Reading the rows that are a game's cards, from a table or from the game's file."""

from collections.abc import Collection, Iterator
from pathlib import Path

from printkit.errors import InputError
from printkit.files import suffixes
from printkit.files.reading import Files
from printkit.files.tables.headings import ColumnNames
from printkit.files.tables.rows import Row, read_table
from printkit.files.yaml.tree import Scalar, YamlList, YamlMap
from printkit.games.columns import (
    COLUMNS,
    PRINTED_COLUMNS,
    copies_of,
    front_text,
    usual_headings,
    with_front_and_back,
    with_usual_columns,
)
from printkit.language import current_language
from printkit.run import warn

# These cannot be read, but count as tables so that the error can say how to save them.
_UNREADABLE = (".xls", ".numbers")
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
        synonyms=usual_headings(),
        columns=columns,
        default_columns=("front", "back"),
        even_if_hidden=in_layouts,
        encoding=encoding,
        locale=current_language().tag,
    )
    rows = with_usual_columns(rows, {*in_layouts, *columns.by_heading.values()}, files)
    return _without_total(with_front_and_back(rows, {*in_layouts, *columns.words}))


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
