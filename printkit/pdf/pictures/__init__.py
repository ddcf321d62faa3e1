"""The user's pictures, cropped or surrounded to suit their windows, and reduced to what the paper needs."""

import io
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from printkit import limits
from printkit.cache import NO_CACHE, Cache
from printkit.errors import InputError
from printkit.files.reading import BUILT_IN, Files
from printkit.geometry.framing import place_picture
from printkit.geometry.marks import Picture
from printkit.geometry.plane import INCH, Rect, Size
from printkit.pdf.pictures.decoding import Decoder
from printkit.pdf.pictures.surround import mirror_edges, surround

PRINT_DPI = 300
POOR_DPI = 150

_JPEG_QUALITY = 88
# A drawing has few colours. So has a photograph in grey or sepia, but no handful of them covers much of it.
_DRAWING_COLOURS, _FLAT_COLOURS, _FLAT_SHARE = 4096, 4, 0.25
_LAST_BYTES = (b"\xff\xd9", b"IEND\xaeB`\x82")  # of a JPEG and of a PNG
_ROUNDING = 0.05  # points


class PreparedPicture(NamedTuple):
    """An encoded picture, the `area` of its window that it takes, and the resolution at which it prints."""

    content: bytes
    area: Rect  # measured from the window's corner
    dpi: float


class Pictures:
    """The user's pictures, read from `files`."""

    def __init__(self, files: Files = BUILT_IN, cache: Cache = NO_CACHE) -> None:
        self._files, self._cache, self._decoder = files, cache, Decoder()

    def prepare(self, mark: Picture, *, opaque: bool = False) -> PreparedPicture:
        """Make what a mark shows. `opaque` lays any transparency on white."""
        mark = mark.at_origin()._replace(path=self._files.find(mark.path))
        key = f"prepared {mark} {opaque} {self._files.version(mark.path)}"
        return self._cache.get_or_compute(key, lambda: self._prepare(mark, opaque), shared=True)

    def aspect(self, path: Path) -> float:
        """Return a picture's width over its height, as a viewer shows it."""
        path = self._files.find(path)
        key = f"aspect {self._files.version(path)}"
        return self._cache.get_or_compute(
            key, lambda: self._decoder.aspect(path, self._files.read(path, limits.PICTURE_BYTES)), shared=True
        )

    def is_sound(self, path: Path) -> bool:
        """Say whether all of a picture can be read, and not only its size."""
        path = self._files.find(path)

        def check() -> bool:
            try:
                content = self._files.read(path, limits.PICTURE_BYTES)
                # Decoding hundreds of photos is slow, and one that is cut short lacks its last bytes.
                return content.endswith(_LAST_BYTES) or bool(self._decoder.decode(path, content, Size(8, 8)))
            except InputError:
                return False

        return self._cache.get_or_compute(f"sound {self._files.version(path)}", check, shared=True)

    def _prepare(self, mark: Picture, opaque: bool) -> PreparedPicture:
        content = self._files.read(mark.path, limits.PICTURE_BYTES)
        placed = place_picture(mark, self._decoder.aspect(mark.path, content))
        source = self._decoder.decode(mark.path, content, Size(*_pixels(placed.size, PRINT_DPI)))
        dpi = min(max(source.size) / max(placed.size) * INCH, PRINT_DPI)
        image, area = _fill_window(mark, source, placed, dpi)
        return PreparedPicture(_encode(image, grey=mark.grey, opaque=opaque), area, dpi)


def _fill_window(mark: Picture, source: Image.Image, placed: Rect, dpi: float) -> tuple[Image.Image, Rect]:
    """Crop a picture that lies at `placed`, and fill the rest of the window. Return that and its area."""
    shown = placed.overlap(mark.rect)
    reaches_cut = _covers(shown, mark.trim or mark.rect)
    if _covers(shown, mark.rect) or mark.fit == "contain" or (mark.low_ink and not reaches_cut):
        return _crop(source, placed, shown, dpi), shown
    # A small picture is enlarged here, since its own pixels are too coarse to place it by.
    image, size = _crop(source, placed, shown, PRINT_DPI), _pixels(mark.rect.size, PRINT_DPI)
    corner = round(shown.x / INCH * PRINT_DPI), round(shown.y / INCH * PRINT_DPI)
    return (mirror_edges if reaches_cut else surround)(image, size, corner), mark.rect


def _crop(source: Image.Image, placed: Rect, shown: Rect, dpi: float) -> Image.Image:
    across, down = source.width / placed.width, source.height / placed.height
    left, top = max((shown.x - placed.x) * across, 0), max((shown.y - placed.y) * down, 0)
    right = min(left + shown.width * across, source.width)
    bottom = min(top + shown.height * down, source.height)
    return source.resize(_pixels(shown.size, dpi), Image.Resampling.LANCZOS, (left, top, right, bottom))


def _encode(image: Image.Image, *, grey: bool, opaque: bool) -> bytes:
    """Encode a photograph as JPEG, and a drawing or anything with transparency as PNG."""
    if image.mode == "RGBA" and (opaque or image.getchannel("A").getextrema()[0] == 255):
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    if grey:
        image = image.convert("LA" if image.mode == "RGBA" else "L")
    counts = sorted(count for count, _ in image.getcolors(_DRAWING_COLOURS) or ())
    is_drawing = sum(counts[-_FLAT_COLOURS:]) >= _FLAT_SHARE * image.width * image.height
    is_photograph = image.mode in ("RGB", "L") and not is_drawing
    encoded = io.BytesIO()
    image.save(encoded, "JPEG" if is_photograph else "PNG", quality=_JPEG_QUALITY, compress_level=1)
    return encoded.getvalue()


def _covers(outer: Rect, inner: Rect) -> bool:
    return inner.overlap(outer.grown(_ROUNDING)) == inner


def _pixels(size: Size, dpi: float) -> tuple[int, int]:
    return max(round(size.width / INCH * dpi), 1), max(round(size.height / INCH * dpi), 1)
