"""A game's own emblem, pattern and shades, as its mat, rule sheet and box are given them."""

from functools import partial
from math import ceil
from typing import Any

from printkit.decks.design import Design
from printkit.decks.game import Mat
from printkit.decks.kit.pictured import is_inherited
from printkit.errors import InputError
from printkit.files.reading import is_built_in
from printkit.files.spec import Spec
from printkit.geometry.marks import Colour, Group, Mark
from printkit.geometry.plane import MM, Rect, shift
from printkit.names import suggest

_TILE = 14 * MM
# How much of the mat's colour each shade holds. The rest is white.
_SHADES = {"cloth": 1.0, "weave": 0.8, "soft": 0.3, "wash": 0.09}
# Its colour is darkened until white type can be read on it.
_LIGHTEST = 88


def emblem(design: Design) -> str:
    """A game that names none takes its first suit's symbol."""
    mat, suits = design.game.mat or Mat(), design.game.suits
    return mat.emblem or (suits[0].symbol if suits else "star")


def shades(design: Design) -> dict[str, Any]:
    theme, colour = design.style.theme, _colour(design)
    lightness = 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]
    deep = [part * min(1, _LIGHTEST / max(lightness, 1)) for part in colour]
    mixed = {
        name: "#" + bytes(round(255 - (255 - part) * share) for part in deep).hex()
        for name, share in _SHADES.items()
    }
    return {**mixed, "frugal": theme.low_ink or theme.greyscale or design.only_these_inks}


def pattern(design: Design) -> partial[tuple[Mark, ...]]:
    name = (design.game.mat or Mat()).pattern
    return partial(
        _tiled, design.draw("pattern", Rect(0, 0, _TILE, _TILE), {**shades(design), "pattern": name})
    )


def check(design: Design) -> None:
    """The names that the user's own game gives must be those of drawings."""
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
            raise spec.error(key, f"there is no {key} '{name}'. {suggest(name, known)}")


def _colour(design: Design) -> Colour:
    """The user's inks, or the accent of their own theme, come before a built-in game's colour."""
    theme, mat = design.style.theme, design.game.mat
    own_accent = not is_built_in(theme.origin["colours"].lines["accent"].file)
    if not mat or design.only_these_inks or (own_accent and is_inherited(mat, "colour")):
        return theme.colour("accent")
    try:
        return theme.colour(mat.colour)
    except InputError as error:
        raise mat.error("colour", str(error)) from None


def _tiled(tile: tuple[Mark, ...], room: Rect) -> tuple[Mark, ...]:
    """One tile is stored once in the file, and so is one row of them."""
    row = tuple(Group(tile, shift(at * _TILE, 0), reused=True) for at in range(ceil(room.width / _TILE)))
    rows = (
        Group(row, shift(room.x, room.y + at * _TILE), reused=True) for at in range(ceil(room.height / _TILE))
    )
    return (Group(tuple(rows), clip=room),) if tile else ()
