"""The solver's reasoning as sentences that a person can check on the paper."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from printkit.cards import Card
from printkit.puzzles.explain.moves import Move, moves_to_solve
from printkit.puzzles.model import BEYOND, LEVELS, Cell, cell_name
from printkit.puzzles.phrases import names
from printkit.puzzles.validate.validator import Proven

_KEY_DEDUCTIONS = 5
_NOTHING: Mapping[Cell, Card] = MappingProxyType({})


@dataclass(frozen=True)
class Step:
    """One step of a solution. `cell` and `card` are the placement; None if the step only rules cards out."""

    text: str
    level: str
    cell: Cell | None = None
    card: Card | None = None


def explain(proven: Proven, placed: Mapping[Cell, Card] = _NOTHING) -> list[Step]:
    """Every step to the solution, from the start or from the correct cards `placed`, by cell."""
    return [_step(move) for move in moves_to_solve(proven, placed)]


def next_hint(proven: Proven, placed: Mapping[Cell, Card] = _NOTHING) -> list[Step]:
    """The steps up to and including the next placement; none if the grid is full."""
    return [_step(move) for move in moves_to_solve(proven, placed, placements=1)]


def hints(proven: Proven) -> list[str]:
    """Where to look first, then a few key deductions, each led by the cells to fill before it."""
    moves = moves_to_solve(proven, _NOTHING)
    if not moves:
        return []
    size = proven.puzzle.size
    lines, told = [_where_to_look(moves, size)], 0
    for key in _key_moves(moves):
        skipped = [move.placement[0] for move in moves[told:key] if move.placement]
        order = ", in that order" if len(skipped) > 1 else ""
        lead = f"{'Next fill' if told else 'Fill'} {names(skipped, size)}{order}. " if skipped else ""
        lines.append(lead + moves[key].sentence())
        told = key + 1
    return lines


def _step(move: Move) -> Step:
    return Step(move.sentence(), move.level, *move.placement or ())


def _where_to_look(moves: list[Move], size: int) -> str:
    first = next(move for move in moves if move.placement)
    assert first.placement
    cell, card = first.placement
    if first is not moves[0] or first.level == BEYOND:
        return f"No card can be placed at a glance. Work towards {cell_name(cell, size)}."
    if first.by_card:
        return f"Start with {card.label}: it fits only one cell."
    return f"Start at {cell_name(cell, size)}: only one card fits there."


def _key_moves(moves: list[Move]) -> list[int]:
    """The moves to give away: the first eliminations, on which later ones rest, then hard placements."""
    placements = [index for index, move in enumerate(moves) if move.placement]
    eliminations = [index for index, move in enumerate(moves) if not move.placement]
    keys = eliminations[:_KEY_DEDUCTIONS]
    # The first placement is the reader's to find, and the last few find themselves.
    early = placements[1 : len(placements) * 2 // 3]
    if len(eliminations) > len(keys):
        early = []
    grades = (*LEVELS, BEYOND)
    early.sort(key=lambda index: (grades.index(moves[index].level), moves[index].effort), reverse=True)
    room = min(_KEY_DEDUCTIONS - len(keys), len(placements) // 4)
    return sorted(keys + early[:room])
