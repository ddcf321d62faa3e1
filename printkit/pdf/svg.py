"""SVG drawings as pixels. A drawing may use only what is inside its own file, and fonts."""

import base64
import gzip
import io
import math
import re
import zlib
from pathlib import Path
from typing import Any
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py
from PIL import Image, UnidentifiedImageError

from printkit import limits
from printkit.errors import InputError
from printkit.geometry.plane import Size
from printkit.notices import Where
from printkit.pdf.fonts.fallback import built_in_family
from printkit.run import warn

_CSS_DPI = 96
_PIXELS_PER = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_EMBEDDED = re.compile(r"data:([^,#]*),(.*)", re.DOTALL)
_OWN_ELEMENT = re.compile(r"#[^/\\]*")
_FAMILY = "Source Sans Pro"


def draw_svg(path: Path, content: bytes, wanted: Size, *, cover: bool) -> Image.Image:
    """Draw an SVG with just enough pixels to cover or to fit `wanted`."""
    root = _parse(path, content)
    _check(path, root)
    size = _declared_size(root) or Size(*_render(root, wanted).size)
    scale = (max if cover else min)(wanted.width / size.width, wanted.height / size.height)
    pixels = Size(*(math.ceil(side * scale) for side in size))
    if pixels.width * pixels.height > limits.PICTURE_PIXELS:
        raise Image.DecompressionBombError
    if _declared_size(root):
        # resvg would round a small drawing's own size to whole pixels, and so stretch it.
        root.attrib.setdefault("viewBox", f"0 0 {size.width} {size.height}")
        root.attrib.update(width=str(pixels.width), height=str(pixels.height))
    return _render(root, pixels)


def _parse(path: Path, content: bytes) -> Element:
    try:
        if content.startswith(b"\x1f\x8b"):
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(limits.SVG_BYTES + 1)
        if len(content) > limits.SVG_BYTES:
            raise _error("pdf.svg_too_large", path, megabytes=limits.SVG_BYTES // limits.MEGABYTE)
        root = ElementTree.fromstring(content.lstrip())
    except (ElementTree.ParseError, LookupError, zlib.error) as error:
        if b"<svg" not in content:
            raise UnidentifiedImageError from None
        raise ValueError(error) from None
    if _name(root.tag) != "svg":
        raise UnidentifiedImageError
    return root


def _check(path: Path, root: Element) -> None:
    level, count = [root], 0
    for _ in range(limits.SVG_DEPTH):
        count += len(level)
        if count > limits.SVG_ELEMENTS:
            raise _error("pdf.svg_too_many_elements", path, limit=limits.SVG_ELEMENTS)
        level = [child for element in level for child in element]
    if level:
        raise _error("pdf.svg_too_deep", path, limit=limits.SVG_DEPTH)
    alternatives = {child for element in root.iter() if _name(element.tag) == "switch" for child in element}
    for element in root.iter():
        tag = _name(element.tag)
        for key, target in element.items():
            if _name(key) == "href" and tag in ("image", "feImage", "use", "tref", "textPath"):
                _check_link(path, target.strip())
        flowed = tag in ("foreignObject", "flowRoot") and element not in alternatives
        if flowed and "".join(element.itertext()).strip():
            warn("pdf.svg_flowed_text", Where(path))


def _check_link(path: Path, target: str) -> None:
    if embedded := _EMBEDDED.fullmatch(target):
        _check_embedded(path, embedded[1], unquote_to_bytes(embedded[2]))
    elif target and not _OWN_ELEMENT.fullmatch(target):
        raise _error("pdf.svg_link", path, target=target)


def _check_embedded(path: Path, kind: str, content: bytes) -> None:
    if "svg" not in kind:
        picture = io.BytesIO(base64.b64decode(content + b"==") if kind.endswith("base64") else content)
        try:
            width, height = Image.open(picture, formats=("JPEG", "PNG", "GIF", "WEBP")).size
        except UnidentifiedImageError:
            raise _error("pdf.svg_damaged_picture", path) from None
        if width * height > limits.PICTURE_PIXELS:
            raise Image.DecompressionBombError


def _declared_size(root: Element) -> Size | None:
    lengths = [re.fullmatch(rf"\s*({_NUMBER})([a-z]*)\s*", root.get(key, "")) for key in ("width", "height")]
    sides = [
        float(found[1]) * _PIXELS_PER[found[2]] for found in lengths if found and found[2] in _PIXELS_PER
    ]
    if len(sides) < 2:
        sides = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))[2:]]
    return Size(*sides) if len(sides) == 2 and all(1e-9 < side < 1e12 for side in sides) else None


def _render(root: Element, pixels: Size) -> Image.Image:
    has_text = any(_name(element.tag) == "text" for element in root.iter())
    # Written out again, so that resvg reads exactly what was checked.
    png = resvg_py.svg_to_bytes(
        ElementTree.tostring(root, encoding="unicode"),
        width=math.ceil(pixels.width),
        height=math.ceil(pixels.height),
        dpi=_CSS_DPI,
        resources_dir=str(Path(__file__).parent),
        skip_system_fonts=not has_text,
        font_files=[str(file) for file in built_in_family()] if has_text else None,
        font_family=_FAMILY,
        serif_family=_FAMILY,
        sans_serif_family=_FAMILY,
    )
    return Image.open(io.BytesIO(bytes(png)))


def _name(qualified: str) -> str:
    return qualified.rpartition("}")[2]


def _error(code: str, path: Path, **values: Any) -> InputError:
    return InputError(code, where=Where(path), file=path, **values)
