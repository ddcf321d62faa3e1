"""The tuck box, sized from the number of cards and the paper's thickness."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Self, TypeAlias

from printkit.decks import mat_style
from printkit.decks.kit.tiling import draw_tiled
from printkit.decks.sides import Sides
from printkit.decks.words.kit_words import KitWords
from printkit.geometry import outlines
from printkit.geometry.document import Page
from printkit.geometry.marks import Group, Mark, Shape
from printkit.geometry.plane import MM, Rect, Size, shift
from printkit.imposition.slots import Stroke

Point: TypeAlias = tuple[float, float]

_CLEARANCE = 1.5 * MM  # so that the cards slide out
_SHALLOWEST = 6 * MM
_LONGEST_TAB = 14 * MM
_SLIT = 0.8 * MM
# The flag that each panel's layout is given. Only layouts copied from 1.0.0 read "lid".
_PANEL_FLAGS = {
    "front": "front",
    "left": "side",
    "right": "side",
    "top": "lid",
    "bottom": "lid",
    "glue": "glue",
    "bottom_glue": "glue",
}
_MOST_SYMBOLS = 6
_CUT, _FOLD, _FOLD_DASH = 0.6, 0.4, (3.0, 2.0)


@dataclass(frozen=True)
class BoxOutline:
    """The box laid flat: back, side, front, side and glue tab in a row, with where to cut and fold.

    The back has a lid with a tongue, and a bottom that is glued onto the front's flap so that it stays shut.
    """

    width: float
    height: float
    depth: float

    @classmethod
    def around(cls, card: Size, cards: int, thickness: float, stacks: int = 1) -> Self:
        """Size a box for its cards. Several stacks lie in the squarest grid that they fill."""
        down = max(rows for rows in range(1, math.isqrt(stacks) + 1) if stacks % rows == 0)
        depth = max(math.ceil(cards / stacks) * thickness + _CLEARANCE, _SHALLOWEST)
        return cls(card.width * (stacks // down) + _CLEARANCE, card.height * down + _CLEARANCE, depth)

    @property
    def size(self) -> Size:
        return Size(self.panels["glue"].right, self.panels["bottom"].bottom)

    @cached_property
    def panels(self) -> dict[str, Rect]:
        top = self.depth + self._tongue
        widths = {
            "back": self.width,
            "left": self.depth,
            "front": self.width,
            "right": self.depth,
            "glue": min(self.width, _LONGEST_TAB) - _SLIT,
        }
        starts = accumulate(widths.values(), initial=0.0)
        return {
            **{
                name: Rect(x, top, width, self.height)
                for (name, width), x in zip(widths.items(), starts, strict=False)
            },
            "top": Rect(0, self._tongue, self.width, self.depth),
            "bottom": Rect(0, top + self.height, self.width, self.depth),
            "bottom_glue": Rect(self.width + self.depth, top + self.height, self.width, self.depth - _SLIT),
        }

    @property
    def outline(self) -> list[Point]:
        """The line to cut, clockwise from the top left."""
        (middle, _), top, radius = self.panels["front"].centre, self.panels["front"].y, self.width / 7
        notch = [(-1, 0), (-0.5, 0.7), (0.5, 0.7), (1, 0)]
        return (
            self._upper_edge([(middle + x * radius, top + y * radius) for x, y in notch]) + self._lower_edge()
        )

    @property
    def folds(self) -> list[Stroke]:
        panels = self.panels
        upright = [panels[name] for name in ("left", "front", "right", "glue")]
        level = [panels[name] for name in ("left", "right", "top")]
        return [
            *((panel.x, panel.y, panel.x, panel.bottom) for panel in upright),
            *((panel.x, y, panel.right, y) for panel in level for y in (panel.y, panel.bottom)),
            *(
                (panel.x, panel.y, panel.right, panel.y)
                for panel in (panels["bottom"], panels["bottom_glue"])
            ),
        ]

    @property
    def _tongue(self) -> float:
        return min(_LONGEST_TAB, self.height / 3)

    def _upper_edge(self, notch: list[Point]) -> list[Point]:
        tongue, glue = self._tongue, self.panels["glue"]
        corner = min(tongue / 2, self.width / 4)
        half_lid = [(0, tongue), (_SLIT, tongue), (_SLIT, corner), (corner, 0)]
        return [
            *half_lid,
            *((self.width - x, y) for x, y in reversed(half_lid)),
            *self._dust_flap(self.panels["left"]),
            *notch,
            *self._dust_flap(self.panels["right"]),
            (glue.right, glue.y + min(glue.width, self.height) / 3),
        ]

    def _lower_edge(self) -> list[Point]:
        glue, flap, bottom = (self.panels[name] for name in ("glue", "bottom_glue", "bottom"))
        left, right = (
            [(x, side.bottom + min(side.y - y, flap.height)) for x, y in reversed(self._dust_flap(side))]
            for side in (self.panels["left"], self.panels["right"])
        )
        return [
            (glue.right, glue.bottom - min(glue.width, self.height) / 3),
            *right,
            (flap.right - _SLIT, flap.bottom),
            (flap.x + _SLIT, flap.bottom),
            *left,
            (bottom.right, bottom.bottom),
            (0, bottom.bottom),
        ]

    def _dust_flap(self, side: Rect) -> list[Point]:
        tip, taper = (
            side.y - min(self.width / 2 - _SLIT, self.depth + _SLIT, _LONGEST_TAB, side.y),
            side.width / 6,
        )
        return [(side.x, side.y), (side.x + taper, tip), (side.right - taper, tip), (side.right, side.y)]


def draw_box(sides: Sides, paper: Size, thickness: float, rules_cards: int) -> list[Page]:
    """Draw the box for the deck and any rules cards, of this `thickness`. Its back is that of the cards."""
    design = sides.design
    count = design.game.printed_count + rules_cards
    box = BoxOutline.around(design.card, count, thickness, design.game.box_stacks)
    back = box.panels["back"]
    art: list[Mark] = [Group(sides.back(size=back.size), shift(back.x, back.y), clip=back.size.rect)]
    content = {
        "emblem": mat_style.emblem(design),
        "contents": KitWords(design).cards(design.game.printed_count),
        "many_suits": len(design.inks) > _MOST_SYMBOLS,
    }
    for name, flag in _PANEL_FLAGS.items():
        panel = {flag: True, "top": name == "top", "flap": name == "bottom_glue"}
        art += design.draw("box", box.panels[name], content | panel)
    outline, ink = outlines.polygon(box.outline), design.style.colour("ink")
    marks = (
        Group(tuple(art), clip=outline),
        # A pale line under the dashes shows the folds on dark panels too.
        Shape(outlines.lines(box.folds), None, design.style.colour("paper"), 2 * _FOLD),
        Shape(outlines.lines(box.folds), None, ink, _FOLD, _FOLD_DASH),
        Shape(outline, None, ink, _CUT),
    )
    return draw_tiled(design, paper, "box", box.size, lambda _: marks)
