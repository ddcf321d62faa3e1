"""Places and small cards, as a kit's mat and rule sheet and the pages of deals all show them."""

from typing import Any

from printkit.decks.cards import Face
from printkit.decks.design import Design, look_flag
from printkit.decks.sides import Sides
from printkit.games.spots import Spot
from printkit.geometry import outlines
from printkit.geometry.marks import Group, Mark
from printkit.geometry.plane import Rect, Transform
from printkit.names import normalise

_CORNER = 0.07  # in card widths


def spot_content(design: Design, spot: Spot) -> dict[str, Any]:
    ink = next((ink for ink in design.inks if normalise(ink.suit.name) == normalise(spot.suit)), None)
    look = look_flag(spot.place.look)
    return {**design.suit_content(ink), "label": spot.place.name, "note": spot.note, **look}


def draw_empty_place(design: Design, spot: Spot, rect: Rect, **content: object) -> tuple[Mark, ...]:
    return design.draw("pile", rect, {**spot_content(design, spot), "empty": True, **content})


def draw_small_face(sides: Sides, face: Face, rect: Rect) -> tuple[Mark, ...]:
    """Draw a face as it is printed, scaled into `rect`."""
    return draw_small_side(sides.design, sides.face(face), rect)


def draw_small_side(design: Design, side: tuple[Mark, ...], rect: Rect) -> tuple[Mark, ...]:
    """Scale the marks of a face or a back into `rect`, with a card's edge."""
    scale = rect.width / design.card.width
    scaled = Group(side, Transform(scale, 0, 0, scale, rect.x, rect.y), reused=True)
    return (
        *design.draw("move", rect, {"under": True}),
        Group((scaled,), clip=outlines.rounded(rect, _CORNER * rect.width)),
        *design.draw("move", rect, {"over": True}),
    )
