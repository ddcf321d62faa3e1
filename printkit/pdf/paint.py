"""Painting marks with ReportLab."""

import io
import zlib
from collections.abc import Container
from functools import lru_cache
from typing import Any

from PIL import Image
from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from printkit.errors import InputError
from printkit.geometry.document import Page
from printkit.geometry.marks import Colour, FormField, Group, Link, Mark, Outline, Picture, Shape, Stamp, Text
from printkit.geometry.plane import Rect, Transform
from printkit.pdf.fonts.embedding import TextWriter
from printkit.pdf.fonts.fallback import Fonts
from printkit.pdf.pictures import POOR_DPI, Pictures
from printkit.run import warn

_ROUND_JOIN = 1
_CENTRED = 1
_FAR = 10_000
_COMPRESSION = 4  # zlib's usual 6 takes half as long again, to save a seventh
_SEGMENTS = {"move": "%.2f %.2f m", "line": "%.2f %.2f l", "curve": "%.2f " * 6 + "c", "close": "h"}
# By whether a shape has a fill, and whether it has a stroke.
_PAINTS = {(True, True): "B", (True, False): "f", (False, True): "S", (False, False): "n"}


class Painter:
    """Paints one file's pages. Marks run down and PDF runs up, so y is negated below a raised origin."""

    def __init__(
        self, canvas: Canvas, fonts: Fonts, pictures: Pictures, *, opaque: bool, linkable: Container[int]
    ) -> None:
        self.canvas, self.opaque, self._user_pictures = canvas, opaque, pictures
        self.linkable = linkable  # the numbers of the pages that the file holds
        self.text_writer = TextWriter(canvas, fonts)
        # By identity, since hashing a card's marks is slow. Holding them keeps the identity theirs.
        self._forms: dict[tuple[int, bool], tuple[str, object]] = {}
        self._stamps: dict[int, tuple[str, object]] = {}
        self._pictures: dict[Picture, tuple[str, Rect]] = {}

    def page(self, page: Page) -> None:
        self.canvas.setPageSize(page.size)
        self.canvas.translate(0, page.size.height)
        self.canvas.setLineJoin(_ROUND_JOIN)
        self._marks(page.marks)

    @property
    def _operators(self) -> list[str]:
        """Those of the page or form that is being painted."""
        operators: list[str] = vars(self.canvas)["_code"]
        return operators

    def _marks(self, marks: tuple[Mark, ...]) -> None:
        write, stamps = self._operators.append, self._stamps
        for mark in marks:
            match mark:
                case Stamp():
                    stamped, x, y = mark
                    operators, _ = stamps.get(id(stamped)) or self._stamp(stamped)
                    write(f"q 1 0 0 1 {_number(x)} {_number(-y)} cm {operators} Q")
                case Text():
                    write(self._text(mark))
                case Shape():
                    write(_shape(mark))
                case Group():
                    self._group(mark)
                case Picture():
                    self._picture(mark)
                case Link() if mark.page in self.linkable:
                    x, y, width, height = _upward(mark.rect)
                    self.canvas.linkRect(
                        "", destination(mark.page), (x, y, x + width, y + height), relative=1
                    )
                case FormField():
                    self._field(mark)

    def _stamp(self, marks: tuple[Mark, ...]) -> tuple[str, object]:
        """Paint a stamp's marks, and take their operators back off the page to keep."""
        start = len(page := self._operators)
        self._marks(marks)
        self._stamps[id(marks)] = kept = " ".join(page[start:]), marks
        del page[start:]
        return kept

    def _text(self, mark: Text) -> str:
        shown = self.text_writer.operators(mark.text, mark.face, mark.size, mark.bolder_than)
        if mark.stroke:
            shown = f"2 Tr {shown} 0 Tr"  # Filled and stroked.
        inks = _inks(mark.colour, mark.stroke, mark.line)
        return f"{inks} BT 1 0 0 1 {_number(mark.x)} {_number(-mark.y)} Tm {shown} ET"

    def _group(self, mark: Group) -> None:
        self.canvas.saveState()
        if mark.transform != Transform():
            a, b, c, d, e, f = mark.transform
            self.canvas.transform(a, -b, -c, d, e, -f)
        if mark.clip:
            self.canvas.addLiteral(f"{_path(mark.clip)} W n")
        if see_through := mark.opacity < 1:
            if self.opaque:
                raise InputError("pdf.no_transparency")
            self.canvas.setFillAlpha(mark.opacity)
        if mark.reused or see_through:
            self.canvas.doForm(self._form(mark.marks, see_through))
        else:
            self._marks(mark.marks)
        self.canvas.restoreState()

    def _form(self, marks: tuple[Mark, ...], see_through: bool) -> str:
        if (key := (id(marks), see_through)) not in self._forms:
            name = f"F{len(self._forms)}"
            self._forms[key] = name, marks
            self.canvas.beginForm(name, -_FAR, -_FAR, _FAR, _FAR)
            self._marks(marks)
            _end_form(self.canvas, name, see_through)
        return self._forms[key][0]

    def _picture(self, mark: Picture) -> None:
        if min(mark.rect.size) <= 0:
            return
        if (key := mark.at_origin()) not in self._pictures:
            self._pictures[key] = self._embed(mark, f"P{len(self._pictures)}")
        name, area = self._pictures[key]
        x, y, width, height = _upward(area._replace(x=mark.rect.x + area.x, y=mark.rect.y + area.y))
        self.canvas.saveState()
        self.canvas.transform(width, 0, 0, height, x, y)
        self.canvas.doForm(name)
        self.canvas.restoreState()

    def _embed(self, mark: Picture, name: str) -> tuple[str, Rect]:
        """Put a picture into the file under `name`. Return that name, and its area of the mark's window."""
        picture = self._user_pictures.prepare(mark, opaque=self.opaque)
        if picture.dpi < POOR_DPI:
            code = "pdf.zoomed_picture" if mark.is_zoomed else "pdf.small_picture"
            warn(code, file=mark.path, dpi=picture.dpi, least=POOR_DPI)
        _add_image(self.canvas, name, picture.content)
        return name, picture.area

    def _field(self, mark: FormField) -> None:
        from reportlab.lib.colors import black, transparent

        x, y, width, height = map(round, _upward(mark.rect))
        self.canvas.acroForm.textfield(
            name=mark.name,
            tooltip=mark.tooltip,
            x=x,
            y=y,
            width=width,
            height=height,
            relative=True,
            fontSize=round(mark.size),
            maxlen=8,
            borderWidth=0,
            textColor=black,
            fillColor=transparent,
            borderColor=transparent,
        )
        # ReportLab has no option to centre what is typed.
        canvas: Any = self.canvas
        canvas._doc.idToObject[canvas.acroForm.fields[-1].name].dict["Q"] = _CENTRED


def destination(page_number: int) -> str:
    return f"page{page_number}"


def _end_form(canvas: Any, name: str, see_through: bool) -> None:
    """End a form, and list its opacities among its resources. ReportLab would leave them to print solid."""
    canvas.endForm()
    form = canvas._doc.idToObject[pdfdoc.xObjectName(name)]
    if states := getattr(form, "ExtGState", None):
        form.Resources = pdfdoc.PDFResourceDictionary(ExtGState=states, XObject=form.XObjects or {})
        form.Resources.basicFonts()
    # As a group its marks fade together, and do not show through one another.
    group = {"Group": pdfdoc.PDFDictionary({"S": pdfdoc.PDFName("Transparency")})} if see_through else {}
    form.Contents, form.stream, form.compression = compressed_stream(form.stream, **group), None, False


class _Stream(pdfdoc.PDFStream):
    """A stream that drops its content once it is written, so that pictures are not held twice."""

    def format(self, document: Any) -> Any:
        written = super().format(document)
        self.content = None
        return written


def compressed_stream(content: bytes, **entries: object) -> Any:
    """Compress a stream at once. ReportLab would hold it until the end, and then encode it as text."""
    dictionary = pdfdoc.PDFDictionary({"Filter": pdfdoc.PDFName("FlateDecode"), **entries})
    return _Stream(dictionary, zlib.compress(content, _COMPRESSION))


def _add_image(canvas: Any, name: str, encoded: bytes) -> None:
    """Add a JPEG or PNG to the file, to be drawn like a form. ReportLab would decode and hash every pixel."""

    def entries(colours: str) -> dict[str, Any]:
        names = {"Type": "XObject", "Subtype": "Image", "ColorSpace": colours}
        sizes = {"Width": image.width, "Height": image.height, "BitsPerComponent": 8}
        return {**{key: pdfdoc.PDFName(value) for key, value in names.items()}, **sizes}

    image = Image.open(io.BytesIO(encoded))
    own = entries("DeviceGray" if image.mode.startswith("L") else "DeviceRGB")
    if image.mode.endswith("A"):
        alpha = compressed_stream(image.getchannel("A").tobytes(), **entries("DeviceGray"))
        own["SMask"] = canvas._doc.Reference(alpha)
    if image.format == "JPEG":
        stream = _Stream(pdfdoc.PDFDictionary({"Filter": pdfdoc.PDFName("DCTDecode"), **own}), encoded)
    else:
        stream = compressed_stream(image.convert(image.mode.removesuffix("A")).tobytes(), **own)
    canvas._doc.Reference(stream, pdfdoc.xObjectName(name))


def _shape(mark: Shape) -> str:
    painted = _painted_path(mark.outline, _PAINTS[bool(mark.fill), bool(mark.stroke)])
    if mark.dash:
        painted = f"[{fp_str(*mark.dash)}] 0 d {painted} [] 0 d"
    return f"{_inks(mark.fill, mark.stroke, mark.line)} {painted}"


@lru_cache(maxsize=256)
def _inks(fill: Colour | None, stroke: Colour | None, line: float) -> str:
    operators = [_colour(fill)] if fill else []
    if stroke:
        operators += [_colour(stroke).upper(), f"{round(line, 3):g} w"]
    return " ".join(operators)


@lru_cache(maxsize=4096)
def _painted_path(outline: Outline, paint: str) -> str:
    """Write a shape from its own first point, so that it is the same text anywhere and compresses away."""
    if isinstance(outline, Rect) or len(outline) <= 2:
        return f"{_path(outline)} {paint}"
    x, y = outline[0][1]
    return f"q 1 0 0 1 {_number(x)} {_number(-y)} cm {_path(outline, x, y)} {paint} Q"


def _path(outline: Outline, x: float = 0, y: float = 0) -> str:
    """Write the operators for an outline, measured from (x, y). ReportLab's own paths are slow to build."""
    if isinstance(outline, Rect):
        return " ".join([*map(_number, _upward(outline)), "re"])
    numbers = [number for _, each in outline for number in each]
    numbers[::2] = [number - x for number in numbers[::2]]
    numbers[1::2] = [y - number for number in numbers[1::2]]
    path = " ".join([_SEGMENTS[verb] for verb, _ in outline]) % tuple(numbers)
    return path.replace("-0.00 ", "0.00 ")  # Equal outlines must give equal text.


@lru_cache(maxsize=4096)  # Rows and columns share their coordinates.
def _number(number: float) -> str:
    return f"{number:z.2f}".rstrip("0").rstrip(".")


def _upward(rect: Rect) -> tuple[float, float, float, float]:
    return rect.x, -rect.bottom, rect.width, rect.height


def _colour(colour: Colour) -> str:
    """Write a colour. Greys are written as greys, so that printers use black ink alone for them."""
    red, green, blue = (f"{part / 255:.3g}" for part in colour)
    return f"{red} g" if red == green == blue else f"{red} {green} {blue} rg"
