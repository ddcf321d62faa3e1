"""A whole PDF file: pages, bookmarks, attachments and printing preferences."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from printkit.geometry.marks import Document
from printkit.pdf.fonts import Fonts
from printkit.pdf.paint import Painter, destination
from printkit.version import VERSION

rl_config.useA85 = 0

DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", None: "Simplex"}


class Rendered(NamedTuple):
    content: bytes
    pages: int
    warnings: tuple[str, ...] = ()


def render(document: Document, fonts: Fonts) -> Rendered:
    """The same document always gives the same bytes."""
    # Without an initial font of ours, an unembedded Helvetica stays in the file.
    options: dict[str, Any] = {"initialFontName": fonts.default_name}
    canvas: Any = Canvas("", invariant=1, pdfVersion=(1, 7), pageCompression=1, **options)
    painter = Painter(canvas, fonts, opaque=document.title is None)
    number = 0
    for number, page in enumerate(document.pages, 1):
        canvas.bookmarkPage(destination(number))
        painter.page(page)
        for at, bookmark in enumerate(page.bookmarks):
            canvas.bookmarkPage(key := f"{destination(number)}-{at}")
            canvas.addOutlineEntry(bookmark.title, key, bookmark.depth)
        canvas.showPage()
    if document.title is None:
        canvas._doc.info = _NoInfo()
    else:
        canvas.setTitle(document.title)
        canvas.setAuthor(document.author or "")
        canvas.setSubject("")
        canvas.setCreator(f"printkit {VERSION}")
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("Duplex", DUPLEX[document.duplex])
    if document.attachments:
        _attach(canvas._doc, document.attachments)
    return Rendered(canvas.getpdfdata(), number, tuple(painter.warnings.values()))


class _NoInfo(pdfdoc.PDFInfo):
    def format(self, document: Any) -> bytes:
        return b"<< >>"


def _attach(document: Any, attachments: Mapping[str, bytes]) -> None:
    """ReportLab has no call for attachments, and rewriting a long file with pypdf to add one is slow."""
    entries = []
    for name, content in sorted(attachments.items()):
        kind = pdfdoc.PDFDictionary({"Type": pdfdoc.PDFName("EmbeddedFile")})
        stream = pdfdoc.PDFStream(kind, content, filters=[pdfdoc.PDFZCompress])
        spec = {
            "Type": pdfdoc.PDFName("Filespec"),
            "F": pdfdoc.PDFString(name),
            "UF": pdfdoc.PDFString(name),
            "EF": pdfdoc.PDFDictionary({"F": document.Reference(stream)}),
        }
        entries += [pdfdoc.PDFString(name), document.Reference(pdfdoc.PDFDictionary(spec))]
    files = pdfdoc.PDFDictionary({"Names": pdfdoc.PDFArray(entries)})
    document.Catalog.Names = pdfdoc.PDFDictionary({"EmbeddedFiles": files})
