"""Check every library puzzle with the tests' outside solver: python -m scripts.check_library"""

import sys
from itertools import product
from multiprocessing import Pool

from printkit.puzzles import library
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.solve.graded import grade
from tests import judge


def faults(kind, number):
    (graded,) = library.fetch(kind, [number])
    checks = {
        "the outside solver disagrees": judge.solutions_of(graded.puzzle)
        == [[card.code for card in graded.solution]],
        "it is not of its level": grade(graded.proven).level == graded.level,
        "its empty cells are out of range": len(graded.puzzle.cards) in KINDS[kind].empty_cells[graded.level],
    }
    return [f"{kind} {number}: {fault}" for fault, passed in checks.items() if not passed]


def main():
    numbers = range(1, library.SIZE + 1)
    with Pool() as pool:
        found = [
            fault for each in pool.starmap(faults, product(KINDS, numbers), chunksize=100) for fault in each
        ]
    for kind in KINDS:
        if len({library.stored(kind, number)[1] for number in numbers}) < library.SIZE:
            found.append(f"{kind}: two puzzles share a solution")
    print(*found, f"{len(KINDS) * library.SIZE:,} puzzles checked, {len(found)} faults.", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
