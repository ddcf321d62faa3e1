"""Playing Mendicot or GlobalCafe: what the person at the screen sees of a match."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from printkit.decks.design import Design
from printkit.errors import PuzzleError
from printkit.games.game import Game
from printkit.games.multiplayer.globalcafe import GlobalCafe
from printkit.games.multiplayer.match import FEWEST_PLAYERS, ONLOOKER, Event, Match, Move, Settings
from printkit.games.multiplayer.players import choose_move, next_computer_move
from printkit.games.multiplayer.replay import replay
from printkit.layouts.content import printed
from printkit.notices import Notice
from printkit.web.notices import Json
from printkit.web.play.match_piles import CafePiles, MendicotPiles, Pile, piles_of
from printkit.web.play.open_games import load_rules, store_rules
from printkit.web.routes.kept_games import MatchInHand, record_key
from printkit.web.routes.progress_records import read_content
from printkit.web.routing import disk_route
from printkit.web.store import Store
from printkit.web.worker import Task

_LATEST_EVENTS = 40  # enough for a round of ten players


class _Attempt(BaseModel):
    """A card that the player takes from one pile to another, or with no `target` could take nowhere."""

    source: Annotated[int, Field(ge=0)]
    at: Annotated[int, Field(ge=0)]
    target: Annotated[int, Field(ge=0)] | None


class _Request(BaseModel, defer_build=True):
    """What the page sends. The `holder` is the last person to have said that they have the device."""

    rules: str
    match: MatchInHand
    holder: int | None = None
    attempt: _Attempt | None = None
    hint: bool = False


def open_match(task: Task, design: Design, file: Path) -> Json:
    """Store a game for the routes here, and describe it as `MatchDesign` in play/match/types.js."""
    game = design.game
    match = replay(game, Settings(0, FEWEST_PLAYERS))
    board = match.board if isinstance(match, GlobalCafe) else None
    dealing = [[card.label for card in pile] for pile in (*match.hands, match.stock)]
    return {
        "record": record_key(file, dealing),
        "rulesId": store_rules(task.store, game),
        "fewestPlayers": FEWEST_PLAYERS,
        "mostPlayers": match.most_players,
        "hasRounds": not board,
        "suits": {
            ink.suit.name: {
                "name": printed(design.names.of(ink.suit.name)),
                "colour": design.suit_content(ink)["colour"],
                "path": game.shapes[ink.suit.symbol],
            }
            for ink in design.inks
        },
        "chairs": [[board.nations[at] for at in tables] for tables in board.tables_at] if board else [],
        "stools": board.stools if board else [],
    }


def show_position(store: Store, body: Json) -> Json:
    """Describe a match as `MatchPosition` in play/match/types.js, or say why an `attempt` is illegal."""
    request = read_content(_Request, body)
    game, people = load_rules(store, Game, request.rules), request.match.people
    match = _replay_legal_moves(game, request.match)
    viewer, awaited = _choose_viewer(match, people, request.holder)
    view = match.view(viewer)
    piles = piles_of(game, view)
    if request.attempt:
        return {"illegal": _why_illegal(match, piles, request.attempt)}
    moves = sorted(view.moves, key=piles.worth, reverse=True)
    automatic = _automatic_move(match, people)
    events = list(zip(view.events, piles.scoring_piles(), strict=True))
    return {
        "places": list(piles.cards),
        "piles": list(piles.cards.values()),
        "moves": [each for move in moves for each in _card_moves(piles, move)],
        "buttons": [_move_json(move) for move in moves if not piles.target_of(move) and move != automatic],
        "hint": _move_json(choose_move(view)) if request.hint and moves else None,
        "next": automatic and _move_json(automatic),
        "viewer": None if viewer == ONLOOKER else viewer,
        "awaited": awaited,
        "turn": view.turn,
        "scores": view.scores,
        "winners": match.winners,
        "done": len(match.moves),
        "eventCount": len(view.events),
        "events": [_event_json(piles, *each) for each in events[-_LATEST_EVENTS:]],
        "scoring": [_event_json(piles, event, pile) for event, pile in events if _is_scoring(event)],
        **piles.facts(),
    }


def _replay_legal_moves(game: Game, kept: MatchInHand) -> Match:
    """Replay a match as far as the game allows, since the user may have changed it."""
    match = replay(game, Settings(kept.seed, len(kept.players), kept.one_round))
    with suppress(PuzzleError):
        for step in kept.steps:
            for stored in step:
                match.make(stored.move)
    return match


def _choose_viewer(match: Match, people: Sequence[int], holder: int | None) -> tuple[int, int | None]:
    """Return the seat whose view is shown, and any person who must first be handed the device."""
    is_waiting = match.turn in people and not (match.is_over or match.is_between_rounds)
    if len(people) == 1 or not match.hides_hands:
        next_to_play = min(people, key=lambda seat: (seat - match.turn) % len(match.seats))
        return next_to_play, None
    if is_waiting and holder != match.turn:
        return ONLOOKER, match.turn
    if holder is not None and holder in people:
        return holder, None
    # Between rounds every hand has been shown, and someone must be able to deal.
    return (people[0] if match.is_between_rounds else ONLOOKER), None


def _automatic_move(match: Match, people: Sequence[int]) -> Move | None:
    """Return a computer player's move, or a lone person's pass if they have no choice."""
    if match.is_between_rounds:
        return None
    if move := next_computer_move(match, set(match.seats) - set(people)):
        return move
    # Where people share the device, each must have time to see the card that they drew.
    passing = Move(people[0], "pass")
    return passing if len(people) == 1 and match.legal_moves(people[0]) == [passing] else None


def _why_illegal(match: Match, piles: MendicotPiles | CafePiles, attempt: _Attempt) -> Notice | None:
    places: dict[int | None, Pile] = dict(enumerate(piles.cards))
    seat, source = piles.view.seat, places.get(attempt.source)
    if match.is_over:
        return Notice("matches.over")
    if seat != match.turn and not match.is_between_rounds:
        return Notice("matches.out_of_turn")
    if source == ("stock", 0) and isinstance(piles, MendicotPiles):
        return match.why_illegal(Move(seat, "draw"))
    if source != ("hands", seat) or attempt.at >= len(piles.hand(seat)):
        return Notice("matches.not_in_hand")
    move = piles.move_to(piles.hand(seat)[attempt.at], places.get(attempt.target))
    return move if isinstance(move, Notice) else match.why_illegal(move)


def _card_moves(piles: MendicotPiles | CafePiles, move: Move) -> list[Json]:
    """Describe a move for the table, once for each copy of its card. One that names none draws."""
    if not (target := piles.target_of(move)):
        return []
    index = list(piles.cards).index
    shared = {"cards": 1, "target": index(target), "move": _move_json(move)}
    if not move.card:
        return [{**shared, "source": index(("stock", 0)), "at": len(piles.view.stock) - 1, "tap": "source"}]
    copies = [at for at, card in enumerate(piles.hand(move.seat)) if card.label == move.card]
    # The rules take the last copy, whichever the player took.
    hand = index(("hands", move.seat))
    return [{**shared, "source": hand, "at": at, "playedCopy": copies[-1]} for at in copies]


def _is_scoring(event: Event) -> bool:
    return bool(event.points) or event.kind in ("goes_out", "scores_hand")


def _move_json(move: Move) -> Json:
    return {key: value for key, value in move._asdict().items() if value not in ("", None)}


def _event_json(piles: MendicotPiles | CafePiles, event: Event, pile: Pile | None) -> Json:
    return {**event._asdict(), "cards": list(map(piles.face_of, event.cards)), "scoredOn": pile}


ROUTES = [disk_route("/api/match/position", show_position, ["store"])]
