"""Finding a table's row of headings, and reading the names that a user gives its columns."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from printkit.errors import InputError
from printkit.files.tables.cells import Line
from printkit.files.yaml.tree import key_of

ROWS_SAMPLED = 50
# In place of a column's name, this leaves the column out.
SKIP = "skip"

_LONGEST_HEADING = 200
_TOP = 3  # rows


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


def count_known(line: Line, known: Collection[str]) -> int:
    return len({key for cell in line.cells.values() if (key := heading_key(cell.text)) in known})


def find_headings(lines: Sequence[Line], known: Collection[str]) -> int | None:
    """Return the index of the line with `known` headings, which may have a title or notes above it.

    A list of words to learn may hold such words too. So a line counts only where a table could begin.
    """
    lines = lines[:ROWS_SAMPLED]
    widths = [len(line.cells) for line in lines]
    counts = [count_known(line, known) for line in lines]
    widest_yet = [at for at, width in enumerate(widths) if width > max(widths[:at], default=0)]
    after_gap = [at for at in range(1, len(lines)) if lines[at].number > lines[at - 1].number + 1]
    starts = sorted({*range(min(_TOP, len(lines))), *widest_yet, *after_gap})
    # With one known word, the lines above must look like a title: narrower than the table, or set apart.
    usual = max(widths[::-1], key=widths.count, default=0)
    sure_starts = [at for at in widest_yet if max(widths[:at], default=0) < usual]
    sure_starts += [at for at in after_gap if at < _TOP and usual == 1]
    found = [at for at in starts if counts[at] > 1] or [at for at in sure_starts if counts[at]]
    return found[0] if found else None
