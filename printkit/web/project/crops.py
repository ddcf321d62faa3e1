"""The cropper's crops, as rows in the tables of pictures that the command reads."""

import csv
import io
import os
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from printkit.decks.photos import TABLE_COLUMNS, TABLE_NAME, is_picture_table, read_picture_tables
from printkit.errors import InputError
from printkit.files.reading import Files
from printkit.files.tables.rows import read_table
from printkit.run import Run
from printkit.web.notices import Json

Cells: TypeAlias = Mapping[str, str]

_CROP_COLUMNS = ("fit", "focus")


def read_crops(paths: Sequence[Path], files: Files, options: Mapping[str, Any]) -> Json:
    """Return the `fit` and `focus` that the tables among `paths` give, by picture."""
    card_table = Path(str(options.get("game")))
    listed = read_picture_tables([path for path in paths if path != card_table], files, is_shared=True)
    crops = {
        path.as_posix(): {column: cell for column in _CROP_COLUMNS if (cell := row.cells.get(column))}
        for path, row in listed
    }
    return {name: crop for name, crop in crops.items() if crop}


def tables_without(
    removed: Collection[Path], paths: Sequence[Path], files: Files, options: Mapping[str, Any]
) -> dict[Path, str]:
    """Return the plain tables that list `removed` pictures, without those rows, which would be refused."""
    card_table = Path(str(options.get("game")))
    gone = {row.where for path, row in read_picture_tables(paths, files, is_shared=True) if path in removed}
    tables = {}
    for table in {where.file for where in gone}.difference(removed):
        rows = list(read_table(table, TABLE_COLUMNS, files))
        if table.suffix.lower() in (".csv", ".tsv") and table != card_table:
            tables[table] = _table_text([row.cells for row in rows if row.where not in gone], table)
    return tables


def crop_tables(crops: Json, files: Files, options: Mapping[str, Any]) -> dict[str, str]:
    """Return tables, by their names, that hold the `crops`: a `fit` and a `focus` by picture.

    One lies in the folder of photos, and one beside the cards. Each keeps what the table of its name says.
    """
    card_table = Path(str(options.get("game")))
    photos = Path(str(folder)) if (folder := options.get("face_image")) else None
    by_folder: dict[Path, dict[Path, Cells]] = {}
    for name, crop in crops.items():
        if not (isinstance(crop, dict) and all(isinstance(cell, str) for cell in crop.values())):
            raise InputError("web.wrong_type", name="crops", type="dict")
        cells = {column: crop.get(column, "") for column in _CROP_COLUMNS}
        folder = photos if photos and Path(name).is_relative_to(photos) else card_table.parent
        by_folder.setdefault(folder, {})[Path(name)] = cells
    tables = {}
    for folder, chosen in by_folder.items():
        paths = [path for path in files.list_folder(folder) if path != card_table]
        table = _table_path(folder, paths, card_table)
        with Run().active():  # The build gives any warnings, about the table that it reads.
            rows = _merge(table, paths, chosen, files)
        if rows or table in paths:
            tables[table.as_posix()] = _table_text(rows, table)
    return tables


def _merge(table: Path, paths: Sequence[Path], chosen: Mapping[Path, Cells], files: Files) -> Sequence[Cells]:
    """Return a table's rows with the `chosen` cells, and then a row for each other crop.

    That starts from the picture's row in any other table, such as a workbook, which it overrules.
    """
    listed = dict(read_picture_tables([*dict.fromkeys([*paths, *chosen])], files, is_shared=True))
    own = {row.where: row.cells for row in read_table(table, TABLE_COLUMNS, files)} if table in paths else {}
    added = []
    for path, cells in chosen.items():
        if (row := listed.get(path)) and row.where in own:
            own[row.where] = {**row.cells, **cells}
        elif row or any(cells.values()):
            name = Path(os.path.relpath(path, table.parent)).as_posix()
            added.append({"picture": name, **(row.cells if row else {}), **cells})
    return [*own.values(), *added]


def _table_path(folder: Path, paths: Collection[Path], card_table: Path) -> Path:
    """Choose the user's own CSV file if there is one, and never the table that holds the cards."""
    own = [path for path in paths if is_picture_table(path) and path.suffix.lower() == ".csv"]
    usual = folder / f"{TABLE_NAME}.csv"
    is_taken = str(usual).casefold() == str(card_table).casefold()
    return own[-1] if own else usual.with_suffix(".tsv") if is_taken else usual


def _table_text(rows: Collection[Cells], table: Path) -> str:
    columns = dict.fromkeys([*TABLE_COLUMNS, *(column for row in rows for column in row)])
    text = io.StringIO()
    text.write("\ufeff")  # Tells a spreadsheet program that the text is UTF-8.
    writer = csv.DictWriter(text, list(columns), delimiter="\t" if table.suffix.lower() == ".tsv" else ",")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()
