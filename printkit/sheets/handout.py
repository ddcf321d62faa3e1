"""Loose puzzle sheets, with their hints and solutions, as documents."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import chain
from pathlib import Path

from printkit.api.press import ACTUAL_SIZE, Press, tracked
from printkit.api.report import Progress
from printkit.geometry.marks import Document, Page
from printkit.geometry.paper import paper_name, parse_paper
from printkit.geometry.plane import Size
from printkit.names import counted, listed
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.solve.graded import Graded
from printkit.sheets.attachment import attached
from printkit.sheets.content import numbered
from printkit.sheets.pages import Layouts, PuzzlePage, SheetMaker, puzzle_sheets


@dataclass(frozen=True)
class Handout:
    press: Press
    _: KW_ONLY
    paper: str | None = None
    layout: str | Path | None = None
    theme: str | Path | None = None
    per_page: int = 1
    solutions: str = "end"
    hints: bool = False
    fillable: bool = False
    title: str | None = None
    name_line: bool = False
    seed: int | None = None

    def add(self, arriving: Iterable[Graded], progress: Progress | None = None) -> tuple[int, list[str]]:
        """Stage the documents. Gives the sheets that they take and what to tell the user."""
        size = parse_paper(self.paper)
        settings = {
            "title": self.title,
            "name_line": self.name_line,
            "fillable": self.fillable,
            "seed": "" if self.seed is None else str(self.seed),
        }
        maker = SheetMaker(Layouts(dict.fromkeys(KINDS, self.layout)), self.press.style(self.theme), settings)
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
        self.press.add(Document(_pages(maker, together, size, progress), title, attachments=carried))
        if apart:
            self.press.add(Document(_pages(maker, apart, size, progress), f"{title}: solutions"), "solutions")

        sheets = len(together) + len(apart)
        pages = listed(f"{counted(len(found), 'page')} of {part}" for part, found in parts.items() if found)
        paper = f"{counted(sheets, 'sheet')} of {paper_name(size)}"
        notes = [
            f"{counted(len(entries), 'puzzle')} on {paper}: {pages}.",
            f"{ACTUAL_SIZE}, single-sided.",
        ]
        if self.fillable:
            notes.append("Or fill it in with a PDF viewer, save it, and give it to 'printkit check'.")
        return sheets, notes


def _pages(
    maker: SheetMaker, sheets: Sequence[PuzzlePage], size: Size, progress: Progress | None
) -> Iterator[Page]:
    for number, sheet in enumerate(tracked(sheets, len(sheets), "Pages", progress), 1):
        yield Page(size, maker.draw(sheet, size.rect, {"page": number, "pages": len(sheets)}))
