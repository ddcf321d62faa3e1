"""Filling the part of a window that its picture leaves empty."""

from itertools import product
from statistics import median_low

from PIL import Image, ImageEnhance, ImageFilter, ImageOps

_SAMPLE = 64  # pixels along each side of the small copies that are judged and blurred
# An edge is plain if this share of it is within so many levels of one colour.
_PLAIN_SHARE, _PLAIN_LEVELS = 0.85, 10
_CLEAR_SHARE = 0.05  # of an edge, beyond which a picture is a cut-out
_BLUR = 5  # pixels of the small copy
_SATURATION, _WHITENING = 0.85, 0.38
_CLEAR = (255, 255, 255, 0)


def surround(image: Image.Image, size: tuple[int, int], corner: tuple[int, int]) -> Image.Image:
    """Put a whole picture on a ground of `size`: its own plain one, or else a pale blur of itself."""
    plain = _plain_edge(image)
    ground = Image.new("RGBA", size, plain) if plain else _pale_blur(image, size).convert(image.mode)
    ground.paste(image, corner)
    return ground


def mirror_edges(image: Image.Image, size: tuple[int, int], corner: tuple[int, int]) -> Image.Image:
    """Continue a picture into the bleed by reflecting it in its edges."""
    ground = Image.new(image.mode, size, "white")
    for across, down in product((-1, 0, 1), repeat=2):
        tile = ImageOps.mirror(image) if across else image
        at = corner[0] + across * image.width, corner[1] + down * image.height
        ground.paste(ImageOps.flip(tile) if down else tile, at)
    return ground


def _plain_edge(image: Image.Image) -> tuple[int, ...] | None:
    """Return the one colour all round a picture, such as a drawing's white. A cut-out's is clear."""
    pixels = image.resize((_SAMPLE, _SAMPLE), Image.Resampling.NEAREST).convert("RGBA").tobytes()
    last = _SAMPLE - 1
    places = {y * _SAMPLE + x for at in range(_SAMPLE) for x, y in ((at, 0), (at, last), (0, at), (last, at))}
    edge = [pixels[4 * place : 4 * place + 4] for place in places]
    if sum(alpha < 128 for *_, alpha in edge) > _CLEAR_SHARE * len(edge):
        return _CLEAR
    usual = tuple(median_low(band) for band in zip(*edge, strict=True))
    near = sum(all(abs(a - b) <= _PLAIN_LEVELS for a, b in zip(each, usual, strict=True)) for each in edge)
    return usual if near >= _PLAIN_SHARE * len(edge) else None


def _pale_blur(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    # Squeezed and not cropped, so that each edge of the picture meets its own colours.
    small = image.resize((_SAMPLE, _SAMPLE), Image.Resampling.BOX).convert("RGBA")
    white = Image.new("RGBA", small.size, "white")
    blurred = Image.alpha_composite(white, small).filter(ImageFilter.GaussianBlur(_BLUR))
    pale = Image.blend(ImageEnhance.Color(blurred).enhance(_SATURATION), white, _WHITENING)
    return pale.convert("RGB").resize(size, Image.Resampling.BICUBIC)
