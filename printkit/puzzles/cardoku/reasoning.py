"""Cardoku's own technique, "either way": finding it, and putting it in words."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.cards import Card
from printkit.language import say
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
    set_of,
    spread,
)
from printkit.puzzles.model import EXPERT, HARD, Cell
from printkit.puzzles.pair_rules import NEXT_RANK, SAME_RANK, SAME_SUIT, PairRule, reach
from printkit.puzzles.reasoning import notation
from printkit.puzzles.reasoning.explainer import Argument, Explainer, as_cards, as_placements
from printkit.puzzles.reasoning.facts import Candidates, Cards, Cells, Fact, FactContext
from printkit.puzzles.reasoning.notation import sentence
from printkit.puzzles.reasoning.reasoner import MOST_ALTERNATIVES, Deduction, Position, Reasoner
from printkit.puzzles.reasoning.step import Step, Technique

_RULES = {rule.name: rule for rule in (SAME_SUIT, SAME_RANK, NEXT_RANK)}


class CardokuReasoner(Reasoner):
    def techniques(self, position: Position, level: str) -> Iterator[Iterator[Deduction]]:
        if level in (HARD, EXPERT):
            yield self._either_way(position)

    def _either_way(self, position: Position) -> Iterator[Deduction]:
        """Rule out whatever clashes with every candidate of a cell, next door or along its lines."""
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
        return Argument([Candidates(source, choices), *clashes], relies_on, target, step_type=EitherWayStep)

    def _rule_broken(self, source: Cell, choice: Card, cell: Cell, card: Card) -> PairRule:
        return next(
            rule
            for rule in self.pair_rules
            if reach(rule, source, self.reasoner.size) & spread([cell]) and rule.bars(choice) >> card & 1
        )


@dataclass(frozen=True)
class Clash(Fact):
    """Any of `cards` in any of `cells` would break one of `rules` with each candidate of `source`."""

    source: Cell
    cells: Cells
    cards: Cards
    rules: tuple[str, ...]

    def sentences(self, context: FactContext) -> list[str]:
        """Go through the candidates if they break different rules, and one rule to each says it all."""
        by_rule: dict[str | None, list[Card]] = {}
        for choice in context.pencil_notes[self.source]:
            broken = (rule for rule in self.rules if not set_of(self.cards) & ~_RULES[rule].bars(choice))
            by_rule.setdefault(next(broken, None), []).append(choice)
        count, cards = len(self.cells), notation.cards(self.cards, "nor")
        source, cells = notation.cells([self.source], context.size), notation.cells(self.cells, context.size)
        if None in by_rule or len(by_rule) == 1:
            return [sentence("clash." + "_".join(self.rules), count, source=source, cells=cells, cards=cards)]
        any_cell = notation.cells(self.cells, context.size, "or")
        return [
            sentence("cases.question", count, cells=any_cell, cards=notation.cards(self.cards)),
            *(
                sentence(f"cases.{rule}", source=source, choices=notation.cards(each))
                for rule, each in by_rule.items()
            ),
            sentence("cases.so", count, cells=cells, cards=cards),
        ]


class EitherWayStep(Step):
    def nudge(self) -> list[str]:
        ((source, choices),) = self.pencil_notes.items()
        rules = {rule for fact in self.facts if isinstance(fact, Clash) for rule in fact.rules}
        sort = "_rank" if SAME_SUIT.name not in rules else "_suit" if len(rules) == 1 else ""
        blanks = {"source": notation.cells([source], self.size), "cells": self.name_targets()}
        return [say(f"nudge.either_way{sort}", len(choices), **blanks)]
