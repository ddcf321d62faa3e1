"""Filling a book's sections with puzzles, none of them twice."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import cycle, islice

from printkit import limits
from printkit.books.binding import Binding
from printkit.books.chapters import Contents
from printkit.books.spec import Book, Section
from printkit.errors import InputError, renamed_options
from printkit.names import choose, normalise
from printkit.progress import Progress
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.library import draw, fetch
from printkit.puzzles.model import EASY, LEVELS, MEDIUM, MIXED, FullGrid, levels_of_run
from printkit.puzzles.solve.graded import Graded
from printkit.puzzles.supply import DEFAULT_COUNT, supply
from printkit.sheets.puzzle_files import load_graded

_EXAMPLE_SEED = 1
_STAND_INS = 8
_TOP_UPS = 200


class Sections:
    """Puzzles named by number or file are read at once. The others are made by `filled`."""

    def __init__(self, book: Book, binding: Binding) -> None:
        self.binding = binding
        self.sections = book.sections
        self.seen: dict[FullGrid, int] = {}
        self.named: dict[int, list[Graded]] = {}
        self.wanted: dict[int, tuple[str, dict[str, int]]] = {}
        self.total = self.pages = 0
        for at, section in enumerate(book.sections):
            with _blamed_on(section):
                self._consider(at, section)
        kinds = dict.fromkeys(kind for at in range(len(self.sections)) for kind in self._kinds(at))
        self.examples = {kind: self._fresh(kind, EASY, 1, _EXAMPLE_SEED, None, 1)[0] for kind in kinds}

    def stand_ins(self) -> Contents:
        """Library puzzles in place of those to be made, so that the book can be measured first."""
        return Contents(
            [self.named.get(at) or self._stand_ins(at) for at in range(len(self.sections))], self.examples
        )

    def filled(self, seed: int, jobs: int | None, progress: Progress | None) -> Contents:
        def tell() -> None:
            if progress:
                progress("Puzzles", len(self.seen) - len(self.examples), self.total)

        sections = dict(self.named)
        for at, (kind, counts) in self.wanted.items():
            section = self.sections[at]
            with _blamed_on(section):
                sections[at] = [
                    graded
                    for level, count in counts.items()
                    for graded in self._fresh(kind, level, count, f"{seed} {at}", section.library, jobs, tell)
                ]
        return Contents([sections[at] for at in range(len(self.sections))], self.examples)

    def _consider(self, at: int, section: Section) -> None:
        if section.source or (section.library and normalise(section.library) != "any"):
            chosen = supply(
                section.kind,
                level=section.level,
                count=section.count,
                source=section.source,
                library=section.library,
                load=load_graded,
            )
            self._count(chosen.total, section)
            self.named[at] = list(chosen.puzzles)
            for place, graded in enumerate(self.named[at], 1):
                if graded.solution in self.seen:
                    earlier = self.seen[graded.solution] + 1
                    raise InputError(
                        f"puzzle {graded.number or place} is in section {earlier} already. Take one out."
                    )
                self.seen[graded.solution] = at
        elif section.kind:
            level = choose(section.level or MEDIUM, (*LEVELS, MIXED), "level")
            counts = levels_of_run(level, section.count or DEFAULT_COUNT)
            self.wanted[at] = choose(section.kind, KINDS, "kind of puzzle"), counts
            self._count(sum(counts.values()), section)
        else:
            raise InputError(
                f"a section needs a 'kind' ({' or '.join(KINDS)}), or a file to take puzzles 'from'."
            )

    def _count(self, more: int, section: Section) -> None:
        self.total += more
        self.pages += more // section.per_page
        limits.require_within(self.total, limits.PRINTED_PUZZLES, "puzzles in a book")
        self.binding.require_room(self.pages)

    def _kinds(self, at: int) -> list[str]:
        return [graded.puzzle.kind for graded in self.named[at]] if at in self.named else [self.wanted[at][0]]

    def _stand_ins(self, at: int) -> list[Graded]:
        kind, counts = self.wanted[at]
        return [
            graded
            for level, count in counts.items()
            if count
            for graded in islice(cycle(fetch(kind, draw(kind, level, min(count, _STAND_INS), 0))), count)
        ]

    def _fresh(
        self,
        kind: str,
        level: str,
        count: int,
        source_of_seed: object,
        library: str | None,
        jobs: int | None,
        tell: Callable[[], None] = lambda: None,
    ) -> list[Graded]:
        """`count` puzzles that the book does not hold yet. Repeats are made up for from further seeds."""
        found: list[Graded] = []
        for attempt in range(_TOP_UPS):
            if len(found) == count:
                return found
            seed = int.from_bytes(hashlib.sha256(f"{source_of_seed} {attempt}".encode()).digest()[:7])
            puzzles = supply(
                kind,
                level=level,
                count=count - len(found),
                seed=seed,
                jobs=jobs,
                library=library,
                load=load_graded,
            ).puzzles
            with closing(puzzles):
                for graded in puzzles:
                    if graded.solution not in self.seen:
                        self.seen[graded.solution] = -1
                        found.append(graded)
                        tell()
        raise InputError(
            f"the library has too few {level} puzzles left. Leave out 'library' to generate them."
        )


@contextmanager
def _blamed_on(section: Section) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        if error.line:  # of the section's puzzle file
            raise
        keys = {name: f"'{field.alias or name}'" for name, field in Section.model_fields.items()}
        raise section.error("", renamed_options(error.args[0], keys)) from None
