"""Sharing puzzles, hints and solutions out over pages, and drawing one such page."""

from collections.abc import Callable, Collection, Container, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby, takewhile
from typing import Literal, NamedTuple, TypeAlias

from printkit.errors import InputError
from printkit.geometry.marks import Mark
from printkit.geometry.plane import Rect, Size
from printkit.layouts.content import Content
from printkit.layouts.errors import DoesNotFitError
from printkit.layouts.layout import Layout
from printkit.layouts.place import paginate, place
from printkit.layouts.theme import Style
from printkit.names import listed
from printkit.puzzles.explain.sentences import lines_for, plain
from printkit.puzzles.explain.steps import explain
from printkit.puzzles.solve.graded import Graded
from printkit.puzzles.validator import Proven
from printkit.sheets.content import (
    WIDEST_PAGE_NUMBER,
    NumberedPuzzle,
    grid_content,
    heading_content,
    puzzle_content,
)
from printkit.sheets.fitting import NARROW, PER_PAGE, PageFitter, needs_of
from printkit.sheets.hints import HINT_PARTS, hint_content, longest_hint_content
from printkit.version import VERSION

Part: TypeAlias = Literal["puzzles", "examples", "hints", "solutions"]

_WORKED_STEPS = 3
_ROOM_FOR_A_STEP = (1000, 2000)  # in square ems, for a second and a third
_SMALL_GRID = 5
_FULL_SHEET = 50  # ems across


class PuzzlePage(NamedTuple):
    """What one page holds."""

    part: Part
    entries: Sequence[NumberedPuzzle]
    per_page: int = 1
    scale: float = 1  # of solutions, whose places grow with the type
    packed: bool = True  # whether small solutions have smaller places
    spacious: bool = False  # whether its few grids are drawn larger


def puzzle_pages(entries: Sequence[NumberedPuzzle], per_page: int) -> list[PuzzlePage]:
    """A page has one layout and one set of rules, so puzzles share it only if alike in kind and size."""
    if per_page not in PER_PAGE:
        counts = listed(map(str, PER_PAGE), "or")
        raise InputError(f"A page holds {counts} puzzles, not {per_page}.", option="per_page")
    runs = (list(run) for _, run in groupby(entries, lambda entry: (entry.kind, entry.graded.puzzle.size)))
    return [PuzzlePage("puzzles", part, per_page) for run in runs for part in _chunks(run, per_page)]


@dataclass(frozen=True)
class PageBuilder:
    """`settings` is content for every page. `about` adds to each puzzle's, such as page references."""

    layouts: Mapping[str, Layout]
    style: Style
    settings: Content
    about: Callable[[NumberedPuzzle], Content] = lambda _: {}
    hints_for: Callable[[Proven, Container[int]], Content] = hint_content
    options_given: Collection[str] = ()

    def hint_pages(self, entries: Sequence[NumberedPuzzle], area: Rect) -> list[PuzzlePage]:
        """Each puzzle has room for the longest hints, so only kinds and sizes decide who shares a page."""
        longest = replace(self, hints_for=longest_hint_content)
        firsts: dict[tuple[str, int], NumberedPuzzle] = {}
        alike = [
            firsts.setdefault((entry.kind, entry.graded.puzzle.size), entry).ordinal for entry in entries
        ]
        by_ordinal = {entry.ordinal: entry for entry in firsts.values()}

        @cache
        def fits(ordinals: tuple[int, ...]) -> bool:
            return longest.fits(PuzzlePage("hints", [by_ordinal[each] for each in ordinals]), area)

        sheets, start = [], 0
        while start < len(entries):
            end = start
            while end < len(entries) and fits(tuple(alike[start : end + 1])):
                end += 1
            if end > start:
                sheets.append(PuzzlePage("hints", entries[start:end]))
            else:  # The longest would overflow a page, so this puzzle takes the pages that its own need.
                sheets += self._split_hints(entries[start], area)
            start = max(end, start + 1)
        return sheets

    def example_page(self, example: Graded, area: Rect) -> PuzzlePage:
        """A puzzle with its first steps worked. The page's size says how many, so languages agree."""
        room = area.width * area.height / self.style.theme.text_size**2
        # Steps that follow clues are shorter.
        most = 1 + sum(room >= least for least in _ROOM_FOR_A_STEP) + bool(example.puzzle.rows)
        *longer, shortest = (
            PuzzlePage("examples", [NumberedPuzzle(example, 0, 0, tuple(range(count)))])
            for count in range(min(most, _WORKED_STEPS), 0, -1)
        )
        # A step is dropped only if the book could not otherwise be made.
        return next((sheet for sheet in longer if self.fits(sheet, area, shrink=True)), shortest)

    def solution_pages(self, entries: Sequence[NumberedPuzzle], area: Rect) -> list[PuzzlePage]:
        @cache
        def capacity(small: bool) -> int:
            """Small grids have a smaller place each, and any other grid the same as the largest."""
            alike = [entry for entry in entries if _is_small(entry) == small]
            return len(next(self._runs("solutions", alike[:1] * len(entries), area))) if alike else 0

        sheets, start = [], 0
        while start < len(entries):
            small = list(takewhile(_is_small, entries[start : start + capacity(True)]))
            run = max(entries[start : start + capacity(False)], small, key=len)
            sheets.append(PuzzlePage("solutions", run))
            start += len(run)
        return sheets

    def spread_out(self, sheets: list[PuzzlePage], area: Rect) -> list[PuzzlePage]:
        """A lone page of hints or solutions, with larger grids if they fit."""
        if len(sheets) != 1:
            return sheets
        is_full = area.width >= _FULL_SHEET * self.style.theme.text_size
        larger = sheets[0]._replace(packed=False, spacious=is_full)
        return [larger] if replace(self, hints_for=longest_hint_content).fits(larger, area) else sheets

    def fits(self, sheet: PuzzlePage, area: Rect, *, shrink: bool = False) -> bool:
        try:
            self._try(sheet, area, shrink=shrink)
        except DoesNotFitError:
            return False
        return True

    def draw(self, sheet: PuzzlePage, area: Rect, page: Content, *, shrink: bool = True) -> tuple[Mark, ...]:
        layout = self.layouts[sheet.entries[0].kind]
        entries = [self._content(sheet.part, entry, layout) for entry in sheet.entries]
        if sheet.part in ("puzzles", "examples"):  # A worked example is a puzzle with its first steps taken.
            page = {**page, "compact": True} if sheet.part == "examples" else page
            return self._room(sheet, area.size).draw(entries, area, page, shrink=shrink)
        small = sheet.part == "solutions" and sheet.packed and all(map(_is_small, sheet.entries))
        content = {
            "version": VERSION,
            "narrow": area.width < NARROW * self.style.theme.text_size,
            "small_grids": small,
            "spacious": sheet.spacious,
            "number_only": small and bool(self.settings.get("book") or self.style.theme.large_print),
            **self.settings,
            **page,
            sheet.part: entries,
        }
        style = self.style if sheet.scale == 1 else self.style.scaled(sheet.scale)
        if shrink and sheet.part == "solutions" and self.settings.get("book"):
            # The page was planned before its references were known, and they may need the kind's room.
            for captions in ({}, {"number_only": True}):
                with suppress(DoesNotFitError):
                    return place(layout, area, {**content, **captions}, style, shrink=False)
        return place(layout, area, content, style, shrink=shrink)

    def _try(self, sheet: PuzzlePage, area: Rect, *, shrink: bool = False) -> None:
        self.draw(sheet, area, WIDEST_PAGE_NUMBER, shrink=shrink)

    def _room(self, sheet: PuzzlePage, size: Size) -> PageFitter:
        needs = needs_of([entry.graded for entry in sheet.entries])
        settings = (("version", VERSION), *self.settings.items())
        return PageFitter(self.layouts[needs.kind], self.style, settings, size, sheet.per_page, needs)

    def _runs(
        self, part: Part, entries: Sequence[NumberedPuzzle], area: Rect
    ) -> Iterator[Sequence[NumberedPuzzle]]:
        return paginate(entries, lambda run: self._try(PuzzlePage(part, run), area))

    def _split_hints(self, entry: NumberedPuzzle, area: Rect) -> Iterator[PuzzlePage]:
        def sheet(steps: Sequence[int]) -> PuzzlePage:
            return PuzzlePage("hints", [replace(entry, steps=tuple(steps))])

        return map(sheet, paginate(HINT_PARTS, lambda steps: self._try(sheet(steps), area)))

    def _content(self, part: Part, entry: NumberedPuzzle, layout: Layout) -> dict[str, object]:
        content = {**heading_content(entry), **self.about(entry)}
        if part == "hints":
            parts = HINT_PARTS if entry.steps is None else entry.steps
            return {**content, **self.hints_for(entry.graded.proven, parts)}
        if part == "solutions":
            return {**content, **grid_content(entry, shown=entry.graded.puzzle.empty_cells), "solved": True}
        if part == "examples":
            steps = explain(entry.graded.proven)[: len(entry.steps or ())]
            content |= grid_content(entry, shown={step.placement.cell for step in steps if step.placement})
            said = (" ".join(lines_for(step)) for step in steps)
            content |= {"example": True, "steps": [{"item": plain(text), "nudge": text} for text in said]}
        else:
            content |= grid_content(entry, fillable=bool(self.settings.get("fillable")))
        return {**content, **puzzle_content(entry.graded.puzzle, content, layout)}


def _is_small(entry: NumberedPuzzle) -> bool:
    return entry.graded.puzzle.size <= _SMALL_GRID


def _chunks(entries: Sequence[NumberedPuzzle], size: int) -> Iterator[Sequence[NumberedPuzzle]]:
    return (entries[start : start + size] for start in range(0, len(entries), size))
