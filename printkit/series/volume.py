"""One volume while it is built: what it must leave out, the puzzles that it keeps, and its new record."""

import hashlib
import itertools
import shutil
from collections.abc import Collection, Generator, Iterable, Iterator, Sequence, Set
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from functools import cached_property

from printkit.files.file_names import file_stem
from printkit.files.locking import lock
from printkit.files.reading import DiskFiles, FolderFiles
from printkit.files.writing import StaleBuildError, as_input_error, replace_file
from printkit.names import first_few
from printkit.notices import Notice
from printkit.puzzles.generate.generator import generate
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import EASY
from printkit.puzzles.selection import Chooser, PuzzleRequest
from printkit.puzzles.solve.grading import Graded
from printkit.rng import Rng, seed_or_random
from printkit.series.finding import count_unknown, find_series, fold_names
from printkit.series.folder import RECORDS_FOLDER, RecordsFolder
from printkit.series.record import (
    RECORD_ENDING,
    Header,
    Key,
    StoredSection,
    VolumeRecord,
    dump_record,
    puzzle_key,
    solutions_of,
)
from printkit.series.sections import SectionRequest, StoredSections

_MOST_LISTED = 8  # volumes, in an error


@dataclass(frozen=True)
class _ExampleRequest:
    choices: str
    title: str = ""
    count: int = 1


class Volume:
    """A book or a set of sheets, among the records of a `folder`. With no `number` it counts as volume 1.

    `names` are those of its title and its file, and `parents` those of the files that it extends. `excluded`
    is what `load_excluded` gives. Nothing is written until `write_record`.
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
        self._same_number = [each for each in self._series if each.header.volume == self.number]
        own = self._own_records(own_names)
        # A book that is in no series, and has no seed, is a new one each time.
        is_in_series = number or folder.is_project or len(self._same_number) < len(self._series)
        if seed is None and own and is_in_series:
            seed = own[0].header.seed
        self.seed = seed_or_random(default_seed if seed is None else seed)
        same_seed = next((each for each in own if each.header.seed == self.seed), None)
        self._record = same_seed or self._start_record(names[0])
        self._header = self._updated_header(own_names)
        self._sections = StoredSections(self._record.sections())
        self._contents: set[Key] = set()

    def _own_records(self, names: Set[str]) -> list[VolumeRecord]:
        """List this volume's records under one of its `names`, the latest first."""
        latest_first = sorted(self._same_number, key=lambda each: -each.header.revision)
        named = [each for each in latest_first if each.header.names & names]
        # A project's title and file may both have changed.
        return named + latest_first if self.folder.is_project else named

    def _updated_header(self, names: Set[str]) -> Header:
        header = self._record.header.model_copy(deep=True)
        others = (each.header.revision for each in self._same_number if each is not self._record)
        header.revision = max(header.revision, max(others, default=0) + 1)
        header.names |= names
        header.series_names.update(names, *(each.header.series_names for each in self._series))
        header.excluded.update(*self._excluded)
        return header

    def _start_record(self, name: str) -> VolumeRecord:
        stem = f"{file_stem(name) or 'puzzles'}-volume-{self.number}-seed-{self.seed}"
        stems = itertools.chain([stem], (f"{stem}-{copy}" for copy in itertools.count(2)))
        paths = (self.folder.path / (each + RECORD_ENDING) for each in stems)
        path = next(path for path in paths if not self.folder.files.is_file(path))
        return VolumeRecord(path, Header(volume=self.number, seed=self.seed), b"")

    # What it must leave out

    @cached_property
    def _inherited(self) -> list[Header]:
        """The headers whose exclusions hold for it too. Its own do if they stand for earlier volumes."""
        return [
            header
            for _, header, _ in self._series
            if header.volume < self.number or (header.volume == self.number and header.accounted_for)
        ]

    def account_for_earlier(self, first: int = 1) -> Notice | None:
        """Record that no earlier volume from `first` on can be repeated, or else say which could.

        A file does not say which volume it is, so it takes one new file for each volume without a record.
        """
        known: set[Key] = set()
        missing = set(range(1, self.number))
        for header in self._inherited:
            known |= header.contents | header.excluded
            missing -= {header.volume, *header.accounted_for}
        needed = sorted(each for each in missing if each >= first)
        if count_unknown(self._excluded, known) < len(needed):
            return Notice(
                "series.volumes_missing",
                count=len(needed),
                missing=first_few(needed, _MOST_LISTED),
                volume=self.number,
                folder=self.folder.path,
            )
        self._header.accounted_for |= missing
        return None

    @cached_property
    def forbidden(self) -> frozenset[Key]:
        """What it must not have, even if that is asked for by name or is stored for it."""
        others = [header for _, header, _ in self._series if header.volume != self.number]
        earlier = (header.contents for header in others if header.volume < self.number)
        # What it had first stays its own, though a later volume may exclude it.
        unless_its_own = set[Key]().union(
            *(header.contents for header in others), *(header.excluded for header in self._inherited)
        )
        unless_its_own -= self._former_contents
        return frozenset(unless_its_own.union(*self._excluded, *earlier))

    @cached_property
    def _avoided(self) -> frozenset[Key]:
        """What a seed must not choose. Every other volume in the folder counts, in case one was renamed."""
        others = (header.contents for _, header, _ in self._records if header.volume != self.number)
        # A later volume's exclusions may be all that is known of the volumes between.
        later = (header.excluded for _, header, _ in self._series if header.volume > self.number)
        return self.forbidden.union(*others, set[Key]().union(*later) - self._former_contents)

    @cached_property
    def _former_contents(self) -> set[Key]:
        """What it has had before, with any seed."""
        return set[Key]().union(*(each.header.contents for each in self._same_number))

    def other_with_isbn(self, isbn: str) -> int | None:
        """Return the number of another volume that had this ISBN when it was last made."""
        headers = sorted((header for _, header, _ in self._series), key=lambda each: each.revision)
        latest = {header.volume: header.isbn for header in headers if header.volume != self.number}
        return next((number for number, its in latest.items() if isbn and its == isbn), None)

    # Its puzzles

    def add(self, keys: Iterable[Key]) -> None:
        """Add to the volume's contents. What the methods below give has been added already."""
        self._contents.update(keys)

    def add_named(self, puzzles: Iterable[Graded]) -> Iterator[Graded]:
        """Add and yield puzzles that were asked for by number or by file, which need not be stored."""
        for graded in puzzles:
            self.add([puzzle_key(graded.solution)])
            yield graded

    def example(self, kind: Kind) -> Graded:
        """Return the easy puzzle that its lesson works through. The seed has no part in it."""
        (section,) = self._sections.take([_ExampleRequest(f"example {kind.name} {kind.size}")])
        stored = (each for each in self._record.puzzles(section) if self._is_free(each))
        if not (example := next(stored, None)):
            made = (generate_example(kind, self.number, retry) for retry in itertools.count())
            example = next(each for each in made if self._is_new(each))
            section.add_puzzle(example)
        self.add([puzzle_key(example.solution)])
        return example

    def puzzles(
        self, requests: Sequence[PuzzleRequest], chooser: Chooser, *, with_effort: bool = False
    ) -> Generator[Graded, None, None]:
        """Yield each request's puzzles, in the chooser's order: those stored for it, and then new ones."""
        sections = self._sections.take(requests)
        barred = self._avoided | self._contents
        used = solutions_of(self.used)
        for at in chooser.order(requests):
            request, section, count = requests[at], sections[at], 0
            stored = list(self._record.puzzles(section))
            for graded in itertools.islice(filter(self._is_free, stored), request.count):
                self.add([puzzle_key(graded.solution)])
                count += 1
                yield graded
            if count == request.count:
                continue
            # The seed's puzzles are gone through from the first, so that a section which has grown is the
            # same as one that was always so long.
            own = {puzzle_key(each.solution) for each in stored} & self._contents - barred
            with closing(chooser.choose(request, self._seed_of(section), used - solutions_of(own))) as chosen:
                new = (each for each in chosen if puzzle_key(each.solution) not in own)
                for graded in itertools.islice(new, request.count - count):
                    kept = replace(graded, stored_effort=chooser.effort(graded)) if with_effort else graded
                    section.add_puzzle(kept)
                    self.add([puzzle_key(kept.solution)])
                    yield kept

    def sections_for(self, requests: Sequence[SectionRequest]) -> list[tuple[StoredSection, int]]:
        """Return the stored section for each request, with the seed for whatever it lacks."""
        return [(section, self._seed_of(section)) for section in self._sections.take(requests)]

    def may_add(self, key: Key) -> bool:
        return key not in self.forbidden and key not in self._contents

    @property
    def used(self) -> frozenset[Key]:
        """All that is not new to it: what it avoids, has, or has had with this seed."""
        return self._avoided | self._contents | self._record.header.contents

    def _is_free(self, graded: Graded) -> bool:
        return self.may_add(puzzle_key(graded.solution))

    def _is_new(self, graded: Graded) -> bool:
        return puzzle_key(graded.solution) not in self.used

    def _seed_of(self, section: StoredSection) -> int:
        """Derive a seed for each volume, and for each further section with the same choices."""
        if (self.number, section.number) == (1, 1):
            return self.seed
        return int.from_bytes(
            hashlib.sha256(f"{self.seed} {self.number} {section.number}".encode()).digest()[:7]
        )

    # Its record

    def keep_isbn(self, isbn: str) -> None:
        self._header.isbn = isbn

    @property
    def note(self) -> Notice:
        """Say where its record lies, or how to get new puzzles if it was made before."""
        if self._record.content and self._contents <= self._record.header.contents:
            last = max(header.volume for _, header, _ in self._series)
            return Notice("series.made_again", volume=self.number, next=last + 1)
        return Notice("series.recorded", folder=self.folder.path)

    @property
    def _record_files(self) -> dict[str, bytes]:
        """All the records of its series, with its own as it now is, by the names of their files."""
        header = self._header.model_copy(update={"contents": self._header.contents | self._contents})
        own = dump_record(header, self._sections.all)
        return {**{each.path.name: each.content for each in self._series}, self._record.path.name: own}

    @property
    def cache_key(self) -> str:
        """Stands for the records as they were read, so that a stale build is never taken from a cache."""
        return hashlib.sha256(b"".join(each.content for each in self._records)).hexdigest()

    def write_record(self) -> None:
        """Write its record, if that is new. Raise StaleBuildError if another run has made it untrue."""
        path, files = self._record.path, self.folder.files
        if not isinstance(files, DiskFiles) or self._is_written(content := self._record_files[path.name]):
            return
        with as_input_error(folder := files.on_disk(self.folder.path)):
            folder.mkdir(exist_ok=True)
        with lock(folder):
            if not self._is_written(content):
                self._require_current()
                replace_file(files.on_disk(path), content)

    def copy_records(self, project: FolderFiles, undo: ExitStack) -> None:
        """Give a new project the records of its series. `undo` removes all that this made."""
        with as_input_error(folder := project.on_disk(RECORDS_FOLDER)):
            with suppress(FileExistsError):
                folder.mkdir()
                undo.callback(shutil.rmtree, folder, ignore_errors=True)
            for name, content in self._record_files.items():
                if not (path := project.on_disk(RECORDS_FOLDER / name)).exists():
                    replace_file(path, content)
                    undo.callback(path.unlink)

    def _is_written(self, content: bytes) -> bool:
        path, files = self._record.path, self.folder.files
        return files.is_file(path) and VolumeRecord.load(path, files).content == content

    def _require_current(self) -> None:
        """Refuse to go on if another run has since changed its record, or taken one of its puzzles."""
        before = {each.path: each for each in self._records}
        for record in self.folder.load():
            if (old := before.get(record.path)) and old.content == record.content:
                continue
            gained = record.header.contents - (old.header.contents if old else set())
            is_clash = record.header.volume != self.number and gained & self._contents
            if is_clash or record.path == self._record.path:
                raise StaleBuildError("series.changed", folder=self.folder.path)


def generate_example(kind: Kind, volume: int = 1, retry: int = 0) -> Graded:
    """Generate an easy puzzle to work through, which is another for each volume."""
    rng = Rng("specimen") if (volume, retry) == (1, 0) else Rng("specimen", volume, retry)
    return generate(kind, EASY, rng)
