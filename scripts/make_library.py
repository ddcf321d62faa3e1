"""Make the puzzle library: python scripts/make_library.py FOLDER

The numbers in puzzles/ are fixed for good, so it keeps any file that exists.
"""

import sys
from pathlib import Path

from printkit.puzzles import library
from printkit.puzzles.generate.bulk import generate_many
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import MIXED

SEED = 1


def main(folder):
    folder.mkdir(exist_ok=True)
    for kind in KINDS:
        path = folder / f"{kind}.bin"
        if path.exists():
            print(f"Kept {path}")
        else:
            # A mixed run climbs through the levels in equal shares, and repeats no solution.
            path.write_bytes(b"".join(map(library.record_of, generate_many(kind, MIXED, library.SIZE, SEED))))
            print(f"Wrote {path}")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else sys.exit(__doc__))
