"""A puzzle as the content that a sheet's layout shows."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from string import ascii_uppercase

from printkit.cards import DECK, SUIT_SYMBOLS, Card
from printkit.files.reading import is_built_in
from printkit.files.yaml.tree import key_of
from printkit.language import Language, current_language, say
from printkit.layouts.content import Content, LayoutText
from printkit.layouts.layout import Layout
from printkit.puzzles.kinds import kind_of
from printkit.puzzles.model import LEVELS, Puzzle, cell_name
from printkit.puzzles.printed_names import clue_name, kind_name, level_name
from printkit.puzzles.solve.graded import Graded
from printkit.sheets.puzzle_files import field_name

# Pages are measured before they are numbered, and a footer that wraps takes room from them.
WIDEST_PAGE_NUMBER: Content = {"page": 888, "pages": 888}

_SKETCHED: Mapping[str, Card | None] = {".": None, **{card.label: card for card in DECK}}
_NO_CARD = {"card": "", "suit": "ink"}
_NO_FIELD = {"field": "", "field_label": ""}
_ABSENT = {"card": "", "absent": True}


@dataclass(frozen=True)
class NumberedPuzzle:
    """A puzzle in a document. `ordinal` counts from 1; `number` is what the page calls it."""

    graded: Graded
    ordinal: int
    number: int
    steps: tuple[int, ...] | None = None  # of its hints or its worked example, if a page has only some

    @property
    def kind(self) -> str:
        return self.graded.puzzle.kind


def numbered(puzzles: Sequence[Graded]) -> list[NumberedPuzzle]:
    """Library puzzles keep their numbers, and the others count up."""
    return [NumberedPuzzle(graded, at, graded.number or at) for at, graded in enumerate(puzzles, 1)]


def level_content(level: str) -> Content:
    reached = LEVELS.index(level) if level in LEVELS else len(LEVELS)
    return {"level": level_name(level), "meter": [{"reached": at <= reached} for at in range(len(LEVELS))]}


def heading_content(entry: NumberedPuzzle) -> Content:
    return {"kind": kind_name(entry.kind), "number": entry.number, **level_content(entry.graded.level)}


def grid_content(
    entry: NumberedPuzzle, *, shown: Container[int | None] = (), fillable: bool = False
) -> Content:
    """The grid, with the answers in the cells that are `shown`."""
    answers = {at: card for at, card in enumerate(entry.graded.solution) if at in shown}
    return board_content(entry.graded.puzzle, answers, entry if fillable else None)


def board_content(
    puzzle: Puzzle, answers: Mapping[int, Card], fillable: NumberedPuzzle | None = None
) -> Content:
    """If the puzzle is a `fillable` one of a document, its empty cells are form fields."""
    size, shown = puzzle.size, _cards_in(current_language())
    cells = [
        {
            **shown[answers.get(at, given)],
            "cell": cell_name(at, size),
            "given": given is not None,
            "answer": at in answers,
            **(_field(fillable, cell_name(at, size)) if fillable and given is None else _NO_FIELD),
        }
        for at, given in enumerate(puzzle.grid)
    ]
    row_clues, column_clues = _clues_of(puzzle)
    return {
        "rows": [
            {"label": at + 1, "clue": clue and clue_name(clue), "cells": cells[at * size : (at + 1) * size]}
            for at, clue in enumerate(row_clues)
        ],
        "columns": [
            {"label": ascii_uppercase[at], "clue": clue and clue_name(clue), "first": at == 0}
            for at, clue in enumerate(column_clues)
        ],
    }


def puzzle_content(puzzle: Puzzle, grid: Content, layout: Layout) -> Content:
    """`grid` with the meanings of its clues, and the cards to place."""
    used = sorted({clue for clue in (*puzzle.rows, *puzzle.columns) if clue}, key=clue_name)
    return {
        **{
            lines: [
                {**line, "meaning": _meaning(clue or "", layout)}
                for line, clue in zip(grid[lines], clues, strict=True)
            ]
            for lines, clues in zip(("rows", "columns"), _clues_of(puzzle), strict=True)
        },
        **_tray_content(puzzle),
        "clues": glossary(used, layout),
    }


def glossary(clues: Sequence[str], layout: Layout) -> list[Content]:
    """Each clue's name, with its meaning on one line."""
    meanings = (LayoutText(str(_meaning(clue, layout)).replace("\n", " ")) for clue in clues)
    return [
        {"clue": clue and clue_name(clue), "meaning": meaning}
        for clue, meaning in zip(clues, meanings, strict=True)
    ]


def rules_content(layout: Layout, *, roomy: bool, spares: bool) -> list[Content]:
    """The layout's `rules`, each with its picture; or, short of room, their brief form."""
    rules = layout.lines("rules")
    if not roomy:
        return [{"item": rule} for rule in _going_with_rules("brief_rules", layout) or rules]
    if rules and not spares:
        rules = [LayoutText(" ".join([rules[0], *_going_with_rules("all_used", layout)])), *rules[1:]]
    sketches = iter(_going_with_rules("sketches", layout))
    return [{"item": rule, **_sketch(next(sketches, ""))} for rule in rules]


def _going_with_rules(word: str, layout: Layout) -> list[str]:
    """A built-in word goes with the built-in rules alone, and not with those that a user wrote."""
    lines = layout.origin["words"].lines
    if word in lines and is_built_in(lines[word].file) and not is_built_in(lines["rules"].file):
        return []
    return layout.lines(word)


def _sketch(written: str) -> Content:
    """Written as 'wrong 5♠ . 5♥'."""
    verdict, *cells = written.split() or [""]
    shown = _cards_in(current_language())
    return {
        "sketched": bool(cells),
        "allowed": verdict == "right",
        "sketch": [
            shown[_SKETCHED[cell]] if cell in _SKETCHED else {"card": cell, "suit": "ink"} for cell in cells
        ],
    }


@lru_cache(maxsize=8)
def _cards_in(language: Language) -> Mapping[Card | None, Content]:
    return {None: _NO_CARD, **{card: {"card": language.card(card), "suit": card.suit} for card in DECK}}


def _field(entry: NumberedPuzzle, cell: str) -> Content:
    label = say("field_label", number=entry.number, cell=cell)
    return {"field": field_name(entry.ordinal, cell), "field_label": label}


def _clues_of(puzzle: Puzzle) -> list[Sequence[str | None]]:
    """Of the rows, and of the columns."""
    return [clues or [None] * puzzle.size for clues in (puzzle.rows, puzzle.columns)]


def _meaning(clue: str, layout: Layout) -> object:
    """The layout's word that is named after the clue."""
    return layout.words.get(key_of(clue), "")


def _tray_content(puzzle: Puzzle) -> Content:
    kind, to_place, shown = kind_of(puzzle), set(puzzle.cards), _cards_in(current_language())
    suit_rows = [
        {
            "in_table": True,
            "suit": suit,
            "symbol": SUIT_SYMBOLS[suit],
            "cards": [shown[card] if card in to_place else _ABSENT for card in cards],
        }
        for suit, cards in groupby(kind.deck, attrgetter("suit"))
    ]
    by_suit = groupby(puzzle.cards, attrgetter("suit"))
    return {
        "table": [
            {"in_table": True, "ranks": [*map(current_language().rank, kind.ranks)], "cards": ()},
            *suit_rows,
        ],
        "cards": [shown[card] for card in puzzle.cards],
        "suits": [{"cards": [shown[card] for card in cards]} for _, cards in by_suit],
        "spares": puzzle.has_spares,
    }
