"""The rules of a game with gaps in a grid, compiled for the solver and the model player."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import TypeAlias

from printkit.games.solitaire.engine import Move, Position, fits_gap, grid_of, is_in_runs
from printkit.games.solitaire.rules import Card, Rules
from printkit.games.solitaire.solving.search import MOVE, Action, Choice

State: TypeAlias = tuple[Card | None, ...]

_MISPLACED = 3 * MOVE
_IN_THE_WAY = MOVE // 2  # more, for a card that lies where another must go


class GridSpace:
    """The states that can follow from a position, on the way to a plan for where each card will end.

    Unless it is `exhaustive`, it offers only the moves that serve the plan, and so proves nothing.
    """

    stocks: Collection[int] = ()
    foundations: Collection[int] = ()

    def __init__(self, rules: Rules, position: Position, plan: State, *, exhaustive: bool = False) -> None:
        self._rules, self._plan, self._exhaustive = rules, plan, exhaustive
        self.start = grid_of(position)
        self._letters = {card: chr(at) for at, card in enumerate([None, *rules.cards])}

    def estimate(self, state: State) -> int:
        return sum([self._cost(card, at) for at, card in enumerate(state) if card and card != self._plan[at]])

    def key(self, state: State) -> str:
        return "".join(map(self._letters.__getitem__, state))

    def is_won(self, state: State) -> bool:
        return is_in_runs(self._rules, state)

    def is_midway(self, state: State) -> bool:
        return False

    def visible(self, state: State) -> State:
        return state

    def choices(self, state: State) -> list[Choice]:
        estimate, gaps = self.estimate(state), [at for at, card in enumerate(state) if not card]
        actions = (
            self._actions(state, range(len(state)), gaps) if self._exhaustive else self._planned(state, gaps)
        )
        return [
            (estimate - self._cost(state[at], at) + self._cost(state[at], gap), at, gap, 1)
            for at, gap in actions
        ]

    def after(self, state: State, source: int, target: int, count: int) -> State:
        grid = list(state)
        grid[source], grid[target] = None, grid[source]
        return tuple(grid)

    def moves(self, actions: Sequence[Action]) -> list[Move]:
        return [Move(*action) for action in actions]

    def _planned(self, state: State, gaps: Sequence[int]) -> list[tuple[int, int]]:
        """List the moves that put a card in its place. Failing those, list some that make way for one."""
        plan = self._plan
        if ready := [(state.index(plan[gap]), gap) for gap in gaps if self._fits(state, gap, plan[gap])]:
            return ready
        misplaced = [at for at, card in enumerate(state) if card and card != plan[at]]
        in_the_way = [at for at in misplaced if self._fits(state, at, plan[at])]
        return self._actions(state, in_the_way, gaps) or self._actions(state, misplaced, gaps)

    def _actions(self, state: State, sources: Sequence[int], gaps: Sequence[int]) -> list[tuple[int, int]]:
        return [(at, gap) for at in sources for gap in gaps if self._fits(state, gap, state[at])]

    def _fits(self, state: State, at: int, card: Card | None) -> bool:
        return card is not None and fits_gap(self._rules, state, at, card)

    def _cost(self, card: Card | None, at: int) -> int:
        return 0 if card == self._plan[at] else _MISPLACED + _IN_THE_WAY * bool(self._plan[at])


def plan_runs(rules: Rules, grid: State, suits: Sequence[str]) -> tuple[int, State]:
    """Lay out the suits in this order so that most cards can stay. Return how many can, and the layout."""
    length, spare = len(rules.ranks), grid.count(None)
    cards = {(card.suit, card.value): card for card in rules.cards}
    # The best layout of the suits so far, for each number of gaps that it may use.
    best: list[tuple[int, State]] = [(0, (None,) * gaps) for gaps in range(spare + 1)]
    for at, suit in enumerate(suits):
        for gaps in range(spare + 1):
            lying = enumerate(grid[at * length + gaps :][:length])
            firsts = Counter((card.value - n) % length for n, card in lying if card and card.suit == suit)
            first, kept = firsts.most_common(1)[0] if firsts else (0, 0)
            run = tuple(cards[suit, (first + n) % length] for n in range(length))
            best[gaps] = (best[gaps][0] + kept, best[gaps][1] + run)
            if gaps and best[gaps - 1][0] >= best[gaps][0]:
                best[gaps] = (best[gaps - 1][0], (*best[gaps - 1][1], None))
    return best[spare]
