"""Sharing puzzles, hints and solutions out over pages, and drawing one such page."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from printkit.errors import InputError
from printkit.files.templates import merged_tree
from printkit.files.yaml_tree import Keys, key_of
from printkit.geometry.marks import Mark
from printkit.geometry.plane import Rect
from printkit.layouts.arrange import DoesNotFitError
from printkit.layouts.content import Content
from printkit.layouts.layout import Layout, load_layout
from printkit.layouts.place import paginate, place
from printkit.layouts.style import Style
from printkit.names import normalise
from printkit.puzzles.explain.sentences import plain, say
from printkit.puzzles.explain.steps import explain
from printkit.puzzles.solve.graded import Graded
from printkit.puzzles.validate.validator import Proven
from printkit.sheets.content import (
    NumberedPuzzle,
    clues_used,
    glossary,
    grid_content,
    heading_content,
    tray_content,
)
from printkit.sheets.hints import HINT_PARTS, hint_content, longest_hint_content
from printkit.version import VERSION

Part: TypeAlias = Literal["puzzles", "examples", "hints", "solutions"]

_PART = "puzzles"
_WORKED_STEPS = 3
_NARROW = 30  # ems
_ROOM_FOR_RULES = 2000  # square ems


class PuzzlePage(NamedTuple):
    """What one page holds."""

    part: Part
    entries: Sequence[NumberedPuzzle]
    per_page: int = 1


class Layouts(dict[str, Layout]):
    """The layout for each kind of puzzle: the user's `own` for it, or else the kind's namesake."""

    def __init__(self, own: Mapping[str, str | Path | None]) -> None:
        super().__init__()
        self.own = own

    def __missing__(self, kind: str) -> Layout:
        own = self.own.get(kind)
        # Alone, a file that only changes some boxes is not a whole layout, so look at it before loading it.
        written: Mapping[str, object] = merged_tree("layouts", [own]) if own else {}
        if key_of(str(written.get("part") or _PART)) != _PART:
            raise InputError(f"The layout {own} is for '{written['part']}'. Use one that extends {kind}.")
        words = written.get("words")
        whole = isinstance(words, Keys) and "game" in words
        layout = load_layout(*filter(None, [own] if whole else [kind, own])).for_part(_PART)
        # Another kind's layout would print the wrong rules, or leave out the clues.
        if normalise(str(layout.words.get("game"))) != kind:
            raise InputError(
                f"The layout {own} is for {layout.words.get('game')}. Use one that extends {kind}."
            )
        self[kind] = layout
        return layout


def puzzle_sheets(entries: Sequence[NumberedPuzzle], per_page: int) -> list[PuzzlePage]:
    """A page has one layout, so two kinds never share one."""
    runs = (list(run) for _, run in groupby(entries, lambda entry: entry.kind))
    return [PuzzlePage("puzzles", part, per_page) for run in runs for part in _chunks(run, per_page)]


@dataclass(frozen=True)
class SheetMaker:
    """`settings` is content for every page. `about` adds to each puzzle's, such as page references."""

    layouts: Mapping[str, Layout]
    style: Style
    settings: Content
    about: Callable[[NumberedPuzzle], Content] = lambda _: {}
    hints_for: Callable[[Proven, Container[int]], Content] = hint_content

    def hint_sheets(self, entries: Sequence[NumberedPuzzle], area: Rect) -> list[PuzzlePage]:
        """Each puzzle has room for the longest hints, so only kinds and sizes decide the pages."""
        longest = replace(self, hints_for=longest_hint_content)
        firsts: dict[tuple[str, int], NumberedPuzzle] = {}
        alike = [
            firsts.setdefault((entry.kind, entry.graded.puzzle.size), entry).ordinal for entry in entries
        ]
        by_ordinal = {entry.ordinal: entry for entry in firsts.values()}

        @cache
        def fits(ordinals: tuple[int, ...]) -> bool:
            try:
                longest.draw(
                    PuzzlePage("hints", [by_ordinal[each] for each in ordinals]), area, {}, shrink=False
                )
            except DoesNotFitError:
                return False
            return True

        sheets, start = [], 0
        while start < len(entries):
            end = start
            while end < len(entries) and fits(tuple(alike[start : end + 1])):
                end += 1
            if end > start:
                sheets.append(PuzzlePage("hints", entries[start:end]))
            else:  # One puzzle's hints may be too many for a page.
                sheets += longest._by_steps("hints", entries[start], len(HINT_PARTS), area)
            start = max(end, start + 1)
        return sheets

    def example_sheet(self, example: Graded, area: Rect) -> PuzzlePage:
        """A puzzle with as many of its first steps worked as fit."""
        return next(self._by_steps("examples", NumberedPuzzle(example, 0, 0), _WORKED_STEPS, area))

    def solution_sheets(self, entries: Sequence[NumberedPuzzle], area: Rect) -> list[PuzzlePage]:
        # Solutions are all one size, so the first page tells how many every page holds.
        capacity = len(next(self._runs("solutions", entries, area)))
        return [PuzzlePage("solutions", run) for run in _chunks(entries, capacity)]

    def draw(self, sheet: PuzzlePage, area: Rect, page: Content, *, shrink: bool = True) -> tuple[Mark, ...]:
        layout = self.layouts[sheet.entries[0].kind]
        content = {
            "version": VERSION,
            **self._proportions(sheet, area),
            **self.settings,
            **page,
            # A worked example is a puzzle with its first steps taken.
            sheet.part.replace("examples", "puzzles"): [
                self._content(sheet.part, entry, layout) for entry in sheet.entries
            ],
        }
        try:
            return place(layout, area, content, self.style, shrink=shrink)
        except DoesNotFitError as error:
            if sheet.per_page == 1:
                raise
            raise DoesNotFitError(
                f"Two puzzles do not fit on this page. Try one to a page.\n{error}"
            ) from None

    def _proportions(self, sheet: PuzzlePage, area: Rect) -> Content:
        """Flags by which a layout can adapt to the room that one puzzle has, measured in its type."""
        em = self.style.theme.text_size
        height = area.height / sheet.per_page
        wide = sheet.part == "puzzles" and area.width > height
        # Only a book may do without the rules beside each puzzle: it has them at the front.
        cramped = bool(self.settings.get("book")) and area.width * height < _ROOM_FOR_RULES * em**2
        return {
            "two_up": sheet.per_page == 2,
            "wide": wide,
            "narrow": area.width < _NARROW * em,
            "small": wide and cramped,
            "compact": cramped or sheet.part == "examples",
        }

    def _runs(
        self, part: Part, entries: Sequence[NumberedPuzzle], area: Rect
    ) -> Iterator[Sequence[NumberedPuzzle]]:
        return paginate(entries, lambda run: self.draw(PuzzlePage(part, run), area, {}, shrink=False))

    def _by_steps(self, part: Part, entry: NumberedPuzzle, count: int, area: Rect) -> Iterator[PuzzlePage]:
        def sheet(steps: Sequence[int]) -> PuzzlePage:
            return PuzzlePage(part, [replace(entry, steps=tuple(steps))])

        runs = paginate(range(count), lambda steps: self.draw(sheet(steps), area, {}, shrink=False))
        return map(sheet, runs) if count else iter([sheet(())])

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
            content |= {"example": True, "steps": [plain(" ".join(say(step))) for step in steps]}
        else:
            content |= grid_content(entry, fillable=bool(self.settings.get("fillable")))
        return {
            **content,
            **tray_content(entry),
            "clues": glossary(clues_used(entry), layout),
        }


def _chunks(entries: Sequence[NumberedPuzzle], size: int) -> Iterator[Sequence[NumberedPuzzle]]:
    return (entries[start : start + size] for start in range(0, len(entries), size))
