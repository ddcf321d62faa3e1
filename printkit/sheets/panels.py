"""Panels of pictures and words, divided among the pages of a lesson or a walkthrough."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from printkit.geometry.marks import Mark
from printkit.geometry.plane import Rect, Size
from printkit.layouts.content import Content
from printkit.layouts.place import fits, paginate, place
from printkit.layouts.theme import Style
from printkit.sheets.content import NARROW_PAGE, SMALL_GRID, WIDEST_PAGE_NUMBER, level_content
from printkit.sheets.diagram import Diagram
from printkit.sheets.kind_layouts import load_lesson_layout
from printkit.version import VERSION

_ROOMY_PAGE = 38  # ems across; on a narrower page a large grid has its words below it
_MARGINS = 74  # points, on both sides of a loose sheet together
_FULL_SIZE = Size(500, 700)  # the sheet, in points, on which type has the theme's size
_LEAST_SCALE = 0.8
_MOST_NOTES, _MOST_LARGE_NOTES = 4, 2  # in one cell
_ROOM_FOR_A_NOTE = 1.3  # ems of large print


def scale_to_paper(style: Style, paper: Size, most: float) -> Style:
    """Scale type with a loose sheet, so that a small one keeps its words beside its pictures."""
    scale = min(paper.width / _FULL_SIZE.width, paper.height / _FULL_SIZE.height, most)
    return style if style.theme.large_print else style.scaled(max(scale, _LEAST_SCALE))


class TextLine(NamedTuple):
    text: str
    step: int | None = None  # the number of the step that it begins


def text_lines(texts: Iterable[str]) -> list[TextLine]:
    return [TextLine(str(text)) for text in texts]


@dataclass(frozen=True, kw_only=True)
class Panel:
    """One rule, technique or step, which is kept on one page if it can be."""

    title: str = ""
    title_at_top: str = ""  # its title if it begins a page
    badge: int | None = None
    level: str = ""  # at which its technique is first needed
    lines: Sequence[TextLine] = ()
    numbered: bool = False
    figures: Sequence[Diagram] = ()
    beside: bool = False  # whether its words may stand beside its figures
    cards: Sequence[Content] = ()
    tip: str = ""
    answer: str = ""
    framed: bool = False

    def split(self) -> Iterator["Panel"]:
        """Break it into small panels, for a page that cannot hold it whole."""
        if self.title or self.figures:
            yield Panel(title=self.title, badge=self.badge, level=self.level, figures=self.figures)
        if self.cards:
            yield Panel(cards=self.cards)
        for line in self.lines:
            yield Panel(lines=[line], numbered=self.numbered)
        if self.tip or self.answer:
            yield Panel(tip=self.tip, answer=self.answer)


class PanelPage(NamedTuple):
    """One page of a lesson or a walkthrough, whose `title` it has."""

    title: str
    is_first: bool
    panels: Sequence[Panel]


class PanelBuilder:
    """Plans and draws pages of panels. `own` is a user's layout, and `settings` is content for every page."""

    def __init__(self, style: Style, own: str | Path | None, settings: Content) -> None:
        self.style, self.settings = style, {"book": False, **settings}
        self.layout = load_lesson_layout(own, style.files)

    def pages(self, title: str, panels: Sequence[Panel], area: Rect) -> list[PanelPage]:
        """Divide panels among pages. One that is too large for a page is split."""

        def attempt(page: PanelPage) -> None:
            self.draw(page, area, WIDEST_PAGE_NUMBER, shrink=False)

        def pieces_of(panel: Panel) -> Iterable[Panel]:
            plain = self._with_clues_as_text(panel)
            forms = [plain] if self.is_narrow(area) or plain is panel else [panel, plain]
            alone = (PanelPage(title, panel is panels[0], [form]) for form in forms)
            return next((page.panels for page in alone if fits(partial(attempt, page))), plain.split())

        pieces = [piece for panel in panels for piece in pieces_of(panel)]

        def page_of(run: Sequence[Panel]) -> PanelPage:
            first = replace(run[0], title=run[0].title_at_top or run[0].title)
            return PanelPage(title, run[0] is pieces[0], [first, *run[1:]])

        return list(map(page_of, paginate(pieces, lambda run: attempt(page_of(run)))))

    def draw(self, page: PanelPage, area: Rect, extra: Content, *, shrink: bool = True) -> tuple[Mark, ...]:
        """Draw a page in `area`, with `extra` content such as its number."""
        ems = self._ems_across(area)
        content = {
            "version": VERSION,
            "narrow": ems < NARROW_PAGE,
            **self.settings,
            **extra,
            "lesson": page.title,
            "heading": page.title if page.is_first else "",
            "panels": [self._content(panel, ems) for panel in page.panels],
        }
        return place(self.layout, area, content, self.style, shrink=shrink)

    def is_narrow(self, area: Rect) -> bool:
        return self._ems_across(area) < NARROW_PAGE

    def _ems_across(self, area: Rect) -> float:
        return (area.width - (0 if self.settings["book"] else _MARGINS)) / self.style.theme.text_size

    def _with_clues_as_text(self, panel: Panel) -> Panel:
        """Move the clues that a step uses into its text, for a page with no room round the grid."""
        if not any(figure.clues for figure in panel.figures):
            return panel
        (grid,), word = panel.figures, self.layout.word
        texts = [
            word("row_clue", line=line + 1, meaning=grid.meaning(line))
            if line < grid.width
            else word("column_clue", line=ascii_uppercase[line - grid.width], meaning=grid.meaning(line))
            for line in sorted(grid.lines)
        ]
        clues = [TextLine(" ".join(texts))] if texts else []
        return replace(panel, figures=[replace(grid, clues=())], lines=[*clues, *panel.lines])

    def _most_notes(self, figure: Diagram, ems: float) -> int:
        if not self.style.theme.large_print:
            return _MOST_NOTES
        return max(1, min(int(ems / figure.width / _ROOM_FOR_A_NOTE), _MOST_LARGE_NOTES))

    def _content(self, panel: Panel, ems: float) -> Content:
        samples = all(figure.is_sample for figure in panel.figures)
        clued = any(figure.clues for figure in panel.figures)
        large = not samples and panel.figures[0].width > SMALL_GRID
        roomy = ems >= _ROOMY_PAGE and not self.style.theme.large_print
        beside = panel.beside and (roomy if clued or large else ems >= NARROW_PAGE)
        return {
            "panel_title": panel.title,
            **(level_content(panel.level) if panel.level else {"level": "", "meter": []}),
            "badge": panel.badge,
            "framed": panel.framed,
            "worded": bool(panel.lines or panel.cards),
            "numbered": panel.numbered,
            "lines": [line._asdict() for line in panel.lines],
            "samples": samples,
            "labelled_sample": samples and any(figure.labelled for figure in panel.figures),
            "tight": samples and ems < NARROW_PAGE,
            "large_grid": large,
            "clued": clued,
            "beside": beside,
            "title_beside": beside and bool(panel.lines) and not panel.level,
            "figures": [figure.content(self._most_notes(figure, ems)) for figure in panel.figures],
            "cards": panel.cards,
            "tried": any(card["struck"] for card in panel.cards),
            "answer": panel.answer,
            "tip": panel.tip,
        }
