"""How a person reasons about CrossCards: by the few ways in which each line can still meet its clue."""

from collections.abc import Iterator, Mapping
from copy import copy
from functools import partial

from printkit.cards import Card
from printkit.puzzles.bits import (
    ALL_CARDS,
    CardSet,
    Option,
    OptionSet,
    Space,
    cards_at,
    in_cell,
    members,
    spread,
)
from printkit.puzzles.crosscards import sentences
from printkit.puzzles.crosscards.lines import clued_lines
from printkit.puzzles.crosscards.readings import Offers, Reading, fit, read, takers_of
from printkit.puzzles.model import EASY, EXPERT, HARD, MEDIUM, Cell, Puzzle
from printkit.puzzles.phrases import clauses
from printkit.puzzles.reasoner import MOST_ALTERNATIVES, Deduction, Position, Reasoner

_MOST_GAPS = {EASY: 2, MEDIUM: 3, HARD: 5, EXPERT: 5}


class CrossCardsReasoner(Reasoner):
    def __init__(self, puzzle: Puzzle, space: Space, compatible: Mapping[Option, OptionSet]) -> None:
        super().__init__(puzzle, space, compatible)
        self._lines = clued_lines(puzzle)
        self._most_gaps = _MOST_GAPS

    def strongest(self) -> Reasoner:
        # A hard puzzle should need a hard technique, not merely a glance at a line with four gaps.
        stronger = copy(self)
        stronger._most_gaps = _MOST_GAPS | {MEDIUM: _MOST_GAPS[HARD]}
        return stronger

    def look(self, position: Position, level: str) -> Position:
        refused = 0
        for reading in self._readings(position, level):
            refused |= reading.refused
        options, placed, left = position
        return Position(options ^ (options & refused), placed, left)

    def techniques(self, position: Position, level: str) -> Iterator[Iterator[Deduction]]:
        lines = [
            (reading, {cell: cards_at(position.options, cell) for cell in reading.gaps.cells})
            for reading in self._readings(position, level)
        ]
        yield self._crossings(position, lines)
        if level in (HARD, EXPERT):
            yield self._claims(position, lines)

    def _readings(self, position: Position, level: str) -> list[Reading]:
        """The lines that are simple enough to read at `level`, and that still need something."""
        _, placed, left = position
        most_gaps = self._most_gaps[level]
        readings = []
        for line in self._lines:
            gaps = line.gaps(placed)
            if gaps.unmet and len(gaps.cells) <= most_gaps:
                reading = read(line, gaps, left)
                if len(reading.ways) <= MOST_ALTERNATIVES:
                    readings.append(reading)
        return readings

    def _crossings(self, position: Position, lines: list[tuple[Reading, Offers]]) -> Iterator[Deduction]:
        """If only some gaps can take what a line needs, they must; and a need that none can take is out."""
        for reading, offers in lines:
            allowed = dict.fromkeys(offers, 0)
            for way in reading.ways:
                for cell, cards in fit(way, offers).items():
                    allowed[cell] |= cards
            barred = 0
            for cell, cards in allowed.items():
                barred |= in_cell(ALL_CARDS ^ cards, cell)
            if struck := position.options & barred:
                sentence = partial(sentences.crossing, reading, position.left, offers, allowed)
                yield Deduction(struck, reading.wanted * reading.gaps.spread, sentence, ~barred)

    def _claims(self, position: Position, lines: list[tuple[Reading, Offers]]) -> Iterator[Deduction]:
        """Cards that a line uses, whichever way it meets its clue, are ruled out elsewhere."""
        for reading, offers in lines:
            _, on_offer = takers_of(offers, reading.wanted)
            claimed = on_offer
            for way in reading.ways:
                used = sum(cards for cards, count in way.needs if (cards & on_offer).bit_count() == count)
                if claimed & ~used and fit(way, offers):
                    claimed &= used
            if struck := position.options & claimed * (self.space.everywhere ^ reading.gaps.spread):
                sentence = partial(sentences.claim, reading, position.left, offers)
                yield Deduction(struck, reading.wanted * reading.gaps.spread, sentence)

    def effort_in_cell(self, position: Position, cell: Cell, level: str) -> int:
        readings = self._objections(position, in_cell(position.left, cell), level)
        return sum(len(way.needs) for reading in readings for way in reading.ways)

    def why_not_in_cell(self, position: Position, cell: Cell, cards: CardSet, level: str) -> list[str]:
        readings = self._objections(position, in_cell(cards, cell), level)
        return [sentences.needs(reading, position.left) for reading in readings]

    def why_not_in_cells(self, position: Position, cells: list[Cell], card: Card, level: str) -> list[str]:
        return [sentences.refusal(self._objections(position, (1 << card) * spread(cells), level))]

    def consequence(self, position: Position, lost: OptionSet) -> str:
        # Options lost because their card or their cell is taken need no telling.
        for option in members(position.placed):
            lost &= self.compatible[option]
        readings = self._objections(position, lost, EXPERT)
        return f", as {clauses(map(sentences.would_need, readings))}" if readings else ""

    def _objections(self, position: Position, options: OptionSet, level: str) -> list[Reading]:
        """A few lines that refuse, between them, all of `options` that any line refuses."""
        readings = self._readings(position, level)
        chosen = []
        while refusing := [reading for reading in readings if reading.refused & options]:
            counts = [(reading.refused & options).bit_count() for reading in refusing]
            chosen.append(refusing[counts.index(max(counts))])
            options &= ~chosen[-1].refused
        return sorted(chosen, key=readings.index)
