"""A kind of puzzle as data for the board, which has no rules of its own."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from string import ascii_uppercase

from printkit.cards import DECK, RANKS, Card
from printkit.language import say
from printkit.layouts.layout import load_layout
from printkit.puzzles.bits import CardSet, members
from printkit.puzzles.cardoku import Cardoku, rules
from printkit.puzzles.crosscards.ways import ways_to_finish
from printkit.puzzles.explain import notation
from printkit.puzzles.facts import Rule
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import Cell, cell_name, lines_of
from printkit.puzzles.printed_names import clue_meaning, clue_name, kind_name
from printkit.sheets.content import rules_content

# The one clue that forbids something.
_UNLESS = {"Straight Suit": "Straight Flush"}


def kind_data(kind: Kind, clues: Iterable[str]) -> dict[str, object]:
    """`Kind` in board/types.js, with only these of its `clues`."""
    size = kind.size
    labels = [*range(1, size + 1), *ascii_uppercase[:size]]
    layout = load_layout(kind.name)
    rank_notes = layout.lines("ring_note" if kind.ranks == RANKS else "ace_note")
    return {
        "name": kind_name(kind.name),
        "size": size,
        "deck": kind.deck,
        "cells": [cell_name(cell, size) for cell in range(size * size)],
        "lines": [
            {
                "name": name,
                "label": labels[at],
                "spoken": notation.lines([at], size, opening=True),
                "cells": [*cells],
            }
            for at, (name, cells) in enumerate(lines_of(size).items())
        ],
        "clashes": list(_clashes(kind)),
        "clues": {clue: _clue(clue) for clue in clues},
        "rules": [
            *(
                {
                    "text": rule["item"],
                    "sketch": [cell["card"] for cell in rule["sketch"]],
                    "right": rule["allowed"],
                }
                for rule in rules_content(layout, roomy=True, spares=True)
            ),
            *({"text": note, "sketch": [], "right": False} for note in rank_notes),
        ],
        "tips": [*layout.lines("tips"), say("sheet.stuck")],
    }


def _clashes(kind: Kind) -> Iterator[dict[str, object]]:
    def clash(
        rule: str, groups: Iterable[Sequence[Cell]], against: Callable[[Card], CardSet]
    ) -> dict[str, object]:
        return {
            "rule": rule,
            "groups": list(map(list, groups)),
            "against": [members(against(card)) for card in DECK],
        }

    yield clash("twice", [range(kind.size**2)], lambda card: 1 << card)
    if isinstance(kind, Cardoku):
        yield clash(Rule.SAME_RANK, lines_of(kind.size).values(), rules.same_rank)
        yield clash(Rule.SAME_SUIT, rules.edges(kind.size), rules.same_suit)
        yield clash(Rule.NEXT_RANK, rules.edges(kind.size), rules.next_ranks)


def _clue(clue: str) -> dict[str, object]:
    def ways(name: str) -> list[object]:
        return [[(count, members(cards)) for cards, count in way.needs] for way in ways_to_finish(name, ())]

    return {
        "name": clue_name(clue),
        "meaning": clue_meaning(clue),
        "ways": ways(clue),
        "unless": ways(_UNLESS[clue]) if clue in _UNLESS else [],
    }
