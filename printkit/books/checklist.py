"""Checking a book against its print service's rules. A book that it cannot print is refused."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit.books.binding import Binding, same_size
from printkit.books.cover import Wrap
from printkit.books.spec.book import Book
from printkit.books.spec.file_keys import with_file_keys
from printkit.errors import InputError
from printkit.geometry.colours import hex_code
from printkit.geometry.framing import place_picture
from printkit.geometry.marks import Group, Mark, Picture, Shape, Stamp, Text
from printkit.geometry.plane import INCH, Rect, Size
from printkit.notices import Notice
from printkit.pdf.pictures import Pictures
from printkit.run import warn

if TYPE_CHECKING:
    from printkit.pdf.existing.survey import SurveyedPage

_ROUNDING = 0.995  # A figure that rounds to the least is let through.


class _Finding(NamedTuple):
    """What the book has, and how that breaks a rule, if it does."""

    fact: Notice
    breach: Notice | None = None


@dataclass(frozen=True)
class Checklist:
    """The checks of one book."""

    book: Book
    service: Binding
    size: Size
    pages: int
    wrap: Wrap
    marks: Iterable[Mark]  # of the cover, and of enough pages to show every type size, ink and picture
    pictures: Pictures
    pdf_pages: Sequence[tuple["SurveyedPage", Rect]]  # the maker's own, each with where it lies

    def require(self) -> list[_Finding]:
        """Refuse a book that the service cannot print, or else return the facts which show that it can."""
        required = [self._check_page_size(), self._check_length()]
        for finding in required:
            if finding.breach:
                raise InputError(finding.breach)
        for page, _ in self.pdf_pages:
            if page.missing_fonts:
                fonts = sorted(page.missing_fonts)
                raise InputError("checklist.fonts_not_embedded", fonts=fonts, **self._name_pdf_page(page))
        return required

    def check(self) -> list[tuple[Notice, bool]]:
        """Return each fact with whether it meets the rules, and warn of each breach of quality."""
        marks = list(_flatten(self.marks))
        findings = [
            *self.require(),
            self._describe_margins(),
            self._check_type(mark for mark in marks if isinstance(mark, Text)),
            self._check_inks(mark for mark in marks if isinstance(mark, Shape)),
            *self._check_pictures(mark for mark in marks if isinstance(mark, Picture)),
            *self._check_pdf_pages(),
            self._describe_cover(),
        ]
        for finding in findings:
            if finding.breach:
                warn(with_file_keys(finding.breach))
        return list(dict.fromkeys((fact, breach is None) for fact, breach in findings))

    def form_choices(self) -> Notice:
        """Say what to choose on the service's form."""
        return Notice("checklist.form", size=_inches(self.size), stock=self._describe_stock())

    def _describe_stock(self) -> Notice:
        stock = self.book.stock_for(self.service)
        return Notice(f"checklist.stock_{stock}", ink=self.book.ink_for(self.service))

    def _check_page_size(self) -> _Finding:
        service, size = self.service, self.size
        fact = Notice("checklist.page_size", size=_inches(size))
        values: dict[str, Any] = {"service": service.title, "size": _inches(size)}
        if service.sizes and not any(same_size(size, each) for each in service.sizes):
            nearest = sorted(service.sizes, key=lambda each: abs(each[0] - size[0]) + abs(each[1] - size[1]))
            return _Finding(
                fact,
                Notice(
                    "checklist.size_not_offered", option="page", nearest=map(_inches, nearest[:2]), **values
                ),
            )
        if span := service.size_range:
            sides = zip(span.smallest, size, span.largest, strict=True)
            if not all(least - 0.5 <= side <= most + 0.5 for least, side, most in sides):
                values |= {"smallest": _inches(span.smallest), "largest": _inches(span.largest)}
                return _Finding(fact, Notice("checklist.size_out_of_range", option="page", **values))
        return _Finding(fact)

    def _check_length(self) -> _Finding:
        service, stock = self.service, self.book.stock_for(self.service)
        if stock == "cream" and self.book.ink_for(service) == "colour":
            breach = Notice("checklist.colour_needs_white", service=service.title)
            return _Finding(Notice("checklist.colour_on_cream"), breach)
        limits = [
            limit
            for limit in service.stock_limits
            if limit.stock == stock and same_size(limit.page or self.size, self.size)
        ]
        least = max([service.least_pages, *(limit.least_pages for limit in limits)])
        most = min([service.most_pages_at(self.size), *(limit.most_pages for limit in limits)])
        fact = Notice("checklist.length", pages=self.pages, least=least, most=most)
        breach = Notice(
            "checklist.wrong_length",
            service=service.title,
            size=_inches(self.size),
            stock=self._describe_stock(),
            pages=self.pages,
            least=least,
            most=most,
        )
        return _Finding(fact, None if least <= self.pages <= most else breach)

    def _describe_margins(self) -> _Finding:
        outer = self.service.margin
        inner = max(outer, self.service.inside_margin(self.pages))
        return _Finding(Notice("checklist.margins", outer=outer / INCH, inner=inner / INCH))

    def _check_type(self, texts: Iterable[Text]) -> _Finding:
        least, smallest = self.service.smallest_text, min((text.size for text in texts), default=0)
        breach = Notice("checklist.small_type", smallest=smallest, service=self.service.title, least=least)
        return _Finding(
            Notice("checklist.type", smallest=smallest), breach if round(smallest, 2) < least else None
        )

    def _check_inks(self, shapes: Iterable[Shape]) -> _Finding:
        """Check the greys that a layout spells out. Lines and the theme's greys were drawn to the rules."""
        service, least = self.service, self.service.lightest_grey
        fact = Notice("checklist.inks", line=service.thinnest_line, grey=least)
        inks = {ink for shape in shapes for ink in (shape.fill, shape.stroke) if ink}
        if pale := [ink for ink in inks if service.printable_colour(ink) != ink]:
            colour = hex_code(max(pale))
            return _Finding(
                fact, Notice("checklist.pale_grey", colour=colour, service=service.title, least=least)
            )
        return _Finding(fact)

    def _check_pictures(self, pictures: Iterable[Picture]) -> Iterator[_Finding]:
        if not (least := self.service.picture_dpi):
            return
        for mark in dict.fromkeys(each.at_origin() for each in pictures):
            path, dpi = mark.path, round(self.pictures.prepare(mark, opaque=True).dpi)
            size = place_picture(mark, self.pictures.aspect(path)).size
            breach = Notice(
                "checklist.zoomed_picture" if mark.is_zoomed else "checklist.low_resolution",
                file=path,
                dpi=dpi,
                service=self.service.title,
                least=least,
                width=size.width / INCH * least,
                height=size.height / INCH * least,
            )
            yield _Finding(
                Notice("checklist.picture", name=path.name, dpi=dpi), breach if dpi < least else None
            )

    def _check_pdf_pages(self) -> Iterator[_Finding]:
        """Check each file's pages at the size that they print, and report the first to break each rule."""
        breaches: dict[str, dict[str, _Finding]] = {page.source.name: {} for page, _ in self.pdf_pages}
        for page, rect in self.pdf_pages:
            place = {**self._name_pdf_page(page), "name": Path(page.source.name).name}
            for fault, figures in self._pdf_faults(page, rect.width / page.size.width):
                fact = Notice(f"checklist.has_{fault}", **figures, **place)
                breach = Notice(f"checklist.own_{fault}", **figures, **place)
                breaches[page.source.name].setdefault(fault, _Finding(fact, breach))
        for name, found in breaches.items():
            yield from found.values() or [_Finding(Notice("checklist.own_pages", name=Path(name).name))]

    def _pdf_faults(self, page: "SurveyedPage", scale: float) -> Iterator[tuple[str, dict[str, Any]]]:
        """Name each rule that a page breaks, with the figures that show it."""
        service = self.service
        figures = {
            "small_type": (page.smallest_text * scale, service.smallest_text),
            "thin_line": (page.thinnest_line * scale, service.thinnest_line),
            "low_resolution": (page.lowest_dpi / scale, service.picture_dpi),
        }
        for fault, (found, least) in figures.items():
            if found < least * _ROUNDING:
                yield fault, {"found": found, "least": least}
        if any(service.printable_colour(fill) != fill for fill in page.fills):
            yield "pale_grey", {"least": service.lightest_grey}
        if page.has_transparency:
            yield "transparency", {}
        if page.has_colour and self.book.ink_for(service) == "black":
            yield "colour", {}

    def _name_pdf_page(self, page: "SurveyedPage") -> dict[str, Any]:
        return {"number": page.number, "file": Path(page.source.name), "service": self.service.title}

    def _describe_cover(self) -> _Finding:
        code = "checklist.cover" if self.wrap.spine_has_text else "checklist.cover_with_plain_spine"
        return _Finding(Notice(code, size=_inches(self.wrap.page.size), spine=self.wrap.spine_width / INCH))


def distinct_marks(marks: Iterable[Mark]) -> list[Mark]:
    """Keep one mark for each type size, ink and picture."""
    kept: dict[object, Mark] = {}
    for mark in _flatten(marks):
        if isinstance(mark, Text):
            kept[mark.size] = mark
        elif isinstance(mark, Shape):
            kept[mark.fill, mark.stroke] = mark
        elif isinstance(mark, Picture):
            kept[mark] = mark
    return list(kept.values())


def _flatten(marks: Iterable[Mark]) -> Iterator[Mark]:
    for mark in marks:
        yield from _flatten(mark.marks) if isinstance(mark, Group | Stamp) else (mark,)


def _inches(size: Size) -> Notice:
    return Notice("checklist.inches", width=round(size.width / INCH, 3), height=round(size.height / INCH, 3))
