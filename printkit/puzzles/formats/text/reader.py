"""Reading puzzles from text, as people type it or copy it from a sheet.

No line is dropped unseen. Each belongs to a part of a puzzle, whose reader takes the lines that it
understands and raises an error at one that it cannot read. Whatever is left goes to `pass_over`.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import dropwhile
from pathlib import Path

from printkit.errors import InputError, error_location
from printkit.notices import Where
from printkit.puzzles.formats.notation import quoted
from printkit.puzzles.formats.stated import StatedPuzzle, answers_in
from printkit.puzzles.formats.text_blocks import Block, Heading, blocks_in
from printkit.puzzles.formats.text_cards import CardList, begins_suit, is_ornament, starts_cards
from printkit.puzzles.formats.text_clues import Clues, clue_in, column_clues, is_glossary, starts_with_clue
from printkit.puzzles.formats.text_grid import GridReader, TypedGrid
from printkit.puzzles.formats.text_lines import FileLine, holds_cells, lines_in
from printkit.puzzles.formats.text_notes import pass_over
from printkit.puzzles.formats.text_rows import GridLines
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import Grid, Puzzle
from printkit.run import warn


def from_text(text: str, file: Path) -> Iterator[StatedPuzzle]:
    """The puzzles in `text`."""
    return (_BlockReader(block).puzzle() for block in blocks_in(lines_in(text, file)))


def attempt_from_text(text: str, file: Path, kind: Kind) -> Grid:
    """The grid of a file that holds an attempt: alone, or in a copy of the puzzle."""
    blocks = blocks_in(lines_in(text, file), Heading(FileLine(Where(file, 1), ""), kind))
    block, another = next(blocks, None), next(blocks, None)
    if block is None or another or block.heading.kind.name != kind.name:
        raise InputError(
            f"{file} must hold one {kind.title} grid, with . for each cell not filled yet.", where=Where(file)
        )
    return _BlockReader(block).attempt(kind)


class _BlockReader:
    def __init__(self, block: Block) -> None:
        self._heading, self._kind = block.heading, block.heading.kind
        self._unread: dict[str, Sequence[FileLine]] = dict(block.parts)
        self._starts = {"grid": block.heading.line, **block.labels}
        self._lines = [*self._starts.values(), *(line for part in block.parts.values() for line in part)]

    def puzzle(self) -> StatedPuzzle:
        reader, is_whole = self._grid_reader("grid")
        # A fault in the grid shifts what follows it, so it is the one to report.
        try:
            columns, listed = self._columns(), self._card_list()
        except InputError:
            if not is_whole:
                reader.read(self._kind, self._size())
            raise
        grid = reader.read(self._kind, self._size(), len(listed.cards) if listed else None)
        rows = self._row_clues(grid, columns)
        cards, is_short = grid.kind.rest_of_deck(grid.cells), False
        if listed:
            listed.make_up_to(grid.cells.count(None))
            pass_over(listed.notes, inside=True)
            cards, self._unread["cards"] = tuple(sorted(listed.cards)), listed.rest
            is_short = len(cards) < grid.cells.count(None)
        solution, attempt = (self._filled_grid(name, grid.kind, rows) for name in ("solution", "attempt"))
        self._pass_over_unread(is_short)
        return StatedPuzzle(
            Puzzle(self._kind.name, grid.cells, cards, rows, columns),
            where=self._heading.line.where,
            library_number=self._heading.library_number,
            sheet_number=self._heading.number,
            solution=solution,
            answers=None if attempt is None else answers_in(attempt),
        )

    def attempt(self, kind: Kind) -> Grid:
        """Only the answers matter here, but a grid that has lost its label must not pass for the rest."""
        name = "attempt" if "attempt" in self._unread else "grid"
        cells = self._grid_reader(name)[0].read(kind, kind.size).cells
        for other in ("grid", "solution"):
            if other != name and other in self._unread:
                self._grid_reader(other)
        for part, lines in self._unread.items():
            # People cross off cards and clues as they go, so those are not read.
            is_list = part in ("cards", "columns")
            self._unread[part] = list(dropwhile(partial(_is_list_line, is_list), lines[is_list:]))
        self._pass_over_unread(is_short=False)
        return cells

    def _size(self) -> int | None:
        size = self._heading.size
        if size and size not in self._kind.sizes:
            raise self._heading.line.error(f"There is no {size}×{size} {self._kind.title}.")
        return size

    def _grid_reader(self, name: str) -> tuple[GridReader, bool]:
        found = GridLines(self._unread[name], self._kind)
        if name != "grid" and (label := self._unread[name][0]) in found.notes:
            raise label.error(f"{label.quoted} is not a row of cards. Put a grid after {name}:.")
        pass_over(found.notes, inside=True)
        self._unread[name] = found.rest
        return GridReader(found, name, self._starts[name], self._lines), found.looks_whole

    def _columns(self) -> Clues:
        """The clues after `columns:`, or else those that stand right below the grid."""
        name = "columns" if "columns" in self._unread else "grid"
        lines = self._unread[name]
        if name == "grid" and not (self._kind.clues and lines and starts_with_clue(lines[0].text)):
            return ()
        if not self._kind.clues:
            raise self._no_clues(lines[0])
        clues, self._unread[name] = column_clues(lines, self._kind)
        return clues

    def _card_list(self) -> CardList | None:
        """The cards after `cards:`, or else those listed by suit, which need no label."""
        if "cards" not in self._unread:
            for name, lines in self._unread.items():
                places = [place for place, line in enumerate(lines) if begins_suit(line.text)]
                if len(places) > 1:
                    self._unread[name], self._unread["cards"] = lines[: places[0]], lines[places[0] :]
                    break
        return CardList(self._unread["cards"]) if "cards" in self._unread else None

    def _row_clues(self, grid: TypedGrid, columns: Clues) -> Clues:
        kind, clues = self._kind, []
        for number, row in enumerate(grid.rows, 1):
            if row.clue and not kind.clues:
                if starts_with_clue(row.clue):
                    raise self._no_clues(row.line)
                raise row.line.error(
                    f"{quoted(row.clue)} in row {number} is not a card. Start a note with #."
                )
            if kind.clues and not row.clue:
                raise row.line.error(
                    f"Row {number} has no clue. End it with one, such as: | {kind.clues[-1]}"
                )
            if row.clue:
                with error_location(row.line.where):
                    clues.append(clue_in(row.clue, kind))
        if kind.clues and not columns:
            raise grid.rows[-1].line.error(
                f"The grid needs a line 'columns:' below it, with {kind.size} clues."
            )
        return tuple(clues)

    def _filled_grid(self, name: str, kind: Kind, row_clues: Clues) -> Grid | None:
        if name not in self._unread:
            return None
        grid = self._grid_reader(name)[0].read(kind, kind.size)
        for number, row in enumerate(grid.rows):
            if row.clue and not (row_clues and _says(row.clue, row_clues[number], kind)):
                warn(f"Skipped {quoted(row.clue)} after this row of the {name}.", row.line.where)
        return grid.cells

    def _pass_over_unread(self, is_short: bool) -> None:
        """What follows the last part is outside the puzzle, unless the cards to place fall short."""
        last = next(reversed(self._unread))
        for name, lines in self._unread.items():
            notes = (line for line in lines if not is_glossary(line.text))
            pass_over(notes, inside=name != last or is_short)

    def _no_clues(self, line: FileLine) -> InputError:
        return line.error(f"A {self._kind.title} has no clues. Remove them, or correct the heading.")


def _says(text: str, clue: str | None, kind: Kind) -> bool:
    try:
        return clue_in(text, kind) == clue
    except InputError:
        return False


def _is_list_line(is_labelled: bool, line: FileLine) -> bool:
    """Whether a line goes on with the cards to place or the clues. Only a label tells cards from a row."""
    text = line.text
    if is_ornament(text) or starts_with_clue(text) or begins_suit(text):
        return True
    return is_labelled and ":" not in text and (holds_cells(text) or starts_cards(text))
