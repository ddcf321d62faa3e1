"""Different text cards with backs, beside protograf: python benchmarks/tables.py PYTHON [ROUNDS]

PYTHON is the interpreter of a separate venv into which pip has installed protograf.
"""

import csv
import os
import sys
import tempfile
from pathlib import Path
from random import Random

from timing import command, race

WORDS = (
    "draw discard card player turn gain lose coin each other hand until end round reveal top deck choose one "
    "two three may then if you your their shield spell ally tower river ancient hidden"
)


def table(path, count):
    rng, words = Random(1), WORDS.split()
    with path.open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["title", "text", "back"])
        for number in range(count):
            text = " ".join(rng.choices(words, k=rng.randint(8, 30))).capitalize()
            rows.writerow([f"{rng.choice(words).title()} {number}", f"{text}.", f"Answer {number}"])
    return path


if len(sys.argv) < 2:
    sys.exit(__doc__)
with tempfile.TemporaryDirectory() as folder:
    few, many = (table(Path(folder, f"{count}.csv"), count) for count in (500, 5000))
    peer = [Path(sys.argv[1]).absolute(), Path(__file__).with_name("protograf_table.py").absolute()]
    os.environ["TABLE"] = str(few)
    commands = {"500": command(f"deck {few}"), "5,000": command(f"deck {many}"), "protograf, 500": peer}
    results = race(commands, rounds=int(sys.argv[2]) if sys.argv[2:] else 5)
for name, result in results.items():
    print(f"{name:<16}{result.seconds:6.2f} s{result.megabytes:6.0f} MB")
ours, larger, theirs = (result.seconds for result in results.values())
print(f"{ours / theirs:.2f} of protograf's time; ten times the cards take {larger / ours:.1f} times as long")
