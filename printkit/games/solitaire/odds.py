"""Measuring how many of a game's deals can be won, and how many the model player wins."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt

from printkit.games.solitaire.deal import LEVELS, Level, opening_of
from printkit.games.solitaire.rules import Rules
from printkit.games.solitaire.solving.model_player import grade
from printkit.games.solitaire.solving.solver import solve
from printkit.progress import Progress, tracked

LEVELS_SAMPLE = 75  # the fewest deals that can show which levels a game has

_Z = 1.96  # for 95% confidence
_LEVEL_SHARE = 0.02  # of all deals. A rarer level would take too long to find.


@dataclass(frozen=True, kw_only=True)
class Odds:
    """What was found in a solitaire's deals from number 1 on."""

    title: str
    deals: int
    winnable: int
    """The deals that were won, with every card known."""
    unwinnable: int
    """The deals that were proved impossible."""
    undecided: int
    player_wins: int
    """The deals that the model player won at its first try. The model is untested on people."""
    by_level: Mapping[str, int]
    """How many of the winnable deals are easy, medium and hard."""
    warnings: tuple[str, ...] = ()
    """What may be wrong in the game's file."""

    @property
    def winnable_interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the share that can be won, however the undecided ones turn out."""
        most = self.winnable + self.undecided
        return wilson_interval(self.winnable, self.deals)[0], wilson_interval(most, self.deals)[1]

    @property
    def player_interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the share that the model player wins."""
        return wilson_interval(self.player_wins, self.deals)

    @property
    def levels(self) -> tuple[Level, ...]:
        """The levels that enough deals have for the game to offer them."""
        return tuple(level for level in LEVELS if self.by_level[level] >= _LEVEL_SHARE * self.deals)


def measure_odds(rules: Rules, deals: int, budget: int, progress: Progress | None = None) -> Odds:
    """Solve and grade the first `deals`, searching at most `budget` positions of each."""
    counts: Counter[str | None] = Counter()
    for number in tracked(range(1, deals + 1), deals, "Deals", progress):
        opening = opening_of(rules, number)
        found = grade(rules, opening)
        verdict = "winnable" if found.moves is not None else solve(rules, opening, budget, progress).verdict
        counts.update([verdict, found.level if verdict == "winnable" else None])
        counts["player_wins"] += found.won_first
    return Odds(
        title=rules.title,
        deals=deals,
        winnable=counts["winnable"],
        unwinnable=counts["unwinnable"],
        undecided=counts["undecided"],
        player_wins=counts["player_wins"],
        by_level={level: counts[level] for level in LEVELS},
    )


def wilson_interval(count: int, total: int) -> tuple[float, float]:
    middle = count + _Z**2 / 2
    reach = _Z * sqrt(count * (total - count) / total + _Z**2 / 4)
    return max((middle - reach) / (total + _Z**2), 0), min((middle + reach) / (total + _Z**2), 1)
