"""A step of reasoning, as data from which sentences and drawings are made."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from math import isqrt
from typing import ClassVar, NamedTuple

from printkit.cards import Card
from printkit.language import say
from printkit.puzzles.model import Cell, Grid, LineIndex
from printkit.puzzles.reasoning import notation
from printkit.puzzles.reasoning.facts import Candidates, Cards, Evidence, Fact, Placement, Places
from printkit.puzzles.reasoning.notation import sentence


class Technique(StrEnum):
    """Every kind's techniques, easiest first. Their printed names are in the language files."""

    ONLY_CARD = auto()  # only one card fits this cell
    ONLY_PLACE = auto()  # this card fits only one cell
    FORCED_GAP = auto()  # only these gaps can take what a line needs
    EITHER_WAY = auto()  # every candidate of a cell rules out the same thing nearby
    RESERVED_CARDS = auto()  # a line must use these cards
    PARTNER_CELLS = auto()  # two or three cells have only as many cards between them
    PARTNER_CARDS = auto()  # two or three cards have only as many cells between them
    WHAT_IF = auto()  # a supposition leads to a dead end
    ON_TRUST = auto()  # no technique helps, so a card is revealed


class ChainLink(NamedTuple):
    """One consequence of a supposition: a forced placement, or with None the dead end.

    The first fact is its subject: a cell's candidates, a card's places, or a line that cannot meet its clue.
    """

    facts: tuple[Fact, ...]
    placement: Placement | None


@dataclass(frozen=True)
class Step:
    """One step, whose effect is a `placement` or else the placements that it has `ruled_out`.

    Each technique that rules out has a subclass, which overrides the methods for sentences and nudges.
    """

    technique: Technique
    level: str  # the lowest at which the solver may take it
    grid: Grid  # before the step
    left: Cards  # the cards still to place
    facts: tuple[Fact, ...] = ()
    links: tuple[ChainLink, ...] = ()  # of a what-if, which supposes the one placement that it rules out
    placement: Placement | None = None
    ruled_out: tuple[Placement, ...] = ()
    rests_on: tuple[int, ...] = ()  # earlier steps, by index, whose notes or cards its evidence uses

    # Whether the technique strikes out a great deal at once, so that a step keeps only what later ones use.
    sweeps: ClassVar[bool] = False
    brief_size: ClassVar[int] = 0  # roughly how much room its place takes in a nudge, apart from cells

    @property
    def size(self) -> int:
        return isqrt(len(self.grid))

    @property
    def evidence(self) -> Evidence:
        cells: set[Cell] = set()
        lines: set[LineIndex] = set()
        cards: set[Card] = set()
        for fact in self.all_facts():
            shaded = fact.evidence
            cells.update(shaded.cells)
            lines.update(shaded.lines)
            cards.update(shaded.cards)
        for cell, candidates in self.pencil_notes.items():
            cells.add(cell)
            cards.update(candidates)
        return Evidence(tuple(sorted(cells)), tuple(sorted(lines)), tuple(sorted(cards)))

    @property
    def pencil_notes(self) -> dict[Cell, Cards]:
        """The notes that the step starts from, by cell. Where it follows a card, a cell may have others."""
        notes: dict[Cell, set[Card]] = {}
        for fact in self.all_facts():
            if isinstance(fact, Candidates):
                notes.setdefault(fact.cell, set()).update(fact.cards)
            elif isinstance(fact, Places):
                for cell in fact.cells:
                    notes.setdefault(cell, set()).add(fact.card)
        return {cell: tuple(sorted(notes[cell])) for cell in sorted(notes)}

    @property
    def key_cards(self) -> Cards:
        """The cards that a drawing shades among those left."""
        return ()

    def all_facts(self) -> Iterator[Fact]:
        yield from self.facts
        for link in self.links:
            yield from link.facts

    # For its sentences

    def stated_facts(self) -> Sequence[Fact]:
        """Return the facts to spell out before the effect."""
        return self.facts

    def state_ruled_out(self) -> list[str]:
        """Word what the step rules out, unless its facts have said that."""
        return []

    # For nudges

    @property
    def target_cells(self) -> list[Cell]:
        """The cells that a nudge names as losing candidates."""
        return []

    def nudge_blanks(self) -> dict[str, str]:
        """Return the blanks of its nudge: the cells, cards or line by which a reader finds the step."""
        return (self.placement or self.ruled_out[0]).blanks(self.size)

    def brief_place(self) -> str:
        """Word only where to use the technique, for a nudge that several steps share."""
        return say(f"nudge.brief.{self.technique}_place", **self.nudge_blanks())

    def place_key(self) -> Hashable:
        """Return what tells its `brief_place` from that of another step, in any language."""
        return self.ruled_out[0]


class _PartnerStep(Step):
    """A step about a few cells and as many cards. Its sentence names its `subject`, "cells" or "cards"."""

    sweeps, brief_size = True, 1
    subject: ClassVar[str]

    @property
    def key_cards(self) -> Cards:
        return self.evidence.cards

    def state_ruled_out(self) -> list[str]:
        return [sentence(f"so.{self.technique}", **{self.subject: self.brief_place()})]

    def nudge_blanks(self) -> dict[str, str]:
        return super().nudge_blanks() | {
            "cells": notation.cells(self.pencil_notes, self.size),
            "cards": notation.cards(self.evidence.cards, "and"),
        }

    def brief_place(self) -> str:
        return self.nudge_blanks()[self.subject]


class PartnerCellsStep(_PartnerStep):
    subject = "cells"

    def place_key(self) -> Hashable:
        return tuple(self.pencil_notes)


class PartnerCardsStep(_PartnerStep):
    subject = "cards"

    def place_key(self) -> Hashable:
        return self.evidence.cards


class WhatIfStep(Step):
    brief_size = 6
