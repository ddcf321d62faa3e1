"""A game's table as separate places, from which both its mat and its set-up diagram are drawn."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from printkit.decks.design import Design
from printkit.decks.game import Game, Place
from printkit.decks.looks import look_flag
from printkit.names import normalise

# How much of a card's height shows when another lies on it in a column.
SPREAD = 0.24


class Spot(NamedTuple):
    """One place. `column` counts in halves where a row is set off against another."""

    place: Place
    column: float
    row: int
    cards: int
    note: str
    suit: str
    rank: str

    @property
    def depth(self) -> float:
        """The height that its cards take as dealt, in cards."""
        return 1 + SPREAD * max(self.cards - 1, 0) * self.place.spread


def spots(game: Game) -> list[Spot]:
    """In reading order. In the drawing of the table, a place is two characters wide."""
    places = {place.letter: place for place in game.places.values() if place}
    deals = {letter: game.deal(place) for letter, place in places.items()}
    seen: Counter[str] = Counter()
    found = []
    for row, line in enumerate(game.table.splitlines()):
        for position, letter in enumerate(line):
            if place := places.get(letter):
                at = seen[letter]
                values = (_nth(values, at) for values in (place.notes, place.suits, place.ranks))
                found.append(Spot(place, position / 2, row, deals[letter][at], *values))
                seen[letter] += 1
    return found


def rows_of(found: Sequence[Spot]) -> list[list[Spot]]:
    """The rows that have a place, moved left as far as they all can go."""
    least = min(spot.column for spot in found)
    return [
        [spot._replace(column=spot.column - least) for spot in found if spot.row == row]
        for row in dict.fromkeys(spot.row for spot in found)
    ]


def spot_content(design: Design, spot: Spot) -> dict[str, Any]:
    ink = next((ink for ink in design.inks if normalise(ink.suit.name) == normalise(spot.suit)), None)
    look = look_flag(spot.place.look)
    return {**design.suit_content(ink), "label": spot.place.name, "note": spot.note, **look}


def _nth(values: Sequence[str], at: int) -> str:
    """A single value stands for every place."""
    return values[at % len(values)] if values else ""
