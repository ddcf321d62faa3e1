"""A card's row as content for its layouts, and which column is to blame when it cannot be drawn."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from printkit.decks import rows
from printkit.decks.pack import Face
from printkit.errors import InputError, Where
from printkit.files.reading import is_file
from printkit.geometry.marks import Group, Mark, Picture
from printkit.layouts.arrange import DoesNotFitError
from printkit.layouts.content import blanks_in
from printkit.layouts.layout import Layout
from printkit.names import listed, suggest
from printkit.run import warn

if TYPE_CHECKING:
    from printkit.files.tables import Row


class Columns:
    """The `card.` names that one layout reads. `table` is all of the game's rows."""

    def __init__(self, layout: Layout, table: Sequence["Row"]) -> None:
        self.names = sorted(name for name in layout.all_names_read() if name.startswith(rows.PREFIX))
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


def require_pictures(marks: Iterable[Mark]) -> None:
    """Looked for now, while it is known which card asks for them."""
    for mark in marks:
        if isinstance(mark, Group):
            require_pictures(mark.marks)
        elif isinstance(mark, Picture) and not is_file(mark.path):
            raise InputError(f"There is no picture {mark.path}. Check its name and its folder.")


def blamed(error: InputError, face: Face, row: "Row", draw: Callable[[Face], object]) -> InputError:
    """`error` with its row and column. The culprit is the cell without which the card can be drawn."""
    outcomes = dict(_outcomes_without_each_cell(face, row, draw))
    mended = (column for column, outcome in outcomes.items() if outcome is None)
    changed = (column for column, outcome in outcomes.items() if outcome != str(error))
    column = next(mended, None) or next(changed, None)
    if error.file:  # The user's own layout, whose line is worth giving too.
        return row.error(column, str(error)) if column else error
    if isinstance(error, DoesNotFitError) and column:
        return row.error(column, f"{error.problem} Shorten it, or choose a larger `size`.")
    # The name of a built-in box would mean nothing to someone who has only a table.
    return row.error(column, re.sub(r"^box '\w+': ", "", error.args[0]))


def _outcomes_without_each_cell(
    face: Face, row: "Row", draw: Callable[[Face], object]
) -> Iterator[tuple[str, str | None]]:
    """The longest first, since leaving out either of two texts may make room for the other."""
    for column in sorted(filter(row.cells.get, row.cells), key=lambda column: -len(row.cells[column])):
        emptied = replace(row, cells={**row.cells, column: ""})
        front = rows.front(emptied)
        picture = None if column == "picture" else face.picture
        try:
            draw(replace(face, row=emptied, rank=front, name=front, picture=picture))
        except InputError as error:
            yield column, str(error)
        else:
            yield column, None
            return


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
            f"The built-in ones show {listed(rows.SHOWN)}. "
            f"Your own can show such as {{card.{name.lower()}}}.",
            Where(row.where.file),
        )
