"""Colours: reading, measuring, mixing and darkening them."""

import colorsys
import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

from printkit.errors import InputError
from printkit.geometry.marks import Colour
from printkit.names import normalise, suggest

BLACK: Colour = 0, 0, 0
WHITE: Colour = 255, 255, 255

_HEX = re.compile(r"#?([0-9a-f]{3}|[0-9a-f]{6})")
_DARKENING_STEPS, _MIXING_STEPS = 20, 50
_COATS = 2  # extra coats of ink that `deepen_until_readable` has laid on by the time it reaches black
# Each name runs up to this hue, in degrees.
_HUES = {15: "red", 42: "orange", 68: "yellow", 170: "green", 255: "blue", 310: "purple", 345: "pink"}


@lru_cache(maxsize=256)
def parse_colour(text: str) -> Colour:
    """Read a hex code or a CSS colour name."""
    from PIL import ImageColor

    name = normalise(text)
    if code := _HEX.fullmatch(name):
        name = f"#{code[1]}"
    elif name not in ImageColor.colormap:
        raise InputError("colours.unknown", name=text, suggestion=suggest(text, ImageColor.colormap))
    return _rounded(ImageColor.getrgb(name)[:3])


def is_colour(text: str) -> bool:
    try:
        parse_colour(text)
    except InputError:
        return False
    return True


def hex_code(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"


def lightness(colour: Colour) -> float:
    """Return how light a colour looks, from 0 to 255."""
    red, green, blue = colour
    return 0.299 * red + 0.587 * green + 0.114 * blue


def colour_name(colour: Colour) -> str:
    """Return the everyday English name that is nearest to a colour."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(part / 255 for part in colour))
    if value < 0.25 or saturation < 0.25:
        return "black" if value < 0.35 else "grey"
    name = next((name for limit, name in _HUES.items() if hue * 360 < limit), "red")
    return "brown" if name == "orange" and value < 0.65 else name


def to_grey(colour: Colour) -> Colour:
    return _rounded([lightness(colour)] * 3)


def contrast(one: Colour, other: Colour) -> float:
    """Return WCAG's ratio of contrast, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def mix(colour: Sequence[float], other: Sequence[float], share: float | Fraction) -> Colour:
    """Mix `share` of `other` into `colour`."""
    return _rounded(own + (added - own) * share for own, added in zip(colour, other, strict=True))


def darken(colour: Colour, share: float) -> Colour:
    """Take away `share` of a colour's light. It keeps its saturation, where mixing in black would dull it."""
    hue, light, saturation = colorsys.rgb_to_hls(*(part / 255 for part in colour))
    return _rounded(255 * part for part in colorsys.hls_to_rgb(hue, light * (1 - share), saturation))


def darken_to(colour: Colour, lightest: float, *, strength: float = 1) -> Colour:
    """Bring a colour's `lightness` down to `lightest`. A `strength` under 1 then thins it with white."""
    scale = lightest / max(lightness(colour), lightest)
    return mix(WHITE, [part * scale for part in colour], strength)


def darken_pale_grey(colour: Colour, least_ink: float) -> Colour:
    """Give a grey at least this share of black, as a press may need. White and other colours stay."""
    palest = int(255 * (1 - least_ink))
    return (palest, palest, palest) if len(set(colour)) == 1 and palest < colour[0] < 255 else colour


def darken_until_readable(colour: Colour, backgrounds: Sequence[Colour], ratio: float) -> Colour:
    """Darken a colour until it has this `ratio` of contrast with all `backgrounds`, or is black."""
    steps = (darken(colour, step / _DARKENING_STEPS) for step in range(_DARKENING_STEPS))
    return _first_readable(steps, backgrounds, ratio) or BLACK


def deepen_until_readable(colour: Colour, backgrounds: Sequence[Colour], ratio: float) -> Colour:
    """Darken a colour as more coats of its ink would, until it has this `ratio` of contrast, or is black.

    Its weaker parts fall fastest, so orange stays orange where `darken` would make it brown.
    """
    strongest = max(*colour, 1)

    def deepen(share: float) -> Colour:
        return _rounded(
            (1 - share) * strongest * (part / strongest) ** (1 + _COATS * share) for part in colour
        )

    steps = (deepen(step / _MIXING_STEPS) for step in range(_MIXING_STEPS))
    return _first_readable(steps, backgrounds, ratio) or BLACK


def mix_until_readable(colour: Colour, ink: Colour, backgrounds: Sequence[Colour], ratio: float) -> Colour:
    """Mix in as little `ink`, dark or light, as gives this `ratio` of contrast with all `backgrounds`."""
    steps = (mix(colour, ink, Fraction(step, _MIXING_STEPS)) for step in range(_MIXING_STEPS))
    return _first_readable(steps, backgrounds, ratio) or ink


def _first_readable(colours: Iterable[Colour], backgrounds: Sequence[Colour], ratio: float) -> Colour | None:
    return next(
        (each for each in colours if all(contrast(each, background) >= ratio for background in backgrounds)),
        None,
    )


def _luminance(colour: Colour) -> float:
    parts = (part / 255 for part in colour)
    linear = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
    return float(sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True)))


def _rounded(parts: Iterable[float]) -> Colour:
    red, green, blue = map(round, parts)
    return red, green, blue
