"""The list of built-in games."""

from dataclasses import dataclass

from printkit.decks.game import built_in_games, load_game
from printkit.puzzles.kinds import KINDS


@dataclass(frozen=True, kw_only=True)
class GameInfo:
    """One of the built-in games."""

    name: str
    """What commands and functions call it."""
    title: str
    players: str
    description: str
    command: str
    """The command that prints it."""


def list_games() -> list[GameInfo]:
    """The card games and then the puzzles, as `printkit games` lists them."""
    games = {name: load_game(name) for name in built_in_games()}
    card_games = [
        GameInfo(
            name=name,
            title=game.title,
            players=game.players,
            description=game.description,
            command=f"printkit kit {name}",
        )
        for name, game in games.items()
        if game.table  # The standard pack alone is no game.
    ]
    puzzles = [
        GameInfo(
            name=name,
            title=kind.title,
            players="1 player",
            description=f"A logic puzzle with cards on a {kind.size}×{kind.size} grid",
            command=f"printkit puzzles {name}",
        )
        for name, kind in KINDS.items()
    ]
    return card_games + puzzles
