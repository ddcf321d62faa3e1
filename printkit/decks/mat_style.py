"""A game's emblem, pattern and shades, which its mat shares with its rule sheet, score sheet and box."""

from functools import partial
from math import ceil
from typing import Any

from printkit.decks.design import Design
from printkit.errors import InputError
from printkit.files.reading import is_built_in
from printkit.files.spec import Spec
from printkit.games.game import Mat, is_inherited
from printkit.geometry.colours import darken_to, hex_code
from printkit.geometry.marks import Colour, Group, Mark
from printkit.geometry.plane import MM, Rect, shift
from printkit.layouts.content import Drawing
from printkit.names import suggest
from printkit.notices import Notice

_TILE = 14 * MM
# How much of the mat's colour each shade holds. The rest is white.
_SHADES = {"cloth": 1.0, "weave": 0.8, "soft": 0.3, "wash": 0.09}
# Its colour is darkened until white type can be read on it.
_LIGHTEST = 88


def emblem(design: Design) -> str:
    """Return the game's emblem, or else its first suit's symbol."""
    mat, suits = design.game.mat or Mat(), design.game.suits
    return mat.emblem or (suits[0].symbol if suits else "star")


def shades(design: Design) -> dict[str, Any]:
    """Return the shades of the mat's colour, and the flag `frugal` for saving ink."""
    theme, colour = design.style.theme, _colour(design)
    mixed = {name: hex_code(darken_to(colour, _LIGHTEST, strength=share)) for name, share in _SHADES.items()}
    return {**mixed, "frugal": theme.low_ink or theme.greyscale or design.only_these_inks}


def pattern(design: Design) -> Drawing:
    """Return a drawing that fills its room with the game's pattern."""
    content = {**shades(design), "pattern": (design.game.mat or Mat()).pattern}
    return partial(_repeat, design.draw("pattern", Rect(0, 0, _TILE, _TILE), content))


def check_drawings(design: Design) -> None:
    """Check that the emblem, pattern and signs that the user's own game names can be drawn."""
    game = design.game
    named: list[tuple[Spec | None, str, str]] = [
        (game.mat, "emblem", "mat"),
        (game.mat, "pattern", "pattern"),
    ]
    named += [(place.rule, "sign", "place") for place in game.places.values() if place]
    for spec, key, part in named:
        if not spec or is_inherited(spec, key) or not (name := getattr(spec, key)):
            continue
        layout, prefix = design.layout(part), f"{key}_"
        own = [each.removeprefix(prefix) for each in (*layout.art, *layout.shapes) if each.startswith(prefix)]
        if name not in (known := [*own, *game.shapes]):
            raise spec.error(
                key, Notice("kits.no_drawing", key=key, name=name, suggestion=suggest(name, known))
            )


def _colour(design: Design) -> Colour:
    """Return the mat's colour. The user's inks, or their theme's accent, come before a built-in game's."""
    theme, mat = design.style.theme, design.game.mat
    own_accent = not is_built_in(theme.origin["colours"].lines["accent"].file)
    if not mat or design.only_these_inks or (own_accent and is_inherited(mat, "colour")):
        return theme.colour("accent")
    try:
        return theme.colour(mat.colour)
    except InputError as error:
        raise mat.error("colour", error.notice) from None


def _repeat(tile: tuple[Mark, ...], room: Rect) -> tuple[Mark, ...]:
    """Fill a room with a tile. The PDF stores the tile once, and one row of them."""
    row = tuple(Group(tile, shift(at * _TILE, 0), reused=True) for at in range(ceil(room.width / _TILE)))
    rows = (
        Group(row, shift(room.x, room.y + at * _TILE), reused=True) for at in range(ceil(room.height / _TILE))
    )
    return (Group(tuple(rows), clip=room),) if tile else ()
