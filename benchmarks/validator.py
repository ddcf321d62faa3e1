"""Proving expert puzzles unique, beside OR-Tools CP-SAT: python benchmarks/validator.py

Each side builds its model and looks for a second solution, in one thread. CP-SAT gets the tests' own clauses.
"""

import sys
import time
from collections import defaultdict
from pathlib import Path
from unittest.mock import patch

from ortools.sat.python import cp_model

from printkit.puzzles import library
from printkit.puzzles.validator import prove

# Only the tests' folder: the checkout's root would bring its own printkit.
sys.path.append(str(Path(__file__).parent.parent / "tests"))
import judge


class CpSat:
    """CP-SAT behind the few calls that the judge makes of a SAT solver."""

    def __init__(self, name):
        self.model, self.solver = cp_model.CpModel(), cp_model.CpSolver()
        self.solver.parameters.num_workers = 1
        self.variables = defaultdict(lambda: self.model.new_bool_var(""))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def add_clause(self, clause):
        self.model.add_bool_or(
            self.variables[each] if each > 0 else ~self.variables[-each] for each in clause
        )

    def add_atmost(self, numbers, count):
        assert count == 1
        self.model.add_at_most_one(self.variables[each] for each in numbers)

    def solve(self):
        return self.solver.solve(self.model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)

    def get_model(self):
        return [number for number, variable in self.variables.items() if self.solver.value(variable)]


def time_checks(check, puzzles):
    start = time.perf_counter()
    assert all(map(check, puzzles))
    return time.perf_counter() - start


for kind in ("cardoku", "crosscards"):
    puzzles = [library.stored(kind, number)[0] for number in library.numbers_of("expert")[:100]]
    ours = time_checks(prove, puzzles)
    with patch.object(judge, "Solver", CpSat):
        theirs = time_checks(lambda puzzle: len(judge.solutions_of(puzzle)) == 1, puzzles)
    print(
        f"{kind}: {ours * 10:.1f} ms a puzzle, CP-SAT {theirs * 10:.0f} ms: {theirs / ours:.0f} times as fast"
    )
