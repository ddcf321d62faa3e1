"""One volume while it is built: what it must leave out, the puzzles that it keeps, and its new record."""

import hashlib
import itertools
from collections.abc import Collection, Generator, Iterable, Iterator, Sequence, Set
from contextlib import closing
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from printkit.files.file_names import file_stem
from printkit.files.writing import StaleBuildError
from printkit.names import first_few
from printkit.notices import Notice
from printkit.puzzles.generate.generator import generate
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import EASY
from printkit.puzzles.selection import Chooser, Request
from printkit.puzzles.solve.grading import Graded
from printkit.rng import Rng, seed_or_random
from printkit.series.finding import RecordsFolder, count_unknown, find_series, fold_names
from printkit.series.record import (
    RECORD_ENDING,
    Heading,
    Key,
    Record,
    StoredSection,
    dump_record,
    puzzle_key,
    solutions_of,
)

_MOST_LISTED = 8  # volumes, in an error


class Volume:
    """A book or a set of sheets, among the records of a `folder`. With no `number` it counts as volume 1.

    `names` are those of its title and its file, and `parents` those of the files that it extends. `excluded`
    is what `load_excluded` gives. Building writes nothing: `new_record` gives what there is to write.
    """

    def __init__(
        self,
        folder: RecordsFolder,
        number: int | None,
        *,
        names: Sequence[str],
        parents: Iterable[str] = (),
        excluded: Collection[frozenset[Key]] = (),
        seed: int | None = None,
        default_seed: int | None = None,
    ) -> None:
        self.folder, self.number, self._excluded = folder, number or 1, excluded
        self._records, own_names = folder.load(), fold_names(names, self.number)
        related = own_names | fold_names(parents, self.number)
        self._series = (
            self._records if folder.is_project else find_series(self._records, related, excluded, self.number)
        )
        self._editions = [each for each in self._series if each.heading.volume == self.number]
        own = self._own_records(own_names)
        # A book that is in no series, and has no seed, is a new one each time.
        is_in_series = number or folder.is_project or len(self._editions) < len(self._series)
        if seed is None and own and is_in_series:
            seed = own[0].heading.seed
        self.seed = seed_or_random(default_seed if seed is None else seed)
        same_seed = next((each for each in own if each.heading.seed == self.seed), None)
        self._record = same_seed or self._start_record(names[0])
        self._heading = self._updated_heading(own_names)
        self._unused_sections, self._used_sections = self._record.sections(), list[StoredSection]()
        self._taken: set[Key] = set()

    def _own_records(self, names: Set[str]) -> list[Record]:
        """List this volume's records under one of its `names`, the latest first."""
        latest_first = sorted(self._editions, key=lambda each: -each.heading.edition)
        named = [each for each in latest_first if each.heading.names & names]
        # A project's title and file may both have changed.
        return named + latest_first if self.folder.is_project else named

    def _updated_heading(self, names: Set[str]) -> Heading:
        heading = self._record.heading.model_copy(deep=True)
        others = (each.heading.edition for each in self._editions if each is not self._record)
        heading.edition = max(heading.edition, max(others, default=0) + 1)
        heading.names |= names
        heading.series.update(names, *(each.heading.series for each in self._series))
        heading.excludes.update(*self._excluded)
        return heading

    def _start_record(self, name: str) -> Record:
        stem = f"{file_stem(name) or 'puzzles'}-volume-{self.number}-seed-{self.seed}"
        stems = itertools.chain([stem], (f"{stem}-{copy}" for copy in itertools.count(2)))
        paths = (self.folder.path / (each + RECORD_ENDING) for each in stems)
        path = next(path for path in paths if not self.folder.files.is_file(path))
        return Record(path, Heading(volume=self.number, seed=self.seed), b"")

    # What it must leave out

    @cached_property
    def _inherited(self) -> list[Heading]:
        """The headings whose exclusions hold for it too. Its own do if they stand for earlier volumes."""
        return [
            heading
            for _, heading, _ in self._series
            if heading.volume < self.number or (heading.volume == self.number and heading.covers)
        ]

    def missing_volumes(self, first: int = 1) -> Notice | None:
        """Say which volumes from `first` on it cannot be sure to leave out, if there are any.

        A file does not say which volume it is, so it takes as many new ones as there are volumes to find.
        """
        known: set[Key] = set()
        missing = set(range(1, self.number))
        for heading in self._inherited:
            known |= heading.holds | heading.excludes
            missing -= {heading.volume, *heading.covers}
        needed = sorted(each for each in missing if each >= first)
        if count_unknown(self._excluded, known) < len(needed):
            return Notice(
                "series.volumes_missing",
                count=len(needed),
                missing=first_few(needed, _MOST_LISTED),
                volume=self.number,
                folder=self.folder.path,
            )
        self._heading.covers |= missing
        return None

    @cached_property
    def ruled_out(self) -> frozenset[Key]:
        """What it may not hold, even if that is asked for by name or is stored for it."""
        others = [heading for _, heading, _ in self._series if heading.volume != self.number]
        earlier = (heading.holds for heading in others if heading.volume < self.number)
        # What it had first stays its own, though a later volume may exclude it.
        unless_held = set[Key]().union(
            *(heading.holds for heading in others), *(heading.excludes for heading in self._inherited)
        )
        unless_held -= self._held
        return frozenset(unless_held.union(*self._excluded, *earlier))

    @cached_property
    def avoided(self) -> frozenset[Key]:
        """What a seed must not choose. Every other volume in the folder counts, in case one was renamed."""
        others = (heading.holds for _, heading, _ in self._records if heading.volume != self.number)
        # A later volume's exclusions may be all that is known of the volumes between.
        later = (heading.excludes for _, heading, _ in self._series if heading.volume > self.number)
        return self.ruled_out.union(*others, set[Key]().union(*later) - self._held)

    @cached_property
    def _held(self) -> set[Key]:
        """What it has held before, with any seed."""
        return set[Key]().union(*(each.heading.holds for each in self._editions))

    def other_with_isbn(self, isbn: str) -> int | None:
        """Return the number of another volume that had this ISBN when it was last made."""
        headings = sorted((heading for _, heading, _ in self._series), key=lambda each: each.edition)
        latest = {heading.volume: heading.isbn for heading in headings if heading.volume != self.number}
        return next((number for number, its in latest.items() if isbn and its == isbn), None)

    # Its puzzles

    def hold(self, keys: Iterable[Key]) -> None:
        """Note what the volume holds. What the methods below give is noted already."""
        self._taken.update(keys)

    def named(self, puzzles: Iterable[Graded]) -> Iterator[Graded]:
        """Pass on puzzles that were asked for by number or by file, which need not be stored."""
        for graded in puzzles:
            self.hold([puzzle_key(graded.solution)])
            yield graded

    def example(self, kind: Kind) -> Graded:
        """Return the easy puzzle that its lesson works through. The seed has no part in it."""
        (section,) = self._find_sections([(f"example {kind.name} {kind.size}", "", 1)])
        stored = (each for each in self._record.puzzles(section) if self._is_free(each))
        if not (example := next(stored, None)):
            made = (generate_example(kind, self.number, retry) for retry in itertools.count())
            example = next(each for each in made if self._is_new(each))
            section.add(example)
        self.hold([puzzle_key(example.solution)])
        return example

    def puzzles(
        self, requests: Sequence[Request], chooser: Chooser, *, with_effort: bool = False
    ) -> Generator[Graded, None, None]:
        """Yield each request's puzzles, in the chooser's order: those stored for it, and then new ones."""
        sections = self._find_sections([(each.choices, each.title, each.count) for each in requests])
        barred = self.avoided | self._taken
        used = solutions_of(self.used)
        for at in chooser.order(requests):
            request, section, count = requests[at], sections[at], 0
            stored = list(self._record.puzzles(section))
            for graded in itertools.islice(filter(self._is_free, stored), request.count):
                self.hold([puzzle_key(graded.solution)])
                count += 1
                yield graded
            if count == request.count:
                continue
            # The seed's puzzles are gone through from the first, so that a section which has grown is the
            # same as one that was always so long.
            own = {puzzle_key(each.solution) for each in stored} & self._taken - barred
            with closing(chooser.choose(request, self._seed_of(section), used - solutions_of(own))) as chosen:
                new = (each for each in chosen if puzzle_key(each.solution) not in own)
                for graded in itertools.islice(new, request.count - count):
                    kept = replace(graded, stored_effort=chooser.effort(graded)) if with_effort else graded
                    section.add(kept)
                    self.hold([puzzle_key(kept.solution)])
                    yield kept

    def stored(self, wanted: Sequence[tuple[str, str, int]]) -> list[tuple[StoredSection, int]]:
        """Return the stored section for each of these choices, titles and counts, with its seed."""
        return [(section, self._seed_of(section)) for section in self._find_sections(wanted)]

    def may_hold(self, key: Key) -> bool:
        return key not in self.ruled_out and key not in self._taken

    @property
    def used(self) -> frozenset[Key]:
        """All that is not new to it: what it avoids, holds, or has held with this seed."""
        return self.avoided | self._taken | self._record.heading.holds

    def _is_free(self, graded: Graded) -> bool:
        return self.may_hold(puzzle_key(graded.solution))

    def _is_new(self, graded: Graded) -> bool:
        return puzzle_key(graded.solution) not in self.used

    def _seed_of(self, section: StoredSection) -> int:
        """Derive a seed for each volume, and for each further section with the same choices."""
        if (self.number, section.number) == (1, 1):
            return self.seed
        return int.from_bytes(
            hashlib.sha256(f"{self.seed} {self.number} {section.number}".encode()).digest()[:7]
        )

    def _find_sections(self, wanted: Sequence[tuple[str, str, int]]) -> list[StoredSection]:
        """Find or start the stored section for each of these choices, titles and counts."""
        found: dict[int, StoredSection] = {}
        # The choices must agree. The title and the count tell sections apart as far as they are unchanged.
        for agreeing in ((0, 1, 2), (0, 1), (0, 2), (0,)):
            for at, want in enumerate(wanted):
                for place, each in enumerate(self._unused_sections if at not in found else ()):
                    had = each.choices, each.title, each.count
                    if all(want[part] == had[part] for part in agreeing):
                        found[at] = self._unused_sections.pop(place)
                        break
        for at, (choices, title, count) in enumerate(wanted):
            if at not in found:
                every = (*self._unused_sections, *self._used_sections, *found.values())
                last = max((each.number for each in every if each.choices == choices), default=0)
                found[at] = StoredSection(choices=choices, number=last + 1)
            found[at].title, found[at].count = title, count
        sections = [found[at] for at in range(len(wanted))]
        self._used_sections += sections
        return sections

    # Its record

    def keep_isbn(self, isbn: str) -> None:
        self._heading.isbn = isbn

    @property
    def note(self) -> Notice:
        """Say where its record lies, or how to get new puzzles if it was made before."""
        if self._record.content and self._taken <= self._record.heading.holds:
            last = max(heading.volume for _, heading, _ in self._series)
            return Notice("series.made_again", volume=self.number, next=last + 1)
        return Notice("series.recorded", folder=self.folder.path)

    @property
    def records(self) -> dict[str, bytes]:
        """All the records of its series, with its own as it now is, by the names of their files."""
        heading = self._heading.model_copy(update={"holds": self._heading.holds | self._taken})
        own = dump_record(heading, [*self._used_sections, *self._unused_sections])
        return {**{each.path.name: each.content for each in self._series}, self._record.path.name: own}

    @property
    def cache_key(self) -> str:
        """Stands for the records as they were read, so that a stale build is never taken from a cache."""
        return hashlib.sha256(b"".join(each.content for each in self._records)).hexdigest()

    def new_record(self) -> tuple[Path, bytes] | None:
        """Return the path and the content of its record, unless the file has that already."""
        path = self._record.path
        content = self.records[path.name]
        is_same = self.folder.files.is_file(path) and Record.load(path, self.folder.files).content == content
        return None if is_same else (path, content)

    def require_current(self) -> None:
        """Refuse to go on if another run has since changed its record, or taken one of its puzzles."""
        before = {each.path: each for each in self._records}
        for record in self.folder.load():
            if (old := before.get(record.path)) and old.content == record.content:
                continue
            gained = record.heading.holds - (old.heading.holds if old else set())
            is_clash = record.heading.volume != self.number and gained & self._taken
            if is_clash or record.path == self._record.path:
                raise StaleBuildError("series.changed", folder=self.folder.path)


def generate_example(kind: Kind, volume: int = 1, retry: int = 0) -> Graded:
    """Generate an easy puzzle to work through, which is another for each volume."""
    rng = Rng("specimen") if (volume, retry) == (1, 0) else Rng("specimen", volume, retry)
    return generate(kind, EASY, rng)
