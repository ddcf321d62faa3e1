"""The facts that a step gives as its evidence. Each can be checked on the paper by itself.

These suit every kind of puzzle. A kind adds its own by subclassing `Fact`.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from printkit.cards import SUITS, Card
from printkit.language import say
from printkit.puzzles.model import Cell, LineIndex
from printkit.puzzles.reasoning import notation
from printkit.puzzles.reasoning.notation import Wanted, about_lines, sentence

Cards: TypeAlias = tuple[Card, ...]
Cells: TypeAlias = tuple[Cell, ...]

TAKEN = "taken"  # the rule by which a what-if has used a card, or filled a cell
_NOTES_TO_RESTATE = 2


class Placement(NamedTuple):
    cell: Cell
    card: Card

    def blanks(self, size: int) -> dict[str, str]:
        """Return the blanks {cell} and {card} of a sentence."""
        return {"cell": notation.cells([self.cell], size), "card": notation.card(self.card)}


class Evidence(NamedTuple):
    """Where to look: what a drawing of a step shades."""

    cells: Cells = ()
    lines: tuple[LineIndex, ...] = ()
    cards: Cards = ()  # among those left


class FactContext(NamedTuple):
    """What the wording of a fact depends on, besides the fact."""

    size: int
    about_card: bool = False  # whether the step asks where a card can go, and not what a cell can take
    shown_in: Sequence[int] = ()  # the indexes of the numbered steps of which the fact is a reminder
    just_said: Sequence["Fact"] = ()  # by the step before
    pencil_notes: Mapping[Cell, Cards] = {}  # those that the step starts from


class Fact(ABC):
    """One piece of a step's evidence."""

    @property
    def evidence(self) -> Evidence:
        """What a drawing shades for it, apart from pencil notes."""
        return Evidence()

    @abstractmethod
    def sentences(self, context: FactContext) -> list[str]:
        """Put the fact in words."""

    def leads(self, size: int) -> list[str]:
        """Word it for the nudge towards a cell's only card, which must not name that card."""
        return []


@dataclass(frozen=True)
class Barred(Fact):
    """By one rule, none of `cards` can go in any of `cells`, because of the cards `by` on the grid."""

    rule: str  # the key of its sentences, such as a pair rule's name
    cells: Cells
    cards: Cards
    by: tuple[Placement, ...]
    lines: tuple[LineIndex, ...] = ()
    names_suits: bool = False  # as in `PairRule`

    @property
    def evidence(self) -> Evidence:
        return Evidence(tuple(cell for cell, _ in self.by), self.lines)

    def sentences(self, context: FactContext) -> list[str]:
        return [self._about_card(context.size) if context.about_card else self._about_cell(context.size)]

    def leads(self, size: int) -> list[str]:
        return [self._about_cell(size)]

    def _about_cell(self, size: int) -> str:
        cell, by = notation.cells(self.cells, size), [card for _, card in self.by]
        if self.rule == TAKEN:
            return sentence("cell.taken", len(self.cards), cards=notation.cards(self.cards, "and"))
        if not self.names_suits:
            ranks = notation.ranks(self.cards, "subject", "nor")
            neighbours = notation.ranks(by, "object", "and")
            count = len({card.rank for card in self.cards})
            return sentence(f"cell.{self.rule}", count, cell=cell, ranks=ranks, neighbours=neighbours)
        touched = {card.suit for card in by}
        if untouched := set(SUITS) - touched:
            suits = {"suits": notation.suits(touched, "and"), "open": notation.suits(untouched, "or")}
            return sentence(f"cell.{self.rule}", cell=cell, **suits)
        return sentence("cell.all_suits", cell=cell)

    def _about_card(self, size: int) -> str:
        if self.lines:
            return about_lines(self.rule, self.lines, size, rank=notation.ranks(self.cards, "object"))
        return sentence(
            f"card.{self.rule}",
            len(self.cells),
            cells=notation.cells(self.cells, size),
            suit=notation.noun(Wanted(None, self.cards[0].suit), "object"),
            neighbours=notation.ranks((card for _, card in self.by), "object"),
        )


@dataclass(frozen=True)
class Noted(Fact):
    """Earlier steps ruled these out."""

    ruled_out: tuple[Placement, ...]

    def sentences(self, context: FactContext) -> list[str]:
        cells = list(dict.fromkeys(cell for cell, _ in self.ruled_out))
        alike: dict[frozenset[Card], list[Cell]] = {}
        for cell in cells:
            alike.setdefault(frozenset(card for at, card in self.ruled_out if at == cell), []).append(cell)
        if len(alike) > _NOTES_TO_RESTATE:
            return [sentence("noted.roughly", cells=notation.cells(cells, context.size))]
        return [
            _reminder(
                "noted.exactly",
                context,
                len(at),
                cells=notation.cells(at, context.size),
                cards=notation.cards(cards, "nor"),
            )
            for cards, at in alike.items()
        ]


@dataclass(frozen=True)
class Candidates(Fact):
    """The pencil notes of a cell: it can only be one of `cards`."""

    cell: Cell
    cards: Cards

    def sentences(self, context: FactContext) -> list[str]:
        if self in context.just_said:
            return [sentence("cell.same_candidates", cell=notation.cells([self.cell], context.size))]
        return state_pencil_notes([self], context.size)


@dataclass(frozen=True)
class Places(Fact):
    """The pencil notes of a card: it can only go in one of `cells`."""

    card: Card
    cells: Cells

    def sentences(self, context: FactContext) -> list[str]:
        return state_pencil_notes([self], context.size)


@dataclass(frozen=True)
class Limited(Fact):
    """Each of `cells` must be one of the `wanted` cards."""

    cells: Cells
    wanted: tuple[Wanted, ...]

    def sentences(self, context: FactContext) -> list[str]:
        cells, wanted = notation.cells(self.cells, context.size), notation.wanted(self.wanted, "subject")
        return [_reminder("cell.recalled", context, len(self.cells), cell=cells, wanted=wanted)]


def state_pencil_notes(facts: Sequence[Fact], size: int) -> list[str]:
    """Word the pencil notes among `facts`. Cells or cards with the same notes share a sentence."""
    cells_with: dict[Cards, list[Cell]] = {}
    cards_with: dict[Cells, list[Card]] = {}
    for fact in facts:
        if isinstance(fact, Candidates):
            cells_with.setdefault(fact.cards, []).append(fact.cell)
        elif isinstance(fact, Places):
            cards_with.setdefault(fact.cells, []).append(fact.card)
    of_cells = [
        sentence(
            "cell.candidates", len(cells), cells=notation.cells(cells, size), cards=notation.cards(cards)
        )
        for cards, cells in cells_with.items()
    ]
    of_cards = [
        sentence(
            "card.places",
            len(cards),
            cards=notation.cards(cards, "and"),
            cells=notation.cells(cells, size, "or"),
        )
        for cells, cards in cards_with.items()
    ]
    return of_cells + of_cards


def _reminder(key: str, context: FactContext, count: int, **blanks: str) -> str:
    """Word a reminder, which names the steps that showed it if they are numbered."""
    if not context.shown_in:
        return sentence(key, count, **blanks)
    steps = say("notation.steps", len(context.shown_in), numbers=notation.step_numbers(context.shown_in))
    return sentence(f"{key}_from", count, steps=steps, **blanks)
