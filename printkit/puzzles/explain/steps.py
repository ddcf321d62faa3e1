"""The steps that solve a puzzle: one card at a time, the plainest first.

When no card can be placed the solver strikes out candidates, easiest technique first, until one can. Of
those deductions it keeps only what that card needs. The others will be found again if they matter later.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice
from types import MappingProxyType
from typing import NamedTuple

from printkit.cards import Card
from printkit.errors import PuzzleError
from printkit.puzzles.bits import (
    Candidate,
    CandidateSet,
    candidate_at,
    card_of,
    cards_at,
    cards_in,
    cell_mask,
    cell_of,
    cells_in,
    members,
    set_of,
    split,
    spread,
)
from printkit.puzzles.explain.arguments import argue_elimination, argue_only_card, argue_only_place
from printkit.puzzles.kinds import kind_of
from printkit.puzzles.model import BEYOND, EXPERT, LEVELS, Cell, FullGrid, cell_name, levels_up_to
from printkit.puzzles.reasoning.explainer import Argument, Explainer, as_cards, as_placements
from printkit.puzzles.reasoning.facts import Limited, Placement
from printkit.puzzles.reasoning.reasoner import Deduction, Position
from printkit.puzzles.reasoning.step import OnlyPlaceStep, Step, Technique
from printkit.puzzles.solve.solver import find_deductions, find_only_cards, find_only_places, level_needed
from printkit.puzzles.validator import Proven

_NOTHING: Mapping[Cell, Card] = MappingProxyType({})


class _Move(NamedTuple):
    """A step before it is known what later ones will need of it."""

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
    """A deduction that is kept only if it leads to an opening."""

    deduction: Deduction
    level: str
    notes: CandidateSet  # what was struck out when it was found
    fresh: CandidateSet  # what no trial before it struck out


class _Walk:
    """The solver's way through one puzzle, with the pencil notes that its steps have made so far."""

    def __init__(self, explainer: Explainer, start: Position, solution: FullGrid) -> None:
        self.explainer = explainer
        self._reasoner = explainer.reasoner
        self._solution = solution
        self._paper = start  # the cards written in, with nothing struck out
        self._seen: dict[str, Position] = {}  # the paper at a glance, by level
        self._notes: CandidateSet = 0
        self._limits: list[tuple[Limited, CandidateSet]] = []
        self._levels = levels_up_to(level_needed(self._reasoner, start))

    def __iter__(self) -> Iterator[list[_Move]]:
        """Yield, for each card in turn, the moves that end with placing it."""
        while self._paper.placed.bit_count() < len(self._solution):
            moves, candidate = self._to_next_card()
            yield moves
            self._paper, self._seen = self._reasoner.place(self._paper, 1 << candidate), {}

    def _to_next_card(self) -> tuple[list[_Move], Candidate]:
        notes = self._notes
        trials: list[_Trial] = []
        while not (openings := self._openings(notes)):
            more = self._trials(notes)
            if not more:
                candidate = self._most_constrained(notes)
                return [_Move(Technique.ON_TRUST, BEYOND, self._paper, Argument(()), candidate)], candidate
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
        """Return the openings of the easiest technique, at the lowest level that has any."""
        for level in self._levels:
            view = self._view(level, notes)
            noted = self._seen[level].candidates & notes
            if found := members(find_only_cards(self._reasoner, view)):
                return [
                    _Opening(Technique.ONLY_CARD, level, candidate, noted & cell_mask(cell_of(candidate)))
                    for candidate in found
                ]
            if found := members(find_only_places(self._reasoner, view, level)):
                card_mask = self._reasoner.space.card_mask
                return [
                    _Opening(Technique.ONLY_PLACE, level, candidate, noted & card_mask(card_of(candidate)))
                    for candidate in found
                ]
        return []

    def _cost(self, opening: _Opening, trials: list[_Trial]) -> tuple[int, int]:
        """Count the deductions that an opening needs, and then the checks in the step itself."""
        checks = opening.relies_on.bit_count()
        if opening.technique is Technique.ONLY_CARD:
            checks += self.explainer.checks_in_cell(self._paper, cell_of(opening.candidate), opening.level)
        return sum(bool(trial.fresh & opening.relies_on) for trial in trials), checks

    def _trials(self, notes: CandidateSet) -> list[_Trial]:
        """Return the plainest deduction that opens a card, or else all of the lowest level that has any."""
        found: list[tuple[Deduction, str]] = []
        for level in self._levels:
            if level != EXPERT or not found:  # a what-if is the last resort
                deductions = chain.from_iterable(
                    find_deductions(self._reasoner, self._view(level, notes), level)
                )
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

    def _keep(self, trials: list[_Trial], needed: CandidateSet) -> list[_Move]:
        """Note down the trials that strike out what is `needed`, and those that they need in turn."""
        moves: list[_Move] = []
        for deduction, level, notes, fresh in reversed(trials):
            if target := fresh & needed:
                argument = argue_elimination(
                    self.explainer, self._paper, notes, self._notes, level, deduction, target
                )
                moves.insert(0, _Move(deduction.technique, level, self._paper, argument))
                # It may say more than was asked of it, and so spare an earlier trial.
                needed = needed & ~argument.struck | argument.relies_on
        for move in moves:
            facts, struck = move.argument.facts, move.argument.struck
            self._notes |= struck
            self._limits += [(fact, struck) for fact in facts if isinstance(fact, Limited)]
        return moves

    def _placing(self, opening: _Opening) -> _Move:
        technique, level, candidate, _ = opening
        if technique is Technique.ONLY_CARD:
            argument = argue_only_card(
                self.explainer, self._paper, self._notes, level, candidate, self._limits
            )
        else:
            argument = argue_only_place(self.explainer, self._paper, self._notes, level, candidate)
        return _Move(technique, level, self._paper, argument, candidate)

    def _most_constrained(self, notes: CandidateSet) -> Candidate:
        """Return the true card of a cell with fewest candidates."""
        candidates, placed, _ = self._view(LEVELS[-1], notes)
        cell = min(cells_in(candidates ^ placed), key=lambda cell: cards_at(candidates, cell).bit_count())
        return candidate_at(cell, self._solution[cell])


def explain(proven: Proven, placed: Mapping[Cell, Card] = _NOTHING) -> list[Step]:
    """Return every step to the solution, from the start or from the correct cards `placed`, by cell."""
    walk = _start_walk(proven, placed)
    return _build_steps(proven, placed, walk.explainer, walk)


def next_hint(proven: Proven, placed: Mapping[Cell, Card] = _NOTHING) -> list[Step]:
    """Return the steps up to and including the next placement; none if the grid is full."""
    walk = _start_walk(proven, placed)
    return _build_steps(proven, placed, walk.explainer, islice(walk, 1))


def _start_walk(proven: Proven, placed: Mapping[Cell, Card]) -> _Walk:
    puzzle = proven.puzzle
    for cell, card in placed.items():
        if proven.solution[cell] != card:
            raise PuzzleError("puzzles.wrong_card", card=card.label, cell=cell_name(cell, puzzle.size))
    explainer = kind_of(puzzle).explainer(puzzle)
    pencilled = set_of(candidate_at(cell, card) for cell, card in placed.items())
    start = explainer.reasoner.place(explainer.reasoner.start(puzzle), pencilled)
    return _Walk(explainer, start, proven.solution)


def _build_steps(
    proven: Proven, placed: Mapping[Cell, Card], explainer: Explainer, walk: Iterable[list[_Move]]
) -> list[Step]:
    grid = [placed.get(cell, given) for cell, given in enumerate(proven.puzzle.grid)]
    steps: list[Step] = []
    filled_by: dict[Cell, int] = {}
    struck_by: dict[int, CandidateSet] = {}
    for move, struck in _needed_moves([move for moves in walk for move in moves]):
        facts, relies_on, _, links, step_type = move.argument
        placement = None if move.placed is None else Placement(*split(move.placed))
        step = step_type(
            move.technique,
            move.level,
            tuple(grid),
            as_cards(move.paper.left),
            tuple(facts),
            tuple(links),
            placement,
            as_placements(struck),
        )
        rests_on = [filled_by[cell] for cell in step.evidence.cells if cell in filled_by]
        rests_on += [earlier for earlier, candidates in struck_by.items() if candidates & relies_on]
        if placement:
            grid[placement.cell], filled_by[placement.cell] = placement.card, len(steps)
        else:
            struck_by[len(steps)] = struck
        if isinstance(step, OnlyPlaceStep) and placement and not relies_on:
            step = replace(step, choices=as_cards(cards_at(move.paper.candidates, placement.cell)))
        clued_lines = explainer.clued_lines(move.paper, step)
        steps.append(replace(step, rests_on=tuple(sorted(rests_on)), clued_lines=clued_lines))
    return steps


def _needed_moves(moves: list[_Move]) -> list[tuple[_Move, CandidateSet]]:
    """Return the moves that place a card or that a later one needs, each with what it is to strike out."""
    struck_before = [0]
    for move in moves:
        struck_before.append(struck_before[-1] | move.argument.struck)
    kept, needed = [], 0
    for move, before in zip(moves[::-1], struck_before[-2::-1], strict=True):
        struck = move.argument.struck
        used = struck & ~before & needed
        if move.argument.step_type.sweeps:
            struck = cards_in(used) * spread(cells_in(used))
        if used or move.placed is not None:
            kept.append((move, struck))
            needed |= move.argument.relies_on
    return kept[::-1]
