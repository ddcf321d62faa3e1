"""A deck beside protograf and release 1.0.0, and every kit beside that deck.

    python benchmarks/decks.py PROTOGRAF RELEASED

Each argument is the interpreter of a separate venv: one has protograf, and the other release 1.0.0.
"""

import sys
from pathlib import Path

from timing import command, race

from printkit import list_games

if len(sys.argv) != 3:
    sys.exit(__doc__)
peer = [Path(sys.argv[1]).absolute(), Path(__file__).with_name("protograf_deck.py").absolute()]
deck = command("deck nsolitaire")
released = [Path(sys.argv[2]).absolute(), "-I", "-m", "printkit", "deck", "nsolitaire"]
ours, theirs, old = race({"printkit": deck, "protograf": peer, "1.0.0": released}, rounds=21).values()
print(f"deck {ours.seconds:.2f} s, {ours.written / 1000:.0f} KB; protograf {theirs.seconds:.2f} s")
print(f"{ours.seconds / theirs.seconds:.2f} of protograf's time, {ours.seconds / old.seconds:.2f} of 1.0.0's")

kits = {game.name: command(f"kit {game.name}") for game in list_games() if " kit " in game.command}
results = race({"deck": deck, **kits}, rounds=9)
for name in kits:
    print(f"kit {name:<14}{results[name].seconds / results['deck'].seconds:.2f} of the deck's time")
