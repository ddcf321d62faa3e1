"""Pictures as a viewer shows them, cut and reduced to what the paper needs."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from printkit import limits
from printkit.cache import NO_CACHE, Cache
from printkit.errors import InputError
from printkit.files.reading import BUILT_IN, Files
from printkit.geometry.plane import INCH, Size
from printkit.notices import Notice, Where

PRINT_DPI = 300
POOR_DPI = 150
# Formats that Pillow reads by itself. It would hand EPS to another program.
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP", "AVIF")
_PROFILE_MODES = {"RGB": "RGB", "GRAY": "L", "CMYK": "CMYK"}
_JPEG_QUALITY = 88
_THUMBNAIL = Size(200, 200)
_DRAWING_COLOURS = 4096
_SIDEWAYS = (5, 6, 7, 8)  # EXIF orientations


class PreparedPicture(NamedTuple):
    """An encoded picture, the shape it has, and the resolution at which it will print."""

    content: bytes
    aspect: float
    dpi: float


class Pictures:
    """The user's pictures, read from `files`."""

    def __init__(self, files: Files = BUILT_IN, cache: Cache = NO_CACHE) -> None:
        self._files, self._cache = files, cache

    def prepare(
        self,
        path: Path,
        room: Size,
        *,
        cover: bool,
        grey: bool,
        opaque: bool,
        focus: tuple[float, float] = (0.5, 0.5),
    ) -> PreparedPicture:
        """Cut and reduce a picture for a box of size `room`. `opaque` lays any transparency on white."""
        how = room, cover, grey, opaque, focus
        key = f"prepared {how} {self._files.version(path)}"
        return self._cache.get_or_compute(key, lambda: _prepare(self._files, path, *how), shared=True)

    def aspect(self, path: Path) -> float:
        """Return a picture's width over its height, as a viewer shows it."""
        key = f"aspect {self._files.version(path)}"
        return self._cache.get_or_compute(key, lambda: _read_aspect(self._files, path), shared=True)


def _prepare(
    files: Files, path: Path, room: Size, cover: bool, grey: bool, opaque: bool, focus: tuple[float, float]
) -> PreparedPicture:
    wanted = Size(*(max(side / INCH * PRINT_DPI, 1) for side in room))
    image = _load(files, path, wanted, cover)
    scales = wanted.width / image.width, wanted.height / image.height
    scale = max(scales) if cover else min(scales)
    kept = Size(wanted.width / scale, wanted.height / scale) if cover else Size(*image.size)
    width, height = (max(round(side * min(scale, 1)), 1) for side in kept)
    across, down = map(_crop_position, focus, image.size, kept)
    image = ImageOps.fit(image, (width, height), Image.Resampling.LANCZOS, centering=(across, down))
    if image.mode == "RGBA" and (opaque or image.getchannel("A").getextrema()[0] == 255):
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    if grey:
        image = image.convert("LA" if image.mode == "RGBA" else "L")
    is_photograph = image.mode in ("RGB", "L") and image.getcolors(200 if grey else _DRAWING_COLOURS) is None
    encoded = io.BytesIO()
    image.save(encoded, "JPEG" if is_photograph else "PNG", quality=_JPEG_QUALITY)
    return PreparedPicture(encoded.getvalue(), kept.width / kept.height, PRINT_DPI / max(scale, 1))


def _read_aspect(files: Files, path: Path) -> float:
    with _reading(files, path) as content:
        image = _open(path, content, _THUMBNAIL, cover=False)
        # Pillow turns a TIFF as it opens it.
        on_its_side = image.format != "TIFF" and image.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS
        return image.height / image.width if on_its_side else image.width / image.height


def _crop_position(focus: float, whole: float, kept: float) -> float:
    """Return the share of a crop to take from the start of a side, so as to put `focus` in the middle."""
    return min(max(0.5 + (focus - 0.5) * whole / (whole - kept), 0), 1) if whole > kept else 0.5


def _load(files: Files, path: Path, wanted: Size, cover: bool) -> Image.Image:
    with _reading(files, path) as content:
        image = _open(path, content, wanted, cover)
        if image.width * image.height > limits.PICTURE_PIXELS:
            raise Image.DecompressionBombError
        # Lets JPEG skip detail that would be thrown away, whichever way up the picture turns out to be.
        image.draft(None, (round(max(wanted)),) * 2)
        return _to_srgb(ImageOps.exif_transpose(image))


@contextmanager
def _reading(files: Files, path: Path) -> Iterator[bytes]:
    """Yield the file's content. Whatever goes wrong in decoding it becomes an error that names the file."""
    content = files.read(path, limits.PICTURE_BYTES)
    try:
        yield content
        return
    except Image.DecompressionBombError:
        notice = Notice("pdf.too_many_pixels", file=path, limit=limits.PICTURE_PIXELS)
    except UnidentifiedImageError:
        notice = Notice("pdf.not_a_picture", file=path)
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        notice = Notice("pdf.damaged_picture", file=path, reason=str(error).strip())
    raise InputError(notice, where=Where(path))


def _open(path: Path, content: bytes, wanted: Size, cover: bool) -> Image.Image:
    """Open a picture by its content, since phones and browsers often give it the wrong suffix."""
    Image.init()
    with suppress(UnidentifiedImageError):
        return Image.open(io.BytesIO(content), formats=[name for name in _FORMATS if name in Image.OPEN])
    if content[4:8] == b"ftyp":
        return _open_heic(path, content)
    from printkit.pdf.svg import draw_svg

    return draw_svg(path, content, wanted, cover=cover)


def _open_heic(path: Path, content: bytes) -> Image.Image:
    """Open a HEIC picture with the `heic` extra's library, or else with the default one."""
    for library in ("pillow_heif", "pi_heif"):
        with suppress(ImportError):
            image: Image.Image = import_module(library).HeifImageFile(io.BytesIO(content))
            return image
    raise InputError("pdf.needs_heic", where=Where(path), file=path)


def _to_srgb(image: Image.Image) -> Image.Image:
    """Convert a picture to RGB, or as RGBA if it has any transparency."""
    profile = image.info.get("icc_profile")
    if image.mode.startswith(("I", "F")):
        image = _to_eight_bits(image)
    alpha = None
    if image.has_transparency_data:
        image = image.convert("RGBA")
        alpha = image.getchannel("A")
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
