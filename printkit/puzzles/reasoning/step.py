"""A step of reasoning, as data from which sentences and drawings are made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import partial
from math import isqrt
from typing import ClassVar, NamedTuple

from printkit.cards import Card
from printkit.language import current_language, say
from printkit.puzzles.model import Cell, Grid, LineIndex
from printkit.puzzles.reasoning import notation
from printkit.puzzles.reasoning.facts import Barred, Candidates, Cards, Evidence, Fact, Placement, Places
from printkit.puzzles.reasoning.notation import sentence

_FEW_CHOICES = 3
_MOST_CELLS_NAMED = 4  # in one list of a nudge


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

    Each technique has a subclass, which overrides the methods for sentences and nudges.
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
    clued_lines: tuple[LineIndex, ...] = ()  # every line whose clue it uses, for its pencil notes too

    # Whether the technique strikes out a great deal at once, so that a step keeps only what later ones use.
    sweeps: ClassVar[bool] = False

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

    def nudge(self) -> list[str]:
        """Word what to look at and what to ask, without naming a card. The last sentence is the main one."""
        return [say(f"nudge.{self.technique}", cell=self.name_cell())]

    def first_nudge(self) -> list[str]:
        """Word the nudge for a reader who has not met the technique in this puzzle."""
        return self.nudge()

    @property
    def nudge_lines(self) -> Sequence[LineIndex]:
        """Those of `clued_lines` that its `nudge` names."""
        return ()

    def name_cell(self) -> str:
        """Name the cell that it fills, or in which it rules out a supposition."""
        return notation.cells([(self.placement or self.ruled_out[0]).cell], self.size)

    def name_targets(self) -> str:
        """Name the cells in which it rules cards out."""
        return notation.cells(sorted({cell for cell, _ in self.ruled_out}), self.size)

    def name_subject(self) -> str:
        """Name the place to go back to, if the step is taken twice."""
        return self.name_targets()


class OnlyCardStep(Step):
    def first_nudge(self) -> list[str]:
        leads = [lead for fact in self.facts for lead in fact.leads(self.size)]
        return [*leads, say("nudge.which_card", cell=self.name_cell())] if leads else self.nudge()

    def nudge(self) -> list[str]:
        cell, lines = self.name_cell(), self.clued_lines
        if lines:
            crossing = notation.lines(lines, self.size)
            return [say("nudge.only_card_by_clues", len(lines), cell=cell, lines=crossing)]
        return [say("nudge.only_card", cell=cell)]

    @property
    def nudge_lines(self) -> Sequence[LineIndex]:
        return self.clued_lines


@dataclass(frozen=True)
class OnlyPlaceStep(Step):
    choices: Cards = ()  # those that fit its cell by the pair rules, unless it rests on pencil notes

    def nudge(self) -> list[str]:
        cell, lines = self.name_cell(), self.clued_lines
        if lines:
            return [say("nudge.kept_out", len(lines), cell=cell, lines=notation.lines(lines, self.size))]
        return [self._find_choices(), say("nudge.which_place", cell=cell, places=self._name_other_places())]

    def _find_choices(self) -> str:
        cell = self.name_cell()
        if not (self.choices and self.placement):
            return say("nudge.find_cards", cells=cell)
        # Its suit shortens a long list, but must leave a choice.
        suit = self.placement.card.suit
        if len(self.choices) > _FEW_CHOICES and sum(card.suit == suit for card in self.choices) > 1:
            return say("nudge.find_suit", cell=cell, suit=notation.suits([suit], "or"))
        return say("nudge.find_few", len(self.choices), cell=cell)

    def _name_other_places(self) -> str:
        """Name the lines and then the single cells from which the card is barred."""
        barred = [fact for fact in self.facts if isinstance(fact, Barred)]
        lines = sorted(line for fact in barred for line in fact.lines)
        cells = sorted(cell for fact in barred if not fact.lines for cell in fact.cells)
        places = notation.line_groups(lines, self.size)
        if 0 < len(cells) <= _MOST_CELLS_NAMED:
            places += [notation.cells([cell], self.size) for cell in cells]
        elif cells or not lines:
            places.append(say("nudge.other_gaps"))
        return current_language().join(places)

    @property
    def nudge_lines(self) -> Sequence[LineIndex]:
        return self.clued_lines


class _PartnerStep(Step):
    """A step about a few cells and as many cards."""

    sweeps = True

    @property
    def key_cards(self) -> Cards:
        return self.evidence.cards

    def _name_cells(self) -> str:
        return notation.cells(self.pencil_notes, self.size)


class PartnerCellsStep(_PartnerStep):
    def state_ruled_out(self) -> list[str]:
        return [sentence("so.partner_cells", cells=self._name_cells())]

    def nudge(self) -> list[str]:
        return [say("nudge.partner_cells", cells=self._name_cells())]


class PartnerCardsStep(_PartnerStep):
    def state_ruled_out(self) -> list[str]:
        return [sentence("so.partner_cards", cards=notation.cards(self.key_cards, "and"))]

    def nudge(self) -> list[str]:
        return [say("nudge.filling_cards", len(self.key_cards), cells=self._name_cells())]


class WhatIfStep(Step):
    def nudge(self) -> list[str]:
        name = partial(notation.cells, size=self.size)
        named = [self.ruled_out[0].cell, *(link.placement.cell for link in self.links if link.placement)]
        opening, forced = "try_and_follow" if named[1:] else "try_each", name(named[1:])
        match self.links[-1].facts[0]:
            case Candidates(cell):
                ending = say("nudge.dead_end.cell", cell=name([cell]))
                named.append(cell)
            case Places(_, cells):
                ending = say("nudge.dead_end.card", cells=name(cells, joint="or"))
                named += cells
            case _:
                ending = say("nudge.dead_end.line", line=notation.lines(self.nudge_lines, self.size))
        others = [cell for cell in self.pencil_notes if cell not in named]
        trial = say(f"nudge.{opening}", cell=self.name_cell(), cells=forced, dead_end=ending)
        return [*([say("nudge.find_cards", cells=name(others))] if others else []), trial]

    @property
    def nudge_lines(self) -> Sequence[LineIndex]:
        return self.links[-1].facts[0].evidence.lines
