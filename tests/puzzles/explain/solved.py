"""Explained puzzles for tests, worked out once in each process."""

from functools import cache

from printkit.puzzles import library
from printkit.puzzles.explain.steps import explain
from tests.puzzles.examples import LEVELS, generated

# Puzzles whose steps have a rare kind of fact.
_RARE = {("cardoku", "expert"): [15_003], ("crosscards", "hard"): [10_012]}


@cache
def solved(kind, level):
    """A few puzzles with their steps: from the library, and for Cardoku of each smaller size."""
    first = 5000 * LEVELS.index(level) + 1
    puzzles = list(library.fetch(kind, [*range(first, first + 3), *_RARE.get((kind, level), [])]))
    for size in (4, 5, 6) if kind == "cardoku" else ():
        puzzles += generated(kind, level, grid=size)[:2]
    return [(graded, explain(graded.proven)) for graded in puzzles]
