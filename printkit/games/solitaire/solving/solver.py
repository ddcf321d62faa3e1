"""The solver: deciding whether a position can be won, with every card known."""

from contextlib import suppress
from itertools import islice, permutations
from typing import NamedTuple

from printkit.games.solitaire.deal import Verdict
from printkit.games.solitaire.engine import Move, Position, grid_of, is_won, play_through, score
from printkit.games.solitaire.rules import Rules
from printkit.games.solitaire.solving.grid_space import GridSpace, plan_runs
from printkit.games.solitaire.solving.pile_space import PileSpace
from printkit.games.solitaire.solving.search import OutOfBudget, search
from printkit.progress import Progress

BUDGET = 200_000  # in positions, not seconds, so that every machine gives the same answer

_SUIT_ORDERS = 24
_PLAN_BUDGET = 400


class Outcome(NamedTuple):
    """A verdict on a position. If it is winnable, the engine has played `moves` to a win."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()


def solve(
    rules: Rules, position: Position, budget: int = BUDGET, progress: Progress | None = None
) -> Outcome:
    """Look for a short win from any position, among at most `budget` positions."""
    points = score(rules, position)
    if points is not None and points <= (not is_won(rules, position)):
        return Outcome("unwinnable")
    most_moves = None if points is None else points - 1
    try:
        if rules.goal == "in_runs":
            moves = _solve_grid(rules, position, budget, most_moves, progress)
        else:
            moves = search(PileSpace(rules, position), budget, most_moves, progress)
    except OutOfBudget:
        return Outcome("undecided")
    if moves is None:
        return Outcome("unwinnable")
    if not is_won(rules, play_through(rules, position, moves)[-1]):
        raise AssertionError("The solver's moves do not win.")
    return Outcome("winnable", tuple(moves))


def _solve_grid(
    rules: Rules, position: Position, budget: int, most_moves: int | None, progress: Progress | None
) -> list[Move] | None:
    """Follow each plan for a while, those that move fewest cards first. Then try every move."""
    orders = islice(permutations(dict.fromkeys(card.suit for card in rules.cards)), _SUIT_ORDERS)
    plans = sorted(
        (plan_runs(rules, grid_of(position), order) for order in orders), key=lambda plan: -plan[0]
    )
    for _, plan in plans[: budget // _PLAN_BUDGET]:
        budget -= _PLAN_BUDGET
        with suppress(OutOfBudget):
            if (
                moves := search(GridSpace(rules, position, plan), _PLAN_BUDGET, most_moves, None)
            ) is not None:
                return moves
    return search(GridSpace(rules, position, plans[0][1], exhaustive=True), budget, most_moves, progress)
