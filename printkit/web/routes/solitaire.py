"""Playing a solitaire: its deals, positions and hints, and the games that the app keeps.

A request holds the whole game so far, so the server keeps nothing but the rules, which any restart may lose.
"""

import json
import pickle
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from secrets import randbelow
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from printkit import limits
from printkit.errors import InputError
from printkit.games.game import Game
from printkit.games.solitaire.deal import LEVELS, Level, NamedMove, Winnable, name_moves, opening_of, replay
from printkit.games.solitaire.engine import Move, is_redeal, is_turn, is_won, score, why_illegal
from printkit.games.solitaire.game_in_progress import GameInProgress
from printkit.games.solitaire.hints import find_hint, ranked_moves, why_stuck
from printkit.games.solitaire.loading import rules_of, warn_of_stale_play
from printkit.games.solitaire.measurements import measured_odds, starter_deals
from printkit.games.solitaire.rules import Card, Rules
from printkit.games.solitaire.safe_moves import dependants
from printkit.games.solitaire.selection import LAST_CHOSEN, select_deals
from printkit.games.solitaire.solving.solver import solve
from printkit.names import choose
from printkit.projects.folder import ProjectsFolder
from printkit.projects.progress_records import ProgressRecords
from printkit.run import Run
from printkit.web.notices import Json
from printkit.web.routes.progress_records import record_routes
from printkit.web.routing import disk_route, task_route
from printkit.web.store import Store, digest
from printkit.web.worker import Task

_RECORDS = "solitaires"
_FIRST_DEALS, _FIRST_BUDGET = 20, 1_000  # for a game with no starter deals, which must still open soon


class _Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class _Win(_Stored):
    began: int
    number: int
    score: int | None = None


class _GameInHand(_Stored):
    """A deal and its steps, of which the first `done` are on the table and the rest can be redone."""

    began: int  # in milliseconds since 1970, which tells two games of one deal apart
    number: Annotated[int, Field(ge=1, le=limits.DEAL_NUMBER)]
    level: Level | None = None
    steps: list[list[NamedMove]]
    done: int
    solution: list[NamedMove] = []  # a win from the opening, for hints to follow
    shown: bool = False  # whether Show me has played any of it, after which a win does not count

    @model_validator(mode="after")
    def _check_done(self) -> Self:
        if not 0 <= self.done <= len(self.steps):
            raise ValueError("More steps are done than there are.")
        return self


class KeptSolitaire(_Stored):
    """All that is kept of one solitaire. `project` is where it was last played from."""

    format: Literal[1]
    game: str
    title: str
    project: str | None = None
    current: _GameInHand
    previous: _GameInHand | None = None
    wins: list[_Win]
    safe_moves: bool


class _Attempt(BaseModel):
    """A move that the player tries. With no `target`, they want to know why the cards cannot move at all."""

    source: Annotated[int, Field(ge=0)]
    target: int | None
    cards: Annotated[int, Field(ge=0)]


class _Question(BaseModel):
    """What the page sends about a game in hand."""

    model_config = ConfigDict(defer_build=True)
    rules: str
    number: int
    steps: list[list[NamedMove]]
    move: _Attempt | None = None
    safe_moves: bool = False
    solution: list[NamedMove] = []


class _Solitaire(NamedTuple):
    """A game's rules, and the number of each card's face among its table's."""

    rules: Rules
    faces: dict[Card, int]

    @classmethod
    def load(cls, store: Store, rules_id: str) -> Self:
        if not (stored := store.cache.get(f"solitaire {rules_id}")):
            raise InputError("moves.table_closed")
        return cls(*pickle.loads(stored))

    def numbered(self, steps: Iterable[Sequence[NamedMove]]) -> list[list[Move]]:
        """Read some steps. A pile that the game lacks makes its move illegal."""
        piles = {pile.name: at for at, pile in enumerate(self.rules.piles)}
        return [
            [Move(piles.get(source, -1), piles.get(target, -1), cards) for source, target, cards in step]
            for step in steps
        ]


def open_solitaire(task: Task, game: Game, name: str, *, is_own: bool) -> Json:
    """Store a game's rules for the routes here, and describe it as `SolitaireDesign` in play/types.js."""
    rules = rules_of(game)
    with Run().active() as run:
        warn_of_stale_play(game)
    types = [(card.rank, card.suit.name if card.suit else "") for card in game.card_types if card.copies]
    solitaire = _Solitaire(rules, {card: types.index((card.rank, card.suit)) for card in rules.cards})
    rules_id = digest(f"{rules.digest} {rules.title} {types}")
    task.store.cache.put(f"solitaire {rules_id}", pickle.dumps(tuple(solitaire)))
    odds, first = measured_odds(rules), next(chain(starter_deals(game), _quickly_won(rules)), None)
    # The user's own game keeps its record for as long as its deal numbers mean the same.
    dealing = [name, [[pile.name, pile.dealt] for pile in rules.piles], [card.code for card in rules.deck]]
    return {
        "game": name,
        "record": digest(json.dumps(dealing)) if is_own else name,
        "rulesId": rules_id,
        "levels": odds.levels if odds else LEVELS,
        "lastDeal": limits.DEAL_NUMBER,
        "hasSafeMoves": bool(dependants(rules)),
        "firstDeal": _deal_json(first) if first else {"number": 1},
        "warnings": run.warnings,
    }


def choose_deal(task: Task) -> Json:
    """Choose a winnable deal of a `level`, or with none a plain shuffle."""
    if not (level := task.field("level", str, "")):
        return {"number": randbelow(LAST_CHOSEN) + 1}
    solitaire = _Solitaire.load(task.store, task.field("rules", str))
    select = partial(select_deals, solitaire.rules, 1, seed=randbelow(LAST_CHOSEN), progress=task.progress)
    try:
        (deal,) = select(level=choose(level, LEVELS, "unknown.value", key="level"))
    except InputError as error:
        if error.notice.code != "play.no_levels":
            raise
        (deal,) = select(graded=False)
    return _deal_json(deal)


def show_position(store: Store, body: Json) -> Json:
    """Describe the position after a game's steps and any further `move`, or say why that move is illegal."""
    question, solitaire, game = _read_question(store, body)
    rules, moved = solitaire.rules, []
    if attempt := question.move:
        if attempt.target is None:
            fault = why_stuck(rules, game.position, attempt.source, attempt.cards)
            return {"illegal": fault}
        move = Move(attempt.source, attempt.target, attempt.cards)
        if fault := why_illegal(rules, game.position, move):
            return {"illegal": fault}
        moved = game.play(move, with_safe_moves=question.safe_moves)
    position = game.position
    won = is_won(rules, position)
    return {
        "piles": [
            [
                {"key": key, "face": solitaire.faces[card] if at >= hidden else None}
                for at, (key, card) in enumerate(zip(keys, cards, strict=True))
            ]
            for keys, cards, hidden in zip(game.keys, position.piles, position.hidden, strict=True)
        ],
        "moves": [] if won else [_move_json(game, move) for move in ranked_moves(rules, position)],
        "moved": moved,
        "step": name_moves(rules, game.steps[-1]) if attempt else None,
        "done": len(game.steps),
        "moveCount": position.moves,
        "score": score(rules, position),
        "won": won,
    }


def give_hint(task: Task) -> Json:
    question, solitaire, game = _read_question(task.store, task.body)
    hint = find_hint(game, solitaire.numbered([question.solution])[0], task.progress)
    return {**hint._asdict(), "moves": name_moves(game.rules, hint.moves)}


def list_games(projects: ProjectsFolder, _: Json) -> Json:
    """List the solitaires that have been played, the latest first, and the records that are damaged."""
    records, problems = ProgressRecords(projects, _RECORDS, KeptSolitaire).read_all()
    games = [
        {
            **kept.model_dump(include={"game", "title", "project"}),
            "record": key,
            "number": kept.current.number,
            "inHand": kept.current.done > 0 and all(win.began != kept.current.began for win in kept.wins),
            "wins": len(kept.wins),
        }
        for key, kept, *_ in records
    ]
    return {"games": games, "problems": problems}


def _quickly_won(rules: Rules) -> Iterator[Winnable]:
    """Yield those of a game's first few deals that a short search wins."""
    for number in range(1, _FIRST_DEALS + 1):
        verdict, moves = solve(rules, opening_of(rules, number), _FIRST_BUDGET)
        if verdict == "winnable":
            yield replay(rules, number, moves)


def _read_question(store: Store, body: Json) -> tuple[_Question, _Solitaire, GameInProgress]:
    try:
        question = _Question.model_validate(body)
    except ValidationError:
        raise InputError("records.bad_content") from None
    solitaire = _Solitaire.load(store, question.rules)
    return (
        question,
        solitaire,
        GameInProgress(solitaire.rules, question.number, solitaire.numbered(question.steps)),
    )


def _deal_json(deal: Winnable) -> Json:
    return {"number": deal.number, "level": deal.level, "solution": name_moves(deal.rules, deal.moves)}


def _move_json(game: GameInProgress, move: Move) -> Json:
    """Describe a move. A tap on the stock turns a card, or takes back all that were turned."""
    tap = "source" if is_turn(game.rules, move) else "target" if is_redeal(game.rules, move) else None
    return {**move._asdict(), "at": len(game.position.piles[move.source]) - move.cards, "tap": tap}


ROUTES = [
    *record_routes(_RECORDS, KeptSolitaire),
    disk_route("/api/solitaire/games", list_games),
    disk_route("/api/solitaire/position", show_position, ["store"]),
    task_route("/api/solitaire/deal", choose_deal),
    task_route("/api/solitaire/hint", give_hint),
]
