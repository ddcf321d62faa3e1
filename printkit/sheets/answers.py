"""Solutions or walkthroughs without their puzzles, as a document."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.marks import Mark
from printkit.geometry.paper import paper_name
from printkit.geometry.plane import Rect, Size
from printkit.imposition.job import ACTUAL_SIZE, PrintJob
from printkit.language import say
from printkit.layouts.content import Content
from printkit.layouts.style import Style
from printkit.names import counted
from printkit.puzzles.kinds import KINDS
from printkit.sheets.content import NumberedPuzzle
from printkit.sheets.kind_layouts import Layouts
from printkit.sheets.pages import SheetMaker
from printkit.sheets.panels import PanelMaker, sized_for
from printkit.sheets.walkthrough import walkthrough_pages

_WALKTHROUGH_TYPE = 1.05  # times the theme's: the most at which three large grids share a page


def solutions_job(
    entries: Sequence[NumberedPuzzle], paper: Size, style: Style, layout: str | Path | None
) -> PrintJob:
    maker = SheetMaker(Layouts(dict.fromkeys(KINDS, layout), style.files), style, {})
    sheets = maker.spread_out(maker.solution_sheets(entries, paper.rect), paper.rect)
    pages = [partial(maker.draw, sheet) for sheet in sheets]
    return _job(pages, paper, say("sheet_title.solutions"), counted(len(entries), "solution"))


def walkthrough_job(
    entries: Sequence[NumberedPuzzle], paper: Size, style: Style, layout: str | Path | None
) -> PrintJob:
    maker = PanelMaker(sized_for(paper, style, _WALKTHROUGH_TYPE), layout, {})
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
