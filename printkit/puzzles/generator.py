"""Making one puzzle: deal a full grid, then take cards off it for as long as the solver can put them back."""

from dataclasses import replace

from printkit.errors import PuzzleError
from printkit.puzzles.chance import Chance
from printkit.puzzles.graded import Graded
from printkit.puzzles.kinds import Kind
from printkit.puzzles.model import LEVELS
from printkit.puzzles.solver import advance
from printkit.puzzles.validator import prove

MOST_DEALS = 20_000


def invent(kind: Kind, level: str, chance: Chance) -> Graded:
    for _ in range(MOST_DEALS):
        full = kind.deal(level, chance)
        if full and (puzzle := _dig(kind, full, level, chance)):
            return Graded(prove(puzzle), level)
    raise PuzzleError(f"No {level} {kind.title} came of {MOST_DEALS:,} grids. Try another seed.")


def _dig(kind, puzzle, level, chance):
    reasoner = kind.reasoner(puzzle)
    allowed = kind.empty_cells[level]
    target = chance.pick(allowed) if allowed.stop < len(puzzle.grid) else allowed.start
    for cell in chance.shuffled(range(len(puzzle.grid))):
        card = puzzle.grid[cell]
        trial = replace(
            puzzle,
            grid=(*puzzle.grid[:cell], None, *puzzle.grid[cell + 1 :]),
            cards=tuple(sorted((*puzzle.cards, card))),
        )
        start = reasoner.start(trial)
        if advance(reasoner, start, level, 1 << card).left >> card & 1:
            continue
        puzzle = trial
        if len(puzzle.cards) not in allowed and len(puzzle.cards) > target:
            return None
        if len(puzzle.cards) >= target and (
            level == LEVELS[0] or advance(reasoner, start, LEVELS[LEVELS.index(level) - 1], start.left).left
        ):
            return puzzle
    return None
