"""How a person reasons about Cardoku."""

from collections.abc import Iterator
from functools import partial

from printkit.cards import DECK, RANKS, Card
from printkit.names import listed
from printkit.puzzles.bits import (
    OF_SUIT,
    CardSet,
    OptionSet,
    cards_at,
    cell_mask,
    cell_of,
    members,
    set_of,
    split,
)
from printkit.puzzles.cardoku.rules import RANKS_BY_SIZE, line_mates, neighbours
from printkit.puzzles.model import EXPERT, HARD, Cell, cell_name, lines_of
from printkit.puzzles.phrases import clauses, denial, labels, names, rank_noun, some, suit_noun
from printkit.puzzles.reasoner import MOST_ALTERNATIVES, Deduction, Position, Reasoner

_CARDS_TO_NAME = 5
_CLASHES_TO_EXPLAIN = 3


class CardokuReasoner(Reasoner):
    def techniques(self, position: Position, level: str) -> Iterator[Iterator[Deduction]]:
        if level in (HARD, EXPERT):
            yield self._common_clashes(position)

    def _common_clashes(self, position: Position) -> Iterator[Deduction]:
        """Whatever clashes with every option of a cell, next door or along its lines, is ruled out."""
        few = self.space.in_cells_with(position.options ^ position.placed, MOST_ALTERNATIVES)
        spared: dict[int, int] = {}
        for option in members(few):
            cell = cell_of(option)
            spared[cell] = spared.get(cell, 0) | self.compatible[option]
        for cell, survivors in spared.items():
            if struck := position.options ^ (position.options & survivors):
                sentence = partial(_say_clashes, self.size, cell, cards_at(few, cell))
                yield Deduction(struck, cell_mask(cell), sentence)

    def effort_in_cell(self, position: Position, cell: Cell, level: str) -> int:
        return (position.left & sum(_open_suits(_grid(position), cell, self.size))).bit_count()

    def why_not_in_cell(self, position: Position, cell: Cell, cards: CardSet, level: str) -> list[str]:
        grid = _grid(position)
        open_suits = _open_suits(grid, cell, self.size)
        reasons = []
        if cards & ~sum(open_suits):
            touched = [suit for suit in OF_SUIT if suit not in open_suits]
            reasons.append(f"it touches {_suits(touched, 'and')}, so it is {_suits(open_suits, 'or')}")
        cards &= sum(open_suits)
        if cards.bit_count() > _CARDS_TO_NAME:
            return [
                *reasons,
                "the others left would repeat a rank in its lines or be next in rank to a neighbour",
            ]
        ranks_in_line = {grid[other].rank for other in line_mates(cell, self.size) if other in grid}
        if repeats := set_of(card for card in members(cards) if DECK[card].rank in ranks_in_line):
            reasons.append(f"{labels(repeats, 'and')} would repeat a rank in its row or column")
        if cards ^ repeats:
            reasons.append(f"{labels(cards ^ repeats, 'and')} would be next in rank to a neighbour")
        return reasons

    def why_not_in_cells(self, position: Position, cells: list[Cell], card: Card, level: str) -> list[str]:
        grid = _grid(position)
        reasons = []

        lines = []
        for name, line in lines_of(self.size).items():
            has_rank = any(grid[cell].rank == card.rank for cell in line if cell in grid)
            if has_rank and any(cell in line for cell in cells):
                lines.append(name)
                cells = [cell for cell in cells if cell not in line]
        if lines:
            reasons.append(
                f"{listed(lines)} already {_verb(lines, 'has', 'have')} {some(1, rank_noun(card))}"
            )

        beside = {
            cell: [grid[other] for other in neighbours(cell, self.size) if other in grid] for cell in cells
        }
        by_suit = [cell for cell in cells if any(other.suit == card.suit for other in beside[cell])]
        by_rank = [cell for cell in cells if cell not in by_suit]
        ranks = (DECK[(card + step) % len(RANKS)] for step in (-1, 1))
        next_ranks = listed(
            (some(1, rank_noun(other)) for other in ranks if other.rank in RANKS_BY_SIZE[self.size]), "or"
        )
        for group, what in ((by_suit, some(1, suit_noun(card))), (by_rank, next_ranks)):
            if group:
                reasons.append(f"{names(group, self.size)} {_verb(group, 'touches', 'touch')} {what}")
        return reasons


def _grid(position: Position) -> dict[Cell, Card]:
    return dict(map(split, members(position.placed)))


def _open_suits(grid: dict[Cell, Card], cell: Cell, size: int) -> list[int]:
    beside = set_of(grid[other] for other in neighbours(cell, size) if other in grid)
    return [suit for suit in OF_SUIT if not suit & beside]


def _suits(suits: list[int], joint: str) -> str:
    return listed((some(1, suit_noun(DECK[suit.bit_length() - 1])) for suit in suits), joint)


def _verb(subjects: list[int] | list[str], singular: str, plural: str) -> str:
    return singular if len(subjects) == 1 else plural


def _say_clashes(size: int, cell: Cell, cards: CardSet, struck: OptionSet) -> str:
    opening = f"{cell_name(cell, size)} can only be {labels(cards)}."
    victims: dict[tuple[int, str], int] = {}
    for other_cell, other in map(split, members(struck)):
        reasons = sorted({_clash(DECK[card], other) for card in members(cards)})
        key = other_cell, listed(reasons, "or")
        victims[key] = victims.get(key, 0) | 1 << other
    if len(victims) > _CLASHES_TO_EXPLAIN:
        return f"{opening} Whichever it is, the rules then say that {denial(struck, size)}."
    ruled_out = clauses(
        f"{labels(lost, 'and')} in {cell_name(other_cell, size)} ({reason})"
        for (other_cell, reason), lost in victims.items()
    )
    each = "Either" if cards.bit_count() == 2 else "Each"
    return f"{opening} {each} rules out {ruled_out}."


def _clash(card: Card, other: Card) -> str:
    if card == other:
        return "same card"
    if card.rank == other.rank:
        return "same rank"
    return "same suit" if card.suit == other.suit else "next rank"
