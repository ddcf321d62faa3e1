"""Making one puzzle: deal a full grid, then take off as many cards as the solver can put back.

All of it leans on one fact: whatever the solver can do with some givens, it can also do with more.
"""

from collections.abc import Iterator
from itertools import islice

from printkit.errors import PuzzleError
from printkit.puzzles.generate.dealt import Dealt
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import EASY, EXPERT, MEDIUM, Cell, Puzzle
from printkit.puzzles.reasoner import Position
from printkit.puzzles.rng import Rng
from printkit.puzzles.solve.graded import Graded, grade
from printkit.puzzles.solve.solver import advance, is_gentle
from printkit.puzzles.validator import prove

MOST_DEALS = 20_000  # the rarest level takes under a hundred on average
_MOST_REFILLS = 30


def generate(kind: Kind, level: str, rng: Rng) -> Graded:
    """A puzzle that the validator has proved and the solver has graded at exactly `level`."""
    for _ in range(MOST_DEALS):
        full = kind.deal(level, rng)
        if full and (puzzle := _puzzle_from(kind, full, level, rng)):
            graded = grade(prove(puzzle))
            if graded.level == level:
                return graded
    raise PuzzleError(f"No {level} {kind.title} came of {MOST_DEALS:,} grids. Try another seed.")


def _puzzle_from(kind: Kind, full: Puzzle, level: str, rng: Rng) -> Puzzle | None:
    dealt = Dealt(kind, full, level)
    cells = kind.worth_emptying(full, dealt.solution, rng.shuffled(range(len(full.grid))))
    if len(cells) < dealt.allowed[0]:
        return None
    # What easier reasoning finds with all those cells empty need never be found again.
    known = dealt.start(cells)
    if level != EASY and not (known := dealt.advance_below(known, known.left)).left:
        return None
    if level == EXPERT and len(cells) < len(full.grid):
        # A short list leaves few expert puzzles, which digging would pass by. They are close to its end.
        # Putting cards back tends to go as far as it may, so half the time it must stop one short.
        tries = _refills(dealt, known, cells, fewest=rng.pick(dealt.allowed[:2]))
        empty = next(filter(None, islice(tries, _MOST_REFILLS)), None)
    else:
        empty = _Digger(dealt, known, cells).dig(rng.pick(dealt.allowed))
    return dealt.puzzle(empty) if empty else None


def _refills(dealt: Dealt, position: Position, empty: list[Cell], fewest: int) -> Iterator[list[Cell] | None]:
    """Put cards back where easier reasoning has stalled. Each try gives a puzzle's empty cells, or None."""
    if not position.left or len(empty) < fewest:
        yield None
        return
    other_solution = dealt.other_solution(position.candidates, position.placed)
    could_do = not other_solution and len(empty) in dealt.allowed
    yield empty if could_do and not advance(dealt.reasoner, position, EXPERT, position.left).left else None
    for cell in empty if len(empty) > fewest else ():
        if not position.placed & dealt.candidate(cell) and not (
            other_solution and other_solution[cell] == dealt.solution[cell]
        ):
            after = dealt.advance_below(dealt.reasoner.place(position, dealt.candidate(cell)), position.left)
            yield from _refills(dealt, after, [other for other in empty if other != cell], fewest)


class _Digger:
    """Empties some of `cells`, one at a time. `known` is a position that holds whichever are emptied."""

    def __init__(self, dealt: Dealt, known: Position, cells: list[Cell]) -> None:
        self._dealt = dealt
        self._known = known
        self._untried = cells
        self._empty: list[Cell] = []
        self._givens = dealt.truth & ~known.placed
        self._needs_level = dealt.level == EASY

    def dig(self, wanted: int) -> list[Cell] | None:
        """The empty cells of a puzzle: `wanted` of them, or as near as the grid and the level allow."""
        allowed = self._dealt.allowed
        while len(self._empty) < allowed[-1] and self._empty_one():
            if len(self._empty) >= wanted and self._needs_level:
                break
        return self._empty if len(self._empty) in allowed and self._needs_level else None

    def _empty_one(self) -> bool:
        """Empty the most promising cell that can be. Gives up once too few cells are left to try."""
        dealt = self._dealt
        self._untried = dealt.kind.digging_order(dealt.solution, self._empty, self._untried)
        while self._untried and len(self._empty) + len(self._untried) >= dealt.allowed[0]:
            # If the solver needs this card now, it will need it with fewer givens too: one try is enough.
            cell = self._untried.pop(0)
            if self._can_empty(cell):
                self._empty.append(cell)
                self._givens &= ~dealt.candidate(cell)
                return True
        return False

    def _can_empty(self, cell: Cell) -> bool:
        """Once the solver has put this card back, it is where it was before: able to finish."""
        dealt = self._dealt
        candidate, card = dealt.candidate(cell), 1 << dealt.solution[cell]
        position = dealt.reasoner.place(self._known, self._givens & ~candidate)
        if dealt.level == EASY:
            return not self._empty or is_gentle(dealt.reasoner, position)
        if dealt.level == EXPERT:
            position = advance(dealt.reasoner, position, MEDIUM, card)
            if position.left & card and dealt.other_solution(
                position.candidates ^ candidate, position.placed
            ):
                return False
        position = dealt.advance_below(position, card)
        if position.left & card:
            if advance(dealt.reasoner, position, dealt.level, card).left & card:
                return False
            self._needs_level = True
        return True
