"""Which ink each suit is printed in, and which suits are outlined to set them apart."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from printkit.decks.card_sets import Suit
from printkit.decks.game import Game
from printkit.errors import InputError
from printkit.geometry.marks import Colour
from printkit.layouts.theme import Theme
from printkit.names import counted, listed

# An ink with no part darker than this cannot be read on white paper.
_PALEST = 225
# Of 255: white type needs a ground darker than this, and coloured type is darkened to the second.
_LIGHT, _LEGIBLE = 150, 105
_WASH = 0.09


class Ink(NamedTuple):
    suit: Suit
    name: str
    colour: Colour
    outlined: bool

    @property
    def code(self) -> str:
        return "#" + bytes(self.colour).hex()


def choose_inks(game: Game, names: Sequence[str], theme: Theme) -> list[Ink]:
    """An ink for each suit, from `names` or else from the game."""
    if names:
        _check(game, names, theme)
    chosen = _shared_out(game.suits, names) if names else [suit.colour for suit in game.suits]
    colours = []
    for suit, name in zip(game.suits, chosen, strict=True):
        try:
            colours.append(theme.colour(name))
        except InputError as error:
            raise suit.error("colour", str(error)) from None
    # Shades of grey are too alike to tell suits apart.
    seen = [(0, 0, 0)] * len(colours) if theme.greyscale else colours
    return list(map(Ink, game.suits, chosen, colours, _outlined(game, seen)))


def limited_to(inks: Sequence[Ink], theme: Theme) -> Theme:
    """The theme for the rest of a kit whose inks the user chose: the first of them, and greys."""
    grey = theme.model_copy(update={"greyscale": True})
    colours = {name: grey.colour(name) for name in theme.colours}
    return theme.model_copy(update={"colours": {**colours, "accent": inks[0].colour}})


@lru_cache(maxsize=64)
def shades(colour: Colour) -> Mapping[str, str]:
    """What goes with a card's colour, whatever that is: type on it, type in it, and a pale ground."""
    red, green, blue = colour
    lightness = 0.299 * red + 0.587 * green + 0.114 * blue
    darker = _LEGIBLE / max(lightness, _LEGIBLE)
    return {
        "on_colour": "ink" if lightness > _LIGHT else "paper",
        "deep": "#" + bytes(round(part * darker) for part in colour).hex(),
        "wash": "#" + bytes(round(255 - (255 - part) * _WASH) for part in colour).hex(),
    }


def shared(inks: Sequence[Ink]) -> bool:
    """Whether colour alone fails to name a suit."""
    return len({ink.colour for ink in inks}) < len(inks) or any(ink.outlined for ink in inks)


def described(inks: Sequence[Ink]) -> str:
    looks = (f"{'outlined' if ink.outlined else 'solid'} {ink.name} {ink.suit.name.lower()}" for ink in inks)
    return f"The {len(inks)} suits are {listed(looks)}."


def _check(game: Game, names: Sequence[str], theme: Theme) -> None:
    if not game.suits and any(card.row for card in game.card_types):
        raise InputError(f"{game.title} has no suits to take `colours`. Use a 'colour' column, or `theme`.")
    if not game.recolour or not game.suits:
        raise InputError(f"{game.title} is coloured by the theme alone. Use `theme` in place of `colours`.")
    suits = len(game.suits)
    counts = sorted({1, 2, suits}) if game.suits[0].pair else range(1, suits + 1)
    if len(names) not in counts:
        takes = listed(map(str, counts), "or") if game.suits[0].pair else f"at most {suits}"
        raise InputError(
            f"{game.title} has {counted(suits, 'suit')} and takes {takes} colours, not {len(names)}."
        )
    for name in names:
        if min(theme.colour(name)) > _PALEST:
            raise InputError(f"The colour '{name}' is too pale to read on paper. Choose a darker one.")


def _shared_out(suits: Sequence[Suit], names: Sequence[str]) -> list[str]:
    if len(names) == 2 < len(suits) and suits[0].pair:
        return [names[(suit.pair or 1) - 1] for suit in suits]
    return [names[at % len(names)] for at in range(len(suits))]


def _outlined(game: Game, colours: Sequence[Colour]) -> list[bool]:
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
