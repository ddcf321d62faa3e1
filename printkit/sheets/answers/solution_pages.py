"""Dividing solutions among pages, so that small grids lie closer and the last pages are full."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from math import ceil
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from printkit.geometry.plane import Size
from printkit.layouts.place import fits, paginate, split_evenly
from printkit.sheets.answers.spreading import SHORT_PAGE, Spread, spread_solutions
from printkit.sheets.content import SMALL_GRID, NumberedPuzzle

_Entries: TypeAlias = Sequence[NumberedPuzzle]

_FEW_SOLUTIONS = 6  # on a page


class SolutionPage(NamedTuple):
    """The solutions on one page."""

    entries: _Entries
    packed: bool = False  # whether each takes the room of a small grid
    number_only: bool = False  # whether their captions leave out the kind
    spread: Spread = Spread()


@dataclass(frozen=True)
class SolutionPlanner:
    """Divides solutions among pages."""

    attempt: Callable[[SolutionPage], object]  # raises DoesNotFitError
    may_resize: Callable[[str], bool]  # the grids of a kind, which a user's layout may have sized
    room: Size
    in_book: bool

    def plan(self, entries: _Entries) -> list[SolutionPage]:
        """Plan the pages. Small grids are packed closer, unless that gains little."""
        large = [entry for entry in entries if not _is_small(entry)]
        small = [entry for entry in entries if _is_small(entry)]
        most = self._capacity(large[:1] * len(entries), packed=False)
        most_small = self._capacity(small[:1] * len(entries), packed=True)
        runs = list(_runs(entries, most, most_small))
        if most and ceil(len(entries) / most) <= len(runs) + 1:  # One page is not worth two sizes of grid.
            runs = list(_runs(entries, most, 0))
        # All of a document's captions are alike.
        number_only = any(self._is_crowded(run, packed) for run, packed in runs)
        pages = []
        for run, packed in runs:
            page = SolutionPage(run, packed, number_only)
            is_cut_short = packed and len(run) < most_small  # by a large grid, or by the end
            pages.append(self._enlarged(page) if is_cut_short else page)
        return [*pages[:-2], *map(self._enlarged, self._evened(pages[-2:]))]

    def plan_packed(self, entries: _Entries, least: int) -> list[SolutionPage]:
        """Pack grids of every size closer. The last page keeps room for the `least` number of them."""
        most = self._capacity([max(entries, key=attrgetter("size"))] * len(entries), packed=True)
        *full, last = (
            SolutionPage(entries[at : at + most], packed=True) for at in range(0, len(entries), most)
        )
        return [*full, self._enlarged(last, least)]

    def _capacity(self, entries: _Entries, *, packed: bool) -> int:
        """Count how many of these fit on the first page."""
        runs = paginate(
            entries, lambda run: self.attempt(SolutionPage(run, packed, self._is_crowded(run, packed)))
        )
        return len(next(runs, ()))

    def _is_crowded(self, run: _Entries, packed: bool) -> bool:
        """Say whether a page lacks room for whole captions, which in a book also give a page number."""
        return packed and self.in_book and len(run) > _FEW_SOLUTIONS

    def _evened(self, pages: list[SolutionPage]) -> list[SolutionPage]:
        """Share solutions equally between a short last page and the one before, if they then fit."""
        if not pages[1:] or len(pages[1].entries) >= SHORT_PAGE * len(pages[0].entries):
            return pages
        entries = [entry for page in pages for entry in page.entries]
        packed = pages[0].packed and all(map(_is_small, entries))
        even = [SolutionPage(run, packed, pages[0].number_only) for run in split_evenly(entries, 2)]
        return even if all(map(self._fits, even)) else pages

    def _enlarged(self, page: SolutionPage, least: int = 1) -> SolutionPage:
        """Return a page with the largest grids that fit, with room for the `least` number of them."""
        if not self.may_resize(page.entries[0].kind):
            return page
        larger = page._replace(spread=spread_solutions(max(len(page.entries), least), self.room))
        return larger if self._fits(larger) else page

    def _fits(self, page: SolutionPage) -> bool:
        return fits(lambda: self.attempt(page))


def _runs(entries: _Entries, most: int, most_small: int) -> Iterator[tuple[_Entries, bool]]:
    """Yield each page's solutions, and whether they are small grids packed closer."""
    start = 0
    while start < len(entries):
        small = list(takewhile(_is_small, entries[start : start + most_small]))
        run = max(entries[start : start + most], small, key=len)
        yield run, len(run) == len(small)
        start += len(run)


def _is_small(entry: NumberedPuzzle) -> bool:
    return entry.size <= SMALL_GRID
