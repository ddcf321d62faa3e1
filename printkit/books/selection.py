"""Selecting the puzzles of a book's sections, none of them twice and none from an earlier volume."""

import hashlib
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from printkit import limits
from printkit.books.binding import Binding
from printkit.books.spec import Book, Section, errors_with_file_keys, with_file_keys
from printkit.cache import Cache
from printkit.errors import InputError, error_location
from printkit.files import suffixes
from printkit.files.reading import Files
from printkit.notices import Notice
from printkit.progress import Progress
from printkit.puzzles.formats.json_format import to_json
from printkit.puzzles.formats.stated import FilePuzzle
from printkit.puzzles.generate.generator import generate
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import KINDS, choose_kind, kind_of
from printkit.puzzles.model import EASY, FullGrid, levels_of_run
from printkit.puzzles.rng import Rng
from printkit.puzzles.selection import DEFAULT_COUNT, choose_level, is_any, select_puzzles
from printkit.puzzles.solve.grading import Graded
from printkit.puzzles.validator import prove
from printkit.run import warn
from printkit.sheets.puzzle_files import load_graded_puzzles, load_puzzles

# A print service's interior may carry no attachment, so its puzzles go in a file whose name ends like this.
PUZZLE_LIST = "-puzzles.jsonl"


class BookPuzzles(NamedTuple):
    """The puzzles of each of a book's sections, and one more of each kind to be its worked example."""

    sections: Sequence[Sequence[Graded]]
    examples: dict[str, Graded]

    @property
    def in_order(self) -> list[Graded]:
        return [graded for section in self.sections for graded in section]


class _Request(NamedTuple):
    """What a section asks for, if the seed chooses its puzzles."""

    kind: Kind
    counts: dict[str, int]  # by level


class PuzzleSelector:
    """Selects a book's puzzles. Those named by number or file are read at once; `select` makes the rest."""

    def __init__(self, book: Book, binding: Binding, files: Files, cache: Cache) -> None:
        self._binding, self._sections, self._volume = binding, book.sections, book.volume or 1
        self._cache, self._load = cache, partial(load_graded_puzzles, files=files, cache=cache)
        self._excluded = _excluded_solutions(book, files)
        # Volumes picked from the library would soon share puzzles, unless each excludes all earlier ones.
        self._may_use_library = len(book.exclude) >= self._volume - 1
        # Each section's index is in one of these two.
        self._named: dict[int, list[Graded]] = {}
        self._requests: dict[int, _Request] = {}
        self._section_of: dict[FullGrid, int] = {}
        self._total = self.least_pages = 0
        for at, section in enumerate(book.sections):
            with _errors_in(section):
                self._add_section(at, section)
        self._example = lru_cache(_generate_example)
        self._examples: dict[str, Graded] = {}
        for graded in self.placeholders().in_order:
            self._examples.setdefault(graded.puzzle.kind, self._example(kind_of(graded.puzzle)))

    def placeholders(self) -> BookPuzzles:
        """Return the puzzles with placeholders for those still to be made, so that a book can be measured."""
        sections = [self._named.get(at) or self._placeholders_for(at) for at in range(len(self._sections))]
        return BookPuzzles(sections, self._examples)

    def select(self, seed: int, jobs: int | None, progress: Progress | None) -> BookPuzzles:
        """Return all the puzzles. Those that the seed chooses are in order of level, and then of effort."""
        taken = {*self._excluded, *self._section_of, *(each.solution for each in self._examples.values())}
        sections, done = dict(self._named), len(self._section_of)
        for at, request in self._requests.items():
            sections[at] = []
            for level, count in request.counts.items():
                found = []
                with (
                    _errors_in(self._sections[at]),
                    closing(self._seeded_puzzles(at, level, count, seed, jobs, frozenset(taken))) as puzzles,
                ):
                    for graded in puzzles:
                        found.append(graded)
                        if progress:
                            progress("Puzzles", done := done + 1, self._total)
                taken.update(graded.solution for graded in found)
                sections[at] += sorted(found, key=self._effort)
        return BookPuzzles([sections[at] for at in range(len(self._sections))], self._examples)

    def _add_section(self, at: int, section: Section) -> None:
        if section.source or (section.library and not is_any(section.library)):
            self._named[at] = self._read_named(at, section)
            count = len(self._named[at])
        else:
            self._requests[at] = _parse_request(section)
            count = sum(self._requests[at].counts.values())
        self._require_room(count, section)
        self._total += count
        self.least_pages += count // section.per_page

    def _read_named(self, at: int, section: Section) -> list[Graded]:
        """Read the puzzles that a section names by number or file, apart from any that are excluded."""
        named = select_puzzles(
            section.kind,
            level=section.level,
            count=section.count,
            grid=section.grid,
            source=section.source,
            library=section.library,
            cache=self._cache,
            load=self._load,
        )
        # Proving the puzzles takes a while, so first see that there can be room for them.
        self._require_room(max(0, named.total - len(self._excluded)), section)
        kept = []
        for place, graded in enumerate(named.puzzles, 1):
            if graded.solution in self._section_of:
                earlier = self._section_of[graded.solution] + 1
                raise InputError("books.repeated_puzzle", number=graded.number or place, section=earlier)
            if graded.solution not in self._excluded:
                self._section_of[graded.solution] = at
                kept.append(graded)
        if not kept:
            raise InputError("books.all_excluded")
        if left_out := named.total - len(kept):
            notice = Notice("books.some_excluded", where=section.where(), count=left_out, total=named.total)
            warn(with_file_keys(notice))
        return kept

    def _require_room(self, more: int, section: Section) -> None:
        """Refuse `more` puzzles for a section, if the puzzles alone would then be too many for the book."""
        limits.require_within(max(self._total + more, 1), limits.PRINTED_PUZZLES, "limits.puzzles_in_book")
        pages, most = self.least_pages + more // section.per_page, self._binding.most_pages
        if pages > most:
            raise InputError(self._binding.too_long_notice("books.too_many_puzzles", pages, most))

    def _placeholders_for(self, at: int) -> list[Graded]:
        kind, counts = self._requests[at]
        proven = self._example(kind).proven
        return [Graded(proven, level) for level, count in counts.items() for _ in range(count)]

    def _seeded_puzzles(
        self, at: int, level: str, count: int, seed: int, jobs: int | None, avoid: frozenset[FullGrid]
    ) -> Generator[Graded, None, None]:
        """Generate or draw one level of a section. Each section of each volume derives a seed of its own."""
        own_seed = int.from_bytes(hashlib.sha256(f"{seed} {at} {self._volume}".encode()).digest()[:7])
        section = self._sections[at]
        return select_puzzles(
            section.kind,
            level=level,
            count=count,
            grid=section.grid,
            seed=own_seed,
            jobs=jobs,
            library=section.library if self._may_use_library else None,
            avoid=avoid,
            cache=self._cache,
            load=self._load,
        ).puzzles

    def _effort(self, graded: Graded) -> int:
        return self._cache.get_or_compute(f"effort {graded.puzzle}", lambda: graded.effort, shared=True)


def puzzle_list(puzzles: Iterable[Graded]) -> tuple[str, bytes]:
    """Return the name's ending and the content of the file by which a later volume excludes `puzzles`."""
    return PUZZLE_LIST, "".join(map(to_json, puzzles)).encode()


def _parse_request(section: Section) -> _Request:
    if not section.kind:
        raise InputError("books.no_kind", kinds=list(KINDS))
    kind = choose_kind(section.kind)
    counts = levels_of_run(choose_level(section.level), section.count or DEFAULT_COUNT)
    return _Request(kind.sized(section.grid), {level: count for level, count in counts.items() if count})


def _generate_example(kind: Kind) -> Graded:
    """Generate the easy puzzle that every book works through, whatever its seed."""
    return generate(kind, EASY, Rng("specimen"))


def _excluded_solutions(book: Book, files: Files) -> frozenset[FullGrid]:
    """Return the solutions of all the puzzles that the book's `exclude` names."""
    solutions = set()
    with error_location(book.where("exclude")):
        for path in book.exclude:
            for _, stated in _load_excluded(path, files):
                with error_location(stated.where):
                    solutions.add(prove(stated.puzzle).solution)
    return frozenset(solutions)


def _load_excluded(path: Path, files: Files) -> list[FilePuzzle]:
    """Load a file's puzzles. For a print service's interior, load the list beside it."""
    if path.suffix.lower() in suffixes.YAML:
        raise InputError("books.excluded_yaml", name=path.name, ending=PUZZLE_LIST)
    try:
        return load_puzzles(path, files)
    except InputError:
        if path.suffix.lower() == ".pdf" and files.is_file(beside := path.with_name(path.stem + PUZZLE_LIST)):
            return load_puzzles(beside, files)
        raise


@contextmanager
def _errors_in(section: Section) -> Iterator[None]:
    """Put an error at the section's line, unless it is at a line of the section's puzzle file."""
    with errors_with_file_keys(section.where()):
        try:
            yield
        except InputError as error:
            if error.file and not error.line:
                raise InputError("books.in_puzzle_file", problem=error.notice) from None
            raise
