"""Books of 100 and 1,000 library puzzles: python benchmarks/books.py [PYTHON]

PYTHON is the interpreter of a separate venv that has release 1.0.0, which then makes the larger book too.
"""

import sys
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
        for python in sys.argv[1:2]:
            runs[python] = [Path(python).absolute(), "-I", "-m", "printkit", "book", path]
        small, large, *released = race(runs, rounds=3).values()
        print(
            f"{binding}: {small.seconds:.1f} s and {large.seconds:.1f} s, "
            f"ratio {large.seconds / small.seconds:.1f}; "
            f"the larger takes {large.megabytes:.0f} MB and writes {large.written / 1e6:.1f} MB"
        )
        for old in released:
            print(f"  {large.seconds / old.seconds:.2f} of the time of 1.0.0 ({old.megabytes:.0f} MB)")
