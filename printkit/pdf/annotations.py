"""What lies on a page without being part of it: filled-in fields, stamps, highlights and drawings."""

import re
from typing import Any, Literal, NamedTuple, TypeAlias

from pypdf import PageObject
from pypdf.generic import StreamObject

from printkit.geometry.plane import Rect, Transform, shift
from printkit.pdf.appearances import drawn_by_a_viewer, own_appearance
from printkit.pdf.objects import between, entry, inherited, integer, is_true, items, numbers, rectangle, text

Flaw: TypeAlias = Literal["unprinted", "undrawn", "misspelt"]

_HIDDEN, _PRINTED, _NOT_VIEWED = 2, 4, 32  # annotation flags
_PASSWORD, _PUSH_BUTTON = 1 << 13, 1 << 16  # field flags
_DRAWS_TEXT = re.compile(rb"[^(\s]\s*[)>\]]\s*(?:T[jJ]|['\"])|\sDo\b")


class Appearance(NamedTuple):
    """A form to draw on the page, and the layer, if any, that shows and hides it."""

    form: StreamObject
    placement: Transform
    layer: Any


def printed_annotations(page: PageObject, form: Any) -> tuple[list[Appearance], set[Flaw]]:
    """What a viewer prints, and how that falls short of what it shows. `form` is the file's AcroForm."""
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
    drawn = dict(zip(map(id, lacking), drawn_by_a_viewer(lacking, form), strict=True))
    appearances = []
    for annotation in printed:
        new = drawn.get(id(annotation))
        if new and not _spells(page, new, _typed(annotation)):
            flaws.add("misspelt")
        if not (look := new or own_appearance(annotation)):
            flaws.update(["undrawn"] if _has_content(annotation) else [])
            continue
        # PDFium draws markup other than text in the page's own coordinates.
        in_place = new and entry(annotation, "/Subtype") not in ("/Widget", "/FreeText")
        target = rectangle(look["/BBox"] if in_place else annotation["/Rect"])
        if target and (placement := _placement(look, target)):
            appearances.append(Appearance(look, placement, entry(annotation, "/OC")))
    return appearances, flaws


def _has_content(annotation: Any) -> bool:
    """Links, buttons and empty fields are for use on a screen, and nobody misses them on paper."""
    kind = entry(annotation, "/Subtype")
    if kind != "/Widget":
        return kind not in ("/Link", "/Popup")
    if inherited(annotation, "/FT") == "/Btn":
        ticked = entry(annotation, "/AS") or inherited(annotation, "/V") or "/Off"
        return ticked != "/Off" and not integer(inherited(annotation, "/Ff")) & _PUSH_BUTTON
    return bool(inherited(annotation, "/V"))


def _typed(annotation: Any) -> str:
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
    """Programs that fill in forms often leave a field's old appearance, or none, for the viewer to mend."""
    if not (own := own_appearance(annotation)):
        framed = entry(annotation, "/MK") is not None and not entry(annotation, "/AP")
        return framed or _has_content(annotation)
    if entry(annotation, "/Subtype") != "/Widget" or not (typed := _typed(annotation).strip()):
        return False
    # Only Western European letters are sure to be drawn better than the file has them.
    western = typed.encode("cp1252", "replace").decode("cp1252") == typed
    asked = is_true(entry(form, "/NeedAppearances"))
    return (asked and western) or not _DRAWS_TEXT.search(own.get_data())


def _spells(page: PageObject, form: Any, typed: str) -> bool:
    """A field's font may lack letters that were typed, and PDFium then leaves them out."""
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
