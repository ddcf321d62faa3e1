"""Pictures as a viewer shows them, cut and reduced to what the paper needs."""

import io
import warnings
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps, UnidentifiedImageError

from printkit import limits
from printkit.errors import InputError
from printkit.files.reading import read_bytes
from printkit.geometry.plane import INCH, Size

PRINT_DPI = 300
POOR_DPI = 150
# Formats that Pillow reads by itself. It would hand EPS to another program.
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP", "AVIF")
_JPEG_QUALITY = 88
_DRAWING_COLOURS = 4096


class Prepared(NamedTuple):
    """An encoded picture, the shape it has, and the resolution at which it will print."""

    content: bytes
    aspect: float
    dpi: float


def prepare(path: Path, room: Size, *, cover: bool, grey: bool, opaque: bool) -> Prepared:
    """The picture for a box of size `room`. `opaque` lays any transparency on white."""
    wanted = Size(*(max(side / INCH * PRINT_DPI, 1) for side in room))
    image = _as_viewed(path, wanted)
    scales = wanted.width / image.width, wanted.height / image.height
    scale = max(scales) if cover else min(scales)
    kept = Size(wanted.width / scale, wanted.height / scale) if cover else Size(*image.size)
    width, height = (max(round(side * min(scale, 1)), 1) for side in kept)
    image = ImageOps.fit(image, (width, height), Image.Resampling.LANCZOS)
    if image.mode == "RGBA" and (opaque or image.getchannel("A").getextrema()[0] == 255):
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    if grey:
        image = image.convert("LA" if image.mode == "RGBA" else "L")
    is_photograph = image.mode in ("RGB", "L") and image.getcolors(200 if grey else _DRAWING_COLOURS) is None
    encoded = io.BytesIO()
    image.save(encoded, "JPEG" if is_photograph else "PNG", quality=_JPEG_QUALITY)
    return Prepared(encoded.getvalue(), kept.width / kept.height, PRINT_DPI / max(scale, 1))


def _as_viewed(path: Path, wanted: Size) -> Image.Image:
    content = read_bytes(path, limits.PICTURE_BYTES)
    too_large = InputError(
        f"{path} has more than the limit of {limits.PICTURE_PIXELS:,} pixels. Scale it down."
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            Image.init()
            image: Image.Image = Image.open(
                io.BytesIO(content), formats=[f for f in _FORMATS if f in Image.OPEN]
            )
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise too_large
            # Lets JPEG skip detail that would be thrown away, whichever way up the picture turns out to be.
            image.draft(None, (round(max(wanted)),) * 2)
            return _in_rgb(ImageOps.exif_transpose(image))
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise InputError(f"{path} is not a picture that printkit can read. Save it as JPEG or PNG.") from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise InputError(f"The picture {path} is damaged ({error}). Save it again as JPEG or PNG.") from None


def _in_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "CMYK"):
        from PIL import ImageCms

        try:
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
        except ImageCms.PyCMSError:
            pass  # Viewers also show a picture whose profile is broken.
    return image.convert("RGB")
