"""Deciding what a book teaches, and before which puzzle."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial, reduce

from printkit.books.chapters.own_pages import prose_pages
from printkit.books.chapters.prose import Passage
from printkit.books.design import BookDesign
from printkit.books.plan import BookPage, Chapter
from printkit.books.puzzle_selection import BookPuzzles
from printkit.books.spec.book import Book
from printkit.books.spec.sections import Section
from printkit.cards import PACKS
from printkit.geometry.plane import Rect
from printkit.language import current_language, in_pack, say
from printkit.layouts.place import fits
from printkit.puzzles.explain.demonstrations import techniques_needed
from printkit.puzzles.kinds import KINDS, kind_name, kind_of
from printkit.puzzles.model import EASY
from printkit.puzzles.printed_names import technique_name
from printkit.puzzles.reasoning.step import Technique
from printkit.puzzles.solve.grading import Graded
from printkit.run import warn
from printkit.sheets.content import glossary
from printkit.sheets.teaching.lessons import LessonBuilder
from printkit.sheets.teaching.panels import PanelPage


def lesson_chapters(book: Book, puzzles: BookPuzzles, design: BookDesign) -> Iterator[Chapter]:
    """Yield a book's lessons alone, with no puzzles between them and no word of levels."""
    planners = lesson_planners(book, puzzles, design)
    for section, found in zip(book.puzzle_sections, puzzles.sections, strict=True):
        planner = planners[pack_of(section)]
        for chapter in planner.how_to_play(found, puzzles.examples):
            yield replace(chapter, pages=list(map(_without_levels, chapter.pages)))
        if pages := [page for graded in found for page in planner.pages_before(graded, section)]:
            yield Chapter(list(map(_without_levels, pages)))


def _without_levels(page: BookPage) -> BookPage:
    return page._replace(lesson=page.lesson._replace(names_levels=False)) if page.lesson else page


def pack_of(section: Section) -> str:
    with in_pack(section.pack):
        return current_language().pack_name


def lesson_planners(book: Book, puzzles: BookPuzzles, design: BookDesign) -> dict[str, "LessonPlanner"]:
    """Return a planner for each pack, since whoever knows one has yet to meet the cards of another."""
    by_pack: dict[str, list[Graded]] = {}
    for section, found in zip(book.puzzle_sections, puzzles.sections, strict=True):
        by_pack.setdefault(pack_of(section), []).extend(found)
    return {pack: LessonPlanner(design, found, book, pack) for pack, found in by_pack.items()}


class LessonPlanner:
    """Decides what to teach before each puzzle, from its kind, size and level. Ask it in the book's order."""

    def __init__(self, design: BookDesign, puzzles: Sequence[Graded], book: Book, pack: str) -> None:
        self._pack = pack
        self._pieces = all(section.pieces for section in book.puzzle_sections if pack_of(section) == pack)
        self._has_rules, self._has_techniques = book.lessons != "no", book.lessons == "yes"
        self._design, self._frame = design, design.frame
        self._grids = {(graded.puzzle.kind, graded.puzzle.size) for graded in puzzles}
        self._sizes_taught: dict[str, set[int]] = {}
        self._techniques_taught: dict[str, list[Technique]] = {}

    def how_to_play(self, puzzles: Sequence[Graded], examples: Mapping[str, Graded]) -> Iterator[Chapter]:
        """Yield a chapter of rules for each kind among `puzzles` that is new to the reader."""
        for graded in puzzles if self._has_rules else ():
            if (kind := graded.puzzle.kind) not in self._sizes_taught:
                title = self._frame.layout.word("lesson_heading", kind=kind_name(kind))
                lesson, _ = self._teach(kind, graded.puzzle.size, EASY)
                pages = [BookPage("sheet", lesson=page) for page in lesson] or self._rules_in_words(
                    kind, title
                )
                if self._has_techniques and PACKS[self._pack].holds(kind_of(examples[kind].puzzle).ranks):
                    example = self._design.page_builder.example_page(
                        examples[kind], self._frame.body, self._pack
                    )
                    pages.append(BookPage("sheet", puzzles=example))
                yield Chapter([page._replace(teaches=True) for page in pages], title)

    def pages_before(self, graded: Graded, section: Section) -> list[BookPage]:
        """Return the pages of any lesson that this puzzle of a section is the first to need."""
        if not self._has_rules:
            return []
        kind, level = graded.puzzle.kind, graded.level
        # Only the generator keeps an easy puzzle from needing more than the easy techniques.
        needs = KINDS[kind].easy_may_need if level == EASY and (section.library or section.source) else level
        is_new_size = graded.puzzle.size not in self._sizes_taught.get(kind, ())
        pages, techniques = self._teach(kind, graded.puzzle.size, needs)
        if not pages:
            return []
        subjects = [*([pages[0].title] if is_new_size else []), *map(technique_name, techniques)]
        subject = reduce(lambda others, last: say("book.subjects", others=others, last=last), subjects)
        entry = self._frame.layout.word("lesson_entry", subject=subject)
        return [
            BookPage("sheet", lesson=page, teaches=True, contents_entry=entry if page is pages[0] else "")
            for page in pages
        ]

    def _teach(self, kind: str, size: int, level: str) -> tuple[list[PanelPage], list[Technique]]:
        """Return the lesson's pages and techniques for what is new about a puzzle, and count it as taught."""
        is_first_kind = not self._sizes_taught
        known = self._sizes_taught.setdefault(kind, set())
        taught = self._techniques_taught.setdefault(kind, [])
        needed = techniques_needed(kind, level) if self._has_techniques else ()
        techniques = [each for each in needed if each not in taught]
        if size in known and not techniques:
            return [], []
        # The small grids differ only in their decks, so one lesson serves them all.
        usual = KINDS[kind].default_size
        sizes = {each for name, each in self._grids if name == kind and (each == usual) == (size == usual)}
        lesson = kind, frozenset(sizes), tuple(techniques), frozenset(known), is_first_kind, self._pieces
        memoized = self._frame.style.memoize(_lesson_pages)
        lay_out = partial(memoized, self._design.lesson_builder, self._frame.body, self._pack, *lesson)
        known |= sizes
        taught += techniques
        if fits(lay_out):
            return lay_out(), techniques
        warn("books.lessons_left_out", size=self._frame.size)
        return [], techniques

    def _rules_in_words(self, kind: str, title: str) -> list[BookPage]:
        """Lay out the rules as text, for a page that is too small for their pictures."""
        with in_pack(self._pack):
            layout = self._design.page_builder.layouts[kind]
        every = map(KINDS[kind].sized, reversed(KINDS[kind].sizes))
        grids = [grid for grid in every if PACKS[self._pack].holds(grid.ranks)]
        notes = {name: "rule" for grid in grids for name in grid.lesson.size_notes}
        forms = {"about": "plain", "rules": "rule", **notes, "advice": "plain"}
        passages = [
            Passage((name, at), text, form)
            for name, form in forms.items()
            for at, text in enumerate(layout.word_list(name))
            if text
        ]
        meanings = glossary(KINDS[kind].clues, layout)
        passages += [Passage(clue["clue"], clue["meaning"], "defined", clue["clue"]) for clue in meanings]
        return prose_pages(self._frame, title, passages)


def _lesson_pages(
    builder: LessonBuilder,
    area: Rect,
    pack: str,
    kind: str,
    sizes: Collection[int],
    techniques: Sequence[Technique],
    known: Collection[int],
    is_first_kind: bool,
    pieces: bool,
) -> list[PanelPage]:
    """Lay out a lesson, and raise DoesNotFitError unless each of its pages can be drawn."""
    with in_pack(pack):
        pages = builder.pages(
            kind,
            area,
            sizes=sizes,
            techniques=techniques,
            known=known,
            is_first_kind=is_first_kind,
            pieces=pieces,
        )
    for page in pages:
        builder.panel_builder.draw(page, area, {})
    return pages
