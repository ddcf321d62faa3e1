"""The solver's way through a puzzle, one plainest move at a time, without the moves that lead nowhere."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial, reduce
from itertools import chain
from operator import and_

from printkit.cards import Card
from printkit.errors import PuzzleError
from printkit.puzzles.bits import (
    ALL_CARDS,
    OptionSet,
    card_of,
    cards_at,
    cell_mask,
    cell_of,
    cells_in,
    members,
    option_at,
    set_of,
    split,
    spread,
)
from printkit.puzzles.explain.sentences import say_deduction, say_only_card, say_only_cell
from printkit.puzzles.kinds import kind_of
from printkit.puzzles.model import BEYOND, EXPERT, LEVELS, Cell, FullGrid, cell_name
from printkit.puzzles.reasoner import Deduction, Position, Reasoner
from printkit.puzzles.solve.solver import level_needed, only_cards, only_cells, techniques
from printkit.puzzles.validate.validator import Proven


@dataclass(frozen=True)
class Move:
    """A placement, or an elimination. Its sentence is built only if it is asked for."""

    level: str
    say: Callable[[int], str]  # takes `struck`
    notes: OptionSet  # options, struck out by earlier moves, that this one needs to be gone
    struck: OptionSet = 0
    placement: tuple[Cell, Card] | None = None
    by_card: bool = False  # the card fits only this cell, rather than the cell only this card
    effort: int = 0  # roughly, how many things the reader must check

    def sentence(self) -> str:
        return self.say(self.struck)


def moves_to_solve(proven: Proven, placed: Mapping[Cell, Card], placements: int | None = None) -> list[Move]:
    """The moves from the cards `placed` to the solution, or to the next so many `placements`."""
    puzzle = proven.puzzle
    for cell, card in placed.items():
        if proven.solution[cell] != card:
            raise PuzzleError(f"{card.label} does not belong in {cell_name(cell, puzzle.size)}.")
    reasoner = kind_of(puzzle).reasoner(puzzle)
    pencilled = set_of(option_at(cell, card) for cell, card in placed.items())
    walk = _Walk(reasoner, reasoner.place(reasoner.start(puzzle), pencilled), proven.solution)
    moves = []
    while not walk.finished and placements != 0:
        moves.append(walk.step())
        if placements and moves[-1].placement:
            placements -= 1
    return _without_idle_eliminations(moves)


def _without_idle_eliminations(moves: list[Move]) -> list[Move]:
    kept, needed = [], 0
    for move in reversed(moves):
        if move.placement or move.struck & needed:
            kept.append(replace(move, struck=move.struck & needed))
            needed |= move.notes
    return kept[::-1]


class _Walk:
    def __init__(self, reasoner: Reasoner, start: Position, solution: FullGrid) -> None:
        self._reasoner = reasoner
        self._solution = solution
        self._paper = start  # the cards written in, with nothing struck out
        self._struck = 0
        self._taken: list[Deduction] = []
        grade = level_needed(reasoner, start)
        self._levels = LEVELS if grade == BEYOND else LEVELS[: LEVELS.index(grade) + 1]

    @property
    def finished(self) -> bool:
        return self._paper.placed.bit_count() == len(self._solution)

    def step(self) -> Move:
        move = self._plainest_placement() or self._elimination() or self._revelation()
        self._struck |= move.struck
        if move.placement:
            cell, card = move.placement
            self._paper = self._reasoner.place(self._paper, 1 << option_at(cell, card))
        return move

    def _view(self, level: str) -> tuple[Position, int]:
        """The position as seen at `level`, and the options that are gone from it only by earlier moves."""
        seen = self._reasoner.look(self._paper, level)
        return seen._replace(options=seen.options & ~self._struck), seen.options & self._struck

    def _plainest_placement(self) -> Move | None:
        for level in self._levels:
            if moves := list(self._placements(level)):
                return min(moves, key=lambda move: move.effort)
        return None

    def _placements(self, level: str) -> Iterator[Move]:
        reasoner, paper = self._reasoner, self._paper
        position, notes = self._view(level)
        for option in members(only_cards(reasoner, position)):
            used = notes & cell_mask(cell_of(option))
            effort = reasoner.effort_in_cell(paper, cell_of(option), level) + used.bit_count()
            say = partial(say_only_card, reasoner, paper, option, used, self._leaves(used), level)
            yield Move(level, say, used, placement=split(option), effort=effort)
        for option in members(only_cells(reasoner, position, level)):
            used = notes & reasoner.space.card_mask(card_of(option))
            say = partial(say_only_cell, reasoner, paper, option, used, level)
            effort = paper.left.bit_count() + used.bit_count()
            yield Move(level, say, used, placement=split(option), by_card=True, effort=effort)

    def _leaves(self, notes: OptionSet) -> int:
        """The options left by what earlier moves said outright, in striking out `notes`."""
        return reduce(and_, (taken.leaves for taken in self._taken if taken.struck & notes), -1)

    def _elimination(self) -> Move | None:
        """The shortest to say, of those that lead to a placement if any does. A what-if comes last."""
        found: list[tuple[Deduction, str, int]] = []
        for level in self._levels:
            if level == EXPERT and found:
                break
            position, notes = self._view(level)
            deductions = chain.from_iterable(techniques(self._reasoner, position, level))
            found += [(each, level, notes & each.region) for each in deductions]
        if not found:
            return None
        useful = [each for each in found if self._leads_to_placement(each[0].struck)]
        best, level, notes = min(useful or found, key=lambda each: len(each[0].sentence(each[0].struck)))
        self._taken.append(best)
        # Saying what a cell is also rules out the cards that only a keener eye had rejected on sight.
        said = self._paper.options & ~best.leaves & ALL_CARDS * spread(cells_in(best.struck))
        return Move(
            level, partial(say_deduction, self._reasoner, best.sentence, notes), notes, best.struck | said
        )

    def _leads_to_placement(self, struck: OptionSet) -> bool:
        position, _ = self._view(self._levels[-1])
        after = position._replace(options=position.options & ~struck)
        return bool(only_cards(self._reasoner, after) or only_cells(self._reasoner, after, self._levels[-1]))

    def _revelation(self) -> Move:
        position, _ = self._view(LEVELS[-1])
        options = position.options ^ position.placed
        cell = min(cells_in(options), key=lambda cell: cards_at(options, cell).bit_count())
        card, name = self._solution[cell], cell_name(cell, self._reasoner.size)
        text = f"No short deduction helps here, so take this one on trust: {name} is {card.label}."
        return Move(BEYOND, lambda _: text, 0, placement=(cell, card))
