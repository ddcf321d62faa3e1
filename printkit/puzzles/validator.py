"""The validator: one exhaustive search for every kind of puzzle, and the only source of `Proven`.

It uses none of the human-style solver's techniques, so a mistake in one of those cannot reach paper.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import final

from printkit.errors import PuzzleError
from printkit.notices import Notice
from printkit.puzzles.bits import candidates_of, card_of, members, set_of, spread
from printkit.puzzles.kinds import KINDS, kind_of
from printkit.puzzles.model import FullGrid, Puzzle, cell_name
from printkit.puzzles.search import Search
from printkit.sealed import Sealed

BUDGET = 30_000  # in guesses, not seconds, so that every machine gives the same answer
_FIRST_ROUND = 200
_FIRST_SPARSE_ROUND = 100
_SPARSE_GUESS_COST = 20  # a search for sparse grids is slow, so it gets one guess for so many of the budget


@final
class Proven(Sealed):
    """A puzzle with exactly one solution. Only `validate` makes one, and it cannot be altered."""

    __slots__ = ("puzzle", "solution")
    made_by = "prove(puzzle)"
    puzzle: Puzzle
    solution: FullGrid

    def __reduce__(self) -> tuple[object, tuple[Puzzle]]:
        # A copy, or an arrival from another process, is proved afresh.
        return prove, (self.puzzle,)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Proven) and self.puzzle == other.puzzle

    def __hash__(self) -> int:
        return hash(self.puzzle)

    def __repr__(self) -> str:
        return f"Proven({self.puzzle!r})"


@dataclass(frozen=True)
class Impossible:
    """No solution. `reason` is the rule that the givens break, if they break one."""

    reason: Notice | None = None


@dataclass(frozen=True)
class Ambiguous:
    """Several solutions, with two as evidence."""

    solutions: tuple[FullGrid, FullGrid]


@dataclass(frozen=True)
class Undecided:
    """The search ran out of budget."""


Verdict = Proven | Impossible | Ambiguous | Undecided


def validate(puzzle: Puzzle, budget: int = BUDGET) -> Verdict:
    """Decide whether `puzzle` has no solution, one or several, in at most `budget` guesses at cards."""
    if (
        reason := _shape_fault(puzzle)
        or _deck_fault(puzzle)
        or kind_of(puzzle).broken_rule(puzzle)
        or _card_list_fault(puzzle)
    ):
        return Impossible(reason)
    candidates = candidates_of(puzzle.grid) | set_of(puzzle.cards) * spread(puzzle.empty_cells)
    found: list[FullGrid] = []
    for search, guesses in _rounds(puzzle, budget):
        for placed in search.solutions(candidates, 0, guesses):
            solution = tuple(map(card_of, members(placed)))
            if solution not in found:
                found.append(_checked(puzzle, solution))
            if len(found) == 2:
                return Ambiguous((found[0], found[1]))
        if not search.gave_up:
            return _proven(puzzle, found[0]) if found else Impossible()
    return Undecided()


def _rounds(puzzle: Puzzle, budget: int) -> Iterator[tuple[Search, int]]:
    """Yield each round's search and its number of guesses.

    An unlucky early guess can trap a search of a sparse grid, so each round starts again in a new order. The
    first round decides nearly every puzzle. After it come any searches that the kind has for sparse grids.
    """
    kind = kind_of(puzzle)
    search, allowances = kind.search(puzzle), _allowances(budget, _FIRST_ROUND)
    yield search, next(allowances, 0)
    if budget > _FIRST_ROUND:
        for sparse in kind.sparse_searches(puzzle):
            for guesses in _allowances(budget // _SPARSE_GUESS_COST, _FIRST_SPARSE_ROUND):
                yield sparse, guesses
    yield from ((search, guesses) for guesses in allowances)


def _allowances(budget: int, allowance: int) -> Iterator[int]:
    while budget > 0:
        yield min(allowance, budget)
        budget -= allowance
        allowance += allowance // 2


def prove(puzzle: Puzzle) -> Proven:
    """Return the proof that `puzzle` has exactly one solution. Raises PuzzleError if there is none."""
    match verdict := validate(puzzle):
        case Proven():
            return verdict
        case Impossible(reason):
            raise PuzzleError("puzzles.impossible_because" if reason else "puzzles.impossible", reason=reason)
        case Ambiguous():
            raise PuzzleError("puzzles.ambiguous")
        case Undecided():
            raise PuzzleError("puzzles.undecided")


def _proven(puzzle: Puzzle, solution: FullGrid) -> Proven:
    proven = object.__new__(Proven)
    object.__setattr__(proven, "puzzle", puzzle)
    object.__setattr__(proven, "solution", solution)
    return proven


def _shape_fault(puzzle: Puzzle) -> Notice | None:
    kind = KINDS[puzzle.kind]
    cells = [size * size for size in kind.sizes]
    if len(puzzle.grid) not in cells:
        return Notice("puzzles.wrong_cell_count", kind=kind.title, allowed=cells, found=len(puzzle.grid))
    for clues in (puzzle.rows, puzzle.columns):
        if unknown := [clue for clue in clues if clue is not None and clue not in kind.clues]:
            return Notice("puzzles.no_such_clue", kind=kind.title, clue=unknown[0])
        if len(clues) not in (0, puzzle.size):
            return Notice("puzzles.wrong_clue_count", kind=kind.title, size=puzzle.size, found=len(clues))
    return None


def _deck_fault(puzzle: Puzzle) -> Notice | None:
    kind = kind_of(puzzle)
    strays = {card for card in puzzle.grid + puzzle.cards if card}.difference(kind.deck)
    if not strays:
        return None
    card = min(strays)
    fault = partial(
        Notice, card=card.label, kind=kind.title, size=kind.size, low=kind.ranks[0], high=kind.ranks[-1]
    )
    if card in puzzle.grid:
        cell = cell_name(puzzle.grid.index(card), kind.size)
        return fault("puzzles.given_outside_deck", cell=cell)
    return fault("puzzles.listed_outside_deck")


def _card_list_fault(puzzle: Puzzle) -> Notice | None:
    cards, gaps = set(puzzle.cards), puzzle.grid.count(None)
    for cell, card in enumerate(puzzle.grid):
        if card is not None and card in cards:
            return Notice("puzzles.given_and_listed", card=card.label, cell=cell_name(cell, puzzle.size))
    if len(cards) < len(puzzle.cards):
        twice = next(card for card in puzzle.cards if puzzle.cards.count(card) > 1)
        return Notice("puzzles.listed_twice", card=twice.label)
    if len(cards) < gaps:
        return Notice("puzzles.too_few_cards", count=gaps, cards=len(cards))
    return None


def _checked(puzzle: Puzzle, solution: FullGrid) -> FullGrid:
    """Return the search's answer, once the plain statement of the rules agrees with it."""
    cards = set(puzzle.cards)
    fits = all(
        card in cards if given is None else card == given
        for given, card in zip(puzzle.grid, solution, strict=True)
    )
    if not fits or kind_of(puzzle).broken_rule(puzzle, solution):
        raise AssertionError(f"The search found a wrong solution to {puzzle}")
    return solution
