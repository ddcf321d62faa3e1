"""Grading a proven puzzle: its level, and its effort.

Effort is a model of how many checks a person makes to solve a puzzle. It never changes a level.
The person tries the easiest technique first, looking at one spot after another in no special order. With
`moves` open among `spots`, that takes (spots + 1) / (moves + 1) looks on average, the last of which is the
step itself. With none open it takes a look at every spot, and then the next technique is tried. So a puzzle
that always offers several moves is light work, and one that offers a single move is heavy, at any level.
"""

from dataclasses import dataclass, field
from functools import cached_property

from printkit.puzzles.bits import CandidateSet, candidate_at, cells_in, members
from printkit.puzzles.kinds import kind_of
from printkit.puzzles.model import EASY, LEVELS, MEDIUM, FullGrid, Puzzle
from printkit.puzzles.reasoning.reasoner import Position, Reasoner
from printkit.puzzles.solve.solver import find_deductions, find_only_cards, find_only_places, level_needed
from printkit.puzzles.validator import Proven


@dataclass(frozen=True)
class Graded:
    """A proven puzzle with its level, and its `number` if it is from the library. Only these are printed."""

    proven: Proven
    level: str
    number: int | None = None
    stored_effort: int | None = field(default=None, compare=False, repr=False)  # the library keeps it

    def __post_init__(self) -> None:
        if not isinstance(self.proven, Proven):
            raise TypeError("Only a puzzle that passed the validator can be graded: call prove(puzzle).")

    @property
    def puzzle(self) -> Puzzle:
        return self.proven.puzzle

    @property
    def solution(self) -> FullGrid:
        return self.proven.solution

    @cached_property
    def effort(self) -> int:
        if self.stored_effort is not None:
            return self.stored_effort
        return effort(self.proven)


def grade(proven: Proven) -> Graded:
    """Grade a puzzle by the hardest reasoning it needs."""
    reasoner = kind_of(proven.puzzle).reasoner(proven.puzzle)
    return Graded(proven, level_needed(reasoner, reasoner.start(proven.puzzle)))


def effort(proven: Proven) -> int:
    """Return the checks, each of one card in one cell, that the model's person makes in all."""
    reasoner = kind_of(proven.puzzle).reasoner(proven.puzzle)
    position, checks = reasoner.start(proven.puzzle), 0.0
    while gaps := len(proven.solution) - position.placed.bit_count():
        moves, spent = _scan(reasoner, position, gaps)
        if not moves:
            moves, position, more_checks = _eliminate(reasoner, position)
            spent += more_checks
        if not moves:  # beyond the techniques: the person looks up a card
            cell = cells_in(position.candidates ^ position.placed)[0]
            moves = 1 << candidate_at(cell, proven.solution[cell])
        position = reasoner.place(position, 1 << members(moves)[0])
        checks += spent
    return round(checks)


def _scan(reasoner: Reasoner, position: Position, gaps: int) -> tuple[CandidateSet, float]:
    """Look for a card to place at a glance: the moves open, and the checks made."""
    cards, checks, tried = position.left.bit_count(), 0.0, None
    for level in (EASY, MEDIUM):
        seen = reasoner.look(position, level)
        if seen == tried:
            break
        moves, tried = find_only_cards(reasoner, seen), seen
        checks += _looks(gaps, moves.bit_count()) * cards
        if moves:
            return moves, checks
    moves = find_only_places(reasoner, seen, MEDIUM)
    return moves, checks + _looks(cards, moves.bit_count()) * gaps


def _eliminate(reasoner: Reasoner, position: Position) -> tuple[CandidateSet, Position, float]:
    """Work on pencil notes until a card can be placed. Each technique tried reads every note once."""
    checks = 0.0
    while True:
        for level in LEVELS:
            position = reasoner.look(position, level)
            if moves := find_only_cards(reasoner, position) | find_only_places(reasoner, position, level):
                return moves, position, checks
            notes = (position.candidates ^ position.placed).bit_count()
            found = []
            for technique in find_deductions(reasoner, position, level):
                checks += notes
                if found := list(technique):
                    break
            if found:
                break
        else:
            return 0, position, checks
        for deduction in found:
            # Each link of a what-if, and the supposition itself, means reading the notes again.
            checks += deduction.checks + notes * len(deduction.chain)
            position = position._replace(candidates=position.candidates & ~deduction.struck)


def _looks(spots: int, moves: int) -> float:
    """Return how many spots a person looks at, on average, to find one of `moves`."""
    return (spots + 1) / (moves + 1) if moves else spots
