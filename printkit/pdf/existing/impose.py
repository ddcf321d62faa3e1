"""Laying the pages of a finished PDF on sheets."""

import io
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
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

from printkit.errors import InputError
from printkit.geometry.document import Page, SourcePdf
from printkit.geometry.marks import Group, Mark, SourcePage
from printkit.geometry.plane import Rect, Size, Transform, shift, turn
from printkit.names import first_few
from printkit.notices import Notice, Where
from printkit.pdf.existing.annotations import Appearance, Flaw, printed_annotations
from printkit.pdf.existing.reader import entry, integer, items, parse_pdf, reading_pdf, rectangle, text
from printkit.run import warn
from printkit.version import VERSION

_LETTER = Rect(0, 0, 612, 792)  # what viewers take for a page that states no size
_LONGEST_LIST = 13


def with_source_pages(pdf: SourcePdf, pages: Iterable[Page], painted: bytes, duplex: str) -> bytes:
    """Lay the source's pages under the other marks of `pages`, which are already `painted`."""
    source, writer = parse_pdf(pdf.content, pdf.name), PdfWriter()
    writer.pdf_header = "%PDF-1.7"
    flawed: dict[Flaw, set[int]] = defaultdict(set)
    with reading_pdf(pdf.name):
        for page, overlay in zip(pages, PdfReader(io.BytesIO(painted)).pages, strict=True):
            sheet = _ImposedPage(writer, source, page.size, flawed)
            sheet.lay_marks(page.marks)
            sheet.lay(overlay, page.size.rect)
            sheet.finish(page.size)
        preferences: Any = writer.create_viewer_preferences()
        preferences.print_scaling = NameObject("/None")
        preferences.duplex = NameObject(f"/{duplex}")
        writer.add_metadata({"/Creator": f"printkit {VERSION}"})
        if title := text(entry(source.trailer, "/Info", "/Title")):
            writer.add_metadata({"/Title": title, "/Author": text(entry(source.trailer, "/Info", "/Author"))})
        # Layers that the source hides must stay hidden.
        if layers := entry(source.root_object, "/OCProperties"):
            writer.root_object[NameObject("/OCProperties")] = layers.clone(writer)
        written = io.BytesIO()
        writer.write(written)
    for flaw, numbers in sorted(flawed.items()):
        notice = Notice(f"pdf.markup_{flaw}", pages=_name_pages(numbers), file=Path(pdf.name))
        # Markup that is set not to print is no loss, since a viewer would leave it off the paper too.
        if flaw != "unprinted":
            raise InputError(notice.replace(where=Where(Path(pdf.name))))
        warn(notice)
    return written.getvalue()


def _name_pages(numbers: set[int]) -> Notice:
    return Notice("pdf.on_pages", count=len(numbers), numbers=first_few(sorted(numbers), _LONGEST_LIST))


class _ImposedPage:
    """A side of a sheet. Pages become forms, so their resources stay apart and their content unparsed."""

    def __init__(
        self, writer: PdfWriter, source: PdfReader, size: Size, flawed: dict[Flaw, set[int]]
    ) -> None:
        self.writer, self.source, self.flawed = writer, source, flawed
        self.forms = DictionaryObject()
        # Marks run from the top down, and PDF counts from the bottom up.
        self.operators = [f"{_numbers(Transform(d=-1, f=size.height))} cm"]

    def lay_marks(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            if isinstance(mark, SourcePage):
                page = self.source.pages[mark.number - 1]
                annotations, flaws = printed_annotations(page, entry(self.source.root_object, "/AcroForm"))
                self.lay(page, mark.rect, annotations)
                for flaw in flaws:
                    self.flawed[flaw].add(mark.number)
            elif isinstance(mark, Group):
                clip = f" {_numbers(mark.clip)} re W n" if isinstance(mark.clip, Rect) else ""
                self.operators.append(f"q {_numbers(mark.transform)} cm{clip}")
                self.lay_marks(mark.marks)
                self.operators.append("Q")

    def lay(self, page: PageObject, rect: Rect, annotations: Iterable[Appearance] = ()) -> None:
        visible, rotation = _visible(page), int(integer(entry(page, "/Rotate")) / 90) * 90
        self.operators.append(f"q {_numbers(_fit(visible, rotation, rect))} cm {_numbers(visible)} re W n")
        self._draw(self._as_form(page, visible), Transform())
        for appearance, placement, layer in annotations:
            form = appearance.clone(self.writer)
            if layer:
                form[NameObject("/OC")] = _copy(layer, self.writer)
            self._draw(form, placement)
        self.operators.append("Q")

    def finish(self, size: Size) -> None:
        page = self.writer.add_blank_page(*size)
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): self.forms})
        page[NameObject("/Contents")] = self.writer._add_object(_stream("\n".join(self.operators).encode()))

    def _as_form(self, page: PageObject, visible: Rect) -> StreamObject:
        contents = entry(page, "/Contents")
        parts = (part for part in items(contents) or [contents] if isinstance(part, StreamObject))
        form = _stream(b"\n".join(part.get_data() for part in parts))
        form[NameObject("/BBox")] = ArrayObject(
            map(FloatObject, (visible.x, visible.y, visible.right, visible.bottom))
        )
        for key in ("/Resources", "/Group"):
            if (value := entry(page, key)) is not None:
                form[NameObject(key)] = _copy(value, self.writer)
        return form

    def _draw(self, form: PdfObject, placement: Transform) -> None:
        assert isinstance(form, StreamObject)
        form[NameObject("/Type")], form[NameObject("/Subtype")] = NameObject("/XObject"), NameObject("/Form")
        name = NameObject(f"/Form{len(self.forms)}")
        self.forms[name] = self.writer._add_object(form)
        self.operators.append(f"q {_numbers(placement)} cm {name} Do Q")


def _visible(page: PageObject) -> Rect:
    """Return the part of the page that a viewer shows: its crop box, as far as that lies on the paper."""
    media = rectangle(entry(page, "/MediaBox")) or _LETTER
    crop = rectangle(entry(page, "/CropBox")) or media
    x, y = max(crop.x, media.x), max(crop.y, media.y)
    shown = Rect(x, y, min(crop.right, media.right) - x, min(crop.bottom, media.bottom) - y)
    return shown if min(shown.size) > 0 else media


def _fit(visible: Rect, rotation: int, rect: Rect) -> Transform:
    """Map a page's own coordinates to `rect`, as large as fits and the way up that a viewer shows it."""
    shown = visible.size.turned() if rotation % 180 else visible.size
    scale = min(rect.width / shown.width, rect.height / shown.height)
    x, y = visible.centre
    return (
        shift(-x, -y)
        .then(Transform(scale, 0, 0, -scale))
        .then(turn(rotation, (0, 0)))
        .then(shift(*rect.centre))
    )


def _copy(value: PdfObject, writer: PdfWriter) -> PdfObject:
    """Copy a value. Return a reference if it is shared, so that it is written only once."""
    copy = value.clone(writer)
    return getattr(copy, "indirect_reference", None) or copy


def _stream(content: bytes) -> StreamObject:
    stream = DecodedStreamObject()
    stream.set_data(content)
    return stream.flate_encode()


def _numbers(numbers: Sequence[float]) -> str:
    return " ".join(f"{number + 0:.5f}" for number in numbers)
