"""Solving Freecell beside fc-solve, and grading deals beside a deck: python benchmarks/deals.py"""

import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import command, race

from printkit.games.game import load_game
from printkit.games.solitaire.loading import built_in_solitaires
from printkit.games.solitaire.measurements import printable_odds

DEALS = 300


def board(deal):
    """Write a deal of Freecell as fc-solve reads it."""
    return "".join(" ".join(column) + "\n" for column in deal["piles"]["columns"]).replace("10", "T")


def time_solving(folder):
    """Time Freecell's first deals. The target is a median of 50 moves, in 1.5 of fc-solve's time."""
    ours = command(f"deals freecell --number 1-{DEALS} --no-levels --format json")
    subprocess.run([*ours, "-o", folder / "deals.jsonl"], check=True, stdout=subprocess.DEVNULL)
    deals = list(map(json.loads, (folder / "deals.jsonl").read_text().splitlines()))
    for deal in deals:
        (folder / f"{deal['number']}.board").write_text(board(deal))
    loop = 'for board in "$0"/*.board; do fc-solve -l qualified-seed "$board" || exit; done'
    printkit, peer = race({"printkit": ours, "fc-solve": ["sh", "-c", loop, folder]}, rounds=1).values()
    won = [deal["moves"] for deal in deals if deal["verdict"] == "winnable"]
    median = statistics.median(sum("foundations" not in to for _, to, _ in moves) for moves in won)
    print(f"Freecell: {len(won)} won, median {median} moves, {printkit.megabytes:.0f} MB")
    ratio = printkit.seconds / peer.seconds
    print(f"{printkit.seconds:.1f} s, fc-solve {peer.seconds:.1f} s: ratio {ratio:.2f}")


def time_grading(games):
    """Time a sheet of twelve deals at each level. The target is the time of twenty decks."""
    for game in games:
        sheets = {
            level: command(f"deals {game} --count 12 --seed 1 --level {level}")
            for level in printable_odds(load_game(game)).levels
        }
        results = race({"deck": command(f"deck {game}"), **sheets}, rounds=1)
        deck = results.pop("deck").seconds
        ratios = "  ".join(f"{level} {result.seconds / deck:4.1f}" for level, result in results.items())
        print(f"{game:<14}deck {deck:.2f} s; in decks: {ratios}")


def main():
    with tempfile.TemporaryDirectory() as folder:
        time_solving(Path(folder))
    time_grading(sys.argv[1:] or built_in_solitaires())


main()
