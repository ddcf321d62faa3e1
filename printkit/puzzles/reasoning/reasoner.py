"""`Reasoner`, which tells the human-style solver what can be seen in a puzzle, and what deduced."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from printkit.puzzles.bits import (
    STRIDE,
    Candidate,
    CandidateSet,
    CardSet,
    CellSet,
    Space,
    candidates_of,
    members,
    set_of,
    spread,
)
from printkit.puzzles.model import Cell, Puzzle
from printkit.puzzles.reasoning.step import Technique

MOST_ALTERNATIVES = 6  # that one step may ask a person to weigh


class Position(NamedTuple):
    """A puzzle part-way through. `candidates` includes `placed`; `left` is the cards still to place."""

    candidates: CandidateSet
    placed: CandidateSet
    left: CardSet


class Consequence(NamedTuple):
    """A cell or a card that a supposition leaves with one candidate, or with none."""

    region: CandidateSet  # all the candidates of that cell or card
    forced: Candidate | None


class Deduction(NamedTuple):
    """Candidates that a technique strikes out, by reasoning about some cards in some cells."""

    technique: Technique
    struck: CandidateSet
    cells: CellSet = 0
    cards: CardSet = 0
    line: range | None = None  # the cells of the line whose clue it uses
    chain: tuple[Consequence, ...] = ()  # of a what-if

    @property
    def checks(self) -> int:
        """How much there is to weigh: each of its cards in each of its cells."""
        return self.cells.bit_count() * self.cards.bit_count()


class Reasoner:
    """One person's view of one puzzle. The solver works through this alone."""

    def __init__(self, puzzle: Puzzle, space: Space, compatible: Mapping[Candidate, CandidateSet]) -> None:
        self.size = puzzle.size
        self.space = space
        self.compatible = compatible
        self.uses_every_card = not puzzle.has_spares

    def start(self, puzzle: Puzzle) -> Position:
        return self.opening(candidates_of(puzzle.grid), set_of(puzzle.cards), puzzle.empty_cells)

    def opening(self, givens: CandidateSet, cards: CardSet, empty_cells: list[Cell]) -> Position:
        return self.place(Position(givens | cards * spread(empty_cells), 0, cards), givens)

    def place(self, position: Position, fresh: CandidateSet) -> Position:
        candidates, placed, left = position
        for candidate in members(fresh):
            candidates &= self.compatible[candidate]
            left &= ~(1 << candidate % STRIDE)
        return Position(candidates, placed | fresh, left)

    def look(self, position: Position, level: str) -> Position:
        """Strike out the candidates that a person at `level` rejects on sight, with no notes."""
        return position

    def strongest(self) -> "Reasoner":
        """Return a reasoner with the same techniques that may see more. A generated puzzle must stall it."""
        return self

    def techniques(self, position: Position, level: str) -> Iterator[Iterator[Deduction]]:
        """Yield what each of this kind's own techniques finds at `level`, easiest technique first."""
        yield from ()
