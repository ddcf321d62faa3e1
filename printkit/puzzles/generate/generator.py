"""Making one puzzle: deal a full grid, then take cards off it for as long as the solver can put them back."""

from dataclasses import replace

from printkit.errors import PuzzleError
from printkit.puzzles.bits import OptionSet, option_at, options_of, set_of
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import EASY, EXPERT, HARD, LEVELS, Cell, Puzzle
from printkit.puzzles.reasoner import Position
from printkit.puzzles.rng import Rng
from printkit.puzzles.solve.graded import Graded, grade
from printkit.puzzles.solve.solver import advance
from printkit.puzzles.validate.search import Search
from printkit.puzzles.validate.validator import prove

MOST_DEALS = 20_000  # the rarest level takes under a hundred on average
_GUESSES_AT_A_RIVAL = 100


def generate(kind: Kind, level: str, rng: Rng) -> Graded:
    """A puzzle that the validator has proved and the solver has graded at exactly `level`."""
    for _ in range(MOST_DEALS):
        full = kind.deal(level, rng)
        if full and (puzzle := _Digger(kind, full, rng).dig_for(level)):
            graded = grade(prove(puzzle))
            if graded.level == level:
                return graded
    raise PuzzleError(f"No {level} {kind.title} came of {MOST_DEALS:,} grids. Try another seed.")


class _Digger:
    """Empties cells of a full grid, one at a time."""

    def __init__(self, kind: Kind, full: Puzzle, rng: Rng) -> None:
        self._kind = kind
        self._full = full
        self._solution = tuple(card for card in full.grid if card is not None)
        self._rng = rng
        self._reasoner = kind.reasoner(full)
        self._empty: list[Cell] = []
        self._givens = options_of(self._solution)
        self._untried = kind.worth_emptying(full, self._solution, rng.shuffled(range(len(full.grid))))
        self._search = Search(kind, full)

    def dig_for(self, level: str) -> Puzzle | None:
        allowed = self._kind.empty_cells[level]
        wanted = self._rng.pick(allowed)
        while len(self._empty) < allowed[-1] and self._empty_one(level, allowed[0]):
            if len(self._empty) >= wanted and self._needs(level):
                return self._puzzle()
        return self._puzzle() if len(self._empty) in allowed and self._needs(level) else None

    def _empty_one(self, level: str, fewest: int) -> bool:
        """Empty the most promising cell that can be. Gives up once `fewest` empty cells are out of reach."""
        for cell in self._kind.digging_order(self._solution, self._empty, self._untried):
            if len(self._empty) + len(self._untried) < fewest:
                break
            # If the solver needs this card now, it will need it with fewer givens too: one try is enough.
            self._untried.remove(cell)
            if self._can_empty(cell, level):
                self._empty.append(cell)
                self._givens ^= 1 << option_at(cell, self._solution[cell])
                return True
        return False

    def _can_empty(self, cell: Cell, level: str) -> bool:
        """Once the solver has put this card back, it is where it was before: able to finish."""
        card = self._solution[cell]
        option = 1 << option_at(cell, card)
        start = self._start(self._givens ^ option, [*self._empty, cell])
        position = advance(self._reasoner, start, HARD if level == EXPERT else level, 1 << card)
        if level == EXPERT and not position.placed & option and not self._has_rival(position, option):
            position = advance(self._reasoner, position, EXPERT, 1 << card)
        return bool(position.placed & option)

    def _has_rival(self, position: Position, option: OptionSet) -> bool:
        """Whether a solution without `option` turns up quickly, which spares a futile hunt for chains."""
        return any(self._search.solutions(position.options ^ option, position.placed, _GUESSES_AT_A_RIVAL))

    def _needs(self, level: str) -> bool:
        if level == EASY:
            return True
        start = self._start(self._givens, self._empty)
        below = LEVELS[LEVELS.index(level) - 1]
        return bool(advance(self._reasoner.strongest(), start, below, start.left).left)

    def _start(self, givens: OptionSet, empty: list[Cell]) -> Position:
        return self._reasoner.opening(givens, set_of(self._solution[cell] for cell in empty), empty)

    def _puzzle(self) -> Puzzle:
        grid = tuple(None if cell in self._empty else card for cell, card in enumerate(self._solution))
        return replace(
            self._full, grid=grid, cards=tuple(sorted(self._solution[cell] for cell in self._empty))
        )
