"""Remake the built-in solitaires' odds and starter deals: python scripts/measure_solitaires.py [GAME ...]

Run it after changing a game's `play`, the model player or the estimates. It takes about ten minutes.
"""

import argparse
import json
from collections import Counter

from printkit.api.odds import OddsOptions
from printkit.games.game import built_in_games, load_game
from printkit.games.solitaire.deal import Winnable, easiest_first, opening_of
from printkit.games.solitaire.loading import is_playable, rules_of
from printkit.games.solitaire.measurements import MEASUREMENTS, format_measurement
from printkit.games.solitaire.odds import measure_odds
from printkit.games.solitaire.selection import judge_deals
from printkit.games.solitaire.solving.model_player import grade

STARTERS = 6


def first_of_each_level(rules, levels):
    """Find the lowest numbers that share the starters among the levels."""
    wanted = Counter(levels[at % len(levels)] for at in range(STARTERS))
    deals, number = [], 0
    while +wanted:
        number += 1
        if wanted[grade(rules, opening_of(rules, number)).level]:
            (deal,) = judge_deals(rules, [number])
            if isinstance(deal, Winnable):
                deals.append(deal)
                wanted[deal.level] -= 1
    return easiest_first(deals)


def main():
    games = {name: rules_of(game) for name in built_in_games() if is_playable(game := load_game(name))}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(games))
    parser.add_argument("--count", type=int, default=1000)
    arguments = parser.parse_args()
    for rules in dict.fromkeys(games[name] for name in arguments.games):
        odds = measure_odds(rules, arguments.count, OddsOptions.model_fields["positions"].default)
        line = format_measurement(odds, first_of_each_level(rules, odds.levels))
        lines = {json.loads(each)["digest"]: each for each in [*MEASUREMENTS.read_text().splitlines(), line]}
        current = dict.fromkeys(rules.digest for rules in games.values())
        MEASUREMENTS.write_text("".join(f"{lines[key]}\n" for key in current if key in lines))
        print(odds, flush=True)


main()
