"""Which ink each suit is printed in, and which suits are outlined to set them apart."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from printkit.errors import InputError
from printkit.games.card_sets import Suit
from printkit.games.game import Game
from printkit.geometry.colours import BLACK, WHITE, darken_to, hex_code, lightness, mix
from printkit.geometry.marks import Colour
from printkit.layouts.theme import Theme
from printkit.notices import Notice

# An ink with no part darker than this cannot be read on white paper.
_PALEST = 225
_LIGHT = 150  # of 255; white type needs a background no lighter than this
_LEGIBLE = 105  # of 255; coloured type is darkened to this
_WASH = 0.09


class Ink(NamedTuple):
    suit: Suit
    name: str
    colour: Colour
    outlined: bool


def choose_inks(game: Game, names: Sequence[str], theme: Theme) -> list[Ink]:
    """Choose an ink for each suit, from `names` or else from the game."""
    if names:
        _check_names(game, names, theme)
    chosen = _share_out(game.suits, names) if names else [suit.colour for suit in game.suits]
    colours = []
    for suit, name in zip(game.suits, chosen, strict=True):
        try:
            colours.append(theme.colour(name))
        except InputError as error:
            raise suit.error("colour", error.notice) from None
    # Shades of grey are too alike to tell suits apart.
    seen = [BLACK] * len(colours) if theme.greyscale else colours
    return list(map(Ink, game.suits, chosen, colours, _choose_outlined(game, seen)))


def limit_to_inks(theme: Theme, inks: Sequence[Ink]) -> Theme:
    """Reduce a theme's colours to the first of the inks that the user chose, and greys."""
    grey = theme.model_copy(update={"greyscale": True})
    colours = {name: grey.colour(name) for name in theme.colours}
    return theme.model_copy(update={"colours": {**colours, "accent": inks[0].colour}})


@lru_cache(maxsize=64)
def card_shades(colour: Colour) -> Mapping[str, str]:
    """Return the shades for a card's colour: of type on it, of type in it, and of a pale background."""
    return {
        "on_colour": "ink" if lightness(colour) > _LIGHT else "paper",
        "deep": hex_code(darken_to(colour, _LEGIBLE)),
        "wash": hex_code(mix(WHITE, colour, _WASH)),
    }


def suits_share_inks(inks: Sequence[Ink]) -> bool:
    """Say whether colour alone fails to name a suit."""
    return len({ink.colour for ink in inks}) < len(inks) or any(ink.outlined for ink in inks)


def describe_inks(inks: Sequence[Ink]) -> Notice:
    suits = [
        Notice("decks.outlined" if ink.outlined else "decks.solid", ink=ink.name, suit=ink.suit.name.lower())
        for ink in inks
    ]
    return Notice("decks.inks", count=len(inks), suits=suits)


def _check_names(game: Game, names: Sequence[str], theme: Theme) -> None:
    title, suits, given = game.title, len(game.suits), len(names)
    if not suits and any(card.row for card in game.card_types):
        raise InputError("decks.no_suits_to_colour", title=title)
    if not game.recolour or not suits:
        raise InputError("decks.coloured_by_theme", title=title)
    if game.suits[0].pair and given not in (counts := sorted({1, 2, suits})):
        raise InputError("decks.colours_for_pairs", title=title, suits=suits, counts=counts, given=given)
    if given > suits and not game.suits[0].pair:
        raise InputError("decks.too_many_colours", title=title, suits=suits, given=given)
    for name in names:
        if min(theme.colour(name)) > _PALEST:
            raise InputError("decks.pale_colour", name=name)


def _share_out(suits: Sequence[Suit], names: Sequence[str]) -> list[str]:
    if len(names) == 2 < len(suits) and suits[0].pair:
        return [names[(suit.pair or 1) - 1] for suit in suits]
    return [names[at % len(names)] for at in range(len(suits))]


def _choose_outlined(game: Game, colours: Sequence[Colour]) -> list[bool]:
    if not game.recolour:
        return [False] * len(colours)
    if not (game.suits and game.suits[0].pair):
        return [colours[:at].count(colour) % 2 == 1 for at, colour in enumerate(colours)]
    first, second = (
        {colour for suit, colour in zip(game.suits, colours, strict=True) if suit.pair == pair}
        for pair in (1, 2)
    )
    # Where play alternates between the pairs, four inks would hide which suits belong together.
    unclear = bool(first & second) or (game.alternating and len(first | second) > 2)
    return [unclear and suit.pair == 1 for suit in game.suits]
