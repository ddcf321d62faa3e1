"""What every kind of table is read into: sheets of lines of cells."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple, Self, TypeAlias

from printkit import limits
from printkit.errors import InputError
from printkit.notices import Notice, Where

# Some of b, i, u, s, sup and sub, which are the markup's tags for these styles.
Tags: TypeAlias = frozenset[str]
# Part of a cell's text, and its style.
Span: TypeAlias = tuple[str, Tags]

PLAIN: Tags = frozenset()

_COLUMNS_SAMPLED = 30
# Line breaks as they come in text that is pasted from a word processor, a slide or a phone.
_BREAKS = re.compile(r"_x000D_\n?|[\v\f\u2028\u2029]")


class RichText(str):
    """Plain text that also holds its `markup`, for a box that reads that.

    It compares and hashes as the plain text, and any method of `str` drops the markup. Its `repr` has both.
    """

    markup: str

    @classmethod
    def of(cls, plain: str, markup: str) -> Self:
        text = cls(plain)
        text.markup = markup
        return text

    def __repr__(self) -> str:
        return f"RichText({str(self)!r}, {self.markup!r})"


def markup_of(text: str) -> str:
    """Return text as a box that reads markup should have it."""
    return text.markup if isinstance(text, RichText) else text


class Cell(NamedTuple):
    """A cell's text as it is shown. It has `spans` if it is styled, and a `fault` if it has no value."""

    text: str
    spans: tuple[Span, ...] = ()
    fault: Notice | None = None
    number: str = ""  # as it was saved, before any format

    @classmethod
    def of(cls, spans: Iterable[Span], number: str = "") -> Self:
        spans = tuple((with_plain_breaks(text), tags) for text, tags in spans)
        is_styled = any(tags for _, tags in spans)
        return cls("".join(text for text, _ in spans).strip(), spans if is_styled else (), number=number)

    def value(self, without: Tags = PLAIN) -> str:
        """Return the text, with all its styles but these."""
        if not any(tags - without for _, tags in self.spans):
            return self.text
        return RichText.of(
            self.text, "".join(_tagged(text, tags - without) for text, tags in self.spans).strip()
        )


def with_plain_breaks(text: str) -> str:
    return _BREAKS.sub("\n", text)


def _tagged(text: str, tags: Tags) -> str:
    inner = text.strip()
    if not (inner and tags):
        return _safe_before_tag(text)
    before, _, after = text.partition(inner)
    inner = _safe_before_tag(inner)
    for tag in sorted(tags):
        inner = f"<{tag}>{inner}</{tag}>"
    return before + inner + after


def _safe_before_tag(text: str) -> str:
    """Spell out a last backslash, which would turn the tag after it into text."""
    return f"{text[:-1]}&#92;" if text.endswith("\\") else text


class Line(NamedTuple):
    """A row's number as a spreadsheet shows it, and the cells that hold anything, by their column from 0."""

    number: int
    cells: dict[int, Cell]


class Merge(NamedTuple):
    """The rows and columns that a merged cell covers."""

    rows: range
    columns: range


class Tally:
    """Counts cells against the limits. A workbook can repeat one long text at almost no cost in bytes."""

    def __init__(self) -> None:
        self._cells = self._characters = 0

    def add(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            self._cells += len(cell.spans) or 1
            self._characters += len(cell.text)
        if self._cells > limits.TABLE_CELLS:
            raise InputError("tables.too_many_cells", most=limits.TABLE_CELLS)
        if self._characters > limits.TABLE_TEXT:
            raise InputError("tables.too_much_text", most=limits.TABLE_TEXT)


@dataclass
class Sheet:
    """The lines that hold anything, and how a workbook shows them."""

    where: Where
    is_text: bool = False
    # A sample only helps to choose among sheets, and so what lies past the limits is dropped from it.
    is_sample: bool = False
    lines: list[Line] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    # How many rows stay at the top while the others scroll.
    frozen_rows: int = 0
    # Whether its first line holds headings, if the file itself says.
    has_headings: bool | None = None
    # The first row with a date whose format the file leaves to the computer that opens it.
    unformatted_date: int | None = None
    tally: Tally = field(default_factory=Tally)

    def at(self, number: int) -> Where:
        return self.where._replace(line=number, unit="row")

    def add(self, number: int, cells: dict[int, Cell]) -> None:
        """Add a line, if it holds anything and is within the limits."""
        if not (cells := {column: cell for column, cell in cells.items() if cell.text or cell.fault}):
            return
        if self.is_sample:
            self.lines.append(Line(number, dict(islice(cells.items(), _COLUMNS_SAMPLED))))
            return
        if number > limits.TABLE_ROWS or len(self.lines) >= limits.TABLE_ROWS:
            raise InputError("tables.too_many_rows", where=self.where, most=limits.TABLE_ROWS)
        if max(cells) >= limits.TABLE_COLUMNS:
            raise self.far_cell_error(number, max(cells))
        self.tally.add(cells.values())
        self.lines.append(Line(number, cells))

    def far_cell_error(self, number: int, column: int) -> InputError:
        cell = cell_name(number, column)
        return InputError("tables.too_many_columns", where=self.where, cell=cell, most=limits.TABLE_COLUMNS)


def column_name(column: int) -> str:
    """Return a spreadsheet's letters for a column that is counted from 0."""
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def cell_name(number: int, column: int) -> str:
    return f"{column_name(column)}{number}"
