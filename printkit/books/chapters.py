"""A book's chapters, from its front matter to its solutions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printkit.books.choosing import Contents
from printkit.books.frame import Frame
from printkit.books.plan import BLANK, Chapter, Leaf
from printkit.books.prose import Piece, flow, paragraphs, split_prose
from printkit.books.spec import Book, Section
from printkit.layouts.content import Content
from printkit.layouts.place import paginate
from printkit.names import listed
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.solve.graded import Graded
from printkit.sheets.content import NumberedPuzzle, glossary, level_content
from printkit.sheets.pages import PuzzlePage, SheetMaker, puzzle_sheets


@dataclass(frozen=True)
class Chapters:
    book: Book
    frame: Frame
    maker: SheetMaker

    def all(self, puzzles: Contents, *, with_cover: bool) -> list[Chapter]:
        entries: list[NumberedPuzzle] = []
        sections = []
        for section, found in zip(self.book.sections, puzzles.sections, strict=True):
            numbered = [NumberedPuzzle(graded, at, at) for at, graded in enumerate(found, len(entries) + 1)]
            sections.append(self._section(section, numbered))
            entries += numbered
        lessons = [self._how_to_play(example) for example in puzzles.examples.values()]
        also_by = [Piece(at, title, "rule") for at, title in enumerate(self.book.also_by)]
        listed_chapters = [
            *self._prose("introduction_title", split_prose(self.book.introduction)),
            *lessons,
            *sections,
            *self._answers(entries),
            *self._prose("about_author_title", split_prose(self.book.about_author)),
            *self._prose("also_by_title" if self.book.author else "other_books_title", also_by),
        ]
        covers = [Leaf("cover"), BLANK] if with_cover else []
        front = Chapter([*covers, Leaf("title_page"), Leaf("imprint"), *self._dedication()])
        return [front, self._contents(listed_chapters), *listed_chapters]

    def _contents(self, chapters: Sequence[Chapter]) -> Chapter:
        """Its rows get their page numbers when they are drawn."""

        def leaf(run: Sequence[Chapter]) -> Leaf:
            heading = self.frame.word("contents_title") if run[0] is chapters[0] else ""
            return Leaf("contents", {"heading": heading, "chapters": run})

        def attempt(run: Sequence[Chapter]) -> object:
            rows = [contents_row(chapter, 1, linked=False) for chapter in run]
            content = {"heading": leaf(run).content["heading"], "rows": rows}
            return self.frame.page("contents", 1, content, shrink=False)

        return Chapter([leaf(run) for run in paginate(chapters, attempt)])

    def _dedication(self) -> list[Leaf]:
        """It has a right-hand page to itself, and keeps its lines."""
        lines = [Piece(at, line.strip()) for at, line in enumerate(self.book.dedication.strip().splitlines())]
        return [Leaf("prose", {"dedication": True, "paragraphs": paragraphs(lines)}), BLANK] if lines else []

    def _prose(self, word: str, pieces: Sequence[Piece]) -> Iterator[Chapter]:
        if pieces:
            title = self.frame.word(word, author=self.book.author)
            yield Chapter(flow(self.frame, title, pieces), title)

    def _how_to_play(self, example: Graded) -> Chapter:
        kind = KINDS[example.puzzle.kind]
        layout = self.maker.layouts[kind.name]
        pieces = [
            Piece((form, at), text, form)
            for form, name in (("plain", "about"), ("rule", "rules"), ("plain", "advice"))
            for at, text in enumerate(layout.lines(name))
        ]
        meanings = glossary(kind.clues, layout)
        pieces += [Piece(clue["clue"], clue["meaning"], "defined", clue["clue"]) for clue in meanings]
        title = self.frame.word("lesson_heading", kind=kind.title)
        worked = Leaf("sheet", sheet=self.maker.example_sheet(example, self.frame.body))
        return Chapter([*flow(self.frame, title, pieces), worked], title)

    def _section(self, section: Section, entries: Sequence[NumberedPuzzle]) -> Chapter:
        kinds = listed(dict.fromkeys(KINDS[entry.kind].title for entry in entries))
        levels = list(dict.fromkeys(entry.graded.level for entry in entries))
        level = level_content(levels[0]) if len(levels) == 1 else {}
        title = section.title or (f"{kinds}: {level['level']}" if level else kinds)
        detail = self._span(entries)
        opener = Leaf("opener", {"heading": section.title or kinds, "detail": detail, **level})
        return Chapter(
            [opener, *_leaves(puzzle_sheets(entries, section.per_page))], title, detail, on_right=True
        )

    def _answers(self, entries: Sequence[NumberedPuzzle]) -> Iterator[Chapter]:
        body = self.frame.body
        parts = {"hints": self.maker.hint_sheets(entries, body) if self.book.hints else []}
        parts["solutions"] = self.maker.solution_sheets(entries, body)
        for part, sheets in parts.items():
            if sheets:
                title = self.frame.word(f"{part}_title")
                opener = Leaf("opener", {"heading": title, "detail": self.frame.word(f"{part}_note")})
                yield Chapter([opener, *_leaves(sheets)], title)

    def _span(self, entries: Sequence[NumberedPuzzle]) -> str:
        first, last = entries[0].number, entries[-1].number
        if first == last:
            return self.frame.word("puzzle_name", number=first)
        return self.frame.word("puzzle_range", first=first, last=last)


def contents_row(chapter: Chapter, page: int, *, linked: bool) -> Content:
    return {"chapter": chapter.title, "detail": chapter.detail, "start": page, "link": page if linked else ""}


def _leaves(sheets: Sequence[PuzzlePage]) -> list[Leaf]:
    return [Leaf("sheet", sheet=sheet) for sheet in sheets]
