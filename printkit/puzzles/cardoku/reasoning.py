"""Cardoku's own technique, "either way": finding it, and putting it in words."""

from collections.abc import Iterator

from printkit.cards import Card
from printkit.puzzles.bits import (
    ALL_CARDS,
    OF_SUIT,
    CandidateSet,
    cards_at,
    cards_in,
    cell_mask,
    cell_of,
    cells_in,
    members,
    spread,
)
from printkit.puzzles.explainer import Argument, Explainer, as_cards, as_placements
from printkit.puzzles.facts import Candidates, Cards, Clash
from printkit.puzzles.model import EXPERT, HARD, Cell
from printkit.puzzles.pair_rules import SAME_SUIT, PairRule, reach
from printkit.puzzles.reasoner import MOST_ALTERNATIVES, Deduction, Position, Reasoner
from printkit.puzzles.step import Technique


class CardokuReasoner(Reasoner):
    def techniques(self, position: Position, level: str) -> Iterator[Iterator[Deduction]]:
        if level in (HARD, EXPERT):
            yield self._either_way(position)

    def _either_way(self, position: Position) -> Iterator[Deduction]:
        """Whatever clashes with every candidate of a cell, next door or along its lines, is ruled out."""
        few = self.space.in_cells_with(position.candidates ^ position.placed, MOST_ALTERNATIVES)
        spared: dict[Cell, CandidateSet] = {}
        for candidate in members(few):
            cell = cell_of(candidate)
            spared[cell] = spared.get(cell, 0) | self.compatible[candidate]
        for cell, survivors in spared.items():
            if struck := position.candidates ^ (position.candidates & survivors):
                yield Deduction(Technique.EITHER_WAY, struck, spread([cell]), cards_at(few, cell))


class CardokuExplainer(Explainer):
    def checks_in_cell(self, paper: Position, cell: Cell, level: str) -> int:
        """Count the cards left in the suits that the cell does not touch."""
        beside = cards_in(paper.placed & ALL_CARDS * reach(SAME_SUIT, cell, self.reasoner.size))
        return sum((paper.left & suit).bit_count() for suit in OF_SUIT if not suit & beside)

    def argue(
        self, paper: Position, notes: CandidateSet, level: str, deduction: Deduction, target: CandidateSet
    ) -> Argument:
        (source,) = cells_in(deduction.cells)
        choices = as_cards(deduction.cards)
        struck: dict[tuple[Cell, tuple[PairRule, ...]], Cards] = {}
        for cell, card in as_placements(target):
            broken = {self._rule_broken(source, choice, cell, card) for choice in choices}
            key = cell, tuple(rule for rule in self.pair_rules if rule in broken)
            struck[key] = (*struck.get(key, ()), card)
        alike: dict[tuple[Cards, tuple[PairRule, ...]], list[Cell]] = {}
        for (cell, rules), cards in struck.items():
            alike.setdefault((cards, rules), []).append(cell)
        clashes = (
            Clash(source, tuple(cells), cards, tuple(rule.name for rule in rules))
            for (cards, rules), cells in alike.items()
        )
        relies_on = notes & paper.candidates & cell_mask(source)
        return Argument([Candidates(source, choices), *clashes], relies_on, target)

    def _rule_broken(self, source: Cell, choice: Card, cell: Cell, card: Card) -> PairRule:
        return next(
            rule
            for rule in self.pair_rules
            if reach(rule, source, self.reasoner.size) & spread([cell]) and rule.bars(choice) >> card & 1
        )
