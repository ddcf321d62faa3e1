"""A game's spots: each place where cards lie, with its position and what is dealt to it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from printkit.games.game import Game, Noun, Place
from printkit.language import current_language, say

# How much of a card's height shows when another lies on it in a column.
SPREAD = 0.24


class Spot(NamedTuple):
    """One of the places of a kind. `column` counts in halves where a row is set off against another."""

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


def spots_of(game: Game) -> list[Spot]:
    """List the spots in reading order. In the game's drawing of them, each is two characters wide."""
    places = {place.letter: place for place in game.places.values() if place}
    deals = {letter: game.deal(place) for letter, place in places.items()}
    seen: Counter[str] = Counter()
    spots = []
    for row, line in enumerate(game.table.splitlines()):
        for position, letter in enumerate(line):
            if place := places.get(letter):
                at = seen[letter]
                values = (_nth(values, at) for values in (place.notes, place.suits, place.ranks))
                spots.append(Spot(place, position / 2, row, deals[letter][at], *values))
                seen[letter] += 1
    return spots


def rows_of(spots: Sequence[Spot]) -> list[list[Spot]]:
    """Group spots by row, and move them left as far as they all can go."""
    least = min(spot.column for spot in spots)
    return [
        [spot._replace(column=spot.column - least) for spot in spots if spot.row == row]
        for row in dict.fromkeys(spot.row for spot in spots)
    ]


def name_in_grid(spots: Sequence[Spot], spot: Spot) -> str:
    """Name a spot by its row and its number in that row."""
    rows = list(dict.fromkeys(each.row for each in spots))
    columns = [each.column for each in spots if each.row == spot.row]
    return say("deals.gap", row=rows.index(spot.row) + 1, place=columns.index(spot.column) + 1)


def place_name(place: Place, count: int) -> str:
    """Name `count` such places. Only in English can the plural of a user's own label be guessed."""
    if count == 1:
        return place.name
    if isinstance(place.label, Noun):
        return place.plural or place.label.plural
    return place.plural or (f"{place.label}s" if current_language().is_english else place.label)


def name_in_sentence(place: Place, count: int) -> str:
    """Name `count` such places within a sentence, where other languages may need their capitals."""
    name = place_name(place, count)
    return name.lower() if current_language().is_english else name


def _nth(values: Sequence[str], at: int) -> str:
    """Return one place's value. A single value stands for every place."""
    return values[at % len(values)] if values else ""
