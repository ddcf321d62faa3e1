"""Dividing puzzles, hints and solutions among pages, and drawing one such page."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import Literal, NamedTuple, TypeAlias

from printkit.errors import InputError
from printkit.geometry.marks import Mark
from printkit.geometry.plane import Rect, Size
from printkit.language import in_pack
from printkit.layouts.content import Content
from printkit.layouts.layout import Layout, load_layout
from printkit.layouts.place import find_boxes, first_that_fits, fits, place
from printkit.layouts.theme import Style
from printkit.puzzles.explain.sentences import format_step
from printkit.puzzles.explain.steps import explain
from printkit.puzzles.kinds import kind_of
from printkit.puzzles.reasoning.notation import plain
from printkit.puzzles.solve.grading import Graded
from printkit.sheets.answers.hint_content import Hints, find_hints
from printkit.sheets.answers.hint_pages import HintPage, HintPlanner
from printkit.sheets.answers.solution_pages import SolutionPage, SolutionPlanner
from printkit.sheets.answers.spreading import Spread, spread_routes
from printkit.sheets.content import (
    NARROW_PAGE,
    WIDEST_PAGE_NUMBER,
    NumberedPuzzle,
    grid_content,
    heading_content,
    puzzle_content,
)
from printkit.sheets.fitting import PER_PAGE, PageFitter, shape_of
from printkit.version import VERSION

Part: TypeAlias = Literal["puzzles", "examples", "hints", "solutions"]

_MOST_WORKED_STEPS = 3
_ROOM_FOR_A_STEP = (1000, 2000)  # in square ems, for a second and a third
_MANY_PUZZLES = 4  # on a page
_ENDLESS = 100  # times a page's height
_GRID_LENGTHS = {"hints": ("route_size",), "solutions": ("solution_width", "solution_height")}
_SHEET_MARGINS = Size(75, 130)  # roughly, with a loose sheet's heading and footer


class PuzzlePage(NamedTuple):
    """What one page holds."""

    part: Part
    entries: Sequence[NumberedPuzzle]
    per_page: int = 1
    hints: Callable[[], HintPage] | None = None
    solutions: SolutionPage | None = None  # without which solutions have their usual size


def puzzle_pages(entries: Sequence[NumberedPuzzle], per_page: int) -> list[PuzzlePage]:
    """Divide puzzles among pages. A page has one set of rules, and so holds one kind, size and pack.

    Of several pages, one with few puzzles draws them larger.
    """
    if per_page not in PER_PAGE:
        raise InputError("sheets.per_page", option="per_page", choices=PER_PAGE, given=per_page)
    if per_page > 1 and any(entry.pieces for entry in entries):
        raise InputError("sheets.pieces_need_a_page", option="per_page")
    runs = (list(run) for _, run in groupby(entries, attrgetter("kind", "size", "pack", "pieces")))
    pages = [run[start : start + per_page] for run in runs for start in range(0, len(run), per_page)]
    places = PER_PAGE if pages[1:] else [per_page]
    return [PuzzlePage("puzzles", page, min(each for each in places if each >= len(page))) for page in pages]


@dataclass(frozen=True)
class PageBuilder:
    """Plans and draws the pages of one document."""

    layouts: Mapping[str, Layout]  # by kind
    style: Style
    settings: Content  # for every page
    page_references: Callable[[NumberedPuzzle], Content] = lambda _: {}  # which only a book has
    hints_for: Callable[[Graded], Hints] = find_hints
    options_given: Collection[str] = ()  # by name, for the error when a puzzle does not fit

    def hint_pages(self, entries: Sequence[NumberedPuzzle], area: Rect) -> list[PuzzlePage]:
        """Divide hints among pages. The first may hold only their key, and so no entries."""

        def attempt(page: HintPage) -> None:
            self._draw_hints(_without_cells(page), area, WIDEST_PAGE_NUMBER, shrink=False)

        def spreads(count: int) -> Iterator[Spread]:
            if not any(_has_own_grid_size(self.layouts[kind], "hints") for kind in kinds):
                yield from spread_routes(count, self._room(area), theme.text_size)

        theme, kinds = self.style.theme, {entry.kind for entry in entries}
        planner = HintPlanner(self.hints_for, attempt, partial(self._count_beside, area), spreads)
        pages = planner.plan(entries, enlarge_all=theme.large_print)
        return [PuzzlePage("hints", entries, hints=page) for entries, page in pages]

    def example_page(self, example: Graded, area: Rect, pack: str | None = None) -> PuzzlePage:
        """Plan a puzzle with its first steps worked. The page's size says how many, so languages agree."""
        room = area.width * area.height / self.style.theme.text_size**2
        most = 1 + sum(room >= least for least in _ROOM_FOR_A_STEP)
        most += kind_of(example.puzzle).lesson.has_short_steps
        *longer, shortest = (
            PuzzlePage("examples", [NumberedPuzzle(example, 0, 0, tuple(range(count)), pack)])
            for count in range(min(most, _MOST_WORKED_STEPS), 0, -1)
        )
        # A step is dropped only if the book could not otherwise be made.
        return next((page for page in longer if self.fits(page, area, shrink=True)), shortest)

    def solution_pages(
        self, entries: Sequence[NumberedPuzzle], area: Rect, per_page: int = 1
    ) -> list[PuzzlePage]:
        """Divide solutions among pages, no larger than their puzzles at so many `per_page`."""

        def attempt(page: SolutionPage) -> None:
            self._draw_solutions(page, area, WIDEST_PAGE_NUMBER, shrink=False)

        def may_resize(kind: str) -> bool:
            return not _has_own_grid_size(self.layouts[kind], "solutions")

        planner = SolutionPlanner(attempt, may_resize, self._room(area), bool(self.settings.get("book")))
        if per_page >= _MANY_PUZZLES and not self.style.theme.large_print and may_resize(entries[0].kind):
            pages = planner.plan_packed(entries, least=2 * per_page)
        else:
            pages = planner.plan(entries)
        return [PuzzlePage("solutions", page.entries, solutions=page) for page in pages]

    def has_rules_apart(self, page: PuzzlePage, area: Rect) -> bool:
        """Say whether a loose sheet of puzzles has no room for their rules."""
        return self._fitter(page, self.layouts[page.entries[0].kind], area.size).has_rules_apart

    def fits(self, page: PuzzlePage, area: Rect, *, shrink: bool = False) -> bool:
        return fits(lambda: self._try(page, area, shrink=shrink))

    def draw(self, page: PuzzlePage, area: Rect, extra: Content, *, shrink: bool = True) -> tuple[Mark, ...]:
        """Draw a page in `area`, with `extra` content such as its number."""
        if page.hints:
            return self._draw_hints(page.hints(), area, extra, shrink=shrink)
        if page.part == "solutions":
            return self._draw_solutions(
                page.solutions or SolutionPage(page.entries), area, extra, shrink=shrink
            )
        with in_pack(page.entries[0].pack):
            layout = self.layouts[page.entries[0].kind]
            entries = [self._content(page.part, entry, layout) for entry in page.entries]
            extra = {**extra, "compact": True} if page.part == "examples" else extra
            return self._fitter(page, layout, area.size).draw(entries, area, extra, shrink=shrink)

    def _draw_hints(self, page: HintPage, area: Rect, extra: Content, *, shrink: bool) -> tuple[Mark, ...]:
        content = {**self._hint_content(page, area), **extra}
        return place(self.layouts[page.kind], area, content, self._spread_style(page.spread), shrink=shrink)

    def _hint_content(self, page: HintPage, area: Rect) -> Content:
        hints = [
            {**heading_content(entry), **self.page_references(entry), **content}
            for entry, content in zip(page.entries, page.hints, strict=True)
        ]
        return {**self._answers_content(page.spread, area), **page.key, "hints": hints}

    def _count_beside(self, area: Rect, page: HintPage) -> int:
        """Count the paragraphs that start beside a page's one route. The rest can take the full width."""
        content, style = self._hint_content(_without_cells(page), area), self._spread_style(page.spread)
        endless = Size(area.width, _ENDLESS * area.height)
        boxes = list(find_boxes(self.layouts[page.kind], endless, content, style))
        foot = max((rect.y + rect.height for name, rect in boxes if name == "route"), default=0)
        return sum(name == "hint" and rect.y < foot for name, rect in boxes)

    def _draw_solutions(
        self, page: SolutionPage, area: Rect, extra: Content, *, shrink: bool
    ) -> tuple[Mark, ...]:
        """Draw solutions, of which each may have its own pack."""
        layout, entries = self.layouts[page.entries[0].kind], list[Content]()
        for pack, run in groupby(page.entries, attrgetter("pack")):
            with in_pack(pack):
                entries += [self._content("solutions", entry, layout) for entry in run]
        content = {
            "small_grids": page.packed,
            "number_only": page.number_only,
            "large_solutions": self.style.theme.large_print,
            **self._answers_content(page.spread, area),
            **extra,
            "solutions": entries,
        }
        style, variants = self._spread_style(page.spread), [(content, shrink)]
        if page.spread.lengths or (shrink and self.settings.get("book")):
            # The page was planned without its page references. Drop the kind's name before shrinking type.
            variants[:0] = [(content, False), ({**content, "number_only": True}, False)]
        return first_that_fits(lambda each: place(layout, area, each[0], style, shrink=each[1]), variants)

    def _answers_content(self, spread: Spread, area: Rect) -> Content:
        narrow = area.width < NARROW_PAGE * self.style.theme.text_size
        flags = {"narrow": narrow, "spacious": bool(spread.lengths), "lone": spread.lone}
        return {"version": VERSION, **flags, **self.settings}

    def _spread_style(self, spread: Spread) -> Style:
        if not spread.lengths:
            return self.style
        return self.style.memoize(Style.with_lengths)(self.style, spread.lengths)

    def _room(self, area: Rect) -> Size:
        if self.settings.get("book"):
            return area.size
        return Size(area.width - _SHEET_MARGINS.width, area.height - _SHEET_MARGINS.height)

    def _try(self, page: PuzzlePage, area: Rect, *, shrink: bool = False) -> None:
        self.draw(page, area, WIDEST_PAGE_NUMBER, shrink=shrink)

    def _fitter(self, page: PuzzlePage, layout: Layout, size: Size) -> PageFitter:
        pieces = page.entries[0].pieces
        if pieces and not layout.boxes.get("piece"):
            raise InputError("sheets.layout_without_pieces", option="pieces")
        shape = shape_of([entry.graded for entry in page.entries], pieces=pieces)
        settings = (("version", VERSION), *self.settings.items())
        return PageFitter(layout, self.style, settings, size, page.per_page, shape, tuple(self.options_given))

    def _content(self, part: Part, entry: NumberedPuzzle, layout: Layout) -> Content:
        graded, puzzle = entry.graded, entry.graded.puzzle
        content = {**heading_content(entry), **self.page_references(entry)}
        if part == "solutions":
            answers = {cell: graded.solution[cell] for cell in puzzle.empty_cells}
            return {**content, **grid_content(puzzle, answers), "solved": True}
        if part == "examples":
            steps = explain(graded.proven)[: len(entry.steps or ())]
            grid = grid_content(puzzle, dict(step.placement for step in steps if step.placement))
            texts = (" ".join(format_step(step)) for step in steps)
            content |= {"example": True, "steps": [{"item": plain(text), "nudge": text} for text in texts]}
        else:
            grid = grid_content(puzzle, fields_for=entry if self.settings.get("fillable") else None)
        return {**content, **puzzle_content(puzzle, grid, layout)}


def _without_cells(page: HintPage) -> HintPage:
    """Empty the rows of a page's routes. They take the same room, and are much quicker to measure."""
    rows = [{**hints, "route": [{"stops": ()}] * len(hints["route"])} for hints in page.hints]
    return page._replace(hints=rows)


def _has_own_grid_size(layout: Layout, part: Part) -> bool:
    """Say whether a user's layout gives the grids of hints or solutions a size of its own."""
    return bool(layout.where()) and any(
        layout.lengths.get(name) != load_layout("sheet").lengths[name] for name in _GRID_LENGTHS[part]
    )
