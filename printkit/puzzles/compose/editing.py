"""Changing a puzzle by hand. Each change gives a new puzzle, which may well have no solution."""

from collections.abc import Mapping
from dataclasses import replace

from printkit.cards import Card
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import kind_of
from printkit.puzzles.model import Cell, Puzzle


def blank(kind: Kind) -> Puzzle:
    unset = (None,) * kind.size if kind.clues else ()
    return Puzzle(kind.name, (None,) * kind.size**2, kind.deck, unset, unset)


def with_cell(puzzle: Puzzle, cell: Cell, card: Card | None) -> Puzzle:
    """Put `card` in a cell, or empty it, keeping the cards to place in step.

    The card that was there joins the cards to place, unless a card from outside the puzzle replaces it. A
    full grid drops its spare cards, so that emptying cells then lists exactly the cards taken off.
    """
    grid = (*puzzle.grid[:cell], card, *puzzle.grid[cell + 1 :])
    cards, old = set(puzzle.cards), puzzle.grid[cell]
    if old and old in kind_of(puzzle).deck and (card is None or card in cards or card in puzzle.grid):
        cards.add(old)
    return replace(puzzle, grid=grid, cards=tuple(sorted(cards.difference(grid))) if None in grid else ())


def with_givens(puzzle: Puzzle, givens: Mapping[Cell, Card]) -> Puzzle:
    """Move cards from those to place into empty cells."""
    grid = tuple(givens.get(cell, card) for cell, card in enumerate(puzzle.grid))
    return replace(
        puzzle, grid=grid, cards=tuple(card for card in puzzle.cards if card not in givens.values())
    )


def with_clue(puzzle: Puzzle, line: int, clue: str | None) -> Puzzle:
    """Set or unset the clue of a line, counting the rows and then the columns."""
    clues = [*puzzle.rows, *puzzle.columns]
    clues[line] = clue
    return replace(puzzle, rows=tuple(clues[: puzzle.size]), columns=tuple(clues[puzzle.size :]))


def with_cards(puzzle: Puzzle, cards: list[Card] | None) -> Puzzle:
    """Set the cards to place; None stands for the rest of the deck."""
    chosen = kind_of(puzzle).rest_of_deck(puzzle.grid) if cards is None else tuple(sorted(cards))
    return replace(puzzle, cards=chosen)
