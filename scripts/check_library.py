"""Check the library with the tests' outside solver: python -m scripts.check_library [--words] [--every N]"""

import sys
from argparse import ArgumentParser
from itertools import product
from multiprocessing import Pool

from printkit.puzzles import library
from printkit.puzzles.explain.hints import choose_nudges
from printkit.puzzles.explain.sentences import format_steps
from printkit.puzzles.explain.steps import explain
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.solve.grading import effort, grade
from tests import judge

LONGEST_LINE = 160


def faults(kind, number, only_words):
    (graded,) = library.fetch(kind, [number])
    steps = explain(graded.proven)
    lines = format_steps(steps, numbered=True)
    choose_nudges(steps)  # which must not fail
    found = [f"a line is too long: {line}" for line in lines if len(line) > LONGEST_LINE]
    return [
        f"{kind} {number}: {fault}" for fault in found + ([] if only_words else puzzle_faults(kind, graded))
    ]


def puzzle_faults(kind, graded):
    checks = {
        "its stored effort is out of date": graded.effort == effort(graded.proven),
        "the outside solver disagrees": judge.solutions_of(graded.puzzle)
        == [[card.code for card in graded.solution]],
        "it is not of its level": grade(graded.proven).level == graded.level,
        "its empty cells are out of range": len(graded.puzzle.cards) in KINDS[kind].empty_cells[graded.level],
    }
    return [fault for fault, passed in checks.items() if not passed]


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "--words", action="store_true", help="check only the length of the lines of the steps"
    )
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth puzzle")
    options = parser.parse_args()
    numbers = range(1, library.SIZE + 1, options.every)
    with Pool() as pool:
        found = [
            fault
            for each in pool.starmap(faults, product(KINDS, numbers, [options.words]), chunksize=100)
            for fault in each
        ]
    for kind in KINDS:
        if len({library.stored(kind, number)[1] for number in numbers}) < len(numbers):
            found.append(f"{kind}: two puzzles share a solution")
    print(*found, f"{len(KINDS) * len(numbers):,} puzzles checked, {len(found)} faults.", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
