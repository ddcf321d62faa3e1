"""Sorting every line of a text file into the puzzle, and the part of it, that the line belongs to.

A heading such as `cardoku easy` starts a puzzle, and a label such as `cards:` starts a part of one. Sheets
and Markdown have looser forms, such as `7 Cardoku Easy` and `## Cards to place`. Those could as well be a
title or a comment, so they count only once cards follow them.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit import limits
from printkit.puzzles.formats.text_cards import is_rank_order, mentions_card, starts_cards
from printkit.puzzles.formats.text_clues import starts_with_clue
from printkit.puzzles.formats.text_lines import SEPARATORS, FileLine, holds_cells
from printkit.puzzles.formats.text_notes import GRADES, LABELS, pass_over
from printkit.puzzles.formats.text_rows import GridLines, starts_grid
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import KINDS

_NOT_A_WORD = re.compile(r"[\W_]+")
_KIND, _GRADE, _SIZE = "|".join(KINDS), "|".join(GRADES), r"(?:([1-9])x\d)?"
_PLAIN_HEADINGS = {name + grade: kind for name, kind in KINDS.items() for grade in ("", *GRADES)}
_KIND_START = re.compile("|".join(r"[\W_]*".join(name[:3]) for name in KINDS), re.IGNORECASE)  # a quick test
_NUMBER = r"(?:(?:puzzle|number|no|nr)?([0-9]{1,7}?))??"
_LOOSE_HEADING = re.compile(
    rf"{_NUMBER}(?:{_GRADE})?{_SIZE}({_KIND})(?:{_GRADE})?{_NUMBER}{_SIZE}(?:level)?(?:{_GRADE})?{_SIZE}{_NUMBER}"
)
_LONGEST_HEADING = 60
_LIBRARY_NUMBER = re.compile(r"[\s,;]*library[\s,;]+([1-9][0-9]{0,8})[\s,;]*", re.IGNORECASE)
_LABEL = re.compile(
    rf"([\s,;|#]*)({'|'.join(LABELS)}|column clues)(?: to place)?\b( *\([^)]*\))?(\s*[:=])?",
    re.IGNORECASE | re.ASCII,
)


class Heading(NamedTuple):
    line: FileLine
    kind: Kind
    number: int | None = None
    size: int | None = None

    @property
    def library_number(self) -> int | None:
        found = _LIBRARY_NUMBER.fullmatch(self.line.comment)
        return int(found[1]) if found else None


class Label(NamedTuple):
    name: str
    line: FileLine
    rest: FileLine  # what follows the label on its line


@dataclass
class Block:
    """The lines of one puzzle, by part. A labelled part's first line is what follows its label."""

    heading: Heading
    parts: dict[str, list[FileLine]] = field(default_factory=lambda: {"grid": []})
    labels: dict[str, FileLine] = field(default_factory=dict)

    @property
    def open_name(self) -> str:
        return next(reversed(self.parts))

    def add(self, lines: list[FileLine]) -> None:
        self.parts[self.open_name] += lines

    def open(self, label: Label) -> None:
        self.parts[label.name], self.labels[label.name] = [label.rest], label.line

    def open_grid(self, more: list[FileLine]) -> GridLines | None:
        """The grid that is being read, if one is, as it would be with `more` lines."""
        if self.open_name in ("cards", "columns"):
            return None
        return GridLines(self.parts[self.open_name] + more, self.heading.kind)


def blocks_in(lines: Iterable[FileLine], implied: Heading | None = None) -> Iterator[Block]:
    """The puzzles among `lines`. With an `implied` heading, the first needs none of its own."""
    block = Block(implied) if implied else None
    waiting: list[FileLine] = []  # the lines since the last heading or label
    loose = None  # the place among them of what may be a loose heading or label, until cards follow it
    since_puzzle = 0
    for line in lines:
        since_puzzle += 1
        if since_puzzle > limits.PUZZLE_LINES:
            raise line.error(f"No puzzle in {limits.PUZZLE_LINES:,} lines. Is this a puzzle file?")
        waiting.append(line)
        heading = _plain_heading(line)
        label = _label(line) if block and not heading else None
        if not (heading or label):
            if _loose_heading(line) or _label(line, loose=True):
                loose = len(waiting) - 1 if loose is None else loose
            elif loose is not None and _has_content(line):
                heading = _loose_heading_in(waiting, loose, block)
                label = _loose_label_in(waiting, loose, block) if block and not heading else None
                loose = None
        if heading:
            place = waiting.index(heading.line)
            if finished := _finished(block, waiting[:place]):
                yield finished
                since_puzzle = 0
            block, waiting, loose = Block(heading), waiting[place + 1 :], None
        elif block and label:
            place = waiting.index(label.line)
            block.add(waiting[:place])
            if label.name in block.parts:
                yield block  # A misspelt heading joins two puzzles, and reading the first will name it.
                raise line.error(f"The puzzle already has '{label.name}:'. Remove one of the two.")
            block.open(label)
            waiting, loose = waiting[place + 1 :], None
    # A last heading with nothing below it is no title, but a puzzle that has lost its grid.
    finished = _finished(block, waiting)
    if block and (finished or block.heading is not implied):
        yield block


def _finished(block: Block | None, notes: list[FileLine]) -> Block | None:
    """The block with its last lines, unless its heading was only a title."""
    if block:
        block.add(notes)
        if block.labels or GridLines(block.parts["grid"], block.heading.kind).rows:
            return block
    pass_over(block.parts["grid"] if block else notes)
    return None


def _squeezed(text: str) -> str:
    return _NOT_A_WORD.sub("", text.lower().replace("×", "x"))


def _has_content(line: FileLine) -> bool:
    text = line.text
    return holds_cells(text) or starts_grid(line) or starts_cards(text) or starts_with_clue(text)


def _plain_heading(line: FileLine) -> Heading | None:
    kind = _PLAIN_HEADINGS.get(_squeezed(line.text)) if _KIND_START.search(line.text) else None
    return Heading(line, kind) if kind else None


def _loose_heading_in(waiting: list[FileLine], first: int, block: Block | None) -> Heading | None:
    """The heading of the grid that the last of `waiting` starts, if it is not a note in `block`."""
    heading = next(filter(None, map(_loose_heading, reversed(waiting[first:-1]))), None)
    if not (heading and starts_grid(waiting[-1])):
        return None
    if not block:
        return heading
    grid = block.open_grid(waiting[: waiting.index(heading.line)])
    if grid and not grid.rows:
        return None
    if heading.line.text.strip(SEPARATORS):
        return heading
    # A grid or a list of cards goes on below a comment, whatever the comment says.
    return heading if (grid.looks_whole if grid else starts_grid(waiting[-1], surely=True)) else None


def _loose_heading(line: FileLine) -> Heading | None:
    if not _KIND_START.search(line.text + line.comment):
        return None
    text = _squeezed(line.text)
    if not text or line.comment.strip(SEPARATORS).partition(" ")[0].isdigit():  # Markdown, or Cardoku #7
        text += _squeezed(line.comment)
    if len(text) > _LONGEST_HEADING or not (match := _LOOSE_HEADING.fullmatch(text)):
        return None
    number = int(match[1] or match[4] or match[7] or 0)
    size = int(match[2] or match[5] or match[6] or 0)
    return Heading(line, KINDS[match[3]], number or None, size or None)


def _label(line: FileLine, *, loose: bool = False) -> Label | None:
    text = line.comment if loose and not line.text.strip() else line.text
    if not (match := _LABEL.match(text)):
        return None
    before, name, aside, colon = match.groups()
    if aside and mentions_card(aside):
        return None
    rest = before.replace("#", "") + text[match.end() :]
    label = Label(name.lower().replace(" clues", "s"), line, line._replace(text=rest))
    is_plain = not (aside or line.had_markup or "|" in before) and name.lower() in LABELS
    if not rest.strip(SEPARATORS):
        return label if loose or (is_plain and (colon or "|" not in rest)) else None
    if loose:
        return None
    if label.name == "columns":
        return label if (colon and is_plain) or starts_with_clue(rest) else None
    lists_cards = label.name == "cards" and (starts_cards(rest) or is_rank_order(rest))
    return label if (colon and is_plain) or lists_cards or holds_cells(rest) else None


def _loose_label_in(waiting: list[FileLine], first: int, block: Block) -> Label | None:
    """The label of the part that the last of `waiting` starts, if it is not a note."""
    for place in reversed(range(first, len(waiting) - 1)):
        line = waiting[place]
        if (label := _label(line, loose=True)) and label.name not in block.parts:
            grid = block.open_grid(waiting[:place])
            # It is no label above the grid, and a comment is none between two rows.
            return None if grid and not (grid.rows if line.text.strip() else grid.looks_whole) else label
        if line.comment:
            break  # Any label above it was commented out along with its lines.
    return None
