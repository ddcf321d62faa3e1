"""Playing a solitaire: its deals, positions and hints."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from secrets import randbelow
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field

from printkit import limits
from printkit.decks.kit.screen_table import number_faces
from printkit.errors import InputError
from printkit.games.game import Game
from printkit.games.solitaire.deal import LEVELS, NamedMove, Winnable, name_moves, opening_of, replay
from printkit.games.solitaire.engine import Move, Position, is_redeal, is_turn, is_won, score
from printkit.games.solitaire.game_in_progress import GameInProgress
from printkit.games.solitaire.hints import find_hint, find_way_back, ranked_moves
from printkit.games.solitaire.loading import rules_of, warn_of_stale_play
from printkit.games.solitaire.measurements import measured_odds, starter_deals
from printkit.games.solitaire.refusals import explain_refusal, why_stuck
from printkit.games.solitaire.rules import Card, Rules
from printkit.games.solitaire.safe_moves import dependants
from printkit.games.solitaire.selection import LAST_CHOSEN, select_deals
from printkit.games.solitaire.solving.solver import solve
from printkit.names import choose
from printkit.run import Run
from printkit.web.notices import Json
from printkit.web.play.open_games import load_rules, store_rules
from printkit.web.routes.kept_games import record_key
from printkit.web.routes.progress_records import read_content
from printkit.web.routing import disk_route, task_route
from printkit.web.store import Store
from printkit.web.worker import Task

_FIRST_DEALS, _FIRST_BUDGET = 20, 1_000  # for a game with no starter deals, which must still open soon


class _Attempt(BaseModel):
    """A move that the player tries. With no `target`, they want to know why the cards cannot move at all."""

    source: Annotated[int, Field(ge=0)]
    target: int | None
    cards: Annotated[int, Field(ge=0)]


class _Request(BaseModel, defer_build=True):
    """What the page sends about a game in hand."""

    rules: str
    number: int
    steps: list[list[NamedMove]]
    move: _Attempt | None = None
    safe_moves: bool = False
    solution: list[NamedMove] = []
    way_back: bool = False


class _Solitaire(NamedTuple):
    """A game's rules, and the number of each card's face among its table's."""

    rules: Rules
    faces: dict[Card, int]

    def numbered(self, steps: Iterable[Sequence[NamedMove]]) -> list[list[Move]]:
        """Read some steps. A pile that the game lacks makes its move illegal."""
        piles = {pile.name: at for at, pile in enumerate(self.rules.piles)}
        return [
            [Move(piles.get(source, -1), piles.get(target, -1), cards) for source, target, cards in step]
            for step in steps
        ]


def open_solitaire(task: Task, game: Game, file: Path) -> Json:
    """Store a game's rules for the routes here, and describe it as in play/solitaire/types.js."""
    rules = rules_of(game)
    with Run().active() as run:
        warn_of_stale_play(game)
    faces = number_faces(game)
    solitaire = _Solitaire(rules, {card: faces[card.rank, card.suit] for card in rules.cards})
    odds, first = measured_odds(rules), next(chain(starter_deals(game), _quickly_won(rules)), None)
    dealing = [
        [[pile.name, pile.dealt] for pile in rules.piles],
        [card.code for card in rules.deck],
    ]
    return {
        "record": record_key(file, *dealing),
        "rulesId": store_rules(task.store, solitaire),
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
    solitaire = load_rules(task.store, _Solitaire, task.field("rules", str))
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
    request, solitaire, game = _read_request(store, body)
    rules, moved = solitaire.rules, []
    if attempt := request.move:
        if attempt.target is None:
            fault = why_stuck(rules, game.position, attempt.source, attempt.cards)
            return {"illegal": fault}
        move = Move(attempt.source, attempt.target, attempt.cards)
        if refusal := explain_refusal(rules, game.position, move):
            fitting = [solitaire.faces[card] for card in refusal.fitting]
            return {"illegal": refusal.rule, "fitting": fitting, "nextPile": refusal.next_pile}
        moved = game.play(move, with_safe_moves=request.safe_moves)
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
        "moves": [] if won else [_move_json(rules, position, move) for move in ranked_moves(rules, position)],
        "moved": moved,
        "step": name_moves(rules, game.steps[-1]) if attempt else None,
        "done": len(game.steps),
        "moveCount": position.moves,
        "score": score(rules, position),
        "won": won,
        "isOutOfScore": score(rules, position) == 0,
    }


def give_hint(task: Task) -> Json:
    """Find a win from where a game stands, or for a lost one its `way_back`."""
    request, solitaire, game = _read_request(task.store, task.body)
    find = find_way_back if request.way_back else find_hint
    hint = find(game, solitaire.numbered([request.solution])[0], task.progress)
    return {**hint._asdict(), "moves": name_moves(game.rules, hint.moves)}


def _quickly_won(rules: Rules) -> Iterator[Winnable]:
    """Yield those of a game's first few deals that a short search wins."""
    for number in range(1, _FIRST_DEALS + 1):
        verdict, moves = solve(rules, opening_of(rules, number), _FIRST_BUDGET)
        if verdict == "winnable":
            yield replay(rules, number, moves)


def _read_request(store: Store, body: Json) -> tuple[_Request, _Solitaire, GameInProgress]:
    request = read_content(_Request, body)
    solitaire = load_rules(store, _Solitaire, request.rules)
    return (
        request,
        solitaire,
        GameInProgress(solitaire.rules, request.number, solitaire.numbered(request.steps)),
    )


def _deal_json(deal: Winnable) -> Json:
    return {"number": deal.number, "level": deal.level, "solution": name_moves(deal.rules, deal.moves)}


def _move_json(rules: Rules, position: Position, move: Move) -> Json:
    """Describe a move. A tap on the stock turns a card, or takes back all that were turned."""
    return {
        **move._asdict(),
        "at": len(position.piles[move.source]) - move.cards,
        "tap": "source" if is_turn(rules, move) else "target" if is_redeal(rules, move) else None,
        "named": name_moves(rules, [move])[0],
    }


ROUTES = [
    disk_route("/api/solitaire/position", show_position, ["store"]),
    task_route("/api/solitaire/deal", choose_deal),
    task_route("/api/solitaire/hint", give_hint),
]
