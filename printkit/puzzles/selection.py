"""Selecting a run's puzzles from the generator, the library or a file."""

from collections.abc import Callable, Generator, Iterable, Sequence, Set
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

from printkit.cache import NO_CACHE, Cache
from printkit.errors import InputError, error_location
from printkit.names import choose, normalise
from printkit.puzzles.generate.bulk import Seen, generate_many
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import KINDS, choose_kind
from printkit.puzzles.library import draw, fetch, parse_numbers, stored
from printkit.puzzles.model import LEVELS, MEDIUM, MIXED, RUN_LEVELS, FullGrid
from printkit.puzzles.solve.grading import Graded
from printkit.rng import seed_or_random
from printkit.run import warn

Item = TypeVar("Item")
DEFAULT_COUNT = 6


class Selection(NamedTuple):
    """Puzzles that are generated or read only when they are asked for. Close `puzzles` to stop the work."""

    puzzles: Generator[Graded, None, None]
    total: int
    name: str
    seed: int | None = None
    requests: Sequence["PuzzleRequest"] = ()  # if the seed chooses them


@dataclass(frozen=True)
class PuzzleRequest:
    """Some puzzles of one kind, size and level, for a seed to choose."""

    kind: Kind
    level: str
    count: int
    from_library: bool = False
    title: str = ""  # of a book's section

    @property
    def choices(self) -> str:
        """All that decides which puzzles come, besides the seed."""
        return f"{self.kind.name} {self.kind.size} {self.level}" + " library" * self.from_library


class Chooser:
    """Generates or draws the puzzles of one run's requests, no two with the same solution."""

    def __init__(self, jobs: int | None, cache: Cache) -> None:
        self._jobs, self._cache = jobs, cache
        self._generated, self._drawn = Seen(), set[FullGrid]()

    @staticmethod
    def order(requests: Sequence[PuzzleRequest]) -> list[int]:
        """Return the indexes of the requests in the order for choosing, in which the library's come first."""
        return sorted(range(len(requests)), key=lambda at: not requests[at].from_library)

    def choose(
        self, request: PuzzleRequest, seed: int, avoid: Set[FullGrid]
    ) -> Generator[Graded, None, None]:
        """Yield a request's puzzles, none with a solution in `avoid`."""
        kind, level, count, avoid = request.kind, request.level, request.count, avoid | self._drawn
        if not request.from_library:
            yield from generate_many(
                kind.name, level, count, seed, self._jobs, kind.size, avoid, self._cache, self._generated
            )
            return
        for graded in fetch(kind.name, draw(kind.name, level, count, seed, avoid), self._cache):
            self._drawn.add(graded.solution)
            yield graded

    def effort(self, graded: Graded) -> int:
        return self._cache.get_or_compute(f"effort {graded.puzzle}", lambda: graded.effort, shared=True)


def select_puzzles(
    kind: str | None,
    *,
    level: str | Sequence[str] | None = None,
    count: int | None = None,
    grid: int | Sequence[int] | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    source: str | Path | None = None,
    library: str | None = None,
    avoid: Set[FullGrid] = frozenset(),
    cache: Cache = NO_CACHE,
    default_seed: int | None = None,
    load: Callable[[Path], list[Graded]],
) -> Selection:
    """Select puzzles, none with a solution in `avoid`. `load` reads `source`, which may be a PDF."""
    kind = kind and choose_kind(kind).name
    if source is not None:
        _refuse_options(
            "puzzles.beside_source", level=level, count=count, grid=grid, seed=seed, library=library
        )
        return _from_file(kind, Path(source), load(Path(source)), avoid)
    if not kind:
        raise InputError("puzzles.no_kind", option="kind", kinds=KINDS)
    grids = list(dict.fromkeys(map(KINDS[kind].sized, grid if isinstance(grid, Sequence) else [grid])))
    has_other_size = any(each.size != each.default_size for each in grids)
    if library is not None and not KINDS[kind].has_library:
        raise InputError("library.none_for_kind", option="library", kind=KINDS[kind].title)
    if library is not None and has_other_size:
        raise InputError("library.other_size", option="grid", size=KINDS[kind].default_size)
    if library is not None and not is_any(library):
        _refuse_options("puzzles.beside_library", level=level, count=count, seed=seed)
        return _by_number(kind, library, avoid, cache)
    names = [level] if level is None or isinstance(level, str) else level
    levels = list(dict.fromkeys(map(choose_level, names)))
    requests = _share_out(grids, levels, count, from_library=library is not None)
    seed = seed_or_random(default_seed if seed is None else seed)
    sizes = (f"{each.size}x{each.size}" for each in grids if has_other_size)
    name = "-".join([kind, *sizes, *levels, *["library"] * (library is not None), str(seed)])
    puzzles = _chosen(requests, seed, avoid, jobs, cache)
    return Selection(puzzles, sum(each.count for each in requests), name, seed, requests)


def _share_out(
    grids: Sequence[Kind], levels: Sequence[str], count: int | None, *, from_library: bool
) -> list[PuzzleRequest]:
    """Share `count` puzzles among each level of each grid. Any left over go to each grid in turn."""
    singles = dict.fromkeys(each for level in levels for each in (LEVELS if level == MIXED else [level]))
    pairs = [(kind, level) for kind in grids for level in singles]
    count = max(DEFAULT_COUNT, len(pairs)) if count is None else count
    # Only `mixed` may stop short of its hardest level.
    if count < len(pairs) and len(grids) * len(levels) > 1:
        raise InputError("puzzles.fewer_than_listed", option="count", count=count, least=len(pairs))
    share, odd = divmod(count, len(pairs))
    with_more = [(kind, level) for level in singles for kind in grids][:odd]
    return [PuzzleRequest(*pair, share + (pair in with_more), from_library) for pair in pairs[:count]]


def _chosen(
    requests: Iterable[PuzzleRequest], seed: int, avoid: Set[FullGrid], jobs: int | None, cache: Cache
) -> Generator[Graded, None, None]:
    chooser = Chooser(jobs, cache)
    for request in requests:
        yield from chooser.choose(request, seed, avoid)


def choose_level(name: str | None) -> str:
    """Return the level of a run that a typed name stands for, or the default."""
    return choose(name or MEDIUM, RUN_LEVELS, "unknown.level")


def is_any(library: str) -> bool:
    """Say whether the option `library` leaves the choice to the seed, and so names no numbers."""
    return normalise(library) == "any"


def _by_number(kind: str, numbers_text: str, avoid: Set[FullGrid], cache: Cache) -> Selection:
    with error_location(option="library"):
        numbers = parse_numbers(numbers_text)
    span = "-".join(map(str, dict.fromkeys((numbers[0], numbers[-1]))))
    if avoid:
        numbers = _without_excluded(numbers, lambda number: stored(kind, number)[1] not in avoid)
    return Selection(_closable(fetch(kind, numbers, cache)), len(numbers), f"{kind}-library-{span}")


def _from_file(kind: str | None, path: Path, puzzles: list[Graded], avoid: Set[FullGrid]) -> Selection:
    for at, graded in enumerate(puzzles, 1):
        if kind and graded.puzzle.kind != kind:
            raise InputError(
                "puzzles.other_kind",
                option="kind",
                number=at,
                file=path,
                found=graded.puzzle.kind,
                wanted=kind,
            )
    puzzles = _without_excluded(puzzles, lambda graded: graded.solution not in avoid)
    return Selection(_closable(puzzles), len(puzzles), path.stem)


def _without_excluded(named: list[Item], is_new: Callable[[Item], bool]) -> list[Item]:
    """Leave out the excluded ones, since puzzles that were asked for by name cannot be replaced."""
    kept = list(filter(is_new, named))
    if not kept:
        raise InputError("puzzles.all_excluded", option="exclude")
    if len(kept) < len(named):
        warn("puzzles.some_excluded", excluded=len(named) - len(kept), total=len(named))
    return kept


def _refuse_options(code: str, **others: object) -> None:
    """Raise the notice `code` for the first of these options that was given."""
    for name, value in others.items():
        if value is not None:
            raise InputError(code, option=name, name=name)


def _closable(puzzles: Iterable[Graded]) -> Generator[Graded, None, None]:
    yield from puzzles
