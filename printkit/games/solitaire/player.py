"""The model player, who sees only what a person sees and looks a few moves ahead, and the levels it gives."""

from collections.abc import Callable, Collection, Iterator
from heapq import heappop, heappush
from random import Random
from typing import Any, NamedTuple

from printkit.games.solitaire.deal import LEVELS, Level
from printkit.games.solitaire.engine import Move, Position
from printkit.games.solitaire.grid import GridSpace, grid_of, plan_runs
from printkit.games.solitaire.piles import PileSpace
from printkit.games.solitaire.rules import Rules
from printkit.games.solitaire.search import Space, State, Step

TRIES = 7
_EASY_WINS, _MEDIUM_WINS = 5, 2

P = {"depth": 4, "look": 12, "noise": 8, "patience": 6}


class Grade(NamedTuple):
    """A deal's level, and the shortest of the model player's wins."""

    level: Level | None
    moves: list[Move] | None


def grade(rules: Rules, opening: Position, wanted: Collection[Level | None] = (*LEVELS, None)) -> Grade:
    """Grade a deal by how many of its tries the model player wins. Give up once it cannot be as `wanted`."""
    wins: list[list[Move]] = []
    for tried, moves in enumerate(tries(rules, opening), 1):
        wins += [] if moves is None else [moves]
        possible = {_level(rules, len(wins) + more) for more in range(TRIES - tried + 1)}
        if possible.isdisjoint(wanted):
            return Grade(None, None)
        if len(possible) == 1:
            break
    return Grade(possible.pop(), min(wins, key=len, default=None))


def tries(rules: Rules, opening: Position) -> Iterator[list[Move] | None]:
    """Play a deal again and again, learning nothing. Yield the moves of each win, or None for a loss."""
    piles = None if rules.goal == "in_runs" else PileSpace(rules, opening)
    for attempt in range(TRIES):
        chance = Random(attempt).random
        space: Space[Any] = piles or _plan_grid(rules, opening, chance)
        steps = _play(space, chance)
        moves = None if steps is None else space.moves(steps)
        yield None if moves and rules.score and len(moves) >= rules.score else moves


def _level(rules: Rules, wins: int) -> Level | None:
    if wins >= _MEDIUM_WINS:
        return "easy" if wins >= _EASY_WINS else "medium"
    return "hard" if wins or not rules.hides_cards else None


def _plan_grid(rules: Rules, opening: Position, chance: Callable[[], float]) -> GridSpace:
    suits = sorted(dict.fromkeys(card.suit for card in rules.cards), key=lambda _: chance())
    return GridSpace(rules, opening, plan_runs(rules, grid_of(opening), suits)[1])


def _play(space: Space[State], chance: Callable[[], float]) -> list[Step] | None:
    """Play one game, never going back to a position. Only the visible state decides each move."""
    state, played, seen = space.start, [], set()
    best, stalled = space.estimate(space.visible(state)), 0
    while not space.is_won(state):
        visible = space.visible(state)
        seen.add(space.key(visible))
        steps = _look_ahead(space, visible, seen, chance)
        if not steps:
            return None
        for step in steps:
            state = space.after(state, *step)
        played += steps
        estimate = space.estimate(space.visible(state))
        if estimate < best or steps[-1][0] in space.stocks:
            best, stalled = estimate, 0
        elif (stalled := stalled + 1) > P["patience"]:
            return None
    return played


def _look_ahead(space: Space[State], start: State, seen: set[str], chance: Callable[[], float]) -> list[Step]:
    """Find a few moves that seem to improve a position. Failing that, draw a card, or do the least harm."""
    now, noise = space.estimate(start), P["noise"]
    queue: list[tuple[float, int, State, list[Step], Step]] = []
    draws: list[tuple[float, list[Step]]] = []
    others: list[tuple[float, list[Step]]] = []
    steps: list[Step] = []
    state, looked = start, set()
    for _ in range(P["look"]):
        if len(steps) < P["depth"]:
            choices = space.choices(state)
            for estimate, source, target, count in choices:
                guess, step = estimate + noise * chance(), (source, target, count)
                if source in space.stocks and target not in space.foundations:
                    draws.append((guess + noise * len(steps), [*steps, step]))
                else:
                    heappush(queue, (guess, estimate, state, steps, step))
        while queue:
            guess, estimate, state, steps, step = heappop(queue)
            state, steps = space.after(state, *step), [*steps, step]
            if (key := space.key(state)) not in seen and key not in looked:
                break
        else:
            break
        if estimate < now:
            return steps
        looked.add(key)
        others.append((guess, steps))
    return min(draws or others, default=(0, []))[1]
