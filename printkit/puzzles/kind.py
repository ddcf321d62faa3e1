"""`Kind`: all that is particular to one kind of puzzle. Read this to add one.

A kind must give its `name`, `title` and `sizes`, and its rules. If each rule is about two cards,
`pair_rules` is enough, and the defaults below validate, solve, explain and generate it. A rule about more
cards, such as a line's clue, needs the methods under each heading. To be printed it needs a layout of
its name, and to be taught a `lesson`. Then `register` it in kinds.py.
"""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from itertools import combinations
from pathlib import Path
from typing import NamedTuple, Self

from printkit.cards import DECK, RANKS, Card
from printkit.errors import InputError
from printkit.notices import Notice
from printkit.puzzles.bits import (
    Candidate,
    CandidateSet,
    CardSet,
    Space,
    candidate_at,
    cards_at,
    members,
    set_of,
    split,
)
from printkit.puzzles.model import EASY, EXPERT, HARD, MEDIUM, Cell, FullGrid, Grid, Puzzle, cell_name
from printkit.puzzles.pair_rules import PairRule, reach
from printkit.puzzles.reasoning.explainer import Explainer
from printkit.puzzles.reasoning.reasoner import Reasoner
from printkit.puzzles.reasoning.step import Technique
from printkit.puzzles.search import Search
from printkit.puzzles.teaching import Lesson
from printkit.rng import Rng

# The least and the most of a grid that each level leaves empty, unless a kind has figures of its own.
_EMPTY_SHARES = {EASY: (0.3, 0.4), MEDIUM: (0.4, 0.6), HARD: (0.5, 0.8), EXPERT: (0.55, 0.85)}

Pattern = Sequence[tuple[CardSet, int]]  # sets of cards, and how many of each a line holds


class CluePatterns(NamedTuple):
    """A clue as data: a line meets it by matching one of `ways` and none of `unless`."""

    ways: Sequence[Pattern]
    unless: Sequence[Pattern]


class Kind:
    """A kind of puzzle at one size. Get one from `KINDS`, `kind_of` or `sized`."""

    name: str  # as typed in commands and files; also the name of its layout
    title: str  # as notices give it
    sizes: tuple[int, ...]  # the rows that its square grid may have, fewest first; the last is the default
    ranks: tuple[str, ...] = RANKS  # of its deck, which holds them in all four suits
    pair_rules: tuple[PairRule, ...] = ()  # quickest to check first
    clues: tuple[str, ...] = ()  # the names that a row or a column may carry, rarest first
    clue_meanings: Mapping[str, tuple[str, ...]] = {}  # the English wordings that a file may give for each
    templates: Path | None = None  # a folder of layouts/ and languages/, if ours do not hold its own
    has_library = False  # whether ready-made puzzles ship with it

    # Easiest first: the level at which generated puzzles begin to need each.
    techniques: Mapping[Technique, str] = {
        Technique.ONLY_CARD: EASY,
        Technique.ONLY_PLACE: MEDIUM,
        Technique.PARTNER_CELLS: HARD,
        Technique.PARTNER_CARDS: HARD,
        Technique.WHAT_IF: EXPERT,
    }
    easy_may_need = EASY  # the level whose techniques an easy puzzle from the library or a file may use
    lesson = Lesson()
    nudge_room = 1.0  # how much room its nudges take for each empty cell, as a multiple of Cardoku's

    def __init__(self, size: int) -> None:
        self.size = size

    def printed_name(self) -> str:
        """Return its name on paper. A kind that the language files name takes it from there."""
        return self.title

    # The rules, as a person would check them

    def own_broken_rule(self, puzzle: Puzzle, grid: Grid) -> Notice | None:
        """Return the first of this kind's rules that `grid` breaks. It uses no card twice."""
        for rule in self.pair_rules:
            for group in rule.groups(self.size):
                held = [(card, cell_name(cell, self.size)) for cell in group if (card := grid[cell])]
                for (card, cell), (other, other_cell) in combinations(held, 2):
                    if rule.bars(card) >> other & 1:
                        return Notice(
                            "puzzles.cards_clash",
                            card=card.label,
                            cell=cell,
                            other=other.label,
                            other_cell=other_cell,
                        )
        return None

    def clues_for(self, hand: Sequence[Card]) -> list[str]:
        """Return the clues that are true of a full line and do not understate it, the most telling first."""
        return []

    def clue_patterns(self, clue: str) -> CluePatterns:
        """Return one of `clues` as data, for a board in a browser to check."""
        raise KeyError(clue)

    # For the validator

    def search(self, puzzle: Puzzle) -> Search:
        """Return an exhaustive search that applies every rule. It must use nothing of `reasoner`."""
        return Search(puzzle, self.space, self.compatible)

    def sparse_searches(self, puzzle: Puzzle) -> list[Search]:
        """Return any slower searches that do better on a grid with few givens."""
        return []

    # For the solver and its explanations

    def reasoner(self, puzzle: Puzzle) -> Reasoner:
        """Return what a person sees and deduces in this puzzle, besides the techniques of all kinds."""
        return Reasoner(puzzle, self.space, self.compatible)

    def explainer(self, puzzle: Puzzle) -> Explainer:
        """Return what gives the facts behind that reasoning."""
        return Explainer(self.reasoner(puzzle), self.pair_rules)

    # For the generator

    @cached_property
    def empty_cells(self) -> Mapping[str, range]:
        """By level: how many cells the generator aims to leave empty."""
        cells = self.size**2
        return {
            level: range(round(least * cells), round(most * cells) + 1)
            for level, (least, most) in _EMPTY_SHARES.items()
        }

    def deal(self, level: str, rng: Rng) -> Puzzle | None:
        """Deal a full grid, with any clues, for a puzzle of `level`. Return None if this try fails.

        By default each cell takes the first card of a shuffled deck that fits. Starting again is quicker
        than backtracking.
        """
        candidates, compatible = set_of(self.deck) * self.space.everywhere, self.compatible
        deck = rng.shuffled(self.deck)
        grid = []
        for cell in range(self.space.cells):
            fitting = cards_at(candidates, cell)
            if not fitting:
                return None
            for card in deck:
                if fitting >> card & 1:
                    break
            deck.remove(card)
            grid.append(card)
            candidates &= compatible[candidate_at(cell, card)]
        return Puzzle(self.name, tuple(grid), ())

    def worth_emptying(self, full: Puzzle, solution: FullGrid, cells: list[Cell]) -> list[Cell]:
        """Return those of `cells` that the generator should try to empty, in the same order."""
        return cells

    def digging_order(self, solution: FullGrid, empty: list[Cell], cells: list[Cell]) -> list[Cell]:
        """Return a copy of `cells`, which come shuffled, with the best one to empty next first."""
        return list(cells)

    # What follows from the above. No kind overrides these.

    @classmethod
    def sized(cls, size: int | None) -> Self:
        """Return this kind of puzzle with `size` rows and columns, or with None at its default size."""
        size = cls.sizes[-1] if size is None else size
        if size not in cls.sizes:
            sizes = [f"{each}×{each}" for each in cls.sizes]
            raise InputError("puzzles.no_such_size", option="grid", kind=cls.title, sizes=sizes, size=size)
        return cls._instance(size)

    @classmethod
    @cache  # a kind's tables take a while to build, and it has only a few sizes
    def _instance(cls, size: int) -> Self:
        return cls(size)

    @property
    def default_size(self) -> int:
        return self.sizes[-1]

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return tuple(card for card in DECK if card.rank in self.ranks)

    def rest_of_deck(self, grid: Grid) -> tuple[Card, ...]:
        """Return the cards to place when a puzzle lists none."""
        used = set(grid)
        return tuple(card for card in self.deck if card not in used)

    def blank(self) -> Puzzle:
        """Return an empty grid, with the whole deck to place and any clues unset."""
        unset = (None,) * self.size if self.clues else ()
        return Puzzle(self.name, (None,) * self.size**2, self.deck, unset, unset)

    def broken_rule(self, puzzle: Puzzle, grid: Grid | None = None) -> Notice | None:
        """Return the first rule broken by `grid` (partial or full; by default the puzzle's own).

        This is the plain statement of the rules, against which the validator checks its answers.
        """
        grid = puzzle.grid if grid is None else grid
        seen: dict[Card, Cell] = {}
        for cell, card in enumerate(grid):
            if card is not None and seen.setdefault(card, cell) != cell:
                first, second = cell_name(seen[card], self.size), cell_name(cell, self.size)
                return Notice("puzzles.used_twice", card=card.label, first=first, second=second)
        return self.own_broken_rule(puzzle, grid)

    @cached_property
    def space(self) -> Space:
        return Space(self.size * self.size)

    @cached_property
    def compatible(self) -> Mapping[Candidate, CandidateSet]:
        """For each candidate, those that the pair rules allow beside it, itself included."""
        candidates = set_of(self.deck) * self.space.everywhere
        return {candidate: candidates & ~self._ruled_out_by(candidate) for candidate in members(candidates)}

    def _ruled_out_by(self, candidate: Candidate) -> CandidateSet:
        cell, card = split(candidate)
        ruled_out = self.space.competitors(candidate)
        for rule in self.pair_rules:
            ruled_out |= rule.bars(card) * reach(rule, cell, self.size)
        return ruled_out
