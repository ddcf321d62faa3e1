"""The one interface that every kind of puzzle implements."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from printkit.cards import Card
from printkit.puzzles.bits import Option, OptionSet, Space, members
from printkit.puzzles.model import Cell, FullGrid, Grid, Puzzle, cell_name
from printkit.puzzles.reasoner import Reasoner
from printkit.puzzles.rng import Rng

Narrowing = Callable[[OptionSet, OptionSet], OptionSet]


class Kind(ABC):
    """A puzzle's rules, in the forms that the validator, the solver and the generator need."""

    name: str
    title: str
    size: int
    clues: tuple[str, ...] = ()  # the names a row or a column may carry
    empty_cells: Mapping[str, range]  # by level: how many cells the generator aims to leave empty

    def broken_rule(self, puzzle: Puzzle, grid: Grid | None = None) -> str | None:
        """A sentence on the first rule broken by `grid` (partial or full; by default the puzzle's own).

        This is the plain statement of the rules, against which the validator checks its answers.
        """
        grid = puzzle.grid if grid is None else grid
        seen: dict[Card, Cell] = {}
        for cell, card in enumerate(grid):
            if card is not None and seen.setdefault(card, cell) != cell:
                first, second = cell_name(seen[card], self.size), cell_name(cell, self.size)
                return f"{card.label} is used twice, in {first} and {second}."
        return self._own_broken_rule(puzzle, grid)

    def clues_for(self, hand: Sequence[Card]) -> list[str]:
        """The clues that are true of a full line and do not understate it, the most telling first."""
        return []

    @cached_property
    def space(self) -> Space:
        return Space(self.size * self.size)

    @cached_property
    def compatible(self) -> Mapping[Option, OptionSet]:
        """For each option, the options that it leaves standing, itself included."""
        space = self.space
        return {
            option: space.all_options & ~(space.rivals(option) | self._clashes(option))
            for option in members(space.all_options)
        }

    @abstractmethod
    def _own_broken_rule(self, puzzle: Puzzle, grid: Grid) -> str | None:
        """As `broken_rule`, for a grid that uses no card twice."""

    def _clashes(self, option: Option) -> OptionSet:
        """The options in other cells that this kind's rules forbid beside `option`."""
        return 0

    def narrowing(self, puzzle: Puzzle) -> Narrowing:
        """The validator's use of rules that span more than two cells.

        The function takes the options and the placed options, and returns the options that may still be
        in a solution: none, if a full line breaks its rule.
        """
        return lambda options, placed: options

    @abstractmethod
    def reasoner(self, puzzle: Puzzle) -> Reasoner:
        """How a person reasons about this puzzle."""

    @abstractmethod
    def deal(self, level: str, rng: Rng) -> Puzzle | None:
        """A full grid, with its clues, that promises a puzzle of `level`; None if this try failed."""

    def worth_emptying(self, full: Puzzle, solution: FullGrid, cells: list[Cell]) -> list[Cell]:
        """Those of `cells` that the generator should try to empty, in the same order."""
        return cells

    @abstractmethod
    def digging_order(self, solution: FullGrid, empty: list[Cell], cells: list[Cell]) -> list[Cell]:
        """A copy of `cells`, which come shuffled, with the best one to empty next first."""
