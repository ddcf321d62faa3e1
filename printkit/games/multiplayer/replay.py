"""Starting a game's match, and bringing back a stored one from its settings and moves."""

from collections.abc import Callable, Iterable

from printkit.errors import InputError
from printkit.games.game import Game
from printkit.games.multiplayer.globalcafe import GlobalCafe
from printkit.games.multiplayer.match import Match, Move, Settings
from printkit.games.multiplayer.mendicot import Mendicot

_MATCHES: dict[str, Callable[[Game, Settings], Match]] = {"mendicot": Mendicot, "globalcafe": GlobalCafe}


def replay(game: Game, settings: Settings, moves: Iterable[Move] = ()) -> Match:
    """Deal a match and make its moves. Raise InputError if the game does not suit the rules that it names."""
    if not game.multiplayer:
        raise InputError("matches.no_rules", title=game.title)
    match = _MATCHES[game.multiplayer](game, settings)
    for move in moves:
        match.make(move)
    return match
