"""The facts behind Cardoku's reasoning: which card on the grid bars what, and by which rule."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from operator import or_

from printkit.cards import Card
from printkit.puzzles.bits import (
    ALL_CARDS,
    OF_SUIT,
    CardSet,
    OptionSet,
    cards_at,
    cell_mask,
    cells_in,
    spread,
)
from printkit.puzzles.cardoku.rules import line_mates, neighbours, next_ranks, same_rank, same_suit
from printkit.puzzles.explainer import Argument, Explainer, as_cards, as_placements
from printkit.puzzles.facts import Barred, Candidates, Cards, Clash, Fact, Placement, Rule
from printkit.puzzles.model import Cell, cells_of_line
from printkit.puzzles.reasoner import Deduction, Position, Reasoner

# For each rule, quickest to check first: the cells that a card affects, and the cards that it bars there.
_RULES = {
    Rule.SAME_SUIT: (neighbours, same_suit),
    Rule.SAME_RANK: (line_mates, same_rank),
    Rule.NEXT_RANK: (neighbours, next_ranks),
}


class CardokuExplainer(Explainer):
    def __init__(self, reasoner: Reasoner) -> None:
        self.reasoner = reasoner
        self._size = reasoner.size

    def checks_in_cell(self, paper: Position, cell: Cell, level: str) -> int:
        beside = 0
        for other in neighbours(cell, self._size):
            beside |= cards_at(paper.placed, other)
        return sum((paper.left & suit).bit_count() for suit in OF_SUIT if not suit & beside)

    def against_cards(self, paper: Position, cell: Cell, cards: CardSet, level: str) -> list[Fact]:
        """By as few rules as will do."""
        bars = {rule: dict(self._bars(paper, cell, rule)) for rule in _RULES}
        barred = {rule: reduce(or_, bars[rule].values(), 0) for rule in _RULES}
        for count in range(len(_RULES) + 1):
            for rules in combinations(_RULES, count):
                facts: list[Fact] = []
                rest = cards
                for rule in rules:
                    lost = rest & barred[rule]
                    # Every suit next door is worth a word, since that tells which suits are open.
                    by = [each for each, bar in bars[rule].items() if bar & lost or rule is Rule.SAME_SUIT]
                    facts.append(Barred(rule, (cell,), as_cards(lost), tuple(by)))
                    rest ^= lost
                if not rest:
                    return facts
        raise AssertionError("The rules do not bar those cards.")

    def against_cells(self, paper: Position, cells: list[Cell], card: Card, level: str) -> list[Fact]:
        """Whole lines first, since a glance at one settles several cells."""
        facts: list[Fact] = []
        rest = set(cells)
        twins = as_placements(paper.placed & same_rank(card) * self.reasoner.space.everywhere)
        lines, by = [], set()
        for line in range(2 * self._size):
            along = cells_of_line(line, self._size)
            if rest.intersection(along) and (inside := [twin for twin in twins if twin.cell in along]):
                rest.difference_update(along)
                lines.append(line)
                by.update(inside)
        if lines:
            lost = tuple(cell for cell in cells if cell not in rest)
            facts.append(Barred(Rule.SAME_RANK, lost, (card,), tuple(sorted(by)), tuple(lines)))
        for rule in (Rule.SAME_SUIT, Rule.NEXT_RANK):
            culprits = {
                cell: each
                for cell in sorted(rest)
                for each, bar in self._bars(paper, cell, rule)
                if bar >> card & 1
            }
            if culprits:
                facts.append(Barred(rule, tuple(culprits), (card,), tuple(sorted(set(culprits.values())))))
                rest.difference_update(culprits)
        return facts

    def argue(
        self, paper: Position, notes: OptionSet, level: str, deduction: Deduction, target: OptionSet
    ) -> Argument:
        (source,) = cells_in(deduction.cells)
        candidates = as_cards(deduction.cards)
        victims: dict[tuple[Cell, tuple[Rule, ...]], Cards] = {}
        for cell, card in as_placements(target):
            broken = {self._broken(source, candidate, cell, card) for candidate in candidates}
            key = cell, tuple(rule for rule in _RULES if rule in broken)
            victims[key] = (*victims.get(key, ()), card)
        alike: dict[tuple[Cards, tuple[Rule, ...]], list[Cell]] = {}
        for (cell, rules), cards in victims.items():
            alike.setdefault((cards, rules), []).append(cell)
        clashes = (Clash(source, tuple(cells), cards, rules) for (cards, rules), cells in alike.items())
        relies_on = notes & paper.options & cell_mask(source)
        return Argument([Candidates(source, candidates), *clashes], relies_on, target)

    def _bars(self, paper: Position, cell: Cell, rule: Rule) -> Iterator[tuple[Placement, CardSet]]:
        """The cards on the grid that bear on a cell by one rule, each with the cards that it bars."""
        reach, barred_by = _RULES[rule]
        near = paper.placed & ALL_CARDS * spread(reach(cell, self._size))
        return ((each, barred_by(each.card)) for each in as_placements(near))

    def _broken(self, source: Cell, candidate: Card, cell: Cell, card: Card) -> Rule:
        return next(
            rule
            for rule, (reach, barred_by) in _RULES.items()
            if cell in reach(source, self._size) and barred_by(candidate) >> card & 1
        )
