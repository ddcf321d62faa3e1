"""Sharing puzzles, hints and solutions out over pages, and drawing one such page."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from printkit.errors import InputError
from printkit.layouts.content import Content
from printkit.layouts.geometry import Rect
from printkit.layouts.layout import Layout, load_layout
from printkit.layouts.marks import Mark
from printkit.layouts.place import paginate, place
from printkit.layouts.style import Style
from printkit.names import fold
from printkit.puzzles.explain import explain, hints
from printkit.sheets.content import Entry, clues_used, glossary, grid_content, heading_content, tray_content
from printkit.version import VERSION

Part: TypeAlias = Literal["puzzles", "examples", "hints", "solutions"]

_WORKED_STEPS = 3
_NARROW = 26  # ems
_ROOM_FOR_RULES = 2000  # square ems

# Everything that a sheet's layout may ask for, when nothing more is said.
_UNSAID: Content = {
    **dict.fromkeys(("puzzles", "hints", "solutions", "steps"), ()),
    **dict.fromkeys(("book", "example", "name_line", "fillable", "solved"), False),
    **dict.fromkeys(("title", "seed", "page", "pages"), ""),
    **{f"{part}_{fact}": "" for part in ("puzzle", "hint", "solution") for fact in ("page", "link")},
    "version": VERSION,
}


class Sheet(NamedTuple):
    """What one page holds."""

    part: Part
    entries: Sequence[Entry]
    per_page: int = 1


class Layouts(dict[str, Layout]):
    """The layout for each kind of puzzle: the user's `own` for it, or else the kind's namesake."""

    def __init__(self, own: Mapping[str, str | Path | None]) -> None:
        super().__init__()
        self.own = own

    def __missing__(self, kind: str) -> Layout:
        own = self.own.get(kind)
        layout = load_layout(own or kind)
        if own and "game" not in layout.words:
            layout = load_layout(kind, own)
        # Another kind's layout would print the wrong rules, or leave out the clues.
        if fold(str(layout.words.get("game"))) != kind:
            raise InputError(
                f"The layout {own} is for {layout.words.get('game')}. Use one that extends {kind}."
            )
        self[kind] = layout
        return layout


def puzzle_sheets(entries: Sequence[Entry], per_page: int) -> list[Sheet]:
    """A page has one layout, so two kinds never share one."""
    runs = (list(run) for _, run in groupby(entries, lambda entry: entry.kind))
    return [Sheet("puzzles", part, per_page) for run in runs for part in _chunks(run, per_page)]


@dataclass(frozen=True)
class SheetMaker:
    """`settings` is content for every page. `about` adds to each puzzle's, such as page references."""

    layouts: Mapping[str, Layout]
    style: Style
    settings: Content
    about: Callable[[Entry], Content] = lambda _: {}
    _hints: dict[int, list[str]] = field(default_factory=dict, init=False)

    def hint_sheets(self, entries: Sequence[Entry], area: Rect) -> list[Sheet]:
        return [Sheet("hints", run) for run in self._runs("hints", entries, area)]

    def solution_sheets(self, entries: Sequence[Entry], area: Rect) -> list[Sheet]:
        # Solutions are all one size, so the first page tells how many every page holds.
        capacity = len(next(self._runs("solutions", entries, area)))
        return [Sheet("solutions", run) for run in _chunks(entries, capacity)]

    def draw(self, sheet: Sheet, area: Rect, page: Content, *, shrink: bool = True) -> tuple[Mark, ...]:
        layout = self.layouts[sheet.entries[0].kind]
        content = {
            **_UNSAID,
            **self._proportions(sheet, area),
            **self.settings,
            **page,
            # A worked example is a puzzle with its first steps taken.
            sheet.part.replace("examples", "puzzles"): [
                self._content(sheet.part, entry, layout) for entry in sheet.entries
            ],
        }
        return place(layout, area, content, self.style, shrink=shrink)

    def _proportions(self, sheet: Sheet, area: Rect) -> Content:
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
            "compact": cramped or sheet.part == "examples",
        }

    def _runs(self, part: Part, entries: Sequence[Entry], area: Rect) -> Iterator[Sequence[Entry]]:
        return paginate(entries, lambda run: self.draw(Sheet(part, run), area, {}, shrink=False))

    def _content(self, part: Part, entry: Entry, layout: Layout) -> dict[str, object]:
        content = {**heading_content(entry), **self.about(entry)}
        if part == "hints":
            if entry.ordinal not in self._hints:
                self._hints[entry.ordinal] = hints(entry.graded.proven)
            return {**content, "steps": self._hints[entry.ordinal]}
        if part == "solutions":
            return {**content, **grid_content(entry, shown=entry.graded.puzzle.empty_cells), "solved": True}
        if part == "examples":
            steps = explain(entry.graded.proven)[:_WORKED_STEPS]
            content |= grid_content(entry, shown={step.cell for step in steps})
            content |= {"example": True, "steps": [step.text for step in steps]}
        else:
            content |= grid_content(entry, fillable=bool(self.settings.get("fillable")))
        return {
            **content,
            **tray_content(entry),
            "clues": glossary(clues_used(entry), layout),
        }


def _chunks(entries: Sequence[Entry], size: int) -> Iterator[Sequence[Entry]]:
    return (entries[start : start + size] for start in range(0, len(entries), size))
