"""A game's table for the screen: a sheet of all its faces, and its mat with more or less room for columns."""

import math
from functools import cached_property
from itertools import accumulate

from printkit.decks.deck import Deck
from printkit.decks.kit.mat import MatPlan, plan_mat
from printkit.games.game import Game
from printkit.games.spots import spots_of
from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.marks import Group
from printkit.geometry.plane import Size, shift

SHEET_PAGE, FIRST_MAT_PAGE = 1, 2

# How many cards a column can show before they must close up. A screen takes the mat that suits its shape.
_COLUMN_LENGTHS = (7, 9, 12, 16, 20)


def number_faces(game: Game) -> dict[tuple[str, str], int]:
    """Return the place of each rank and suit among a `ScreenTable`'s faces."""
    numbers: dict[tuple[str, str], int] = {}
    for number, card in enumerate(card for card in game.card_types if card.copies):
        numbers.setdefault((card.rank, card.suit.name if card.suit else ""), number)
    return numbers


class ScreenTable:
    """The pictures that a game is played with. The sheet has the `faces` in turn, and then the back."""

    def __init__(self, deck: Deck) -> None:
        self.deck, game = deck, deck.design.game
        # Photos may make the copies of a card differ. The first stands for them all.
        copies = [each.copies for each in game.card_types if each.copies]
        self.faces = [deck.cards[at] for at in accumulate(copies[:-1], initial=0)]
        # A solitaire is played on the mat alone, so it has even the piles that its printed mat leaves off.
        self.spots = [spot for spot in spots_of(game) if spot.place.on_mat or game.win]
        card = deck.design.card
        self.columns = math.ceil(math.sqrt((len(copies) + 1) * card.height / card.width))
        self.rows = math.ceil((len(copies) + 1) / self.columns)

    @cached_property
    def mats(self) -> list[MatPlan]:
        has_columns = any(spot.place.spread for spot in self.spots)
        lengths = _COLUMN_LENGTHS if has_columns else _COLUMN_LENGTHS[:1]
        return [plan_mat(self.deck.design, self.spots, length) for length in lengths]

    def document(self) -> Document:
        return Document(Pages(1 + len(self.mats), self._draw_page), "Table")

    def _draw_page(self, number: int) -> Page:
        if number >= FIRST_MAT_PAGE:
            mat = self.mats[number - FIRST_MAT_PAGE]
            return Page(mat.size, mat.marks_in(mat.size.rect))
        sides, card = self.deck.sides, self.deck.design.card
        # Every card has the same back here, since one of its own would give a hidden card away.
        cells = (
            Group(marks, shift(at % self.columns * card.width, at // self.columns * card.height), card.rect)
            for at, marks in enumerate([*map(sides.face, self.faces), sides.back()])
        )
        return Page(Size(self.columns * card.width, self.rows * card.height), tuple(cells))
