"""Loose puzzle sheets, with their hints and solutions, as documents."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.paper import paper_name
from printkit.geometry.plane import Size
from printkit.imposition.job import ACTUAL_SIZE, PrintJob
from printkit.layouts.style import Style
from printkit.names import counted, listed
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.solve.graded import Graded
from printkit.sheets.attachment import attached
from printkit.sheets.content import numbered
from printkit.sheets.pages import Layouts, PuzzlePage, SheetMaker, puzzle_sheets


@dataclass(frozen=True, kw_only=True)
class Handout:
    paper: Size
    style: Style
    layout: str | Path | None
    per_page: int
    solutions: str
    hints: bool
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
        maker = SheetMaker(Layouts(dict.fromkeys(KINDS, self.layout)), self.style, settings)
        # A fault in the layout or the title shows on the first page, so try that before making the rest.
        rest = iter(arriving)
        first = next(rest)
        maker.draw(PuzzlePage("puzzles", numbered([first]), self.per_page), size.rect, {})
        entries = numbered(list(chain([first], rest)))

        parts = {
            "puzzles": puzzle_sheets(entries, self.per_page),
            "hints": maker.hint_sheets(entries, size.rect) if self.hints else [],
            "solutions": maker.solution_sheets(entries, size.rect) if self.solutions != "none" else [],
        }
        apart = parts["solutions"] if self.solutions == "separate" else []
        together = [*parts["puzzles"], *parts["hints"], *([] if apart else parts["solutions"])]
        title = self.title or listed(dict.fromkeys(KINDS[entry.kind].title for entry in entries))
        carried = attached(entry.graded for entry in entries)
        documents = {"": Document(_pages(maker, together, size), title, attachments=carried)}
        if apart:
            documents["solutions"] = Document(_pages(maker, apart, size), f"{title}: solutions")

        sheets = len(together) + len(apart)
        pages = listed(f"{counted(len(found), 'page')} of {part}" for part, found in parts.items() if found)
        paper = f"{counted(sheets, 'sheet')} of {paper_name(size)}"
        notes = [
            f"{counted(len(entries), 'puzzle')} on {paper}: {pages}.",
            f"{ACTUAL_SIZE}, single-sided.",
        ]
        if self.fillable:
            notes.append("Or fill it in with a PDF viewer, save it, and give it to 'printkit check'.")
        return PrintJob(documents, sheets, notes)


def _pages(maker: SheetMaker, pages: Sequence[PuzzlePage], size: Size) -> Pages:
    def page(number: int) -> Page:
        return Page(size, maker.draw(pages[number - 1], size.rect, {"page": number, "pages": len(pages)}))

    return Pages(len(pages), page)
