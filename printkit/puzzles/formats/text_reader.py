"""Reading puzzles from text, as people type it.

A heading such as `cardoku easy` starts a puzzle, and a label such as `cards:` starts a part of one. Prose
outside a grid is a title and is skipped. Cards never are: a line of them that belongs nowhere is an error.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

from printkit import limits
from printkit.cards import DECK
from printkit.errors import InputError, Where, blaming
from printkit.names import counted, listed, normalise, suggest
from printkit.puzzles.formats.notation import quoted, read_card, read_clue, words_of
from printkit.puzzles.formats.stated import StatedPuzzle, answers_in, rest_of_deck
from printkit.puzzles.formats.text_lines import (
    FileLine,
    holds_cells,
    is_column_letters,
    lines_in,
    read_clues,
    read_row,
)
from printkit.puzzles.kinds import KINDS, Kind
from printkit.puzzles.model import BEYOND, LEVELS, Grid, Puzzle

_LEVELS = (*LEVELS, BEYOND)
_HEADINGS = {name + level: kind for name, kind in KINDS.items() for level in ("", *_LEVELS)}
_LABELS = ("columns", "cards", "solution", "attempt")
_LABEL = re.compile(rf"[\s,;]*({'|'.join(_LABELS)})(?: to place)?\s*(?:[:=]|[\s,;]*$)", re.IGNORECASE)
_LIBRARY_NUMBER = re.compile(r"[\s,;]*library[\s,;]+([1-9][0-9]{0,8})[\s,;]*", re.IGNORECASE)
_MOST_LINES = len(DECK)  # in one part: a list of cards may have one to a line


@dataclass
class _Block:
    """The lines of one puzzle, by the part they belong to. A part's first line is its label's remainder."""

    kind: Kind
    heading: FileLine
    parts: dict[str, list[FileLine]] = field(default_factory=dict)

    @property
    def is_title(self) -> bool:
        return len(self.parts) == 1 and len(self.parts["grid"]) == 1


def from_text(text: str, file: Path) -> Iterator[StatedPuzzle]:
    """The puzzles in `text`."""
    return (_entry(block, file) for block in _blocks(text, file))


def attempt_from_text(text: str, file: Path, kind: Kind) -> Grid:
    """The grid of a file that holds an attempt: alone, or in a copy of the puzzle."""
    blocks = _blocks(text, file, _Block(kind, FileLine(1, "", "")))
    block, another = next(blocks, None), next(blocks, None)
    if block is None or another or block.kind is not kind:
        raise InputError(
            f"{file} must hold one {kind.title} grid, with . for each cell not filled yet.", where=Where(file)
        )
    return _grid(block, "attempt" if "attempt" in block.parts else "grid", file)[0]


def _blocks(text: str, file: Path, block: _Block | None = None) -> Iterator[_Block]:
    part = block.parts.setdefault("grid", [block.heading]) if block else None
    title, skipped = None, 0
    for line in lines_in(text, file):
        skipped += 1
        if skipped > limits.PUZZLE_LINES:
            _refuse(file, line, f"No puzzle in {limits.PUZZLE_LINES:,} lines. Is this a puzzle file?")
        if _is_filler(line, block):
            continue
        if kind := _HEADINGS.get(re.sub(r"[\W_]+", "", line.text.lower())):
            if block and not block.is_title:
                yield block
                skipped = 0
            part, title = [line._replace(text="")], None
            block = _Block(kind, line, {"grid": part})
        elif block and (label := _LABEL.match(line.text)):
            name = label[1].casefold()
            if name in block.parts or name not in _LABELS:
                _refuse(file, line, f"The puzzle already has '{name}:'. Remove one of the two.")
            part = block.parts[name] = [line._replace(text=line.text[label.end() :])]
            title = None
        elif block and part and _continues(block, line):
            if len(part) > _MOST_LINES:
                _refuse(file, line, "There are too many lines of cards for one puzzle.")
            part.append(line)
        elif holds_cells(line.text):
            _refuse_stray_cells(file, line, title)
        else:
            title = line
            if not (block and block.is_title):
                part = None
    if block and not (block.is_title and not block.heading.text):
        yield block


def _is_filler(line: FileLine, block: _Block | None) -> bool:
    """Whether a line is blank, a ruled line or the letters above the columns."""
    if line.text.strip(" \t,;|-+=:"):
        return block is not None and is_column_letters(line.text, block.kind.size)
    return not (block and _wants_row(block) and words_of(line.text) == ["-"] * block.kind.size)


def _wants_row(block: _Block) -> bool:
    name, lines = next(reversed(block.parts.items()))
    return name not in ("cards", "columns") and len(lines) <= block.kind.size


def _continues(block: _Block, line: FileLine) -> bool:
    """Whether `line` belongs to the part being read."""
    name, lines = next(reversed(block.parts.items()))
    if name == "columns":
        return not words_of(lines[-1].text) or (lines[-1].text.rstrip().endswith(",") and _lacks_clues(block))
    if _wants_row(block) and not block.is_title:
        return True
    return ":" not in line.text and holds_cells(line.text)


def _lacks_clues(block: _Block) -> bool:
    fields = ",".join(line.text for line in block.parts["columns"]).split(",")
    return sum(bool(field.strip()) for field in fields) < block.kind.size


def _entry(block: _Block, file: Path) -> StatedPuzzle:
    parts = block.parts
    grid, row_clues = _grid(block, "grid", file)
    rows, columns = _clues(block, row_clues, file)
    cards = []
    for line in parts.get("cards", ()):
        with blaming(Where(file, line.number)):
            cards += [read_card(word) for word in words_of(line.text)]
    to_place = tuple(sorted(cards)) if "cards" in parts else rest_of_deck(grid)
    number = _LIBRARY_NUMBER.fullmatch(block.heading.comment)
    return StatedPuzzle(
        Puzzle(block.kind.name, grid, to_place, rows, columns),
        where=Where(file, block.heading.number),
        library_number=int(number[1]) if number else None,
        solution=_grid(block, "solution", file)[0] if "solution" in parts else None,
        answers=answers_in(_grid(block, "attempt", file)[0]) if "attempt" in parts else None,
    )


def _grid(block: _Block, name: str, file: Path) -> tuple[Grid, list[FileLine]]:
    """One of a puzzle's grids, and what stands after each of its rows."""
    kind, (label, *lines) = block.kind, block.parts[name]
    if words_of(label.text):
        lines.insert(0, label)
    cells, clues = [], []
    for row, line in enumerate(lines[: kind.size]):
        with blaming(Where(file, line.number)):
            row_cells, clue = read_row(line.text, row, kind)
        cells += row_cells
        clues.append(line._replace(text=clue))
    if len(lines) != kind.size:
        mend = (
            "Write . for each empty cell." if len(lines) < kind.size else "Is a label such as cards: missing?"
        )
        problem = f"The {name} has {counted(len(lines), 'row')}, but a {kind.title} has {kind.size}. {mend}"
        _refuse(file, lines[kind.size] if len(lines) > kind.size else label, problem)
    return tuple(cells), clues


def _clues(block: _Block, after_rows: list[FileLine], file: Path) -> tuple[tuple[str | None, ...], ...]:
    """The clues of the rows and of the columns."""
    kind, columns = block.kind, block.parts.get("columns", [])
    if not kind.clues:
        for line in (*columns, *(line for line in after_rows if line.text)):
            _refuse(file, line, f"A {kind.title} has no clues. Remove them, or correct the heading.")
        return (), ()
    rows = []
    for row, line in enumerate(after_rows, 1):
        if not line.text:
            _refuse(file, line, f"Row {row} has no clue. End it with one, such as: | {kind.clues[-1]}")
        with blaming(Where(file, line.number)):
            rows.append(read_clue(line.text, kind))
    if not columns:
        _refuse(file, after_rows[-1], f"The grid needs a line 'columns:' below it, with {kind.size} clues.")
    with blaming(Where(file, columns[0].number)):
        return tuple(rows), read_clues(",".join(line.text for line in columns), kind)


def _refuse_stray_cells(file: Path, line: FileLine, title: FileLine | None) -> NoReturn:
    """Cards that belong nowhere mostly follow a misspelt heading or label."""
    suspect = line if ":" in line.text or title is None else title
    label, colon, _ = suspect.text.partition(":")
    words = words_of(suspect.text)
    if words and normalise(words[0]) in KINDS and len(words) == 2:
        _refuse(file, suspect, f"Unknown level {quoted(words[1])}. {suggest(words[1], _LEVELS)}")
    if colon and (nearest := suggest(label, _LABELS)).endswith("?"):
        _refuse(file, suspect, f"{quoted(label.strip())} is not a label of a puzzle here. {nearest}")
    if words and (nearest := suggest(words[0], KINDS)).endswith("?") and normalise(words[0]) not in KINDS:
        _refuse(file, suspect, f"Unknown kind of puzzle {quoted(words[0])}. {nearest}")
    _refuse(
        file,
        line,
        f"These cards belong to no puzzle. Above a grid, put a line that says only {listed(KINDS, 'or')};"
        " before other cards, put cards:, solution: or attempt:.",
    )


def _refuse(file: Path, line: FileLine, problem: str) -> NoReturn:
    raise InputError(problem, where=Where(file, line.number))
