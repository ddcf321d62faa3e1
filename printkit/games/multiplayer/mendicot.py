"""The rules of Mendicot."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from printkit.errors import InputError
from printkit.games.game import Game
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

GOAL = 500  # the first player past it wins

# A card's role is its icon, if it has one.
_POINTS = {"skip": 20, "reverse": 20, "draw_two": 20, "wild": 50, "draw_four": 50}
_WILD = ("wild", "draw_four")
_UNCALLED_PENALTY = 2
_WRONG_CHALLENGE_PENALTY = 6

# What the player whose turn it is must decide.
Phase: TypeAlias = Literal["play", "drawn", "name", "challenge", "deal"]
_ACTIONS: dict[Phase, tuple[str, ...]] = {
    "play": ("play", "draw", "pass"),
    "drawn": ("play", "pass"),
    "name": ("name",),
    "challenge": ("accept", "challenge"),
    "deal": ("deal",),
}


def points_of(card: Card) -> int:
    return _POINTS.get(card.role) or int(card.rank)


@dataclass(frozen=True)
class MendicotView(View):
    hand: tuple[Card, ...]
    hand_keys: tuple[tuple[str, ...], ...]  # of every seat
    discards: tuple[Card, ...]  # the top card is last
    suit: str  # that must follow; none while a wild card waits for one
    direction: int  # 1 is clockwise, and -1 the other way
    phase: Phase
    round: int


class Mendicot(Match):
    """A match of Mendicot.

    Its actions are `play` a card, `draw`, `pass`, `name` a suit, `accept` or `challenge` a Wild Draw Four,
    `call` "Last card!", `catch` a player who did not, and `deal` the next round. The last three need no turn.
    """

    most_players = 10
    hides_hands = True

    def __init__(self, game: Game, settings: Settings) -> None:
        super().__init__(settings)
        self.deck = _read_deck(game)
        self.suits = tuple(dict.fromkeys(card.suit for card in self.deck if card.suit))
        self._hand_size = hand_size(game)
        if sum(card.role != "draw_four" for card in self.deck) <= self._hand_size * settings.players:
            raise InputError("matches.too_few_cards", title=game.title, players=settings.players)
        self.discards: list[Card] = []
        self.suit = ""
        self.direction = 1
        self.phase: Phase = "deal"
        self.round = 0
        self._has_called = False  # whether the player whose turn it is has called ahead of playing
        self._uncalled: int | None = None  # a seat that can still be caught
        self._challengeable = Event(0, "shows")  # the hand behind the last Wild Draw Four
        self._deal()

    @property
    def winners(self) -> list[int]:
        # Whoever went out last, even if a single round scored nothing.
        return [self.turn] if self.is_over else []

    @property
    def is_between_rounds(self) -> bool:
        return self.phase == "deal" and not self.is_over

    def view(self, seat: int) -> MendicotView:
        return MendicotView(
            seat=seat,
            turn=self.turn,
            stock=keys_of(self.stock),
            scores=tuple(self.scores),
            events=tuple(self._seen[seat]),
            moves=tuple(self.legal_moves(seat)),
            hand=tuple(self.hands[seat] if seat in self.seats else ()),
            hand_keys=tuple(map(keys_of, self.hands)),
            discards=tuple(self.discards),
            suit=self.suit,
            direction=self.direction,
            phase=self.phase,
            round=self.round,
        )

    def _conceivable_moves(self, seat: int) -> Iterator[Move]:
        if seat == self.turn or self.phase == "deal":
            for action in _ACTIONS[self.phase]:
                if action == "play":
                    yield from (Move(seat, action, card.label) for card in self.hands[seat])
                elif action == "name":
                    yield from (Move(seat, action, suit=suit) for suit in self.suits)
                else:
                    yield Move(seat, action)
        yield Move(seat, "call")
        yield Move(seat, "catch")

    def _fault(self, move: Move) -> str | None:
        seat, action = move.seat, move.action
        if action == "call":
            return None if self._may_call(seat) else "mendicot.early_call"
        if action == "catch":
            return "mendicot.nobody_to_catch" if self._uncalled in (None, seat) else None
        if seat != self.turn and self.phase != "deal":
            return "matches.out_of_turn"
        if action not in _ACTIONS[self.phase]:
            return "mendicot.must_" + self.phase
        if action == "play":
            return self._play_fault(move)
        if action == "draw" and not self._can_draw:
            return "mendicot.nothing_to_draw"
        if action == "pass" and self.phase == "play" and (self._can_draw or self._can_play):
            return "mendicot.must_play"
        return None

    def _play_fault(self, move: Move) -> str | None:
        if not (card := self._held(move)):
            return "matches.not_in_hand"
        if self.phase == "drawn" and card != self.hands[move.seat][-1]:
            return "mendicot.must_drawn"
        return None if self._fits(card) else "mendicot.no_match"

    def _fits(self, card: Card) -> bool:
        return card.role in _WILD or card.suit == self.suit or card.rank == self.discards[-1].rank

    def _may_call(self, seat: int) -> bool:
        is_about_to_play = seat == self.turn and len(self.hands[seat]) == 2 and self._can_play
        return seat == self._uncalled or (is_about_to_play and not self._has_called)

    @property
    def _can_play(self) -> bool:
        hand = self.hands[self.turn]
        playable = hand if self.phase == "play" else hand[-1:] if self.phase == "drawn" else []
        return any(map(self._fits, playable))

    @property
    def _can_draw(self) -> bool:
        return len(self.stock) + len(self.discards) > 1

    def _apply(self, move: Move) -> None:
        seat = move.seat
        if move.action not in ("call", "catch", "name"):
            self._uncalled = None
        match move.action:
            case "play":
                self._play(move)
            case "draw":
                self._draw(seat, 1)
                self.phase, self._has_called = "drawn", False
            case "pass":
                self._tell(Event(seat, "passes"))
                self._end_turn()
            case "name":
                self._name(move.suit)
            case "accept":
                self._draw(seat, 4)
                self._miss_turn()
            case "challenge":
                self._challenge()
            case "call":
                self._tell(Event(seat, "calls"))
                if seat == self._uncalled:
                    self._uncalled = None
                else:
                    self._has_called = True
            case "catch" if (caught := self._uncalled) is not None:
                self._tell(Event(seat, "catches", other=caught))
                self._draw(caught, _UNCALLED_PENALTY)
                self._uncalled = None
            case "deal":
                self._deal()

    def _deal(self) -> None:
        """Start a round. The last seat deals first, so that seat 0 usually begins."""
        self.turn, self.direction = (self.round - 1) % len(self.seats), 1
        self.round += 1
        self.stock = self._shuffled(self.deck)
        self.hands = [[self.stock.pop() for _ in range(self._hand_size)] for _ in self.seats]
        while self.stock[-1].role == "draw_four":
            self.stock.insert(0, self.stock.pop())
        card = self.stock.pop()
        self.discards, self.suit = [card], card.suit
        self._tell(Event(self.turn, "deals", (card,), number=self.round))
        self._take_effect(card)
        if card.role == "wild":
            self.phase = "name"

    def _play(self, move: Move) -> None:
        seat, hand, card = move.seat, self.hands[move.seat], self._held(move)
        assert card
        hand.remove(card)
        self.discards.append(card)
        self._tell(Event(seat, "plays", (card,)))
        if len(hand) == 1 and not self._has_called:
            self._uncalled = seat
        if card.role == "draw_four":
            self._challengeable = Event(seat, "shows", tuple(hand), suit=self.suit)
        self.suit = card.suit
        if not hand:
            self._end_round(card)
        elif card.role in _WILD:
            self.phase = "name"
        else:
            self._take_effect(card)

    def _take_effect(self, card: Card) -> None:
        """Pass the turn on from the player of a card, as that card directs."""
        is_skip = card.role == "skip" or (card.role == "reverse" and len(self.seats) == 2)
        if card.role == "reverse" and not is_skip:
            self.direction = -self.direction
        self._end_turn()
        if card.role == "draw_two":
            self._draw(self.turn, 2)
        if card.role == "draw_two" or is_skip:
            self._miss_turn()
        if card.role == "draw_four":
            self.phase = "challenge"

    def _name(self, suit: str) -> None:
        self.suit = suit
        was_turned_up = self._was_turned_up
        self._tell(Event(self.turn, "names", suit=suit))
        if was_turned_up:
            self.phase = "play"
        else:
            self._take_effect(self.discards[-1])

    @property
    def _was_turned_up(self) -> bool:
        """Whether no card has been played in this round."""
        kinds = (event.kind for event in reversed(self._seen[0]))
        return next(kind for kind in kinds if kind in ("deals", "plays")) == "deals"

    def _challenge(self) -> None:
        shown = self._challengeable
        self._tell(Event(self.turn, "challenges", other=shown.seat))
        self._tell(shown._replace(other=self.turn), only=self.turn)
        if any(card.suit == shown.suit for card in shown.cards):
            self._tell(Event(shown.seat, "bluffed"))
            self._draw(shown.seat, 4)
            self.phase = "play"
        else:
            self._tell(Event(shown.seat, "played_fair"))
            self._draw(self.turn, _WRONG_CHALLENGE_PENALTY)
            self._miss_turn()

    def _draw(self, seat: int, count: int) -> None:
        """Draw so many cards, or as many as there are."""
        if len(self.stock) < count and len(self.discards) > 1:
            self.stock[:0] = self._shuffled(self.discards[:-1])
            del self.discards[:-1]
            self._tell(Event(seat, "reshuffles"))
        if drawn := tuple(self.stock.pop() for _ in range(min(count, len(self.stock)))):
            self.hands[seat] += drawn
            self._tell(Event(seat, "draws", drawn, len(drawn)), only=seat)

    def _miss_turn(self) -> None:
        self._tell(Event(self.turn, "misses"))
        self._end_turn()

    def _end_turn(self) -> None:
        self.turn = (self.turn + self.direction) % len(self.seats)
        self.phase, self._has_called = "play", False

    def _end_round(self, last: Card) -> None:
        winner = self.turn
        if penalty := {"draw_two": 2, "draw_four": 4}.get(last.role):
            self._draw((winner + self.direction) % len(self.seats), penalty)
        self._tell(Event(winner, "goes_out", number=self.round))
        for seat, hand in enumerate(self.hands):
            if hand:
                points = sum(map(points_of, hand))
                self._tell(Event(winner, "scores_hand", tuple(hand), other=seat, points=points))
        self.phase = "deal"
        self.is_over = self.settings.one_round or self.scores[winner] > GOAL


def _read_deck(game: Game) -> list[Card]:
    deck = [
        copy
        for card in game.card_types
        for copy in copies_of(card, card.cards.icon if card.cards.icon in _POINTS else "number")
    ]
    # With a second card in each suit, someone can always play when there is nothing to draw.
    in_suit = Counter(card.suit for card in deck)
    for card in deck:
        has_points = card.role != "number" or (card.rank.isdecimal() and len(card.rank) < 10)
        fits_suit = not card.suit if card.role in _WILD else card.suit and in_suit[card.suit] > 1
        if not (has_points and fits_suit and in_suit.keys() - {""}):
            raise game.error("cards", "matches.unknown_card", title=game.title, card=card.label)
    return deck
