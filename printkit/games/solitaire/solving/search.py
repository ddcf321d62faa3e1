"""Best-first search for a win, in a form of the rules that is compiled for speed."""

import sys
from collections.abc import Collection, Sequence
from heapq import heappop, heappush
from typing import Protocol, TypeAlias, TypeVar

from printkit.games.solitaire.engine import Move
from printkit.progress import Progress

State = TypeVar("State")
# What leads from one state to the next: a source, a target and a count. It may stand for several moves.
Action: TypeAlias = tuple[int, int, int]
# An action, after the estimate of the state that it leads to.
Choice: TypeAlias = tuple[int, int, int, int]

MOVE = 10  # what one move counts for in an estimate
# Going through a stock takes most of the moves, so a win matters more than saving one.
_MOVE_BESIDE_STOCK = 1

# These two keep a search within 300 MB.
_STATE_BYTES = 110_000_000
_WAITING = 600_000
_REPORT_EVERY = 2_000


class StateSpace(Protocol[State]):
    """The states that can follow from one position, and an estimate of the work that each leaves."""

    start: State
    stocks: Collection[int]  # an action from one of these piles uses up a card of a stock
    foundations: Collection[int]

    def estimate(self, state: State) -> int: ...

    def choices(self, state: State) -> list[Choice]: ...

    def after(self, state: State, source: int, target: int, count: int) -> State: ...

    def key(self, state: State) -> str:
        """Return a text that two states share only if both or neither can be won."""

    def is_won(self, state: State) -> bool: ...

    def is_midway(self, state: State) -> bool:
        """Say whether the last action was made only for the sake of the next."""

    def visible(self, state: State) -> State:
        """Return the state as a person sees it, with an unknown card in the place of each hidden one."""

    def moves(self, actions: Sequence[Action]) -> list[Move]:
        """Turn actions from the start into the engine's moves."""


class OutOfBudget(Exception):
    """The search ended before it had tried everything."""


def search(
    space: StateSpace[State], budget: int, most_moves: int | None, progress: Progress | None
) -> list[Move] | None:
    """Find a win of at most `most_moves`, among `budget` positions. Return None if there is none.

    A position with more of the stock left always looks worse, or better, than it is. So each number of cards
    drawn has its own queue, and the queues take turns. One keeps its turn while its positions improve.
    """
    state, key = space.start, space.key(space.start)
    budget = min(budget, _STATE_BYTES // (500 + 3 * len(key)))  # about what a position takes
    # Each position that was reached, with its parent, its action, and its cost and length from the start.
    reached: list[tuple[State, int, Action, int, int]] = [(state, 0, (0, 0, 0), 0, 0)]
    seen = {key}
    queues: list[list[tuple[int, int, int, int, int]]] = [[], []]
    drawn = waiting = cost = length = 0
    last, is_complete = sys.maxsize, True
    stocks, foundations = space.stocks, space.foundations
    price = _MOVE_BESIDE_STOCK if stocks else MOVE
    while True:
        at = len(reached) - 1
        if space.is_won(state):
            moves = space.moves(_actions_to(reached, at))
            if most_moves is None or len(moves) <= most_moves:
                return moves
            is_complete = False
        elif length == most_moves:
            is_complete = False
        else:
            if drawn + 1 == len(queues):
                queues.append([])
            newest_first = -at
            for estimate, source, target, count in space.choices(state):
                total = estimate + cost + (0 if target in foundations else price)
                heappush(queues[drawn + (source in stocks)], (total, newest_first, source, target, count))
                waiting += 1
        if at >= budget or waiting > _WAITING:
            raise OutOfBudget
        if progress and at % _REPORT_EVERY == _REPORT_EVERY - 1:
            progress("Positions", at, budget)
        while key in seen:
            if not waiting:
                if is_complete:
                    return None
                raise OutOfBudget
            while not queues[drawn] or (stocks and queues[drawn][0][0] >= last):
                drawn, last = (drawn + 1) % len(queues), sys.maxsize
            total, parent, source, target, count = heappop(queues[drawn])
            waiting -= 1
            before, _, _, cost, length = reached[-parent]
            state = space.after(before, source, target, count)
            key = space.key(state)
        seen.add(key)
        last, cost, length = total, cost + (0 if target in foundations else price), length + 1
        reached.append((state, -parent, (source, target, count), cost, length))


def _actions_to(reached: Sequence[tuple[State, int, Action, int, int]], at: int) -> list[Action]:
    actions = []
    while at:
        _, at, action, _, _ = reached[at]
        actions.append(action)
    return actions[::-1]
