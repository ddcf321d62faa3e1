"""Pages of the maker's own, set from text or taken from a PDF."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from printkit import limits
from printkit.books.binding import Binding
from printkit.books.chapters.prose import Passage, paragraphs, split_at_titles, split_prose
from printkit.books.design import PageFrame
from printkit.books.home_binding import load_pdf
from printkit.books.plan import BookPage, Chapter
from printkit.books.spec.file_keys import errors_with_file_keys
from printkit.books.spec.sections import OwnPages
from printkit.errors import InputError
from printkit.files import suffixes
from printkit.files.reading import Files
from printkit.geometry.plane import Rect, Size
from printkit.layouts.content import Content
from printkit.layouts.icons import Icons
from printkit.layouts.place import paginate
from printkit.ranges import parse_whole_numbers, split_ranges

if TYPE_CHECKING:
    from printkit.pdf.existing.survey import SurveyedPage

_MOST_HEADINGS = 3  # in a row, that are kept on one page


def own_chapters(own: OwnPages, frame: PageFrame) -> list[Chapter]:
    """Lay out pages of the maker's own. Those with a title or a main heading are listed in the contents."""
    files, title, where = frame.style.files, own.title or "", own.where("file" if own.file else "text")
    with errors_with_file_keys(where):
        if own.file and own.file.suffix.lower() in suffixes.PDF:
            taken = frame.style.memoize(_take_pages)(own.file, own.pages, files)
            return [Chapter([BookPage("pdf", pdf=page) for page in taken], title)]
        text = files.read_text(own.file, limits.YAML_BYTES) if own.file else own.text or ""
        if not (passages := split_prose(text.strip(), Icons(frame.layout))):
            raise InputError("books.no_own_text")
        return [
            Chapter([page._replace(where=where) for page in prose_pages(frame, heading, part)], heading)
            for heading, part in split_at_titles(passages, title, from_file=bool(own.file))
        ]


def prose_pages(frame: PageFrame, heading: str, passages: Sequence[Passage]) -> list[BookPage]:
    """Share running text out over as many pages as it needs. A subheading stays with what follows it."""
    blocks: list[list[Passage]] = [[]]
    for passage in passages:
        if blocks[-1] and (not blocks[-1][-1].heading or len(blocks[-1]) == _MOST_HEADINGS):
            blocks.append([])
        blocks[-1].append(passage)

    def content(run: Sequence[Sequence[Passage]]) -> Content:
        return {"heading": heading if run[0] is blocks[0] else "", "paragraphs": paragraphs([*chain(*run)])}

    *full, last = map(
        content, paginate(blocks, lambda run: frame.draw_page("prose", 1, content(run), shrink=False))
    )
    return [BookPage("prose", each) for each in (*full, with_tailpiece(last, frame))]


def with_tailpiece(content: Content, frame: PageFrame) -> Content:
    """Ask for an ornament below a page's text, if that leaves room for one."""
    return {**content, "tailpiece": frame.has_room("prose", {**content, "tailpiece": True})}


def place_pdf_page(page: "SurveyedPage", size: Size, binding: Binding, number: int, total: int) -> Rect:
    """Return where a PDF's page goes as page `number` of `total`.

    It fills the book's page, and then moves and shrinks just enough to keep its ink out of the margins.
    """
    whole = size.rect.fitted(page.size.width / page.size.height)
    if not page.ink:
        return whole
    outer, inner = binding.margin, max(binding.margin, binding.inside_margin(total))
    left, right = (inner, outer) if number % 2 else (outer, inner)
    allowed, ink = size.rect.inset(outer, right, outer, left), page.ink
    scale = min(whole.width / page.size.width, allowed.width / ink.width, allowed.height / ink.height)
    width, height = page.size.width * scale, page.size.height * scale
    x = min(max((size.width - width) / 2, allowed.x - ink.x * scale), allowed.right - ink.right * scale)
    y = min(max((size.height - height) / 2, allowed.y - ink.y * scale), allowed.bottom - ink.bottom * scale)
    return Rect(x, y, width, height)


def _take_pages(path: Path, wanted: str | None, files: Files) -> list["SurveyedPage"]:
    from printkit.pdf.existing.survey import survey_pages

    pdf = load_pdf(path, files)
    numbers = _page_numbers(wanted, path, pdf.pages) if wanted else range(1, pdf.pages + 1)
    limits.require_within(len(chosen := list(numbers)), limits.OWN_PDF_PAGES, "books.own_pages_limit")
    return survey_pages(pdf.source, chosen)


def _page_numbers(wanted: str, path: Path, total: int) -> Iterator[int]:
    for entry in split_ranges(wanted):
        numbers = parse_whole_numbers(entry)
        if not numbers or not all(1 <= end <= total for end in (numbers[0], numbers[-1])):
            raise InputError("books.no_such_pages", text=entry, file=path, total=total)
        yield from numbers
