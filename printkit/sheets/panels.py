"""Panels of pictures and words, shared out over the pages of a lesson or a walkthrough."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from printkit.errors import InputError
from printkit.files.reading import Files
from printkit.files.templates import merge_templates
from printkit.files.yaml.tree import key_of
from printkit.geometry.marks import Mark
from printkit.geometry.plane import Rect, Size
from printkit.layouts.content import Content, fill
from printkit.layouts.errors import DoesNotFitError
from printkit.layouts.layout import load_layout
from printkit.layouts.place import paginate, place
from printkit.layouts.theme import Style
from printkit.sheets.content import WIDEST_PAGE_NUMBER, level_content
from printkit.sheets.diagram import Diagram
from printkit.version import VERSION

PART = "lesson"

# Widths in ems: under the first a page is narrow, and under the second a large grid has its words below it.
_NARROW, _ROOMY = 30, 38
_SMALL_GRID = 5
_MARGINS = 74  # points, on both sides of a loose sheet together
_FULL_SIZE, _LEAST_SCALE = Size(500, 700), 0.8  # the sheet, in points, on which type has the theme's size
_MOST_NOTES, _MOST_LARGE_NOTES = 4, 2
_ROOM_FOR_A_NOTE = 1.3  # ems of large print


def sized_for(paper: Size, style: Style, most: float) -> Style:
    """With type in proportion to a loose sheet, so that a small one keeps its words beside its pictures."""
    scale = min(paper.width / _FULL_SIZE.width, paper.height / _FULL_SIZE.height, most)
    return style if style.theme.large_print else style.scaled(max(scale, _LEAST_SCALE))


def is_lesson_layout(name: str | Path | None, files: Files) -> bool:
    return bool(name and key_of(str(merge_templates("layouts", [name], files).get("part"))) == PART)


class TextLine(NamedTuple):
    text: str
    step: int | None = None  # the number of the step that it begins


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

    def pieces(self) -> Iterator["Panel"]:
        """For a page that cannot hold it whole."""
        if self.title or self.figures:
            yield Panel(title=self.title, badge=self.badge, level=self.level, figures=self.figures)
        yield from [Panel(cards=self.cards)] if self.cards else []
        yield from (Panel(lines=[line], numbered=self.numbered) for line in self.lines)
        yield from [Panel(tip=self.tip, answer=self.answer)] if self.tip or self.answer else []


class PanelPage(NamedTuple):
    title: str  # of the lesson or the walkthrough that it is part of
    is_first: bool
    panels: Sequence[Panel]
    maker: "PanelBuilder"

    def draw(self, area: Rect, page: Content) -> tuple[Mark, ...]:
        return self.maker.draw(self, area, page)


class PanelBuilder:
    """`own` is a user's layout, and `settings` is content for every page."""

    def __init__(self, style: Style, own: str | Path | None, settings: Content) -> None:
        if (
            own
            and merge_templates("layouts", [own], style.files).get("part")
            and not is_lesson_layout(own, style.files)
        ):
            raise InputError(f"The layout {own} is not for these pages. Use one that extends {PART}.")
        self.style, self.settings = style, {"book": False, **settings}
        self.layout = load_layout(*filter(None, [PART, own]), files=style.files).for_part(PART)

    def word(self, name: str, **blanks: object) -> str:
        return " ".join(self.words(name, **blanks))

    def words(self, name: str, **blanks: object) -> list[str]:
        return [fill(str(text), blanks) for text in self.layout.lines(name)]

    def pages(self, title: str, panels: Sequence[Panel], area: Rect) -> list[PanelPage]:
        def fits(panel: Panel, is_first: bool) -> bool:
            try:
                self.draw(PanelPage(title, is_first, [panel], self), area, WIDEST_PAGE_NUMBER, shrink=False)
            except DoesNotFitError:
                return False
            return True

        def fitting(panel: Panel) -> Iterable[Panel]:
            plain = self._with_clues_as_text(panel)
            forms = [plain] if self.is_narrow(area) or plain is panel else [panel, plain]
            return next(([form] for form in forms if fits(form, panel is panels[0])), plain.pieces())

        pieces = [piece for panel in panels for piece in fitting(panel)]

        def page(run: Sequence[Panel]) -> PanelPage:
            first = replace(run[0], title=run[0].title_at_top or run[0].title)
            return PanelPage(title, run[0] is pieces[0], [first, *run[1:]], self)

        runs = paginate(pieces, lambda run: self.draw(page(run), area, WIDEST_PAGE_NUMBER, shrink=False))
        return list(map(page, runs))

    def draw(self, sheet: PanelPage, area: Rect, page: Content, *, shrink: bool = True) -> tuple[Mark, ...]:
        ems = self.ems_across(area)
        content = {
            "version": VERSION,
            "narrow": ems < _NARROW,
            **self.settings,
            **page,
            "lesson": sheet.title,
            "heading": sheet.title if sheet.is_first else "",
            "panels": [self._content(panel, ems) for panel in sheet.panels],
        }
        return place(self.layout, area, content, self.style, shrink=shrink)

    def ems_across(self, area: Rect) -> float:
        return (area.width - (0 if self.settings["book"] else _MARGINS)) / self.style.theme.text_size

    def is_narrow(self, area: Rect) -> bool:
        return self.ems_across(area) < _NARROW

    def _with_clues_as_text(self, panel: Panel) -> Panel:
        """Those that matter, for a page with no room round the grid."""
        if not any(figure.clues for figure in panel.figures):
            return panel
        (grid,) = panel.figures
        texts = [
            self.word("row_clue", line=line + 1, meaning=grid.meaning(line))
            if line < grid.width
            else self.word("column_clue", line=ascii_uppercase[line - grid.width], meaning=grid.meaning(line))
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
        large = not samples and panel.figures[0].width > _SMALL_GRID
        roomy = ems >= _ROOMY and not self.style.theme.large_print
        beside = panel.beside and (roomy if clued or large else ems >= _NARROW)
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
            "tight": samples and ems < _NARROW,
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
