"""Make the puzzle library: python scripts/make_library.py FOLDER

The numbers in puzzles/ are fixed for good, so it keeps any file of puzzles that exists. It always works out
their efforts afresh: run it after a change to the model of effort.
"""

import sys
from pathlib import Path

from printkit.puzzles import library
from printkit.puzzles.generate.bulk import generate_many
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import MIXED
from printkit.puzzles.solve.grading import effort
from printkit.puzzles.validator import prove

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
        puzzles = (library.stored(kind, number)[0] for number in range(1, library.SIZE + 1))
        efforts = folder / f"{kind}-effort.bin"
        efforts.write_bytes(b"".join(library.effort_record(effort(prove(puzzle))) for puzzle in puzzles))
        print(f"Wrote {efforts}")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else sys.exit(__doc__))
