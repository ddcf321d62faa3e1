"""Reading PDF files: their pages, their attachments and what was typed into their forms."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from pypdf import PdfReader
from pypdf.generic import BooleanObject, DictionaryObject, NullObject, StreamObject, create_string_object

from printkit.errors import InputError, PrintkitError
from printkit.geometry.plane import Rect
from printkit.notices import Where
from printkit.run import warn

_TAIL = 65_536  # bytes at the end of a file in which to look for its index
_ANCESTORS = 64  # a field may be its own parent


def parse_pdf(content: bytes, source: str) -> PdfReader:
    """Open a PDF that has pages. pypdf reads lazily, so do any further reading inside `reading_pdf`.

    `source` names the file in errors.
    """
    if b"%PDF-" not in content[:1024]:
        raise _refusal(source, "pdf.not_a_pdf")
    reader = _open_if_sound(content, source)
    with reading_pdf(source):
        repaired = reader is None and b"/Encrypt" not in content
        reader = reader or PdfReader(io.BytesIO(_repair(content, source)))
        if not reader.pages:
            raise _refusal(source, "pdf.no_pages")
        if len(reader.pages) < integer(entry(reader.root_object, "/Pages", "/Count")):
            raise _refusal(source, "pdf.damaged")
        if repaired:
            warn("pdf.repaired", file=Path(source))
    return reader


def _open_if_sound(content: bytes, source: str) -> PdfReader | None:
    # Without these pypdf would search the whole file backwards, a line at a time.
    if all(mark in content[-_TAIL:] for mark in (b"startxref", b"%%EOF")):
        with suppress(InputError), reading_pdf(source):
            reader = PdfReader(io.BytesIO(content))
            if not reader.is_encrypted and len(reader.pages) >= 0:
                return reader
    return None


def _repair(content: bytes, source: str) -> bytes:
    """Save a copy with PDFium, which rebuilds a broken index and opens encryption that needs no password."""
    import pypdfium2

    from printkit.pdf.png import PDFIUM_LOCK

    with PDFIUM_LOCK:
        try:
            with pypdfium2.PdfDocument(content) as document:
                document.save(saved := io.BytesIO(), flags=pypdfium2.raw.FPDF_REMOVE_SECURITY)
        except pypdfium2.PdfiumError as error:
            locks = {
                pypdfium2.raw.FPDF_ERR_PASSWORD: "pdf.needs_password",
                pypdfium2.raw.FPDF_ERR_SECURITY: "pdf.locked",
            }
            if error.err_code in locks:
                raise _refusal(source, locks[error.err_code]) from None
            raise
    return saved.getvalue()


@contextmanager
def reading_pdf(source: str) -> Iterator[None]:
    """Turn the many errors that the libraries raise on a broken file into one that names it."""
    try:
        yield
    except (PrintkitError, MemoryError):
        raise
    except Exception:
        raise _refusal(source, "pdf.damaged") from None


def reads_right_to_left(reader: PdfReader) -> bool:
    return bool(entry(reader.root_object, "/ViewerPreferences", "/Direction") == "/R2L")


def is_drawn_by_scripts(reader: PdfReader) -> bool:
    """Say whether this is an XFA form, whose pages only tell the reader to use another viewer."""
    return is_true(entry(reader.root_object, "/NeedsRendering"))


def attachment(reader: PdfReader, name: str) -> bytes | None:
    return next((file.content for file in reader.attachment_list if file.name == name), None)


def form_values(reader: PdfReader) -> dict[str, str]:
    """Return the text in each form field that has any.

    Viewers differ: the value may be on the field or on its widget, and a viewer that rewrites a page's
    widgets may leave the form's list of fields stale or drop it. So the pages have the last word.
    """
    fields = _descendants(entry(reader.root_object, "/AcroForm", "/Fields"))
    widgets = [widget for page in reader.pages for widget in items(entry(page, "/Annots"))]
    values = {}
    for node in (*fields, *widgets):
        if (name := inherited(node, "/T")) is not None:
            values[text(name)] = text(inherited(node, "/V")).strip()
    return {name: value for name, value in values.items() if value}


def _descendants(fields: Any) -> Iterator[Any]:
    waiting, seen = items(fields), set()
    while waiting:
        node = waiting.pop()
        if id(node) not in seen:
            seen.add(id(node))
            yield node
            waiting += items(entry(node, "/Kids"))


def _refusal(source: str, code: str) -> InputError:
    return InputError(code, where=Where(Path(source)), file=Path(source))


def entry(node: Any, *keys: str | None) -> Any:
    """Follow `keys` to a value, or return None. In others' PDFs any may be missing or of the wrong type."""
    for key in keys:
        node = node[key] if isinstance(node, DictionaryObject) and key in node else None
    return None if isinstance(node, NullObject) else node


def inherited(node: Any, key: str) -> Any:
    """Return a form field's own value for `key`, or that of its nearest ancestor."""
    for _ in range(_ANCESTORS):
        if node is None or entry(node, key) is not None:
            break
        node = entry(node, "/Parent")
    return entry(node, key)


def items(array: Any) -> list[Any]:
    return [item.get_object() for item in array] if isinstance(array, list) else []


def integer(value: Any) -> int:
    return int(value) if isinstance(value, int | float) else 0


def is_true(value: Any) -> bool:
    return isinstance(value, BooleanObject) and bool(value.value)


def numbers(array: Any) -> list[float]:
    return [float(item) for item in items(array) if isinstance(item, int | float)]


def rectangle(array: Any) -> Rect | None:
    """Read a rectangle. Return None unless it has an area."""
    corners = numbers(array)
    rect = between(*corners[:4]) if len(corners) >= 4 else None
    return rect if rect and min(rect.size) > 0 else None


def between(x1: float, y1: float, x2: float, y2: float) -> Rect:
    """Make a rectangle from any two opposite corners, as PDF allows."""
    return Rect(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1))


def text(value: Any) -> str:
    if isinstance(value, StreamObject):
        value = create_string_object(value.get_data())
    if isinstance(value, bytes):
        return value.decode("utf-8-sig", "replace")
    if not isinstance(value, str):
        return ""
    # PDF 2.0 allows UTF-8, and some writers use it unmarked; pypdf takes both for PDF's own encoding.
    try:
        return bytes(getattr(value, "original_bytes", b"\xff")).decode("utf-8-sig").replace("\0", "") or value
    except UnicodeError:
        return str(value)
