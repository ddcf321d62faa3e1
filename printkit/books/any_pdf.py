"""Binding somebody else's PDF."""

from pathlib import Path

from printkit import limits
from printkit.books.home import HomeBinding
from printkit.files.reading import read_bytes
from printkit.geometry.document import Document, Page, Pages, SourcePdf
from printkit.geometry.marks import SourcePage
from printkit.imposition.job import PrintJob
from printkit.layouts.style import Style
from printkit.pdf.reader import parse_pdf, reading_pdf
from printkit.run import warn


def bound_pdf(path: Path, home: HomeBinding, thickness: float, style: Style) -> PrintJob:
    source, leaf = SourcePdf(str(path), read_bytes(path, limits.PDF_BYTES)), home.largest_page
    with reading_pdf(source.name):
        count = len(parse_pdf(source.content, source.name).pages)
    limits.require_within(count, limits.PAGES, "pages")
    if count > home.rules.most_pages:
        warn(f"{count:,} pages are too many for {home.rules.title}. Try `binding=signatures`.")
    pages = Pages(count, lambda number: Page(leaf, (SourcePage(leaf.rect, number),)))
    return home.print_job(Document(pages, source=source), leaf, thickness, style)
