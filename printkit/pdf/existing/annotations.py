"""What lies on a page without being part of it: filled-in fields, stamps, highlights and drawings."""

import io
import re
from collections.abc import Sequence
from contextlib import closing
from typing import Any, Literal, NamedTuple, TypeAlias

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    StreamObject,
    TextStringObject,
)

from printkit.geometry.plane import Rect, Transform, shift
from printkit.pdf.existing.reader import (
    between,
    entry,
    inherited,
    integer,
    is_true,
    items,
    numbers,
    rectangle,
    text,
)

Flaw: TypeAlias = Literal["unprinted", "undrawn", "misspelt"]

_HIDDEN, _PRINTED, _NOT_VIEWED = 2, 4, 32  # annotation flags
_PASSWORD, _PUSH_BUTTON = 1 << 13, 1 << 16  # field flags
_DRAWS_TEXT = re.compile(rb"[^(\s]\s*[)>\]]\s*(?:T[jJ]|['\"])|\sDo\b")
_MULTILINE = 1 << 12
_FIELD_KEYS = ("/FT", "/Ff", "/V", "/DA", "/Q", "/Opt", "/MaxLen")
_STYLE_KEYS = (
    *("/Subtype", "/Rect", "/F", "/AS", "/MK", "/BS", "/Border", "/C", "/IC", "/CA", "/RD"),
    *("/QuadPoints", "/InkList", "/L", "/LE", "/Vertices"),
)


class Appearance(NamedTuple):
    """A form to draw on the page, and the layer, if any, that shows and hides it."""

    form: StreamObject
    placement: Transform
    layer: Any


def printed_annotations(page: PageObject, form: Any) -> tuple[list[Appearance], set[Flaw]]:
    """Return what a viewer prints, and how that falls short of what it shows. `form` is the AcroForm."""
    flaws: set[Flaw] = set()
    printed = []
    for annotation in items(entry(page, "/Annots")):
        flags = integer(entry(annotation, "/F"))
        if flags & _HIDDEN or not rectangle(entry(annotation, "/Rect")):
            continue
        if flags & _PRINTED:
            printed.append(annotation)
        elif _has_content(annotation) and not flags & _NOT_VIEWED:
            flaws.add("unprinted")
    lacking = [annotation for annotation in printed if _needs_drawing(annotation, form)]
    drawn = dict(zip(map(id, lacking), _draw_appearances(lacking, form), strict=True))
    appearances = []
    for annotation in printed:
        new = drawn.get(id(annotation))
        if new and not _shows_all_of(page, new, _typed_text(annotation)):
            flaws.add("misspelt")
        if not (shown := new or _own_appearance(annotation)):
            flaws.update(["undrawn"] if _has_content(annotation) else [])
            continue
        # PDFium draws markup other than text in the page's own coordinates.
        in_place = new and entry(annotation, "/Subtype") not in ("/Widget", "/FreeText")
        target = rectangle(shown["/BBox"] if in_place else annotation["/Rect"])
        if target and (placement := _placement(shown, target)):
            appearances.append(Appearance(shown, placement, entry(annotation, "/OC")))
    return appearances, flaws


def _has_content(annotation: Any) -> bool:
    """Say whether it would be missed on paper. Links, buttons and empty fields would not."""
    kind = entry(annotation, "/Subtype")
    if kind != "/Widget":
        return kind not in ("/Link", "/Popup")
    if inherited(annotation, "/FT") == "/Btn":
        ticked = entry(annotation, "/AS") or inherited(annotation, "/V") or "/Off"
        return ticked != "/Off" and not integer(inherited(annotation, "/Ff")) & _PUSH_BUTTON
    return bool(inherited(annotation, "/V"))


def _typed_text(annotation: Any) -> str:
    if entry(annotation, "/Subtype") == "/FreeText":
        return text(entry(annotation, "/Contents"))
    if (
        inherited(annotation, "/FT") not in ("/Tx", "/Ch")
        or integer(inherited(annotation, "/Ff")) & _PASSWORD
    ):
        return ""
    value = text(inherited(annotation, "/V"))
    labelled = (items(option) for option in items(inherited(annotation, "/Opt")))
    return next((text(pair[1]) for pair in labelled if len(pair) == 2 and text(pair[0]) == value), value)


def _needs_drawing(annotation: Any, form: Any) -> bool:
    """Say whether its appearance is missing or stale, as programs that fill in forms often leave it."""
    if not (own := _own_appearance(annotation)):
        framed = entry(annotation, "/MK") is not None and not entry(annotation, "/AP")
        return framed or _has_content(annotation)
    if entry(annotation, "/Subtype") != "/Widget" or not (typed := _typed_text(annotation).strip()):
        return False
    # Only Western European letters are sure to be drawn better than the file has them.
    western = typed.encode("cp1252", "replace").decode("cp1252") == typed
    asked = is_true(entry(form, "/NeedAppearances"))
    return (asked and western) or not _DRAWS_TEXT.search(own.get_data())


def _shows_all_of(page: PageObject, form: Any, typed: str) -> bool:
    """Check that every typed letter was drawn. PDFium leaves out those that a field's font lacks."""
    # PDFium writes a bullet with its second code, which pypdf does not know.
    shown = page.extract_xform_text(form).replace("\x7f", "•") if typed else ""
    return "".join(typed.split()) in "".join(shown.split())


def _placement(form: StreamObject, target: Rect) -> Transform | None:
    box, matrix = rectangle(form["/BBox"]), Transform(*numbers(entry(form, "/Matrix"))[:6])
    assert box
    corners = [matrix.apply(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
    xs, ys = zip(*corners, strict=True)
    drawn = between(min(xs), min(ys), max(xs), max(ys))
    if min(drawn.size) <= 0:
        return None
    stretch = Transform(target.width / drawn.width, 0, 0, target.height / drawn.height, target.x, target.y)
    return shift(-drawn.x, -drawn.y).then(stretch)


def _own_appearance(annotation: Any) -> StreamObject | None:
    form = entry(annotation, "/AP", "/N")
    if not isinstance(form, StreamObject):
        form = entry(form, entry(annotation, "/AS") or inherited(annotation, "/V"))
    return form if isinstance(form, StreamObject) and rectangle(entry(form, "/BBox")) else None


def _draw_appearances(annotations: Sequence[Any], form: Any) -> list[StreamObject | None]:
    """Draw annotations as a viewer would. PDFium's form filler garbles curly quotes, so it is tried last."""
    drawn = _draw_with_pdfium(annotations, form, form_filler=False)
    left = [at for at, each in enumerate(annotations) if not drawn[at] and inherited(each, "/FT")]
    for at, appearance in zip(
        left, _draw_with_pdfium([annotations[at] for at in left], form, form_filler=True), strict=True
    ):
        drawn[at] = appearance
    return drawn


def _draw_with_pdfium(
    annotations: Sequence[Any], form: Any, *, form_filler: bool
) -> list[StreamObject | None]:
    """Render annotations on a page, which makes PDFium give them the appearances that they lack."""
    if not annotations:
        return []
    import pypdfium2

    from printkit.pdf.png import PDFIUM_LOCK

    alone = _on_a_blank_page(annotations, form)
    with PDFIUM_LOCK, pypdfium2.PdfDocument(alone) as document:
        if form_filler:
            document.init_forms()
        with closing(document[0]) as page:
            page.render().close()
        document.save(saved := io.BytesIO())
    return [_own_appearance(each) for each in items(PdfReader(saved).pages[0]["/Annots"])]


def _on_a_blank_page(annotations: Sequence[Any], form: Any) -> bytes:
    writer = PdfWriter()
    page = writer.add_blank_page(1, 1)

    def copied(values: dict[str, Any]) -> DictionaryObject:
        return DictionaryObject(
            {NameObject(key): value.clone(writer) for key, value in values.items() if value is not None}
        )

    defaults = {"/DA": entry(form, "/DA") or TextStringObject("/Helv 0 Tf 0 g"), "/Q": entry(form, "/Q")}
    for at, annotation in enumerate(annotations):
        own = {key: entry(annotation, key) for key in _STYLE_KEYS}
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
    """Turn a typed note into a field, since PDFium would draw the note on one line and cut it off."""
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
