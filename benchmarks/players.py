"""Measure the computer players against random ones: python -m benchmarks.players [--matches 1000]

The referees in tests/games/referees.py check every score of every match, and that no card is lost.
"""

import argparse
from random import Random

from printkit.games.game import load_game
from printkit.games.multiplayer.match import Settings
from printkit.games.multiplayer.players import choose_move
from printkit.games.multiplayer.replay import replay
from printkit.games.solitaire.odds import wilson_interval
from tests.games.referees import play_refereed

# Each is a game, its number of players, and whether the random players spare themselves plain blunders.
CONTESTS = [
    (name, players, is_sensible)
    for name in ("mendicot", "globalcafe")
    for players, is_sensible in ((2, False), (2, True), (4, True))
]
# A sensible player takes the first of these that it can, in a way chosen at random.
SENSIBLE = (("call", "catch"), ("play", "seat"))


def computer_wins(name, game, players, is_sensible, seed):
    """Play one match, with the computer in each seat in turn. A shared win does not count."""
    match, computer, rng = replay(game, Settings(seed, players)), seed % players, Random(seed)

    def choose(moves):
        urgent = [move for move in moves if move.action == "catch" and move.seat == computer]
        if urgent or match.turn == computer:
            return choose_move(match.view(computer))
        own = [move for move in moves if move.seat == match.turn]
        preferred = ([move for move in own if move.action in actions] for actions in SENSIBLE)
        return rng.choice(next(filter(None, preferred), own) if is_sensible else own)

    play_refereed(name, match, choose, check_moves=False)
    return match.winners == [computer]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    count = parser.parse_args().matches
    print("| Game | Against | Computer wins | 95% interval |\n| --- | --- | --- | --- |")
    for name, players, is_sensible in CONTESTS:
        game = load_game(name)
        wins = sum(computer_wins(name, game, players, is_sensible, seed) for seed in range(count))
        low, high = wilson_interval(wins, count)
        against = f"{players - 1} {'sensible' if is_sensible else 'random'}"
        print(f"| {game.title} | {against} | {wins / count:.1%} | {low:.1%} to {high:.1%} |", flush=True)


if __name__ == "__main__":
    main()
