"""Dividing puzzles, hints and solutions among pages, and drawing one such page."""

from collections.abc import Callable, Collection, Container, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import groupby, takewhile
from math import ceil
from operator import attrgetter
from typing import Literal, NamedTuple, TypeAlias, cast

from printkit.errors import InputError
from printkit.geometry.marks import Mark
from printkit.geometry.plane import Rect, Size
from printkit.language import in_pack
from printkit.layouts.content import Content
from printkit.layouts.errors import DoesNotFitError
from printkit.layouts.layout import Layout, load_layout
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
from printkit.sheets.spreading import LARGER_ROUTES, Lengths, route_lengths, solution_lengths
from printkit.version import VERSION

Part: TypeAlias = Literal["puzzles", "examples", "hints", "solutions"]

_MOST_WORKED_STEPS = 3
_ROOM_FOR_A_STEP = (1000, 2000)  # in square ems, for a second and a third
_FEW_SOLUTIONS, _FEW_HINTS = 6, 3  # on a page
_SHORT_PAGE = 0.7  # of what the page before holds
_GRID_LENGTHS = {"hints": ("route_size",), "solutions": ("solution_width", "solution_height")}
_SHEET_MARGINS = Size(75, 130)  # roughly, with a loose sheet's heading and footer


class PuzzlePage(NamedTuple):
    """What one page holds."""

    part: Part
    entries: Sequence[NumberedPuzzle]
    per_page: int = 1
    spread: Lengths = ()  # the lengths with which its few grids fill it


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
        return self._fill_last_pages(pages, area)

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
            page = PuzzlePage("solutions", run)
            is_cut_short = len(run) == len(small) < capacity(True)  # by a large grid, or by the end
            pages.append(self._enlarged(page, area) if is_cut_short else page)
            start += len(run)
        return self._fill_last_pages(pages, area)

    def has_rules_apart(self, page: PuzzlePage, area: Rect) -> bool:
        """Say whether a loose sheet of puzzles has no room for their rules."""
        return self._fitter(page, self.layouts[page.entries[0].kind], area.size).has_rules_apart

    def fits(self, page: PuzzlePage, area: Rect, *, shrink: bool = False) -> bool:
        return fits(lambda: self._try(page, area, shrink=shrink))

    def draw(self, page: PuzzlePage, area: Rect, extra: Content, *, shrink: bool = True) -> tuple[Mark, ...]:
        """Draw a page in `area`, with `extra` content such as its number."""
        if page.part in ("hints", "solutions"):
            return self._draw_answers(page, area, extra, shrink)
        with in_pack(page.entries[0].pack):
            layout = self.layouts[page.entries[0].kind]
            entries = [self._content(page.part, entry, layout) for entry in page.entries]
            extra = {**extra, "compact": True} if page.part == "examples" else extra
            return self._fitter(page, layout, area.size).draw(entries, area, extra, shrink=shrink)

    def _draw_answers(self, page: PuzzlePage, area: Rect, extra: Content, shrink: bool) -> tuple[Mark, ...]:
        """Draw hints or solutions, of which each may have its own pack."""
        layout, entries = self.layouts[page.entries[0].kind], list[Content]()
        for pack, run in groupby(page.entries, attrgetter("pack")):
            with in_pack(pack):
                entries += [self._content(page.part, entry, layout) for entry in run]
        theme, in_book = self.style.theme, bool(self.settings.get("book"))
        solved = page.part == "solutions"
        small = solved and all(map(_is_small, page.entries))
        content = {
            "version": VERSION,
            "narrow": area.width < NARROW_PAGE * theme.text_size,
            "small_grids": small,
            "spacious": bool(page.spread),
            "lone": bool(page.spread) and len(entries) == 1,
            "large_solutions": solved and theme.large_print,
            "number_only": small and in_book and len(entries) > _FEW_SOLUTIONS,
            **self.settings,
            **extra,
            page.part: entries,
        }
        style = self.style.memoize(Style.with_lengths)(self.style, page.spread) if page.spread else self.style
        if shrink and page.part == "hints" and page.entries[0].steps is None:
            # The page was planned for long nudges. Short ones leave room for larger routes.
            if len(entries) <= _FEW_HINTS and not (
                page.spread or content["narrow"] or _sizes_grids(layout, "hints")
            ):
                larger = self.style.memoize(Style.with_lengths)(self.style, LARGER_ROUTES)
                with suppress(DoesNotFitError):
                    return place(layout, area, {**content, "spacious": True}, larger, shrink=False)
            content["hints"] = _hints_that_fit(
                entries, lambda hints: place(layout, area, {**content, "hints": hints}, style, shrink=False)
            )
        variants = [(content, shrink)]
        if solved and (page.spread or (shrink and in_book)):
            # The page was planned without its page references. Drop the kind's name before shrinking type.
            variants[:0] = [(content, False), ({**content, "number_only": True}, False)]
        return first_that_fits(lambda each: place(layout, area, each[0], style, shrink=each[1]), variants)

    def _fill_last_pages(self, pages: list[PuzzlePage], area: Rect) -> list[PuzzlePage]:
        """Even out the last two pages of hints or solutions, and enlarge their grids to fill them."""
        last = pages[-2:]
        entries = [entry for page in last for entry in page.entries]
        if any(entry.steps is not None for entry in entries):  # Such hints fill their pages already.
            return pages
        if last[1:] and len(last[1].entries) < _SHORT_PAGE * len(last[0].entries):
            half = ceil(len(entries) / 2)
            even = [PuzzlePage(last[0].part, run) for run in (entries[:half], entries[half:])]
            last = even if all(self.fits(page, area) for page in even) else last
        return [*pages[:-2], *(self._enlarged(page, area) for page in last)]

    def _enlarged(self, page: PuzzlePage, area: Rect) -> PuzzlePage:
        """Return the page with the largest grids that fit, unless a user's layout gives their size."""
        if _sizes_grids(self.layouts[page.entries[0].kind], page.part):
            return page
        room = area.size
        if not self.settings.get("book"):
            room = Size(room.width - _SHEET_MARGINS.width, room.height - _SHEET_MARGINS.height)
        count, em = len(page.entries), self.style.theme.text_size
        choices = route_lengths(count, room, em) if page.part == "hints" else [solution_lengths(count, room)]
        larger = (page._replace(spread=lengths) for lengths in choices)
        return next((each for each in larger if self.fits(each, area)), page)

    def _try(self, page: PuzzlePage, area: Rect, *, shrink: bool = False) -> None:
        self.draw(page, area, WIDEST_PAGE_NUMBER, shrink=shrink)

    def _fitter(self, page: PuzzlePage, layout: Layout, size: Size) -> PageFitter:
        pieces = page.entries[0].pieces
        if pieces and not layout.boxes.get("piece"):
            raise InputError("sheets.layout_without_pieces", option="pieces")
        shape = shape_of([entry.graded for entry in page.entries], pieces=pieces)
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
    most = max(len(cast(list[Content], entry["steps"])) for entry in entries) - 1  # one step is the route
    while most > 1 and not fits(partial(attempt, entries)):
        most -= 1
        entries = [with_fewer_nudges(entry, most) for entry in entries]
    return entries


def _sizes_grids(layout: Layout, part: Part) -> bool:
    """Say whether a user's layout gives the grids of hints or solutions a size of its own."""
    return bool(layout.where()) and any(
        layout.lengths.get(name) != load_layout("sheet").lengths[name] for name in _GRID_LENGTHS[part]
    )


def _is_small(entry: NumberedPuzzle) -> bool:
    return entry.size <= SMALL_GRID
