"""Making one puzzle: deal a full grid, then take off as many cards as the solver can put back.

All of it leans on one fact: whatever the solver can do with some givens, it can also do with more.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice

from printkit.errors import PuzzleError
from printkit.puzzles.bits import CandidateSet, CardSet, candidate_at, candidates_of, set_of
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import EASY, EXPERT, LEVELS, MEDIUM, Cell, Puzzle
from printkit.puzzles.reasoning.reasoner import Position
from printkit.puzzles.solve.grading import Graded, grade
from printkit.puzzles.solve.solver import advance, is_gentle
from printkit.puzzles.validator import prove
from printkit.rng import Rng

_GUESSES_AT_ANOTHER = 50
MOST_DEALS = 20_000  # the rarest level takes under a hundred on average
_MOST_REFILLS = 30


class _Deal:
    """A full grid, with its clues, from which a puzzle of `level` is wanted."""

    def __init__(self, kind: Kind, full: Puzzle, level: str) -> None:
        self.kind = kind
        self.level = level
        self.allowed = kind.empty_cells[level]
        self.solution = tuple(card for card in full.grid if card is not None)
        self.solution_set = candidates_of(self.solution)
        self.reasoner = kind.reasoner(full)
        self._strongest = self.reasoner.strongest()
        self._full = full
        self._search = kind.search(full)
        self._others: list[CandidateSet] = []  # solutions found so far, with some of its cells empty

    def candidate(self, cell: Cell) -> CandidateSet:
        return 1 << candidate_at(cell, self.solution[cell])

    def start(self, empty: list[Cell]) -> Position:
        givens = self.solution_set - sum(map(self.candidate, empty))
        return self.reasoner.opening(givens, set_of(self.solution[cell] for cell in empty), empty)

    def advance_below(self, position: Position, goal: CardSet) -> Position:
        """Reason as far as the next easier level gets. A puzzle needs its level only if that stalls."""
        return advance(self._strongest, position, LEVELS[LEVELS.index(self.level) - 1], goal)

    def other_solution(self, candidates: CandidateSet, placed: CandidateSet) -> CandidateSet:
        """Return another solution, if one turns up quickly: that spares a futile hunt for what-if chains."""
        for other in self._others:
            if other & candidates == other:
                return other
        # Most other solutions differ from this one in only a few cells, so look near it first.
        for other in self._search.solutions(candidates, placed, _GUESSES_AT_ANOTHER, first=self.solution_set):
            if other != self.solution_set:
                self._others.append(other)
                return other
        return 0

    def puzzle(self, empty: Collection[Cell]) -> Puzzle:
        grid = tuple(None if cell in empty else card for cell, card in enumerate(self.solution))
        return replace(self._full, grid=grid, cards=tuple(sorted(self.solution[cell] for cell in empty)))


def generate(kind: Kind, level: str, rng: Rng) -> Graded:
    """Return a puzzle that the validator has proved and the solver has graded at exactly `level`."""
    for _ in range(MOST_DEALS):
        full = kind.deal(level, rng)
        if full and (puzzle := _puzzle_from(kind, full, level, rng)):
            graded = grade(prove(puzzle))
            if graded.level == level:
                return graded
    raise PuzzleError("puzzles.none_generated", level=level, kind=kind.title, grids=MOST_DEALS)


def _puzzle_from(kind: Kind, full: Puzzle, level: str, rng: Rng) -> Puzzle | None:
    deal = _Deal(kind, full, level)
    cells = kind.worth_emptying(full, deal.solution, rng.shuffled(range(len(full.grid))))
    # A short list leaves few expert puzzles, which digging would pass by. They are close to its end.
    by_refilling = level == EXPERT and len(cells) < len(full.grid)
    # Putting cards back tends to go as far as it may, so half the time it must stop one short.
    fewest = rng.pick(deal.allowed[:2]) if by_refilling else deal.allowed[0]
    if len(cells) < fewest:
        return None
    # What easier reasoning finds with all those cells empty need never be found again.
    known = deal.start(cells)
    if level != EASY and not (known := deal.advance_below(known, known.left)).left:
        return None
    if by_refilling:
        empty = next(filter(None, islice(_refills(deal, known, cells, fewest), _MOST_REFILLS)), None)
    else:
        empty = _Digger(deal, known, cells).dig(rng.pick(deal.allowed))
    return deal.puzzle(empty) if empty else None


def _refills(
    deal: _Deal, position: Position, empty: list[Cell], fewest: int, tried: CandidateSet = 0
) -> Iterator[list[Cell] | None]:
    """Put cards back where easier reasoning has stalled. Each try gives a puzzle's empty cells, or None.

    Their order does not matter, so once a card has been `tried`, no later try puts it back.
    """
    if not position.left:
        yield None
        return
    another = deal.other_solution(position.candidates, position.placed)
    is_possible = not another and len(empty) in deal.allowed
    yield empty if is_possible and not advance(deal.reasoner, position, EXPERT, position.left).left else None
    for cell in empty if len(empty) > fewest else ():
        candidate = deal.candidate(cell)
        if not candidate & (position.placed | tried | another):
            after = deal.advance_below(deal.reasoner.place(position, candidate), position.left)
            yield from _refills(deal, after, [other for other in empty if other != cell], fewest, tried)
            tried |= candidate


class _Digger:
    """Empties some of `cells`, one at a time. `known` is a position that holds whichever are emptied."""

    def __init__(self, deal: _Deal, known: Position, cells: list[Cell]) -> None:
        self._deal = deal
        self._known = known
        self._untried = cells
        self._empty: list[Cell] = []
        self._givens = deal.solution_set & ~known.placed
        self._needs_level = deal.level == EASY

    def dig(self, wanted: int) -> list[Cell] | None:
        """Return a puzzle's empty cells: `wanted` of them, or as near as the grid and the level allow."""
        allowed = self._deal.allowed
        while len(self._empty) < allowed[-1] and self._empty_one():
            if len(self._empty) >= wanted and self._needs_level:
                break
        return self._empty if len(self._empty) in allowed and self._needs_level else None

    def _empty_one(self) -> bool:
        """Empty the most promising cell that can be. Gives up once too few cells are left to try."""
        deal = self._deal
        ordered = deal.kind.digging_order(deal.solution, self._empty, self._untried)
        self._keep(sum(map(deal.candidate, set(self._untried).difference(ordered))))
        self._untried = ordered
        while self._untried and len(self._empty) + len(self._untried) >= deal.allowed[0]:
            # If the solver needs this card now, it will need it with fewer givens too: one try is enough.
            cell = self._untried.pop(0)
            if self._can_empty(cell):
                self._empty.append(cell)
                self._givens &= ~deal.candidate(cell)
                return True
            self._keep(deal.candidate(cell))
        return False

    def _keep(self, givens: CandidateSet) -> None:
        """Settle that these stay on the grid, so that no later try has to place them."""
        self._known = self._deal.reasoner.place(self._known, givens)
        self._givens &= ~givens

    def _can_empty(self, cell: Cell) -> bool:
        """Check whether the solver can put this card back. From there it is known to finish."""
        deal = self._deal
        candidate, card = deal.candidate(cell), 1 << deal.solution[cell]
        position = deal.reasoner.place(self._known, self._givens & ~candidate)
        if deal.level == EASY:
            return not self._empty or is_gentle(deal.reasoner, position)
        if deal.level == EXPERT:
            position = advance(deal.reasoner, position, MEDIUM, card)
            if position.left & card and deal.other_solution(position.candidates ^ candidate, position.placed):
                return False
        position = deal.advance_below(position, card)
        if position.left & card:
            if advance(deal.reasoner, position, deal.level, card).left & card:
                return False
            self._needs_level = True
        return True
