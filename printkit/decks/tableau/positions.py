"""Pictures of a solitaire's positions, and the names of its cards in text."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from printkit.cards import SUIT_SYMBOLS
from printkit.decks.cards import Face, all_cards
from printkit.decks.inks import Ink
from printkit.decks.sides import Marks, Sides
from printkit.decks.tableau.arranging import (
    Tableau,
    arrange_tableau,
    cards_across,
    draw_headings,
    headings_fit,
)
from printkit.decks.tableau.small_cards import draw_small_side, spot_content
from printkit.games.solitaire.engine import Position
from printkit.games.solitaire.rules import Card
from printkit.games.spots import Spot, spots_of
from printkit.geometry.colours import hex_code
from printkit.geometry.marks import Group, Mark, Stamp, Text
from printkit.geometry.plane import MM, Rect, Size, shift
from printkit.layouts.content import Content, printed
from printkit.layouts.errors import DoesNotFitError
from printkit.layouts.text.markup import escape
from printkit.notices import Notice, Option

_WIDEST_CARD, _LEAST_FACE = 30 * MM, 13.4 * MM
# As multiples of the smallest type: what a card's name needs, and a card's width in a small picture
_NAME_WIDTH, _NAME_HEIGHT, _SMALL_WIDTH = 1.9, 1.1, 3
# Likewise the strip that names a covered card: as high as is of use, and too high to be worth squat cards
_GOOD_STRIP, _FAIR_STRIP = 2.3, 1.7
_WIDER_STRIPS = (0.42, 0.5, 0.6)  # in card widths
_ABOVE_SYMBOL = 0.46  # of a card's height
_UNBOUNDED = 10_000


class _Shape(NamedTuple):
    """How cards are drawn: their height in widths, and how much of that a covered or a missing card takes."""

    ratio: float
    face_up: float
    face_down: float
    empty_row: float


# With too little room for whole cards they grow squat, until each is no more than its name.
_SQUAT = _Shape(1, 0.44, 0.16, 0.7), _Shape(0.72, 0.72, 0.2, 0.85)
_NAME_ALONE = _Shape(0.52, 1, 0.3, 1)


class Positions:
    """Draws the positions of one game.

    A card that lies free has the deck's own face, if that can be read. Any other shows a larger index.
    """

    def __init__(self, sides: Sides) -> None:
        self._sides, self.design = sides, sides.design
        game, card = self.design.game, self.design.card
        self._spots = spots_of(game)
        faces = all_cards(game, self.design.inks)
        self._faces = {(face.rank, face.ink.suit.name if face.ink else ""): face for face in faces}
        self._whole = _Shape(card.height / card.width, min(0.35 * card.width / card.height, 1), 0.11, 0.62)
        self._smallest = self.design.style.theme.smallest_text
        self.name = cache(self._name)
        self._card, self._empty = cache(self._draw_card), cache(self._draw_empty)

    @property
    def cards_in_order(self) -> list[tuple[str, str]]:
        """The rank and suit of each different card, suit by suit."""
        return list(self._faces)

    def draw(self, opening: Position, room: Rect, *, all_headings: bool = False) -> Marks:
        """Draw an opening under the names of its places, or under those that fit, as large as it can be."""
        # The engine has already turned up a stock's first card, which is dealt face down.
        piles = zip(self._spots, opening.piles, opening.hidden, strict=True)
        hidden = (len(cards) if spot.place.face_up == "none" else count for spot, cards, count in piles)
        position = opening._replace(hidden=tuple(hidden))
        for shape in (*self._best_shapes(position, room), _NAME_ALONE):
            tableau = self._arrange(position, room, shape)
            is_readable = self._is_readable(tableau.cards[0].size, shape)
            if is_readable and (not all_headings or headings_fit(self.design, tableau)):
                return (*draw_headings(self.design, tableau), *self._draw_piles(position, tableau, shape))
        problem = Notice("deals.cards_too_small", title=self.design.game.title, room=str(room.size))
        changes = Notice("fit.lower", change=Option("per_page")), Notice("deals.larger_page")
        raise DoesNotFitError.of(problem, changes)

    def card_width(self, position: Position, room: Rect) -> float:
        """Return how wide whole cards would be in a picture of a position."""
        return self._arrange(position, room, self._whole).cards[0].width

    def draw_small(self, position: Position, room: Rect) -> Marks:
        """Draw a position with no more of each card than its name."""
        tableau = self._arrange_small(position, room)
        return (*draw_headings(self.design, tableau), *self._draw_piles(position, tableau, _NAME_ALONE))

    def small_size(self, position: Position) -> Size:
        """Return the room that `draw_small` would like."""
        width = cards_across(self._spots) * _SMALL_WIDTH * self._smallest
        cards, headings = self._arrange_small(position, Rect(0, 0, width, _UNBOUNDED))
        top = min(rect.y for rect in (*cards, *(rect for rect, _ in headings)))
        depths = zip(cards, self._depths(position, _NAME_ALONE), strict=True)
        return Size(width, max(rect.y + depth * rect.height for rect, depth in depths) - top)

    def _arrange_small(self, position: Position, room: Rect) -> Tableau:
        depths, widest = self._depths(position, _NAME_ALONE), _SMALL_WIDTH * self._smallest
        return arrange_tableau(self.design, room, depths, widest=widest, height_ratio=_NAME_ALONE.ratio)

    def _best_shapes(self, position: Position, room: Rect) -> list[_Shape]:
        """List the shapes of card, best first. Spare room goes to the strips that name covered cards."""
        whole = self._whole
        shares = (strip / whole.ratio for strip in _WIDER_STRIPS)
        spread = [whole._replace(face_up=share) for share in shares if whole.face_up < share <= _ABOVE_SYMBOL]

        def merit(shape: _Shape) -> float:
            strip = self._arrange(position, room, shape).cards[0].height * shape.face_up / self._smallest
            return min(strip, _GOOD_STRIP if shape.ratio == whole.ratio else _FAIR_STRIP)

        return sorted([whole, *spread, *_SQUAT], key=merit, reverse=True)

    def _name(self, card: Card) -> str:
        """Write a card as markup: its rank and its suit's symbol, in its ink."""
        face = self._faces[card.rank, card.suit]
        rank = escape(face.short or printed(self.design.names.of_card(face)[0]))
        if not face.ink:
            return rank
        return _in_ink(face.ink, rank + self._sign(face.ink))

    def symbol(self, card: Card) -> str:
        """Write the symbol of a card's suit as markup, in its ink."""
        ink = self._faces[card.rank, card.suit].ink
        return _in_ink(ink, self._sign(ink)) if ink else ""

    def _sign(self, ink: Ink) -> str:
        symbol = ink.suit.symbol
        # In one ink, all text has hollow hearts and diamonds.
        if ink.outlined and not (self.design.style.theme.one_ink and symbol in ("heart", "diamond")):
            return f":outlined_{symbol}:"
        return SUIT_SYMBOLS.get(f"{symbol}s", f":{symbol}:")

    def _arrange(self, position: Position, room: Rect, shape: _Shape) -> Tableau:
        depths = self._depths(position, shape)
        return arrange_tableau(self.design, room, depths, widest=_WIDEST_CARD, height_ratio=shape.ratio)

    def _is_readable(self, card: Size, shape: _Shape) -> bool:
        is_wide = card.width >= _NAME_WIDTH * self._smallest
        return is_wide and (
            shape is _NAME_ALONE or card.height * shape.face_up >= _NAME_HEIGHT * self._smallest
        )

    def _depths(self, position: Position, shape: _Shape) -> list[float]:
        piles = zip(self._spots, position.piles, position.hidden, strict=True)
        return [
            1 + _offsets(spot, len(cards), hidden, shape)[-1] if cards else shape.empty_row
            for spot, cards, hidden in piles
        ]

    def _draw_piles(self, position: Position, tableau: Tableau, shape: _Shape) -> Iterator[Mark]:
        filled_rows = {spot.row for spot, cards in zip(self._spots, position.piles, strict=True) if cards}
        for at, (spot, rect) in enumerate(zip(self._spots, tableau.cards, strict=True)):
            cards, hidden, size = position.piles[at], position.hidden[at], rect.size
            if not cards:
                size = size if spot.row in filled_rows else Size(size.width, size.height * shape.empty_row)
                yield Group(self._empty(at, size), shift(rect.x, rect.y))
                continue
            offsets = _offsets(spot, len(cards), hidden, shape)
            for depth, offset in enumerate(offsets, len(cards) - len(offsets)):
                card, is_free = None if depth < hidden else cards[depth], depth == len(cards) - 1
                marks = self._card(card, size, shape, is_free, 0 if spot.place.spread else len(cards))
                yield Group(marks, shift(rect.x, rect.y + offset * size.height))

    def _draw_empty(self, at: int, size: Size) -> Marks:
        spot = self._spots[at]
        content = {**spot_content(self.design, spot), "rank": self.design.names.of_rank(spot.rank)}
        return self._draw_part(size, {**content, "empty": True})

    def _draw_card(self, card: Card | None, size: Size, shape: _Shape, is_free: bool, count: int) -> Marks:
        """Draw a card at the origin, on a squared pile of `count` if that is not 0. None lies face down."""
        small, face = shape is _NAME_ALONE, self._faces[card.rank, card.suit] if card else None
        marks = list(self._draw_part(size, {"under": True}) if count > 1 and not small else ())
        is_seen_whole = shape.ratio == self._whole.ratio and (is_free or not face)
        if is_seen_whole and (side := self._own_side(face, size.width)):
            marks += draw_small_side(self.design, side, size.rect)
        elif card and face:
            has_symbol = is_free and (shape.face_up <= _ABOVE_SYMBOL or shape is self._whole)
            content = {**self.design.card_content(face), "index": self.name(card), "small": small}
            marks += self._draw_part(size, {**content, "face_up": True, "free": has_symbol})
            marks += self._draw_part(
                Size(size.width, size.height * shape.face_up), {**content, "strip": True}
            )
        else:
            marks += self._draw_part(size, {"face_down": True, "small": small})
        if (count > 1 and not small) if card else count:
            # On a card that lies face up, the count keeps clear of the index.
            lower = size.height * shape.face_up if card else 0
            marks += self.design.draw(
                "deal_card", size.rect.inset(lower, 0, 0, 0), {"count": count, "small": small}
            )
        return tuple(marks)

    def _draw_part(self, size: Size, content: Content) -> Marks:
        return self.design.draw("deal_card", size.rect, content)

    def _own_side(self, face: Face | None, width: float) -> Marks | None:
        """Return the deck's face or back, unless at this width its type or its lines would be too fine."""
        design, scale = self.design, width / self.design.card.width
        if design.style.theme.thinnest_line or width < _LEAST_FACE:
            return None
        side = self._sides.face(face) if face else self._sides.back()
        return side if all(size * scale >= self._smallest for size in _type_sizes(side)) else None


def _in_ink(ink: Ink, markup: str) -> str:
    return f'<font color="{hex_code(ink.colour)}">{markup}</font>'


def _offsets(spot: Spot, count: int, hidden: int, shape: _Shape) -> Sequence[float]:
    """Return how far down each card that shows lies, in card heights."""
    shown = range(count) if spot.place.spread else range(1)
    return [min(at, hidden) * shape.face_down + max(at - hidden, 0) * shape.face_up for at in shown]


def _type_sizes(marks: Iterable[Mark]) -> Iterator[float]:
    for mark in marks:
        if isinstance(mark, Group | Stamp):
            yield from _type_sizes(mark.marks)
        elif isinstance(mark, Text):
            yield mark.size
