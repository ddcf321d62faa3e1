"""The look of an annotation: the one that its file gives it, or the one that a viewer would draw."""

import io
from collections.abc import Sequence
from contextlib import closing
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    StreamObject,
    TextStringObject,
)

from printkit.pdf.objects import entry, inherited, items, rectangle, text

_MULTILINE = 1 << 12
_FIELD_KEYS = ("/FT", "/Ff", "/V", "/DA", "/Q", "/Opt", "/MaxLen")
_LOOK_KEYS = (
    *("/Subtype", "/Rect", "/F", "/AS", "/MK", "/BS", "/Border", "/C", "/IC", "/CA", "/RD"),
    *("/QuadPoints", "/InkList", "/L", "/LE", "/Vertices"),
)


def own_appearance(annotation: Any) -> StreamObject | None:
    form = entry(annotation, "/AP", "/N")
    if not isinstance(form, StreamObject):
        form = entry(form, entry(annotation, "/AS") or inherited(annotation, "/V"))
    return form if isinstance(form, StreamObject) and rectangle(entry(form, "/BBox")) else None


def drawn_by_a_viewer(annotations: Sequence[Any], form: Any) -> list[StreamObject | None]:
    """PDFium's form filler garbles curly quotes and bullets, so it draws only what the renderer does not."""
    drawn = _rendered(annotations, form, form_filler=False)
    left = [at for at, each in enumerate(annotations) if not drawn[at] and inherited(each, "/FT")]
    for at, look in zip(
        left, _rendered([annotations[at] for at in left], form, form_filler=True), strict=True
    ):
        drawn[at] = look
    return drawn


def _rendered(annotations: Sequence[Any], form: Any, *, form_filler: bool) -> list[StreamObject | None]:
    """Rendering a page makes PDFium give its annotations the appearances that they lack."""
    if not annotations:
        return []
    import pypdfium2

    from printkit.pdf.pdfium import PDFIUM_LOCK

    alone = _on_a_blank_page(annotations, form)
    with PDFIUM_LOCK, pypdfium2.PdfDocument(alone) as document:
        if form_filler:
            document.init_forms()
        with closing(document[0]) as page:
            page.render().close()
        document.save(saved := io.BytesIO())
    return [own_appearance(each) for each in items(PdfReader(saved).pages[0]["/Annots"])]


def _on_a_blank_page(annotations: Sequence[Any], form: Any) -> bytes:
    writer = PdfWriter()
    page = writer.add_blank_page(1, 1)

    def copied(values: dict[str, Any]) -> DictionaryObject:
        return DictionaryObject(
            {NameObject(key): value.clone(writer) for key, value in values.items() if value is not None}
        )

    defaults = {"/DA": entry(form, "/DA") or TextStringObject("/Helv 0 Tf 0 g"), "/Q": entry(form, "/Q")}
    for at, annotation in enumerate(annotations):
        own = {key: entry(annotation, key) for key in _LOOK_KEYS}
        own |= {key: value for key in _FIELD_KEYS if (value := inherited(annotation, key)) is not None}
        if own["/Subtype"] == "/FreeText":
            own |= _as_a_field(annotation)
        copy = copied({**defaults, **own, "/T": TextStringObject(str(at))})
        if typed := not isinstance(entry(copy, "/V"), NameObject) and text(entry(copy, "/V")):
            copy[NameObject("/V")] = TextStringObject(str(typed))
        writer.add_annotation(page, copy)
    resources = copied({"/Font": entry(form, "/DR", "/Font") or DictionaryObject()})
    fields = copied({**defaults, "/DR": resources, "/NeedAppearances": BooleanObject(True)})
    fields[NameObject("/Fields")] = ArrayObject(page.annotations or ())
    writer.root_object[NameObject("/AcroForm")] = fields
    writer.write(written := io.BytesIO())
    return written.getvalue()


def _as_a_field(note: Any) -> dict[str, Any]:
    """PDFium wraps a field's text, but would draw a typed note on one line and cut it off."""
    colours = {
        NameObject("/BG"): entry(note, "/C") or ArrayObject(),
        NameObject("/BC"): ArrayObject([NumberObject(0)]),
    }
    return {
        "/Subtype": NameObject("/Widget"),
        "/FT": NameObject("/Tx"),
        "/Ff": NumberObject(_MULTILINE),
        "/V": entry(note, "/Contents"),
        "/MK": DictionaryObject(colours),
    }
