"""Pages as bitmaps, rendered from the PDF so that there is one drawing path."""

import io
from collections.abc import Iterator

import pypdfium2
from PIL.PngImagePlugin import PngInfo

from printkit import limits
from printkit.errors import InputError
from printkit.geometry.plane import INCH


def png_pages(pdf: bytes, dpi: int) -> Iterator[bytes]:
    in_srgb = PngInfo()
    in_srgb.add(b"sRGB", b"\0")
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            width, height = (side / INCH * dpi for side in page.get_size())
            if width * height > limits.PNG_PIXELS:
                raise InputError(
                    f"At {dpi} dpi a page passes the limit of {limits.PNG_PIXELS:,} pixels. Lower `dpi`.",
                    option="dpi",
                )
            encoded = io.BytesIO()
            page.render(scale=dpi / INCH).to_pil().save(encoded, "PNG", dpi=(dpi, dpi), pnginfo=in_srgb)
            page.close()
            yield encoded.getvalue()
