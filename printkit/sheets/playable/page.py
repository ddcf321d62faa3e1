"""Puzzles as the data of a page on which to solve them."""

import hashlib
from collections.abc import Iterable, Iterator
from typing import Any, Literal, TypeAlias

from printkit.layouts.theme import Theme
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import kind_of
from printkit.puzzles.model import Puzzle
from printkit.puzzles.solve.graded import Graded
from printkit.sheets.content import level_content
from printkit.sheets.playable.hints import hints_data
from printkit.sheets.playable.look import look_data
from printkit.sheets.playable.rules import kind_data

Page: TypeAlias = dict[str, Any]
# What a page knows of the solutions: nothing, a hint for each card, or the cards to show from the start.
Answers: TypeAlias = Literal["none", "hints", "shown"]


def page_data(puzzles: Iterable[Graded], theme: Theme, title: str, answers: Answers) -> Page:
    """`Page` in board/types.js."""
    look = look_data(theme)
    entries = [(graded.puzzle, _entry(graded, at, answers)) for at, graded in enumerate(puzzles, 1)]
    plain = [puzzle for puzzle, _ in entries]
    clues = {clue for puzzle in plain for clue in puzzle.rows + puzzle.columns}
    return {
        "id": hashlib.sha256(ascii((title, answers, plain)).encode()).hexdigest()[:16],
        "title": title,
        "revealed": answers == "shown",
        "look": look,
        "kinds": {
            _key(kind): kind_data(kind, filter(clues.__contains__, kind.clues))
            for kind in dict.fromkeys(map(kind_of, plain))
        },
        "puzzles": [entry for _, entry in entries],
    }


def puzzle_data(puzzle: Puzzle) -> dict[str, object]:
    return {
        "kind": _key(kind_of(puzzle)),
        "grid": puzzle.grid,
        "cards": puzzle.cards,
        "clues": puzzle.rows + puzzle.columns,
    }


def level_data(level: str) -> dict[str, object]:
    content = level_content(level)
    return {"level": content["level"], "meter": [mark["reached"] for mark in content["meter"]]}


def _entry(graded: Graded, place: int, answers: Answers) -> dict[str, object]:
    entry = {"number": graded.number or place, **level_data(graded.level), **puzzle_data(graded.puzzle)}
    if answers != "none":
        entry["hints"] = list(hints_data(graded.proven) if answers == "hints" else _bare_answers(graded))
    return entry


def _bare_answers(graded: Graded) -> Iterator[dict[str, object]]:
    return ({"cell": cell, "card": graded.solution[cell]} for cell in graded.puzzle.empty_cells)


def _key(kind: Kind) -> str:
    return f"{kind.name}-{kind.size}"
