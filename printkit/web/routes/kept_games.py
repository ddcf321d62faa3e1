"""What the app keeps of each card game (the game in hand, the one before it and the wins), and their list."""

import json
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from printkit import limits
from printkit.files.reading import is_built_in
from printkit.games.multiplayer.match import Move
from printkit.games.solitaire.deal import Level, NamedMove
from printkit.projects.folder import ProjectsFolder
from printkit.projects.progress_records import ProgressRecords
from printkit.web.notices import Json
from printkit.web.routes.progress_records import Stored, record_routes
from printkit.web.routing import disk_route
from printkit.web.store import digest


class _KeptGame(Stored):
    """What every game's record starts with. `project` is where it was last played from."""

    format: Literal[1]
    game: str
    title: str
    project: str | None = None


class _Win(Stored):
    began: int  # as in the game that was won, so that no game counts twice


class _SolitaireWin(_Win):
    number: int
    score: int | None = None


class _SolitaireInHand(Stored):
    """A deal and its steps, of which the first `done` are on the table and the rest can be redone."""

    began: int  # in milliseconds since 1970, which tells two games of one deal apart
    number: Annotated[int, Field(ge=1, le=limits.DEAL_NUMBER)]
    level: Level | None = None
    steps: list[list[NamedMove]]
    done: int
    solution: list[NamedMove] = []  # a win from the opening, for hints to follow
    shown: bool = False  # whether Show me has played any of it, after which a win does not count
    over: bool | None = None

    @model_validator(mode="after")
    def _check_done(self) -> Self:
        if not 0 <= self.done <= len(self.steps):
            raise ValueError("More steps are done than there are.")
        return self


class KeptSolitaire(_KeptGame):
    current: _SolitaireInHand
    previous: _SolitaireInHand | None = None
    wins: list[_SolitaireWin]
    safe_moves: bool

    def summarise(self) -> Json:
        won = {win.began for win in self.wins}
        games = filter(None, (self.current, self.previous))
        numbers = [game.number for game in games if game.done and not game.over and game.began not in won]
        return {"number": [*numbers, self.current.number][0], "inHand": bool(numbers)}


class _Move(Stored):
    seat: int
    action: str
    card: str | None = None
    suit: str | None = None
    chair: int | None = None

    @property
    def move(self) -> Move:
        return Move(self.seat, self.action, self.card or "", self.suit or "", self.chair)


class _Player(Stored):
    name: str  # or empty, for the page to number them in its language
    computer: bool


class MatchInHand(Stored):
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


class KeptMatches(_KeptGame):
    current: MatchInHand
    previous: MatchInHand | None = None
    wins: list[_Win]  # the matches in which a person beat computer players
    quick: bool  # whether computer players move without a pause

    def summarise(self) -> Json:
        matches = filter(None, (self.current, self.previous))
        return {"inHand": any(len(match.steps) > 1 and not match.over for match in matches)}


_MODELS: dict[str, type[KeptSolitaire | KeptMatches]] = {"solitaires": KeptSolitaire, "matches": KeptMatches}


def record_key(file: Path, *dealing: object) -> str:
    """Name a game's record. The user's own game keeps it for as long as its `dealing` stays the same."""
    return file.stem if is_built_in(file) else digest(json.dumps([file.stem, *dealing]))


def list_games(projects: ProjectsFolder, _: Json) -> Json:
    """List the solitaires and then the matches, each the latest first, and the records that are damaged."""
    games, problems = [], []
    for name, model in _MODELS.items():
        records, damaged = ProgressRecords(projects, name, model).read_all()
        problems += damaged
        for record in records:
            kept = record.content
            head = kept.model_dump(include={"game", "title", "project"})
            games.append({**head, "record": record.key, "wins": len(kept.wins), **kept.summarise()})
    return {"games": games, "problems": problems}


ROUTES = [
    *(route for name, model in _MODELS.items() for route in record_routes(name, model)),
    disk_route("/api/kept-games", list_games),
]
