"""Selecting the puzzles of a book's sections, none of them twice and none from an earlier volume."""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from printkit import limits
from printkit.books.binding import Binding
from printkit.books.deal_selection import DealSection, deal_names
from printkit.books.spec.book import Book
from printkit.books.spec.file_keys import errors_with_file_keys, with_file_keys
from printkit.books.spec.sections import Section
from printkit.cache import Cache
from printkit.decks.deals.files import list_deals
from printkit.errors import InputError, error_location
from printkit.files.reading import Files, is_built_in
from printkit.files.spec import as_list
from printkit.files.templates import load_layers
from printkit.files.yaml.tree import where_of
from printkit.notices import Notice
from printkit.progress import Progress
from printkit.puzzles.formats.json_format import to_json
from printkit.puzzles.kinds import KINDS, kind_of
from printkit.puzzles.model import FullGrid
from printkit.puzzles.selection import Chooser, PuzzleRequest, Selection, select_puzzles
from printkit.puzzles.solve.grading import Graded
from printkit.run import warn
from printkit.series.excluded import PUZZLE_LIST, load_excluded
from printkit.series.folder import choose_records_folder
from printkit.series.record import puzzle_key
from printkit.series.volume import Volume, generate_example
from printkit.sheets.puzzle_files import load_graded_puzzles


class BookPuzzles(NamedTuple):
    """The puzzles of each of a book's sections, one more of each kind as its example, and any deals."""

    sections: Sequence[Sequence[Graded]]
    examples: dict[str, Graded]
    deals: Sequence[DealSection] = ()

    @property
    def in_order(self) -> list[Graded]:
        return [graded for section in self.sections for graded in section]


def open_volume(
    book: Book,
    path: Path,
    overrides: Container[str],
    files: Files,
    cache: Cache,
    more_excluded: Iterable[Path] = (),
    output: str | Path | None = None,
    default_seed: int | None = None,
) -> Volume:
    """Find a book's place in its series, or refuse it if it might repeat an earlier volume.

    A starter that an option has not titled goes by its own name, since its title changes with the language.
    """
    lines = map(where_of, as_list(book.origin.get("exclude") or ()))
    entries = [*zip(book.exclude, lines, strict=True), *((each, None) for each in more_excluded)]
    layers = (layer.where.file for layer in load_layers("books", [path], files))
    title = book.title if "title" in overrides else path.stem
    keys = {key: key for key in ("exclude", "first_volume")}
    with error_location(option_keys=keys if book.exclude else {}):
        excluded = load_excluded(entries, files, cache)
    volume = Volume(
        choose_records_folder(files, output, path),
        book.volume,
        names=[title] if is_built_in(path) else [book.title, path.stem],
        parents=[file.stem for file in layers if not is_built_in(file)],
        excluded=excluded,
        seed=book.seed,
        default_seed=default_seed,
    )
    if missing := volume.account_for_earlier(book.first_volume or 1):
        notice = Notice("series.book_volumes_missing", problem=missing, volume=volume.number)
        if book.days:
            notice = Notice(
                "series.weeks_missing",
                volume=volume.number,
                missing=missing.values["missing"],
                folder=volume.folder.path,
            )
        if "volume" in overrides:
            raise InputError(notice, option="volume")
        raise InputError(notice.replace(option_keys=keys), where=book.where("volume"))
    return volume


class PuzzleSelector:
    """Selects a book's puzzles. Those named by number or file are read at once; `select` makes the rest."""

    def __init__(self, book: Book, binding: Binding, files: Files, cache: Cache, volume: Volume) -> None:
        self._binding, self._sections, self._volume = binding, book.with_puzzles_alone().sections, volume
        # What a message calls each: its place among sections of every sort.
        self._places = [at for at, each in enumerate(book.sections, 1) if not (each.is_own or each.game)]
        self._cache, self._load = cache, partial(load_graded_puzzles, files=files, cache=cache)
        # Each section's index is in one of these two.
        self._named: dict[int, list[Graded]] = {}
        self._requests: dict[int, list[PuzzleRequest]] = {}
        self._section_of: dict[FullGrid, int] = {}
        self._total = self.least_pages = 0
        for at, section in enumerate(self._sections):
            with _errors_in(section):
                self._add_section(at, section)
        self._placeholder = lru_cache(generate_example)
        self._examples: dict[str, Graded] = {}
        for graded in self.placeholders().in_order:
            if graded.puzzle.kind not in self._examples:
                self._examples[graded.puzzle.kind] = volume.example(kind_of(graded.puzzle))

    def placeholders(self) -> BookPuzzles:
        """Return the puzzles with placeholders for those still to be made, so that a book can be measured."""
        sections = [self._named.get(at) or self._placeholders_for(at) for at in range(len(self._sections))]
        return BookPuzzles(sections, self._examples)

    def select(self, jobs: int | None, progress: Progress | None) -> BookPuzzles:
        """Return all the puzzles. Those that the seed chooses are in order of level, and then of effort."""
        places = [at for at, requests in self._requests.items() for _ in requests]
        requests = [request for each in self._requests.values() for request in each]
        found: list[list[Graded]] = [[] for _ in requests]
        chooser, done = Chooser(jobs, self._cache), len(self._section_of)
        with closing(self._volume.puzzles(requests, chooser, with_effort=True)) as puzzles:
            for index in chooser.order(requests):
                with _errors_in(self._sections[places[index]]):
                    for graded in islice(puzzles, requests[index].count):
                        found[index].append(graded)
                        if progress:
                            progress("Puzzles", done := done + 1, self._total)
        sections = [list(self._named.get(at, ())) for at in range(len(self._sections))]
        for at, each in zip(places, found, strict=True):
            sections[at] += sorted(each, key=lambda graded: graded.effort)
        return BookPuzzles(sections, self._examples)

    def _add_section(self, at: int, section: Section) -> None:
        if not (section.kind or section.source):
            raise InputError("books.no_kind", kinds=list(KINDS))
        selection = select_puzzles(
            section.kind,
            level=section.level,
            count=section.count,
            grid=section.grid,
            source=section.source,
            library=section.library,
            cache=self._cache,
            load=self._load,
        )
        if selection.requests:
            self._requests[at] = [
                replace(each, title=str(section.title or "")) for each in selection.requests
            ]
        else:
            self._named[at] = self._read_named(at, section, selection)
        count = len(self._named[at]) if at in self._named else selection.total
        self._require_room(count, section)
        self._total += count
        self.least_pages += count // section.per_page

    def _read_named(self, at: int, section: Section, named: Selection) -> list[Graded]:
        """Read the puzzles that a section names by number or file, apart from any that are ruled out."""
        forbidden = self._volume.forbidden
        # Proving the puzzles takes a while, so first see that there can be room for them.
        self._require_room(max(0, named.total - len(forbidden)), section)
        kept = []
        for place, graded in enumerate(named.puzzles, 1):
            if graded.solution in self._section_of:
                earlier = self._places[self._section_of[graded.solution]]
                raise InputError("books.repeated_puzzle", number=graded.number or place, section=earlier)
            if puzzle_key(graded.solution) not in forbidden:
                self._section_of[graded.solution] = at
                kept.append(graded)
        if not kept:
            raise InputError("series.section_ruled_out")
        if left_out := named.total - len(kept):
            notice = Notice("series.part_ruled_out", where=section.where(), count=left_out, total=named.total)
            warn(with_file_keys(notice))
        return list(self._volume.add_named(kept))

    def _require_room(self, more: int, section: Section) -> None:
        """Refuse `more` puzzles for a section, if the puzzles alone would then be too many for the book."""
        limits.require_within(max(self._total + more, 1), limits.PRINTED_PUZZLES, "limits.puzzles_in_book")
        pages, most = self.least_pages + more // section.per_page, self._binding.most_pages
        if pages > most:
            raise InputError(self._binding.too_long_notice("books.too_many_puzzles", pages, most))

    def _placeholders_for(self, at: int) -> list[Graded]:
        return [
            Graded(self._placeholder(request.kind).proven, request.level)
            for request in self._requests[at]
            for _ in range(request.count)
        ]


def puzzle_list(puzzles: BookPuzzles) -> tuple[str, bytes]:
    """Return the name's ending and the content of the file by which a later volume excludes `puzzles`."""
    return PUZZLE_LIST, "".join(map(to_json, puzzles.in_order)).encode() + list_deals(
        deal_names(puzzles.deals)
    )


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
