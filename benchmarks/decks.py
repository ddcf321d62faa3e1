"""A deck beside protograf, and every kit beside that deck: python benchmarks/decks.py PYTHON

PYTHON is the interpreter of a separate venv into which pip has installed protograf.
"""

import sys
from pathlib import Path

from timing import command, race

from printkit import list_games

if len(sys.argv) != 2:
    sys.exit(__doc__)
peer = [Path(sys.argv[1]).absolute(), Path(__file__).with_name("protograf_deck.py").absolute()]
deck = command("deck nsolitaire")
ours, theirs = race({"printkit": deck, "protograf": peer}, rounds=31).values()
print(f"deck {ours.seconds:.2f} s, {ours.written / 1000:.0f} KB; protograf {theirs.seconds:.2f} s")
print(f"ratio {ours.seconds / theirs.seconds:.2f}")

kits = {game.name: command(f"kit {game.name}") for game in list_games() if " kit " in game.command}
results = race({"deck": deck, **kits}, rounds=5)
for name in kits:
    print(f"kit {name:<14}{results[name].seconds / results['deck'].seconds:.2f} of the deck's time")
