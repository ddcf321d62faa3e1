"""The 200-puzzle paperback beside that of release 1.0.0: python benchmarks/paperback.py PYTHON

PYTHON is the interpreter of a separate venv that has release 1.0.0.
"""

import sys
from pathlib import Path

from timing import command, race

LINE = "book paperback --seed 1 --jobs 1"

released = [Path(sys.argv[1]).absolute(), "-I", "-m", "printkit", *LINE.split()]
now, old = race({"now": command(LINE), "1.0.0": released}, rounds=3).values()
print(f"{now.seconds:.1f} s, and {old.seconds:.1f} s for 1.0.0: {now.seconds / old.seconds:.2f} of its time")
