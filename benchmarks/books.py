"""Books of 100 and 1,000 library puzzles: python benchmarks/books.py"""

import tempfile
from pathlib import Path

from timing import command, race

with tempfile.TemporaryDirectory() as folder:
    for binding, per_page in (("signatures", 1), ("kdp", 2)):
        runs = {}
        for count in (100, 1000):
            section = f"level: mixed, count: {count // 2}, library: any, per_page: {per_page}"
            path = Path(folder, f"{count}.yaml")
            path.write_text(
                f"title: Benchmark\nseed: 1\nbinding: {binding}\n"
                f"sections: [{{kind: cardoku, {section}}}, {{kind: crosscards, {section}}}]\n"
            )
            runs[count] = [*command("book"), path]
        small, large = race(runs, rounds=3).values()
        print(
            f"{binding}: {small.seconds:.1f} s and {large.seconds:.1f} s, "
            f"ratio {large.seconds / small.seconds:.1f}; "
            f"the larger takes {large.megabytes:.0f} MB and writes {large.written / 1e6:.1f} MB"
        )
