"""A book's chapters: its front matter, its puzzles with their lessons, and its hints and solutions."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial, reduce
from itertools import count, product
from typing import NamedTuple

from printkit.books.design import BookDesign, PageFrame
from printkit.books.plan import BLANK, BookPage, Chapter, ContentsRow
from printkit.books.prose import Passage, paragraphs, split_lines, split_prose
from printkit.books.selection import BookPuzzles
from printkit.books.spec import Book, Section
from printkit.geometry.plane import Rect
from printkit.language import current_language, say
from printkit.layouts.content import Content
from printkit.layouts.icons import Icons
from printkit.layouts.place import fits, paginate
from printkit.puzzles.explain.demonstrations import techniques_needed
from printkit.puzzles.kinds import KINDS, kind_name
from printkit.puzzles.model import EASY
from printkit.puzzles.printed_names import technique_name
from printkit.puzzles.reasoning.step import Technique
from printkit.puzzles.solve.grading import Graded
from printkit.run import warn
from printkit.sheets.content import NumberedPuzzle, glossary, level_content
from printkit.sheets.lessons import LessonBuilder
from printkit.sheets.pages import PageBuilder, PuzzlePage, puzzle_pages
from printkit.sheets.panels import PanelPage

_MOST_TICKS = 60  # puzzle numbers to cross off, on the page that opens a chapter
_FEW_SOLUTION_PAGES = 4  # More are too full to gain from enlarging.
_SOLUTION_SCALES = (1.5, 1.35, 1.2, 1.1)


class _NumberedSection(NamedTuple):
    section: Section
    entries: Sequence[NumberedPuzzle]

    def continues(self, before: "_NumberedSection") -> bool:
        """Say whether it shares the chapter of the one `before`, as grid sizes under one heading do."""
        return bool(self.section.grid or before.section.grid) and self._heading() == before._heading()

    def _heading(self) -> object:
        return self.section.title or {(entry.kind, entry.graded.level) for entry in self.entries}


def book_chapters(book: Book, puzzles: BookPuzzles, design: BookDesign, *, with_cover: bool) -> list[Chapter]:
    """Return all of a book's chapters in order."""
    frame, numbers, icons = design.frame, count(1), Icons(design.frame.layout)
    sections = [
        _NumberedSection(section, [NumberedPuzzle(graded, at := next(numbers), at) for graded in found])
        for section, found in zip(book.sections, puzzles.sections, strict=True)
    ]

    def prose(word: str, passages: Sequence[Passage]) -> Iterator[Chapter]:
        if passages:
            title = frame.layout.word(word, author=book.author)
            yield Chapter(_prose_pages(frame, title, passages), title)

    also_by = [Passage(at, title, "rule") for at, title in enumerate(book.also_by)]
    listed = [
        *prose("introduction_title", split_prose(book.introduction, icons)),
        *_puzzle_chapters(sections, puzzles, design),
        *_answer_chapters([entry for each in sections for entry in each.entries], design, hints=book.hints),
        *prose("about_author_title", split_prose(book.about_author, icons)),
        *prose("also_by_title" if book.author else "other_books_title", also_by),
    ]
    covers = [BookPage("cover"), BLANK] if with_cover else []
    front = Chapter(
        [
            *covers,
            BookPage("title_page"),
            BookPage("imprint"),
            *_dedication_pages(split_lines(book.dedication, icons)),
        ]
    )
    return [front, _table_of_contents(listed, frame), *listed]


def _dedication_pages(lines: Sequence[Passage]) -> list[BookPage]:
    """Give a dedication a right-hand page to itself."""
    return [BookPage("prose", {"dedication": True, "paragraphs": paragraphs(lines)}), BLANK] if lines else []


def _table_of_contents(chapters: Sequence[Chapter], frame: PageFrame) -> Chapter:
    """Share the table's rows out over pages. They get their page numbers when they are drawn."""
    rows = [
        ContentsRow(chapter, offset)
        for chapter in chapters
        for offset, page in enumerate(chapter.pages)
        if page.contents_entry or not offset
    ]

    def heading(run: Sequence[ContentsRow]) -> str:
        return frame.layout.word("contents_title") if run[0] is rows[0] else ""

    def draw(run: Sequence[ContentsRow]) -> object:
        content = {"heading": heading(run), "rows": [row.content(1, linked=False) for row in run]}
        return frame.draw_page("contents", 1, content, shrink=False)

    return Chapter(
        [BookPage("contents", {"heading": heading(run), "rows": run}) for run in paginate(rows, draw)]
    )


def _prose_pages(frame: PageFrame, heading: str, passages: Sequence[Passage]) -> list[BookPage]:
    """Share running text out over as many pages as it needs."""

    def content(run: Sequence[Passage]) -> Content:
        return {"heading": heading if run[0] is passages[0] else "", "paragraphs": paragraphs(run)}

    runs = paginate(passages, lambda run: frame.draw_page("prose", 1, content(run), shrink=False))
    return [BookPage("prose", content(run)) for run in runs]


def _puzzle_chapters(
    sections: Sequence[_NumberedSection], puzzles: BookPuzzles, design: BookDesign
) -> Iterator[Chapter]:
    """Yield the chapters of puzzles, with their lessons among them."""
    planner = _LessonPlanner(design, puzzles.in_order)
    groups: list[list[_NumberedSection]] = []
    for each in sections:
        if groups and each.continues(groups[-1][-1]):
            groups[-1].append(each)
        else:
            groups.append([each])
    for group in groups:
        entries = [entry for each in group for entry in each.entries]
        yield from planner.how_to_play([entry.graded for entry in entries], puzzles.examples)
        pages = [page for each in group for page in _section_pages(each, planner)]
        yield _puzzle_chapter(group[0].section.title, entries, pages, design.frame)


def _section_pages(numbered: _NumberedSection, planner: "_LessonPlanner") -> Iterator[BookPage]:
    """Yield a section's pages, with each lesson just before the first puzzle that needs it."""
    section, waiting = numbered.section, list[NumberedPuzzle]()
    for entry in numbered.entries:
        if lesson := planner.pages_before(entry.graded, generated=not (section.library or section.source)):
            yield from (*_book_pages(puzzle_pages(waiting, section.per_page)), *lesson)
            waiting = []
        waiting.append(entry)
    yield from _book_pages(puzzle_pages(waiting, section.per_page))


def _puzzle_chapter(
    own_title: str | None, entries: Sequence[NumberedPuzzle], pages: list[BookPage], frame: PageFrame
) -> Chapter:
    """Give `pages` a title and an opening page, from the kinds, sizes and levels of their puzzles."""
    word = frame.layout.word
    kinds = current_language().join(dict.fromkeys(kind_name(entry.kind) for entry in entries))
    levels = list(dict.fromkeys(entry.graded.level for entry in entries))
    sizes = sorted({entry.graded.puzzle.size for entry in entries})
    first, last = entries[0].number, entries[-1].number
    detail = (
        word("puzzle_name", number=first) if first == last else word("puzzle_range", first=first, last=last)
    )
    title, opener = kinds, {"heading": own_title or kinds, "detail": detail, "grids": ""}
    if any(entry.graded.puzzle.size != KINDS[entry.kind].default_size for entry in entries):
        opener["grids"] = word(
            "grid_range" if sizes[1:] else "one_grid", smallest=sizes[0], largest=sizes[-1]
        )
        title = kinds if sizes[1:] else word("sized_title", kind=kinds, size=sizes[0])
    if len(levels) == 1:
        opener |= {**level_content(levels[0]), "note": word(f"{levels[0]}_note")}
        title = word("level_title", kind=title, level=opener["level"])
    return Chapter(
        [_opening_page(opener, entries, frame), *pages], own_title or title, detail, starts_on_right=True
    )


def _opening_page(content: Content, entries: Sequence[NumberedPuzzle], frame: PageFrame) -> BookPage:
    """Add numbers to cross off if there is room, and keep only the heading if there is little."""
    ticks = [entry.number for entry in entries] if 1 < len(entries) <= _MOST_TICKS else []
    fitting = (each for each in ({**content, "ticks": ticks}, content) if frame.has_room("opener", each))
    return BookPage("opener", next(fitting, {**content, "note": "", "grids": ""}))


def _answer_chapters(
    entries: Sequence[NumberedPuzzle], design: BookDesign, *, hints: bool
) -> Iterator[Chapter]:
    """Yield the chapters of hints and of solutions."""
    frame, builder = design.frame, design.page_builder
    parts = {
        "hints": builder.hint_pages(entries, frame.body) if hints else [],
        "solutions": _solution_pages(builder, entries, frame.body),
    }
    for part, pages in parts.items():
        if pages:
            title, note = frame.layout.word(f"{part}_title"), frame.layout.word(f"{part}_note")
            opener = BookPage("opener", {"heading": title, "detail": note, "fillable": False})
            yield Chapter([opener, *_book_pages(pages)], title)


def _solution_pages(builder: PageBuilder, entries: Sequence[NumberedPuzzle], area: Rect) -> list[PuzzlePage]:
    """Lay out the solutions. A short book's are spread and enlarged to fill the pages that they take."""
    dense = builder.solution_pages(entries, area)
    if not 0 < (total := len(dense)) <= _FEW_SOLUTION_PAGES:
        return dense
    starts = [-(-at * len(entries) // total) for at in range(total + 1)]
    even = [PuzzlePage("solutions", entries[starts[at] : starts[at + 1]]) for at in range(total)]
    # Large print has no need of larger captions, which would take room from its grids.
    scales = (1,) if builder.style.theme.large_print else (*_SOLUTION_SCALES, 1)
    for packed, scale, pages in product((False, True), scales, (even, dense)):
        enlarged = [page._replace(scale=scale, packed=packed) for page in pages]
        if all(builder.fits(page, area) for page in enlarged):
            return enlarged
    return dense


def _book_pages(pages: Sequence[PuzzlePage]) -> list[BookPage]:
    return [BookPage("sheet", puzzles=page) for page in pages]


class _LessonPlanner:
    """Decides what to teach before each puzzle, from its kind, size and level. Ask it in the book's order."""

    def __init__(self, design: BookDesign, puzzles: Sequence[Graded]) -> None:
        self._design, self._frame = design, design.frame
        self._grids = {(graded.puzzle.kind, graded.puzzle.size) for graded in puzzles}
        self._sizes_taught: dict[str, set[int]] = {}
        self._techniques_taught: dict[str, list[Technique]] = {}

    def how_to_play(self, puzzles: Sequence[Graded], examples: Mapping[str, Graded]) -> Iterator[Chapter]:
        """Yield a chapter of rules for each kind among `puzzles` that is new to the reader."""
        for graded in puzzles:
            if (kind := graded.puzzle.kind) not in self._sizes_taught:
                title = self._frame.layout.word("lesson_heading", kind=kind_name(kind))
                lesson, _ = self._teach(kind, graded.puzzle.size, EASY)
                pages = [BookPage("sheet", lesson=page) for page in lesson] or self._rules_in_words(
                    kind, title
                )
                example = self._design.page_builder.example_page(examples[kind], self._frame.body)
                yield Chapter([*pages, BookPage("sheet", puzzles=example)], title)

    def pages_before(self, graded: Graded, *, generated: bool) -> list[BookPage]:
        """Return the pages of any lesson that this puzzle is the first to need."""
        kind, level = graded.puzzle.kind, graded.level
        # Only the generator keeps an easy puzzle from needing more than the easy techniques.
        needs = KINDS[kind].easy_may_need if level == EASY and not generated else level
        is_new_size = graded.puzzle.size not in self._sizes_taught.get(kind, ())
        pages, techniques = self._teach(kind, graded.puzzle.size, needs)
        if not pages:
            return []
        subjects = [*([pages[0].title] if is_new_size else []), *map(technique_name, techniques)]
        subject = reduce(lambda others, last: say("book.subjects", others=others, last=last), subjects)
        entry = self._frame.layout.word("lesson_entry", subject=subject)
        return [
            BookPage("sheet", lesson=page, contents_entry=entry if page is pages[0] else "") for page in pages
        ]

    def _teach(self, kind: str, size: int, level: str) -> tuple[list[PanelPage], list[Technique]]:
        """Return the lesson's pages and techniques for what is new about a puzzle, and count it as taught."""
        is_first_kind = not self._sizes_taught
        known = self._sizes_taught.setdefault(kind, set())
        taught = self._techniques_taught.setdefault(kind, [])
        techniques = [each for each in techniques_needed(kind, level) if each not in taught]
        if size in known and not techniques:
            return [], []
        # The small grids differ only in their decks, so one lesson serves them all.
        usual = KINDS[kind].default_size
        sizes = {each for name, each in self._grids if name == kind and (each == usual) == (size == usual)}
        lesson = kind, frozenset(sizes), tuple(techniques), frozenset(known), is_first_kind
        memoized = self._frame.style.memoize(_lesson_pages)
        lay_out = partial(memoized, self._design.lesson_builder, self._frame.body, *lesson)
        known |= sizes
        taught += techniques
        if fits(lay_out):
            return lay_out(), techniques
        warn("books.lessons_left_out", size=self._frame.size)
        return [], techniques

    def _rules_in_words(self, kind: str, title: str) -> list[BookPage]:
        """Lay out the rules as text, for a page that is too small for their pictures."""
        layout = self._design.page_builder.layouts[kind]
        grids = map(KINDS[kind].sized, reversed(KINDS[kind].sizes))
        notes = {name: "rule" for grid in grids for name in grid.lesson.size_notes}
        forms = {"about": "plain", "rules": "rule", **notes, "advice": "plain"}
        passages = [
            Passage((name, at), text, form)
            for name, form in forms.items()
            for at, text in enumerate(layout.word_list(name))
        ]
        meanings = glossary(KINDS[kind].clues, layout)
        passages += [Passage(clue["clue"], clue["meaning"], "defined", clue["clue"]) for clue in meanings]
        return _prose_pages(self._frame, title, passages)


def _lesson_pages(
    builder: LessonBuilder,
    area: Rect,
    kind: str,
    sizes: Collection[int],
    techniques: Sequence[Technique],
    known: Collection[int],
    is_first_kind: bool,
) -> list[PanelPage]:
    """Lay out a lesson, and raise DoesNotFitError unless each of its pages can be drawn."""
    pages = builder.pages(
        kind, area, sizes=sizes, techniques=techniques, known=known, is_first_kind=is_first_kind
    )
    for page in pages:
        builder.panel_builder.draw(page, area, {})
    return pages
