"""What was measured of the built-in solitaires, so that a kit can print it without searching.

`scripts/measure_solitaires.py` writes the records. Each is filed under a digest of the rules and the deck, so
a game that changes either finds none.
"""

import hashlib
import json
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from printkit.games.game import Game
from printkit.games.solitaire.deal import Winnable, replay
from printkit.games.solitaire.engine import Move
from printkit.games.solitaire.odds import Odds
from printkit.games.solitaire.rules import Rules, reliable_rules

RECORDS = Path(__file__).with_name("records.jsonl")


def recorded_odds(game: Game) -> Odds | None:
    """Return the odds to print with a game's rule sheet, if they are known to hold for it."""
    rules = _recorded_rules(game)
    return odds_on_record(rules) if rules else None


def starter_deals(game: Game) -> list[Winnable]:
    """Return a few deals from easy to hard, if they are known to hold for the game."""
    if not (rules := _recorded_rules(game)):
        return []
    return [
        replay(rules, deal["number"], (Move(*move) for move in deal["moves"]), deal["level"])
        for deal in _records()[digest(rules)]["starters"]
    ]


def odds_on_record(rules: Rules) -> Odds | None:
    record = _records().get(digest(rules))
    return Odds(**record["odds"] | {"title": rules.title}) if record else None


def record_line(odds: Odds, starters: list[Winnable]) -> str:
    """Write one game's record as a line of JSON."""
    deals = [{"number": deal.number, "level": deal.level, "moves": deal.moves} for deal in starters]
    counts = {name: value for name, value in asdict(odds).items() if name != "warnings"}
    record = {"digest": digest(starters[0].rules), "odds": counts, "starters": deals}
    return json.dumps(record, separators=(",", ":"))


def digest(rules: Rules) -> str:
    """Sum up all that decides a game's deals and moves."""
    # A card's repr is only its code.
    return hashlib.sha256(repr((rules, [tuple(card) for card in rules.cards])).encode()).hexdigest()[:20]


def _recorded_rules(game: Game) -> Rules | None:
    rules = reliable_rules(game)
    return rules if rules and digest(rules) in _records() else None


@cache
def _records() -> dict[str, Any]:
    return {record["digest"]: record for record in map(json.loads, RECORDS.read_text("utf-8").splitlines())}
