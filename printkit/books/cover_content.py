"""What a cover says of the puzzles inside, and those that it shows."""

from collections.abc import Sequence

from printkit.books.frame import Frame
from printkit.cards import SUIT_SYMBOLS, Card
from printkit.layouts.content import Content
from printkit.puzzles.model import BEYOND, LEVELS
from printkit.puzzles.solve.graded import Graded
from printkit.sheets.content import level_content

# The grid that looks like a puzzle, and can still be read, in a thumbnail.
_BEST_SIZE = 5
_PENCILLED = 2
_HAND = 4


def summary_content(puzzles: Sequence[Graded], frame: Frame) -> Content:
    found = {graded.level for graded in puzzles}
    names = [level_content(level)["level"] for level in (*LEVELS, BEYOND) if level in found]
    levels = frame.word("level_range" if names[1:] else "one_level", easiest=names[0], hardest=names[-1])
    count, single = f"{len(puzzles):,}", len(puzzles) == 1
    return {
        "count": count,
        "single": single,
        "levels": levels,
        "summary": frame.word("summary_of_one" if single else "summary_of_many", count=count, levels=levels),
    }


def front_content(puzzles: Sequence[Graded]) -> Content:
    """A puzzle with its first answers pencilled in, and a hand of the cards still to place."""
    sample = _sample(puzzles)
    shown = min(
        puzzles, key=lambda each: (bool(each.puzzle.rows), abs(each.puzzle.size - _BEST_SIZE), each is sample)
    )
    empty = shown.puzzle.empty_cells
    pencilled = empty[: min(_PENCILLED, len(empty) // 3)]
    waiting = [shown.solution[cell] for cell in empty[len(pencilled) :]]
    one_of_each_suit = {card.suit: card for card in waiting}
    hand = list(dict.fromkeys([*one_of_each_suit.values(), *waiting]))[:_HAND]
    hands = {f"hand_{place}": [_card(card)] for place, card in enumerate(hand, _HAND + 1 - len(hand))}
    # From the empty cell furthest to the right, the pencil covers least of the grid.
    next_cell = max(empty[len(pencilled) :], key=lambda cell: (cell % shown.puzzle.size, cell), default=None)
    return {**_grid(shown, pencilled, next_cell), **hands}


def back_content(puzzles: Sequence[Graded], frame: Frame) -> Content:
    shown = _sample(puzzles)
    kind, words = shown.puzzle.kind, frame.layout.lines
    return {
        **_grid(shown),
        "to_place": [_card(card) for card in shown.puzzle.cards],
        "in_brief": words(f"{kind}_{shown.puzzle.size}_in_brief") or words(f"{kind}_in_brief"),
    }


def _sample(puzzles: Sequence[Graded]) -> Graded:
    """The smallest puzzle of the book's first kind, to try in the shop."""
    kind = puzzles[0].puzzle.kind
    return min((each for each in puzzles if each.puzzle.kind == kind), key=lambda each: each.puzzle.size)


def _grid(graded: Graded, pencilled: Sequence[int] = (), next_cell: int | None = None) -> Content:
    puzzle, size = graded.puzzle, graded.puzzle.size
    cells = [
        {
            **_card(card if at in pencilled else given),
            "given": given is not None,
            "answer": at in pencilled,
            "next": at == next_cell,
        }
        for at, (card, given) in enumerate(zip(graded.solution, puzzle.grid, strict=True))
    ]
    rows = enumerate(puzzle.rows or [""] * size)
    return {
        "grid": [{"clue": clue, "cells": cells[at * size : (at + 1) * size]} for at, clue in rows],
        "column_clues": [{"clue": clue} for clue in puzzle.columns],
    }


def _card(card: Card | None) -> dict[str, str]:
    if card is None:
        return {"card": "", "rank": "", "pip": "", "suit": "ink"}
    return {"card": card.label, "rank": card.rank, "pip": SUIT_SYMBOLS[card.suit], "suit": card.suit}
