"""Dealing a full Cardoku grid."""

from printkit.cards import DECK
from printkit.puzzles.bits import STRIDE, cards_at
from printkit.puzzles.cardoku.rules import CELLS
from printkit.puzzles.chance import Chance
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import Solution


def deal_grid(kind: Kind, chance: Chance) -> Solution | None:
    options = kind.space.all_options
    deck = chance.shuffled(DECK)
    grid = []
    for cell in CELLS:
        fitting = cards_at(options, cell)
        card = next((card for card in deck if fitting >> card & 1), None)
        if card is None:
            return None
        deck.remove(card)
        grid.append(card)
        options &= kind.compatible[cell * STRIDE + card]
    return tuple(grid)
