"""The flat shape of a tuck box: where its panels lie, where to cut and where to fold."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from printkit.geometry.plane import MM, Rect, Size
from printkit.imposition.slots import Stroke

Point = tuple[float, float]

_PLAY = 1.5 * MM  # so that the cards slide out
_SHALLOWEST = 6 * MM
_LONGEST_TAB = 14 * MM
_SLIT = 0.8 * MM


@dataclass(frozen=True)
class Net:
    """Back, side, front, side and glue tab in a row.

    The back has a lid with a tongue, and a bottom that is glued onto the front's flap so that it stays shut.
    """

    width: float
    height: float
    depth: float

    @classmethod
    def around(cls, card: Size, cards: int, thickness: float, stacks: int = 1) -> "Net":
        """Several stacks lie side by side, as nearly in a square as leaves no room for another."""
        down = max(rows for rows in range(1, math.isqrt(stacks) + 1) if stacks % rows == 0)
        depth = max(math.ceil(cards / stacks) * thickness + _PLAY, _SHALLOWEST)
        return cls(card.width * (stacks // down) + _PLAY, card.height * down + _PLAY, depth)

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
        """Clockwise from the top left."""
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
