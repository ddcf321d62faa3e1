"""A game in progress: a deal and the steps that were played from it."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import TypeAlias

from printkit.errors import PuzzleError
from printkit.games.solitaire.deal import opening_of
from printkit.games.solitaire.engine import Move, Position, is_redeal, make_move, play_through
from printkit.games.solitaire.rules import Rules
from printkit.games.solitaire.safe_moves import automatic_moves

# What one Undo takes back: a player's move, and any safe moves that followed by themselves.
Step: TypeAlias = Sequence[Move]


class GameInProgress:
    """The `positions` of a game: its opening, and the one after each of its `steps`.

    `keys` has a number for each card, pile by pile. It is the card's place in the opening, so it lets a
    screen follow a hidden card without telling which card that is.
    """

    def __init__(self, rules: Rules, number: int, steps: Iterable[Step] = ()) -> None:
        """Replay a deal up to the first illegal step. There may be one if the user has changed the rules."""
        self.rules = rules
        self.steps: list[Step] = []
        self.positions = [opening_of(rules, number)]
        numbers = count()
        self.keys = [[next(numbers) for _ in pile] for pile in self.position.piles]
        for step in steps:
            try:
                self._add(step)
            except PuzzleError:
                break

    @property
    def position(self) -> Position:
        return self.positions[-1]

    def play(self, move: Move, *, with_safe_moves: bool) -> list[list[int]]:
        """Add a step, and return the keys of the cards that each of its moves takes."""
        step, position = [move], make_move(self.rules, self.position, move)
        while with_safe_moves and (safe := automatic_moves(self.rules, position)):
            step.append(safe[0])
            position = make_move(self.rules, position, safe[0])
        return self._add(step)

    def _add(self, step: Step) -> list[list[int]]:
        self.positions.append(play_through(self.rules, self.position, step)[-1])
        self.steps.append(step)
        moved = []
        for move in step:
            source = self.keys[move.source]
            moved.append(source[-move.cards :])
            del source[-move.cards :]
            self.keys[move.target] += moved[-1][::-1] if is_redeal(self.rules, move) else moved[-1]
        return moved
