"""The rules of GlobalCafe."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printkit.errors import InputError
from printkit.games.game import Game
from printkit.games.multiplayer.cafe_board import Board, Guest, read_board
from printkit.games.multiplayer.match import (
    Card,
    Event,
    Match,
    Move,
    Settings,
    View,
    copies_of,
    hand_size,
    keys_of,
)

LAST_STOCK = 4  # play stops when no more guests than this are undrawn

_GUEST_PENALTY = 5
_JOKER_PENALTY = 10


@dataclass(frozen=True)
class CafeView(View):
    hands: tuple[tuple[Card, ...], ...]  # all lie face up
    full_hands: tuple[int, ...]  # how many guests each player draws up to
    board: Board
    bar: tuple[Card, ...]
    first_chair: int | None  # where this turn's first guest sat, if a second may follow


class GlobalCafe(Match):
    """A match of GlobalCafe.

    Its actions are `seat` a guest on a chair, `end` the turn after one guest, put a guest at the `bar`,
    `swap` one for the joker on a chair, and `pass`. A turn in which no second guest can sit ends by itself.
    """

    most_players = 4
    hides_hands = False

    def __init__(self, game: Game, settings: Settings) -> None:
        super().__init__(settings)
        self.deck = _read_deck(game)
        self.board = read_board(game)
        self.full_hands = [hand_size(game) for _ in self.seats]
        if len(self.deck) - sum(self.full_hands) <= LAST_STOCK:
            raise InputError("matches.too_few_cards", title=game.title, players=settings.players)
        self.bar: list[Card] = []
        self.stock = self._shuffled(self.deck)
        self.hands = [[self.stock.pop() for _ in range(size)] for size in self.full_hands]
        self._first_chair: int | None = None
        self._is_waiting = False  # whether the guest on that chair must be joined
        self._passes = 0

    def view(self, seat: int) -> CafeView:
        return CafeView(
            seat=seat,
            turn=self.turn,
            stock=keys_of(self.stock),
            scores=tuple(self.scores),
            events=tuple(self._seen[seat]),
            moves=tuple(self.legal_moves(seat)),
            hands=tuple(map(tuple, self.hands)),
            full_hands=tuple(self.full_hands),
            board=self.board,
            bar=tuple(self.bar),
            first_chair=self._first_chair,
        )

    def _conceivable_moves(self, seat: int) -> Iterator[Move]:
        if seat == self.turn:
            yield from (Move(seat, "end"), Move(seat, "pass"))
            yield from self._placings()

    def _placings(self) -> Iterator[Move]:
        """Yield each way to put a guest from the hand somewhere that their nation allows."""
        for card in self.hands[self.turn]:
            yield Move(self.turn, "bar", card.label)
            for chair, guest in self.board.places_for(card):
                if not (seated := self.board.guests.get(chair)):
                    yield Move(self.turn, "seat", card.label, guest.nation if guest.is_joker else "", chair)
                elif seated.is_joker:
                    yield Move(self.turn, "swap", card.label, chair=chair)

    def _fault(self, move: Move) -> str | None:
        if move.seat != self.turn:
            return "matches.out_of_turn"
        if move.action == "end":
            if self._first_chair is None:
                return "globalcafe.must_move"
            return "globalcafe.must_join" if self._is_waiting else None
        if self._first_chair is not None and move.action != "seat":
            return "globalcafe.one_thing"
        if move.action == "pass":
            return None if all(map(self._fault, self._placings())) else "globalcafe.must_move"
        if not (card := self._held(move)):
            return "matches.not_in_hand"
        if move.action == "bar":
            return "globalcafe.joker_at_bar" if self.board.is_joker(card) else None
        if move.chair is None:
            return "matches.no_such_move"
        if move.action == "swap":
            return self._swap_fault(move.chair, card)
        return self._seating_fault(move.chair, Guest(card, move.suit or card.suit))

    def _swap_fault(self, chair: int, card: Card) -> str | None:
        seated = self.board.guests.get(chair)
        if not (seated and seated.is_joker):
            return "globalcafe.chair_taken" if seated else "matches.no_such_move"
        if self.board.is_joker(card):
            return "globalcafe.joker_for_joker"
        if chair not in self.board.chairs_for[card.suit]:
            return "globalcafe.wrong_nation"
        return None if card.role == seated.card.role else "globalcafe.wrong_sex"

    def _seating_fault(self, chair: int, guest: Guest) -> str | None:
        if fault := self.board.seating_fault(chair, guest):
            return fault
        if self._first_chair is not None and self._is_waiting:
            return None if self.board.shares_table(chair, self._first_chair) else "globalcafe.must_join"
        if not self._needs_company(chair, guest):
            return None
        if self._first_chair is not None:
            return "globalcafe.second_alone"
        others = without(self.hands[self.turn], guest.card)
        joining = second_guests(self.board.with_guest(chair, guest), others, joining=chair)
        return None if any(joining) else "globalcafe.alone"

    def _needs_company(self, chair: int, guest: Guest) -> bool:
        return bool(self.board.guests) and not self.board.scores_for(chair, guest)

    def _apply(self, move: Move) -> None:
        seat, chair, card = move.seat, move.chair, self._held(move)
        self._passes = self._passes + 1 if move.action == "pass" else 0
        if not card:
            if move.action == "pass":
                self._tell(Event(seat, "passes"))
            return self._end_turn()
        self.hands[seat].remove(card)
        if chair is None:
            stool = len(self.bar)
            self.bar.append(card)
            self._tell(Event(seat, "goes_to_bar", (card,), place=stool, points=self.board.stools[stool]))
        elif move.action == "swap":
            joker = self.board.guests[chair].card
            self.board = self.board.with_guest(chair, Guest(card, card.suit))
            self.hands[seat].append(joker)
            self._tell(Event(seat, "swaps", (card, joker), place=chair))
        else:
            self._seat(chair, Guest(card, move.suit or card.suit))
            if self._first_chair is None and any(second_guests(self.board, self.hands[seat])):
                self._first_chair = chair
                return None
        return self._end_turn()

    def _seat(self, chair: int, guest: Guest) -> None:
        seat = self.turn
        self._is_waiting = self._needs_company(chair, guest)
        self._tell(Event(seat, "seats", (guest.card,), suit=guest.nation, place=chair))
        for score in self.board.scores_for(chair, guest):
            kind = "scores_one_nation" if score.is_one_nation else "scores_table"
            nation = self.board.nations[score.table]
            self._tell(Event(seat, kind, (), score.guests, nation, score.table, points=score.points))
            if score.shrinks_hand and self.full_hands[seat]:
                self.full_hands[seat] -= 1
                self._tell(Event(seat, "shrinks", number=self.full_hands[seat]))
        self.board = self.board.with_guest(chair, guest)

    def _end_turn(self) -> None:
        hand = self.hands[self.turn]
        while len(hand) < self.full_hands[self.turn]:
            hand.append(self.stock.pop())
        self._first_chair, self._is_waiting = None, False
        endings = {
            "ends_with_hand": not self.full_hands[self.turn],
            "ends_with_bar": len(self.bar) == len(self.board.stools),
            "ends_with_chairs": len(self.board.guests) == len(self.board.tables_at),
            "ends_with_stock": len(self.stock) <= LAST_STOCK,
            "ends_with_passes": self._passes == len(self.seats),
        }
        if ending := next(filter(endings.get, endings), None):
            self._end_match(ending)
        else:
            self.turn = (self.turn + 1) % len(self.seats)

    def _end_match(self, ending: str) -> None:
        self.is_over = True
        self._tell(Event(self.turn, ending))
        for seat, hand in enumerate(self.hands):
            if hand:
                cost = sum(_JOKER_PENALTY if self.board.is_joker(card) else _GUEST_PENALTY for card in hand)
                self._tell(Event(seat, "pays_for_hand", tuple(hand), len(hand), points=-cost))


def second_guests(
    board: Board, hand: Sequence[Card], joining: int | None = None
) -> Iterator[tuple[int, Guest]]:
    """Yield each chair on which a guest from a hand would score, perhaps only those `joining` one chair."""
    for card in hand:
        for chair, guest in board.places_for(card):
            is_near = joining is None or board.shares_table(joining, chair)
            if is_near and not board.seating_fault(chair, guest) and board.scores_for(chair, guest):
                yield chair, guest


def without(hand: Sequence[Card], card: Card) -> list[Card]:
    at = hand.index(card)
    return [*hand[:at], *hand[at + 1 :]]


def _read_deck(game: Game) -> list[Card]:
    deck = [copy for card in game.card_types for copy in copies_of(card, str(card.cards.look))]
    for card in deck:
        if not card.suit or card.role not in ("lady", "gentleman"):
            raise game.error("cards", "matches.unknown_card", title=game.title, card=card.label)
    return deck
