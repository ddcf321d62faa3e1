"""What the library costs, for a few puzzles and for all: python benchmarks/library.py"""

from timing import command, race

for kind in ("cardoku", "crosscards"):
    few, bare = race(
        {
            "few": command(f"puzzles {kind} --library 1-5,20000 --format json"),
            "bare": command("puzzles --help"),
        },
        rounds=9,
    ).values()
    (everything,) = race(
        {"all": command(f"puzzles {kind} --library 1-20000 --format json")}, rounds=1
    ).values()
    print(f"{kind}: six add {few.seconds - bare.seconds:.2f} s")
    print(f"{kind}: all 20,000 take {everything.seconds:.0f} s and {everything.megabytes:.0f} MB")
