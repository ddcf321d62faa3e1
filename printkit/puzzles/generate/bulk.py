"""Making many puzzles, on several cores, with the same result as on one."""

import os
from collections.abc import Callable, Container, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain
from zlib import crc32

from printkit import limits
from printkit.cache import NO_CACHE, Cache
from printkit.errors import PuzzleError
from printkit.puzzles.generate.generator import generate
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import EASY, EXPERT, HARD, MEDIUM, MIXED, FullGrid, levels_of_run
from printkit.puzzles.solve.grading import Graded
from printkit.rng import Rng

# Starting workers costs about as much as making this many puzzles.
_WORTH_A_WORKER = {EASY: 100, MEDIUM: 50, HARD: 20, EXPERT: 10, MIXED: 20}
_MOST_REDRAWS = 100

_Slot = tuple[str, int]  # a puzzle of a run: its level, and its place among those of that level


def generate_many(
    kind: str,
    level: str,
    count: int,
    seed: int,
    jobs: int | None = None,
    grid: int | None = None,
    avoid: Iterable[FullGrid] = (),
    cache: Cache = NO_CACHE,
    seen: "Seen | None" = None,
) -> Generator[Graded, None, None]:
    """Generate `count` puzzles, no two with the same solution and none with a solution in `avoid`.

    `grid` is the size, if not the kind's default. `jobs` changes only how soon the puzzles come: by default
    all cores work, unless the run is too small to gain. Closing the generator stops them.
    Calls that share `seen` repeat none of one another's solutions.
    """
    size = KINDS[kind].sized(grid).size
    if jobs is None:
        jobs = max(1, min(_cores(), limits.JOBS, count // _WORTH_A_WORKER[level]))
    return _distinct(_Source(kind, size, seed, avoid), level, count, min(jobs, count), cache, seen or Seen())


class _Source:
    """All that decides a run's puzzles. Each worker has a copy."""

    def __init__(self, kind: str, size: int, seed: int, avoid: Iterable[FullGrid]) -> None:
        self._kind, self._size, self._seed = kind, size, seed
        self._avoid = frozenset(map(bytes, avoid))
        # With one seed for all of a book's volumes, each would otherwise redraw its way through the others.
        self._redraw_seed = sum(map(crc32, self._avoid))

    def draws(self, slot: _Slot) -> Iterator[Graded]:
        """Generate puzzles for one slot, each to be taken only if those before it will not do."""
        level, place = slot
        kind = KINDS[self._kind].sized(self._size)
        for redraw in range(_MOST_REDRAWS):
            rng = Rng(kind.name, level, self._seed, place, redraw and redraw + self._redraw_seed)
            graded = generate(kind, level, rng)
            if bytes(graded.solution) not in self._avoid:
                yield graded
        raise PuzzleError("puzzles.keep_repeating", level=level, size=kind.size, kind=kind.title)

    def key(self, slot: _Slot) -> str:
        """Return the cache key of a slot's first draw."""
        return f"draw {self._kind} {self._size} {self._seed} {len(self._avoid)} {self._redraw_seed} {slot}"

    def first_draw(self, slot: _Slot) -> Graded:
        return next(self.draws(slot))


def _distinct(
    source: _Source, level: str, count: int, jobs: int, cache: Cache, seen: "Seen"
) -> Generator[Graded, None, None]:
    with closing(_first_draws(source, level, count, jobs, cache)) as first_draws:
        for slot, first in zip(_slots(level, count), first_draws, strict=True):
            draws = chain([first], source.draws(slot))
            yield next(graded for graded in draws if seen.add(graded.solution))


def _first_draws(
    source: _Source, level: str, count: int, jobs: int, cache: Cache
) -> Generator[Graded, None, None]:
    """Yield each slot's first draw, from the cache if an earlier run made it, even one that was stopped."""
    if count > limits.PRINTED_PUZZLES:  # too many to cache, and never previewed
        yield from _drawn(source, partial(_slots, level, count), jobs)
        return
    known = {slot for slot in _slots(level, count) if source.key(slot) in cache}
    new = _drawn(source, partial(_slots, level, count, known), min(jobs, count - len(known)))
    with closing(new):
        for slot in _slots(level, count):
            draw = partial(source.first_draw, slot) if slot in known else partial(next, new)
            yield cache.get_or_compute(source.key(slot), draw, shared=True)


def _drawn(source: _Source, slots: Callable[[], Iterable[_Slot]], jobs: int) -> Generator[Graded, None, None]:
    if jobs == 1:
        yield from map(source.first_draw, slots())
    else:
        from printkit.puzzles.generate.workers import map_in_order  # multiprocessing is slow to import

        yield from map_in_order(source.first_draw, slots, jobs)


def _slots(level: str, count: int, without: Container[_Slot] = ()) -> Iterator[_Slot]:
    slots = ((name, place) for name, share in levels_of_run(level, count).items() for place in range(share))
    return (slot for slot in slots if slot not in without)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Seen:
    """The solutions so far, in fixed memory. Mistaking a new one for an old costs only a redraw."""

    _BYTES = 1 << 22

    def __init__(self) -> None:
        self._marks = bytearray(self._BYTES)

    def add(self, solution: FullGrid) -> bool:
        """Record a solution, and return whether it is new."""
        byte, bit = divmod(crc32(bytes(solution)) % (8 * self._BYTES), 8)
        new = not self._marks[byte] >> bit & 1
        self._marks[byte] |= 1 << bit
        return new
