"""Selecting a run's puzzles from the generator, the library or a file."""

from collections.abc import Callable, Generator, Iterable, Set
from pathlib import Path
from typing import NamedTuple, TypeVar

from printkit.cache import NO_CACHE, Cache
from printkit.errors import InputError, error_location
from printkit.names import choose, normalise
from printkit.puzzles.generate.bulk import generate_many
from printkit.puzzles.kinds import KINDS, choose_kind
from printkit.puzzles.library import draw, fetch, parse_numbers, stored
from printkit.puzzles.model import MEDIUM, RUN_LEVELS, FullGrid
from printkit.puzzles.rng import seed_or_random
from printkit.puzzles.solve.grading import Graded
from printkit.run import warn

Item = TypeVar("Item")
DEFAULT_COUNT = 6


class Selection(NamedTuple):
    """Puzzles that are generated or read only when they are asked for. Close `puzzles` to stop the work."""

    puzzles: Generator[Graded, None, None]
    total: int
    name: str
    seed: int | None = None


def select_puzzles(
    kind: str | None,
    *,
    level: str | None = None,
    count: int | None = None,
    grid: int | None = None,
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
    size, default_size = KINDS[kind].sized(grid).size, KINDS[kind].default_size
    if library is not None and not KINDS[kind].has_library:
        raise InputError("library.none_for_kind", option="library", kind=KINDS[kind].title)
    if library is not None and size != default_size:
        raise InputError("library.other_size", option="grid", size=default_size)
    if library is not None and not is_any(library):
        _refuse_options("puzzles.beside_library", level=level, count=count, seed=seed)
        return _by_number(kind, library, avoid, cache)
    level = choose_level(level)
    count = DEFAULT_COUNT if count is None else count
    seed = seed_or_random(default_seed if seed is None else seed)
    if library is None:
        name = kind if size == default_size else f"{kind}-{size}x{size}"
        generated = generate_many(kind, level, count, seed, jobs, size, avoid, cache)
        return Selection(generated, count, f"{name}-{level}-{seed}", seed)
    drawn = fetch(kind, draw(kind, level, count, seed, avoid), cache)
    return Selection(_closable(drawn), count, f"{kind}-{level}-library-{seed}", seed)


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
