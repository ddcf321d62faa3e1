"""Loose puzzle sheets, with their hints and solutions, as documents."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path

from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.marks import Mark
from printkit.geometry.paper import paper_name
from printkit.geometry.plane import Rect, Size
from printkit.imposition.job import ACTUAL_SIZE, PrintJob
from printkit.language import current_language, say
from printkit.layouts.content import Content
from printkit.layouts.theme import Style
from printkit.names import counted, listed
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.printed_names import kind_name
from printkit.puzzles.solve.graded import Graded
from printkit.sheets.content import NumberedPuzzle, numbered
from printkit.sheets.kind_layouts import KindLayouts
from printkit.sheets.lessons import LessonBuilder, roomy
from printkit.sheets.pages import PageBuilder, PuzzlePage, puzzle_pages
from printkit.sheets.panels import PanelBuilder, PanelPage, is_lesson_layout, sized_for
from printkit.sheets.puzzle_files import build_attachments
from printkit.sheets.walkthrough import walkthrough_pages


@dataclass(frozen=True, kw_only=True)
class Handout:
    paper: Size
    style: Style
    layout: str | Path | None
    per_page: int
    solutions: str
    hints: bool
    lesson: bool
    fillable: bool
    title: str | None
    name_line: bool
    seed: int | None

    def print_job(self, arriving: Iterable[Graded]) -> PrintJob:
        size = self.paper
        settings = {
            "title": self.title,
            "name_line": self.name_line,
            "fillable": self.fillable,
            "seed": "" if self.seed is None else str(self.seed),
        }
        for_lesson = self.layout if self.lesson and is_lesson_layout(self.layout, self.style.files) else None
        maker = PageBuilder(
            KindLayouts(dict.fromkeys(KINDS, None if for_lesson else self.layout), self.style.files),
            self.style,
            settings,
        )
        # A fault in the layout or the title shows on the first page, so try that before making the rest.
        rest = iter(arriving)
        first = next(rest)
        maker.draw(puzzle_pages(numbered([first]), self.per_page)[0], size.rect, {})
        entries = numbered(list(chain([first], rest)))

        hints = maker.hint_pages(entries, size.rect) if self.hints else []
        solutions = maker.solution_pages(entries, size.rect) if self.solutions != "none" else []
        parts: dict[str, Sequence[PuzzlePage | PanelPage]] = {
            "lessons": self._lessons(entries, maker, for_lesson) if self.lesson else [],
            "puzzles": puzzle_pages(entries, self.per_page),
            "hints": maker.spread_out(hints, size.rect),
            "solutions": maker.spread_out(solutions, size.rect),
        }
        apart = parts["solutions"] if self.solutions == "separate" else []
        together, contents = list[PuzzlePage | PanelPage](), {}
        for part, found in parts.items():
            if found and found is not apart:
                contents[part.capitalize()] = len(together) + 1
                together += found
        kinds = dict.fromkeys(entry.kind for entry in entries)
        title = self.title or current_language().listed(map(kind_name, kinds))
        carried = build_attachments(entry.graded for entry in entries)
        documents = {"": Document(_pages(maker, together, size), title, attachments=carried)}
        if apart:
            title = say("sheet_title.solutions_of", title=title)
            documents["solutions"] = Document(_pages(maker, apart, size), title)

        sheets = len(together) + len(apart)
        pages = listed(f"{counted(len(found), 'page')} of {part}" for part, found in parts.items() if found)
        paper = f"{counted(sheets, 'sheet')} of {paper_name(size)}"
        notes = [
            f"{counted(len(entries), 'puzzle')} on {paper}: {pages}.",
            f"{ACTUAL_SIZE}, single-sided.",
        ]
        if self.fillable:
            notes.append("Or fill it in with a PDF viewer, save it, and give it to 'printkit check'.")
        return PrintJob(documents, sheets, notes, {"": contents})

    def _lessons(
        self, entries: Sequence[NumberedPuzzle], maker: PageBuilder, own: str | Path | None
    ) -> list[PanelPage]:
        teacher = LessonBuilder(maker.layouts, roomy(self.style, self.paper), own, {"title": self.title})
        return teacher.pages_for([entry.graded for entry in entries], self.paper.rect)


def _pages(maker: PageBuilder, pages: Sequence[PuzzlePage | PanelPage], size: Size) -> Pages:
    def page(number: int) -> Page:
        sheet, numbers = pages[number - 1], {"page": number, "pages": len(pages)}
        if isinstance(sheet, PanelPage):
            return Page(size, sheet.draw(size.rect, numbers))
        return Page(size, maker.draw(sheet, size.rect, numbers))

    return Pages(len(pages), page)


_WALKTHROUGH_TYPE = 1.05  # times the theme's: the most at which three large grids share a page


def solutions_job(
    entries: Sequence[NumberedPuzzle], paper: Size, style: Style, layout: str | Path | None
) -> PrintJob:
    maker = PageBuilder(KindLayouts(dict.fromkeys(KINDS, layout), style.files), style, {})
    sheets = maker.spread_out(maker.solution_pages(entries, paper.rect), paper.rect)
    pages = [partial(maker.draw, sheet) for sheet in sheets]
    return _job(pages, paper, say("sheet_title.solutions"), counted(len(entries), "solution"))


def walkthrough_job(
    entries: Sequence[NumberedPuzzle], paper: Size, style: Style, layout: str | Path | None
) -> PrintJob:
    maker = PanelBuilder(sized_for(paper, style, _WALKTHROUGH_TYPE), layout, {})
    pages = [page for entry in entries for page in walkthrough_pages(entry, maker, paper.rect)]
    title = say("sheet_title.walkthroughs") if entries[1:] else pages[0].title
    return _job([page.draw for page in pages], paper, title, counted(len(entries), "walkthrough"))


def _job(
    pages: Sequence[Callable[[Rect, Content], tuple[Mark, ...]]], paper: Size, title: str, held: str
) -> PrintJob:
    def page(number: int) -> Page:
        return Page(paper, pages[number - 1](paper.rect, {"page": number, "pages": len(pages)}))

    notes = [
        f"{held} on {counted(len(pages), 'sheet')} of {paper_name(paper)}.",
        f"{ACTUAL_SIZE}, single-sided.",
    ]
    return PrintJob({"": Document(Pages(len(pages), page), title)}, len(pages), notes)
