"""A step of reasoning, as data. Sentences and drawings are made from it afterwards."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from printkit.cards import Card
from printkit.puzzles.facts import (
    Barred,
    Candidates,
    Cards,
    Cells,
    Fact,
    Misfit,
    Needs,
    Placement,
    Places,
    Stock,
    Takers,
)
from printkit.puzzles.model import Cell, Grid, LineIndex


class Technique(StrEnum):
    """Easiest first. These are identifiers: the printed names are among the messages."""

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


class Evidence(NamedTuple):
    """Where to look: what a drawing of a step shades."""

    cells: Cells
    lines: tuple[LineIndex, ...]
    cards: Cards  # among those left


@dataclass(frozen=True)
class Step:
    """Its effect is a `placement`, or else the placements that it has `ruled_out`."""

    technique: Technique
    level: str  # the lowest at which the solver may take it
    grid: Grid  # before the step
    left: Cards  # the cards still to place
    facts: tuple[Fact, ...] = ()
    links: tuple[ChainLink, ...] = ()  # of a what-if, which supposes the one placement that it rules out
    placement: Placement | None = None
    ruled_out: tuple[Placement, ...] = ()
    rests_on: tuple[int, ...] = ()  # earlier steps, by index, whose notes or cards its evidence uses

    @property
    def evidence(self) -> Evidence:
        cells: set[Cell] = set()
        lines: set[LineIndex] = set()
        cards: set[Card] = set()
        for fact in self.all_facts():
            match fact:
                case Barred():
                    cells.update(cell for cell, _ in fact.by)
                    lines.update(fact.lines)
                case Needs():
                    cells.update(cell for cell, _ in fact.held)
                    lines.add(fact.line)
                case Takers():
                    cells.update(fact.cells)
                case Misfit():
                    cells.add(fact.cell)
                case Stock():
                    cards.update(fact.cards)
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

    def all_facts(self) -> Iterator[Fact]:
        yield from self.facts
        for link in self.links:
            yield from link.facts
