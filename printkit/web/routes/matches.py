"""Playing Mendicot or GlobalCafe: what the person at the screen sees, and the matches that the app keeps.

A request holds the whole match so far, so the server keeps nothing but the game, which any restart may lose.
"""

import json
import pickle
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from printkit.decks.design import Design
from printkit.errors import InputError, PuzzleError
from printkit.games.game import Game
from printkit.games.multiplayer.globalcafe import GlobalCafe
from printkit.games.multiplayer.match import FEWEST_PLAYERS, ONLOOKER, Event, Match, Move, Settings
from printkit.games.multiplayer.players import choose_move, next_computer_move
from printkit.games.multiplayer.replay import replay
from printkit.layouts.content import printed
from printkit.notices import Notice
from printkit.projects.folder import ProjectsFolder
from printkit.projects.progress_records import ProgressRecords
from printkit.web.match_piles import CafePiles, MendicotPiles, Pile, piles_of
from printkit.web.notices import Json
from printkit.web.routes.progress_records import record_routes
from printkit.web.routing import disk_route
from printkit.web.store import Store, digest
from printkit.web.worker import Task

_RECORDS = "matches"
_LATEST_EVENTS = 40  # enough for a round of ten players


class _Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class _Move(_Stored):
    seat: int
    action: str
    card: str | None = None
    suit: str | None = None
    chair: int | None = None

    @property
    def move(self) -> Move:
        return Move(**self.model_dump(exclude_none=True))


class _Player(_Stored):
    name: str  # or empty, for the page to number them in its language
    computer: bool


class _MatchInHand(_Stored):
    """A match so far. Each of its steps but the first is a person's move and all that followed by itself."""

    began: int  # in milliseconds since 1970
    seed: int
    players: list[_Player]
    one_round: bool
    steps: Annotated[list[list[_Move]], Field(min_length=1)]
    over: bool = False

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.computer]

    @model_validator(mode="after")
    def _check_people(self) -> Self:
        if not self.people:
            raise ValueError("No person plays.")
        return self


class _Win(_Stored):
    began: int


class KeptMatches(_Stored):
    """All that is kept of one game. `project` is where it was last played from."""

    format: Literal[1]
    game: str
    title: str
    project: str | None = None
    current: _MatchInHand
    previous: _MatchInHand | None = None
    wins: list[_Win]  # the matches in which a person beat computer players
    quick: bool  # whether computer players move without a pause


class _Attempt(BaseModel):
    """A card that the player takes from one pile to another, or with no `target` could take nowhere."""

    source: Annotated[int, Field(ge=0)]
    at: Annotated[int, Field(ge=0)]
    target: Annotated[int, Field(ge=0)] | None


class _Question(BaseModel):
    """What the page sends. The `holder` is the last person to have said that they have the device."""

    model_config = ConfigDict(defer_build=True)
    rules: str
    match: _MatchInHand
    holder: int | None = None
    attempt: _Attempt | None = None
    hint: bool = False


def open_match(task: Task, design: Design, name: str, *, is_own: bool) -> Json:
    """Store a game for the routes here, and describe it as `MatchFacts` in play/match-types.js."""
    game = design.game
    match = replay(game, Settings(0, FEWEST_PLAYERS))
    stored = pickle.dumps(game)
    rules_id = digest(stored.hex())
    task.store.cache.put(f"match {rules_id}", stored)
    board = match.board if isinstance(match, GlobalCafe) else None
    # The user's own game keeps its record for as long as a seed deals it the same.
    dealing = [name, [[card.label for card in pile] for pile in (*match.hands, match.stock)]]
    return {
        "game": name,
        "record": digest(json.dumps(dealing)) if is_own else name,
        "rulesId": rules_id,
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
    """Describe a match as `MatchPosition` in play/match-types.js, or say why an `attempt` is illegal."""
    try:
        question = _Question.model_validate(body)
    except ValidationError:
        raise InputError("records.bad_content") from None
    if not (stored := store.cache.get(f"match {question.rules}")):
        raise InputError("moves.table_closed")
    game, people = pickle.loads(stored), question.match.people
    match = _replay_legal_moves(game, question.match)
    viewer, awaited = _who_looks(match, people, question.holder)
    view = match.view(viewer)
    piles = piles_of(game, view)
    if question.attempt:
        return {"illegal": _why_illegal(match, piles, question.attempt)}
    moves = sorted(view.moves, key=piles.worth, reverse=True)
    automatic = _automatic_move(match, people)
    return {
        "places": list(piles.cards),
        "piles": list(piles.cards.values()),
        "moves": [way for move in moves for way in _ways(piles, move)],
        "buttons": [_move_json(move) for move in moves if not piles.target_of(move)],
        "hint": _move_json(choose_move(view)) if question.hint and moves else None,
        "next": automatic and _move_json(automatic),
        "viewer": None if viewer == ONLOOKER else viewer,
        "awaited": awaited,
        "turn": view.turn,
        "scores": view.scores,
        "winners": match.winners,
        "done": len(match.moves),
        "eventCount": len(view.events),
        "events": [_event_json(piles, event) for event in view.events[-_LATEST_EVENTS:]],
        "scoring": [_event_json(piles, event) for event in view.events if _is_scoring(event)],
        **piles.facts(),
    }


def list_matches(projects: ProjectsFolder, _: Json) -> Json:
    """List the games that have been played, the latest first, and the records that are damaged."""
    records, problems = ProgressRecords(projects, _RECORDS, KeptMatches).read_all()
    games = [
        {
            **kept.model_dump(include={"game", "title", "project"}),
            "record": key,
            "inHand": len(kept.current.steps) > 1 and not kept.current.over,
            "wins": len(kept.wins),
        }
        for key, kept, *_ in records
    ]
    return {"games": games, "problems": problems}


def _replay_legal_moves(game: Game, kept: _MatchInHand) -> Match:
    """Replay a match as far as the game allows, since the user may have changed it."""
    match = replay(game, Settings(kept.seed, len(kept.players), kept.one_round))
    with suppress(PuzzleError):
        for step in kept.steps:
            for stored in step:
                match.make(stored.move)
    return match


def _who_looks(match: Match, people: Sequence[int], holder: int | None) -> tuple[int, int | None]:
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


def _ways(piles: MendicotPiles | CafePiles, move: Move) -> list[Json]:
    """Describe a move for the table, once for each copy of its card. One that names none draws."""
    if not (target := piles.target_of(move)):
        return []
    index = list(piles.cards).index
    way = {"cards": 1, "target": index(target), "move": _move_json(move)}
    if not move.card:
        return [{**way, "source": index(("stock", 0)), "at": len(piles.view.stock) - 1, "tap": "source"}]
    copies = [at for at, card in enumerate(piles.hand(move.seat)) if card.label == move.card]
    # The rules take the last copy, whichever the player took.
    return [{**way, "source": index(("hands", move.seat)), "at": at, "leaves": copies[-1]} for at in copies]


def _is_scoring(event: Event) -> bool:
    return bool(event.points) or event.kind in ("goes_out", "scores_hand")


def _move_json(move: Move) -> Json:
    return {key: value for key, value in move._asdict().items() if value not in ("", None)}


def _event_json(piles: MendicotPiles | CafePiles, event: Event) -> Json:
    return {**event._asdict(), "cards": list(map(piles.face_of, event.cards))}


ROUTES = [
    *record_routes(_RECORDS, KeptMatches),
    disk_route("/api/match/games", list_matches),
    disk_route("/api/match/position", show_position, ["store"]),
]
