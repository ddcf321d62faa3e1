"""Measuring how many of a game's deals can be won, and which levels it has."""

from collections import Counter

from printkit.games.solitaire.deal import LEVELS, Level, opening_of
from printkit.games.solitaire.player import grade
from printkit.games.solitaire.rules import Rules
from printkit.progress import Progress, tracked


def levels_of(rules: Rules, progress: Progress | None = None) -> tuple[Level, ...]:
    """Return the levels that enough of a game's deals have."""
    numbers = tracked(range(1, 41), 40, "Levels", progress)
    counts = Counter(grade(rules, opening_of(rules, number)).level for number in numbers)
    return tuple(level for level in LEVELS if counts[level] >= 2)
