"""Pages as bitmaps, rendered from the PDF by PDFium so that there is one drawing path."""

import io
import threading
from collections.abc import Iterator
from contextlib import closing

import pypdfium2
from PIL.Image import Image
from PIL.PngImagePlugin import PngInfo

from printkit import limits
from printkit.errors import InputError
from printkit.geometry.plane import INCH

# PDFium crashes if two threads use it at once, even on different documents. So hold this for every call into
# it, and close each document, page and bitmap while holding it: the garbage collector would not.
PDFIUM_LOCK = threading.RLock()


def png_pages(pdf: bytes, dpi: int) -> Iterator[bytes]:
    """Render each page as a PNG. Other threads may use PDFium between pages."""
    info = PngInfo()
    info.add(b"sRGB", b"\0")
    info.add_text("Software", "printkit")
    with PDFIUM_LOCK:
        document = pypdfium2.PdfDocument(pdf)
        count = len(document)
    try:
        for index in range(count):
            encoded = io.BytesIO()
            _image(document, index, dpi).save(encoded, "PNG", dpi=(dpi, dpi), pnginfo=info)
            yield encoded.getvalue()
    finally:
        with PDFIUM_LOCK:
            document.close()


def screen_png(pdf: bytes, pixels_per_point: float) -> bytes:
    """Render the first page to be shown at once, as a PNG that is quick to encode rather than small."""
    with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(pdf)) as document:
        image = _image(document, 0, pixels_per_point * INCH)
    image.save(encoded := io.BytesIO(), "PNG", compress_level=1)
    return encoded.getvalue()


def _image(document: pypdfium2.PdfDocument, index: int, dpi: float) -> Image:
    with PDFIUM_LOCK, closing(document[index]) as page:
        width, height = (side / INCH * dpi for side in page.get_size())
        if width * height > limits.PNG_PIXELS:
            raise InputError("pdf.png_too_large", option="dpi", dpi=dpi, limit=limits.PNG_PIXELS)
        with closing(page.render(scale=dpi / INCH)) as bitmap:
            # The bitmap is BGR, so Pillow converts it into memory of its own.
            image: Image = bitmap.to_pil()
            return image
