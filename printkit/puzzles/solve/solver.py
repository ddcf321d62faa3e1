"""The human-style solver: what it may do at each level, and how far that takes it.

Every technique still works, or is overtaken by an easier one, when other candidates are struck out first. So
where the solver stalls does not depend on the order of its steps: it can take many at once here, and the
explanation can take the plainest one at a time.
"""

from collections.abc import Iterator

from printkit.puzzles.bits import CandidateSet, CardSet
from printkit.puzzles.model import BEYOND, EASY, EXPERT, HARD, LEVELS
from printkit.puzzles.reasoning.reasoner import Deduction, Position, Reasoner
from printkit.puzzles.solve.techniques import find_partner_cards, find_partner_cells, find_what_if

_FIRST_MOVES = 2


def find_only_cards(reasoner: Reasoner, position: Position) -> CandidateSet:
    """Return the candidates that are the only card to fit their cell."""
    return reasoner.space.in_cells_with(position.candidates ^ position.placed, 1)


def find_only_places(reasoner: Reasoner, position: Position, level: str) -> CandidateSet:
    """Return the candidates that are the only cell to fit their card. A spare card need not go anywhere."""
    if level == EASY or not reasoner.uses_every_card:
        return 0
    _, in_one_cell = reasoner.space.tally(position.candidates)
    return position.candidates & (in_one_cell & position.left) * reasoner.space.everywhere


def find_deductions(reasoner: Reasoner, position: Position, level: str) -> Iterator[Iterator[Deduction]]:
    """Yield what each technique of `level` can strike out, easiest technique first."""
    yield from reasoner.techniques(position, level)
    if level in (HARD, EXPERT):
        yield find_partner_cells(reasoner, position)
        yield find_partner_cards(reasoner, position)
    if level == EXPERT:
        yield find_what_if(reasoner, position)


def advance(reasoner: Reasoner, position: Position, level: str, goal: CardSet) -> Position:
    """Reason at `level` until the cards `goal` are placed, or until stalled."""
    while position.left & goal and position.candidates != position.placed:
        position = reasoner.look(position, level)
        if fresh := find_only_cards(reasoner, position) or find_only_places(reasoner, position, level):
            position = reasoner.place(position, fresh)
            continue
        candidates = position.candidates
        for deduction in next(filter(None, map(list, find_deductions(reasoner, position, level))), ()):
            candidates &= ~deduction.struck
        if candidates == position.candidates:
            break
        position = Position(candidates, position.placed, position.left)
    return position


def level_needed(reasoner: Reasoner, position: Position) -> str:
    """Return the lowest level at which the solver fills the grid."""
    for level in LEVELS:
        position = advance(reasoner, position, level, position.left)
        if position.candidates == position.placed:
            return level
    return BEYOND


def is_gentle(reasoner: Reasoner, position: Position) -> bool:
    """Check that an easy puzzle opens in two places at once, and is solved without pencil notes."""
    fewest = _FIRST_MOVES
    while position.candidates != position.placed:
        position = reasoner.look(position, EASY)
        fresh = find_only_cards(reasoner, position)
        if fresh.bit_count() < fewest:
            return False
        position, fewest = reasoner.place(position, fresh), 1
    return True
