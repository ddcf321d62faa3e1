"""A volume's record: the file that says what the volume holds, and stores its puzzles for making it again.

It is JSON Lines. The first line is the `Header`, which is all that other volumes read. Each later one is a
`StoredSection`.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self, TypeAlias

from pydantic import BaseModel, Field, field_serializer

from printkit import limits
from printkit.cards import DECK
from printkit.errors import InputError, PrintkitError
from printkit.files.reading import Files
from printkit.notices import Where
from printkit.puzzles.formats.json_format import from_json, to_json
from printkit.puzzles.model import LEVELS, FullGrid
from printkit.puzzles.solve.grading import Graded
from printkit.puzzles.validator import prove

FORMAT = 1
RECORD_ENDING = ".record"
_PUZZLE, _DEAL = "puzzle ", "deal "

# Names a thing that no two volumes may share. It is a puzzle's cards in hex, or a deal's game and number.
Key: TypeAlias = Annotated[str, Field(pattern=r"^(puzzle ([0-2][0-9a-f]|3[0-3])+|deal .+)$")]


def puzzle_key(solution: FullGrid) -> Key:
    """Name a puzzle by its solution, so that the same grid with other givens counts as a repeat."""
    return _PUZZLE + bytes(solution).hex()


def deal_key(game: str, number: int) -> Key:
    return f"{_DEAL}{game} {number}"


def deal_numbers(keys: Iterable[Key]) -> frozenset[int]:
    """Return the numbers of those keys that name deals, of whatever game."""
    ends = (key.rpartition(" ")[2] for key in keys if key.startswith(_DEAL))
    return frozenset(int(end) for end in ends if end.isdecimal() and len(end) <= 10)


def solutions_of(keys: Iterable[Key]) -> frozenset[FullGrid]:
    """Return the solutions of those keys that name puzzles."""
    grids = (bytes.fromhex(key.removeprefix(_PUZZLE)) for key in keys if key.startswith(_PUZZLE))
    return frozenset(tuple(DECK[number] for number in grid) for grid in grids)


class Header(BaseModel, defer_build=True, extra="forbid"):
    """What one volume has held and excluded, in all the runs that had one seed. Nothing is ever taken out."""

    format: int = FORMAT
    volume: int
    seed: int
    revision: int = 0  # of a volume's records, one for each seed, the latest has the highest
    isbn: str = ""  # as it was last made
    names: set[str] = set()  # of its own file and title
    series_names: set[str] = set()  # of all the volumes that it is known to belong with
    # Earlier volumes that have no record, but whose files it excludes, or that precede `first_volume`.
    accounted_for: set[int] = set()
    contents: set[Key] = set()
    excluded: set[Key] = set()

    @field_serializer("names", "series_names", "accounted_for", "contents", "excluded")
    def _sort(self, values: set[Any]) -> list[Any]:
        return sorted(values)


class StoredSection(BaseModel, defer_build=True, extra="forbid"):
    """The puzzles or deals that were chosen for some `choices`, in the order in which they came.

    Sections with the same choices differ by `number`, and are recognised by the `title` and `count` that they
    last had.
    """

    choices: str
    number: int
    title: str = ""
    count: int = 0
    entries: list[dict[str, Any]] = []

    def add_puzzle(self, graded: Graded) -> None:
        # The effort decides a book's order, which a new solver must not change.
        effort = {} if graded.stored_effort is None else {"effort": graded.stored_effort}
        self.entries.append(json.loads(to_json(graded, solution=False)) | effort)


class VolumeRecord(NamedTuple):
    """A record's file as it was read."""

    path: Path
    header: Header
    content: bytes

    @classmethod
    def load(cls, path: Path, files: Files) -> Self:
        content = files.read(path, limits.PUZZLE_FILE_BYTES)
        with _reading(path):
            first = json.loads(content.partition(b"\n")[0])
            # This comes first, since a later format may have other keys.
            if (number := first["format"]) <= FORMAT:
                return cls(path, Header.model_validate(first), content)
        raise InputError("series.newer_format", where=Where(path), format=number)

    def sections(self) -> list[StoredSection]:
        with _reading(self.path):
            return [StoredSection.model_validate_json(line) for line in self.content.splitlines()[1:] if line]

    def puzzles(self, section: StoredSection) -> Iterator[Graded]:
        """Prove a section's puzzles afresh. Each keeps the level that it was printed with."""
        for entry in section.entries:
            with _reading(self.path):
                (stated,) = from_json(json.dumps(entry), self.path)
                puzzle = stated.puzzle
                if puzzle.open_lines or f"{puzzle.kind} {puzzle.size}" not in section.choices:
                    raise ValueError
                effort = int(entry["effort"]) if "effort" in entry else None
                level = LEVELS[LEVELS.index(entry["level"])]
                graded = Graded(prove(puzzle), level, stated.library_number, effort)
            yield graded


def dump_record(header: Header, sections: Iterable[StoredSection]) -> bytes:
    return "".join(f"{each.model_dump_json()}\n" for each in (header, *sections)).encode()


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (PrintkitError, ValueError, LookupError, TypeError, ArithmeticError, RecursionError):
        raise InputError("series.damaged", where=Where(path)) from None
