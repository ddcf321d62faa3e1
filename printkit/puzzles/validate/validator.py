"""The validator: one exhaustive search for every kind of puzzle, and the only source of `Proven`.

It uses none of the human-style solver's techniques, so a mistake in one of those cannot reach paper.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NoReturn, final

from printkit.errors import PuzzleError
from printkit.names import counted, listed
from printkit.puzzles.bits import options_of, set_of, spread
from printkit.puzzles.kinds import KINDS, kind_of
from printkit.puzzles.model import FullGrid, Puzzle, cell_name
from printkit.puzzles.validate.search import Search

BUDGET = 30_000  # in guesses, not seconds, so that every machine gives the same answer
_FIRST_ROUND = 200
_FIRST_ROUND_BY_WAYS = 100
_COST_BY_WAYS = 20  # the search by ways gets one guess for so many of the budget, since its guesses are slow


@final
class Proven:
    """A puzzle with exactly one solution. Only `validate` makes one, and it cannot be altered."""

    __slots__ = ("puzzle", "solution")
    puzzle: Puzzle
    solution: FullGrid

    def __init__(self, *_: object, **__: object) -> None:
        raise TypeError("Only the validator makes a Proven: call prove(puzzle).")

    def __init_subclass__(cls) -> NoReturn:
        raise TypeError("Proven cannot be subclassed.")

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A Proven cannot be altered.")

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

    reason: str | None = None


@dataclass(frozen=True)
class Ambiguous:
    """Several solutions, with two as evidence."""

    solutions: tuple[FullGrid, FullGrid]


@dataclass(frozen=True)
class Undecided:
    """The search ran out of budget."""


Verdict = Proven | Impossible | Ambiguous | Undecided


def validate(puzzle: Puzzle, budget: int = BUDGET) -> Verdict:
    """Whether `puzzle` has no solution, one or several, decided in at most `budget` guesses at cards."""
    if (
        reason := _malformed(puzzle)
        or _outside_deck(puzzle)
        or kind_of(puzzle).broken_rule(puzzle)
        or _wrong_cards(puzzle)
    ):
        return Impossible(reason)
    options = options_of(puzzle.grid) | set_of(puzzle.cards) * spread(puzzle.empty_cells)
    found: list[FullGrid] = []
    for search, guesses in _rounds(puzzle, budget):
        for solution in search.solutions(options, 0, guesses):
            if solution not in found:
                found.append(_checked(puzzle, solution))
            if len(found) == 2:
                return Ambiguous((found[0], found[1]))
        if not search.gave_up:
            return _proven(puzzle, found[0]) if found else Impossible()
    return Undecided()


def _rounds(puzzle: Puzzle, budget: int) -> Iterator[tuple[Search, int]]:
    """An unlucky early guess can trap a search of a sparse grid, so each round starts again in a new order.

    The first round decides nearly every puzzle. After it, clues get a search that suits a bare grid.
    """
    by_cards, allowances = Search(kind_of(puzzle), puzzle), _allowances(budget, _FIRST_ROUND)
    yield by_cards, next(allowances, 0)
    if budget > _FIRST_ROUND and any(puzzle.rows + puzzle.columns):
        from printkit.puzzles.validate.way_search import WaySearch

        by_ways = WaySearch(kind_of(puzzle), puzzle)
        yield from ((by_ways, each) for each in _allowances(budget // _COST_BY_WAYS, _FIRST_ROUND_BY_WAYS))
    yield from ((by_cards, each) for each in allowances)


def _allowances(budget: int, allowance: int) -> Iterator[int]:
    while budget > 0:
        yield min(allowance, budget)
        budget -= allowance
        allowance += allowance // 2


def prove(puzzle: Puzzle) -> Proven:
    """The proof that `puzzle` has exactly one solution. Raises PuzzleError if there is none."""
    match verdict := validate(puzzle):
        case Proven():
            return verdict
        case Impossible(reason):
            raise PuzzleError(f"The puzzle has no solution. {reason or ''}".rstrip())
        case Ambiguous():
            raise PuzzleError("The puzzle has more than one solution. Give it another card on the grid.")
        case Undecided():
            raise PuzzleError("The puzzle is too open to decide. Give it more cards on the grid.")


def _proven(puzzle: Puzzle, solution: FullGrid) -> Proven:
    proven = object.__new__(Proven)
    object.__setattr__(proven, "puzzle", puzzle)
    object.__setattr__(proven, "solution", solution)
    return proven


def _malformed(puzzle: Puzzle) -> str | None:
    kind = KINDS[puzzle.kind]
    cells = [size * size for size in kind.sizes]
    if len(puzzle.grid) not in cells:
        return f"A {kind.title} grid has {listed(map(str, cells), 'or')} cells, not {len(puzzle.grid)}."
    for clues in (puzzle.rows, puzzle.columns):
        if unknown := [clue for clue in clues if clue is not None and clue not in kind.clues]:
            return f"{kind.title} has no clue '{unknown[0]}'."
        if len(clues) not in (0, puzzle.size):
            return f"A {kind.title} grid has {puzzle.size} clues each way, not {len(clues)}."
    return None


def _outside_deck(puzzle: Puzzle) -> str | None:
    kind = kind_of(puzzle)
    strays = {card for card in puzzle.grid + puzzle.cards if card}.difference(kind.deck)
    if not strays:
        return None
    card = min(strays)
    on_grid = card in puzzle.grid
    where = f"in {cell_name(puzzle.grid.index(card), kind.size)}" if on_grid else "among the cards to place"
    return (
        f"{card.label} is {where}, but a {kind.size}×{kind.size} {kind.title} uses only "
        f"{kind.ranks[0]} to {kind.ranks[-1]}."
    )


def _wrong_cards(puzzle: Puzzle) -> str | None:
    cards, gaps = set(puzzle.cards), puzzle.grid.count(None)
    for cell, card in enumerate(puzzle.grid):
        if card is not None and card in cards:
            return f"{card.label} is both in {cell_name(cell, puzzle.size)} and among the cards to place."
    if len(cards) < len(puzzle.cards):
        twice = next(card for card in puzzle.cards if puzzle.cards.count(card) > 1)
        return f"{twice.label} is listed twice among the cards to place."
    if len(cards) < gaps:
        return f"The grid has {counted(gaps, 'empty cell')} but only {counted(len(cards), 'card')} to place."
    return None


def _checked(puzzle: Puzzle, solution: FullGrid) -> FullGrid:
    """The search's answer, once the plain statement of the rules agrees with it."""
    cards = set(puzzle.cards)
    fits = all(
        card in cards if given is None else card == given
        for given, card in zip(puzzle.grid, solution, strict=True)
    )
    if not fits or kind_of(puzzle).broken_rule(puzzle, solution):
        raise AssertionError(f"The search found a wrong solution to {puzzle}")
    return solution
