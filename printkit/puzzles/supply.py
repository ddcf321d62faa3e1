"""Where a run's puzzles come from: the generator, the library or a file."""

import secrets
from collections.abc import Callable, Generator, Iterable, Set
from pathlib import Path
from typing import NamedTuple, TypeVar

from printkit.cache import NO_CACHE, Cache
from printkit.errors import InputError, error_location
from printkit.names import choose, normalise
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import LEVELS, MEDIUM, MIXED, FullGrid
from printkit.puzzles.solve.graded import Graded
from printkit.run import warn

Item = TypeVar("Item")
DEFAULT_COUNT = 6


class Supply(NamedTuple):
    """Puzzles that are made or read only when they are asked for. Close `puzzles` to stop the work."""

    puzzles: Generator[Graded, None, None]
    total: int
    name: str
    seed: int | None = None


def seed_or_random(seed: int | None) -> int:
    """A new seed is short enough to copy from a sheet."""
    return secrets.randbelow(900_000) + 100_000 if seed is None else seed


def supply(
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
) -> Supply:
    """No puzzle has a solution in `avoid`. `load` reads `source`, which may be a PDF."""
    kind = kind and choose(kind, KINDS, "unknown.kind")
    if source is not None:
        _refuse_beside("`source`", level=level, count=count, grid=grid, seed=seed, library=library)
        return _from_file(kind, Path(source), load(Path(source)), avoid)
    if not kind:
        raise InputError(f"Say which kind of puzzle: {' or '.join(KINDS)}.", option="kind")
    usual = KINDS[kind].size
    size = usual if grid is None else KINDS[kind].sized(grid).size
    if library is not None and size != usual:
        raise InputError(
            f"The library's grids are all {usual}×{usual}. Leave out `library` to have these generated.",
            option="grid",
        )
    if library is not None and normalise(library) != "any":
        _refuse_beside("`library` with numbers", level=level, count=count, seed=seed)
        return _by_number(kind, library, avoid, cache)
    level = choose(level or MEDIUM, (*LEVELS, MIXED), "unknown.level")
    count = DEFAULT_COUNT if count is None else count
    seed = seed_or_random(default_seed if seed is None else seed)
    if library is None:
        from printkit.puzzles.generate.bulk import generate_many

        name = kind if size == usual else f"{kind}-{size}x{size}"
        made = generate_many(kind, level, count, seed, jobs, size, avoid, cache)
        return Supply(_closable(made), count, f"{name}-{level}-{seed}", seed)
    from printkit.puzzles.library import draw, fetch

    drawn = fetch(kind, draw(kind, level, count, seed, avoid), cache)
    return Supply(_closable(drawn), count, f"{kind}-{level}-library-{seed}", seed)


def _by_number(kind: str, numbers_text: str, avoid: Set[FullGrid], cache: Cache) -> Supply:
    from printkit.puzzles.library import fetch, parse_numbers, stored

    with error_location(option="library"):
        numbers = parse_numbers(numbers_text)
    span = "-".join(map(str, dict.fromkeys((numbers[0], numbers[-1]))))
    if avoid:
        numbers = _kept(numbers, lambda number: stored(kind, number)[1] not in avoid)
    return Supply(_closable(fetch(kind, numbers, cache)), len(numbers), f"{kind}-library-{span}")


def _from_file(kind: str | None, path: Path, puzzles: list[Graded], avoid: Set[FullGrid]) -> Supply:
    for at, graded in enumerate(puzzles, 1):
        if kind and graded.puzzle.kind != kind:
            raise InputError(
                f"Puzzle {at} in {path} is a {graded.puzzle.kind}, not a {kind}. "
                "Leave the kind out to take them all.",
                option="kind",
            )
    puzzles = _kept(puzzles, lambda graded: graded.solution not in avoid)
    return Supply(_closable(puzzles), len(puzzles), path.stem)


def _kept(named: list[Item], is_new: Callable[[Item], bool]) -> list[Item]:
    """Puzzles that were asked for by name cannot be replaced, so the excluded ones are left out."""
    kept = list(filter(is_new, named))
    if not kept:
        raise InputError("`exclude` rules out every puzzle that was asked for.", option="exclude")
    if len(kept) < len(named):
        warn(f"`exclude` rules out {len(named) - len(kept):,} of the {len(named):,} puzzles asked for.")
    return kept


def _refuse_beside(option: str, **others: object) -> None:
    for name, value in others.items():
        if value is not None:
            raise InputError(
                f"{option} already says which puzzles to take, so leave out `{name}`.", option=name
            )


def _closable(puzzles: Iterable[Graded]) -> Generator[Graded, None, None]:
    yield from puzzles
