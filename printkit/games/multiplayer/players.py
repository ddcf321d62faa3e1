"""The computer players. Each is given one seat's view and nothing else, and always answers it alike."""

from collections import Counter
from collections.abc import Iterable
from functools import singledispatch

from printkit.games.multiplayer.cafe_board import Board, Guest
from printkit.games.multiplayer.globalcafe import CafeView, second_guests, without
from printkit.games.multiplayer.match import Card, Match, Move, View
from printkit.games.multiplayer.mendicot import MendicotView, points_of

_FEW_CARDS = 2  # a player with no more than this may soon go out
_MANY_CARDS = 9  # a player with this many nearly always holds the suit, and so was bluffing

# What these are worth in GlobalCafe's points, as found by trial.
_JOKER_WORTH = 4
_SMALLER_HAND_WORTH = 1
_REPLY_WEIGHT = 0.4


def next_computer_move(match: Match, computers: Iterable[int]) -> Move | None:
    """Return what the computer players do next, if anything. One that can act out of turn goes first."""
    views = (match.view(seat) for seat in sorted(computers, key=lambda seat: seat == match.turn))
    return next((choose_move(view) for view in views if view.moves), None)


@singledispatch
def choose_move(view: View) -> Move:
    """Choose one of a view's moves."""
    raise NotImplementedError


@choose_move.register
def _choose_in_mendicot(view: MendicotView) -> Move:
    """Keep to the longest suit, shed dear cards first, and save wild ones. It never bluffs."""
    in_suit = Counter(card.suit for card in view.hand if card.suit)
    cards = {card.label: card for card in view.hand}
    sizes = list(map(len, view.hand_keys))
    players = len(sizes)
    is_threatened = sizes[(view.seat + view.direction) % players] <= _FEW_CARDS

    def worth_of_playing(card: Card) -> float:
        if card.role == "draw_four" and in_suit[view.suit]:
            return -1
        if is_threatened and card.role in ("draw_four", "draw_two", "skip", "reverse"):
            return 100 + points_of(card)
        return 2 + 5 * in_suit[card.suit] + points_of(card) / 2 if card.suit else 1

    def worth(move: Move) -> float:
        match move.action:
            case "call" | "catch":
                return 1000
            case "play":
                return worth_of_playing(cards[move.card])
            case "name":
                return in_suit[move.suit]
            case "challenge":
                return 1 if sizes[(view.seat - view.direction) % players] >= _MANY_CARDS else -1
        return 0

    return max(view.moves, key=worth)


@choose_move.register
def _choose_in_globalcafe(view: CafeView) -> Move:
    """Take the most points over the whole turn, less some of what the next player could then score."""
    board, hand = view.board, view.hands[view.seat]
    cards = {card.label: card for card in hand}
    next_hand = view.hands[(view.seat + 1) % len(view.hands)]

    def worth(move: Move) -> float:
        points, after = 0.0, board
        if move.action == "bar":
            points = board.stools[len(view.bar)]
        elif move.chair is not None:
            card = cards[move.card]
            guest = Guest(card, move.suit or card.suit)
            after = board.with_guest(move.chair, guest)
            points = _JOKER_WORTH if move.action == "swap" else _worth_of_seating(board, move.chair, guest)
            if move.action == "seat" and view.first_chair is None:
                joining = None if board.scores_for(move.chair, guest) else move.chair
                more, after = _best_guest(after, without(hand, card), joining)
                points += more
        return points - _REPLY_WEIGHT * _best_guest(after, list(next_hand))[0]

    return max(view.moves, key=worth)


def _best_guest(board: Board, hand: list[Card], joining: int | None = None) -> tuple[float, Board]:
    """Return the most that one guest from a hand is worth, and the board with that guest seated."""
    places = second_guests(board, hand, joining)
    best = max(places, key=lambda place: _worth_of_seating(board, *place), default=None)
    return (_worth_of_seating(board, *best), board.with_guest(*best)) if best else (0, board)


def _worth_of_seating(board: Board, chair: int, guest: Guest) -> float:
    scores = board.scores_for(chair, guest)
    gain = sum(score.points + _SMALLER_HAND_WORTH * score.shrinks_hand for score in scores)
    return gain - _JOKER_WORTH * guest.is_joker
