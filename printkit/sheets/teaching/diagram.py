"""A few cards or a whole position, with what is shaded, ringed and struck out, as a layout's content."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from math import isqrt
from string import ascii_uppercase

from printkit.cards import SUITS, Card
from printkit.language import current_language
from printkit.layouts.content import Content
from printkit.puzzles.model import Cell, LineIndex, Puzzle, cells_of_line
from printkit.puzzles.printed_names import clue_meaning
from printkit.puzzles.reasoning import notation
from printkit.puzzles.reasoning.facts import Candidates, Limited, Noted, Placement, Places
from printkit.puzzles.reasoning.step import Step, Technique
from printkit.puzzles.teaching import parse_sample

_WIDTHS = {"one_across": 1, "two_across": 2, "three_across": 3}
_NOTES_IN_A_COLUMN = 2
_AND_MORE = "…"


@dataclass(frozen=True, kw_only=True)
class Diagram:
    """A figure in a panel. `cells` go row by row, and hold cards or just the signs of ranks and suits."""

    cells: Sequence[Card | str | None]
    width: int
    loose: bool = False  # drawn as separate cards, and not as a grid
    labelled: bool = False  # with the names of its rows and columns
    clues: Sequence[str | None] = ()  # of the rows and then of the columns
    shaded: Collection[Cell] = ()
    shade: str = "shade"  # the theme's colour for those
    lines: Collection[LineIndex] = ()  # whose clues are evidence
    ringed: Collection[Cell] = ()
    supposed: Collection[Cell] = ()
    notes: Mapping[Cell, Collection[Card | str]] = field(default_factory=dict)
    struck: Collection[Placement] = ()
    found: Collection[Placement] = ()  # ringed among the notes
    name: str = ""
    caption: str = ""
    right: bool | None = None  # whether it keeps the rules, if it is marked as right or wrong

    @property
    def is_sample(self) -> bool:
        """Whether it shows a few cards, and not a puzzle's whole grid."""
        return not self.labelled or self.width in _WIDTHS.values()

    def content(self, most_notes: int) -> Content:
        width = self.width
        cells = [self._cell(cell, most_notes) for cell in range(len(self.cells))]
        return {
            **{flag: width == across for flag, across in _WIDTHS.items()},
            "shade": self.shade,
            "loose": self.loose,
            "labelled": self.labelled,
            "name": self.name,
            "caption": self.caption,
            "judged": self.right is not None,
            "right": bool(self.right),
            "rows": [
                {"label": row + 1, **self._line(row), "cells": cells[start : start + width]}
                for row, start in enumerate(range(0, len(cells), width))
            ],
            "columns": [{"label": ascii_uppercase[at], **self._line(width + at)} for at in range(width)],
        }

    def meaning(self, line: LineIndex) -> str:
        clue = self.clues[line] if self.clues else None
        return clue_meaning(clue) if clue else ""

    def _line(self, line: LineIndex) -> Content:
        return {"clue": self.meaning(line), "shaded": line in self.lines}

    def _cell(self, cell: Cell, most_notes: int) -> Content:
        card = self.cells[cell]
        notes = self._notes(cell, most_notes) if card is None else []
        return {
            **card_content(
                card,
                shaded=cell in self.shaded,
                ringed=cell in self.ringed,
                struck=(cell, card) in self.struck,
            ),
            "suit_sign": card in SUITS,
            "supposed": cell in self.supposed,
            "circled": cell in self.ringed or cell in self.supposed,
            "crowded": len(notes) > _NOTES_IN_A_COLUMN,
            "notes": notes,
        }

    def _notes(self, cell: Cell, most: int) -> list[Content]:
        """List at most `most` notes, with the possible cards first. An ellipsis stands for more of those."""
        found = [card for at, card in self.found if at == cell]
        struck = sorted(card for at, card in self.struck if at == cell)
        kept = [note for note in found or self.notes.get(cell, ()) if note not in struck]
        notes = [card_content(note, ringed=note in found) for note in kept]
        room = most - len(kept)
        if room < min(len(struck), 1):
            return [*notes[: most - 1], card_content(_AND_MORE)]
        shown = struck if len(struck) <= room else _suit_ruled_out(struck, notes) or struck[:room]
        return [*notes, *(card_content(note, struck=True) for note in shown)]


def _suit_ruled_out(struck: Sequence[Card], kept: Sequence[Content]) -> Sequence[Card | str]:
    """Return the suit of the struck notes, if they share one that no kept note has."""
    suit, others = struck[0].suit, {note["suit"] for note in kept}
    colours = current_language().pack.colours
    is_out = others and others <= {*colours.values()} - {colours[suit]}
    return [suit] if is_out and all(card.suit == suit for card in struck) else []


def card_content(
    card: Card | str | None, *, shaded: bool = False, ringed: bool = False, struck: bool = False
) -> Content:
    label, suit = _sign(notation.card(card) if isinstance(card, Card) else card or "")
    return {"card": label, "suit": suit, "shaded": shaded, "ringed": ringed, "struck": struck}


def _sign(name: str) -> tuple[str, str]:
    """Return the text and the colour of a card, a rank or a suit. A suit's name is shown as its symbol."""
    pack = current_language().pack
    text = pack.symbols.get(name, name)
    return text, next((pack.colours[suit] for suit in SUITS if text.endswith(pack.symbols[suit])), "ink")


def with_coloured_cards(markup: str) -> str:
    """Make the number cards in a sentence bold and coloured, since their small pictures look alike."""
    pack = current_language().pack
    if pack.framed:
        for suit, symbol in pack.symbols.items():
            markup = re.sub(rf"\d*{symbol}", rf"<font color={pack.colours[suit]}><b>\g<0></b></font>", markup)
    return markup


def sample_diagram(codes: str, *, right: bool) -> Diagram:
    """Draw cards that are written for `parse_sample`. The marked ones make it `right`, or else wrong.

    The last that makes it wrong is crossed out, since one ink cannot tell the two shades apart.
    """
    cards, width, marked = parse_sample(codes)
    shade = "right_shade" if right else "wrong_shade"
    struck = [
        Placement(cell, card) for cell in marked[-1:] if not right and (card := cards[cell]) is not None
    ]
    return Diagram(cells=cards, width=width, shaded=marked, shade=shade, struck=struck, right=right)


def step_diagram(puzzle: Puzzle, steps: Sequence[Step]) -> Diagram:
    """Draw one step; or one that rules cards out, with the placement that follows; or a run of placements."""
    first = steps[0]
    size, cells = isqrt(len(first.grid)), list(first.grid)
    is_run = bool(first.placement and steps[1:])
    evidence = first.evidence
    # A clue is about every cell in its line.
    lines = [line for line, _ in puzzle.clued_lines if line in evidence.lines]
    shaded = {*evidence.cells, *(cell for line in lines for cell in cells_of_line(line, size))}
    if first.technique is Technique.PARTNER_CARDS:  # whose reasons would shade most of the grid
        shaded = set(first.pencil_notes)
    placed = [step.placement for step in steps if step.placement]
    supposed = (
        [*first.ruled_out, *filter(None, (link.placement for link in first.links))] if first.links else []
    )
    struck = set() if is_run else {*first.ruled_out, *_also_struck(first)}
    # A card that is found among a cell's notes is ringed there, so that the notes can still be seen.
    found = [each for each in placed if each.cell in {cell for cell, _ in first.ruled_out}]
    written = [each for each in placed if each not in found]
    for cell, card in (*written, *supposed):
        cells[cell] = card
    return Diagram(
        cells=cells,
        width=size,
        labelled=True,
        clues=puzzle.clues,
        shaded=() if is_run else shaded,
        lines={line for step in steps for line in _lines_used(step, size)},
        ringed=[cell for cell, _ in written],
        supposed=[cell for cell, _ in supposed],
        notes={} if is_run else _notes_of(first),
        struck=struck,
        found=found,
    )


def cards_left(steps: Sequence[Step], *, tried: bool = False) -> list[Content]:
    """List the cards to place before `steps`. If each is `tried` in one cell, strike out the misfits."""
    first, placed = steps[0], {step.placement.card for step in steps if step.placement}
    shaded = first.key_cards
    return [
        card_content(card, shaded=card in shaded, ringed=card in placed, struck=tried and card not in placed)
        for card in first.left
    ]


def _lines_used(step: Step, size: int) -> list[LineIndex]:
    """List the lines that a step uses. The notes of partner cells come from the lines that cross in them."""
    partners = step.pencil_notes if step.technique is Technique.PARTNER_CELLS else ()
    return [*step.evidence.lines, *(line for cell in partners for line in (cell // size, size + cell % size))]


def _notes_of(step: Step) -> dict[Cell, Collection[Card | str]]:
    """Return a step's pencil notes, with the ranks or suits to which it forces a gap."""
    limits = (fact for fact in step.facts if isinstance(fact, Limited) and step.ruled_out)
    forced = {cell: list(map(notation.symbol, fact.wanted)) for fact in limits for cell in fact.cells}
    return {**step.pencil_notes, **forced}


def _also_struck(step: Step) -> list[Placement]:
    """List what a step rules out on its way: other cells, earlier notes, a what-if's options."""
    if step.technique is Technique.ONLY_PLACE and step.placement:
        others = (cell for cell, card in enumerate(step.grid) if not card and cell != step.placement.cell)
        return [Placement(cell, step.placement.card) for cell in others]
    struck = [each for fact in step.facts if isinstance(fact, Noted) for each in fact.ruled_out]
    for link in step.links:
        match link.facts[0]:
            case Candidates(cell, cards):
                struck += [each for card in cards if (each := Placement(cell, card)) != link.placement]
            case Places(card, cells):
                struck += [each for cell in cells if (each := Placement(cell, card)) != link.placement]
    return struck
