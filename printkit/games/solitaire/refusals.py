"""What to tell a player whose move is illegal: the rule that matters most, and what would be allowed."""

from itertools import pairwise
from typing import NamedTuple

from printkit.games.solitaire.engine import Move, Position, build_fault, legal_moves, why_illegal
from printkit.games.solitaire.rules import Card, Rules
from printkit.notices import Notice

# These concern the cards that are taken, or the whole game, and so are the same for any target.
_SOURCE_FAULTS = ("no_card", "no_score_left", "only_turned", "stays", "face_down")


class Refusal(NamedTuple):
    rule: Notice
    fitting: tuple[Card, ...] = ()  # the cards that a gap would take instead
    next_pile: int | None = None  # the one to start before the target


def explain_refusal(rules: Rules, position: Position, move: Move) -> Refusal | None:
    """Say why a move is illegal, if it is."""
    if not (fault := why_illegal(rules, position, move)):
        return None
    code = fault.code.removeprefix("moves.")
    if code not in ("nowhere", *_SOURCE_FAULTS) and _is_covered(rules, position, move):
        return Refusal(Notice("moves.covered"))
    if code == "wrong_gap":
        sources = (each.source for each in legal_moves(rules, position) if each.target == move.target)
        return Refusal(fault, fitting=tuple(position.piles[source][-1] for source in sources))
    if code == "out_of_order":
        alike = (at for at, pile in enumerate(rules.piles) if pile.place == rules.piles[move.target].place)
        return Refusal(fault, next_pile=next(at for at in alike if not position.piles[at]))
    return Refusal(fault)


def why_stuck(rules: Rules, position: Position, pile: int, cards: int) -> Notice | None:
    """Say why the top `cards` of a pile can go nowhere, or why an empty stock stays empty."""
    if rules.stock and pile == rules.stock.pile:
        redeal = Move(rules.stock.waste, pile, len(position.piles[rules.stock.waste]))
        return why_illegal(rules, position, redeal)
    if not cards:
        return None
    # A fault of the cards themselves is the same wherever they go.
    faults = {
        why_illegal(rules, position, Move(pile, at, cards)) for at in range(len(rules.piles)) if at != pile
    }
    return faults.pop() if len(faults) == 1 else Notice("moves.no_move")


def _is_covered(rules: Rules, position: Position, move: Move) -> bool:
    """Say whether the cards that lie on the one that was taken could not go along with it."""
    pile, taken = rules.piles[move.source], position.piles[move.source][-move.cards :]
    return any(pile.runs == "never" or build_fault(rules, pile, *pair) for pair in pairwise(taken))
