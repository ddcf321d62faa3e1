"""Binding at home: pages laid on sheets in the order that the user's printer needs, with marks to bind by."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from printkit import limits
from printkit.books.binding import Binding
from printkit.books.spec.binding_defaults import load_binding_defaults
from printkit.books.spec.settings import DEFAULT_SHEETS
from printkit.errors import InputError
from printkit.files.reading import Files
from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.marks import Flip, Group, SourcePage, SourcePdf
from printkit.geometry.paper import UNPRINTABLE, paper_name
from printkit.geometry.plane import Size, Transform, shift
from printkit.imposition.folding import Imposition, Side, largest_page
from printkit.imposition.job import ACTUAL_SIZE, PrintJob
from printkit.layouts.content import Content
from printkit.layouts.layout import load_layout
from printkit.layouts.place import place
from printkit.layouts.text.typesetting import Measurer
from printkit.layouts.theme import Style, load_theme
from printkit.notices import Notice, Where
from printkit.run import warn

# Trim marks need this much spare paper to be printable.
_ROOM_FOR_MARKS = 2 * UNPRINTABLE


@dataclass(frozen=True, kw_only=True)
class HomeBinding:
    """A binding, and how the user's printer is to make it. Contradictory settings are refused."""

    binding: Binding
    paper: Size
    paper_thickness: float
    sheets: int | None  # in a signature; None for the usual number
    flip: Flip | None  # None for the edge that suits the binding
    separate_backs: bool
    reverse_backs: bool
    bound_on_right: bool = False

    def __post_init__(self) -> None:
        if self.sheets is not None and not self.binding.in_signatures:
            raise InputError("binding.sheets_without_signatures", option="sheets")
        if self.reverse_backs and not self.separate_backs:
            raise InputError("binding.reversed_without_separate", option="reverse_backs")

    @property
    def largest_page(self) -> Size:
        return largest_page(self.paper, self.binding.is_folded)

    @property
    def _flip_edge(self) -> Flip:
        return self.flip or ("short" if self.binding.is_folded else "long")

    def impose(self, book: Document, page_size: Size, measurer: Measurer) -> PrintJob:
        """Lay the pages of `book` on sheets."""
        imposition = Imposition(
            self.paper,
            page_size,
            self._flip_edge,
            self.binding.is_folded,
            (self.sheets or DEFAULT_SHEETS) if self.binding.in_signatures else None,
            self.paper_thickness,
            self.bound_on_right,
        )
        sides = imposition.sides(book.pages.count)
        if is_loose := self.binding.is_loose:
            sides = [Side(side.slots, False, Transform()) for side in sides[: book.pages.count]]
        layout, style = load_layout("book-marks"), Style(load_theme(), measurer)

        def draw(side: Side) -> Page:
            pages = [
                Group(
                    (Group(book.pages.page(number).marks, shift(rect.x, rect.y), page_size.rect),), clip=clip
                )
                for number, rect, clip in side.slots
                if number <= book.pages.count
            ]
            marks = place(layout, imposition.trim, _marks_content(imposition, side), style)
            return Page(imposition.sheet, (Group((*pages, *marks), side.turn),))

        def document(run: Sequence[Side]) -> Document:
            pages = Pages(len(run), lambda number: draw(run[number - 1]))
            return replace(
                book, pages=pages, duplex=None if self.separate_backs or is_loose else self._flip_edge
            )

        if is_loose:
            extent = Notice(
                "binding.sheets", pages=len(sides), sheets=len(sides), paper=paper_name(self.paper)
            )
            notes = [extent, Notice("sheets.single_sided", actual_size=ACTUAL_SIZE)]
            return PrintJob({"": document(sides)}, len(sides), [*notes, *_trimming_notes(imposition)])
        runs = {"": sides}
        if self.separate_backs:
            runs = {"": sides[::2], "backs": sides[1::2][:: -1 if self.reverse_backs else 1]}
        documents = {part: document(run) for part, run in runs.items()}
        return PrintJob(documents, len(sides) // 2, self._notes(imposition, sides, book.pages.count))

    def _notes(self, imposition: Imposition, sides: list[Side], pages: int) -> list[Notice]:
        """Say how many sheets there are, and how to print and bind them."""
        extent = "binding.signatures" if self.binding.in_signatures else "binding.sheets"
        if self.bound_on_right:
            extent = (
                "binding.signatures_on_right" if self.binding.in_signatures else "binding.sheets_on_right"
            )
        printing = "binding.print_duplex"
        if self.separate_backs:
            printing = (
                "binding.print_reversed_backs" if self.reverse_backs else "binding.print_separate_backs"
            )
        return [
            Notice(
                extent,
                pages=pages,
                sheets=len(sides) // 2,
                paper=paper_name(self.paper),
                signatures=sides[-1].signature + 1,
                most=imposition.sheets_per_signature,
            ),
            Notice(printing, actual_size=ACTUAL_SIZE, flip=self._flip_edge),
            Notice("binding.instructions", text=self.binding.instructions),
            *_trimming_notes(imposition),
        ]


class PdfToBind(NamedTuple):
    """Any PDF, with what binding needs to know of it."""

    source: SourcePdf
    pages: int
    reads_right_to_left: bool
    title: str
    author: str
    language: str


def load_pdf(path: Path, files: Files) -> PdfToBind:
    """Read a PDF. Refuse one whose real pages only a script can draw."""
    from printkit.pdf.existing.reader import (
        entry,
        is_drawn_by_scripts,
        parse_pdf,
        reading_pdf,
        reads_right_to_left,
        text,
    )

    source = SourcePdf(str(path), files.read(path, limits.PDF_BYTES))
    with reading_pdf(source.name):
        pdf = parse_pdf(source.content, source.name)
        if is_drawn_by_scripts(pdf):
            raise InputError("binding.xfa_form", where=Where(path), file=path)
        limits.require_within(len(pdf.pages), limits.PAGES, "limits.pages")
        title, author = (text(entry(pdf.trailer, "/Info", key)) for key in ("/Title", "/Author"))
        language = text(entry(pdf.root_object, "/Lang"))
        return PdfToBind(source, len(pdf.pages), reads_right_to_left(pdf), title, author, language)


def impose_pdf(pdf: PdfToBind, home: HomeBinding, side: str | None, measurer: Measurer) -> PrintJob:
    """Lay the pages of any PDF on sheets. `side` is where the spine is; without it the file decides."""
    home = replace(home, bound_on_right=side == "right" if side else pdf.reads_right_to_left)
    if pdf.pages > home.binding.most_pages:
        can_be_sewn = pdf.pages <= load_binding_defaults().bindings["signatures"].most_pages
        code = "binding.too_many_pages" if can_be_sewn else "binding.too_many_to_sew"
        warn(code, pages=pdf.pages, binding=home.binding.title)
    size = home.largest_page
    pages = Pages(pdf.pages, lambda number: Page(size, (SourcePage(size.rect, pdf.source, number),)))
    document = Document(pages, pdf.title, pdf.author, pdf.language, has_source_pages=True)
    return home.impose(document, size, measurer)


def _needs_trimming(imposition: Imposition) -> tuple[bool, bool]:
    """Say whether there is enough paper to trim at the sides, and at the top and bottom."""
    return imposition.trim.x >= _ROOM_FOR_MARKS, imposition.trim.y >= _ROOM_FOR_MARKS


def _trimming_notes(imposition: Imposition) -> list[Notice]:
    return [Notice("binding.trim")] if any(_needs_trimming(imposition)) else []


def _marks_content(imposition: Imposition, side: Side) -> Content:
    """Return the flags that choose the marks on one side of a sheet: where to fold, staple, sew and trim."""
    trim_sides, trim_ends = _needs_trimming(imposition)
    return {
        "folded": imposition.folded,
        "sewn": imposition.sheets_per_signature is not None,
        "outside": side.sheet == 0 and not side.back,
        "centre": side.innermost and side.back,
        "signature": side.signature + 1,
        "trim_sides": trim_sides and not side.back,
        "trim_ends": trim_ends and not side.back,
    }
