"""SVG drawings as pixels. A drawing may use only what is inside its own file, and fonts."""

import base64
import gzip
import io
import math
import re
import zlib
from pathlib import Path
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py
from PIL import Image, UnidentifiedImageError

from printkit import limits
from printkit.errors import InputError
from printkit.geometry.plane import Size
from printkit.pdf.pictures.svg_styles import local_name, resolve_styles

_CSS_DPI = 96
_PIXELS_PER = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_EMBEDDED = re.compile(r"data:([^,#]*),(.*)", re.DOTALL)
_OWN_ELEMENT = re.compile(r"#[^/\\]*")
_FAMILY = "Source Sans Pro"
_LINKING_TAGS = ("image", "feImage", "use", "tref", "textPath")
_THUMBNAIL = Size(400, 400)
_MOST_PIXELS = 20_000_000  # enough for the largest cover of a book
# draw.io adds a line of text with this link, for viewers that cannot show its HTML.
_DRAWIO_NOTE = "svg-export-text-problems"


def measure_svg(content: bytes) -> Size:
    """Return a drawing's size, in any unit. Its faults are found here, before any page is painted."""
    root = _read(content)
    return _declared_size(root) or Size(*_render(root, _THUMBNAIL).size)


def draw_svg(content: bytes, wanted: Size) -> Image.Image:
    """Draw an SVG with the `wanted` pixels, which have its shape."""
    root = _read(content)
    scale = min(math.sqrt(_MOST_PIXELS / (wanted.width * wanted.height)), 1)
    pixels = Size(*(math.ceil(side * scale) for side in wanted))
    if size := _declared_size(root):
        # resvg would round a small drawing's own size to whole pixels, and so stretch it.
        root.attrib.setdefault("viewBox", f"0 0 {size.width} {size.height}")
        root.attrib.update(width=str(pixels.width), height=str(pixels.height))
    return _render(root, pixels)


def _read(content: bytes) -> Element:
    """Parse a drawing, and rewrite it so that resvg draws all of it. Refuse what it would leave out."""
    root = _parse(content)
    resolve_styles(root)
    _remove_flowed_text(root)
    for element in root.iter():
        for key, target in element.items():
            if local_name(key) == "href" and local_name(element.tag) in _LINKING_TAGS:
                element.set(key, _checked_link(target.strip()))
    return root


def _parse(content: bytes) -> Element:
    try:
        if content.startswith(b"\x1f\x8b"):
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(limits.SVG_BYTES + 1)
        if len(content) > limits.SVG_BYTES:
            raise InputError("pdf.svg_too_large", megabytes=limits.SVG_BYTES // limits.MEGABYTE)
        root = ElementTree.fromstring(content.lstrip())
    except (ElementTree.ParseError, LookupError, zlib.error) as error:
        if b"<svg" not in content:
            raise UnidentifiedImageError from None
        raise ValueError(str(error)) from None
    if local_name(root.tag) != "svg":
        raise UnidentifiedImageError
    level = [root]
    for _ in range(limits.SVG_DEPTH):
        level = [child for element in level for child in element]
    if level:
        raise InputError("pdf.svg_too_deep", limit=limits.SVG_DEPTH)
    return root


def _remove_flowed_text(parent: Element) -> None:
    """Remove flowed and HTML text, which resvg cannot draw. Refuse it unless a fallback shows the same."""
    for child in list(parent):
        if child.get("display") == "none" or "display:none" in child.get("style", ""):
            continue
        if local_name(child.tag) in ("foreignObject", "flowRoot"):
            parent.remove(child)
            others = list(parent.iter()) if local_name(parent.tag) == "switch" else [Element("g")]
            has_picture = any(local_name(other.tag) == "image" for other in others)
            if not has_picture and _letters(child) not in _letters(others[0]):
                raise InputError("pdf.svg_flowed_text", text=" ".join(" ".join(child.itertext()).split()))
        elif local_name(child.tag) == "a" and any(_DRAWIO_NOTE in value for value in child.attrib.values()):
            parent.remove(child)
        else:
            _remove_flowed_text(child)


def _letters(element: Element) -> str:
    return "".join("".join(element.itertext()).split())


def _checked_link(target: str) -> str:
    """Refuse a link that leaves the drawing, or a damaged picture. Rewrite any inner drawing too."""
    if not (embedded := _EMBEDDED.fullmatch(target)):
        if target and not _OWN_ELEMENT.fullmatch(target):
            raise InputError("pdf.svg_link", target=target)
        return target
    kind, content = embedded[1], unquote_to_bytes(embedded[2])
    if kind.endswith("base64"):
        content = base64.b64decode(content + b"==")
    if "svg" in kind:
        return f"data:image/svg+xml;base64,{base64.b64encode(ElementTree.tostring(_read(content))).decode()}"
    try:
        Image.open(io.BytesIO(content), formats=("JPEG", "PNG", "GIF", "WEBP"))
    except UnidentifiedImageError:
        raise InputError("pdf.svg_damaged_picture") from None
    return target


def _declared_size(root: Element) -> Size | None:
    lengths = [re.fullmatch(rf"\s*({_NUMBER})([a-z]*)\s*", root.get(key, "")) for key in ("width", "height")]
    sides = [
        float(found[1]) * _PIXELS_PER[found[2]] for found in lengths if found and found[2] in _PIXELS_PER
    ]
    if len(sides) < 2:
        sides = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))[2:]]
    return Size(*sides) if len(sides) == 2 and all(1e-9 < side < 1e12 for side in sides) else None


def _render(root: Element, pixels: Size) -> Image.Image:
    # Written out again, so that resvg reads exactly what was checked.
    drawing = ElementTree.tostring(root, encoding="unicode")
    has_text = "image/svg" in drawing or any(local_name(element.tag) == "text" for element in root.iter())
    png = resvg_py.svg_to_bytes(
        drawing,
        width=math.ceil(pixels.width),
        height=math.ceil(pixels.height),
        dpi=_CSS_DPI,
        resources_dir=str(Path(__file__).parent),
        skip_system_fonts=not has_text,
        font_files=_font_files("".join(root.itertext())) if has_text else None,
        font_family=_FAMILY,
        serif_family=_FAMILY,
        sans_serif_family=_FAMILY,
    )
    return Image.open(io.BytesIO(bytes(png)))


def _font_files(text: str) -> list[str]:
    from printkit.pdf.fonts.built_in import built_in_family, fallback_files

    return [str(file) for file in (*built_in_family(), *fallback_files(text))]
