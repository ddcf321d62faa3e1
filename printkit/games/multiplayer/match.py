"""What the games for several players share: cards, moves, events, and a match in progress."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from printkit.errors import InputError, PuzzleError
from printkit.games.card_sets import CardType
from printkit.games.game import Game, Place
from printkit.notices import Notice
from printkit.rng import Rng

FEWEST_PLAYERS = 2
ONLOOKER = -1  # the seat of someone who only watches


class Card(NamedTuple):
    """A card, in the game's own names. Its `role` is what the rules make of it, such as "skip" or "lady"."""

    label: str  # as moves name it: 7 Moons
    rank: str
    suit: str
    role: str
    key: str = ""  # its place in the last shuffle, which tells it from its copies and gives nothing away


class Move(NamedTuple):
    """What the player in one seat does. Matches are stored as these, so no name here may change."""

    seat: int
    action: str
    card: str = ""  # a card's label
    suit: str = ""  # one that is named, or that a joker takes
    chair: int | None = None  # in reading order, from 0


class Event(NamedTuple):
    """Something that happened to the player in one seat. A score is the sum of a seat's `points`."""

    seat: int
    kind: str
    cards: tuple[Card, ...] = ()
    number: int = 0  # how many cards or guests, or which round
    suit: str = ""
    place: int | None = None  # a chair, table or stool
    other: int | None = None  # another seat that it concerns
    points: int = 0


class Settings(NamedTuple):
    """All that decides a match, apart from its game and its moves."""

    seed: int
    players: int
    one_round: bool = False


@dataclass(frozen=True)
class View:
    """All that the player in one seat may know. It shares nothing with the match that could change."""

    seat: int
    turn: int
    stock: tuple[str, ...]  # the keys of its cards
    scores: tuple[int, ...]
    events: tuple[Event, ...]
    moves: tuple[Move, ...]  # that this seat may make


class Match(ABC):
    """One playing of a game, from the deal to the final score. Seats are numbered clockwise, from 0."""

    most_players: ClassVar[int]
    hides_hands: ClassVar[bool]

    def __init__(self, settings: Settings) -> None:
        if not FEWEST_PLAYERS <= settings.players <= self.most_players:
            raise InputError("matches.wrong_players", least=FEWEST_PLAYERS, most=self.most_players)
        self.settings = settings
        self.seats = range(settings.players)
        self.turn = 0
        self.is_over = False
        self.hands: list[list[Card]] = [[] for _ in self.seats]
        self.stock: list[Card] = []  # its top card is last
        self.scores = [0 for _ in self.seats]
        self.moves: list[Move] = []
        self._seen: list[list[Event]] = [[] for _ in (*self.seats, ONLOOKER)]
        self._shuffles = 0

    @property
    def winners(self) -> list[int]:
        return [seat for seat in self.seats if self.is_over and self.scores[seat] == max(self.scores)]

    @property
    def is_between_rounds(self) -> bool:
        return False

    def legal_moves(self, seat: int) -> list[Move]:
        """List what a seat may do, which out of turn is seldom anything."""
        if self.is_over or seat == ONLOOKER:
            return []
        return [move for move in dict.fromkeys(self._conceivable_moves(seat)) if not self._fault(move)]

    def why_illegal(self, move: Move) -> Notice | None:
        """Return the rule that forbids a move, or None if it is legal."""
        if self.is_over:
            return Notice("matches.over")
        if move.seat not in self.seats:
            return Notice("matches.no_such_move")
        if fault := self._fault(move):
            return Notice(fault)
        # No rule is broken by a detail that the action has no use for, but each move has one spelling.
        return None if move in self._conceivable_moves(move.seat) else Notice("matches.no_such_move")

    def make(self, move: Move) -> None:
        """Make a move. Raise PuzzleError, and change nothing, if it is illegal."""
        if fault := self.why_illegal(move):
            raise PuzzleError(fault)
        self._apply(move)
        self.moves.append(move)

    @abstractmethod
    def view(self, seat: int) -> View: ...

    @abstractmethod
    def _conceivable_moves(self, seat: int) -> Iterable[Move]:
        """Yield every legal move of a seat, among others."""

    @abstractmethod
    def _fault(self, move: Move) -> str | None:
        """Return the code of the notice that forbids a move, if one does."""

    @abstractmethod
    def _apply(self, move: Move) -> None: ...

    def _shuffled(self, cards: Sequence[Card]) -> list[Card]:
        self._shuffles += 1
        shuffled = Rng(self.settings.seed, self._shuffles).shuffled(cards)
        return [card._replace(key=f"{self._shuffles}.{at}") for at, card in enumerate(shuffled)]

    def _held(self, move: Move) -> Card | None:
        """Return the card that a move names, if its player holds one. Of two copies it is the newer."""
        return next((card for card in reversed(self.hands[move.seat]) if card.label == move.card), None)

    def _tell(self, event: Event, only: int | None = None) -> None:
        """Score an event and tell everyone of it. With `only`, just that seat learns its cards."""
        self.scores[event.seat] += event.points
        public = event if only is None else event._replace(cards=())
        for seat, seen in enumerate(self._seen):
            seen.append(event if seat == only else public)


def keys_of(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(card.key for card in cards)


def copies_of(card: CardType, role: str) -> list[Card]:
    suit = str(card.suit.name) if card.suit else ""
    label = f"{card.cards.name or card.rank} {suit}".strip()
    return [Card(label, str(card.rank), suit, role)] * card.copies


def require_place(game: Game, key: str) -> Place:
    if not (place := game.places.get(key)):
        raise game.error("places", "matches.no_place", title=game.title, place=key)
    return place


def hand_size(game: Game) -> int:
    hands = require_place(game, "hands")
    if len(set(hands.deal)) > 1 or not hands.deal[0]:
        raise hands.error("deal", "matches.uneven_hands")
    return hands.deal[0]
