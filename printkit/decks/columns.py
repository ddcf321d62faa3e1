"""A card's row as content for its layouts, and which column is to blame when it cannot be drawn."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from printkit.decks import rows
from printkit.decks.pack import Face
from printkit.errors import InputError
from printkit.files.reading import Files
from printkit.geometry.marks import Group, Mark, Picture
from printkit.layouts.content import blanks_in
from printkit.layouts.errors import DoesNotFitError
from printkit.layouts.layout import Layout
from printkit.names import listed, suggest
from printkit.notices import Where
from printkit.run import warn

if TYPE_CHECKING:
    from printkit.files.tables.rows import Row


class Columns:
    """The `card.` names among all that one layout has `read`. `table` is all of the game's rows."""

    def __init__(self, layout: Layout, read: Iterable[str], table: Sequence["Row"]) -> None:
        self.names = sorted(name for name in read if name.startswith(rows.PREFIX))
        self.columns = {name: rows.column_of(name) for name in self.names}
        forms = [form for box in layout.boxes.values() if box for form in box.forms()]
        # Where a cell is all of a picture's name, the picture lies beside the table.
        pictures = (form.picture for form in forms if form.picture and form.picture.endswith("}"))
        self._files = {name for text in pictures if text.rfind("{") == 0 for name in blanks_in(text)}
        if self.names:
            self._check(layout, table)

    def content(self, face: Face) -> dict[str, Any]:
        content: dict[str, Any] = {}
        for name, column in self.columns.items():
            if face.row and name in self._files:
                content[name] = rows.file_in(face.row, column) or ""
            else:
                cells = face.row.cells if face.row else {}
                content[name] = rows.value_of(name, cells.get(column, face.name if column == "front" else ""))
        return content

    def _check(self, layout: Layout, table: Sequence["Row"]) -> None:
        known = dict.fromkeys(column for row in table for column in row.cells)
        for name, column in self.columns.items():
            where = _line_that_reads(name, layout)
            if column not in known and column not in rows.COLUMNS:
                mend = suggest(column, known) if known else "These cards come from no table."
                raise InputError(f"there is no column '{column}'. {mend}", where=where)
            cells = dict.fromkeys(row.cells.get(column, "") for row in table)
            if "=" in name and not any(rows.value_of(name, cell) for cell in cells) and any(cells):
                wanted = name.partition("=")[2].strip("_")
                if where:
                    warn(f"no card's '{column}' is '{wanted}'. {suggest(wanted, filter(None, cells))}", where)


def _line_that_reads(name: str, layout: Layout) -> Where | None:
    forms = (form for box in layout.boxes.values() if box for form in box.forms())
    for form in forms:
        for key, read in (*form.names_read(), *(("cases", flag) for flag in form.cases)):
            if read == name:
                return form.where(key)
    return layout.where()


def require_pictures(marks: Iterable[Mark], files: Files) -> None:
    """Looked for now, while it is known which card asks for them."""
    for mark in marks:
        if isinstance(mark, Group):
            require_pictures(mark.marks, files)
        elif isinstance(mark, Picture) and not files.is_file(mark.path):
            raise InputError(f"There is no picture {mark.path}. Check its name and its folder.")


def blamed(error: InputError, face: Face, row: "Row", draw: Callable[[Face], object]) -> InputError:
    """`error` with its row and column. The culprit is the cell without which the card can be drawn."""
    outcomes = {}
    # The longest first, since leaving out either of two texts may make room for the other.
    for each in sorted(filter(row.cells.get, row.cells), key=lambda each: -len(row.cells[each])):
        outcomes[each] = _error_with(each, "", face, row, draw)
        if outcomes[each] is None:
            break
    mended = (column for column, outcome in outcomes.items() if outcome is None)
    changed = (column for column, outcome in outcomes.items() if outcome != str(error))
    column = next(mended, None) or next(changed, None)
    if error.file and column and _error_with(column, "0", face, row, draw) == str(error):
        return error  # Any cell that showed this box would have met the same fault.
    if error.file:  # The user's own layout, whose line is worth giving too.
        return row.error(column, str(error)) if column else error
    if isinstance(error, DoesNotFitError) and column:
        return row.error(column, f"{error.problem} Shorten it, or choose a larger `size`.")
    # The name of a built-in box would mean nothing to someone who has only a table.
    return row.error(column, re.sub(r"^box '\w+': ", "", str(error)))


def _error_with(column: str, cell: str, face: Face, row: "Row", draw: Callable[[Face], object]) -> str | None:
    """What goes wrong, if anything, when the card has another `cell` in that column."""
    other = replace(row, cells={**row.cells, column: cell})
    front = rows.front(other)
    picture = rows.file_in(other, column) if column == "picture" else face.picture
    try:
        draw(replace(face, row=other, rank=front, name=front, picture=picture))
    except InputError as error:
        return str(error)
    return None


def warn_of_unused(used: Mapping["Row", Collection[str]]) -> None:
    """`used` has the columns that each printed row's layouts read."""
    read = {column for columns in used.values() for column in columns}
    unused = {
        row.headings[column]: row
        for row in used
        for column, cell in row.cells.items()
        if cell and column not in read
    }
    if unused:
        name, row = next(iter(unused.items()))
        named = listed(f"'{name}'" for name in unused)
        warn(
            f"no layout shows the column{'s' * (len(unused) > 1)} {named}. "
            f"To print a column, change its heading to {listed(rows.SHOWN, 'or')}, "
            f"or use {{card.{name.lower()}}} in a layout of your own.",
            Where(row.where.file),
        )
