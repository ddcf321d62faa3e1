"""A seat's view of Mendicot or GlobalCafe as piles of cards, which is all that the page's table knows."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Generic, TypeAlias, TypeVar

from printkit.decks.kit.screen_table import number_faces
from printkit.games.game import Game
from printkit.games.multiplayer.cafe_board import Guest, spots_by_place
from printkit.games.multiplayer.globalcafe import CafeView
from printkit.games.multiplayer.match import Card, Move, View
from printkit.games.multiplayer.mendicot import MendicotView
from printkit.notices import Notice
from printkit.web.notices import Json

# The key of a place in the game's file, and a number among its piles from 0. A hand's number is its seat.
Pile: TypeAlias = tuple[str, int]
GameView = TypeVar("GameView", bound=View)

_STOCK, _DISCARDS = ("stock", 0), ("discards", 0)
# The degrees by which a joker is turned, by the steps across and down to the table whose nation it takes.
_ANGLES = {(0, -1): 0, (1, 0): 90, (0, 1): 180, (-1, 0): 270}
# The place to which each kind of event brings a guest.
_ARRIVALS = {"seats": "chairs", "swaps": "chairs", "goes_to_bar": "stools"}


class Piles(ABC, Generic[GameView]):
    """The `cards` that one seat sees in each pile, and where each move takes one."""

    def __init__(self, game: Game, view: GameView) -> None:
        self.game, self.view = game, view
        self._faces = number_faces(game)
        self.cards = self._lay_out()

    def face_of(self, card: Card) -> int:
        return self._faces[card.rank, card.suit]

    @abstractmethod
    def target_of(self, move: Move) -> Pile | None:
        """Return where a move takes a card, if it takes one."""

    @abstractmethod
    def move_to(self, card: Card, target: Pile | None) -> Move | Notice:
        """Return the move that is meant by taking a card from the hand to a pile, or why none is."""

    @abstractmethod
    def facts(self) -> Json:
        """Return what the player must decide, as `prompt`, and whatever else the cards do not show."""

    @abstractmethod
    def hand(self, seat: int) -> list[Card]:
        """Return the cards that are seen in a hand, in the order in which they lie."""

    def worth(self, move: Move) -> float:
        """Rank a move among the others of the same card."""
        return 0

    def scoring_piles(self) -> Iterator[Pile | None]:
        """Yield, for each of the view's events, any pile on which to show its points."""
        return (None for _ in self.view.events)

    @abstractmethod
    def _lay_out(self) -> dict[Pile, list[Json]]: ...

    def _face_up(self, cards: Iterable[Card]) -> list[Json]:
        return [{"key": card.key, "face": self.face_of(card)} for card in cards]


class MendicotPiles(Piles[MendicotView]):
    def target_of(self, move: Move) -> Pile | None:
        return {"play": _DISCARDS, "draw": ("hands", move.seat)}.get(move.action)

    def move_to(self, card: Card, target: Pile | None) -> Move | Notice:
        if target not in (_DISCARDS, None):
            return Notice("mendicot.not_discards")
        return Move(self.view.seat, "play", card.label)

    def facts(self) -> Json:
        view = self.view
        return {"prompt": view.phase, "suit": view.suit, "direction": view.direction, "round": view.round}

    def hand(self, seat: int) -> list[Card]:
        return sorted(self.view.hand, key=self.face_of) if seat == self.view.seat else []

    def _lay_out(self) -> dict[Pile, list[Json]]:
        hands = {
            ("hands", seat): self._face_up(self.hand(seat)) or _face_down(keys)
            for seat, keys in enumerate(self.view.hand_keys)
        }
        return {_STOCK: _face_down(self.view.stock), _DISCARDS: self._face_up(self.view.discards), **hands}


class CafePiles(Piles[CafeView]):
    def target_of(self, move: Move) -> Pile | None:
        if move.action == "bar":
            return "stools", len(self.view.bar)
        return None if move.chair is None else ("chairs", move.chair)

    def move_to(self, card: Card, target: Pile | None) -> Move | Notice:
        board, seat = self.view.board, self.view.seat
        if target == ("stools", len(self.view.bar)):
            return Move(seat, "bar", card.label)
        if not target:
            return Notice("globalcafe.no_chair")
        place, chair = target
        if place != "chairs":
            return Notice("globalcafe.not_next_stool")
        if chair in board.guests:
            return Move(seat, "swap", card.label, chair=chair)
        nation = board.nations[board.tables_at[chair][0]] if board.is_joker(card) else ""
        return Move(seat, "seat", card.label, nation, chair)

    def facts(self) -> Json:
        may_end = any(move.action == "end" for move in self.view.moves)
        return {"prompt": "seat" if self.view.first_chair is None else "second" if may_end else "join"}

    def hand(self, seat: int) -> list[Card]:
        return list(self.view.hands[seat])

    def worth(self, move: Move) -> float:
        board = self.view.board
        if move.action == "bar":
            return board.stools[len(self.view.bar)]
        if move.action != "seat" or move.chair is None:
            return 0
        card = next(card for card in self.hand(move.seat) if card.label == move.card)
        return sum(
            score.points for score in board.scores_for(move.chair, Guest(card, move.suit or card.suit))
        )

    def scoring_piles(self) -> Iterator[Pile | None]:
        # A table's points are shown on the guest whose arrival scored them.
        arrival = None
        for event in self.view.events:
            if event.kind in _ARRIVALS and event.place is not None:
                arrival = _ARRIVALS[event.kind], event.place
            yield None if event.place is None else arrival

    def _lay_out(self) -> dict[Pile, list[Json]]:
        view, board = self.view, self.view.board
        return {
            **{("chairs", at): self._on_chair(at) for at in range(len(board.tables_at))},
            **{("stools", at): self._face_up(view.bar[at : at + 1]) for at in range(len(board.stools))},
            _STOCK: _face_down(view.stock),
            **{("hands", seat): self._face_up(hand) for seat, hand in enumerate(view.hands)},
        }

    def _on_chair(self, chair: int) -> list[Json]:
        board = self.view.board
        if not (guest := board.guests.get(chair)):
            return []
        (card,) = self._face_up([guest.card])
        if not guest.is_joker:
            return [card]
        spots = spots_by_place(self.game)
        table = next(
            spots["tables"][at] for at in board.tables_at[chair] if board.nations[at] == guest.nation
        )
        here = spots["chairs"][chair]
        angle = _ANGLES[round(table.column - here.column), table.row - here.row]
        return [{**card, "angle": angle, "countsAs": guest.nation}]


def piles_of(game: Game, view: View) -> MendicotPiles | CafePiles:
    if isinstance(view, MendicotView):
        return MendicotPiles(game, view)
    assert isinstance(view, CafeView)
    return CafePiles(game, view)


def _face_down(keys: Iterable[str]) -> list[Json]:
    return [{"key": key, "face": None} for key in keys]
