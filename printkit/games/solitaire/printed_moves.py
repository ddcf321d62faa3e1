"""A solution as it is printed for a person, who makes the obvious moves to the foundations unprompted."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.games.solitaire.deal import Winnable, replay
from printkit.games.solitaire.engine import (
    Move,
    Position,
    is_redeal,
    is_turn,
    make_move,
    play_through,
    why_illegal,
)
from printkit.games.solitaire.rules import Rules
from printkit.games.solitaire.safe_moves import safe_moves


class PrintedMove(NamedTuple):
    """One move, or several turns of the stock. Both positions have had their obvious moves."""

    move: Move
    times: int
    before: Position
    after: Position


def printed_moves(deal: Winnable) -> list[PrintedMove]:
    """List the moves that are left when each obvious one is made as soon as it can be.

    The engine replays the solution in that form too, since that is the one that is printed.
    """
    rules, played = deal.rules, list[Move]()

    def make_obvious_moves(position: Position) -> Position:
        while move := next(_obvious_moves(rules, position), None):
            played.append(move)
            position = make_move(rules, position, move)
        return position

    position, printed = make_obvious_moves(deal.opening), list[PrintedMove]()
    for solved, original in zip(play_through(rules, deal.opening, deal.moves), deal.moves, strict=False):
        if not (move := _carry_over(rules, original, solved, position)):
            continue
        played.append(move)
        after = make_obvious_moves(make_move(rules, position, move))
        if printed and is_turn(rules, move) and printed[-1].move == move:
            printed[-1] = printed[-1]._replace(times=printed[-1].times + 1, after=after)
        else:
            printed.append(PrintedMove(move, 1, position, after))
        position = after
    replay(rules, deal.number, played)
    return printed


def _obvious_moves(rules: Rules, position: Position) -> Iterator[Move]:
    """Yield the safe moves, apart from the waste's: taking its card early would change every later turn."""
    waste = rules.stock.waste if rules.stock else None
    return (move for move in safe_moves(rules, position) if move.source != waste)


def _carry_over(rules: Rules, move: Move, solved: Position, position: Position) -> Move | None:
    """Adapt a move of the `solved` position to one in which some cards have gone to the foundations early."""
    source, target, count = move
    if is_turn(rules, move) or is_redeal(rules, move):
        return move
    if (count := count - (len(solved.piles[source]) - len(position.piles[source]))) <= 0:
        return None
    # A suit may have been started on another of the foundations.
    others = rules.foundations if target in rules.foundations else ()
    moves = [Move(source, each, count) for each in (target, *others)]
    return next((each for each in moves if not why_illegal(rules, position, each)), moves[0])
