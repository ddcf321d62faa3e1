"""The board's words, cards and colours."""

from collections.abc import Iterator, Mapping
from typing import cast

from printkit.cards import DECK, SUIT_SYMBOLS, SUITS, Card
from printkit.files.templates import built_in
from printkit.files.yaml_tree import YamlMap, read_tree
from printkit.geometry.marks import Colour
from printkit.language import current_language, say
from printkit.language.messages import LETTERED_RANKS, is_group
from printkit.layouts.contrast import contrast
from printkit.layouts.theme import Theme, load_theme
from printkit.puzzles.formats.typed_cards import Letters

# The others are about paper and ink.
_SCREEN_THEMES = ("classic", "four-colour", "colour-blind", "mono")
_SHEET_WORDS = ("cards_to_place", "cards_with_spares", "how_to_play")
_SURFACES = ("paper", "ink", "line", "highlight", "tint", "shade", "red", "green", "blue", *SUITS)
_LEAST_CONTRAST = 4.6  # WCAG asks 4.5 of small type
_DARKENING_STEPS = 50


def look_data(theme: Theme) -> dict[str, object]:
    """`Look` in board/types.js."""
    letters = Letters.current()
    themes = {name: _palette(load_theme(name)) for name in _SCREEN_THEMES}
    own = _palette(theme)
    chosen = next((name for name, palette in themes.items() if palette == own), "own")
    shapes = cast(Mapping[str, Mapping[str, str]], read_tree(built_in("games")["defaults"]))["shapes"]
    return {
        "language": current_language().tag,
        "words": dict(_words("play")) | {key: say(f"sheet.{key}") for key in _SHEET_WORDS},
        "deck": [_card(card, letters) for card in DECK],
        "suits": [
            {
                "name": suit,
                "symbol": symbol,
                "outline": shapes[suit.removesuffix("s")],
                "key": letters.suits[suit],
            }
            for suit, symbol in SUIT_SYMBOLS.items()
        ],
        "themes": [
            {"name": name, "label": say(f"play.themes.{name}"), **palette}
            for name, palette in (themes | {chosen: own}).items()
        ],
        "theme": chosen,
        "largePrint": theme.large_print,
    }


def _words(path: str) -> Iterator[tuple[str, object]]:
    """Each message under `path`, by its own path below the top."""
    found = current_language().messages(path)
    if isinstance(found, YamlMap) and is_group(found):
        for name in found:
            yield from _words(f"{path}.{name}")
    else:
        yield path.partition(".")[2], found


def _card(card: Card, letters: Letters) -> dict[str, object]:
    keys = [letters.spelling(card), *(["1" + letters.suits[card.suit]] if card.rank == "A" else [])]
    rank = say(f"play.spoken.courts.{card.rank}") if card.rank in LETTERED_RANKS else card.rank
    return {
        "code": card.code,
        "rank": current_language().rank(card.rank),
        "suit": SUITS.index(card.suit),
        "keys": [key.upper() for key in keys],
        "spoken": say(f"play.spoken.card.{card.suit}", rank=rank),
    }


def _palette(theme: Theme) -> dict[str, object]:
    colours = {name: theme.colour(name) for name in _SURFACES}
    colours |= {name: _readable(theme, name) for name in ("accent", "muted")}
    colours |= {f"{name}-text": _readable(theme, name) for name in ("red", *SUITS)}
    return {
        "colours": {name: f"#{bytes(colour).hex()}" for name, colour in colours.items()},
        "hollow": theme.one_ink,
    }


def _readable(theme: Theme, name: str) -> Colour:
    """The colour, mixed with as little ink as lets it be read in any cell. Screens need more than paper."""
    grounds = [theme.colour(ground) for ground in ("paper", "tint", "shade")]
    pairs = list(zip(theme.colour(name), theme.colour("ink"), strict=True))
    for step in range(_DARKENING_STEPS + 1):
        red, green, blue = (round(own + (ink - own) * step / _DARKENING_STEPS) for own, ink in pairs)
        if all(contrast((red, green, blue), ground) >= _LEAST_CONTRAST for ground in grounds):
            break
    return red, green, blue
