"""The solver's way through a puzzle: one card at a time, the plainest first.

When no card can be placed it strikes out candidates, easiest technique first, until one can. Of those
deductions it keeps only the ones that this card needs. The others will be found again if they matter later.
"""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from printkit.puzzles.bits import (
    Candidate,
    CandidateSet,
    candidate_at,
    card_of,
    cards_at,
    cell_mask,
    cell_of,
    cells_in,
    members,
)
from printkit.puzzles.explain import arguments
from printkit.puzzles.explainer import Argument, Explainer
from printkit.puzzles.facts import Limited
from printkit.puzzles.model import BEYOND, EXPERT, LEVELS, FullGrid
from printkit.puzzles.reasoner import Deduction, Position
from printkit.puzzles.solve.solver import level_needed, only_cards, only_places, techniques
from printkit.puzzles.step import Technique


class Move(NamedTuple):
    """A step in the making, while it is not yet known what later ones will need of it."""

    technique: Technique
    level: str
    paper: Position
    argument: Argument
    placed: Candidate | None = None


class _Opening(NamedTuple):
    """A card that can be placed."""

    technique: Technique
    level: str
    candidate: Candidate
    relies_on: CandidateSet


class _Trial(NamedTuple):
    """A deduction made in the hope of an opening."""

    deduction: Deduction
    level: str
    notes: CandidateSet  # what was struck out when it was found
    fresh: CandidateSet  # what no trial before it struck out


class Walk:
    def __init__(self, explainer: Explainer, start: Position, solution: FullGrid) -> None:
        self._explainer = explainer
        self._reasoner = explainer.reasoner
        self._solution = solution
        self._paper = start  # the cards written in, with nothing struck out
        self._seen: dict[str, Position] = {}  # the paper at a glance, by level
        self._notes: CandidateSet = 0
        self._limits: list[tuple[Limited, CandidateSet]] = []
        grade = level_needed(self._reasoner, start)
        self._levels = LEVELS if grade == BEYOND else LEVELS[: LEVELS.index(grade) + 1]

    def __iter__(self) -> Iterator[list[Move]]:
        """For each card in turn, the moves that end with placing it."""
        while self._paper.placed.bit_count() < len(self._solution):
            moves, candidate = self._to_next_card()
            yield moves
            self._paper, self._seen = self._reasoner.place(self._paper, 1 << candidate), {}

    def _to_next_card(self) -> tuple[list[Move], Candidate]:
        notes = self._notes
        trials: list[_Trial] = []
        while not (openings := self._openings(notes)):
            more = self._trials(notes)
            if not more:
                candidate = self._most_constrained(notes)
                return [Move(Technique.ON_TRUST, BEYOND, self._paper, Argument(()), candidate)], candidate
            trials += more
            notes |= sum(trial.fresh for trial in more)
        opening = min(openings, key=lambda each: self._cost(each, trials))
        return [*self._keep(trials, opening.relies_on), self._placing(opening)], opening.candidate

    def _view(self, level: str, notes: CandidateSet) -> Position:
        if level not in self._seen:
            self._seen[level] = self._reasoner.look(self._paper, level)
        candidates, placed, left = self._seen[level]
        return Position(candidates & ~notes, placed, left)

    def _openings(self, notes: CandidateSet) -> list[_Opening]:
        """Those of the easiest technique, at the lowest level that has any."""
        for level in self._levels:
            view = self._view(level, notes)
            noted = self._seen[level].candidates & notes
            if found := members(only_cards(self._reasoner, view)):
                return [
                    _Opening(Technique.ONLY_CARD, level, candidate, noted & cell_mask(cell_of(candidate)))
                    for candidate in found
                ]
            if found := members(only_places(self._reasoner, view, level)):
                card_mask = self._reasoner.space.card_mask
                return [
                    _Opening(Technique.ONLY_PLACE, level, candidate, noted & card_mask(card_of(candidate)))
                    for candidate in found
                ]
        return []

    def _cost(self, opening: _Opening, trials: list[_Trial]) -> tuple[int, int]:
        """The deductions that it needs, and then the checks in the step itself."""
        checks = opening.relies_on.bit_count()
        if opening.technique is Technique.ONLY_CARD:
            checks += self._explainer.checks_in_cell(self._paper, cell_of(opening.candidate), opening.level)
        return sum(bool(trial.fresh & opening.relies_on) for trial in trials), checks

    def _trials(self, notes: CandidateSet) -> list[_Trial]:
        """The plainest deduction that opens a card, or else all those of the lowest level that has any."""
        found: list[tuple[Deduction, str]] = []
        for level in self._levels:
            if level != EXPERT or not found:  # a what-if is the last resort
                deductions = chain.from_iterable(techniques(self._reasoner, self._view(level, notes), level))
                found += [(deduction, level) for deduction in deductions]
        plainest_first = sorted(found, key=lambda each: each[0].checks)
        for deduction, level in plainest_first:
            if self._openings(notes | deduction.struck):
                return [_Trial(deduction, level, notes, deduction.struck)]
        trials, struck = [], notes
        for deduction, level in plainest_first:
            if level == found[0][1]:
                trials.append(_Trial(deduction, level, notes, deduction.struck & ~struck))
                struck |= deduction.struck
        return trials

    def _keep(self, trials: list[_Trial], needed: CandidateSet) -> list[Move]:
        """Note down the trials that strike out what is `needed`, and those that they need in turn."""
        moves: list[Move] = []
        for deduction, level, notes, fresh in reversed(trials):
            if target := fresh & needed:
                argument = arguments.elimination(
                    self._explainer, self._paper, notes, self._notes, level, deduction, target
                )
                moves.insert(0, Move(deduction.technique, level, self._paper, argument))
                # It may say more than was asked of it, and so spare an earlier trial.
                needed = needed & ~argument.struck | argument.relies_on
        for move in moves:
            facts, _, struck, _ = move.argument
            self._notes |= struck
            self._limits += [(fact, struck) for fact in facts if isinstance(fact, Limited)]
        return moves

    def _placing(self, opening: _Opening) -> Move:
        technique, level, candidate, _ = opening
        if technique is Technique.ONLY_CARD:
            argument = arguments.only_card(
                self._explainer, self._paper, self._notes, level, candidate, self._limits
            )
        else:
            argument = arguments.only_place(self._explainer, self._paper, self._notes, level, candidate)
        return Move(technique, level, self._paper, argument, candidate)

    def _most_constrained(self, notes: CandidateSet) -> Candidate:
        """The true card of a cell with fewest candidates."""
        candidates, placed, _ = self._view(LEVELS[-1], notes)
        cell = min(cells_in(candidates ^ placed), key=lambda cell: cards_at(candidates, cell).bit_count())
        return candidate_at(cell, self._solution[cell])
