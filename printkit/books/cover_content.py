"""What a cover says of the puzzles inside, and those that it shows."""

from collections.abc import Mapping, Sequence

from printkit.books.frame import Frame
from printkit.cards import SUIT_SYMBOLS, Card
from printkit.language import current_language, say
from printkit.layouts.content import Content
from printkit.layouts.layout import Layout
from printkit.puzzles.explain.steps import next_hint
from printkit.puzzles.model import BEYOND, LEVELS
from printkit.puzzles.printed_names import kind_name
from printkit.puzzles.solve.graded import Graded
from printkit.puzzles.step import Technique
from printkit.sheets.content import glossary, level_content

# The grid that looks like a puzzle, and can still be read, in a thumbnail. Large print takes the smallest.
_BEST_SIZE = 5
_PENCILLED = 2
_HAND = 4


def summary_content(puzzles: Sequence[Graded], frame: Frame) -> Content:
    found = {graded.level for graded in puzzles}
    names = [level_content(level)["level"] for level in (*LEVELS, BEYOND) if level in found]
    levels = frame.word("level_range" if names[1:] else "one_level", easiest=names[0], hardest=names[-1])
    total = len(puzzles)
    count, word = current_language().number(total), "summary_of_one" if total == 1 else "summary_of_many"
    # A layout's words have two forms, where a language may have more.
    own_summary = frame.word(word, count=count, levels=levels) if word in frame.reworded else None
    return {
        "count": count,
        "counted": say("cover.puzzles", total),
        "under_count": say("cover.under_count", total),
        "single": total == 1,
        "levels": levels,
        "summary": say("cover.summary", total, levels=levels) if own_summary is None else own_summary,
    }


def front_content(puzzles: Sequence[Graded], frame: Frame, sheets: Mapping[str, Layout]) -> Content:
    """A puzzle that looks begun, and a hand of the cards still to place.

    The pencilled cards are some of its givens, so that nothing is given away.
    """
    best = 0 if frame.style.theme.large_print else _BEST_SIZE

    def drawbacks(graded: Graded) -> tuple[int, int]:
        return max(map(len, _meanings(graded, sheets)), default=0), abs(graded.puzzle.size - best)

    shown = min([each for each in puzzles if not each.puzzle.rows] or puzzles, key=drawbacks)
    empty, size = shown.puzzle.empty_cells, shown.puzzle.size
    givens = [cell for cell, card in enumerate(shown.puzzle.grid) if card]
    pencilled = givens[: min(_PENCILLED, len(givens) // 3)]
    waiting = [shown.solution[cell] for cell in empty]
    one_of_each_suit = {card.suit: card for card in waiting}
    hand = list(dict.fromkeys([*one_of_each_suit.values(), *waiting]))[:_HAND]
    hands = {f"hand_{place}": [_card(card)] for place, card in enumerate(hand, _HAND + 1 - len(hand))}
    # From low down and far to the right, the pencil covers least of the grid and none of the title.
    next_cell = max(empty, key=lambda cell: (cell // size >= size // 2, cell % size, cell), default=None)
    return {**_grid(shown, sheets, pencilled, next_cell), **hands}


def back_content(shown: Graded, frame: Frame, sheets: Mapping[str, Layout]) -> Content:
    """An easy puzzle with its rules, and with its first cell worked if a newcomer could see why."""
    kind, words = shown.puzzle.kind, frame.layout.lines
    aim, *rules = words(f"{kind}_{shown.puzzle.size}_in_brief") or words(f"{kind}_in_brief") or [""]
    steps = next_hint(shown.proven)[:1]
    cells = [
        step.placement.cell for step in steps if step.placement and step.technique is Technique.ONLY_CARD
    ]
    worked = shown.solution[cells[0]] if cells else None
    return {
        **_grid(shown, sheets, cells),
        "to_place": [{**_card(card), "answer": card == worked} for card in shown.puzzle.cards],
        "kind": kind_name(kind),
        "aim": aim,
        "in_brief": rules,
        "worked": current_language().card(worked) if worked else "",
    }


def _grid(
    graded: Graded, sheets: Mapping[str, Layout], pencilled: Sequence[int], next_cell: int | None = None
) -> Content:
    puzzle, size = graded.puzzle, graded.puzzle.size
    cells = [
        {
            **_card(card if at in pencilled else given),
            "given": given is not None and at not in pencilled,
            "answer": at in pencilled,
            "next": at == next_cell,
        }
        for at, (card, given) in enumerate(zip(graded.solution, puzzle.grid, strict=True))
    ]
    meanings = _meanings(graded, sheets)
    rows = enumerate(meanings[:size] or [""] * size)
    return {
        "grid": [{"clue": clue, "cells": cells[at * size : (at + 1) * size]} for at, clue in rows],
        "column_clues": [{"clue": clue} for clue in meanings[size:]],
    }


def _meanings(graded: Graded, sheets: Mapping[str, Layout]) -> list[str]:
    """Of the rows' clues, and then the columns'."""
    puzzle = graded.puzzle
    clues = glossary([clue or "" for clue in (*puzzle.rows, *puzzle.columns)], sheets[puzzle.kind])
    return [clue["meaning"] for clue in clues]


def _card(card: Card | None) -> dict[str, str]:
    if card is None:
        return {"card": "", "rank": "", "pip": "", "suit": "ink"}
    language = current_language()
    return {
        "card": language.card(card),
        "rank": language.rank(card.rank),
        "pip": SUIT_SYMBOLS[card.suit],
        "suit": card.suit,
    }
