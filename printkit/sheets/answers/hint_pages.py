"""Running hints on from page to page: first the key, and then each route with its nudges round it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import accumulate, groupby
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from printkit.language import in_pack, say
from printkit.layouts.content import Content
from printkit.layouts.place import fits, paginate
from printkit.puzzles.solve.grading import Graded
from printkit.sheets.answers.hint_content import ROUTE, Hints, explain_techniques
from printkit.sheets.answers.spreading import SHORT_PAGE, Spread
from printkit.sheets.content import NumberedPuzzle

_USUAL = Spread()
_ROUTE_IN_PARAGRAPHS = 5  # roughly the room that it takes


class HintPage(NamedTuple):
    """The hints on one page."""

    kind: str  # whose layout draws it
    key: Content
    entries: Sequence[NumberedPuzzle]
    hints: Sequence[Content]  # for each entry
    spread: Spread


class PlannedHints(NamedTuple):
    """A page whose routes are sized only when it is drawn, since a preview draws few pages."""

    entries: Sequence[NumberedPuzzle]
    page: Callable[[], HintPage]


class _KeyLine(NamedTuple):
    content: Content | None  # a technique's meaning, or None for the introduction and the signs


class _Portion(NamedTuple):
    """Some of a puzzle's hints that no page break may part."""

    entry: NumberedPuzzle
    hints: Hints
    shown: range  # as in `Hints.content`


_Run: TypeAlias = Sequence[_KeyLine | _Portion]


@dataclass(frozen=True)
class HintPlanner:
    """Divides hints among pages, so that every nudge is printed and every page but the last is full."""

    find: Callable[[Graded], Hints]
    attempt: Callable[[HintPage], object]  # raises DoesNotFitError
    count_beside: Callable[[HintPage], int]  # the paragraphs that start beside a lone route
    spreads: Callable[[int], Iterator[Spread]]  # for so many routes, largest first

    def plan(self, entries: Sequence[NumberedPuzzle], *, enlarge_all: bool) -> list[PlannedHints]:
        """Plan the pages. Routes grow to fill the last two, or with `enlarge_all` any."""
        if not entries:
            return []
        portions = [portion for entry in entries for portion in self._portions(entry)]
        techniques = {each for portion in portions for each in portion.hints.techniques}
        with in_pack(entries[0].pack):
            key = [_KeyLine(None), *map(_KeyLine, explain_techniques(techniques))]
            introduction = {name: say(f"sheet.{name}") for name in ("route_key", "route_key_short")}

        def page(run: _Run, spread: Spread = _USUAL) -> HintPage:
            return self._page(run, spread, entries[0].kind, introduction)

        def largest(run: _Run, *, may_grow: bool) -> HintPage:
            routes = sum(map(_has_route, run))
            larger = (page(run, spread) for spread in self.spreads(routes)) if may_grow and routes else ()
            return next(filter(self._fits, larger), None) or page(run)

        items: _Run = [*key, *portions]
        runs = list(paginate(items, lambda run: self.attempt(page(run))))
        runs[-2:] = _evened(runs[-2:], lambda run: self._fits(page(run)))
        return [
            PlannedHints(
                page(run).entries, cache(partial(largest, run, may_grow=enlarge_all or at >= len(runs) - 1))
            )
            for at, run in enumerate(runs, 1)
        ]

    def _fits(self, page: HintPage) -> bool:
        return fits(lambda: self.attempt(page))

    def _portions(self, entry: NumberedPuzzle) -> Iterator[_Portion]:
        """Yield the route with the paragraphs beside it, and then each other paragraph."""
        with in_pack(entry.pack):
            hints = self.find(entry.graded)
        beside = self._beside(entry, hints, _USUAL)
        yield _Portion(entry, hints, range(ROUTE, beside))
        for at in range(beside, len(hints.paragraphs)):
            yield _Portion(entry, hints, range(at, at + 1))

    def _beside(self, entry: NumberedPuzzle, hints: Hints, spread: Spread) -> int:
        count = len(hints.paragraphs)
        whole = hints.content(range(ROUTE, count), count)
        return self.count_beside(HintPage(entry.kind, {}, [entry], [whole], spread))

    def _page(self, run: _Run, spread: Spread, first_kind: str, introduction: Mapping[str, str]) -> HintPage:
        lines = [each.content for each in run if isinstance(each, _KeyLine)]
        key = {"techniques": list(filter(None, lines)), **(introduction if None in lines else {})}
        entries, contents = [], []
        portions = (each for each in run if isinstance(each, _Portion))
        for _, group in groupby(portions, attrgetter("entry.ordinal")):
            first, *rest = group
            entry, hints, shown = first
            beside = self._beside(entry, hints, spread) if spread.lengths else shown.stop
            entries.append(entry)
            contents.append(hints.content(range(shown.start, shown.stop + len(rest)), beside))
        return HintPage(entries[0].kind if entries else first_kind, key, entries, contents, spread)


def _has_route(item: _KeyLine | _Portion) -> bool:
    return isinstance(item, _Portion) and ROUTE in item.shown


def _evened(runs: list[_Run], has_room: Callable[[_Run], bool]) -> list[_Run]:
    """Move whole puzzles to a short last page from the one before, as near to half as will fit."""
    items = [item for run in runs for item in run]
    before = [0, *accumulate(_ROUTE_IN_PARAGRAPHS if _has_route(item) else 1 for item in items)]
    first = before[len(runs[0])]
    if not runs[1:] or before[-1] - first >= SHORT_PAGE * first:
        return runs
    starts = [at for at in range(len(runs[0]) + 1) if _has_route(items[at])][1:]
    nearest = sorted(starts, key=lambda at: abs(2 * before[at] - before[-1]))
    return next(([items[:at], items[at:]] for at in nearest if has_room(items[at:])), runs)
