"""Documents on loose sheets: puzzles with their lesson, hints and solutions, or the answers alone."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeAlias

from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.marks import Mark
from printkit.geometry.paper import paper_name
from printkit.geometry.plane import Rect, Size
from printkit.imposition.job import ACTUAL_SIZE, PrintJob
from printkit.language import current_language, say
from printkit.layouts.content import Content
from printkit.layouts.theme import Style
from printkit.notices import Notice
from printkit.puzzles.kinds import kind_name
from printkit.puzzles.solve.grading import Graded
from printkit.sheets.content import NumberedPuzzle, number_puzzles
from printkit.sheets.kind_layouts import KindLayouts, is_lesson_layout
from printkit.sheets.pages import PageBuilder, PuzzlePage, puzzle_pages
from printkit.sheets.puzzle_files import build_attachments
from printkit.sheets.teaching.lessons import LessonBuilder
from printkit.sheets.teaching.panels import PanelBuilder, scale_to_paper
from printkit.sheets.teaching.walkthrough import walkthrough_pages

# Draws one page in an area, given its page number as content.
DrawPage: TypeAlias = Callable[[Rect, Content], tuple[Mark, ...]]

_SINGLE_SIDED = Notice("sheets.single_sided", actual_size=ACTUAL_SIZE)
# The largest type, as a multiple of the theme's
_LESSON_SCALE = 1.2  # as in a child's book
_WALKTHROUGH_SCALE = 1.05  # the most at which three large grids share a page


@dataclass(frozen=True, kw_only=True)
class Handout:
    """How to print puzzles. The fields are as the options of the same names."""

    paper: Size
    style: Style
    layout: str | Path | None  # of the puzzles, or of the lesson
    per_page: int
    solutions: str
    hints: bool
    lesson: bool
    fillable: bool
    title: str | None
    name_line: bool
    pieces: bool
    seed: int | None
    options_given: Collection[str]

    def print_job(self, puzzles: Iterable[Graded]) -> PrintJob:
        """Build the document, and a second one if the solutions are separate."""
        lesson_layout = (
            self.layout if self.lesson and is_lesson_layout(self.layout, self.style.files) else None
        )
        builder = self._page_builder(None if lesson_layout else self.layout)
        # A fault in the layout or the title shows on the first page, so try that before generating the rest.
        rest = iter(puzzles)
        first = next(rest)
        trial = puzzle_pages(number_puzzles([first], pieces=self.pieces), self.per_page)
        builder.draw(trial[0], self.paper.rect, {})
        entries = number_puzzles([first, *rest], pieces=self.pieces)
        parts = self._plan_parts(entries, builder, lesson_layout)

        main: list[DrawPage] = []
        contents = {}
        for part, pages in parts.items():
            if part != "solutions" or self.solutions == "end":
                contents[part.capitalize()] = len(main) + 1
                main += pages
        kinds = dict.fromkeys(entry.kind for entry in entries)
        title = self.title or current_language().join(map(kind_name, kinds))
        attachments = build_attachments(entry.graded for entry in entries)
        documents = {"": Document(_number_pages(main, self.paper), title, attachments=attachments)}
        if self.solutions == "separate":
            title = say("sheet_title.solutions_of", title=title)
            documents["solutions"] = Document(_number_pages(parts["solutions"], self.paper), title)

        sheets, paper = sum(map(len, parts.values())), paper_name(self.paper)
        counts = [Notice(f"sheets.pages_of_{part}", total=len(pages)) for part, pages in parts.items()]
        notes = [
            Notice("sheets.handout", total=len(entries), sheets=sheets, paper=paper, parts=counts),
            _SINGLE_SIDED,
            *([Notice("sheets.fillable")] if self.fillable else []),
        ]
        return PrintJob(documents, sheets, notes, {"": contents})

    def _page_builder(self, layout: str | Path | None) -> PageBuilder:
        settings = {
            "title": self.title,
            "name_line": self.name_line,
            "fillable": self.fillable,
            "seed": "" if self.seed is None else str(self.seed),
        }
        layouts = KindLayouts.sharing(layout, self.style.files)
        return PageBuilder(layouts, self.style, settings, options_given=self.options_given)

    def _plan_parts(
        self, entries: Sequence[NumberedPuzzle], builder: PageBuilder, lesson_layout: str | Path | None
    ) -> dict[str, list[DrawPage]]:
        """Plan the pages of each part that was asked for, in order."""
        area, parts = self.paper.rect, dict[str, list[DrawPage]]()
        puzzles = puzzle_pages(entries, self.per_page)
        if self.lesson or any(builder.has_rules_apart(page, area) for page in puzzles):
            style = scale_to_paper(self.style, self.paper, _LESSON_SCALE)
            lessons = LessonBuilder(builder.layouts, style, lesson_layout, {"title": self.title})
            graded = [entry.graded for entry in entries]
            pages = lessons.pages_for(graded, area, rules_only=not self.lesson, pieces=self.pieces)
            parts["lessons"] = [partial(lessons.panel_builder.draw, page) for page in pages]
        parts["puzzles"] = _draw_later(builder, puzzles)
        if self.hints:
            parts["hints"] = _draw_later(builder, builder.hint_pages(entries, area))
        if self.solutions != "none":
            parts["solutions"] = _draw_later(builder, builder.solution_pages(entries, area, self.per_page))
        return parts


def solutions_job(
    entries: Sequence[NumberedPuzzle], paper: Size, style: Style, layout: str | Path | None
) -> PrintJob:
    """Build a document of solutions, without their puzzles."""
    builder = PageBuilder(KindLayouts.sharing(layout, style.files), style, {})
    pages = _draw_later(builder, builder.solution_pages(entries, paper.rect))
    summary = Notice("sheets.solutions", total=len(entries), sheets=len(pages), paper=paper_name(paper))
    return _single_document(pages, paper, say("sheet_title.solutions"), summary)


def walkthrough_job(
    entries: Sequence[NumberedPuzzle], paper: Size, style: Style, layout: str | Path | None
) -> PrintJob:
    """Build a document that solves each puzzle step by step."""
    builder = PanelBuilder(scale_to_paper(style, paper, _WALKTHROUGH_SCALE), layout, {})
    pages = [page for entry in entries for page in walkthrough_pages(entry, builder, paper.rect)]
    title = say("sheet_title.walkthroughs") if entries[1:] else pages[0].title
    summary = Notice("sheets.walkthroughs", total=len(entries), sheets=len(pages), paper=paper_name(paper))
    return _single_document([partial(builder.draw, page) for page in pages], paper, title, summary)


def _draw_later(builder: PageBuilder, pages: Iterable[PuzzlePage]) -> list[DrawPage]:
    return [partial(builder.draw, page) for page in pages]


def _single_document(pages: Sequence[DrawPage], paper: Size, title: str, summary: Notice) -> PrintJob:
    document = Document(_number_pages(pages, paper), title)
    return PrintJob({"": document}, len(pages), [summary, _SINGLE_SIDED])


def _number_pages(pages: Sequence[DrawPage], paper: Size) -> Pages:
    def page(number: int) -> Page:
        return Page(paper, pages[number - 1](paper.rect, {"page": number, "pages": len(pages)}))

    return Pages(len(pages), page)
