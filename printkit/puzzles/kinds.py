"""The kinds of puzzle, by name."""

from collections.abc import Mapping

from printkit.puzzles.cardoku import Cardoku
from printkit.puzzles.crosscards import CrossCards
from printkit.puzzles.kind import Kind

__all__ = ["KINDS", "Kind"]

KINDS: Mapping[str, Kind] = {kind.name: kind for kind in (Cardoku(), CrossCards())}
