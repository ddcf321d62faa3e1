"""Choosing which card to take off a Cardoku grid next."""

from functools import lru_cache
from itertools import accumulate
from operator import and_

from printkit.puzzles.bits import CandidateSet, candidate_at, cards_at, in_cell, members, set_of, spread
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import Cell, FullGrid

# What counts against emptying a cell, beside the candidates that it adds now. Both were found by trial.
_PER_SWAP = 2  # each cell that would then have to stay filled
_PER_NEAR_FIT = 0.6  # each candidate that it may add later


def sort_by_candidates(kind: Kind, solution: FullGrid, empty: list[Cell], cells: list[Cell]) -> list[Cell]:
    """Sort `cells` by how many candidates the puzzle would have, now and later, with each empty too.

    That leaves a puzzle solvable for two or three cells longer than a random order does. A cell that could
    swap cards with an empty one is left out, since emptying it gives a second solution.
    """
    compatible, near_fits, swaps = _survey(kind, solution)
    allowed_cells = {cell for cell in cells if swaps[cell].isdisjoint(empty)}
    left, gaps = set_of(solution[cell] for cell in empty), spread(empty)
    givens = list(set(range(len(solution))).difference(empty))
    allowed = [compatible[cell] for cell in givens]
    # What all the givens but one allow is what those before it allow and what those after it allow.
    before = accumulate(allowed, and_, initial=kind.space.all_candidates)
    after = list(accumulate(reversed(allowed), and_, initial=kind.space.all_candidates))[-2::-1]
    costs = {}
    for cell, earlier, later in zip(givens, before, after, strict=False):
        if cell in allowed_cells:
            candidates = earlier & later & (left | 1 << solution[cell]) * (gaps | in_cell(1, cell))
            costs[cell] = (
                candidates.bit_count()
                + _PER_NEAR_FIT * near_fits[cell]
                + _PER_SWAP * len(swaps[cell] & allowed_cells)
            )
    return sorted((cell for cell in cells if cell in allowed_cells), key=costs.__getitem__)


@lru_cache(maxsize=16)  # only the grids that are being dug
def _survey(kind: Kind, solution: FullGrid) -> tuple[list[CandidateSet], list[int], list[set[Cell]]]:
    """Return, by cell: what its card allows, the near fits of both, and the cells it could swap with."""
    compatible = [kind.compatible[candidate_at(cell, card)] for cell, card in enumerate(solution)]
    fits = _near_fits(set_of(solution) * kind.space.everywhere, compatible)
    cell_of_card: dict[int, Cell] = {card: cell for cell, card in enumerate(solution)}
    sources = [
        {cell_of_card[card] for card in members(cards_at(fits, cell))} for cell in range(len(solution))
    ]
    counts = [
        len(sources[cell]) + kind.space.places(fits, card).bit_count() for card, cell in cell_of_card.items()
    ]
    swaps = [{other for other in others if cell in sources[other]} for cell, others in enumerate(sources)]
    return compatible, counts, swaps


def _near_fits(candidates: CandidateSet, compatible: list[CandidateSet]) -> CandidateSet:
    """Return the candidates that only two cards rule out: the one in that cell, and that card itself."""
    by_none = by_one = by_two = candidates  # ruled out by at most so many
    for spared in compatible:
        by_none, by_one, by_two = by_none & spared, by_one & spared | by_none, by_two & spared | by_one
    return by_two ^ by_none
