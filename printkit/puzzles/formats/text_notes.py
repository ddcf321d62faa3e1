"""The lines that no part of a puzzle takes. Cards among them are an error; a doubt is a warning."""

import re
from collections.abc import Iterable

from printkit.errors import InputError, error_location
from printkit.names import listed, normalise, suggest
from printkit.puzzles.formats.notation import is_card, quoted, read_card
from printkit.puzzles.formats.text_cards import is_ornament, looks_like_cards, mentions_card
from printkit.puzzles.formats.text_clues import starts_with_clue
from printkit.puzzles.formats.text_lines import SEPARATORS, FileLine, holds_cells, words_in
from printkit.puzzles.formats.text_rows import column_labels
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import BEYOND, LEVELS
from printkit.run import warn

GRADES = (*LEVELS, BEYOND)
LABELS = ("columns", "cards", "solution", "attempt")

_SHEET_HEADING = re.compile(rf"\W*(?:{'|'.join((*GRADES, *KINDS))})\W*", re.IGNORECASE)


def pass_over(lines: Iterable[FileLine], *, inside: bool = False) -> None:
    """Skip titles and notes. Those `inside` a puzzle always draw a warning."""
    note = None
    for line in lines:
        if not line.text.strip(SEPARATORS):
            continue
        if holds_cells(line.text) or _is_misspelt_label(line.text):
            raise _stray_cells(line, note)
        if is_ornament(line.text) or column_labels(line) or _SHEET_HEADING.fullmatch(line.text):
            continue
        note = line
        if mentions_card(line.text) or looks_like_cards(line.text):
            warn(
                f"{_skipped(line)} If it names cards to place, list them after cards:, as in 10S.", line.where
            )
        elif inside or starts_with_clue(line.text):
            warn(f"{_skipped(line)} If it is one, start it with #.", line.where)


def _skipped(line: FileLine) -> str:
    return f"Skipped {line.quoted} as a note."


def _is_misspelt_label(text: str) -> bool:
    label, _, rest = text.partition(":")
    words = words_in(rest)
    return bool(words) and all(map(is_card, words)) and bool(_guess(label, LABELS))


def _stray_cells(line: FileLine, note: FileLine | None) -> InputError:
    """Cards that belong nowhere mostly follow a misspelt heading, label or card."""
    suspect = line if ":" in line.text or note is None else note
    label, colon, _ = suspect.text.partition(":")
    words = words_in(suspect.text)
    if normalise(words[0]) in KINDS and len(words) == 2:
        return suspect.error(f"Unknown level {quoted(words[1])}. {suggest(words[1], GRADES)}")
    if colon and (nearest := _guess(label, LABELS)):
        return suspect.error(f"{quoted(label.strip(SEPARATORS))} is not a label of a puzzle here. {nearest}")
    name = next((word for word in words if not word.isdigit()), "")
    if normalise(name) not in KINDS and (nearest := _guess(name, KINDS)):
        return suspect.error(f"Unknown kind of puzzle {quoted(name)}. {nearest}")
    if note and looks_like_cards(note.text):
        with error_location(note.where):
            for word in words_in(note.text):
                read_card(word)
    after = f" They follow {note.quoted} on line {note.where.line}." if note else ""
    return line.error(
        f"These cards belong to no puzzle.{after} Above a grid, put a line that says only"
        f" {listed(KINDS, 'or')}; before other cards, put cards:, solution: or attempt:."
    )


def _guess(word: str, choices: Iterable[str]) -> str:
    """The sentence that offers the nearest choice, if one is near."""
    nearest = str(suggest(word.strip(SEPARATORS), choices))
    return nearest if nearest.endswith("?") else ""
