"""Panels of pictures and words, shared out over the pages of a lesson or a walkthrough."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from printkit.errors import InputError
from printkit.files.templates import merged_tree
from printkit.files.yaml_tree import key_of
from printkit.geometry.marks import Mark
from printkit.geometry.plane import Rect
from printkit.layouts.arrange import DoesNotFitError
from printkit.layouts.content import Content, fill
from printkit.layouts.layout import load_layout
from printkit.layouts.place import paginate, place
from printkit.layouts.style import Style
from printkit.sheets.diagram import Diagram
from printkit.version import VERSION

PART = "lesson"

# Widths in ems: under the first a page is narrow, and under the second a large grid has its words below it.
_NARROW, _ROOMY = 30, 38
_SMALL_GRID = 5
_MARGINS = 74  # points, on both sides of a loose sheet together
_MOST_NOTES, _MOST_LARGE_NOTES = 4, 2


def is_lesson_layout(name: str | Path | None) -> bool:
    return bool(name and key_of(str(merged_tree("layouts", [name]).get("part"))) == PART)


class TextLine(NamedTuple):
    text: str
    step: int | None = None  # the number of the step that it begins


@dataclass(frozen=True, kw_only=True)
class Panel:
    """One rule, technique or step, which is kept on one page if it can be."""

    title: str = ""
    badge: int | None = None
    lines: Sequence[TextLine] = ()
    numbered: bool = False
    figures: Sequence[Diagram] = ()
    beside: bool = False  # whether its words may stand beside its figures
    cards: Sequence[Content] = ()
    tip: str = ""
    framed: bool = False

    def pieces(self) -> Iterator["Panel"]:
        """For a page that cannot hold it whole."""
        yield Panel(title=self.title, badge=self.badge, figures=self.figures)
        yield from (Panel(lines=[line], numbered=self.numbered) for line in self.lines)
        yield from [Panel(cards=self.cards)] if self.cards else []
        yield from [Panel(tip=self.tip)] if self.tip else []


class PanelPage(NamedTuple):
    title: str  # of the lesson or the walkthrough that it is part of
    heading: str
    panels: Sequence[Panel]
    maker: "PanelMaker"

    def draw(self, area: Rect, page: Content) -> tuple[Mark, ...]:
        return self.maker.draw(self, area, page)


class PanelMaker:
    """`own` is a user's layout, and `settings` is content for every page."""

    def __init__(self, style: Style, own: str | Path | None, settings: Content) -> None:
        if own and merged_tree("layouts", [own]).get("part") and not is_lesson_layout(own):
            raise InputError(f"The layout {own} is not for these pages. Use one that extends {PART}.")
        self.style, self.settings = style, {"book": False, **settings}
        self.layout = load_layout(*filter(None, [PART, own])).for_part(PART)

    def word(self, name: str, **blanks: object) -> str:
        return " ".join(self.words(name, **blanks))

    def words(self, name: str, **blanks: object) -> list[str]:
        return [fill(str(text), blanks) for text in self.layout.lines(name)]

    def pages(self, title: str, panels: Sequence[Panel], area: Rect, later: str = "") -> list[PanelPage]:
        """The first page is headed by `title`, and the others by `later`."""

        def attempt(run: Sequence[Panel], heading: str) -> object:
            return self.draw(PanelPage(title, heading, run, self), area, {}, shrink=False)

        def fitting(panel: Panel) -> list[Panel]:
            try:
                attempt([panel], heading([panel], panels))
            except DoesNotFitError:
                return list(panel.pieces())
            return [panel]

        def heading(run: Sequence[Panel], among: Sequence[Panel]) -> str:
            return title if run[0] is among[0] else later

        pieces = [piece for panel in panels for piece in fitting(panel)]
        runs = paginate(pieces, lambda run: attempt(run, heading(run, pieces)))
        return [PanelPage(title, heading(run, pieces), run, self) for run in runs]

    def draw(self, sheet: PanelPage, area: Rect, page: Content, *, shrink: bool = True) -> tuple[Mark, ...]:
        ems = self.ems_across(area)
        content = {
            "version": VERSION,
            "narrow": ems < _NARROW,
            **self.settings,
            **page,
            "heading": sheet.heading,
            "panels": [self._content(panel, ems) for panel in sheet.panels],
        }
        return place(self.layout, area, content, self.style, shrink=shrink)

    def ems_across(self, area: Rect) -> float:
        return (area.width - (0 if self.settings["book"] else _MARGINS)) / self.style.theme.text_size

    def is_narrow(self, area: Rect) -> bool:
        return self.ems_across(area) < _NARROW

    def _content(self, panel: Panel, ems: float) -> Content:
        samples = all(figure.is_sample for figure in panel.figures)
        clued = any(figure.clues for figure in panel.figures)
        large = not samples and panel.figures[0].width > _SMALL_GRID
        beside = panel.beside and ems >= (_ROOMY if clued or large else _NARROW)
        most_notes = _MOST_LARGE_NOTES if self.style.theme.large_print else _MOST_NOTES
        return {
            "panel_title": panel.title,
            "badge": panel.badge,
            "framed": panel.framed,
            "worded": bool(panel.lines),
            "numbered": panel.numbered,
            "lines": [line._asdict() for line in panel.lines],
            "samples": samples,
            "large_grid": large,
            "clued": clued,
            "beside": beside,
            "title_beside": beside and samples,
            "figures": [figure.content(most_notes) for figure in panel.figures],
            "cards": panel.cards,
            "tip": panel.tip,
        }
