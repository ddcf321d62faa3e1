"""The command that measures a solitaire: odds."""

from math import ceil, floor

import printkit
from printkit.api.odds import OddsOptions
from printkit.cli.commands import Arguments, subcommand
from printkit.cli.console import Console, progress_bar
from printkit.games.solitaire.odds import LEVELS_SAMPLE


@subcommand(OddsOptions, examples=["odds nsolitaire", "odds mine.yaml --count 1000"])
def odds(arguments: Arguments, console: Console) -> None:
    """Measure how many of a solitaire's deals can be won.

    It also says how many a model player wins, who sees only what a person sees.
    """
    with progress_bar() as progress:
        found = printkit.odds(**arguments, progress=progress)
    console.warn(found.warnings)
    console.note("odds.heading", title=found.title, count=found.deals)
    console.note("odds.winnable", **_share(found.winnable, found.deals, found.winnable_interval))
    console.note("odds.unwinnable", count=found.unwinnable)
    console.note("odds.undecided", count=found.undecided)
    console.note("odds.player", **_share(found.player_wins, found.deals, found.player_interval))
    console.note("odds.by_level", **found.by_level)
    if found.deals >= LEVELS_SAMPLE and len(found.levels) < len(found.by_level):
        console.note(
            "play.fewer_levels" if found.levels else "play.no_levels", title=found.title, levels=found.levels
        )
    if found.undecided:
        console.note("odds.about_undecided")


def _share(count: int, total: int, interval: tuple[float, float]) -> dict[str, float]:
    """Round an interval outwards, so that it claims no more than was found."""
    low, high = (round(end * 1000, 6) for end in interval)
    return {"count": count, "share": count / total, "low": floor(low) / 1000, "high": ceil(high) / 1000}
