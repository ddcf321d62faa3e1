"""Decks beside protograf, kits beside a deck, and photos' memory: python benchmarks/decks.py PROTOGRAF

PROTOGRAF is the Python of a separate venv that has protograf.
"""

import csv
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

from PIL import Image
from timing import command, race

from printkit import list_games

HERE = Path(__file__).absolute().parent
DECK = command("deck nsolitaire")
PHOTOS = 520
WORDS = (
    "draw discard card player turn gain lose coin each other hand until end round reveal top deck choose one "
    "two three may then if you your their shield spell ally tower river ancient hidden"
)


def time_deck(protograf):
    peer = [protograf, HERE / "protograf_deck.py"]
    ours, theirs = race({"printkit": DECK, "protograf": peer}, rounds=21).values()
    print(f"deck {ours.seconds:.2f} s, {ours.written / 1000:.0f} KB; protograf {theirs.seconds:.2f} s")
    print(f"{ours.seconds / theirs.seconds:.2f} of protograf's time")


def time_kits():
    kits = {game.name: command(f"kit {game.name}") for game in list_games() if " kit " in game.command}
    results = race({"deck": DECK, **kits}, rounds=9)
    for name in kits:
        seconds = results[name].seconds
        print(f"kit {name:<14}{seconds:.2f} s, {seconds / results['deck'].seconds:.2f} of the deck's time")


def time_tables(protograf):
    with tempfile.TemporaryDirectory() as folder:
        few, many = (write_table(Path(folder, f"{count}.csv"), count) for count in (500, 5000))
        os.environ["TABLE"] = str(few)
        commands = {
            "500 rows": [*command("deck"), few],
            "5,000 rows": [*command("deck"), many],
            "protograf, 500": [protograf, HERE / "protograf_table.py"],
        }
        results = race(commands, rounds=3)
    for name, result in results.items():
        print(f"{name:<16}{result.seconds:6.2f} s{result.megabytes:6.0f} MB")
    ours, larger, theirs = (result.seconds for result in results.values())
    print(f"{ours / theirs:.2f} of protograf's time; 5,000 rows take {larger / ours:.1f} times as long")


def measure_photos():
    with tempfile.TemporaryDirectory() as folder:
        # A child starts with its parent's peak of memory, so the photos are made in another process.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(write_photos, Path(folder), PHOTOS).result()
        deck = [*command(f"deck numbers --ranks 1-{PHOTOS} --face-image"), folder]
        (result,) = race({"photos": deck}, rounds=1).values()
    size = result.written / 1e6
    print(f"{PHOTOS} photos {result.seconds:.0f} s, {result.megabytes:.0f} MB for a PDF of {size:.0f} MB")


def write_photos(folder, count):
    """Write different JPEGs of 12 megapixels, which are as large and as detailed as a phone's."""
    rng, size = Random(1), (4000, 3000)
    shapes = Image.frombytes("RGB", (160, 120), rng.randbytes(57_600)).resize(size, Image.Resampling.BICUBIC)
    photo = Image.blend(shapes, Image.effect_noise(size, 40).convert("RGB"), 0.15)
    for number in range(count):
        x, y = rng.randrange(3500), rng.randrange(2500)
        photo.paste(photo.crop((x, y, x + 500, y + 500)).rotate(90), (x, y))
        photo.save(folder / f"IMG_{number}.jpg", quality=85)


def write_table(path, count):
    """Write a CSV file of different cards, each with a title, 8 to 30 words and a back."""
    rng, words = Random(1), WORDS.split()
    with path.open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["title", "text", "back"])
        for number in range(count):
            text = " ".join(rng.choices(words, k=rng.randint(8, 30))).capitalize()
            rows.writerow([f"{rng.choice(words).title()} {number}", f"{text}.", f"Answer {number}"])
    return path


def main():
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    protograf = Path(sys.argv[1]).absolute()
    time_deck(protograf)
    time_kits()
    time_tables(protograf)
    measure_photos()


if __name__ == "__main__":
    main()
