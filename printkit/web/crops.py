"""The crops that were chosen in the browser, written as the tables of pictures that the command reads."""

import csv
import io
import os
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

from printkit.decks.photos import TABLE_COLUMNS, TABLE_NAME, is_picture_table, read_picture_tables
from printkit.errors import InputError
from printkit.files.reading import Files
from printkit.files.tables.rows import read_table
from printkit.run import Run
from printkit.web.notices import Json

Cells: TypeAlias = Mapping[str, str]


def crop_tables(crops: Json, files: Files, card_table: Path, photos: Path | None = None) -> dict[str, str]:
    """Return tables, by their names, that hold the `crops`: a `fit` and a `focus` by picture.

    One lies in the folder of `photos`, and one beside the cards. Each has all that the user's own table there
    says, and stands in for it.
    """
    by_folder: dict[Path, dict[Path, Cells]] = {}
    for name, crop in crops.items():
        if not (isinstance(crop, dict) and all(isinstance(cell, str) for cell in crop.values())):
            raise InputError("web.wrong_type", name="crops", type="dict")
        cells = {column: crop.get(column, "") for column in ("fit", "focus")}
        folder = photos if photos and Path(name).is_relative_to(photos) else card_table.parent
        by_folder.setdefault(folder, {})[Path(name)] = cells
    tables = {}
    for folder, chosen in by_folder.items():
        paths = [path for path in files.list_folder(folder) if path != card_table]
        with Run().active():  # The build gives any warnings, about the table that it reads.
            rows = _merge(folder, paths, chosen, files)
        if rows:
            table = _table_path(folder, paths, card_table)
            tables[table.as_posix()] = _table_text(rows, "\t" if table.suffix == ".tsv" else ",")
    return tables


def _merge(
    folder: Path, paths: Sequence[Path], chosen: Mapping[Path, Cells], files: Files
) -> Sequence[Cells]:
    """Return the rows of the user's own tables with the `chosen` cells, then a row for each other crop."""
    listed = read_picture_tables([*dict.fromkeys([*paths, *chosen])], files, is_shared=True)
    pictures = {row.where: path for path, row in listed}
    own = [
        row for table in filter(is_picture_table, paths) for row in read_table(table, TABLE_COLUMNS, files)
    ]
    changes = {where: chosen.get(path, {}) for where, path in pictures.items()}
    return [{**row.cells, **changes.get(row.where, {})} for row in own] + [
        {"picture": Path(os.path.relpath(path, folder)).as_posix(), **cells}
        for path, cells in chosen.items()
        if any(cells.values()) and path not in pictures.values()
    ]


def _table_path(folder: Path, paths: Collection[Path], card_table: Path) -> Path:
    """Choose the user's own CSV file if there is one, and never the table that holds the cards."""
    own = [path for path in paths if is_picture_table(path) and path.suffix.lower() == ".csv"]
    usual = folder / f"{TABLE_NAME}.csv"
    is_taken = str(usual).casefold() == str(card_table).casefold()
    return own[-1] if own else usual.with_suffix(".tsv") if is_taken else usual


def _table_text(rows: Collection[Cells], delimiter: str) -> str:
    columns = dict.fromkeys([*TABLE_COLUMNS, *(column for row in rows for column in row)])
    text = io.StringIO()
    text.write("\ufeff")  # Tells a spreadsheet program that the text is UTF-8.
    writer = csv.DictWriter(text, list(columns), delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()
