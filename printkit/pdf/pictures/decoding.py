"""Pictures' files as a viewer shows them: upright and in sRGB, within limits of time and memory."""

import io
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from printkit import limits
from printkit.errors import InputError, error_location
from printkit.geometry.plane import Size
from printkit.notices import Notice, Where

if TYPE_CHECKING:
    from printkit.pdf.pictures.limited import LimitedProcess

Result = TypeVar("Result")

# Formats that Pillow reads by itself. It would hand EPS to another program.
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP", "AVIF")
_PROFILE_MODES = {"RGB": "RGB", "GRAY": "L", "CMYK": "CMYK"}
_SIDEWAYS = (5, 6, 7, 8)  # EXIF orientations
_CHEAP_PIXELS = 13_000_000  # Any picture of so few unpacks well within the limits.
_TRIAL_PIXELS = 1_000_000  # about a card's
_UNTRIED_PIXELS = 2_000_000  # the most that are drawn with no trial
_PHOTO_PIXELS_PER_BYTE = 20  # of its file, at most; a picture with more is nearly blank
_BYTES_PER_PIXEL = 20  # enough for WebP, which takes the most memory
_STRIP_PIXELS = 2_000_000
_OVERSAMPLING = 1.5  # times the wanted size, which the quick reduction leaves for the careful one


class Decoder:
    """Decodes pictures. Any that might exhaust the computer is decoded in a process that can be ended."""

    def aspect(self, path: Path, content: bytes) -> float:
        """Return a picture's width over its height."""
        with _reading_picture(path):
            work = partial(_read_aspect, path, content)
            return work() if _is_cheap(_open(path, content)) else self._run(work, path, content)

    def decode(self, path: Path, content: bytes, wanted: Size) -> Image.Image:
        """Return a picture in RGB or RGBA, with at least the `wanted` pixels if it has them."""
        with _reading_picture(path):
            work = partial(_decode, path, content)
            if _is_cheap(_open(path, content)):
                return work(wanted)
            # A large size gets more time. A small trial comes first, so that a costly file is refused soon.
            if (pixels := wanted.width * wanted.height) > _UNTRIED_PIXELS:
                small = Size(*(max(side / math.sqrt(pixels / _TRIAL_PIXELS), 1) for side in wanted))
                self._run(partial(work, small), path, content)
            return self._run(partial(work, wanted), path, content, max(pixels / _TRIAL_PIXELS, 1))

    def _run(self, work: Callable[[], Result], path: Path, content: bytes, effort: float = 1) -> Result:
        """Run `work` within limits that grow with the file's size. `effort` multiplies the basic time."""
        from printkit.pdf.pictures.limited import OverLimitError, measure_slowness

        megabytes = len(content) / limits.MEGABYTE
        seconds = limits.DECODING_SECONDS * effort + limits.DECODING_FILE_SECONDS * megabytes
        seconds = min(seconds, limits.DECODING_MOST_SECONDS) * measure_slowness()
        memory = _allowed_memory(_open(path, content), len(content))
        try:
            return self._process.run(work, seconds=seconds, memory=memory)
        except OverLimitError:
            raise InputError(
                "pdf.too_costly", file=path, seconds=seconds, megabytes=memory / limits.MEGABYTE
            ) from None

    @cached_property
    def _process(self) -> "LimitedProcess":
        from printkit.pdf.pictures.limited import LimitedProcess

        return LimitedProcess()


def _allowed_memory(image: Image.Image | None, size: int) -> float:
    """Return the bytes that decoding a file of this `size` may take. A photograph gets all that it needs."""
    further = max(size - limits.SMALL_PICTURE_BYTES, 0) / limits.MEGABYTE
    pixels = image.width * image.height if image else 0
    for_photo = pixels * _BYTES_PER_PIXEL if pixels <= size * _PHOTO_PIXELS_PER_BYTE else 0
    return min(max(limits.DECODING_BYTES * (1 + further), for_photo), limits.DECODING_MOST_BYTES)


def _is_cheap(image: Image.Image | None) -> bool:
    """Say whether a picture is sure to decode within the limits. A plain JPEG shrinks as it is read."""
    if image is None:  # A small SVG can take any time.
        return False
    shrinks = image.format in ("JPEG", "MPO") and not image.info.get("progressive")
    return image.width * image.height <= _CHEAP_PIXELS * (4 if shrinks else 1)


def _read_aspect(path: Path, content: bytes) -> float:
    if (image := _open(path, content)) is None:
        from printkit.pdf.pictures.svg import measure_svg

        width, height = measure_svg(content)
        return width / height
    return image.height / image.width if _orientation(image) in _SIDEWAYS else image.width / image.height


def _decode(path: Path, content: bytes, wanted: Size) -> Image.Image:
    if (image := _open(path, content)) is None:
        from printkit.pdf.pictures.svg import draw_svg

        return draw_svg(content, wanted)
    orientation = _orientation(image)
    width, height = wanted.turned() if orientation in _SIDEWAYS else wanted
    image.draft(None, (round(width * _OVERSAMPLING), round(height * _OVERSAMPLING)))
    image.load()
    factor = max(int(min(image.width / width, image.height / height) / _OVERSAMPLING), 1)
    profile = image.info.get("icc_profile")
    image = _to_srgb(_reduce(image, factor), profile)
    image.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(image, in_place=True)
    return image


def _orientation(image: Image.Image) -> object:
    # Pillow turns a TIFF as it opens it. A PNG's own `getexif` would decode all of the picture.
    return 1 if image.format == "TIFF" else Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1)


@contextmanager
def _reading_picture(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong in decoding a file into an error that names it."""
    try:
        with error_location(Where(path)):
            yield
        return
    except Image.DecompressionBombError:
        notice = Notice("pdf.too_many_pixels", file=path, limit=limits.PICTURE_PIXELS)
    except UnidentifiedImageError:
        notice = Notice("pdf.not_a_picture", file=path)
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        notice = Notice("pdf.damaged_picture", file=path, reason=str(error).strip())
    raise InputError(notice, where=Where(path))


def _open(path: Path, content: bytes) -> Image.Image | None:
    """Open a picture by its content, as its suffix is often wrong. Return None if it may be an SVG."""
    Image.init()
    try:
        image = Image.open(io.BytesIO(content), formats=[name for name in _FORMATS if name in Image.OPEN])
    except UnidentifiedImageError:
        return _check_size(_open_heic(path, content)) if content[4:8] == b"ftyp" else None
    return _check_size(image)


def _check_size(image: Image.Image) -> Image.Image:
    if image.width * image.height > limits.PICTURE_PIXELS:
        raise Image.DecompressionBombError
    return image


def _open_heic(path: Path, content: bytes) -> Image.Image:
    """Open a HEIC picture with the `heic` extra's library, or else with the default one."""
    for library in ("pillow_heif", "pi_heif"):
        with suppress(ImportError):
            image: Image.Image = import_module(library).HeifImageFile(io.BytesIO(content))
            return image
    raise InputError("pdf.needs_heic", where=Where(path), file=path)


def _reduce(image: Image.Image, factor: int) -> Image.Image:
    """Shrink a picture a strip at a time, so that there is never a second copy of its full size."""
    rows = max(_STRIP_PIXELS // image.width // factor, 1) * factor
    strips = [
        _to_plain_mode(image.crop((0, top, image.width, min(top + rows, image.height)))).reduce(factor)
        for top in range(0, image.height, rows)
    ]
    image.close()
    reduced = Image.new(strips[0].mode, (strips[0].width, sum(strip.height for strip in strips)))
    for at, strip in enumerate(strips):
        reduced.paste(strip, (0, at * rows // factor))
    return reduced


def _to_plain_mode(image: Image.Image) -> Image.Image:
    """Convert a picture to eight bits for each ink, and for any transparency."""
    if image.mode.startswith(("I", "F")):
        image = _to_eight_bits(image)
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("L", "CMYK") else image.convert("L" if image.mode == "1" else "RGB")


def _to_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Convert a picture to RGB, or to RGBA if it has any transparency."""
    alpha = image.getchannel("A") if image.mode == "RGBA" else None
    colours = (profile and _apply_profile(image, profile)) or image.convert("RGB")
    if alpha:
        colours.putalpha(alpha)
    # What came with the old colours would be wrong for these.
    colours.info.clear()
    return colours


def _to_eight_bits(deep: Image.Image) -> Image.Image:
    if deep.mode == "F":
        return deep.point(lambda value: value * 255).convert("L")
    values = deep.convert("I")
    grey = values.point(lambda value: value / 257).convert("L")
    if (clear := deep.info.get("transparency")) is not None:
        grey.putalpha(values.point([0 if value == clear else 255 for value in range(2**16)], "L"))
    return grey


def _apply_profile(image: Image.Image, profile: bytes) -> Image.Image | None:
    """Convert by a colour profile. Return None if it is broken or for other inks, as viewers then skip it."""
    from PIL import ImageCms

    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        mode = _PROFILE_MODES.get(source.profile.xcolor_space.strip())
        if not mode or (mode == "CMYK") != (image.mode == "CMYK") or (mode == "L" and not _is_grey(image)):
            return None
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image.convert(mode), source, srgb, outputMode="RGB")
    except (ImageCms.PyCMSError, OSError, TypeError):
        return None


def _is_grey(image: Image.Image) -> bool:
    red, green, blue = image.convert("RGB").split()
    return red == green == blue
