"""The facts behind CrossCards' reasoning: what each line needs, and which of its gaps can supply that."""

from collections.abc import Callable

from printkit.cards import Card
from printkit.puzzles.bits import CandidateSet, CardSet, cards_in, cells_in, in_cell, members, spread
from printkit.puzzles.crosscards import line_facts
from printkit.puzzles.crosscards.readings import Offers, Reading, allowed_in, offers_in, reserved_by
from printkit.puzzles.crosscards.reasoning import CrossCardsReasoner
from printkit.puzzles.explainer import Argument, Explainer, as_placements
from printkit.puzzles.facts import Barred, Fact, Noted, Rule
from printkit.puzzles.model import EXPERT, Cell
from printkit.puzzles.reasoner import Deduction, Position
from printkit.puzzles.step import Technique


class CrossCardsExplainer(Explainer):
    reasoner: CrossCardsReasoner

    def checks_in_cell(self, paper: Position, cell: Cell, level: str) -> int:
        readings = self._objections(paper, in_cell(paper.left, cell), level)
        return sum(way.size for reading in readings for way in reading.ways)

    def against_cards(self, paper: Position, cell: Cell, cards: CardSet, level: str) -> list[Fact]:
        return [
            line_facts.needs(each, paper) for each in self._objections(paper, in_cell(cards, cell), level)
        ]

    def against_cells(self, paper: Position, cells: list[Cell], card: Card, level: str) -> list[Fact]:
        readings = self._objections(paper, (1 << card) * spread(cells), level)
        held = {each for reading in readings for each in as_placements(paper.placed & reading.line.region)}
        lines = tuple(reading.line.index for reading in readings)
        return [Barred(Rule.CLUE, tuple(cells), (card,), tuple(sorted(held)), lines)] if cells else []

    def impasse(self, paper: Position) -> Fact | None:
        stuck = (reading for reading in self.reasoner.readings(paper, EXPERT) if not reading.ways)
        return next((line_facts.needs(reading, paper) for reading in stuck), None)

    def argue(
        self, paper: Position, notes: CandidateSet, level: str, deduction: Deduction, target: CandidateSet
    ) -> Argument:
        readings = self.reasoner.readings(paper, level)
        (reading,) = (each for each in readings if each.line.cells == deduction.line)
        forced = deduction.technique is Technique.FORCED_GAP

        def holds(offers: Offers) -> bool:
            if forced:
                return not any(
                    in_cell(cards, cell) & target for cell, cards in allowed_in(reading, offers).items()
                )
            return not cards_in(target) & ~reserved_by(reading, offers)

        crossing, relies_on, offers = _fewest_premises(paper, notes, reading, readings, holds)
        facts: list[Fact] = [line_facts.needs(each, paper) for each in (reading, *crossing)]
        if relies_on:
            facts.append(Noted(as_placements(relies_on)))
        if forced:
            more, struck = line_facts.forcing(reading, offers, paper, cells_in(target))
        else:
            more, cards = line_facts.reserving(reading, offers, paper, cards_in(target))
            struck = paper.candidates & cards * (self.reasoner.space.everywhere ^ reading.gaps.spread)
        return Argument(facts + more, relies_on, struck)

    def _objections(self, paper: Position, candidates: CandidateSet, level: str) -> list[Reading]:
        """A few lines that refuse, between them, all of `candidates` that any line refuses."""
        readings = self.reasoner.readings(paper, level)
        chosen = []
        while refusing := [reading for reading in readings if reading.refused & candidates]:
            chosen.append(
                max(refusing, key=lambda each: ((each.refused & candidates).bit_count(), -len(each.ways)))
            )
            candidates &= ~chosen[-1].refused
        return [reading for reading in readings if reading in chosen]


def _fewest_premises(
    paper: Position,
    notes: CandidateSet,
    reading: Reading,
    readings: list[Reading],
    holds: Callable[[Offers], bool],
) -> tuple[list[Reading], CandidateSet, Offers]:
    """The crossing lines and the notes without which a deduction in one line fails; and what they leave."""
    at_stake = paper.candidates & reading.wanted * reading.gaps.spread

    def offers(lines: list[Reading], noted: CandidateSet) -> Offers:
        candidates = paper.candidates & ~noted
        for line in lines:
            candidates &= ~line.refused
        return offers_in(candidates, reading)

    crossing = [each for each in readings if each is not reading and each.refused & at_stake]
    notes &= at_stake
    # A note costs the reader an earlier step, so notes are given up first.
    for candidate in members(notes):
        if holds(offers(crossing, notes ^ 1 << candidate)):
            notes ^= 1 << candidate
    for line in list(crossing):
        fewer = [each for each in crossing if each is not line]
        if holds(offers(fewer, notes)):
            crossing = fewer
    return crossing, notes, offers(crossing, notes)
