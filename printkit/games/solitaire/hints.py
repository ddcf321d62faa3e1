"""Help for a player: the likeliest move for a card, and a way to win from here or from earlier."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from printkit.errors import PuzzleError
from printkit.games.solitaire.deal import Verdict
from printkit.games.solitaire.engine import Move, Position, is_won, legal_moves, play_through
from printkit.games.solitaire.game_in_progress import GameInProgress
from printkit.games.solitaire.rules import Rules
from printkit.games.solitaire.solving.solver import BUDGET, Outcome, solve
from printkit.progress import Progress

_EARLIER_BUDGET = 10_000  # for each earlier position that is tried


class Hint(NamedTuple):
    """A verdict on where a player stands. Any `moves` win after the game's first `steps`."""

    verdict: Verdict
    steps: int | None = None
    moves: tuple[Move, ...] = ()


def ranked_moves(rules: Rules, position: Position) -> list[Move]:
    """List the legal moves, the best first. Only face-up cards decide, and nothing is searched."""
    return sorted(legal_moves(rules, position), key=lambda move: -_merit(rules, position, move))


def find_hint(game: GameInProgress, known: Sequence[Move], progress: Progress | None = None) -> Hint:
    """Find a win from where a game stands. A `known` win of the deal is followed for as long as it can be."""
    verdict, moves = _solver_for(game, known, progress)(game.position, BUDGET)
    return Hint(verdict, len(game.steps) if verdict == "winnable" else None, moves)


def find_way_back(game: GameInProgress, known: Sequence[Move], progress: Progress | None = None) -> Hint:
    """Find the latest step of a lost game from which there is a win."""
    judge = _solver_for(game, known, progress)
    # Every position before a winnable one is winnable, so the last of them is found by halving.
    hint, low, high = Hint("unwinnable"), 0, len(game.steps)
    while low < high:
        middle = (low + high) // 2
        earlier = judge(game.positions[middle], _EARLIER_BUDGET if middle else BUDGET)
        if earlier.verdict == "winnable":
            hint, low = Hint("unwinnable", middle, earlier.moves), middle + 1
        else:
            high = middle
    return hint


def _solver_for(
    game: GameInProgress, known: Sequence[Move], progress: Progress | None
) -> Callable[[Position, int], Outcome]:
    """Make a solver that keeps to a `known` win where it can, since new searches might go in circles."""
    rules, positions = game.rules, list[Position]()
    with suppress(PuzzleError):
        positions = play_through(rules, game.positions[0], known)
    made_before = {position.piles: at for at, position in enumerate(positions)}

    def judge(position: Position, budget: int) -> Outcome:
        if (made := made_before.get(position.piles)) is not None:
            # The same cards may lie there with fewer redeals left, or a lower score.
            with suppress(PuzzleError):
                is_same = position == positions[made]
                rest = positions if is_same else play_through(rules, position, known[made:])
                if is_won(rules, rest[-1]):
                    return Outcome("winnable", tuple(known[made:]))
        return solve(rules, position, budget, progress)

    return judge


def _merit(rules: Rules, position: Position, move: Move) -> int:
    source, target = rules.piles[move.source], rules.piles[move.target]
    if target.gaps:
        return _neighbours_in_run(rules, position, move)
    if not target.gives or move.target in rules.foundations:
        return 5
    if position.piles[move.target]:
        return 4 if target.build and target.build.steps else 2
    if source.place == target.place and move.cards == len(position.piles[move.source]):
        return 0  # This changes nothing.
    return 1 if target.is_cell else 3


def _neighbours_in_run(rules: Rules, position: Position, move: Move) -> int:
    """Count the cards on either side of a gap with which a card would form a run."""
    card = position.piles[move.source][-1]
    return sum(
        (other.suit, other.value) == (card.suit, (card.value + side) % len(rules.ranks))
        for side in (-1, 1)
        if 0 <= move.target + side < len(position.piles)
        for other in position.piles[move.target + side]
    )
