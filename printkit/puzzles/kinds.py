"""The kinds of puzzle, by name."""

from collections.abc import Mapping

from printkit.puzzles.cardoku import Cardoku
from printkit.puzzles.crosscards import CrossCards
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import Puzzle

__all__ = ["KINDS", "Kind", "kind_of"]

# Each at its default size.
KINDS: Mapping[str, Kind] = {kind.name: kind for kind in (Cardoku.sized(7), CrossCards.sized(5))}


def kind_of(puzzle: Puzzle) -> Kind:
    """A puzzle's kind, at the size of its grid."""
    return KINDS[puzzle.kind].sized(puzzle.size)
