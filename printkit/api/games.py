"""The list of built-in games."""

from dataclasses import dataclass
from pathlib import Path

from printkit.decks.cards import sample_labels
from printkit.games.game import built_in_games, load_game
from printkit.games.variations import vary_game
from printkit.puzzles.kinds import KINDS

_SAMPLE_CARDS = 4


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


@dataclass(frozen=True, kw_only=True)
class DeckSample:
    """What a front end needs in order to show a deck."""

    title: str
    description: str
    cards: tuple[str, ...]
    """A few cards, as `only` takes them: of different suits, and with the highest rank last."""
    face: str
    back: str


def deck_sample(name: str | Path) -> DeckSample:
    """Describe a built-in deck for a front end."""
    game = vary_game(load_game(name))
    return DeckSample(
        title=game.title,
        description=game.description,
        cards=sample_labels(game, _SAMPLE_CARDS),
        face=Path(game.layouts["face"]).stem,
        back=Path(game.layouts["back"]).stem,
    )


def list_games() -> list[GameInfo]:
    """List the card games and then the puzzles, as `printkit games` does."""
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
