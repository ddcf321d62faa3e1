"""Generating puzzles beside Simon Tatham's Solo, and reading the library: python benchmarks/puzzles.py"""

from timing import SOLO, command, race

KINDS = ("cardoku", "crosscards")
LEVELS = ("easy", "medium", "hard", "expert")


def time_generating():
    """Time 100 puzzles of each kind, size and level."""
    variants = [*KINDS, *(f"cardoku --grid {grid}" for grid in (4, 5, 6))]
    commands = {
        f"{variant} {level}": command(
            f"puzzles {variant} --level {level} --count 100 --seed 1 --jobs 1 --format json"
        )
        for variant in variants
        for level in LEVELS
    }
    results = race({"sgt-solo": SOLO, **commands}, rounds=3)
    solo = results["sgt-solo"].seconds
    for name, (seconds, megabytes, _) in results.items():
        print(f"{name:<25}{seconds:6.2f} s  ratio {seconds / solo:.2f}  {megabytes:.0f} MB")


def time_library(kind):
    """Time exporting six library puzzles, beyond starting up, and exporting them all."""
    six = command(f"puzzles {kind} --library 1-5,20000 --format json")
    few, bare = race({"six": six, "none": command("puzzles --help")}, rounds=9).values()
    everything = race({"all": command(f"puzzles {kind} --library 1-20000 --format json")}, rounds=1)["all"]
    print(f"{kind}: six add {few.seconds - bare.seconds:.2f} s")
    print(f"{kind}: all 20,000 take {everything.seconds:.0f} s and {everything.megabytes:.0f} MB")


def main():
    time_generating()
    for kind in KINDS:
        time_library(kind)


main()
