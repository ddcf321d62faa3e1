"""Writing and reading puzzles as JSON Lines, for programs."""

import json
import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from printkit import limits
from printkit.errors import InputError, error_location
from printkit.notices import Where
from printkit.puzzles.formats.parsing import (
    cell_names,
    quoted,
    read_card,
    read_cell_content,
    read_clue,
    read_kind,
)
from printkit.puzzles.formats.stated import StatedPuzzle, answers_in, likeliest_size, rows_of_codes
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import Grid, Puzzle
from printkit.puzzles.solve.grading import Graded
from printkit.run import warn

_KEYS = ("kind", "level", "number", "draft", "grid", "cards", "rows", "columns", "solution", "attempt")
_MOST_KEYS = 100  # to look at in one file, besides the known ones
_CARD = re.compile(r'"(?:10|[2-9AJQK])[SHDC♠♥♦♣]"', re.IGNORECASE)
_COMMENT = r"(?://|#|```)[^\n]*+"  # or the fence of a block of code, copied from a page
_OPENING = re.compile(rf'\s*+(\[\s*+)?\{{|(\s*+{_COMMENT}){{1,100}}+\s*+(\[\s*+)?\{{\s*+"')
# Skipping these between objects reads an array, or objects on any number of lines, like JSON Lines.
_BETWEEN = re.compile(rf"(?:[\s,\[\]]++|{_COMMENT})*+")


def to_json(graded: Graded, *, solution: bool = True) -> str:
    """Write one puzzle on one line, with its line end."""
    number = {} if graded.number is None else {"number": graded.number}
    answer = {"solution": rows_of_codes(graded.solution, graded.puzzle.size)} if solution else {}
    return _write_line(graded.puzzle, {"level": graded.level, **number}, answer)


def draft_to_json(puzzle: Puzzle) -> str:
    """Write work in progress, marked as such: it has no level and promises no solution."""
    return _write_line(puzzle, {"draft": True}, {})


def _write_line(puzzle: Puzzle, before: Mapping[str, object], after: Mapping[str, object]) -> str:
    body = {"grid": rows_of_codes(puzzle.grid, puzzle.size), "cards": [card.code for card in puzzle.cards]}
    clues = {key: clues for key, clues in (("rows", puzzle.rows), ("columns", puzzle.columns)) if clues}
    return json.dumps({"kind": puzzle.kind, **before, **body, **clues, **after}, separators=(",", ":")) + "\n"


def is_json(text: str) -> bool:
    return _OPENING.match(text) is not None


def from_json(text: str, file: Path) -> Iterator[StatedPuzzle]:
    """Read the puzzles in `text`, one at a time."""
    decoder = json.JSONDecoder(object_pairs_hook=_build_object)
    keys_seen = set(_KEYS)
    line, counted_to, end = 1, 0, 0
    while (gap := _BETWEEN.match(text, end)) and (start := gap.end()) < len(text):
        line += text.count("\n", counted_to, start)
        counted_to, where = start, Where(file, line)
        try:
            with error_location(where):
                # A bounded piece at a time: a huge value would take gigabytes to decode.
                record, length = decoder.raw_decode(text[start : start + limits.PUZZLE_JSON_LENGTH])
                stated = _read_puzzle(record, where)
                _warn_of_keys(record, keys_seen, where)
        except json.JSONDecodeError as error:
            raise InputError(
                "puzzle_files.not_json",
                reason=error.msg.removesuffix(" at"),
                column=error.colno,
                where=Where(file, line + error.lineno - 1),
            ) from None
        except (RecursionError, ValueError):
            raise InputError("puzzle_files.json_too_large", where=where) from None
        yield stated
        end = start + length


def _build_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for key, value in pairs:
        if (name := key.strip().lower()) in record:
            raise InputError("puzzle_files.key_twice", key=quoted(key))
        record[name] = value
    return record


def _read_puzzle(record: object, where: Where) -> StatedPuzzle:
    if not isinstance(record, dict) or not isinstance(record.get("kind"), str):
        raise InputError("puzzle_files.not_an_object")
    kind = _sized_kind(record.get("grid"), read_kind(record["kind"]))
    grid = _read_grid(record, "grid", kind)
    cards = record.get("cards")
    if cards is not None and not (isinstance(cards, list) and all(isinstance(card, str) for card in cards)):
        raise InputError("puzzle_files.cards_not_a_list")
    to_place = kind.rest_of_deck(grid) if cards is None else tuple(sorted(map(read_card, cards)))
    blank = kind.blank()
    rows = _read_clues(record, "rows", kind, len(blank.rows))
    columns = _read_clues(record, "columns", kind, len(blank.columns))
    return StatedPuzzle(
        Puzzle(kind.name, grid, to_place, rows, columns),
        where=where,
        library_number=_read_number(record.get("number")),
        solution=None if record.get("solution") is None else _read_grid(record, "solution", kind),
        answers=None if record.get("attempt") is None else answers_in(_read_grid(record, "attempt", kind)),
    )


def _read_number(value: object) -> int | None:
    """Read a library number. Other programs write 7 as 7.0 or "7"."""
    if value is None:
        return None
    whole = re.fullmatch(r"([0-9]{1,9})(?:\.0)?", str(value))
    if not whole or not 1 <= int(whole[1]) <= limits.PUZZLES:
        raise InputError("puzzle_files.bad_number", text=quoted(value))
    return int(whole[1])


def _warn_of_keys(record: dict[str, Any], seen: set[str], where: Where) -> None:
    """Warn of an unknown key that looks like a typo or holds cards. Programs may add any others."""
    for key, value in record.items():
        if key in seen or len(seen) > len(_KEYS) + _MOST_KEYS:
            continue
        seen.add(key)
        if near := get_close_matches(key[:80], _KEYS, 1, 0.7):
            warn("puzzle_files.misspelt_key", where, key=quoted(key), name=near[0])
        elif _CARD.search(json.dumps(value, ensure_ascii=False)):
            warn("puzzle_files.key_with_cards", where, key=quoted(key))


def _sized_kind(rows: object, kind: Kind) -> Kind:
    lengths = [len(row) for row in rows if isinstance(row, list)] if isinstance(rows, list) else []
    return kind.sized(likeliest_size(lengths, kind))


def _read_grid(record: dict[str, Any], key: str, kind: Kind) -> Grid:
    rows = record.get(key)
    if not isinstance(rows, list) or len(rows) != kind.size:
        raise InputError("puzzle_files.rows_not_a_list", key=key, size=kind.size, kind=kind.title)
    for number, row in enumerate(rows, 1):
        if not isinstance(row, list) or len(row) != kind.size:
            raise InputError("puzzle_files.row_not_a_list", row=number, key=key, size=kind.size)
    cells = (None if cell is None else str(cell) for row in rows for cell in row)
    return tuple(map(read_cell_content, cells, cell_names(kind.size)))


def _read_clues(record: dict[str, Any], key: str, kind: Kind, wanted: int) -> tuple[str | None, ...]:
    clues = record.get(key) or []
    if not isinstance(clues, list) or len(clues) != wanted:
        code = "puzzle_files.clues_not_a_list" if wanted else "puzzle_files.unwanted_clues_key"
        raise InputError(code, key=key, size=wanted, kind=kind.title)
    return tuple(read_clue(None if clue is None else str(clue), kind) for clue in clues)
