"""The deals of a volume: those that it has stored, new ones that no other volume has, and named ones."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from printkit.cache import Cache
from printkit.errors import PrintkitError, PuzzleError
from printkit.games.solitaire.deal import (
    Deal,
    Level,
    RunLevel,
    Winnable,
    easiest_first,
    from_stored,
    to_stored,
)
from printkit.games.solitaire.rules import Rules
from printkit.games.solitaire.selection import judge_deals, select_deals
from printkit.names import first_few
from printkit.notices import Notice, Where
from printkit.progress import Progress
from printkit.run import warn
from printkit.series.record import StoredSection, deal_key, deal_numbers
from printkit.series.volume import Volume

_MOST_LISTED = 8  # numbers, in an error


@dataclass(frozen=True)
class DealRequest:
    """Deals for the seed to choose. `game` is the name that files and records give their game."""

    game: str
    rules: Rules
    count: int
    level: RunLevel | None = None
    graded: bool = True
    title: str = ""

    @property
    def choices(self) -> str:
        return f"deals {self.game} {self.level or ('any' if self.graded else 'ungraded')}"


def choose_deals(
    volume: Volume, requests: Sequence[DealRequest], cache: Cache, progress: Progress | None
) -> Iterator[list[Winnable]]:
    """Yield each request's deals from easy to hard: those that are stored for it, and then new ones."""
    sections = volume.sections_for(requests)
    for request, (section, seed) in zip(requests, sections, strict=True):
        game, rules, count = request.game, request.rules, request.count
        level, graded = request.level, request.graded
        free = (each for each in _stored_deals(rules, section) if volume.may_add(deal_key(game, each.number)))
        deals = list({each.number: each for each in islice(free, count)}.values())
        if more := count - len(deals):
            # The numbers of every game are avoided, in case this one has been renamed.
            used = deal_numbers(volume.used)
            select = partial(
                select_deals,
                rules,
                more,
                seed=seed,
                level=level,
                exclude=used,
                graded=graded,
                progress=progress,
            )
            key = f"deals {rules.digest} {more} {seed} {level} {graded} {sorted(used)}"
            new = _mix_levels(cache.get_or_compute(key, select, shared=True))
            section.entries += map(to_stored, new)
            deals += new
        volume.add(deal_key(game, each.number) for each in deals)
        yield easiest_first(deals)


def allowed_numbers(
    volume: Volume, game: str, numbers: Sequence[int], where: Where | None = None
) -> list[int]:
    """Return the named numbers that the volume may hold, and note that it holds them. Warn of the others."""
    kept = [number for number in numbers if volume.may_add(deal_key(game, number))]
    if left_out := sorted({*numbers} - {*kept}):
        warn(
            "deals.some_ruled_out",
            where,
            count=len(left_out),
            numbers=first_few(left_out, _MOST_LISTED),
            game=game,
        )
    volume.add(deal_key(game, number) for number in kept)
    return kept


def winnable_deals(
    rules: Rules, numbers: Sequence[int], graded: bool, cache: Cache, progress: Progress | None
) -> list[Winnable]:
    """Solve the deals with these numbers. Raise PuzzleError, with the verdicts, unless all can be won."""

    def judge() -> list[Deal]:
        return list(judge_deals(rules, numbers, graded=graded, progress=progress))

    deals = cache.get_or_compute(f"deals {rules.digest} {numbers} {graded}", judge, shared=True)
    problems = [
        Notice(code, count=len(found), numbers=first_few(found, _MOST_LISTED), title=rules.title)
        for verdict, code in (("unwinnable", "deals.unwinnable"), ("undecided", "deals.undecided"))
        if (found := [each.number for each in deals if each.verdict == verdict])
    ]
    if problems:
        first, *others = problems
        both = Notice("deals.both_verdicts", first=first, second=others[0]) if others else first
        raise PuzzleError("deals.not_printed", problem=both)
    return [each for each in deals if isinstance(each, Winnable)]


def _stored_deals(rules: Rules, section: StoredSection) -> Iterator[Winnable]:
    """Replay a section's deals. One whose solution fails is left out, since the game's rules have changed."""
    entry: Any
    for entry in section.entries:
        with suppress(PrintkitError, LookupError, TypeError, ValueError):
            yield from_stored(rules, entry)


def _mix_levels(deals: Sequence[Winnable]) -> list[Winnable]:
    """Take one of each level in turn, so that a section which is later cut short keeps all its levels."""
    seen = Counter[Level | None]()

    def turn(deal: Winnable) -> int:
        seen[deal.level] += 1
        return seen[deal.level]

    return sorted(deals, key=turn)
