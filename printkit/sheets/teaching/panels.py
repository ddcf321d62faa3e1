"""Panels of pictures and words, divided among the pages of a lesson or a walkthrough."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from printkit.geometry.marks import Mark
from printkit.geometry.plane import Rect, Size
from printkit.language import Language, current_language, in_pack
from printkit.layouts.content import Content
from printkit.layouts.errors import DoesNotFitError
from printkit.layouts.layout import Layout
from printkit.layouts.place import fits, paginate, place
from printkit.layouts.theme import Style
from printkit.sheets.content import NARROW_PAGE, SMALL_GRID, WIDEST_PAGE_NUMBER, level_content, pack_content
from printkit.sheets.kind_layouts import load_lesson_layout
from printkit.sheets.teaching.diagram import Diagram, with_coloured_cards
from printkit.version import VERSION

_ROOMY_PAGE = 38  # ems across; on a narrower page a large grid has its words below it
_MARGINS = 74  # points, on both sides of a loose sheet together
_FULL_SIZE = Size(500, 700)  # the sheet, in points, on which type has the theme's size
_LEAST_SCALE = 0.8
_MOST_NOTES, _NOTES_ONE_ABREAST = 4, 2  # in one cell, and in one too narrow for two side by side
_ROOM_FOR_A_NOTE = 1.3  # ems of large print

# For filling a lesson's pages
_SHORT_PAGE = 0.65  # of the height
_SMALLER_TYPE, _LEAST_TYPE = (0.92, 0.83), 8  # as multiples, and in points
_LARGER_GRIDS = ("full_grids", "tall_grids", "wide_grids")  # the layout's flags, largest first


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

    def halves(self) -> list["Panel"]:
        """Part its picture and cards from its words, for a page that cannot hold both."""
        words = Panel(lines=self.lines, numbered=self.numbered, tip=self.tip, answer=self.answer)
        return [replace(self, lines=(), numbered=False, tip="", answer=""), words]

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
    pack: str
    scale: float = 1  # of its type
    flags: tuple[str, ...] = ()  # with which it takes up spare room
    names_levels: bool = True


class PanelBuilder:
    """Plans and draws pages of panels. `own` is a user's layout, and `settings` is content for every page."""

    def __init__(self, style: Style, own: str | Path | None, settings: Content) -> None:
        self.style, self.settings = style, {"book": False, **settings}
        self._own = own
        self._layouts: dict[Language, Layout] = {current_language(): load_lesson_layout(own, style.files)}

    @property
    def layout(self) -> Layout:
        """The layout, with the words of the current pack."""
        if (language := current_language()) not in self._layouts:
            self._layouts[language] = load_lesson_layout(self._own, self.style.files)
        return self._layouts[language]

    def pages(self, title: str, panels: Sequence[Panel], area: Rect, scale: float = 1) -> list[PanelPage]:
        """Divide panels among pages. One that is too large for a page is split."""
        first = PanelPage(title, True, (), current_language().pack_name, scale)
        parts = list(map(self._with_clues_as_text, panels) if self.is_narrow(area) else panels)

        def page_of(run: Sequence[Panel]) -> PanelPage:
            return first._replace(is_first=run[0] is parts[0], panels=run)

        def parts_of(panel: Panel) -> Sequence[Panel]:
            def fits_alone(form: Panel) -> bool:
                return self._fits(first._replace(is_first=panel is parts[0], panels=[form]), area)

            plain = self._with_clues_as_text(panel)
            # An exercise needs all its clues, which are too many to read as text.
            smaller = [panel.halves(), [plain]] if panel.answer else [[plain]]
            forms = [[panel]] if plain is panel else [[panel], *smaller]
            return next((form for form in forms if all(map(fits_alone, form))), list(plain.split()))

        def divide() -> list[Sequence[Panel]]:
            return list(paginate(parts, lambda run: self._try(page_of(run), area)))

        # Only a panel that is alone on its page can be too large for it.
        runs = divide()
        split = [part for run in runs for part in (run if run[1:] else parts_of(run[0]))]
        if any(part is not panel for part, panel in zip(split, parts, strict=False)):
            parts = split
            runs = divide()
        return list(map(page_of, runs))

    def full_pages(self, title: str, panels: Sequence[Panel], area: Rect) -> list[PanelPage]:
        """Divide panels among pages, and leave none half empty.

        A short page is saved by smaller type, or else takes panels from the one before.
        Each page then gives its spare room to its grids and gaps.
        """
        pages = self.pages(title, panels, area)
        if pages[1:] and any(self._is_short(page, area) for page in reversed(pages)):
            theme = self.style.theme
            least = max(_LEAST_TYPE, theme.smallest_text) / theme.text_size
            smaller = (self.pages(title, panels, area, scale) for scale in _SMALLER_TYPE if scale >= least)
            pages = next((each for each in smaller if len(each) < len(pages)), pages)
            for at in range(len(pages) - 1, 0, -1):
                pages[at - 1 : at + 1] = self._evened(pages[at - 1], pages[at], area)
        return [self._enlarged(page, area) for page in pages]

    def draw(self, page: PanelPage, area: Rect, extra: Content, *, shrink: bool = True) -> tuple[Mark, ...]:
        """Draw a page in `area`, with `extra` content such as its number."""
        style = self.style if page.scale == 1 else self.style.memoize(Style.scaled)(self.style, page.scale)
        ems = self._ems_across(area) / page.scale

        def draw_with(most_notes: int, *, shrink: bool) -> tuple[Mark, ...]:
            panels = _with_top_title(page.panels)
            content = {
                "version": VERSION,
                "narrow": self.is_narrow(area),
                **pack_content(),
                **self.settings,
                **extra,
                "airy": "airy" in page.flags,
                "lesson": page.title,
                "heading": page.title if page.is_first else "",
                "panels": [self._content(panel, ems, page, most_notes) for panel in panels],
            }
            return place(self.layout, area, content, style, shrink=shrink)

        with in_pack(page.pack):
            try:
                return draw_with(_MOST_NOTES, shrink=False)
            except DoesNotFitError as error:
                if not (shrink or error.box == "note"):
                    raise
                return draw_with(_NOTES_ONE_ABREAST if error.box == "note" else _MOST_NOTES, shrink=shrink)

    def is_narrow(self, area: Rect) -> bool:
        return self._ems_across(area) < NARROW_PAGE

    def _ems_across(self, area: Rect) -> float:
        return (area.width - (0 if self.settings["book"] else _MARGINS)) / self.style.theme.text_size

    def _try(self, page: PanelPage, area: Rect) -> None:
        self.draw(page, area, WIDEST_PAGE_NUMBER, shrink=False)

    def _fits(self, page: PanelPage, area: Rect) -> bool:
        return fits(partial(self._try, page, area))

    def _is_short(self, page: PanelPage, area: Rect) -> bool:
        return self._fits(page, area._replace(height=area.height * _SHORT_PAGE))

    def _evened(self, before: PanelPage, page: PanelPage, area: Rect) -> list[PanelPage]:
        """Move panels to a short page from the one before, for as long as that can spare them."""
        while before.panels[1:] and self._is_short(page, area):
            *kept, moved = before.panels
            fewer, more = before._replace(panels=kept), page._replace(panels=[moved, *page.panels])
            if self._is_short(fewer, area) or not self._fits(more, area):
                break
            before, page = fewer, more
        return [before, page]

    def _enlarged(self, page: PanelPage, area: Rect) -> PanelPage:
        """Return the page with the largest grids and gaps for which it has room."""
        grids = [figure for panel in page.panels for figure in panel.figures if not figure.is_sample]
        # Large print gives a grid with clues most of the width already.
        is_wide = self.style.theme.large_print and any(grid.clues for grid in grids)
        sizes = [] if is_wide or not grids else _LARGER_GRIDS[len(grids) > 1 :]
        larger = (page._replace(flags=(size,)) for size in sizes)
        page = next((each for each in larger if self._fits(each, area)), page)
        airy = page._replace(flags=(*page.flags, "airy"))
        return airy if self._fits(airy, area) else page

    def _with_clues_as_text(self, panel: Panel) -> Panel:
        """Move the clues that a panel needs into its text, for a page with no room round the grid."""
        if not any(figure.clues for figure in panel.figures):
            return panel
        (grid,), word = panel.figures, self.layout.word
        texts = [
            word("row_clue", line=line + 1, meaning=grid.meaning(line))
            if line < grid.width
            else word("column_clue", line=ascii_uppercase[line - grid.width], meaning=grid.meaning(line))
            for line in (range(len(grid.clues)) if panel.answer else sorted(grid.lines))
        ]
        clues = text_lines(
            ["<br>".join(texts[at : at + grid.width]) for at in range(0, len(texts), grid.width)]
        )
        return replace(panel, figures=[replace(grid, clues=())], lines=[*clues, *panel.lines])

    def _most_notes(self, figure: Diagram, ems: float, most: int) -> int:
        if not self.style.theme.large_print:
            return most
        return max(1, min(int(ems / figure.width / _ROOM_FOR_A_NOTE), _NOTES_ONE_ABREAST))

    def _content(self, panel: Panel, ems: float, page: PanelPage, most_notes: int) -> Content:
        samples = all(figure.is_sample for figure in panel.figures)
        clued = any(figure.clues for figure in panel.figures)
        large = not samples and panel.figures[0].width > SMALL_GRID
        roomy = ems >= _ROOMY_PAGE and not self.style.theme.large_print
        beside = panel.beside and (roomy if clued or large else ems >= NARROW_PAGE)
        size = next((flag for flag in page.flags if flag in _LARGER_GRIDS and not samples), "")
        if size == "wide_grids" and (clued or large or not beside):  # which are as wide already
            size = ""
        elif size in ("full_grids", "tall_grids"):
            beside = False
        return {
            **{flag: flag == size for flag in _LARGER_GRIDS},
            "panel_title": panel.title,
            **(
                level_content(panel.level)
                if panel.level and page.names_levels
                else {"level": "", "meter": []}
            ),
            "badge": panel.badge,
            "framed": panel.framed,
            "worded": bool(panel.lines or panel.cards),
            "numbered": panel.numbered,
            "lines": [{"text": with_coloured_cards(text), "step": step} for text, step in panel.lines],
            "samples": samples,
            "labelled_sample": samples and any(figure.labelled for figure in panel.figures),
            "tight": samples and ems < NARROW_PAGE,
            "large_grid": large,
            "clued": clued,
            "beside": beside,
            "title_beside": beside and bool(panel.lines) and not panel.level,
            "figures": [
                figure.content(self._most_notes(figure, ems, most_notes)) for figure in panel.figures
            ],
            "cards": panel.cards,
            "tried": any(card["struck"] for card in panel.cards),
            "answer": with_coloured_cards(panel.answer),
            "tip": panel.tip,
        }


def _with_top_title(panels: Sequence[Panel]) -> list[Panel]:
    first, *rest = panels
    return [replace(first, title=first.title_at_top) if first.title_at_top else first, *rest]
