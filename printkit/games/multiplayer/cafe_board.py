"""GlobalCafe's board: its tables, chairs and stools, who may sit where, and what they score."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from printkit.games.game import Game
from printkit.games.multiplayer.match import Card, require_place
from printkit.games.ranks import MINUS
from printkit.games.spots import Spot, spots_of
from printkit.names import normalise

FULL_TABLE = 4


class Guest(NamedTuple):
    """A seated card, and the nation that it counts as. A joker's is not its own."""

    card: Card
    nation: str

    @property
    def is_joker(self) -> bool:
        return self.nation != self.card.suit


class TableScore(NamedTuple):
    table: int
    guests: int
    is_one_nation: bool

    @property
    def points(self) -> int:
        return self.guests * (2 if self.is_one_nation else 1)

    @property
    def shrinks_hand(self) -> bool:
        return self.is_one_nation and self.guests == FULL_TABLE


@dataclass(frozen=True)
class Board:
    """The board, with the guests on its chairs. Tables, chairs and stools count in reading order from 0."""

    nations: tuple[str, ...]  # of each table
    chairs_at: tuple[tuple[int, ...], ...]  # each table
    tables_at: tuple[tuple[int, ...], ...]  # each chair
    chairs_for: Mapping[str, tuple[int, ...]]  # each nation
    stools: tuple[int, ...]  # the points of each
    guests: Mapping[int, Guest] = field(default_factory=dict)  # by chair

    def is_joker(self, card: Card) -> bool:
        """Say whether a card is of a nation that has no table."""
        return card.suit not in self.chairs_for

    def with_guest(self, chair: int, guest: Guest) -> Self:
        return replace(self, guests={**self.guests, chair: guest})

    def places_for(self, card: Card) -> Iterator[tuple[int, Guest]]:
        """Yield each chair, free or not, that a card's nation allows, with the guest that it would be."""
        for nation in self.chairs_for if self.is_joker(card) else [card.suit]:
            guest = Guest(card, nation)
            yield from ((chair, guest) for chair in self.chairs_for[nation])

    def seating_fault(self, chair: int, guest: Guest) -> str | None:
        """Return the code of the rule that keeps a guest from a chair. Sitting alone is not judged here."""
        if chair in self.guests:
            return "globalcafe.chair_taken"
        if chair not in self.chairs_for.get(guest.nation, ()):
            return "globalcafe.wrong_nation"
        for table in self.tables_at[chair]:
            others = self._guests_at(table)
            alike = sum(other.card.role == guest.card.role for other in others)
            if alike == 2 or alike == len(others) == 1:
                return (
                    "globalcafe.too_many_ladies" if guest.card.role == "lady" else "globalcafe.too_many_men"
                )
        return None

    def scores_for(self, chair: int, guest: Guest) -> list[TableScore]:
        """List the tables at which a guest would score by taking a free chair."""
        return [
            TableScore(table, len(others) + 1, all(other.nation == guest.nation for other in others))
            for table in self.tables_at[chair]
            if (others := self._guests_at(table))
        ]

    def shares_table(self, chair: int, other: int) -> bool:
        return any(other in self.chairs_at[table] for table in self.tables_at[chair])

    def _guests_at(self, table: int) -> list[Guest]:
        return [self.guests[chair] for chair in self.chairs_at[table] if chair in self.guests]


def spots_by_place(game: Game) -> dict[str, list[Spot]]:
    """List the spots of the tables, the chairs and the stools."""
    spots = spots_of(game)
    places = {key: require_place(game, key) for key in ("tables", "chairs", "stools")}
    return {key: [spot for spot in spots if spot.place is place] for key, place in places.items()}


def read_board(game: Game) -> Board:
    """Read the empty board from a game's table. A chair serves the tables directly beside it."""
    tables, chairs, stools = spots_by_place(game).values()
    names = {normalise(suit.name): str(suit.name) for suit in game.suits}
    nations = tuple(names.get(normalise(table.suit), "") for table in tables)
    tables_at = tuple(
        tuple(at for at, table in enumerate(tables) if _are_neighbours(table, chair)) for chair in chairs
    )
    if not (all(nations) and all(tables_at)):
        raise game.error("places", "globalcafe.wrong_board", title=game.title)
    chairs_at = tuple(
        tuple(chair for chair, beside in enumerate(tables_at) if table in beside)
        for table in range(len(tables))
    )
    chairs_for = {
        nation: tuple(at for at, beside in enumerate(tables_at) if any(nations[t] == nation for t in beside))
        for nation in nations
    }
    return Board(nations, chairs_at, tables_at, chairs_for, tuple(map(_stool_points, stools)))


def _are_neighbours(one: Spot, other: Spot) -> bool:
    return sorted((abs(one.column - other.column), abs(one.row - other.row))) == [0, 1]


def _stool_points(stool: Spot) -> int:
    try:
        return int(stool.note.replace(MINUS, "-").replace("–", "-"))
    except ValueError:
        raise stool.place.error("notes", "globalcafe.wrong_stool", text=stool.note) from None
