"""Playing a game that has cards of its own with an ordinary pack, as a reader of a book must."""

from collections.abc import Iterator

from printkit.cards import SUIT_SYMBOLS
from printkit.decks.tableau.positions import Positions
from printkit.games.game import Game
from printkit.games.solitaire.rules import Rules
from printkit.language import say
from printkit.layouts.content import Content
from printkit.layouts.text.markup import escape

# Ranks with no like in the pack take its spare ones in this order. A queen's letter looks like a 0.
_RANKS = ("Q", "K", "J", "A", *map(str, range(2, 11)))
_ALIKE = {"1": "A", "X": "10"}


def needs_own_cards(game: Game, rules: Rules) -> bool:
    """Say whether no ordinary pack will do for a game."""
    return not (_is_ordinary(game, rules) or _stand_ins(game, rules))


def describe_deck(positions: Positions, rules: Rules) -> Iterator[Content]:
    """Yield a note on which ordinary card stands for each of a game's own, or that none can."""
    game = positions.design.game
    if _is_ordinary(game, rules):
        return
    heading = say("deals.your_cards")
    if not (ranks := _stand_ins(game, rules)):
        yield {"heading": heading, "text": say("deals.own_cards", cards=game.card_count)}
        return
    suits = {card.suit: positions.symbol(card) for card in rules.cards}
    pairs = (
        [
            (suits[suit.name], sign)
            for suit, sign in zip(game.suits, SUIT_SYMBOLS.values(), strict=False)
            if suit.name in suits
        ],
        [
            (escape(own), say(f"letters.{rank}") if rank.isalpha() else rank)
            for own, rank in ranks.items()
            if own != rank
        ],
    )
    lines = [
        "\u00a0\u00a0 ".join(f"<b>{own}</b>\u00a0=\u00a0{other}" for own, other in line)
        for line in pairs
        if line
    ]
    yield {"heading": heading, "text": say("deals.stand_ins"), "lines": lines}


def _is_ordinary(game: Game, rules: Rules) -> bool:
    has_suits = all(f"{suit.symbol}s" in SUIT_SYMBOLS for suit in game.suits)
    return has_suits and not rules.blanks and all(card.suit and card.rank in _RANKS for card in rules.cards)


def _stand_ins(game: Game, rules: Rules) -> dict[str, str]:
    """Return the ordinary rank for each of a game's, or nothing if one pack cannot stand for its deck."""
    cards = rules.cards
    is_plain = len(set(cards)) == len(cards) and all(card.suit and not card.pair for card in cards)
    if rules.blanks or not is_plain or len(game.suits) > len(SUIT_SYMBOLS) or len(rules.ranks) > len(_RANKS):
        return {}
    alike = {own: rank for own, rank in _ALIKE.items() if own in rules.ranks and rank not in rules.ranks}
    alike |= {rank: rank for rank in rules.ranks if rank in _RANKS}
    spare = (rank for rank in _RANKS if rank not in alike.values())
    return {rank: alike.get(rank) or next(spare) for rank in rules.ranks}
