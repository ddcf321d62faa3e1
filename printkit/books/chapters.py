"""A book's chapters, from its front matter to its solutions."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from printkit.books.choosing import Contents
from printkit.books.frame import Frame
from printkit.books.plan import BLANK, Chapter, ContentsRow, Leaf
from printkit.books.prose import Piece, flow, paragraphs, split_prose
from printkit.books.solutions import roomy_solutions
from printkit.books.spec import Book, Section
from printkit.books.syllabus import Syllabus
from printkit.language import current_language
from printkit.layouts.content import Content
from printkit.layouts.errors import DoesNotFitError
from printkit.layouts.place import paginate
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.printed_names import kind_name
from printkit.sheets.content import NumberedPuzzle, level_content
from printkit.sheets.lessons import LessonBuilder
from printkit.sheets.pages import PageBuilder, PuzzlePage, puzzle_pages

_MOST_TICKS = 60


class _NumberedSection(NamedTuple):
    section: Section
    entries: Sequence[NumberedPuzzle]

    def continues(self, before: "_NumberedSection") -> bool:
        """A ladder of grid sizes under one heading is one chapter."""
        return bool(self.section.grid or before.section.grid) and self._heading() == before._heading()

    def _heading(self) -> object:
        return self.section.title or {(entry.kind, entry.graded.level) for entry in self.entries}


@dataclass(frozen=True)
class Chapters:
    book: Book
    frame: Frame
    maker: PageBuilder
    teacher: LessonBuilder

    def all(self, puzzles: Contents, *, with_cover: bool) -> list[Chapter]:
        numbers = count(1)
        sections = [
            _NumberedSection(section, [NumberedPuzzle(graded, at := next(numbers), at) for graded in found])
            for section, found in zip(self.book.sections, puzzles.sections, strict=True)
        ]
        entries = [entry for each in sections for entry in each.entries]
        also_by = [Piece(at, title, "rule") for at, title in enumerate(self.book.also_by)]
        listed_chapters = [
            *self._prose("introduction_title", split_prose(self.book.introduction)),
            *self._ladder(sections, puzzles),
            *self._answers(entries),
            *self._prose("about_author_title", split_prose(self.book.about_author)),
            *self._prose("also_by_title" if self.book.author else "other_books_title", also_by),
        ]
        covers = [Leaf("cover"), BLANK] if with_cover else []
        front = Chapter([*covers, Leaf("title_page"), Leaf("imprint"), *self._dedication()])
        return [front, self._contents(listed_chapters), *listed_chapters]

    def _contents(self, chapters: Sequence[Chapter]) -> Chapter:
        """Its rows get their page numbers when they are drawn."""
        rows = [
            ContentsRow(chapter, offset)
            for chapter in chapters
            for offset, leaf in enumerate(chapter.leaves)
            if leaf.entry or not offset
        ]

        def heading(run: Sequence[ContentsRow]) -> str:
            return self.frame.word("contents_title") if run[0] is rows[0] else ""

        def attempt(run: Sequence[ContentsRow]) -> object:
            content = {"heading": heading(run), "rows": [row.content(1, linked=False) for row in run]}
            return self.frame.page("contents", 1, content, shrink=False)

        return Chapter(
            [Leaf("contents", {"heading": heading(run), "rows": run}) for run in paginate(rows, attempt)]
        )

    def _dedication(self) -> list[Leaf]:
        """It has a right-hand page to itself, and keeps its lines."""
        lines = [Piece(at, line.strip()) for at, line in enumerate(self.book.dedication.strip().splitlines())]
        return [Leaf("prose", {"dedication": True, "paragraphs": paragraphs(lines)}), BLANK] if lines else []

    def _prose(self, word: str, pieces: Sequence[Piece]) -> Iterator[Chapter]:
        if pieces:
            title = self.frame.word(word, author=self.book.author)
            yield Chapter(flow(self.frame, title, pieces), title)

    def _ladder(self, sections: Sequence[_NumberedSection], puzzles: Contents) -> Iterator[Chapter]:
        """The puzzles, with their lessons among them."""
        syllabus = Syllabus(self.frame, self.maker, self.teacher, puzzles.in_order)
        chapters: list[list[_NumberedSection]] = []
        for each in sections:
            if chapters and each.continues(chapters[-1][-1]):
                chapters[-1].append(each)
            else:
                chapters.append([each])
        for chapter in chapters:
            entries = [entry for each in chapter for entry in each.entries]
            yield from syllabus.openings([entry.graded for entry in entries], puzzles.examples)
            leaves = [leaf for each in chapter for leaf in _with_lessons(each, syllabus)]
            yield self._opened(chapter[0].section.title, entries, leaves)

    def _opened(
        self, own_title: str | None, entries: Sequence[NumberedPuzzle], leaves: list[Leaf]
    ) -> Chapter:
        word = self.frame.word
        kinds = current_language().listed(dict.fromkeys(kind_name(entry.kind) for entry in entries))
        levels = list(dict.fromkeys(entry.graded.level for entry in entries))
        sizes = sorted({entry.graded.puzzle.size for entry in entries})
        detail, title = self._span(entries), kinds
        opener = {"heading": own_title or kinds, "detail": detail, "grids": ""}
        if any(entry.graded.puzzle.size != KINDS[entry.kind].size for entry in entries):
            opener["grids"] = word(
                "grid_range" if sizes[1:] else "one_grid", smallest=sizes[0], largest=sizes[-1]
            )
            title = kinds if sizes[1:] else word("sized_title", kind=kinds, size=sizes[0])
        if not levels[1:]:
            opener |= {**level_content(levels[0]), "note": word(f"{levels[0]}_note")}
            title = word("level_title", kind=title, level=opener["level"])
        return Chapter([self._opener(opener, entries), *leaves], own_title or title, detail, on_right=True)

    def _opener(self, content: Content, entries: Sequence[NumberedPuzzle]) -> Leaf:
        """With numbers to cross off if there is room, and with only its heading if there is little."""
        ticks = [entry.number for entry in entries] if 1 < len(entries) <= _MOST_TICKS else []
        for fuller in ({**content, "ticks": ticks}, content):
            with suppress(DoesNotFitError):
                self.frame.page("opener", 1, fuller, shrink=False)
                return Leaf("opener", fuller)
        return Leaf("opener", {**content, "note": "", "grids": ""})

    def _answers(self, entries: Sequence[NumberedPuzzle]) -> Iterator[Chapter]:
        body = self.frame.body
        parts = {"hints": self.maker.hint_pages(entries, body) if self.book.hints else []}
        parts["solutions"] = roomy_solutions(self.maker, entries, body)
        for part, sheets in parts.items():
            if sheets:
                title = self.frame.word(f"{part}_title")
                note = self.frame.word(f"{part}_note")
                opener = Leaf("opener", {"heading": title, "detail": note, "fillable": False})
                yield Chapter([opener, *_leaves(sheets)], title)

    def _span(self, entries: Sequence[NumberedPuzzle]) -> str:
        first, last = entries[0].number, entries[-1].number
        if first == last:
            return self.frame.word("puzzle_name", number=first)
        return self.frame.word("puzzle_range", first=first, last=last)


def _with_lessons(numbered: _NumberedSection, syllabus: Syllabus) -> Iterator[Leaf]:
    section, waiting = numbered.section, list[NumberedPuzzle]()
    for entry in numbered.entries:
        if lesson := syllabus.before(entry.graded, generated=not (section.library or section.source)):
            yield from (*_leaves(puzzle_pages(waiting, section.per_page)), *lesson)
            waiting = []
        waiting.append(entry)
    yield from _leaves(puzzle_pages(waiting, section.per_page))


def _leaves(sheets: Sequence[PuzzlePage]) -> list[Leaf]:
    return [Leaf("sheet", sheet=sheet) for sheet in sheets]
