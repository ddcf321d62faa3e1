"""Choosing deals: by their numbers, or some that can be won at a level."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from random import Random

from printkit.errors import InputError
from printkit.games.solitaire.deal import (
    LEVELS,
    Deal,
    Level,
    RunLevel,
    Unsolved,
    Winnable,
    easiest_first,
    opening_of,
    replay,
)
from printkit.games.solitaire.measurements import measured_odds
from printkit.games.solitaire.odds import LEVELS_SAMPLE, measure_odds
from printkit.games.solitaire.rules import Rules
from printkit.games.solitaire.solving.model_player import grade
from printkit.games.solitaire.solving.solver import BUDGET, solve
from printkit.progress import Progress, tracked
from printkit.run import warn

LAST_CHOSEN = 999_999  # short enough to copy from a sheet
_QUICK_BUDGET = 1_500  # another deal is cheaper than a long search
_MOST_FAILURES = 1_000  # deals in a row that will not do


def judge_deals(
    rules: Rules, numbers: Sequence[int], *, graded: bool = True, progress: Progress | None = None
) -> Iterator[Deal]:
    """Yield the deal of each number, whatever its verdict."""
    deals = (_judge(rules, number, graded, progress) for number in numbers)
    return tracked(deals, len(numbers), "Deals", progress)


def select_deals(
    rules: Rules,
    count: int,
    *,
    seed: int,
    level: RunLevel | None = None,
    exclude: Collection[int] = (),
    graded: bool = True,
    progress: Progress | None = None,
) -> list[Winnable]:
    """Choose deals that can be won, from easy to hard. `mixed` shares them among the game's levels.

    With no `level`, a deal of any level will do. If they are not `graded` either, any winnable deal will.
    """
    wanted = (
        _share_among_levels(rules, count, level, progress) if level else Counter(dict.fromkeys(LEVELS, count))
    )
    deals: list[Winnable] = []
    numbers, failures = _shuffled_numbers(seed, exclude), 0
    while len(deals) < count:
        if progress:
            progress("Deals", len(deals), count)
        if (failures := failures + 1) > _MOST_FAILURES or not (number := next(numbers, None)):
            raise InputError("play.too_few_deals", title=rules.title, tried=_MOST_FAILURES)
        if deal := _try_deal(rules, number, list(+wanted) if graded or level else ()):
            deals.append(deal)
            wanted.subtract([deal.level] if deal.level else [])
            failures = 0
    return easiest_first(deals)


def levels_of(rules: Rules, progress: Progress | None = None) -> tuple[Level, ...]:
    """Return the levels that a game offers. Unless it has been measured, a sample of its deals decides."""
    if not (odds := measured_odds(rules)):
        report = progress and (lambda _, done, total: progress("Levels", done, total))
        odds = measure_odds(rules, LEVELS_SAMPLE, _QUICK_BUDGET, report)
    return odds.levels


def _judge(rules: Rules, number: int, graded: bool, progress: Progress | None) -> Deal:
    opening = opening_of(rules, number)
    verdict, moves = solve(rules, opening, BUDGET, progress)
    if verdict == "winnable":
        return replay(rules, number, moves, grade(rules, opening).level if graded else None)
    # The model player may stumble on a win that the search did not reach.
    if verdict == "undecided" and (found := grade(rules, opening)).moves is not None:
        return replay(rules, number, found.moves, found.level if graded else None)
    return Unsolved(rules, number, opening, verdict)


def _try_deal(rules: Rules, number: int, levels: Collection[Level]) -> Winnable | None:
    """Return a deal if it is soon won and has one of the `levels`. With none of those, it is not graded."""
    opening = opening_of(rules, number)
    level, played = grade(rules, opening, levels)[:2] if levels else (None, None)
    if levels and level not in levels:
        return None
    verdict, moves = solve(rules, opening, _QUICK_BUDGET)
    if verdict == "winnable":
        return replay(rules, number, moves, level)
    return None if played is None else replay(rules, number, played, level)


def _share_among_levels(
    rules: Rules, count: int, level: RunLevel, progress: Progress | None
) -> Counter[Level]:
    """Say how many deals each level is to have."""
    if not (levels := levels_of(rules, progress)):
        raise InputError("play.no_levels", title=rules.title)
    if level != "mixed":
        if level not in levels:
            raise InputError(
                "play.no_such_level", option="level", title=rules.title, level=level, levels=levels
            )
        return Counter({level: count})
    if levels != LEVELS:
        warn("play.fewer_levels", title=rules.title, levels=levels)
    return Counter(levels[at % len(levels)] for at in range(count))


def _shuffled_numbers(seed: int, exclude: Collection[int]) -> Iterator[int]:
    """Yield deal numbers at random, each at most once. Python promises to keep the sequence of `random()`."""
    chance, used = Random(seed).random, set[int]()
    while len(used) < LAST_CHOSEN:
        number = int(chance() * LAST_CHOSEN) + 1
        if number not in used and number not in exclude:
            yield number
        used.add(number)
