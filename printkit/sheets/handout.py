"""Loose puzzle sheets, with their hints and solutions, as documents."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.paper import paper_name
from printkit.geometry.plane import Size
from printkit.imposition.job import ACTUAL_SIZE, PrintJob
from printkit.language import current_language, say
from printkit.layouts.style import Style
from printkit.names import counted, listed
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.printed_names import kind_name
from printkit.puzzles.solve.graded import Graded
from printkit.sheets.attachment import attached
from printkit.sheets.content import NumberedPuzzle, numbered
from printkit.sheets.kind_layouts import Layouts
from printkit.sheets.lessons import Teacher, roomy
from printkit.sheets.pages import PuzzlePage, SheetMaker, puzzle_sheets
from printkit.sheets.panels import PanelPage, is_lesson_layout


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
        maker = SheetMaker(
            Layouts(dict.fromkeys(KINDS, None if for_lesson else self.layout), self.style.files),
            self.style,
            settings,
        )
        # A fault in the layout or the title shows on the first page, so try that before making the rest.
        rest = iter(arriving)
        first = next(rest)
        maker.draw(puzzle_sheets(numbered([first]), self.per_page)[0], size.rect, {})
        entries = numbered(list(chain([first], rest)))

        hints = maker.hint_sheets(entries, size.rect) if self.hints else []
        solutions = maker.solution_sheets(entries, size.rect) if self.solutions != "none" else []
        parts: dict[str, Sequence[PuzzlePage | PanelPage]] = {
            "lessons": self._lessons(entries, maker, for_lesson) if self.lesson else [],
            "puzzles": puzzle_sheets(entries, self.per_page),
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
        carried = attached(entry.graded for entry in entries)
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
        self, entries: Sequence[NumberedPuzzle], maker: SheetMaker, own: str | Path | None
    ) -> list[PanelPage]:
        teacher = Teacher(maker.layouts, roomy(self.style, self.paper), own, {"title": self.title})
        return teacher.pages_for([entry.graded for entry in entries], self.paper.rect)


def _pages(maker: SheetMaker, pages: Sequence[PuzzlePage | PanelPage], size: Size) -> Pages:
    def page(number: int) -> Page:
        sheet, numbers = pages[number - 1], {"page": number, "pages": len(pages)}
        if isinstance(sheet, PanelPage):
            return Page(size, sheet.draw(size.rect, numbers))
        return Page(size, maker.draw(sheet, size.rect, numbers))

    return Pages(len(pages), page)
