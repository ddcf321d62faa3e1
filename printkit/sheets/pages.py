"""Dividing puzzles, hints and solutions among pages, and drawing one such page."""

from collections.abc import Callable, Collection, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import groupby, takewhile
from typing import Literal, NamedTuple, TypeAlias, cast

from printkit.errors import InputError
from printkit.geometry.marks import Mark
from printkit.geometry.plane import Rect, Size
from printkit.layouts.content import Content
from printkit.layouts.layout import Layout
from printkit.layouts.place import first_that_fits, fits, paginate, place
from printkit.layouts.theme import Style
from printkit.puzzles.explain.hints import choose_nudges
from printkit.puzzles.explain.sentences import format_step
from printkit.puzzles.explain.steps import explain
from printkit.puzzles.kinds import kind_of
from printkit.puzzles.model import EASY
from printkit.puzzles.reasoning.notation import plain
from printkit.puzzles.solve.grading import Graded
from printkit.sheets.content import (
    NARROW_PAGE,
    SMALL_GRID,
    WIDEST_PAGE_NUMBER,
    NumberedPuzzle,
    grid_content,
    heading_content,
    hint_content,
    puzzle_content,
    usual_hint_content,
    with_fewer_nudges,
)
from printkit.sheets.fitting import PER_PAGE, PageFitter, shape_of
from printkit.version import VERSION

Part: TypeAlias = Literal["puzzles", "examples", "hints", "solutions"]

_MOST_WORKED_STEPS = 3
_ROOM_FOR_A_STEP = (1000, 2000)  # in square ems, for a second and a third
_WIDE_PAGE = 50  # ems across


class PuzzlePage(NamedTuple):
    """What one page holds."""

    part: Part
    entries: Sequence[NumberedPuzzle]
    per_page: int = 1
    scale: float = 1  # of the type, and with it the grids of solutions
    packed: bool = True  # whether the solutions of small grids take less room each
    spacious: bool = False  # whether its few grids are drawn larger


def puzzle_pages(entries: Sequence[NumberedPuzzle], per_page: int) -> list[PuzzlePage]:
    """Divide puzzles among pages. A page has one set of rules, and so holds one kind and size."""
    if per_page not in PER_PAGE:
        raise InputError("sheets.per_page", option="per_page", choices=PER_PAGE, given=per_page)
    runs = (list(run) for _, run in groupby(entries, lambda entry: (entry.kind, entry.size)))
    return [
        PuzzlePage("puzzles", run[start : start + per_page], per_page)
        for run in runs
        for start in range(0, len(run), per_page)
    ]


@dataclass(frozen=True)
class PageBuilder:
    """Plans and draws the pages of one document."""

    layouts: Mapping[str, Layout]  # by kind
    style: Style
    settings: Content  # for every page
    page_references: Callable[[NumberedPuzzle], Content] = lambda _: {}  # which only a book has
    hints_for: Callable[[Graded, Container[int] | None], Content] = hint_content
    options_given: Collection[str] = ()  # by name, for the error when a puzzle does not fit

    def hint_pages(self, entries: Sequence[NumberedPuzzle], area: Rect) -> list[PuzzlePage]:
        """Divide hints among pages. Only kinds, sizes and levels decide how, and never the seed."""
        usual = replace(self, hints_for=usual_hint_content)
        shapes = [(entry.kind, entry.size, entry.graded.level) for entry in entries]
        first_of_shape = dict(zip(reversed(shapes), reversed(entries), strict=True))

        @cache
        def share_a_page(run: tuple[tuple[str, int, str], ...]) -> bool:
            alike = [first_of_shape[shape] for shape in run]
            if len(alike) == 1:  # A page to itself will do, if it holds the fewest nudges.
                alike = [replace(alike[0], graded=replace(alike[0].graded, level=EASY))]
            return usual.fits(PuzzlePage("hints", alike), area)

        pages, start = [], 0
        while start < len(entries):
            end = start
            while end < len(entries) and share_a_page(tuple(shapes[start : end + 1])):
                end += 1
            if end > start:
                pages.append(PuzzlePage("hints", entries[start:end]))
            else:  # Even those would overflow a page, so this puzzle takes the pages that its own need.
                pages += self._split_hints(entries[start], area)
            start = max(end, start + 1)
        return pages

    def example_page(self, example: Graded, area: Rect) -> PuzzlePage:
        """Plan a puzzle with its first steps worked. The page's size says how many, so languages agree."""
        room = area.width * area.height / self.style.theme.text_size**2
        most = 1 + sum(room >= least for least in _ROOM_FOR_A_STEP)
        most += kind_of(example.puzzle).lesson.has_short_steps
        *longer, shortest = (
            PuzzlePage("examples", [NumberedPuzzle(example, 0, 0, tuple(range(count)))])
            for count in range(min(most, _MOST_WORKED_STEPS), 0, -1)
        )
        # A step is dropped only if the book could not otherwise be made.
        return next((page for page in longer if self.fits(page, area, shrink=True)), shortest)

    def solution_pages(self, entries: Sequence[NumberedPuzzle], area: Rect) -> list[PuzzlePage]:
        """Divide solutions among pages. A page of only small grids holds more."""

        @cache
        def capacity(small: bool) -> int:
            copies = [entry for entry in entries if _is_small(entry) == small][:1] * len(entries)
            runs = paginate(copies, lambda run: self._try(PuzzlePage("solutions", run), area))
            return len(next(runs, ()))

        pages, start = [], 0
        while start < len(entries):
            small = list(takewhile(_is_small, entries[start : start + capacity(True)]))
            run = max(entries[start : start + capacity(False)], small, key=len)
            pages.append(PuzzlePage("solutions", run))
            start += len(run)
        return pages

    def spread_out(self, pages: list[PuzzlePage], area: Rect) -> list[PuzzlePage]:
        """Enlarge the grids of hints or solutions that take only one page, if they still fit it."""
        if len(pages) != 1:
            return pages
        is_wide = area.width >= _WIDE_PAGE * self.style.theme.text_size
        larger = pages[0]._replace(packed=False, spacious=is_wide)
        return [larger] if replace(self, hints_for=usual_hint_content).fits(larger, area) else pages

    def fits(self, page: PuzzlePage, area: Rect, *, shrink: bool = False) -> bool:
        return fits(lambda: self._try(page, area, shrink=shrink))

    def draw(self, page: PuzzlePage, area: Rect, extra: Content, *, shrink: bool = True) -> tuple[Mark, ...]:
        """Draw a page in `area`, with `extra` content such as its number."""
        layout = self.layouts[page.entries[0].kind]
        entries = [self._content(page.part, entry, layout) for entry in page.entries]
        if page.part in ("puzzles", "examples"):
            extra = {**extra, "compact": True} if page.part == "examples" else extra
            return self._fitter(page, layout, area.size).draw(entries, area, extra, shrink=shrink)
        theme, in_book = self.style.theme, bool(self.settings.get("book"))
        small = page.part == "solutions" and page.packed and all(map(_is_small, page.entries))
        content = {
            "version": VERSION,
            "narrow": area.width < NARROW_PAGE * theme.text_size,
            "small_grids": small,
            "spacious": page.spacious,
            "number_only": small and (in_book or theme.large_print),
            **self.settings,
            **extra,
            page.part: entries,
        }
        style = self.style if page.scale == 1 else self.style.scaled(page.scale)
        if shrink and page.part == "hints" and page.entries[0].steps is None:
            content["hints"] = _hints_that_fit(
                entries, lambda hints: place(layout, area, {**content, "hints": hints}, style, shrink=False)
            )
        variants = [(content, shrink)]
        if shrink and in_book and page.part == "solutions":
            # The page was planned without its page references. Drop the kind's name before shrinking type.
            variants[:0] = [(content, False), ({**content, "number_only": True}, False)]
        return first_that_fits(lambda each: place(layout, area, each[0], style, shrink=each[1]), variants)

    def _try(self, page: PuzzlePage, area: Rect, *, shrink: bool = False) -> None:
        self.draw(page, area, WIDEST_PAGE_NUMBER, shrink=shrink)

    def _fitter(self, page: PuzzlePage, layout: Layout, size: Size) -> PageFitter:
        shape = shape_of([entry.graded for entry in page.entries])
        settings = (("version", VERSION), *self.settings.items())
        return PageFitter(layout, self.style, settings, size, page.per_page, shape, tuple(self.options_given))

    def _split_hints(self, entry: NumberedPuzzle, area: Rect) -> Iterator[PuzzlePage]:
        def page(parts: Sequence[int]) -> PuzzlePage:
            return PuzzlePage("hints", [replace(entry, steps=tuple(parts))])

        count = 1 + len(choose_nudges(explain(entry.graded.proven)))
        return map(page, paginate(range(count), lambda parts: self._try(page(parts), area)))

    def _content(self, part: Part, entry: NumberedPuzzle, layout: Layout) -> Content:
        graded, puzzle = entry.graded, entry.graded.puzzle
        content = {**heading_content(entry), **self.page_references(entry)}
        if part == "hints":
            return {**content, **self.hints_for(graded, entry.steps)}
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


def _hints_that_fit(entries: list[Content], attempt: Callable[[list[Content]], object]) -> list[Content]:
    """Drop nudges from the puzzles that have most, until a page holds them. Each keeps at least one."""
    counts = range(max(len(cast(list[Content], entry["steps"])) for entry in entries), 0, -1)
    for most in counts:
        fewer = [with_fewer_nudges(entry, max(most - 1, 1)) for entry in entries]
        if fits(partial(attempt, fewer)):
            break
    return fewer if counts else entries


def _is_small(entry: NumberedPuzzle) -> bool:
    return entry.size <= SMALL_GRID
