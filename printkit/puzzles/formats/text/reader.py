"""Reading puzzles from text, as people type it or copy it from a sheet.

1. `read_lines` (lines.py) splits the text into lines, and gives each its role.
2. `_group_lines` groups them into puzzles at the headings, and into parts at the labels.
3. `_read_puzzle` reads each part from its lines: a grid (grid.py), the clues or the cards to place.
4. `_skip_unread` goes through every line that no part read, so that none is dropped in silence.
"""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import takewhile
from pathlib import Path

from printkit import limits
from printkit.cards import DECK, Card
from printkit.errors import InputError, error_location
from printkit.names import nearest, normalise, suggest
from printkit.notices import Where
from printkit.puzzles.formats.parsing import (
    BLANKS,
    RANK_NAMES,
    find_card,
    find_clue,
    is_card,
    quoted,
    read_card,
    read_clue,
    split_words,
)
from printkit.puzzles.formats.stated import StatedPuzzle, answers_in
from printkit.puzzles.formats.text.clues import clue_finder
from printkit.puzzles.formats.text.grid import GridLines, TypedGrid, read_grid
from printkit.puzzles.formats.text.lines import (
    LABELS,
    SEPARATORS,
    SUIT_NAMES,
    Heading,
    Line,
    Role,
    letters_and_digits,
    read_lines,
    split_fields,
)
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import GRADES, Grid, Puzzle
from printkit.run import warn

Clues = tuple[str | None, ...]

_FILLER = {Role.BLANK, Role.SPACER, Role.ORNAMENT}
_LOOSE = {Role.LOOSE_HEADING, Role.LOOSE_LABEL}
_STARTS_GRID = {Role.LETTERS, Role.ROW, Role.CELLS}
_BY_SUIT = {Role.SUIT, Role.SUIT_AND_PROSE}
_LISTS_CARDS = {Role.CELLS, Role.CARDS, Role.SUIT}
_MAY_LIST_CARDS = {Role.SUIT_AND_PROSE, Role.TYPO, Role.NUMBER, Role.ROW}
_CONTENT = _STARTS_GRID | _LISTS_CARDS | {Role.CLUES}

_LIBRARY_NUMBER = re.compile(r"[\s,;]*library[\s,;]+([1-9][0-9]{0,8})[\s,;]*", re.IGNORECASE)
_MOST_CARDS = 3 * len(DECK)  # The validator names the card that is listed twice in any shorter list.


def from_text(text: str, file: Path) -> Iterator[StatedPuzzle]:
    """Read the puzzles in `text`, one at a time."""
    return map(_read_puzzle, _group_lines(read_lines(text, file)))


def attempt_from_text(text: str, file: Path, kind: Kind) -> Grid:
    """Read the grid of a file that holds an attempt: alone, or in a copy of the puzzle."""
    blocks = _group_lines(read_lines(text, file), _Block(Line(Where(file, 1), ""), Heading(kind)))
    block, another = next(blocks, None), next(blocks, None)
    if block is None or another or block.heading.kind.name != kind.name:
        raise InputError("puzzle_text.not_one_attempt", where=Where(file), file=file, kind=kind.title)
    grid = read_grid(block.grids.get("attempt", block.grids["grid"]), kind, kind.size, block.lines)
    # People cross off cards and clues as they go, so those are not checked. A stray grid still is.
    lists = _FILLER | _BY_SUIT | {Role.CLUES}
    for found in block.grids.values():
        block.read.update(found.rows, takewhile(lambda line: line.role in lists, found.below))
    for first, *others in block.lists.values():
        block.read.update([first], takewhile(lambda line: line.role in lists | _CONTENT, others))
    block.skip_unread(is_open_ended=False)
    return grid.cells


# Grouping


class _Block:
    """The lines of one puzzle, by part. A labelled part's first line is what follows its label."""

    def __init__(self, start: Line, heading: Heading) -> None:
        self.start, self.heading = start, heading
        self.lines = [start]
        self.read = {start}  # the lines that have been understood
        self.grids = {"grid": GridLines("grid", start, heading.kind)}
        self.lists: dict[str, list[Line]] = {}  # after 'columns:' and 'cards:'
        self.open_part: GridLines | list[Line] = self.grids["grid"]

    @property
    def is_puzzle(self) -> bool:
        """Whether it has a grid or a label. If not, its heading was only a title."""
        return len(self.grids) + len(self.lists) > 1 or bool(self.grids["grid"].filled_rows())

    def has_part(self, name: str) -> bool:
        return name in self.grids or name in self.lists

    def extend(self, lines: Iterable[Line]) -> None:
        for line in lines:
            self.lines.append(line)
            if line.role is Role.SPACER or line.text.strip(SEPARATORS):
                self.open_part.append(line)

    def start_part(self, line: Line, name: str, rest: Line) -> None:
        self.lines.append(line)
        self.read.add(line)
        if name in ("columns", "cards"):
            self.open_part = self.lists[name] = [rest]
            self.lines.append(rest)
        else:
            self.open_part = self.grids[name] = GridLines(name, line, self.heading.kind)
            self.extend([rest])

    def skip_unread(self, *, is_open_ended: bool) -> None:
        """Skip the lines that no part read. Those after the last that one did are outside the puzzle."""
        last = max(place for place, line in enumerate(self.lines) if line in self.read)
        _skip_unread(self.lines, self.read, inside=len(self.lines) if is_open_ended else last)


def _group_lines(lines: Iterable[Line], implied: _Block | None = None) -> Iterator[_Block]:
    """Group lines into puzzles. With an `implied` block, the first needs no heading."""
    block, since_puzzle = implied, 0
    titles: list[Line] = []  # the lines above the first heading
    run: list[Line] = []  # one line; or a loose heading or label, and the lines that tell whether it counts
    for line in lines:
        since_puzzle += 1
        if since_puzzle > limits.PUZZLE_LINES:
            raise line.error("puzzle_text.too_many_lines", most=limits.PUZZLE_LINES)
        run.append(line)
        is_plain = line.role is Role.HEADING or (line.role is Role.LABEL and block is not None)
        if run[0].role in _LOOSE and not is_plain and line.role not in _CONTENT:
            continue
        opener = line if is_plain else _find_loose_opener(run, block)
        at = run.index(opener) if opener else len(run)
        (block or titles).extend(run[:at])
        if opener and opener.heading:
            if block and block.is_puzzle:
                yield block
                since_puzzle = 0
            else:
                _skip_unread(block.lines[1:] if block else titles)
            block = _Block(opener, opener.heading)
        elif opener and opener.label and block:
            if block.has_part(opener.label.name):
                yield block  # A misspelt heading joins two puzzles, and reading the first will name it.
                raise opener.error("puzzle_text.label_twice", label=opener.label.name)
            block.start_part(opener, *opener.label)
        (block or titles).extend(run[at + 1 :])
        run = []
    (block or titles).extend(run)
    # A last heading with nothing below it is no title, but a puzzle that has lost its grid.
    if block and (block.is_puzzle or block is not implied):
        yield block
    else:
        _skip_unread(block.lines[1:] if block else titles)


def _find_loose_opener(run: list[Line], block: _Block | None) -> Line | None:
    """Return the loose heading or label that the run's last line shows to count, if there is one."""
    *waiting, last = run
    heading = next((line for line in reversed(waiting) if line.heading), None)
    if heading and last.role in _STARTS_GRID and (not block or _ends_part(heading, last, block)):
        return heading
    for line in reversed(waiting):
        if line.label and block and not block.has_part(line.label.name):
            return line if _ends_part(line, last, block) else None
        if line.comment:
            break  # Any label above it was commented out along with its lines.
    return None


def _ends_part(loose: Line, content: Line, block: _Block) -> bool:
    """Say whether a loose heading or label ends the open part. One in a comment must not cut it short."""
    part = block.open_part
    if isinstance(part, GridLines):
        return bool(part.filled_rows()) and (bool(loose.words) or part.looks_whole)
    row = content.row
    could_go_on = all(map(is_card, row.words)) and all(row.fields) and not (row.number or row.clue)
    return bool(loose.words or loose.label) or not could_go_on


# Reading the parts


def _read_puzzle(block: _Block) -> StatedPuzzle:
    kind, number, size = block.heading
    if size and size not in kind.sizes:
        raise block.start.error("puzzle_text.no_such_size", size=size, kind=kind.title)
    if "columns" in block.lists and not kind.blank().columns:  # the likeliest cause of any other fault
        raise block.lists["columns"][0].error("puzzle_text.unwanted_clues", kind=kind.title)
    card_lines = block.lists.get("cards") or _find_list_by_suit(block)
    words = (word for line in card_lines if line.role in _LISTS_CARDS for word in line.card_words)
    listed = sum(word.lower() not in SUIT_NAMES for word in words)
    grid = read_grid(block.grids["grid"], kind, size, block.lines, listed if card_lines else None)
    block.read.update(grid.lines)
    rows, columns = _read_row_clues(grid), _read_column_clues(block, grid)
    needed = grid.cells.count(None)
    cards = _read_cards(block, card_lines, needed) if card_lines else grid.kind.rest_of_deck(grid.cells)
    solution, attempt = (_read_filled_grid(block, name, grid.kind, rows) for name in ("solution", "attempt"))
    block.skip_unread(is_open_ended=len(cards) < needed)
    in_library = _LIBRARY_NUMBER.fullmatch(block.start.comment)
    return StatedPuzzle(
        Puzzle(kind.name, grid.cells, cards, rows, columns),
        where=block.start.where,
        library_number=int(in_library[1]) if in_library else None,
        sheet_number=number,
        solution=solution,
        answers=None if attempt is None else answers_in(attempt),
    )


def _read_filled_grid(block: _Block, name: str, kind: Kind, row_clues: Clues) -> Grid | None:
    """Read the solution or the attempt, if there is one. Its rows may repeat their clues."""
    if name not in block.grids:
        return None
    grid = read_grid(block.grids[name], kind, kind.size, block.lines)
    block.read.update(grid.lines)
    for place, line in enumerate(grid.lines):
        if (text := line.row.clue) and clue_finder(kind).find(text) not in row_clues[place : place + 1]:
            warn("puzzle_text.skipped_after_row", line.where, text=quoted(text), part=name)
    return grid.cells


def _read_row_clues(grid: TypedGrid) -> Clues:
    kind, wanted = grid.kind, len(grid.kind.blank().rows)
    clues = []
    for row, line in enumerate(grid.lines, 1):
        text = line.row.clue
        if row <= wanted:
            if not text:
                raise line.error("puzzle_text.no_row_clue", row=row, example=kind.clues[-1])
            with error_location(line.where):
                clues.append(_read_clue(text, kind))
        elif text and clue_finder(*KINDS.values()).find(text):
            raise line.error("puzzle_text.unwanted_clues", kind=kind.title)
        elif text:
            raise line.error("puzzle_text.text_after_row", text=quoted(text), row=row)
    return tuple(clues)


def _read_column_clues(block: _Block, grid: TypedGrid) -> Clues:
    """Read the clues after 'columns:', or else those that stand right below the grid."""
    kind, wanted = grid.kind, len(grid.kind.blank().columns)
    is_labelled = "columns" in block.lists
    lines = block.lists["columns"] if is_labelled else block.grids["grid"].below
    clues: list[str | None] = []
    for line in lines:
        is_unset = is_labelled and BLANKS.issuperset(line.words)
        if len(clues) < wanted and (line.role is Role.CLUES or is_unset or (is_labelled and not clues)):
            with error_location(line.where):
                clues += _read_clues(line, kind)
        elif line.words and not clue_finder(kind).restates(line.text, clues):
            break
        if line.words:
            block.read.add(line)
    if len(clues) == wanted:
        return tuple(clues)
    if clues or is_labelled:
        raise lines[0].error("puzzle_text.wrong_clue_count", wanted=wanted, found=len(clues))
    raise grid.lines[-1].error("puzzle_text.no_column_clues", wanted=wanted)


def _read_clues(line: Line, kind: Kind) -> list[str | None]:
    fields = [field for field in split_fields(line.text.replace("|", ",")) if field]
    if all(named := [find_clue(field, kind) for field in fields]):
        return named
    return clue_finder(kind).split(line.text) or [_read_clue(field, kind) for field in fields]


def _read_clue(text: str, kind: Kind) -> str | None:
    return clue_finder(kind).find(text) or read_clue(" ".join(split_words(text)), kind)


def _find_list_by_suit(block: _Block) -> list[Line]:
    """Find cards to place that are listed by suit, which need no label."""
    for lines in (*(grid.below for grid in block.grids.values()), *block.lists.values()):
        places = [place for place, line in enumerate(lines) if line.role in _BY_SUIT]
        if len(places) > 1:
            return lines[places[0] :]
    return []


def _read_cards(block: _Block, lines: Sequence[Line], needed: int) -> tuple[Card, ...]:
    """Read a list of cards. While it lacks those `needed`, it takes in typos and goes on after a note."""
    cards: list[Card] = []
    is_interrupted = False
    allows_titles = True  # 'Queen of Hearts' goes on a list that is spelt out; elsewhere it may be a title
    for line in lines:
        if line.role in _FILLER:
            continue
        is_short = len(cards) < needed
        is_clear = line.role in _LISTS_CARDS and (allows_titles or not line.could_be_title)
        is_likely = line.role in _LISTS_CARDS or line.role in _MAY_LIST_CARDS
        if is_interrupted:
            is_interrupted = not (is_short and is_clear)
        else:
            is_interrupted = not (line is lines[0] or is_clear or (is_short and is_likely))
        if not is_interrupted:
            with error_location(line.where):
                cards += _read_card_line(line)
            if len(cards) > _MOST_CARDS:
                raise line.error("puzzle_text.too_many_cards")
            block.read.add(line)
            allows_titles = line.could_be_title
    return tuple(sorted(cards))


def _read_card_line(line: Line) -> list[Card]:
    """Read a line of cards, or of suits that are each followed by their ranks."""
    words = line.list_words
    if len(words) < 2 or words[0].lower() not in SUIT_NAMES:
        return [read_card(word) for word in line.card_words]
    cards = []
    for word in words:
        if word.lower() in SUIT_NAMES:
            suit = SUIT_NAMES[word.lower()]
        elif rank := RANK_NAMES.get(word.lower()):
            cards.append(read_card(rank + suit))
        elif (card := find_card(word)) and card.suit == suit:
            cards.append(card)
        else:
            raise InputError("puzzle_text.not_of_suit", text=quoted(word), suit=suit)
    return cards


# The lines that are left


def _skip_unread(lines: Sequence[Line], read: Container[Line] = (), inside: int = 0) -> None:
    """Skip titles and notes, and refuse stray cards. The first `inside` lines are within a puzzle."""
    note = None
    for place, line in enumerate(lines):
        if line in read:
            note = None
        elif line.holds_cells or _has_misspelt_label(line):
            raise _stray_cards_error(line, note)
        elif not _is_harmless(line):
            note = line
            if line.mentions_card or line.role in _LISTS_CARDS | _MAY_LIST_CARDS:
                warn("puzzle_text.skipped_cards", line.where, text=line.quoted)
            elif place < inside or line.role is Role.CLUES:
                warn("puzzle_text.skipped_note", line.where, text=line.quoted)


def _is_harmless(line: Line) -> bool:
    """Say whether a line holds only what any sheet shows around its puzzle."""
    if (
        not line.words
        or line.role in _FILLER
        or line.role is Role.LETTERS
        or letters_and_digits(line.text) in GRADES
    ):
        return True
    return clue_finder(*KINDS.values()).is_glossary(line.text)


def _has_misspelt_label(line: Line) -> bool:
    label, _, rest = line.text.partition(":")
    words = split_words(rest)
    return bool(words and all(map(is_card, words)) and nearest(label.strip(SEPARATORS), LABELS))


def _stray_cards_error(line: Line, note: Line | None) -> InputError:
    """Build the error for cards that belong nowhere. They mostly follow a misspelt heading, label or card."""
    suspect = line if ":" in line.text or note is None else note
    words = suspect.words
    if normalise(words[0]) in KINDS and len(words) == 2:
        return suspect.error("unknown.level", name=words[1], suggestion=suggest(words[1], GRADES))
    label, colon, _ = suspect.text.partition(":")
    if colon and nearest(label := label.strip(SEPARATORS), LABELS):
        return suspect.error(
            "puzzle_text.unknown_label", text=quoted(label), suggestion=suggest(label, LABELS)
        )
    name = next((word for word in words if not word.isdigit()), "")
    if normalise(name) not in KINDS and nearest(name, KINDS):
        return suspect.error("unknown.kind", name=name, suggestion=suggest(name, KINDS))
    if not note:
        return line.error("puzzle_text.stray_cards", kinds=KINDS)
    if note.role is Role.TYPO:
        typo = next(word for word in note.card_words if not is_card(word))
        return note.error("puzzle_files.not_a_card", text=quoted(typo))
    return line.error("puzzle_text.cards_after_note", text=note.quoted, line=note.where.line, kinds=KINDS)
