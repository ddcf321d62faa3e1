"""All the colours of a cover from one, with text that can be read on each."""

import colorsys
from collections.abc import Mapping

from printkit.geometry.colours import contrast
from printkit.geometry.marks import Colour
from printkit.layouts.theme import Theme

_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)
# Ratios of contrast: WCAG's for small text, and enough to tell a shape from its ground.
_READABLE, _DISTINCT = 4.5, 2.2
_STEPS = 20


def cover_colours(
    ground: Colour, badge: Colour, theme: Theme, panels: Mapping[str, Colour | None] = {}
) -> dict[str, Colour]:
    """The colours that a cover's layout may name. Each `on_…` is for text on its namesake.

    `panels` are boxes of text with their fills. Through one with none, the cover shows.
    """
    paper = theme.colour("paper")
    pale = _mixed(ground, _WHITE, 0.88)
    ink = _darkened(ground, against=pale, ratio=_READABLE + 1)
    dark = _darkened(_shade(ground, 0.4), against=_WHITE, ratio=2 * _READABLE)
    badge = next((each for each in (badge, theme.colour("red")) if contrast(each, ground) >= _DISTINCT), dark)
    areas = {"cover": ground, "cover_dark": dark, "cover_pale": pale, "badge": badge}
    if theme.low_ink:
        areas = dict.fromkeys(areas, paper)
    grounds = areas | {name: fill or areas["cover"] for name, fill in panels.items()}
    text = {f"on_{name}": _text_on(area, ink if theme.low_ink else dark) for name, area in grounds.items()}
    bright = badge if contrast(badge, areas["cover"]) >= _READABLE else text["on_cover"]
    # A pattern must cost the text on it no contrast, so it steps away from the colour of that text.
    pattern = _mixed(areas["cover"], *((_BLACK, 0.14) if text["on_cover"] == _WHITE else (_WHITE, 0.3)))
    return {**areas, **text, "cover_pattern": pattern, "cover_bright": bright, "cover_ink": ink}


def _text_on(area: Colour, ink: Colour) -> Colour:
    return (
        _WHITE if contrast(_WHITE, area) >= _READABLE else _darkened(ink, against=area, ratio=2 * _READABLE)
    )


def _darkened(colour: Colour, against: Colour, ratio: float) -> Colour:
    shades = (_shade(colour, step / _STEPS) for step in range(_STEPS))
    return next((shade for shade in shades if contrast(shade, against) >= ratio), _BLACK)


def _shade(colour: Colour, share: float) -> Colour:
    """Darker by `share`. Mixing in black would turn a pastel to grey."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in colour))
    red, green, blue = (
        round(255 * part) for part in colorsys.hls_to_rgb(hue, lightness * (1 - share), saturation)
    )
    return red, green, blue


def _mixed(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue
