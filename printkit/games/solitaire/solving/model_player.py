"""The model player, who sees only what a person sees and looks a few moves ahead, and the levels it gives."""

from collections.abc import Callable, Collection, Iterator
from heapq import heappop, heappush
from random import Random
from typing import Any, NamedTuple

from printkit.games.solitaire.deal import LEVELS, Level
from printkit.games.solitaire.engine import Move, Position, grid_of
from printkit.games.solitaire.rules import Rules
from printkit.games.solitaire.solving.grid_space import GridSpace, plan_runs
from printkit.games.solitaire.solving.pile_space import PileSpace
from printkit.games.solitaire.solving.search import MOVE, Action, State, StateSpace

TRIES = 7
_EASY_WINS, _MEDIUM_WINS = 5, 2

_DEPTH = 4  # moves that it looks ahead
_LOOKS = 20  # positions that it considers before each decision
_NOISE = 25  # how far it may misjudge an estimate, which is why its tries differ
_PATIENCE = 8  # decisions without progress, after which it gives up


class Grade(NamedTuple):
    """A deal's level, the shortest of the model player's wins, and whether it won at its first try."""

    level: Level | None
    moves: list[Move] | None
    won_first: bool


def grade(rules: Rules, opening: Position, wanted: Collection[Level | None] = (*LEVELS, None)) -> Grade:
    """Grade a deal by how many of its tries the model player wins. Give up once it cannot be as `wanted`."""
    results: list[list[Move] | None] = []
    for moves in tries(rules, opening):
        results.append(moves)
        wins = [each for each in results if each is not None]
        possible = {_level(rules, len(wins) + more) for more in range(TRIES - len(results) + 1)}
        if len(possible) == 1 or possible.isdisjoint(wanted):
            break
    level = possible.pop() if len(possible) == 1 else None
    return Grade(level, min(wins, key=len, default=None), results[0] is not None)


def tries(rules: Rules, opening: Position) -> Iterator[list[Move] | None]:
    """Play a deal again and again, learning nothing. Yield the moves of each win, or None for a loss."""
    piles = None if rules.goal == "in_runs" else PileSpace(rules, opening)
    for attempt in range(TRIES):
        chance = Random(attempt).random
        space: StateSpace[Any] = piles or _plan_grid(rules, opening, chance)
        actions, won = play(space, chance)
        moves = space.moves(actions) if won else None
        yield None if moves and rules.score and len(moves) >= rules.score else moves


def _level(rules: Rules, wins: int) -> Level | None:
    if wins >= _MEDIUM_WINS:
        return "easy" if wins >= _EASY_WINS else "medium"
    return "hard" if wins or not rules.hides_cards else None


def _plan_grid(rules: Rules, opening: Position, chance: Callable[[], float]) -> GridSpace:
    suits = sorted(dict.fromkeys(card.suit for card in rules.cards), key=lambda _: chance())
    return GridSpace(rules, opening, plan_runs(rules, grid_of(opening), suits)[1])


def play(space: StateSpace[State], chance: Callable[[], float]) -> tuple[list[Action], bool]:
    """Play one game, and return its actions and whether they win. Only what is visible decides each."""
    state, visible = space.start, space.visible(space.start)
    played: list[Action] = []
    seen = set[str]()
    best, stalled = space.estimate(visible), 0
    while not space.is_won(state):
        seen.add(space.key(visible))
        if stalled > _PATIENCE or not (actions := _look_ahead(space, visible, seen, chance)):
            return played, False
        for action in actions:
            state = space.after(state, *action)
        played += actions
        estimate = space.estimate(visible := space.visible(state))
        best, stalled = (
            (estimate, 0) if estimate < best or actions[-1][0] in space.stocks else (best, stalled + 1)
        )
    return played, True


def _look_ahead(
    space: StateSpace[State], start: State, seen: set[str], chance: Callable[[], float]
) -> list[Action]:
    """Find a few moves that seem to improve a position. Failing that, draw a card, or do the least harm."""
    now = space.estimate(start)
    queue: list[tuple[float, int, State, list[Action], Action]] = []
    draws: list[tuple[float, list[Action]]] = []
    others: list[tuple[float, list[Action]]] = []
    actions: list[Action] = []
    state, looked = start, set()
    for _ in range(_LOOKS):
        if len(actions) < _DEPTH:
            for estimate, source, target, count in space.choices(state):
                guess, action = estimate + _NOISE * chance(), (source, target, count)
                if source in space.stocks and target not in space.foundations:
                    draws.append((guess + MOVE * len(actions), [*actions, action]))
                else:
                    heappush(queue, (guess, estimate, state, actions, action))
        while queue:
            guess, estimate, state, actions, action = heappop(queue)
            state, actions = space.after(state, *action), [*actions, action]
            if (key := space.key(state)) not in seen and key not in looked:
                break
        else:
            break
        if estimate < now:
            return actions
        looked.add(key)
        if not space.is_midway(state):
            others.append((guess, actions))
    return min(draws or others, default=(0, []))[1]
