"""100 puzzles of each kind and level beside Simon Tatham's Solo: python benchmarks/puzzles.py"""

import shutil

from timing import command, race

solo = [shutil.which("sgt-solo") or "/usr/games/sgt-solo", "--generate", "100", "3x3da"]
runs = {
    f"{kind} {level}": command(f"puzzles {kind} --level {level} --count 100 --seed 1 --jobs 1 --format json")
    for kind in ("cardoku", "crosscards")
    for level in ("easy", "medium", "hard", "expert")
}
results = race({"sgt-solo": solo, **runs}, rounds=3)
for name, (seconds, megabytes, _) in results.items():
    print(
        f"{name:<18}{seconds:6.2f} s  ratio {seconds / results['sgt-solo'].seconds:.2f}  {megabytes:.0f} MB"
    )
