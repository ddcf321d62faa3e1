"""Filling a book's sections with puzzles, none of them twice."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import lru_cache, partial
from typing import NamedTuple

from printkit import limits
from printkit.books.binding import Binding
from printkit.books.series import excluded
from printkit.books.spec import Book, Section
from printkit.cache import Cache
from printkit.errors import InputError
from printkit.files.reading import Files
from printkit.names import choose, normalise
from printkit.progress import Progress
from printkit.puzzles.generate.generator import generate
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import KINDS, kind_of
from printkit.puzzles.model import EASY, LEVELS, MEDIUM, MIXED, FullGrid, levels_of_run
from printkit.puzzles.rng import Rng
from printkit.puzzles.solve.graded import Graded
from printkit.puzzles.supply import DEFAULT_COUNT, Supply, supply
from printkit.run import warn
from printkit.sheets.puzzle_files import load_graded_puzzles


class Contents(NamedTuple):
    """The puzzles of each of a book's sections, and one more of each kind to be its worked example."""

    sections: Sequence[Sequence[Graded]]
    examples: dict[str, Graded]

    @property
    def in_order(self) -> list[Graded]:
        return [graded for section in self.sections for graded in section]


class _Wanted(NamedTuple):
    """What a section leaves to the seed."""

    kind: Kind
    counts: dict[str, int]  # by level


class Sections:
    """Puzzles named by number or file are read at once. The others are made by `filled`."""

    def __init__(self, book: Book, binding: Binding, files: Files, cache: Cache) -> None:
        self._cache, self._load = cache, partial(load_graded_puzzles, files=files, cache=cache)
        self.binding, self.sections, self.volume = binding, book.sections, book.volume or 1
        self.excluded = excluded(book, files)
        self.named: dict[int, list[Graded]] = {}
        self.wanted: dict[int, _Wanted] = {}
        self.section_of: dict[FullGrid, int] = {}
        self.total = self.pages = 0
        for at, section in enumerate(book.sections):
            with _blamed_on(section):
                self._consider(at, section)
        self.specimen = lru_cache(_specimen)
        self.examples: dict[str, Graded] = {}
        for graded in self.stand_ins().in_order:
            self.examples.setdefault(graded.puzzle.kind, self.specimen(kind_of(graded.puzzle)))

    def stand_ins(self) -> Contents:
        """The same puzzles for every seed in place of those to be made, so that the book can be measured."""
        sections = [self.named.get(at) or self._stand_ins(at) for at in range(len(self.sections))]
        return Contents(sections, self.examples)

    def filled(self, seed: int, jobs: int | None, progress: Progress | None) -> Contents:
        """What is left to the seed climbs: by level, and within a level by effort."""
        taken = {*self.excluded, *self.section_of, *(each.solution for each in self.examples.values())}
        sections, done = dict(self.named), len(self.section_of)
        for at, (_, counts) in self.wanted.items():
            sections[at] = []
            for level, count in counts.items():
                found = []
                with _blamed_on(self.sections[at]):
                    puzzles = self._supply(at, level, count, seed, jobs, frozenset(taken)).puzzles
                    with closing(puzzles):
                        for graded in puzzles:
                            found.append(graded)
                            if progress:
                                progress("Puzzles", done := done + 1, self.total)
                taken.update(graded.solution for graded in found)
                sections[at] += sorted(found, key=self._effort)
        return Contents([sections[at] for at in range(len(self.sections))], self.examples)

    def _effort(self, graded: Graded) -> int:
        return self._cache.get_or_compute(f"effort {graded.puzzle}", lambda: graded.effort, shared=True)

    def _consider(self, at: int, section: Section) -> None:
        if section.source or (section.library and normalise(section.library) != "any"):
            self._read(at, section)
        elif section.kind:
            kind = KINDS[choose(section.kind, KINDS, "unknown.kind")]
            level = choose(section.level or MEDIUM, (*LEVELS, MIXED), "unknown.level")
            counts = levels_of_run(level, section.count or DEFAULT_COUNT)
            sized = kind if section.grid is None else kind.sized(section.grid)
            self.wanted[at] = _Wanted(sized, {level: count for level, count in counts.items() if count})
            self._count(sum(counts.values()), section)
        else:
            raise InputError(
                f"a section needs a 'kind' ({' or '.join(KINDS)}), or a file to take puzzles 'from'."
            )

    def _read(self, at: int, section: Section) -> None:
        chosen = supply(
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
        self._require_room(max(0, chosen.total - len(self.excluded)), section)
        self.named[at] = []
        for place, graded in enumerate(chosen.puzzles, 1):
            if graded.solution in self.section_of:
                earlier = self.section_of[graded.solution] + 1
                raise InputError(
                    f"puzzle {graded.number or place} is in section {earlier} already. Take one out."
                )
            if graded.solution not in self.excluded:
                self.section_of[graded.solution] = at
                self.named[at].append(graded)
        if not self.named[at]:
            raise InputError("'exclude' rules out every puzzle of this section. Name others.")
        if left_out := chosen.total - len(self.named[at]):
            warn(
                f"'exclude' rules out {left_out:,} of this section's {chosen.total:,} puzzles.",
                section.where(),
            )
        self._count(len(self.named[at]), section)

    def _require_room(self, more: int, section: Section) -> None:
        limits.require_within(max(self.total + more, 1), limits.PRINTED_PUZZLES, "limits.puzzles_in_book")
        self.binding.require_room(self.pages + more // section.per_page)

    def _count(self, more: int, section: Section) -> None:
        self._require_room(more, section)
        self.total += more
        self.pages += more // section.per_page

    def _stand_ins(self, at: int) -> list[Graded]:
        kind, counts = self.wanted[at]
        proven = self.specimen(kind).proven
        return [Graded(proven, level) for level, count in counts.items() for _ in range(count)]

    def _supply(
        self, at: int, level: str, count: int, seed: int, jobs: int | None, avoid: frozenset[FullGrid]
    ) -> Supply:
        """Each section of each volume has a seed of its own, made from the book's."""
        own_seed = int.from_bytes(hashlib.sha256(f"{seed} {at} {self.volume}".encode()).digest()[:7])
        section = self.sections[at]
        return supply(
            section.kind,
            level=level,
            count=count,
            grid=section.grid,
            seed=own_seed,
            jobs=jobs,
            library=section.library,
            avoid=avoid,
            cache=self._cache,
            load=self._load,
        )


def _specimen(kind: Kind) -> Graded:
    return generate(kind, EASY, Rng("specimen"))


@contextmanager
def _blamed_on(section: Section) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        if error.line:  # of the section's puzzle file
            raise
        keys = {name: field.alias or name for name, field in Section.model_fields.items()}
        raise section.error("", error.notice.replace(where=None, option=None, option_keys=keys)) from None
