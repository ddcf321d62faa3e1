"""Pictures as a viewer shows them, cut and reduced to what the paper needs."""

import io
import logging
import warnings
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
from printkit.notices import Where

PRINT_DPI = 300
POOR_DPI = 150
# Formats that Pillow reads by itself. It would hand EPS to another program.
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP", "AVIF")
_PROFILE_MODES = {"RGB": "RGB", "GRAY": "L", "CMYK": "CMYK"}
_JPEG_QUALITY = 88
_THUMBNAIL = Size(200, 200)
_DRAWING_COLOURS = 4096

# Pillow warns of flaws that it works round, and of sizes within our limit. A filter cannot be set for one
# call without disturbing other threads; this one comes last, so a program's own filters still decide.
warnings.filterwarnings("ignore", module=r"PIL\.", append=True)
logging.getLogger("PIL").addHandler(logging.NullHandler())


class Prepared(NamedTuple):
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
    ) -> Prepared:
        """Cut and reduce a picture for a box of size `room`. `opaque` lays any transparency on white."""
        how = room, cover, grey, opaque, focus
        key = f"prepared {how} {self._files.version(path)}"
        return self._cache.get_or_compute(key, lambda: _prepared(self._files, path, *how), shared=True)

    def aspect(self, path: Path) -> float:
        """Return a picture's width over its height, as a viewer shows it."""
        key = f"aspect {self._files.version(path)}"
        return self._cache.get_or_compute(key, lambda: _aspect_of(self._files, path), shared=True)


def _prepared(
    files: Files, path: Path, room: Size, cover: bool, grey: bool, opaque: bool, focus: tuple[float, float]
) -> Prepared:
    wanted = Size(*(max(side / INCH * PRINT_DPI, 1) for side in room))
    image = _as_viewed(files, path, wanted, cover)
    scales = wanted.width / image.width, wanted.height / image.height
    scale = max(scales) if cover else min(scales)
    kept = Size(wanted.width / scale, wanted.height / scale) if cover else Size(*image.size)
    width, height = (max(round(side * min(scale, 1)), 1) for side in kept)
    across, down = map(_share_cut_first, focus, image.size, kept)
    image = ImageOps.fit(image, (width, height), Image.Resampling.LANCZOS, centering=(across, down))
    if image.mode == "RGBA" and (opaque or image.getchannel("A").getextrema()[0] == 255):
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    if grey:
        image = image.convert("LA" if image.mode == "RGBA" else "L")
    is_photograph = image.mode in ("RGB", "L") and image.getcolors(200 if grey else _DRAWING_COLOURS) is None
    encoded = io.BytesIO()
    image.save(encoded, "JPEG" if is_photograph else "PNG", quality=_JPEG_QUALITY)
    return Prepared(encoded.getvalue(), kept.width / kept.height, PRINT_DPI / max(scale, 1))


def _aspect_of(files: Files, path: Path) -> float:
    with _reading(files, path) as content:
        image = _opened(path, content, _THUMBNAIL, cover=False)
        # Pillow turns a TIFF as it opens it.
        on_its_side = image.format != "TIFF" and image.getexif().get(ExifTags.Base.Orientation) in (
            5,
            6,
            7,
            8,
        )
        return image.height / image.width if on_its_side else image.width / image.height


def _share_cut_first(focus: float, whole: float, kept: float) -> float:
    """How much of what is cut off along one side comes from its start, to put `focus` in the middle."""
    return min(max(0.5 + (focus - 0.5) * whole / (whole - kept), 0), 1) if whole > kept else 0.5


def _as_viewed(files: Files, path: Path, wanted: Size, cover: bool) -> Image.Image:
    with _reading(files, path) as content:
        image = _opened(path, content, wanted, cover)
        if image.width * image.height > limits.PICTURE_PIXELS:
            raise Image.DecompressionBombError
        # Lets JPEG skip detail that would be thrown away, whichever way up the picture turns out to be.
        image.draft(None, (round(max(wanted)),) * 2)
        return _in_srgb(ImageOps.exif_transpose(image))


@contextmanager
def _reading(files: Files, path: Path) -> Iterator[bytes]:
    """The file's content. Whatever goes wrong in decoding it becomes an error that names the file."""
    content = files.read(path, limits.PICTURE_BYTES)
    try:
        yield content
        return
    except Image.DecompressionBombError:
        problem = f"{path} has more than the limit of {limits.PICTURE_PIXELS:,} pixels. Scale it down."
    except UnidentifiedImageError:
        problem = f"{path} is not a picture that printkit can read. Save it as JPEG or PNG."
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        problem = f"The picture {path} is damaged ({str(error).strip()}). Save it again as JPEG or PNG."
    raise InputError(problem, where=Where(path))


def _opened(path: Path, content: bytes, wanted: Size, cover: bool) -> Image.Image:
    """A picture is known by its content: phones and browsers often give it the wrong suffix."""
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
    raise InputError(
        f"{path} is a HEIC picture, and reading it needs printkit's heic extra. "
        'Run pip install ".[heic]" in your clone of printkit, or save the picture as JPEG or PNG.',
        where=Where(path),
    )


def _in_srgb(image: Image.Image) -> Image.Image:
    """The picture as RGB, or as RGBA if it has any transparency."""
    profile = image.info.get("icc_profile")
    if image.mode.startswith(("I", "F")):
        image = _in_eight_bits(image)
    alpha = None
    if image.has_transparency_data:
        image = image.convert("RGBA")
        alpha = image.getchannel("A")
    colours = (profile and _converted(image, profile)) or image.convert("RGB")
    if alpha:
        colours.putalpha(alpha)
    # What came with the old colours would be wrong for these.
    colours.info.clear()
    return colours


def _in_eight_bits(deep: Image.Image) -> Image.Image:
    if deep.mode == "F":
        return deep.point(lambda value: value * 255).convert("L")
    values = deep.convert("I")
    grey = values.point(lambda value: value / 257).convert("L")
    if (clear := deep.info.get("transparency")) is not None:
        grey.putalpha(values.point([0 if value == clear else 255 for value in range(2**16)], "L"))
    return grey


def _converted(image: Image.Image, profile: bytes) -> Image.Image | None:
    """None if the profile is broken or is for other inks. Viewers then show the picture without it."""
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
