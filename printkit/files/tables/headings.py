"""Finding a table's row of headings, and reading the names that a user gives its columns."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise, takewhile
from typing import NamedTuple, TypeAlias

from babel import Locale

from printkit.errors import InputError
from printkit.files.tables.cells import Line, Sheet
from printkit.files.yaml.tree import key_of

# The column that each known heading stands for, by the heading's key.
Meanings: TypeAlias = Mapping[str, str]

ROWS_SAMPLED = 50
# In place of a column's name, this leaves the column out.
SKIP = "skip"

_LONGEST_HEADING = 200
_TOP = 3  # rows
_NAME_AND_TITLE = {"name", "title"}  # Either is a card's name, but a list of people has both.
_LANGUAGES = ("en", "de", "es", "fr")
_ARTICLE = re.compile(r"(?:the|to|an?|der|die|das|el|l[aeo]s?|un[ae]?) |l['’]")
_RUNNING_NUMBER = re.compile(r"(\d{1,6})[.)]?")
# What neither a list of columns nor a shell would pass on as it is.
_HARD_TO_TYPE = re.compile(r"""[,;=`'"()&|<>?!*$\\]|.{41}""")


class ColumnNames(NamedTuple):
    """What a user calls the columns: `in_order` if the table has no headings, or else `by_heading`."""

    in_order: Sequence[str] = ()
    by_heading: Mapping[str, str] = {}

    @property
    def words(self) -> set[str]:
        return {*self.in_order, *self.by_heading, *self.by_heading.values()}


def parse_columns(entries: Sequence[str]) -> ColumnNames:
    """Read entries such as `front` and `back`, or such as `Spanish=front` and `English=back`."""
    if not any("=" in entry for entry in entries):
        return ColumnNames(in_order=list(map(heading_key, entries)))
    by_heading = {}
    for entry in entries:
        heading, _, name = map(heading_key, entry.rpartition("="))
        if not (heading and name):
            raise InputError("tables.mixed_columns", entry=entry)
        by_heading[heading] = name
    return ColumnNames(by_heading=by_heading)


def heading_key(heading: str) -> str:
    """Return the name by which layouts know the column with this heading."""
    return key_of(" ".join(heading[:_LONGEST_HEADING].split()))


def format_columns(by_heading: Mapping[str, str]) -> str:
    """Return the text that `parse_columns` reads, or none if a heading cannot be typed in it."""
    keys = {heading_key(heading): name for heading, name in by_heading.items()}
    if any(map(_HARD_TO_TYPE.search, keys)):
        return ""
    return ",".join(f"{key}={name}" for key, name in keys.items())


def count_known(line: Line, known: Meanings) -> int:
    """Count the different columns that a line's cells name."""
    return len({known[key] for cell in line.cells.values() if (key := heading_key(cell.text)) in known})


def find_headings(lines: Sequence[Line], known: Meanings) -> int | None:
    """Return the index of the line with `known` headings, which may have a title or notes above it.

    A list of words to learn may hold such words too. So the fewer of them a line has, the more the lines
    above it must look like a title: narrower than the table, or set apart.
    """
    lines = lines[:ROWS_SAMPLED]
    widths, usual = [len(line.cells) for line in lines], _usual_width(lines)
    counts = [0 if _is_translation(line, known) else count_known(line, known) for line in lines]
    widest_yet = [at for at, width in enumerate(widths) if width > max(widths[:at], default=0)]
    after_gap = [at for at in range(1, len(lines)) if lines[at].number > lines[at - 1].number + 1]
    starts = sorted({*widest_yet, *after_gap, *(at for at, count in enumerate(counts[:_TOP]) if count > 2)})
    sure_starts = [at for at in widest_yet if max(widths[:at], default=0) < usual]
    sure_starts += [at for at in after_gap if at < _TOP and usual == 1]
    found = [at for at in starts if counts[at] > 1] or [at for at in sure_starts if counts[at]]
    return found[0] if found else None


def _is_translation(line: Line, known: Meanings) -> bool:
    """Say whether a line is a word to learn: two words for one column, or one with an article."""
    if len(line.cells) != 2:
        return False
    keys = {heading_key(cell.text) for cell in line.cells.values()}
    if keys <= known.keys():
        return len({known[key] for key in keys}) == 1 and keys != _NAME_AND_TITLE
    return any(_ARTICLE.match(cell.text) for cell in line.cells.values())


def find_own_headings(sheet: Sheet) -> int | None:
    """Return the index of the first full line, if the file shows that it holds headings."""
    if (at := first_full_line(sheet.lines)) + 1 == len(sheet.lines):
        return None
    line, *below = sheet.lines[at:]
    column = min(line.cells)
    first_below = below[0].cells.get(column)
    is_over_numbers = (
        first_below
        and _running_number(first_below.text) == 1
        and _running_number(line.cells[column].text) is None
        and len(below) > 1
        and is_numbered(below, column)
    )
    is_set_off = line.number == sheet.frozen_rows or (_is_bold(line) and not _is_bold(below[0]))
    return at if is_set_off or is_over_numbers or _names_languages(line) else None


def first_full_line(lines: Sequence[Line]) -> int:
    """Return the index of the first line that is as wide as most."""
    usual = _usual_width(lines[:ROWS_SAMPLED])
    return next(at for at, line in enumerate(lines) if len(line.cells) >= usual)


def count_title_lines(sheet: Sheet) -> int:
    """Count the lines above a table that are one cell, merged across columns."""
    across = {merge.rows.start for merge in sheet.merges if len(merge.columns) > 1}
    above = sheet.lines[: first_full_line(sheet.lines)]
    return len(list(takewhile(lambda line: len(line.cells) == 1 and line.number in across, above)))


def is_numbered(lines: Sequence[Line], column: int) -> bool:
    return are_running_numbers(
        {number: cells[column].text if column in cells else "" for number, cells in lines}
    )


def are_running_numbers(by_row: Mapping[int, str]) -> bool:
    """Say whether a column's cells count its rows. They may count those that are hidden or empty too."""
    numbers = {row: number for row, text in by_row.items() if (number := _running_number(text)) is not None}
    steps = ((numbers[below] - numbers[row], below - row) for row, below in pairwise(numbers))
    if len(by_row) == 1:
        return list(numbers.values()) == [1]
    return len(numbers) == len(by_row) and all(1 <= step <= rows for step, rows in steps)


def _running_number(text: str) -> int | None:
    match = _RUNNING_NUMBER.fullmatch(text)
    return int(match[1]) if match else None


def _usual_width(lines: Sequence[Line]) -> int:
    widths = [len(line.cells) for line in lines]
    return max(widths[::-1], key=widths.count, default=0)


def _is_bold(line: Line) -> bool:
    return all(
        cell.spans and all("b" in tags for text, tags in cell.spans if text.strip())
        for cell in line.cells.values()
    )


def _names_languages(line: Line) -> bool:
    """Say whether a line names different languages. English beside inglés is a word to learn."""
    codes = _language_codes()
    return len({codes[key] for cell in line.cells.values() if (key := heading_key(cell.text)) in codes}) > 1


@cache
def _language_codes() -> dict[str, str]:
    """Return the code of each major language, by the key of each of its names."""
    names = (pair for language in _LANGUAGES for pair in Locale(language).languages.items())
    return {heading_key(name): code for code, name in names if len(code) == 2}
