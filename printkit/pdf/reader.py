"""Reading PDF files: their pages, their attachments and what was typed into their forms."""

import io
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from pypdf import PdfReader

from printkit.errors import InputError, PrintkitError
from printkit.notices import Where
from printkit.pdf.objects import entry, inherited, integer, is_true, items, text
from printkit.run import warn

# pypdf logs each flaw that it works round, which Python would otherwise print.
logging.getLogger("pypdf").addHandler(logging.NullHandler())

_TAIL = 65_536  # bytes at the end of a file in which to look for its index


def parse_pdf(content: bytes, source: str) -> PdfReader:
    """A PDF that has pages. pypdf reads lazily, so do any further reading inside `reading_pdf`.

    `source` names the file in errors.
    """
    if b"%PDF-" not in content[:1024]:
        raise _refusal(source, "is not a PDF file.")
    reader = _as_it_is(content, source)
    with reading_pdf(source):
        repaired = reader is None and b"/Encrypt" not in content
        reader = reader or PdfReader(io.BytesIO(_saved_by_a_viewer(content, source)))
        if not reader.pages:
            raise _refusal(source, "has no pages.")
        if repaired or len(reader.pages) < integer(entry(reader.root_object, "/Pages", "/Count")):
            warn(f"{source} is damaged or incomplete. What could be read was used: check for gaps.")
    return reader


def _as_it_is(content: bytes, source: str) -> PdfReader | None:
    # Without these pypdf would search the whole file backwards, a line at a time.
    if all(mark in content[-_TAIL:] for mark in (b"startxref", b"%%EOF")):
        with suppress(InputError), reading_pdf(source):
            reader = PdfReader(io.BytesIO(content))
            if not reader.is_encrypted and len(reader.pages) >= 0:
                return reader
    return None


def _saved_by_a_viewer(content: bytes, source: str) -> bytes:
    """PDFium rebuilds a broken index, and opens every kind of encryption that needs no password."""
    import pypdfium2

    from printkit.pdf.pdfium import PDFIUM_LOCK

    with PDFIUM_LOCK:
        try:
            with pypdfium2.PdfDocument(content) as document:
                document.save(saved := io.BytesIO(), flags=pypdfium2.raw.FPDF_REMOVE_SECURITY)
        except pypdfium2.PdfiumError as error:
            locks = {
                pypdfium2.raw.FPDF_ERR_PASSWORD: "and needs a password. Save a copy without it and use that.",
                pypdfium2.raw.FPDF_ERR_SECURITY: "for one reader or one program. Use a copy that is not.",
            }
            if error.err_code in locks:
                raise _refusal(source, f"is encrypted {locks[error.err_code]}") from None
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
        raise _refusal(source, "is damaged or incomplete. Save or download it again.") from None


def reads_right_to_left(reader: PdfReader) -> bool:
    return bool(entry(reader.root_object, "/ViewerPreferences", "/Direction") == "/R2L")


def is_drawn_by_scripts(reader: PdfReader) -> bool:
    """The pages of such a form are only a notice to use another viewer."""
    return is_true(entry(reader.root_object, "/NeedsRendering"))


def attachment(reader: PdfReader, name: str) -> bytes | None:
    return next((file.content for file in reader.attachment_list if file.name == name), None)


def form_values(reader: PdfReader) -> dict[str, str]:
    """The text in each form field that has any.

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


def _refusal(source: str, problem: str) -> InputError:
    return InputError(f"{source} {problem}", where=Where(Path(source)))
