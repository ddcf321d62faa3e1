"""100 puzzles of each kind, size and level beside Simon Tatham's Solo: python benchmarks/puzzles.py"""

import shutil

from timing import command, race

LEVELS = ("easy", "medium", "hard", "expert")

solo = [shutil.which("sgt-solo") or "/usr/games/sgt-solo", "--generate", "100", "3x3da"]
runs = {
    f"{kind} {level}": command(f"puzzles {kind} --level {level} --count 100 --seed 1 --jobs 1 --format json")
    for kind in ("cardoku", "crosscards")
    for level in LEVELS
}
runs |= {
    f"{grid}×{grid} {level}": command(
        f"puzzles cardoku --grid {grid} --level {level} --count 100 --seed 1 --jobs 1 --format json"
    )
    for grid in (4, 5, 6)
    for level in LEVELS
}
results = race({"sgt-solo": solo, **runs}, rounds=3)
for name, (seconds, megabytes, _) in results.items():
    print(
        f"{name:<18}{seconds:6.2f} s  ratio {seconds / results['sgt-solo'].seconds:.2f}  {megabytes:.0f} MB"
    )
