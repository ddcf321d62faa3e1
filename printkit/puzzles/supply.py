"""Where a run's puzzles come from: the generator, the library or a file."""

import secrets
from collections.abc import Callable, Generator, Iterable
from pathlib import Path
from typing import NamedTuple

from printkit.errors import InputError, blaming
from printkit.names import choose, normalise
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import LEVELS, MEDIUM, MIXED
from printkit.puzzles.solve.graded import Graded

DEFAULT_COUNT = 6
_LARGEST_SEED = 2**63 - 1


class Supply(NamedTuple):
    """Puzzles that are made or read only when they are asked for. Close `puzzles` to stop the work."""

    puzzles: Generator[Graded, None, None]
    total: int
    name: str
    seed: int | None = None


def seed_or_random(seed: int | None) -> int:
    """A new seed is short enough to copy from a sheet."""
    if seed is not None and not 0 <= seed <= _LARGEST_SEED:
        raise InputError(
            f"The seed must be a whole number from 0 to {_LARGEST_SEED}, not {seed}.", option="seed"
        )
    return secrets.randbelow(900_000) + 100_000 if seed is None else seed


def supply(
    kind: str | None,
    *,
    level: str | None = None,
    count: int | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    source: str | Path | None = None,
    library: str | None = None,
    load: Callable[[Path], list[Graded]],
) -> Supply:
    """`load` reads the file `source`. That may be a PDF, of which this package knows nothing."""
    kind = kind and choose(kind, KINDS, "kind of puzzle")
    if source is not None:
        _refuse_beside("`source`", level=level, count=count, seed=seed, library=library)
        return _from_file(kind, Path(source), load(Path(source)))
    if not kind:
        raise InputError(f"Say which kind of puzzle: {' or '.join(KINDS)}.", option="kind")
    if library is not None and normalise(library) != "any":
        _refuse_beside("`library` with numbers", level=level, count=count, seed=seed)
        return _by_number(kind, library)
    level = choose(level or MEDIUM, (*LEVELS, MIXED), "level")
    count = DEFAULT_COUNT if count is None else count
    seed = seed_or_random(seed)
    if library is None:
        from printkit.puzzles.generate.bulk import generate_many

        return Supply(
            _closable(generate_many(kind, level, count, seed, jobs)), count, f"{kind}-{level}-{seed}", seed
        )
    from printkit.puzzles.library import draw, fetch

    drawn = fetch(kind, draw(kind, level, count, seed))
    return Supply(_closable(drawn), count, f"{kind}-{level}-library-{seed}", seed)


def _by_number(kind: str, numbers_text: str) -> Supply:
    from printkit.puzzles.library import fetch, parse_numbers

    with blaming(option="library"):
        numbers = parse_numbers(numbers_text)
    span = "-".join(map(str, dict.fromkeys((numbers[0], numbers[-1]))))
    return Supply(_closable(fetch(kind, numbers)), len(numbers), f"{kind}-library-{span}")


def _from_file(kind: str | None, path: Path, puzzles: list[Graded]) -> Supply:
    for at, graded in enumerate(puzzles, 1):
        if kind and graded.puzzle.kind != kind:
            raise InputError(
                f"Puzzle {at} in {path} is a {graded.puzzle.kind}, not a {kind}. "
                "Leave the kind out to take them all.",
                option="kind",
            )
    return Supply(_closable(puzzles), len(puzzles), path.stem)


def _refuse_beside(option: str, **others: object) -> None:
    for name, value in others.items():
        if value is not None:
            raise InputError(
                f"{option} already says which puzzles to take, so leave out `{name}`.", option=name
            )


def _closable(puzzles: Iterable[Graded]) -> Generator[Graded, None, None]:
    yield from puzzles
