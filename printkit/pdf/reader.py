"""Reading PDF files: their pages, their attachments and what was typed into their forms."""

import io
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pypdf import PdfReader
from pypdf.errors import DependencyError
from pypdf.generic import DictionaryObject, StreamObject, create_string_object

from printkit.errors import InputError, PrintkitError
from printkit.files.reading import read_bytes
from printkit.limits import PDF_BYTES

# pypdf logs each flaw that it works round, which Python would otherwise print.
logging.getLogger("pypdf").addHandler(logging.NullHandler())

_TAIL = 65_536  # bytes at the end of a file in which to look for its index


def open_pdf(path: str | Path) -> PdfReader:
    """A PDF that has pages. pypdf reads lazily, so do any further reading inside `reading_pdf`."""
    return parse_pdf(read_bytes(Path(path), PDF_BYTES), str(path))


def parse_pdf(content: bytes, source: str) -> PdfReader:
    """As `open_pdf`, for a file that is already read. `source` names it in errors."""
    if b"%PDF-" not in content[:1024]:
        raise InputError(f"{source} is not a PDF file.")
    # pypdf would search the whole file backwards, a line at a time.
    if not all(mark in content[-_TAIL:] for mark in (b"startxref", b"%%EOF")):
        raise _damaged(source)
    with reading_pdf(source):
        reader = PdfReader(io.BytesIO(content))
        if reader.is_encrypted and not reader.decrypt(""):
            raise _encrypted(source)
        if not reader.pages:
            raise InputError(f"{source} has no pages.")
    return reader


@contextmanager
def reading_pdf(source: str) -> Iterator[None]:
    """Turn the many errors that pypdf raises on a broken file into one that names it."""
    try:
        yield
    except (PrintkitError, MemoryError):
        raise
    except DependencyError:  # AES needs a package that printkit does without.
        raise _encrypted(source) from None
    except Exception:
        raise _damaged(source) from None


def attachment(reader: PdfReader, name: str) -> bytes | None:
    return next((file.content for file in reader.attachment_list if file.name == name), None)


def form_values(reader: PdfReader) -> dict[str, str]:
    """The text in each form field that has any.

    Viewers differ: the value may be on the field or on its widget, and a viewer that rewrites a page's
    widgets may leave the form's list of fields stale or drop it. So the pages have the last word.
    """
    form = _entry(reader.root_object, "/AcroForm")
    fields = list(_descendants(_entry(form, "/Fields")))
    widgets = [widget.get_object() for page in reader.pages for widget in _entry(page, "/Annots") or ()]
    values = {}
    for node in (*fields, *widgets):
        if (name := _inherited(node, "/T")) is not None:
            values[_text(name)] = _text(_inherited(node, "/V")).strip()
    return {name: value for name, value in values.items() if value}


def _entry(node: Any, key: str) -> Any:
    return node[key] if isinstance(node, DictionaryObject) and key in node else None


def _descendants(fields: Any) -> Iterator[Any]:
    waiting, seen = list(fields or ()), set()
    while waiting:
        node = waiting.pop().get_object()
        if id(node) not in seen:
            seen.add(id(node))
            yield node
            waiting += _entry(node, "/Kids") or ()


def _inherited(node: Any, key: str) -> Any:
    own = _entry(node, key)
    return _entry(_entry(node, "/Parent"), key) if own is None else own


def _text(value: Any) -> str:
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


def _damaged(source: str) -> InputError:
    return InputError(f"{source} is damaged or incomplete. Save or download it again.")


def _encrypted(source: str) -> InputError:
    return InputError(f"{source} is encrypted. Save a copy without its password and use that.")
