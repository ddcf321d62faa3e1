"""A puzzle as content for a layout: its heading, grid, cards to place, and rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from string import ascii_uppercase

from printkit.cards import DECK, Card
from printkit.errors import InputError
from printkit.files.reading import is_built_in
from printkit.files.yaml.tree import key_of
from printkit.language import Language, current_language, say
from printkit.layouts.content import Content, LayoutText
from printkit.layouts.layout import Layout
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import kind_name, kind_of
from printkit.puzzles.model import GRADES, LEVELS, Cell, Puzzle, cell_name
from printkit.puzzles.printed_names import clue_name, level_name
from printkit.puzzles.solve.grading import Graded
from printkit.sheets.puzzle_files import field_name

# Pages are measured before they are numbered, and a footer that wraps takes room from them.
WIDEST_PAGE_NUMBER: Content = {"page": 888, "pages": 888}
SMALL_GRID = 5  # cells across, at most
ABSENT: Content = {"card": "", "absent": True}  # a place in a table, with no card
NARROW_PAGE = 30  # ems across, at most

_SKETCH_CELLS: Mapping[str, Card | None] = {".": None, **{card.label: card for card in DECK}}
_NO_CARD = {"card": "", "suit": "ink"}
_NO_FIELD = {"field": "", "field_label": ""}


@dataclass(frozen=True)
class NumberedPuzzle:
    """A puzzle in a document. `ordinal` counts from 1; `number` is what the page calls it."""

    graded: Graded
    ordinal: int
    number: int
    steps: tuple[int, ...] | None = None  # those that are worked, if it is an example
    pack: str | None = None  # if it is not the document's
    pieces: bool = False  # whether its cards to place are printed to be cut out

    @property
    def kind(self) -> str:
        return self.graded.puzzle.kind

    @property
    def size(self) -> int:
        return self.graded.puzzle.size


def require_pack(kind: Kind) -> None:
    """Refuse a puzzle with cards that the current pack lacks."""
    language = current_language()
    if not language.pack.holds(kind.ranks):
        raise InputError(
            "sheets.pack_too_short", option="pack", pack=language.pack_name, kind=kind.title, size=kind.size
        )


def number_puzzles(puzzles: Sequence[Graded], *, pieces: bool = False) -> list[NumberedPuzzle]:
    """Number puzzles from 1. Those from the library keep their own numbers."""
    return [
        NumberedPuzzle(graded, at, graded.number or at, pieces=pieces) for at, graded in enumerate(puzzles, 1)
    ]


def level_content(level: str) -> Content:
    """Return a level's name, and the meter that shows how hard it is."""
    reached = GRADES.index(level)
    return {"level": level_name(level), "meter": [{"reached": at <= reached} for at in range(len(LEVELS))]}


def pack_content() -> Content:
    """Return each suit's symbol, colour and shape in the current pack, for ornaments."""
    pack = current_language().pack
    looks = {"symbol": pack.symbols, "colour": pack.colours, "shape": pack.shapes}
    return {f"{suit}_{name}": value for name, by_suit in looks.items() for suit, value in by_suit.items()}


def heading_content(entry: NumberedPuzzle) -> Content:
    return {"kind": kind_name(entry.kind), "number": entry.number, **level_content(entry.graded.level)}


def grid_content(
    puzzle: Puzzle, answers: Mapping[Cell, Card] = {}, fields_for: NumberedPuzzle | None = None
) -> Content:
    """Return the rows and columns, with `answers` written in. `fields_for` makes empty cells form fields."""
    size, language = puzzle.size, current_language()
    cells = [
        _cell_content(language, size, at, answers.get(at, given), given is not None, at in answers)
        for at, given in enumerate(puzzle.grid)
    ]
    if fields_for:
        for at in puzzle.empty_cells:
            cells[at] = {**cells[at], **_field(fields_for, cell_name(at, size))}
    row_clues, column_clues = _clues_by_line(puzzle)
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
    """Add the meanings of the clues, and the cards to place, to a puzzle's `grid_content`."""
    used = sorted({clue for _, clue in puzzle.clued_lines}, key=clue_name)
    return {
        **{
            lines: [
                {**line, "meaning": _meaning(clue or "", layout)}
                for line, clue in zip(grid[lines], clues, strict=True)
            ]
            for lines, clues in zip(("rows", "columns"), _clues_by_line(puzzle), strict=True)
        },
        **_cards_to_place(puzzle),
        "clues": glossary(used, layout),
    }


def glossary(clues: Sequence[str], layout: Layout) -> list[Content]:
    """List each clue's name, with its meaning on one line."""
    meanings = (LayoutText(str(_meaning(clue, layout)).replace("\n", " ")) for clue in clues)
    return [
        {"clue": clue and clue_name(clue), "meaning": meaning}
        for clue, meaning in zip(clues, meanings, strict=True)
    ]


def rules_content(layout: Layout, *, roomy: bool, spares: bool) -> list[Content]:
    """List the layout's `rules`, each with its picture. Short of room, list their brief form."""
    rules = layout.word_list("rules")
    if not roomy:
        return [{"item": rule} for rule in _word_about_rules("brief_rules", layout) or rules]
    if rules and not spares:
        rules = [LayoutText(" ".join([rules[0], *_word_about_rules("all_used", layout)])), *rules[1:]]
    sketches = iter(_word_about_rules("sketches", layout))
    return [{"item": rule, **_sketch(next(sketches, ""))} for rule in rules]


@lru_cache(maxsize=8)
def _card_contents(language: Language) -> Mapping[Card | None, Content]:
    colours, framed = language.pack.colours, language.pack.framed
    cards: dict[Card | None, Content] = {
        card: {"card": language.card(card), "suit": colours[card.suit], "framed": framed} for card in DECK
    }
    return {None: _NO_CARD, **cards}


@lru_cache(maxsize=8192)
def _cell_content(
    language: Language, size: int, at: Cell, card: Card | None, given: bool, answer: bool
) -> Content:
    flags = {"given": given, "answer": answer}
    return {**_card_contents(language)[card], "cell": cell_name(at, size), **flags, **_NO_FIELD}


def _field(entry: NumberedPuzzle, cell: str) -> Content:
    label = say("field_label", number=entry.number, cell=cell)
    return {"field": field_name(entry.ordinal, cell), "field_label": label}


def _clues_by_line(puzzle: Puzzle) -> list[Sequence[str | None]]:
    """Return the clue or None for each row, and the same for each column."""
    return [clues or [None] * puzzle.size for clues in (puzzle.rows, puzzle.columns)]


def _meaning(clue: str, layout: Layout) -> object:
    """Return the layout's word that is named after the clue."""
    return layout.words.get(key_of(clue), "")


def _cards_to_place(puzzle: Puzzle) -> Content:
    """Return them in each form that a layout may show: in a table of the deck, in a list, and by suit."""
    kind, to_place, contents = kind_of(puzzle), set(puzzle.cards), _card_contents(current_language())
    pack = current_language().pack
    suit_rows = [
        {
            "in_table": True,
            "suit": pack.colours[suit],
            "symbol": pack.symbols[suit],
            "cards": [contents[card] if card in to_place else ABSENT for card in cards],
        }
        for suit, cards in _by_suit(kind.deck)
    ]
    by_suit = groupby(puzzle.cards, attrgetter("suit"))
    return {
        "table": [
            {
                "in_table": True,
                "ranks": [{"item": rank} for rank in map(current_language().rank, kind.ranks)],
                "cards": (),
            },
            *suit_rows,
        ],
        "cards": [contents[card] for card in puzzle.cards],
        "suits": [{"cards": [contents[card] for card in cards]} for _, cards in by_suit],
        "spares": puzzle.has_spares,
    }


@lru_cache(maxsize=8)
def _by_suit(deck: tuple[Card, ...]) -> list[tuple[str, list[Card]]]:
    return [(suit, list(cards)) for suit, cards in groupby(deck, attrgetter("suit"))]


def _word_about_rules(name: str, layout: Layout) -> list[str]:
    """Return a word that restates or pictures the rules. A built-in one would not suit a user's own rules."""
    lines = layout.origin["words"].lines
    if name in lines and is_built_in(lines[name].file) and not is_built_in(lines["rules"].file):
        return []
    return layout.word_list(name)


def _sketch(text: str) -> Content:
    """Read a rule's picture, such as 'wrong 5♠ . 5♥'."""
    verdict, *cells = text.split() or [""]
    contents = _card_contents(current_language())
    return {
        "sketched": bool(cells),
        "allowed": verdict == "right",
        "sketch": [
            contents[_SKETCH_CELLS[cell]] if cell in _SKETCH_CELLS else {"card": cell, "suit": "ink"}
            for cell in cells
        ],
    }
