"""`printkit odds`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import Field

from printkit import limits
from printkit.api.command import format_notices, running
from printkit.api.options import ProgressOptions, takes
from printkit.files import suffixes
from printkit.files.reading import DiskFiles
from printkit.games.solitaire.loading import built_in_solitaires, load_solitaire
from printkit.games.solitaire.odds import Odds, measure_odds
from printkit.games.solitaire.solving.solver import BUDGET
from printkit.options.fields import About

__all__ = ["Odds", "OddsOptions", "odds"]


class OddsOptions(ProgressOptions):
    game: Annotated[
        str | Path,
        About(
            "A built-in solitaire, or a YAML file.", suggestions=built_in_solitaires, accepts=suffixes.YAML
        ),
    ] = Field(kw_only=False)
    count: Annotated[
        int, Field(ge=1, le=limits.MEASURED_DEALS), About("How many deals to try, from number 1.")
    ] = 200
    positions: Annotated[
        int, Field(ge=1, le=BUDGET), About("How many positions to search before leaving a deal undecided.")
    ] = 20_000


@takes(OddsOptions)
def odds(options: OddsOptions) -> Odds:
    """Measure how many of a solitaire's deals can be won, and how many a model player wins.

    The same game and options always give the same figures.
    """
    with running(options, files := DiskFiles()) as run:
        rules = load_solitaire(options.game, files).rules
        found = measure_odds(rules, options.count, options.positions, options.progress)
    return replace(found, warnings=format_notices(run.warnings))
