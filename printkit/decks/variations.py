"""A game with other ranks, more copies or fewer suits than its file gives."""

from collections.abc import Sequence
from typing import Any

from printkit import limits
from printkit.decks.card_sets import CardSet
from printkit.decks.game import Game
from printkit.errors import InputError
from printkit.names import normalise


def with_suits_for(game: Game, colours: Sequence[str]) -> Game:
    """A game with `default_suits` has that many of its suits, or as many as there are colours."""
    if not game.default_suits:
        return game
    return _changed(game, suits=game.suits[: len(colours) or game.default_suits])


def with_ranks(game: Game, ranks: Sequence[str]) -> Game:
    """A rank that the game has already keeps its looks, such as a king's."""
    sets = [cards for cards in game.cards.values() if cards and cards.ranks]
    if not sets:
        raise InputError(f"{game.title} has no ranks to change. To print some of its cards, use `only`.")
    own = {normalise(rank): (cards, rank) for cards in reversed(sets) for rank in cards.ranks}
    plain = CardSet(ranks=(), suited=bool(game.suits))
    found = (own.get(normalise(rank), (plain, rank)) for rank in ranks)
    return _changed(
        game,
        cards={
            str(at): cards.model_copy(update={"ranks": (rank,)}) for at, (cards, rank) in enumerate(found)
        },
    )


def with_copies(game: Game, copies: int) -> Game:
    """So many times as many of every card."""
    return _changed(game, copies=game.copies * copies)


def _changed(game: Game, **changes: Any) -> Game:
    """Not a copy, which would keep what was worked out for the old cards."""
    changed = Game.model_construct(**{name: getattr(game, name) for name in Game.model_fields} | changes)
    limits.require_within(len(changed.suits or "1") * len(changed.cards), limits.CARDS, "limits.cards")
    limits.require_within(changed.card_count, limits.CARDS, "limits.cards")
    return changed
