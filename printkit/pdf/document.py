"""A whole PDF file: pages, bookmarks, attachments and printing preferences."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from printkit.direction import without_isolates
from printkit.geometry.document import Document, Page
from printkit.limits import require_within
from printkit.pdf.fonts.built_in import register_default_font
from printkit.pdf.fonts.fallback import Fonts
from printkit.pdf.paint import Painter, compressed_stream, destination
from printkit.pdf.pictures import Pictures
from printkit.progress import Progress, tracked
from printkit.version import VERSION

DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", None: "Simplex"}


def render(
    document: Document,
    fonts: Fonts,
    pictures: Pictures,
    numbers: Sequence[int] | None = None,
    progress: Progress | None = None,
) -> bytes:
    """Render a document as a PDF, or only the pages with these `numbers`. It is always the same bytes."""
    whole = range(1, document.pages.count + 1)
    for number in numbers or ():
        require_within(number, len(whole), "limits.page")
    chosen = list(dict.fromkeys(numbers)) if numbers else whole
    pages = zip(
        chosen, map(document.pages.page, tracked(chosen, len(chosen), "Pages", progress)), strict=True
    )
    if not document.has_source_pages:
        return _paint(document, fonts, pictures, pages, chosen)
    from printkit.pdf.existing.impose import source_marks, with_source_pages

    underlays: list[Page] = []

    def keep_underlay(numbered: tuple[int, Page]) -> tuple[int, Page]:
        underlays.append(Page(numbered[1].size, source_marks(numbered[1].marks)))
        return numbered

    painted = _paint(document, fonts, pictures, map(keep_underlay, pages), chosen)
    return with_source_pages(painted, underlays)


def _paint(
    document: Document,
    fonts: Fonts,
    pictures: Pictures,
    pages: Iterable[tuple[int, Page]],
    numbers: Collection[int],
) -> bytes:
    # Without an initial font of ours, an unembedded Helvetica stays in the file.
    options: dict[str, Any] = {"initialFontName": register_default_font()}
    canvas: Any = Canvas("", invariant=1, pdfVersion=(1, 7), pageCompression=1, **options)
    painter = Painter(canvas, fonts, pictures, opaque=document.title is None, linkable=numbers)
    for number, page in pages:
        canvas.bookmarkPage(destination(number))
        painter.page(page)
        # The outline of a part could have children without their parent.
        for at, bookmark in enumerate(page.bookmarks if len(numbers) == document.pages.count else ()):
            canvas.bookmarkPage(key := f"{destination(number)}-{at}")
            canvas.addOutlineEntry(_for_viewer(bookmark.title), key, bookmark.depth)
        canvas.showPage()
        painted = canvas._doc.Pages.pages[-1]
        painted.Contents, painted.stream = compressed_stream(painted.stream.encode()), None
    painter.text_writer.warn_of_borrowed_fonts()
    if document.title is None:
        canvas._doc.info = _NoInfo()
    else:
        canvas.setTitle(_for_viewer(document.title))
        canvas.setAuthor(_for_viewer(document.author or ""))
        canvas.setSubject("")
        canvas.setCatalogEntry("Lang", pdfdoc.PDFString(document.language))
        canvas.setCreator(f"printkit {VERSION}")
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("Duplex", DUPLEX[document.duplex])
    if document.attachments:
        _attach(canvas._doc, document.attachments)
    return bytes(canvas.getpdfdata())


def _for_viewer(text: str) -> str:
    """Remove the tabs, soft hyphens and isolates that only guide our typesetting."""
    return without_isolates(text).replace("\t", " ").replace("\u00ad", "")


class _NoInfo(pdfdoc.PDFInfo):
    def format(self, document: Any) -> bytes:
        return b"<< >>"


def _attach(document: Any, attachments: Mapping[str, bytes]) -> None:
    """Attach files. ReportLab has no call for that, and rewriting a long file with pypdf is slow."""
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
