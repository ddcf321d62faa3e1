"""Binding somebody else's PDF."""

from dataclasses import replace
from pathlib import Path

from printkit import limits
from printkit.books.home import HomeBinding
from printkit.geometry.document import Document, Page, Pages, SourcePdf
from printkit.geometry.marks import SourcePage
from printkit.imposition.job import PrintJob
from printkit.layouts.theme import Style
from printkit.pdf.existing.reader import is_drawn_by_scripts, parse_pdf, reading_pdf, reads_right_to_left
from printkit.run import warn


def bound_pdf(path: Path, home: HomeBinding, side: str | None, thickness: float, style: Style) -> PrintJob:
    """`side` is where the spine is. Without it the file decides."""
    source, leaf = SourcePdf(str(path), style.files.read(path, limits.PDF_BYTES)), home.largest_page
    with reading_pdf(source.name):
        pdf = parse_pdf(source.content, source.name)
        count = len(pdf.pages)
        home = replace(home, bound_on_right=side == "right" if side else reads_right_to_left(pdf))
        if is_drawn_by_scripts(pdf):
            warn(f"{path} is an XFA form, whose pages only Adobe Reader shows. Print it to PDF there first.")
    limits.require_within(count, limits.PAGES, "limits.pages")
    if count > home.rules.most_pages:
        warn(f"{count:,} pages are too many for {home.rules.title}. Try `binding=signatures`.")
    pages = Pages(count, lambda number: Page(leaf, (SourcePage(leaf.rect, number),)))
    return home.print_job(Document(pages, source=source), leaf, thickness, style)
