"""A game with another title, other ranks, more copies, jokers or fewer suits than its file gives."""

from collections.abc import Sequence
from typing import Any

from printkit import limits
from printkit.errors import InputError, error_location
from printkit.games.card_sets import CardSet
from printkit.games.game import Game
from printkit.games.ranks import parse_ranks
from printkit.names import normalise


def vary_game(
    game: Game,
    *,
    title: str | None = None,
    suits: int = 0,
    ranks: Sequence[str] = (),
    copies: int = 1,
    jokers: int | None = None,
) -> Game:
    """Return the game with these changes. Only a game with `default_suits` can have a number of `suits`."""
    if title:
        game = game.model_copy(update={"title": title})
    if game.default_suits:
        game = _rebuild(game, suits=game.suits[: suits or game.default_suits])
    if ranks:
        with error_location(option="ranks"):
            game = _with_ranks(game, ranks)
    if copies > 1:
        with error_location(option="copies"):
            game = _rebuild(game, copies=game.copies * copies)
    return game if jokers is None else _with_jokers(game, jokers)


def _with_ranks(game: Game, entries: Sequence[str]) -> Game:
    """Replace the ranks. One that the game has already keeps its look, such as a king's."""
    sets = [cards for cards in game.cards.values() if cards and cards.ranks]
    if not sets:
        raise InputError("games.no_ranks", title=game.title)
    ranks = parse_ranks(entries, list(dict.fromkeys(rank for cards in sets for rank in cards.ranks)))
    own = {normalise(rank): (cards, rank) for cards in reversed(sets) for rank in cards.ranks}
    plain = CardSet(ranks=(), suited=bool(game.suits))
    found = (own.get(normalise(rank), (plain, rank)) for rank in ranks)
    new = {str(at): cards.model_copy(update={"ranks": (rank,)}) for at, (cards, rank) in enumerate(found)}
    return _rebuild(game, cards=new)


def _with_jokers(game: Game, count: int) -> Game:
    """Set the number of jokers, and add their note to the rule that shows the suits."""
    if not game.jokers:
        if count:
            raise InputError("games.no_jokers", option="jokers", title=game.title)
        return game
    note = (game.jokers.note,) if count and game.jokers.note else ()
    rules = {
        name: rule.model_copy(update={"text": rule.text + note}) if rule and rule.show == "suits" else rule
        for name, rule in game.rules.items()
    }
    return game.model_copy(update={"jokers": game.jokers.model_copy(update={"count": count}), "rules": rules})


def _rebuild(game: Game, **changes: Any) -> Game:
    """Make a game with other cards. A copy would keep the cached list and count of the old ones."""
    changed = Game.model_construct(**{name: getattr(game, name) for name in Game.model_fields} | changes)
    limits.require_within(max(len(changed.suits), 1) * len(changed.cards), limits.CARDS, "limits.cards")
    limits.require_within(changed.card_count, limits.CARDS, "limits.cards")
    return changed
