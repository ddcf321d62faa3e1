"""The solver's way through a puzzle, one plainest move at a time, without the moves that lead nowhere."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from printkit.cards import Card
from printkit.errors import PuzzleError
from printkit.puzzles.bits import ALL_CARDS, STRIDE, cards_at, cells_in, members, set_of, split
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import BEYOND, LEVELS, Solution, cell_name
from printkit.puzzles.reasoner import Position, Reasoner
from printkit.puzzles.solver import deductions, level_needed, only_cards, only_cells
from printkit.puzzles.validator import Proven
from printkit.puzzles.words import clauses, labels, names

_NOTES_TO_RESTATE = 4


@dataclass(frozen=True)
class Move:
    """A placement, or an elimination. Its sentence is built only if it is asked for."""

    level: str
    wording: Callable[[int], str]  # takes `struck`
    notes: int  # options, struck out by earlier moves, that this one needs to be gone
    struck: int = 0
    placement: tuple[int, Card] | None = None
    by_card: bool = False  # the card fits only this cell, rather than the cell only this card
    effort: int = 0  # roughly, how many things the reader must check

    def sentence(self) -> str:
        return self.wording(self.struck)


def moves_to_solve(proven: Proven, placed: Mapping[int, Card], placements: int | None = None) -> list[Move]:
    """The moves from the cards `placed` to the solution, or to the next so many `placements`."""
    puzzle = proven.puzzle
    for cell, card in placed.items():
        if proven.solution[cell] != card:
            raise PuzzleError(f"{card.label} does not belong in {cell_name(cell, puzzle.size)}.")
    reasoner = KINDS[puzzle.kind].reasoner(puzzle)
    pencilled = set_of(cell * STRIDE + card for cell, card in placed.items())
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
    def __init__(self, reasoner: Reasoner, start: Position, solution: Solution) -> None:
        self._reasoner = reasoner
        self._solution = solution
        self._paper = start  # the cards written in, with nothing struck out
        self._struck = 0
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
            self._paper = self._reasoner.place(self._paper, 1 << cell * STRIDE + card)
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
            used = notes & ALL_CARDS << option // STRIDE * STRIDE
            effort = reasoner.effort_in_cell(paper, option // STRIDE, level) + used.bit_count()
            wording = partial(_say_only_card, reasoner, paper, option, used, level)
            yield Move(level, wording, used, placement=split(option), effort=effort)
        for option in members(only_cells(reasoner, position, level)):
            used = notes & reasoner.space.everywhere << option % STRIDE
            wording = partial(_say_only_cell, reasoner, paper, option, used, level)
            effort = paper.left.bit_count() + used.bit_count()
            yield Move(level, wording, used, placement=split(option), by_card=True, effort=effort)

    def _elimination(self) -> Move | None:
        for level in self._levels:
            position, notes = self._view(level)
            if found := deductions(self._reasoner, position, level):
                best = max(found, key=lambda deduction: self._leads_to_placement(deduction.struck))
                used = notes & best.region
                return Move(
                    level, partial(_say_deduction, self._reasoner, best.sentence, used), used, best.struck
                )
        return None

    def _leads_to_placement(self, struck: int) -> bool:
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


def _say_only_card(reasoner: Reasoner, paper: Position, option: int, notes: int, level: str, _: int) -> str:
    cell, card = split(option)
    name = cell_name(cell, reasoner.size)
    if paper.left == 1 << card:
        return f"The last card, {card.label}, goes in {name}."
    noted = cards_at(notes, cell)
    reasons = reasoner.why_not_in_cell(paper, cell, paper.left & ~noted & ~(1 << card), level)
    if noted.bit_count() > _NOTES_TO_RESTATE:
        reasons.append("the rest were ruled out above")
    elif noted:
        reasons.append(
            f"{labels(noted, 'and')} {'was' if noted.bit_count() == 1 else 'were'} ruled out above"
        )
    return f"Only {card.label} fits {name}: {'; '.join(reasons)}."


def _say_only_cell(reasoner: Reasoner, paper: Position, option: int, notes: int, level: str, _: int) -> str:
    cell, card = split(option)
    noted = cells_in(notes)
    others = sorted(set(range(reasoner.space.cells)).difference(cells_in(paper.placed), noted, [cell]))
    reasons = reasoner.why_not_in_cells(paper, others, card, level) if others else []
    if noted:
        reasons.append(
            f"{names(noted, reasoner.size)} {'was' if len(noted) == 1 else 'were'} ruled out above"
        )
    return f"{card.label} can only go in {cell_name(cell, reasoner.size)}: {'; '.join(reasons)}."


def _say_deduction(reasoner: Reasoner, sentence: Callable[[int], str], notes: int, struck: int) -> str:
    if not notes:
        return sentence(struck)
    cells, size = cells_in(notes), reasoner.size
    if notes.bit_count() > _NOTES_TO_RESTATE:
        return f"{sentence(struck)} (This uses what was ruled out above in {names(cells, size)}.)"
    gone = clauses(f"{labels(cards_at(notes, cell), 'and')} in {cell_name(cell, size)}" for cell in cells)
    return f"{sentence(struck)} (Ruled out above: {gone}.)"
