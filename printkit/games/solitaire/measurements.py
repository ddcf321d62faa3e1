"""What was measured of the built-in solitaires, so that a kit can print it without searching.

`scripts/measure_solitaires.py` writes a line for each. It is filed under a digest of the rules and the deck,
so a game that changes either finds none.
"""

import json
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from printkit.games.game import Game
from printkit.games.solitaire.deal import Winnable, from_stored, to_stored
from printkit.games.solitaire.loading import reliable_rules
from printkit.games.solitaire.odds import Odds
from printkit.games.solitaire.rules import Rules

MEASUREMENTS = Path(__file__).with_name("measurements.jsonl")


def printable_odds(game: Game) -> Odds | None:
    """Return the odds to print with a game's rule sheet, if they are known to hold for it."""
    rules = _measured_rules(game)
    return measured_odds(rules) if rules else None


def starter_deals(game: Game) -> list[Winnable]:
    """Return a few deals from easy to hard, if they are known to hold for the game."""
    if not (rules := _measured_rules(game)):
        return []
    return [from_stored(rules, deal) for deal in _measurements()[rules.digest]["starters"]]


def measured_odds(rules: Rules) -> Odds | None:
    measured = _measurements().get(rules.digest)
    return Odds(**measured["odds"] | {"title": rules.title}) if measured else None


def format_measurement(odds: Odds, starters: list[Winnable]) -> str:
    """Write what was measured of one game as a line of JSON."""
    deals = [to_stored(deal) for deal in starters]
    counts = {name: value for name, value in asdict(odds).items() if name != "warnings"}
    measured = {"digest": starters[0].rules.digest, "odds": counts, "starters": deals}
    return json.dumps(measured, separators=(",", ":"))


def _measured_rules(game: Game) -> Rules | None:
    rules = reliable_rules(game)
    return rules if rules and rules.digest in _measurements() else None


@cache
def _measurements() -> dict[str, Any]:
    lines = MEASUREMENTS.read_text("utf-8").splitlines()
    return {measured["digest"]: measured for measured in map(json.loads, lines)}
