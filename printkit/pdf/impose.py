"""Laying the pages of a finished PDF on sheets."""

import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    PdfObject,
    StreamObject,
)

from printkit.geometry.document import Page, SourcePdf
from printkit.geometry.marks import Group, Mark, SourcePage
from printkit.geometry.plane import Rect, Size, Transform, shift, turn
from printkit.pdf.reader import parse_pdf, reading_pdf

_HIDDEN, _PRINTED = 2, 4  # annotation flags


def with_source_pages(pdf: SourcePdf, pages: Iterable[Page], painted: bytes, duplex: str) -> bytes:
    """`painted` holds the other marks of `pages`. This lays the source pages that they show under them."""
    source, writer = parse_pdf(pdf.content, pdf.name), PdfWriter()
    writer.pdf_header = "%PDF-1.7"
    with reading_pdf(pdf.name):
        for page, overlay in zip(pages, PdfReader(io.BytesIO(painted)).pages, strict=True):
            sheet = _ImposedPage(writer, source, page.size)
            sheet.lay_marks(page.marks)
            sheet.lay(overlay, page.size.rect)
            sheet.finish(page.size)
        preferences: Any = writer.create_viewer_preferences()
        preferences.print_scaling = NameObject("/None")
        preferences.duplex = NameObject(f"/{duplex}")
        if source.metadata and source.metadata.title:
            writer.add_metadata({"/Title": source.metadata.title, "/Author": source.metadata.author or ""})
        # Layers that the source hides must stay hidden.
        if "/OCProperties" in source.root_object:
            writer.root_object[NameObject("/OCProperties")] = source.root_object["/OCProperties"].clone(
                writer
            )
        written = io.BytesIO()
        writer.write(written)
    return written.getvalue()


class _ImposedPage:
    """Pages become forms, which keeps their resources apart and their content unparsed."""

    def __init__(self, writer: PdfWriter, source: PdfReader, size: Size) -> None:
        self.writer, self.source = writer, source
        self.forms = DictionaryObject()
        # Marks run from the top down, and PDF counts from the bottom up.
        self.operators = [f"{_numbers(Transform(d=-1, f=size.height))} cm"]

    def lay_marks(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            if isinstance(mark, SourcePage):
                self.lay(self.source.pages[mark.number - 1], mark.rect)
            elif isinstance(mark, Group):
                clip = f" {_numbers(mark.clip)} re W n" if isinstance(mark.clip, Rect) else ""
                self.operators.append(f"q {_numbers(mark.transform)} cm{clip}")
                self.lay_marks(mark.marks)
                self.operators.append("Q")

    def lay(self, page: PageObject, rect: Rect) -> None:
        visible = _visible(page)
        self.operators.append(
            f"q {_numbers(_fitting(visible, page.rotation, rect))} cm {_numbers(visible)} re W n"
        )
        self._draw(self._as_form(page, visible), Transform())
        for appearance, placement in _printed_annotations(page):
            self._draw(appearance.clone(self.writer), placement)
        self.operators.append("Q")

    def finish(self, size: Size) -> None:
        page = self.writer.add_blank_page(*size)
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): self.forms})
        page[NameObject("/Contents")] = self.writer._add_object(_stream("\n".join(self.operators).encode()))

    def _as_form(self, page: PageObject, visible: Rect) -> StreamObject:
        contents = page.get_contents()
        form = _stream(contents.get_data() if contents is not None else b"")
        form[NameObject("/BBox")] = ArrayObject(
            map(FloatObject, (visible.x, visible.y, visible.right, visible.bottom))
        )
        for key in ("/Resources", "/Group"):
            if key in page:
                form[NameObject(key)] = page.raw_get(key).clone(self.writer)
        return form

    def _draw(self, form: PdfObject, placement: Transform) -> None:
        assert isinstance(form, StreamObject)
        form[NameObject("/Type")], form[NameObject("/Subtype")] = NameObject("/XObject"), NameObject("/Form")
        name = NameObject(f"/Form{len(self.forms)}")
        self.forms[name] = self.writer._add_object(form)
        self.operators.append(f"q {_numbers(placement)} cm {name} Do Q")


def _visible(page: PageObject) -> Rect:
    """The part of the page that a viewer shows: its crop box, as far as that lies on the paper."""
    crop, media = _corners(page.cropbox), _corners(page.mediabox)
    x, y = max(crop.x, media.x), max(crop.y, media.y)
    shown = Rect(x, y, min(crop.right, media.right) - x, min(crop.bottom, media.bottom) - y)
    return shown if min(shown.size) > 0 else media


def _fitting(visible: Rect, rotation: int, rect: Rect) -> Transform:
    """Takes a page's own coordinates to `rect`, as large as fits and the way up that a viewer shows it."""
    shown = visible.size.turned() if rotation % 180 else visible.size
    scale = min(rect.width / shown.width, rect.height / shown.height)
    x, y = visible.centre
    return (
        shift(-x, -y)
        .then(Transform(scale, 0, 0, -scale))
        .then(turn(rotation, (0, 0)))
        .then(shift(*rect.centre))
    )


def _printed_annotations(page: PageObject) -> Iterator[tuple[StreamObject, Transform]]:
    """Filled-in fields, stamps and drawings, which would otherwise be missing from the paper."""
    annotations: Any = page.annotations or ()
    for annotation in (reference.get_object() for reference in annotations):
        if (
            not isinstance(annotation, DictionaryObject)
            or annotation.get("/F", 0) & (_HIDDEN | _PRINTED) != _PRINTED
        ):
            continue
        appearance = _follow(annotation, "/AP", "/N")
        if not isinstance(appearance, StreamObject):
            appearance = _follow(appearance, annotation.get("/AS"))
        if not isinstance(appearance, StreamObject) or "/BBox" not in appearance:
            continue
        box, matrix = (
            _corners(appearance["/BBox"]),
            Transform(*map(float, _follow(appearance, "/Matrix") or ())),
        )
        drawn = _corners((*matrix.apply(box.x, box.y), *matrix.apply(box.right, box.bottom)))
        target = _corners(annotation["/Rect"])
        if min(drawn.size) > 0:
            stretch = Transform(
                target.width / drawn.width, 0, 0, target.height / drawn.height, target.x, target.y
            )
            yield appearance, shift(-drawn.x, -drawn.y).then(stretch)


def _follow(node: Any, *keys: str | None) -> Any:
    for key in keys:
        node = node[key] if isinstance(node, DictionaryObject) and key in node else None
    return node


def _corners(box: Any) -> Rect:
    """A PDF rectangle may name any two opposite corners."""
    x1, y1, x2, y2 = (float(number) for number in box)
    return Rect(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1))


def _stream(content: bytes) -> StreamObject:
    stream = DecodedStreamObject()
    stream.set_data(content)
    return stream.flate_encode()


def _numbers(numbers: Sequence[float]) -> str:
    return " ".join(f"{number + 0:.5f}" for number in numbers)
