"""Printing cards from a table: cells as a layout's content, unused columns, and the cell behind an error."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from printkit.decks.cards import Face, card_name
from printkit.errors import InputError, error_location
from printkit.files import suffixes
from printkit.files.reading import Files, is_built_in
from printkit.files.tables.headings import heading_key
from printkit.files.tables.rows import Row
from printkit.files.templates import find_template
from printkit.files.yaml.tree import key_of
from printkit.games.columns import (
    COLUMNS,
    PRINTED_COLUMNS,
    columns_to_print,
    file_in,
    front_column,
    front_text,
    whole_number_in,
)
from printkit.geometry.framing import pictures_in
from printkit.geometry.marks import Mark
from printkit.layouts.content import blanks_in
from printkit.layouts.errors import DoesNotFitError, MissingCharacterError, without_box
from printkit.layouts.layout import Layout, load_layout
from printkit.names import suggest
from printkit.notices import Notice, Where
from printkit.run import warn

# The variables that a row's `colour` cell sets.
COLOUR_VARIABLES = frozenset(("colour", "fill", "on_colour", "deep", "wash"))

_PREFIX = "card."
_SYNONYMS = {"true": "yes", "false": "no"}


class Columns:
    """The columns among the `variables` that a layout reads, as in `card.cost` or `card.kind=spell`."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self.variables = layout, layout.all_names_read()
        self.by_variable = {
            name: _column_of(name) for name in sorted(self.variables) if name.startswith(_PREFIX)
        }
        # Where a cell is all of a picture's name, the picture lies beside the table.
        pictures = (box.picture for box in layout.all_forms() if box.picture and box.picture.endswith("}"))
        self._files = {name for text in pictures if text.rfind("{") == 0 for name in blanks_in(text)}
        counts = (box.repeat for box in layout.all_forms() if isinstance(box.repeat, str))
        self._counts = {name for text in counts for name in blanks_in(text)}

    def content(self, face: Face) -> dict[str, Any]:
        return {name: self._value(face, name, column) for name, column in self.by_variable.items()}

    def _value(self, face: Face, name: str, column: str) -> object:
        if not (face.row and column in face.row.cells):
            return _value_of(name, face.name if column == "front" else "")
        if name in self._files:
            return file_in(face.row, column) or ""
        cell, number = face.row.cells[column], face.row.number(column)
        if "=" in name:
            return _value_of(name, cell) or _value_of(name, number)
        return number if name in self._counts else cell

    def shown(self, row: Row, *, on_face: bool) -> set[str]:
        """Return the columns of a row that the layout shows, by their own names or as other variables."""
        stand_ins = {
            front_column(row) or "": ("name", "rank", "card.front"),
            "colour": COLOUR_VARIABLES,
            "picture": ("picture",) if on_face else (),
        }
        shown = (column for column, names in stand_ins.items() if any(n in self.variables for n in names))
        return {*self.by_variable.values(), *shown}

    def check(self, rows: Sequence[Row]) -> None:
        """Refuse a column that no row has, and warn of a test for a value that no row holds."""
        known = dict.fromkeys(column for row in rows for column in row.cells) if self.by_variable else {}
        for name, column in self.by_variable.items():
            where = self._where_read(name)
            if column not in known and column not in COLUMNS:
                headings = (heading_key(heading) for row in rows for heading in row.headings.values())
                suggestion = suggest(column, headings) if known else Notice("decks.no_table")
                raise InputError("decks.no_column", where=where, name=column, suggestion=suggestion)
            cells = dict.fromkeys(
                cell for row in rows for cell in (row.cells.get(column, ""), row.number(column))
            )
            if where and "=" in name and any(cells) and not any(_value_of(name, cell) for cell in cells):
                value = name.partition("=")[2].strip("_")
                suggestion = suggest(value, filter(None, cells))
                warn("decks.no_such_value", where, column=column, value=value, suggestion=suggestion)

    def _where_read(self, name: str) -> Where | None:
        for box in self._layout.all_forms():
            for key, read in (*box.names_read(), *(("cases", flag) for flag in box.cases)):
                if read == name:
                    return box.where(key)
        return self._layout.where()


def columns_in_layouts(chosen: Sequence[str], files: Files, of_game: Mapping[str, str]) -> set[str]:
    """Return the columns that the user's own lines name, in the `chosen` layouts or the game's for cards."""
    own = [name for part, name in of_game.items() if part.startswith(("face", "back"))]
    columns: set[str] = set()
    for name in (*chosen, *own):
        with error_location(option="layout" if name in chosen else None):
            if is_built_in(find_template("layouts", name, files)):
                continue
            layout = load_layout(name, files=files)
        names = (name for name in layout.all_names_read() if name.startswith(_PREFIX))
        columns.update(_column_of(name) for name in names if _is_users(name, layout))
    return columns


def _is_users(variable: str, layout: Layout) -> bool:
    """Say whether a variable stands in the user's own file, and not only in one of ours that it extends."""
    return _column_of(variable) not in COLUMNS or any(
        box.origin.lines.get(key) and not is_built_in(box.origin.lines[key].file)
        for box in layout.all_forms()
        for key, read in box.names_read()
        if read == variable
    )


def back_picture(face: Face, files: Files) -> Path | None:
    """Return the picture that a card's `back` cell names. With no such file, the cell is an answer."""
    path = _named_like_picture(face)
    return path if path and files.is_file(files.find(path)) else None


def warn_of_missing_backs(faces: Iterable[Face], files: Files) -> None:
    """Warn once of all the backs that look like a picture's name, but print as text."""
    missing = {
        back_cell(face): face.row.where
        for face in faces
        if face.row and _named_like_picture(face) and not back_picture(face, files)
    }
    if missing:
        names = [name[:80] for name in missing]
        warn("decks.back_as_text", next(iter(missing.values())), count=len(names), names=names)


def _named_like_picture(face: Face) -> Path | None:
    return (
        file_in(face.row, "back")
        if face.row and back_cell(face).lower().endswith(suffixes.PICTURES)
        else None
    )


def back_cell(face: Face) -> str:
    return face.row.cells.get("back", "") if face.row else ""


def require_pictures(marks: Iterable[Mark], files: Files) -> None:
    """Check that pictures exist now, while it is known which card asks for them."""
    for mark in pictures_in(marks):
        if not files.is_file(files.find(mark.path)):
            raise InputError("decks.no_picture", file=mark.path)


def warn_of_unused_columns(used: Mapping[Row, Collection[str]]) -> None:
    """Warn of filled columns that no card uses. `used` has the columns that each printed row does use."""
    read = {column for columns in used.values() for column in columns}
    unused = {
        row.headings[column]: (row, column)
        for row in used
        for column, cell in row.cells.items()
        if cell and column not in read
    }
    if unused:
        name, (row, column) = next(iter(unused.items()))
        columns = columns_to_print(row, column)
        warn(
            "decks.unused_columns",
            Where(row.where.file),
            count=len(unused),
            names=list(unused),
            example=name.lower(),
            advice=Notice("decks.name_column", columns=columns)
            if columns
            else Notice("decks.head_column", printed=PRINTED_COLUMNS),
        )


def locate_in_row(error: InputError, face: Face, row: Row, draw: Callable[[Face], object]) -> InputError:
    """Give the `error` from drawing a card its row, and the column whose cell causes it."""
    if isinstance(error, MissingCharacterError):
        column = next((name for name, cell in row.cells.items() if error.is_in(cell)), None)
        return row.error(column, error.notice) if column else error

    def error_with(column: str, cell: str) -> Notice | None:
        """Draw the card with another cell in one column, and return what goes wrong."""
        other = replace(row, cells={**row.cells, column: cell})
        front = card_name(front_text(other))
        picture = file_in(other, column) if column == "picture" else face.picture
        try:
            draw(replace(face, row=other, rank=front, name=front, picture=picture))
        except InputError as other_error:
            return other_error.notice
        return None

    column = _column_at_fault(error.notice, row, error_with)
    if error.file:
        # It is in the user's own layout. If any cell there would meet the same fault, the row is innocent.
        if not column or error_with(column, "0") == error.notice:
            return error
        return row.error(column, "decks.in_layout", problem=error.notice)
    if isinstance(error, DoesNotFitError) and column:
        return row.error(column, "decks.long_cell", problem=error.problem)
    # The name of a built-in box would mean nothing to someone who has only a table.
    return row.error(column, without_box(error.notice))


def _column_at_fault(fault: Notice, row: Row, error_with: Callable[[str, str], Notice | None]) -> str | None:
    """Find the column without which the card can be drawn, or else the first whose loss changes the fault."""
    changed = None
    # The longest first, since leaving out either of two texts may make room for the other.
    for column in sorted(filter(row.cells.get, row.cells), key=lambda each: -len(row.cells[each])):
        if (outcome := error_with(column, "")) is None:
            return column
        if outcome != fault:
            changed = changed or column
    return changed


def _column_of(variable: str) -> str:
    return variable.removeprefix(_PREFIX).partition("=")[0].rstrip("_")


def _value_of(variable: str, cell: str) -> str | bool:
    """Return the cell itself, or for such as `card.kind=spell` whether it holds that value."""
    column, equals, wanted = variable.partition("=")
    if not equals:
        return cell
    # In a key, the spaces of `card.kind = spell` have become underscores.
    return _comparable(cell) == _comparable(wanted.removeprefix("_") if column.endswith("_") else wanted)


def _comparable(text: str) -> str:
    return whole_number_in(text) or _SYNONYMS.get(key_of(text), key_of(text))
