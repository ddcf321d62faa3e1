"""How a person reasons about CrossCards: by the few ways in which each line can still meet its clue."""

from collections.abc import Iterator, Mapping
from copy import copy
from typing import NamedTuple

from printkit.puzzles.bits import (
    ALL_CARDS,
    Candidate,
    CandidateSet,
    CardSet,
    CellSet,
    Space,
    cards_at,
    in_cell,
)
from printkit.puzzles.crosscards.clues import Way
from printkit.puzzles.crosscards.lines import CluedLine, Gaps, clued_lines
from printkit.puzzles.model import EASY, EXPERT, HARD, MEDIUM, Cell, Puzzle
from printkit.puzzles.reasoning.reasoner import MOST_ALTERNATIVES, Deduction, Position, Reasoner
from printkit.puzzles.reasoning.step import Technique

Offers = dict[Cell, CardSet]  # the cards that each gap of a line can still take
_MOST_GAPS = {EASY: 2, MEDIUM: 3, HARD: 5, EXPERT: 5}


class Reading(NamedTuple):
    """What a person sees in one line: the few ways left to meet its clue, and the cards that help."""

    line: CluedLine
    gaps: Gaps
    ways: list[Way]  # those of the gaps' ways that the cards left allow
    wanted: CardSet  # the cards that meet a need in some way
    refused: CandidateSet  # the candidates that meet no need, if the line has no gap to spare


def _read_line(line: CluedLine, gaps: Gaps, left: CardSet) -> Reading | None:
    """Work out which ways of finishing a line the cards `left` allow; None if they are too many to weigh."""
    ways: list[Way] = []
    wanted, has_spare_gap = 0, False
    for way in gaps.ways:
        for cards, count in way.needs:
            if (cards & left).bit_count() < count:
                break
        else:
            if len(ways) == MOST_ALTERNATIVES:
                return None
            ways.append(way)
            wanted |= way.cards
            has_spare_gap = has_spare_gap or way.size < len(gaps.cells)
    return Reading(line, gaps, ways, wanted, 0 if has_spare_gap else (ALL_CARDS ^ wanted) * gaps.spread)


def takers_of(offers: Offers, cards: CardSet) -> tuple[list[Cell], CardSet]:
    """Return the gaps that can take any of `cards`, and which of the cards some gap can take."""
    takers, taken = [], 0
    for cell, offer in offers.items():
        if offer & cards:
            takers.append(cell)
            taken |= offer
    return takers, taken & cards


def fit(way: Way, offers: Offers) -> Offers:
    """Return the cards that each gap may hold if the line is finished in this way; empty if it cannot be."""
    allowed = dict.fromkeys(offers, way.cards if way.size == len(offers) else ALL_CARDS)
    for cards, count in way.needs:
        takers, taken = takers_of(offers, cards)
        if len(takers) < count or taken.bit_count() < count:
            return {}
        if len(takers) == count:
            for cell in takers:
                allowed[cell] &= cards
    for cell, offer in offers.items():
        if not offer & allowed[cell]:
            return {}
    return allowed


def offers_in(candidates: CandidateSet, reading: Reading) -> Offers:
    return {cell: cards_at(candidates, cell) for cell in reading.gaps.cells}


def allowed_in(reading: Reading, offers: Offers) -> Offers:
    """Return the cards that each gap may hold, whichever way the line is finished."""
    allowed = dict.fromkeys(offers, 0)
    for way in reading.ways:
        for cell, cards in fit(way, offers).items():
            allowed[cell] |= cards
    return allowed


def reserved_by(reading: Reading, offers: Offers) -> CardSet:
    """Return the cards that the line uses, whichever way it is finished."""
    _, on_offer = takers_of(offers, reading.wanted)
    reserved = on_offer
    for way in reading.ways:
        used = sum(cards for cards, count in way.needs if (cards & on_offer).bit_count() == count)
        if reserved & ~used and fit(way, offers):
            reserved &= used
    return reserved


class CrossCardsReasoner(Reasoner):
    def __init__(self, puzzle: Puzzle, space: Space, compatible: Mapping[Candidate, CandidateSet]) -> None:
        super().__init__(puzzle, space, compatible)
        self._lines = clued_lines(puzzle)
        self._most_gaps = _MOST_GAPS
        self._readings: dict[tuple[CandidateSet, CardSet, int], list[Reading]] = {}
        # Most steps leave most lines as they were. These are by a line's candidates and its gaps.
        self._nothing_forced: set[tuple[CandidateSet, CellSet]] = set()
        self._reserved: dict[tuple[CandidateSet, CellSet], CardSet] = {}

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
        lines = self.readings(position, level)
        yield self._forced_gaps(position, lines)
        if level in (HARD, EXPERT):
            yield self._reserved_cards(position, lines)

    def readings(self, position: Position, level: str) -> list[Reading]:
        """Return the lines that are simple enough to read at `level`, and that still need something."""
        key = position.placed, position.left, self._most_gaps[level]
        # Striking out candidates changes no reading, so the same ones are asked for many times.
        if key not in self._readings:
            self._readings[key] = self._read_lines(*key)
        return self._readings[key]

    def _read_lines(self, placed: CandidateSet, left: CardSet, most_gaps: int) -> list[Reading]:
        readings = []
        for line in self._lines:
            gaps = line.gaps(placed)
            if gaps.unmet and len(gaps.cells) <= most_gaps and (reading := _read_line(line, gaps, left)):
                readings.append(reading)
        return readings

    def _forced_gaps(self, position: Position, lines: list[Reading]) -> Iterator[Deduction]:
        """Find the gaps that must meet a line's need, because no others can."""
        for reading in lines:
            state = position.candidates & reading.line.region, reading.gaps.spread
            if state in self._nothing_forced:
                continue
            struck, offers = 0, offers_in(position.candidates, reading)
            for cell, cards in allowed_in(reading, offers).items():
                struck |= in_cell(offers[cell] & ~cards, cell)
            if struck:
                yield _in_line(Technique.FORCED_GAP, struck, reading, position)
            else:
                self._nothing_forced.add(state)

    def _reserved_cards(self, position: Position, lines: list[Reading]) -> Iterator[Deduction]:
        """Rule out elsewhere the cards that a line uses, whichever way it meets its clue."""
        for reading in lines:
            state = position.candidates & reading.line.region, reading.gaps.spread
            if state not in self._reserved:
                self._reserved[state] = reserved_by(reading, offers_in(position.candidates, reading))
            elsewhere = self.space.everywhere ^ reading.gaps.spread
            if struck := position.candidates & self._reserved[state] * elsewhere:
                yield _in_line(Technique.RESERVED_CARDS, struck, reading, position)


def _in_line(technique: Technique, struck: CandidateSet, reading: Reading, position: Position) -> Deduction:
    return Deduction(
        technique, struck, reading.gaps.spread, reading.wanted & position.left, reading.line.cells
    )
