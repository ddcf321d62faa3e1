"""The one interface that every kind of puzzle implements."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from typing import Self

from printkit.cards import DECK, RANKS, Card
from printkit.errors import InputError
from printkit.names import listed
from printkit.puzzles.bits import Option, OptionSet, Space, members, set_of
from printkit.puzzles.explainer import Explainer
from printkit.puzzles.model import Cell, FullGrid, Grid, Puzzle, cell_name
from printkit.puzzles.reasoner import Reasoner
from printkit.puzzles.rng import Rng
from printkit.puzzles.step import Technique

Narrowing = Callable[[OptionSet, OptionSet], OptionSet]


class Kind(ABC):
    """A puzzle's rules at one size, in the forms that the validator, the solver and the generator need."""

    name: str
    title: str
    sizes: tuple[int, ...]  # the rows that its square grid may have, fewest first
    ranks: tuple[str, ...] = RANKS  # of its deck, which holds them in all four suits
    clues: tuple[str, ...] = ()  # the names a row or a column may carry
    empty_cells: Mapping[str, range]  # by level: how many cells the generator aims to leave empty
    techniques: Mapping[
        Technique, str
    ]  # easiest first: the level at which generated puzzles begin to need each

    def __init__(self, size: int) -> None:
        self.size = size

    @classmethod
    def sized(cls, size: int) -> Self:
        """This kind of puzzle with `size` rows and columns."""
        if size not in cls.sizes:
            sizes = listed((f"{each}×{each}" for each in cls.sizes), "or")
            raise InputError(f"A {cls.title} grid is {sizes}, not {size}×{size}.", option="grid")
        return cls._shared(size)

    @classmethod
    @cache  # a kind's tables take a while to build, and it has only a few sizes
    def _shared(cls, size: int) -> Self:
        return cls(size)

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return tuple(card for card in DECK if card.rank in self.ranks)

    def rest_of_deck(self, grid: Grid) -> tuple[Card, ...]:
        """The cards to place when a puzzle lists none."""
        used = set(grid)
        return tuple(card for card in self.deck if card not in used)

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
        options = set_of(self.deck) * space.everywhere
        return {
            option: options & ~(space.rivals(option) | self._clashes(option)) for option in members(options)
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
    def explainer(self, puzzle: Puzzle) -> Explainer:
        """The facts behind that reasoning."""

    @abstractmethod
    def deal(self, level: str, rng: Rng) -> Puzzle | None:
        """A full grid, with its clues, that promises a puzzle of `level`; None if this try failed."""

    def worth_emptying(self, full: Puzzle, solution: FullGrid, cells: list[Cell]) -> list[Cell]:
        """Those of `cells` that the generator should try to empty, in the same order."""
        return cells

    @abstractmethod
    def digging_order(self, solution: FullGrid, empty: list[Cell], cells: list[Cell]) -> list[Cell]:
        """A copy of `cells`, which come shuffled, with the best one to empty next first."""
