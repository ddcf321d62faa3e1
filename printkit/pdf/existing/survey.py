"""Measuring the pages of a finished PDF: where their ink lies, and what a print service would object to."""

import ctypes
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import combinations, starmap
from math import hypot, inf, sqrt
from typing import Any, NamedTuple

import pypdfium2
from PIL import ImageChops, ImageOps
from PIL.Image import Image
from pypdfium2 import raw

from printkit.geometry.marks import Colour, SourcePdf
from printkit.geometry.plane import INCH, Rect, Size
from printkit.pdf.existing.reader import reading_pdf
from printkit.pdf.png import PDFIUM_LOCK

_PIXELS = 800  # along the longer side, of the picture in which the ink is found
_DEEPEST_FORM = 15
_NEARLY_GREY = 24  # the most by which red, green and blue differ in a black with a tinge, of 255


class SurveyedPage(NamedTuple):
    """A page as a viewer prints it. Lengths are in points, and a figure for what it lacks is infinite."""

    source: SourcePdf
    number: int
    size: Size
    ink: Rect | None
    missing_fonts: frozenset[str]
    smallest_text: float
    thinnest_line: float
    lowest_dpi: float
    fills: frozenset[Colour]
    has_transparency: bool
    has_colour: bool


def survey_pages(source: SourcePdf, numbers: Iterable[int]) -> list[SurveyedPage]:
    """Measure some pages, counted from 1."""
    with reading_pdf(source.name), PDFIUM_LOCK, pypdfium2.PdfDocument(source.content) as document:
        return [_survey_page(document, source, number) for number in numbers]


def _survey_page(document: Any, source: SourcePdf, number: int) -> SurveyedPage:
    # Fields and markup print too. They become part of the page when it is next opened.
    with closing(document[number - 1]) as page:
        raw.FPDFPage_Flatten(page, raw.FLAT_PRINT)
    with closing(document[number - 1]) as page:
        parts = list(page.get_objects(max_depth=_DEEPEST_FORM))
        texts, paths, pictures = (
            [part for part in parts if part.type == kind]
            for kind in (raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE)
        )
        # The text behind a scan is there to be searched, and does not print.
        invisible = raw.FPDF_TEXTRENDERMODE_INVISIBLE
        texts = [text for text in texts if raw.FPDFTextObj_GetTextRenderMode(text) != invisible]
        size = Size(*page.get_size())
        with closing(page.render(scale=_PIXELS / max(size))) as bitmap:
            picture = bitmap.to_pil().convert("RGB")
        return SurveyedPage(
            source,
            number,
            size,
            _find_ink(picture, size),
            missing_fonts=frozenset(_missing_fonts(texts)),
            smallest_text=min(map(_text_size, texts), default=inf),
            thinnest_line=min((_line_width(path) for path in paths if _is_stroked(path)), default=inf),
            lowest_dpi=min(map(_resolution, pictures), default=inf),
            fills=frozenset(_fill(path) for path in paths if _is_filled(path)),
            has_transparency=any(map(raw.FPDFPageObj_HasTransparency, (*texts, *paths, *pictures))),
            has_colour=_has_colour(picture),
        )


def _find_ink(picture: Image, size: Size) -> Rect | None:
    if not (edges := ImageOps.invert(picture).getbbox()):
        return None
    left, top, right, bottom = (edge / (_PIXELS / max(size)) for edge in edges)
    return Rect(left, top, right - left, bottom - top).overlap(size.rect)


def _has_colour(picture: Image) -> bool:
    differences = starmap(ImageChops.difference, combinations(picture.split(), 2))
    return any(any(each.histogram()[_NEARLY_GREY + 1 :]) for each in differences)


def _missing_fonts(texts: Iterable[Any]) -> Iterator[str]:
    for font in map(raw.FPDFTextObj_GetFont, texts):
        if not raw.FPDFFont_GetIsEmbedded(font):
            name = ctypes.create_string_buffer(256)
            raw.FPDFFont_GetBaseFontName(font, name, len(name))
            yield name.value.decode(errors="replace")


def _matrix(part: Any) -> Any:
    """Return the matrix that puts a part on the page, through all the forms that hold it."""
    return part.get_matrix().multiply(_matrix(part.container)) if part.container else part.get_matrix()


def _text_size(text: Any) -> float:
    raw.FPDFTextObj_GetFontSize(text, size := ctypes.c_float())
    matrix = _matrix(text)
    return abs(size.value) * hypot(matrix.c, matrix.d)


def _line_width(path: Any) -> float:
    raw.FPDFPageObj_GetStrokeWidth(path, width := ctypes.c_float())
    matrix = _matrix(path)
    return width.value * sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))


def _resolution(picture: Any) -> float:
    (across, down), matrix = picture.get_px_size(), _matrix(picture)
    sides = ((across, hypot(matrix.a, matrix.b)), (down, hypot(matrix.c, matrix.d)))
    return float(min((pixels * INCH / length for pixels, length in sides if length), default=inf))


def _draw_mode(path: Any) -> tuple[int, int]:
    raw.FPDFPath_GetDrawMode(path, fill := ctypes.c_int(), stroke := ctypes.c_int())
    return fill.value, stroke.value


def _is_filled(path: Any) -> bool:
    return bool(_draw_mode(path)[0])


def _is_stroked(path: Any) -> bool:
    return bool(_draw_mode(path)[1])


def _fill(path: Any) -> Colour:
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    raw.FPDFPageObj_GetFillColor(path, red, green, blue, alpha)
    return red.value, green.value, blue.value
