"""The steps that solve a puzzle, from its start or from part of the way through."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice
from types import MappingProxyType

from printkit.cards import Card
from printkit.errors import PuzzleError
from printkit.puzzles.bits import CandidateSet, candidate_at, cards_in, cells_in, set_of, split, spread
from printkit.puzzles.explain.walk import Move, Walk
from printkit.puzzles.explainer import as_cards, as_placements
from printkit.puzzles.facts import Placement
from printkit.puzzles.kinds import kind_of
from printkit.puzzles.model import Cell, cell_name
from printkit.puzzles.step import Step, Technique
from printkit.puzzles.validator import Proven

_NOTHING: Mapping[Cell, Card] = MappingProxyType({})
# These strike out a great deal at one go. Their steps mention only what later steps use.
_SWEEPING = (Technique.RESERVED_CARDS, Technique.PARTNER_CELLS, Technique.PARTNER_CARDS)


def explain(proven: Proven, placed: Mapping[Cell, Card] = _NOTHING) -> list[Step]:
    """Every step to the solution, from the start or from the correct cards `placed`, by cell."""
    return _steps(proven, placed, _walk(proven, placed))


def next_hint(proven: Proven, placed: Mapping[Cell, Card] = _NOTHING) -> list[Step]:
    """The steps up to and including the next placement; none if the grid is full."""
    return _steps(proven, placed, islice(_walk(proven, placed), 1))


def _walk(proven: Proven, placed: Mapping[Cell, Card]) -> Walk:
    puzzle = proven.puzzle
    for cell, card in placed.items():
        if proven.solution[cell] != card:
            raise PuzzleError(f"{card.label} does not belong in {cell_name(cell, puzzle.size)}.")
    explainer = kind_of(puzzle).explainer(puzzle)
    pencilled = set_of(candidate_at(cell, card) for cell, card in placed.items())
    start = explainer.reasoner.place(explainer.reasoner.start(puzzle), pencilled)
    return Walk(explainer, start, proven.solution)


def _steps(proven: Proven, placed: Mapping[Cell, Card], walk: Iterable[list[Move]]) -> list[Step]:
    grid = [placed.get(cell, given) for cell, given in enumerate(proven.puzzle.grid)]
    steps: list[Step] = []
    filled_by: dict[Cell, int] = {}
    struck_by: dict[int, CandidateSet] = {}
    for move, struck in _used([move for moves in walk for move in moves]):
        facts, relies_on, _, links = move.argument
        placement = None if move.placed is None else Placement(*split(move.placed))
        step = Step(
            move.technique,
            move.level,
            tuple(grid),
            as_cards(move.paper.left),
            tuple(facts),
            tuple(links),
            placement,
            as_placements(struck),
        )
        rests_on = [filled_by[cell] for cell in step.evidence.cells if cell in filled_by]
        rests_on += [earlier for earlier, candidates in struck_by.items() if candidates & relies_on]
        if placement:
            grid[placement.cell], filled_by[placement.cell] = placement.card, len(steps)
        else:
            struck_by[len(steps)] = struck
        steps.append(replace(step, rests_on=tuple(sorted(rests_on))))
    return steps


def _used(moves: list[Move]) -> list[tuple[Move, CandidateSet]]:
    """The moves that place a card or that a later one needs, each with what it is to strike out."""
    struck_before = [0]
    for move in moves:
        struck_before.append(struck_before[-1] | move.argument.struck)
    kept, needed = [], 0
    for move, before in zip(moves[::-1], struck_before[-2::-1], strict=True):
        struck = move.argument.struck
        used = struck & ~before & needed
        if move.technique in _SWEEPING:
            struck = cards_in(used) * spread(cells_in(used))
        if used or move.placed is not None:
            kept.append((move, struck))
            needed |= move.argument.relies_on
    return kept[::-1]
