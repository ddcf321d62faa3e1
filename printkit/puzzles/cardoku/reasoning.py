"""How a person reasons about Cardoku."""

from collections.abc import Iterator

from printkit.puzzles.bits import OptionSet, cards_at, cell_of, members, spread
from printkit.puzzles.model import EXPERT, HARD, Cell
from printkit.puzzles.reasoner import MOST_ALTERNATIVES, Deduction, Position, Reasoner
from printkit.puzzles.step import Technique


class CardokuReasoner(Reasoner):
    def techniques(self, position: Position, level: str) -> Iterator[Iterator[Deduction]]:
        if level in (HARD, EXPERT):
            yield self._either_way(position)

    def _either_way(self, position: Position) -> Iterator[Deduction]:
        """Whatever clashes with every option of a cell, next door or along its lines, is ruled out."""
        few = self.space.in_cells_with(position.options ^ position.placed, MOST_ALTERNATIVES)
        spared: dict[Cell, OptionSet] = {}
        for option in members(few):
            cell = cell_of(option)
            spared[cell] = spared.get(cell, 0) | self.compatible[option]
        for cell, survivors in spared.items():
            if struck := position.options ^ (position.options & survivors):
                yield Deduction(Technique.EITHER_WAY, struck, spread([cell]), cards_at(few, cell))
