"""`Explainer`, which gives the facts behind what a reasoner sees and deduces."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations
from operator import or_
from typing import NamedTuple

from printkit.cards import DECK, Card
from printkit.puzzles.bits import ALL_CARDS, CandidateSet, CardSet, members, split
from printkit.puzzles.model import Cell, LineIndex
from printkit.puzzles.pair_rules import PairRule, lines, lines_first, reach
from printkit.puzzles.reasoning.facts import Barred, Cards, Fact, Placement
from printkit.puzzles.reasoning.reasoner import Deduction, Position, Reasoner
from printkit.puzzles.reasoning.step import ChainLink, Step


class Argument(NamedTuple):
    """The evidence and the effect of one step."""

    facts: Sequence[Fact]
    relies_on: CandidateSet = 0  # candidates that earlier steps must have struck out
    struck: CandidateSet = 0
    links: Sequence[ChainLink] = ()
    step_type: type[Step] = Step


class Explainer:
    """Gives the facts behind a reasoner's work. This one knows only of pair rules.

    Each `paper` is a position with its cards written in and nothing else struck out.
    """

    def __init__(self, reasoner: Reasoner, pair_rules: Sequence[PairRule] = ()) -> None:
        self.reasoner = reasoner
        self.pair_rules = pair_rules

    def checks_in_cell(self, paper: Position, cell: Cell, level: str) -> int:
        """Estimate how many things a person must check to see which cards fit a cell."""
        return paper.left.bit_count()

    def against_cards(self, paper: Position, cell: Cell, cards: CardSet, level: str) -> list[Fact]:
        """Return why one cell rejects `cards` on sight, by as few rules as will do."""
        bars = {rule: dict(self._bars(paper, cell, rule)) for rule in self.pair_rules}
        barred = {rule: reduce(or_, bars[rule].values(), 0) for rule in self.pair_rules}
        for count in range(len(self.pair_rules) + 1):
            for rules in combinations(self.pair_rules, count):
                facts: list[Fact] = []
                rest = cards
                for rule in rules:
                    lost = rest & barred[rule]
                    # Naming every neighbouring suit tells the reader which suits are open.
                    by = [each for each, bar in bars[rule].items() if bar & lost or rule.names_suits]
                    facts.append(
                        Barred(rule.name, (cell,), as_cards(lost), tuple(by), names_suits=rule.names_suits)
                    )
                    rest ^= lost
                if not rest:
                    return facts
        raise AssertionError("The rules do not bar those cards.")

    def against_cells(self, paper: Position, cells: list[Cell], card: Card, level: str) -> list[Fact]:
        """Return why `cells` reject one card on sight."""
        facts: list[Fact] = []
        for rule in lines_first(self.pair_rules):
            find = self._barred_in_lines if rule.groups is lines else self._barred_in_cells
            fact = find(paper, cells, card, rule)
            if fact.cells:
                facts.append(fact)
                cells = [cell for cell in cells if cell not in fact.cells]
        return facts

    def argue(
        self, paper: Position, notes: CandidateSet, level: str, deduction: Deduction, target: CandidateSet
    ) -> Argument:
        """Return why one of the kind's own techniques strikes out `target`, once `notes` are struck out."""
        raise NotImplementedError("A kind whose reasoner has techniques must explain them.")

    def clued_lines(self, paper: Position, step: Step) -> tuple[LineIndex, ...]:
        """Return every line whose clue a step uses, whether or not its sentences mention that."""
        return ()

    def impasse(self, paper: Position) -> Fact | None:
        """Return a rule that plainly cannot be met any more, in a supposed position."""
        return None

    def _bars(self, paper: Position, cell: Cell, rule: PairRule) -> Iterator[tuple[Placement, CardSet]]:
        """Yield the cards on the grid that bear on a cell by one rule, each with the cards that it bars."""
        near = paper.placed & ALL_CARDS * reach(rule, cell, self.reasoner.size)
        return ((each, rule.bars(each.card)) for each in as_placements(near))

    def _barred_in_lines(self, paper: Position, cells: list[Cell], card: Card, rule: PairRule) -> Barred:
        blockers = as_placements(paper.placed & rule.bars(card) * self.reasoner.space.everywhere)
        rest, found, by = set(cells), [], set()
        for line, along in enumerate(lines(self.reasoner.size)):
            if rest.intersection(along) and (inside := [each for each in blockers if each.cell in along]):
                rest.difference_update(along)
                found.append(line)
                by.update(inside)
        lost = tuple(cell for cell in cells if cell not in rest)
        return Barred(rule.name, lost, (card,), tuple(sorted(by)), tuple(found))

    def _barred_in_cells(self, paper: Position, cells: list[Cell], card: Card, rule: PairRule) -> Barred:
        by = {
            cell: each
            for cell in sorted(cells)
            for each, bar in self._bars(paper, cell, rule)
            if bar >> card & 1
        }
        return Barred(rule.name, tuple(by), (card,), tuple(sorted(set(by.values()))))


def as_cards(cards: CardSet) -> Cards:
    return tuple(DECK[card] for card in members(cards))


def as_placements(candidates: CandidateSet) -> tuple[Placement, ...]:
    return tuple(Placement(*split(candidate)) for candidate in members(candidates))
