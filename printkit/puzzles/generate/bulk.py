"""Making many puzzles, on several cores, with the same result as on one."""

import os
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from zlib import crc32

from printkit import limits
from printkit.errors import PuzzleError
from printkit.names import choose
from printkit.puzzles.generate.generator import generate
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import EASY, EXPERT, HARD, LEVELS, MEDIUM, MIXED, FullGrid, levels_of_run
from printkit.puzzles.rng import Rng
from printkit.puzzles.solve.graded import Graded

# Starting workers costs about as much as making this many puzzles.
_WORTH_A_WORKER = {EASY: 100, MEDIUM: 50, HARD: 20, EXPERT: 10, MIXED: 20}
_MOST_REDRAWS = 100


def generate_many(
    kind: str, level: str, count: int, seed: int, jobs: int | None = None, grid: int | None = None
) -> Generator[Graded, None, None]:
    """`count` puzzles, no two with the same solution. `jobs` changes only how soon they come.

    `grid` is the size, if not the kind's default. By default all cores work, unless the run is too small
    to gain. Closing the generator stops them.
    """
    kind, level = choose(kind, KINDS, "puzzle"), choose(level, (*LEVELS, MIXED), "level")
    size = KINDS[kind].size if grid is None else KINDS[kind].sized(grid).size
    limits.require_within(count, limits.PUZZLES, "puzzles")
    if jobs is None:
        jobs = max(1, min(_cores(), limits.JOBS, count // _WORTH_A_WORKER[level]))
    limits.require_within(jobs, limits.JOBS, "jobs")
    return _distinct(kind, size, level, count, seed, min(jobs, count))


def _distinct(
    kind: str, size: int, level: str, count: int, seed: int, jobs: int
) -> Generator[Graded, None, None]:
    seen = _Seen()
    with closing(_first_draws(kind, size, level, count, seed, jobs)) as draws:
        for slot, graded in zip(_slots(level, count), draws, strict=True):
            redraws = 0
            while not seen.add(graded.solution):
                redraws += 1
                if redraws > _MOST_REDRAWS:
                    raise PuzzleError("The same puzzles keep coming up. Ask for fewer.")
                graded = _make(kind, size, seed, slot, redraws)
            yield graded


def _first_draws(
    kind: str, size: int, level: str, count: int, seed: int, jobs: int
) -> Generator[Graded, None, None]:
    make = partial(_make, kind, size, seed)
    if jobs == 1:
        yield from map(make, _slots(level, count))
    else:
        from printkit.puzzles.generate.workers import map_in_order  # multiprocessing is slow to import

        yield from map_in_order(make, partial(_slots, level, count), jobs)


def _slots(level: str, count: int) -> Iterator[tuple[str, int]]:
    """Each puzzle of a run, as its level and its place among those of that level."""
    return ((name, place) for name, share in levels_of_run(level, count).items() for place in range(share))


def _make(kind: str, size: int, seed: int, slot: tuple[str, int], redraw: int = 0) -> Graded:
    level, place = slot
    return generate(KINDS[kind].sized(size), level, Rng(kind, level, seed, place, redraw))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Seen:
    """The solutions so far, in fixed memory. Mistaking a new one for an old costs only a redraw."""

    _BYTES = 1 << 22

    def __init__(self) -> None:
        self._marks = bytearray(self._BYTES)

    def add(self, solution: FullGrid) -> bool:
        """Whether the solution is new."""
        byte, bit = divmod(crc32(bytes(solution)) % (8 * self._BYTES), 8)
        new = not self._marks[byte] >> bit & 1
        self._marks[byte] |= 1 << bit
        return new
