"""A short book's solutions, spread and enlarged to fill the pages that they take anyway."""

from collections.abc import Sequence
from itertools import product

from printkit.geometry.plane import Rect
from printkit.sheets.content import NumberedPuzzle
from printkit.sheets.pages import PageBuilder, PuzzlePage

_FEW_PAGES = 4  # More are too full to gain from it.
_SCALES = (1.5, 1.35, 1.2, 1.1)


def roomy_solutions(maker: PageBuilder, entries: Sequence[NumberedPuzzle], area: Rect) -> list[PuzzlePage]:
    dense = maker.solution_pages(entries, area)
    if not 0 < len(dense) <= _FEW_PAGES:
        return dense
    count = len(dense)
    starts = [-(-at * len(entries) // count) for at in range(count + 1)]
    even = [PuzzlePage("solutions", entries[starts[at] : starts[at + 1]]) for at in range(count)]
    # Large print has no need of larger captions, which would take room from its grids.
    scales = (1,) if maker.style.theme.large_print else (*_SCALES, 1)
    for packed, scale, sheets in product((False, True), scales, (even, dense)):
        enlarged = [sheet._replace(scale=scale, packed=packed) for sheet in sheets]
        if all(maker.fits(sheet, area) for sheet in enlarged):
            return enlarged
    return dense
