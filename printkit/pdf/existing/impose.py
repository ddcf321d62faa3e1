"""Laying the pages of finished PDFs under those that we paint."""

import io
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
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
from printkit.geometry.document import Page
from printkit.geometry.marks import Group, Mark, SourcePage, SourcePdf
from printkit.geometry.plane import Rect, Size, Transform, shift, turn
from printkit.names import first_few
from printkit.notices import Notice, Where
from printkit.pdf.existing.annotations import Appearance, Flaw, printed_annotations
from printkit.pdf.existing.reader import entry, integer, items, parse_pdf, reading_pdf, rectangle
from printkit.run import warn

_LETTER = Rect(0, 0, 612, 792)  # what viewers take for a page that states no size
_LONGEST_LIST = 13


def source_marks(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    """Keep only the pages of existing PDFs, in the groups that position them."""
    kept: list[Mark] = []
    for mark in marks:
        if isinstance(mark, SourcePage):
            kept.append(mark)
        elif isinstance(mark, Group) and (inner := source_marks(mark.marks)):
            kept.append(mark._replace(marks=inner))
    return tuple(kept)


def with_source_pages(painted: bytes, underlays: Iterable[Page]) -> bytes:
    """Lay each page's `source_marks` under what is `painted` on it. Links, fields and attachments stay."""
    writer = PdfWriter(clone_from=io.BytesIO(painted))
    writer.pdf_header = "%PDF-1.7"
    flawed: dict[tuple[Flaw, str], set[int]] = defaultdict(set)

    @cache
    def open_source(pdf: SourcePdf) -> PdfReader:
        source = parse_pdf(pdf.content, pdf.name)
        _copy_layers(source, writer)
        return source

    for page, underlay in zip(writer.pages, underlays, strict=True):
        if underlay.marks:
            sheet = _ImposedPage(writer, open_source, underlay.size, flawed)
            sheet.lay_marks(underlay.marks)
            sheet.put_under(page)
    for (flaw, name), numbers in sorted(flawed.items()):
        notice = Notice(f"pdf.markup_{flaw}", pages=_name_pages(numbers), file=Path(name))
        # Markup that is set not to print is no loss, since a viewer would leave it off the paper too.
        if flaw != "unprinted":
            raise InputError(notice.replace(where=Where(Path(name))))
        warn(notice)
    writer.write(written := io.BytesIO())
    return written.getvalue()


def _copy_layers(source: PdfReader, writer: PdfWriter) -> None:
    """Add a source's layers to those of the others, so that any which it hides stay hidden."""
    if not isinstance(layers := entry(source.root_object, "/OCProperties"), DictionaryObject):
        return
    copy = layers.clone(writer)
    first = writer.root_object.setdefault(NameObject("/OCProperties"), copy)
    for ours, theirs, key in ((first, copy, "/OCGs"), (entry(first, "/D"), entry(copy, "/D"), "/OFF")):
        if ours is not theirs and isinstance(ours, DictionaryObject):
            ours[NameObject(key)] = ArrayObject([*(entry(ours, key) or ()), *(entry(theirs, key) or ())])


def _name_pages(numbers: set[int]) -> Notice:
    return Notice("pdf.on_pages", count=len(numbers), numbers=first_few(sorted(numbers), _LONGEST_LIST))


class _ImposedPage:
    """A side of a sheet. Pages become forms, so their resources stay apart and their content unparsed."""

    def __init__(
        self,
        writer: PdfWriter,
        open_source: Callable[[SourcePdf], PdfReader],
        size: Size,
        flawed: dict[tuple[Flaw, str], set[int]],
    ) -> None:
        self.writer, self.open_source, self.flawed = writer, open_source, flawed
        self.forms = DictionaryObject()
        # Marks run from the top down, and PDF counts from the bottom up.
        self.operators = [f"{_numbers(Transform(d=-1, f=size.height))} cm"]

    def lay_marks(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            if isinstance(mark, SourcePage):
                with reading_pdf(mark.source.name):
                    source = self.open_source(mark.source)
                    page = source.pages[mark.number - 1]
                    annotations, flaws = printed_annotations(page, entry(source.root_object, "/AcroForm"))
                    self.lay(page, mark.rect, annotations)
                for flaw in flaws:
                    self.flawed[flaw, mark.source.name].add(mark.number)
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

    def put_under(self, page: Any) -> None:
        resources = DictionaryObject(page["/Resources"])
        resources[NameObject("/XObject")] = DictionaryObject(
            {**(entry(resources, "/XObject") or {}), **self.forms}
        )
        page[NameObject("/Resources")] = resources
        under = self.writer._add_object(_stream("\n".join(["q", *self.operators, "Q\n"]).encode()))
        page[NameObject("/Contents")] = ArrayObject([under, page.raw_get("/Contents")])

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
        name = NameObject(f"/Source{len(self.forms)}")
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
