"""The ready-made puzzles, numbered for good.

A kind's file is a row of equal records, in the order of their numbers. A record has a byte for each cell
of the solution: the card's number, plus 128 if the cell starts empty. Then comes a byte for each
clue, rows first: its place in the kind's list.

A second file has each puzzle's effort in two bytes, so that a book can sort by it without solving them all.
"""

import re
from collections.abc import Iterable, Iterator, Set
from functools import lru_cache, partial
from itertools import islice

from printkit import limits
from printkit.cache import NO_CACHE, Cache
from printkit.cards import DECK
from printkit.errors import InputError, PuzzleError
from printkit.files.reading import data_folder
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import LEVELS, FullGrid, Puzzle, levels_of_run
from printkit.puzzles.solve.grading import Graded
from printkit.puzzles.validator import Proven, validate
from printkit.ranges import parse_whole_numbers, split_ranges
from printkit.rng import Rng

PER_LEVEL = 5_000
SIZE = PER_LEVEL * len(LEVELS)

_STARTS_EMPTY = 128
_EFFORT_BYTES = 2
_THOUSANDS = re.compile(r"(?<![0-9])[0-9]{1,2},0[0-9]{2}(?![0-9])")


def fetch(kind: str, numbers: Iterable[int], cache: Cache = NO_CACHE) -> Iterator[Graded]:
    """Return the puzzles with these numbers, each proved afresh."""
    return (
        cache.get_or_compute(f"library {kind} {number}", partial(_prove_stored, kind, number), shared=True)
        for number in numbers
    )


def _prove_stored(kind: str, number: int) -> Graded:
    _require_known(number)
    puzzle, solution = stored(kind, number)
    proven = validate(puzzle)
    if not isinstance(proven, Proven) or proven.solution != solution:
        raise _damaged(KINDS[kind])
    return Graded(proven, LEVELS[(number - 1) // PER_LEVEL], number, stored_effort(kind, number))


def draw(kind: str, level: str, count: int, seed: int, avoid: Set[FullGrid] = frozenset()) -> list[int]:
    """Draw the numbers of `count` different puzzles of `level`, none with a solution in `avoid`.

    A mixed draw climbs through the levels.
    """
    numbers: list[int] = []
    for name, share in levels_of_run(level, count).items():
        shuffled = Rng("library", kind, name, seed).shuffled(numbers_of(name))
        found = list(
            islice((each for each in shuffled if not avoid or stored(kind, each)[1] not in avoid), share)
        )
        if len(found) < share:
            raise InputError(
                "library.too_few_left" if avoid else "library.too_few",
                option="count",
                found=len(found),
                level=name,
                wanted=share,
            )
        numbers += found
    return numbers


def numbers_of(level: str) -> range:
    first = LEVELS.index(level) * PER_LEVEL + 1
    return range(first, first + PER_LEVEL)


def parse_numbers(text: str) -> list[int]:
    """Return the numbers that text such as '1-50,73' names, in its order, each once."""
    if grouped := _THOUSANDS.search(text):
        raise InputError("library.comma_in_number", given=grouped[0], number=grouped[0].replace(",", ""))
    numbers: dict[int, None] = {}
    named = 0
    for part in split_ranges(text):
        if not (span := parse_whole_numbers(part)):
            raise InputError("library.not_a_number", given=part)
        _require_known(span[0])
        _require_known(span[-1])
        if span.step < 0:
            raise InputError("library.backwards", given=part)
        named += len(span)
        limits.require_within(named, limits.PUZZLES, "limits.puzzles")
        numbers |= dict.fromkeys(span)
    if not numbers:
        raise InputError("library.no_numbers")
    return list(numbers)


def record_of(graded: Graded) -> bytes:
    """Encode a puzzle with no spare cards as the library stores it."""
    puzzle = graded.puzzle
    cells = zip(graded.solution, puzzle.grid, strict=True)
    clues = (KINDS[puzzle.kind].clues.index(clue) for clue in puzzle.clues)
    return bytes([*(card if given else card + _STARTS_EMPTY for card, given in cells), *clues])


def stored(name: str, number: int) -> tuple[Puzzle, FullGrid]:
    """Read a puzzle and its solution from the file, unproved."""
    kind = KINDS[name]
    record = _record(kind, f"{name}.bin", _record_length(kind), number)
    cells = record[: kind.size**2]
    try:
        solution = tuple(DECK[byte % _STARTS_EMPTY] for byte in cells)
        clues = tuple(kind.clues[byte] for byte in record[len(cells) :])
    except IndexError:
        raise _damaged(kind) from None
    grid = tuple(None if byte >= _STARTS_EMPTY else DECK[byte] for byte in cells)
    cards = tuple(sorted(DECK[byte - _STARTS_EMPTY] for byte in cells if byte >= _STARTS_EMPTY))
    return Puzzle(name, grid, cards, clues[: kind.size], clues[kind.size :]), solution


def effort_record(effort: int) -> bytes:
    return effort.to_bytes(_EFFORT_BYTES)


def stored_effort(name: str, number: int) -> int:
    return int.from_bytes(_record(KINDS[name], f"{name}-effort.bin", _EFFORT_BYTES, number))


@lru_cache
def _record_length(kind: Kind) -> int:
    blank = kind.blank()
    return len(blank.grid) + len(blank.clues)


def _record(kind: Kind, file: str, length: int, number: int) -> bytes:
    return _records(kind, file, length)[(number - 1) * length : number * length]


@lru_cache
def _records(kind: Kind, file: str, length: int) -> bytes:
    try:
        records = (data_folder("library", "puzzles") / file).read_bytes()
    except OSError:
        raise _damaged(kind) from None
    if len(records) != SIZE * length:
        raise _damaged(kind)
    return records


def _require_known(number: int) -> None:
    if not 1 <= number <= SIZE:
        raise InputError("library.no_such_number", number=number, last=SIZE)


def _damaged(kind: Kind) -> PuzzleError:
    return PuzzleError("library.damaged", kind=kind.title)
