"""How a person reasons about CrossCards: by the few ways in which each line can still meet its clue."""

from collections.abc import Iterator, Mapping
from copy import copy

from printkit.puzzles.bits import (
    ALL_CARDS,
    Candidate,
    CandidateSet,
    Space,
    in_cell,
)
from printkit.puzzles.crosscards.lines import clued_lines
from printkit.puzzles.crosscards.readings import Offers, Reading, allowed_in, offers_in, read, reserved_by
from printkit.puzzles.model import EASY, EXPERT, HARD, MEDIUM, Puzzle
from printkit.puzzles.reasoner import MOST_ALTERNATIVES, Deduction, Position, Reasoner
from printkit.puzzles.step import Technique

_MOST_GAPS = {EASY: 2, MEDIUM: 3, HARD: 5, EXPERT: 5}


class CrossCardsReasoner(Reasoner):
    def __init__(self, puzzle: Puzzle, space: Space, compatible: Mapping[Candidate, CandidateSet]) -> None:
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
        for reading in self.readings(position, level):
            refused |= reading.refused
        candidates, placed, left = position
        return Position(candidates ^ (candidates & refused), placed, left)

    def techniques(self, position: Position, level: str) -> Iterator[Iterator[Deduction]]:
        lines = [
            (reading, offers_in(position.candidates, reading)) for reading in self.readings(position, level)
        ]
        yield self._forced_gaps(position, lines)
        if level in (HARD, EXPERT):
            yield self._reserved_cards(position, lines)

    def readings(self, position: Position, level: str) -> list[Reading]:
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

    def _forced_gaps(self, position: Position, lines: list[tuple[Reading, Offers]]) -> Iterator[Deduction]:
        """If only some gaps can take what a line needs, they must; and a need that none can take is out."""
        for reading, offers in lines:
            barred = 0
            for cell, cards in allowed_in(reading, offers).items():
                barred |= in_cell(ALL_CARDS ^ cards, cell)
            if struck := position.candidates & barred:
                yield _in_line(Technique.FORCED_GAP, struck, reading, position)

    def _reserved_cards(self, position: Position, lines: list[tuple[Reading, Offers]]) -> Iterator[Deduction]:
        """Cards that a line uses, whichever way it meets its clue, are ruled out elsewhere."""
        for reading, offers in lines:
            elsewhere = self.space.everywhere ^ reading.gaps.spread
            if struck := position.candidates & reserved_by(reading, offers) * elsewhere:
                yield _in_line(Technique.RESERVED_CARDS, struck, reading, position)


def _in_line(technique: Technique, struck: CandidateSet, reading: Reading, position: Position) -> Deduction:
    return Deduction(
        technique, struck, reading.gaps.spread, reading.wanted & position.left, reading.line.cells
    )
