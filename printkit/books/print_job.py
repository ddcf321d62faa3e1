"""A laid-out book as its documents, with the notes on how to print them."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.books.checklist import Checklist
from printkit.books.cover import Wrap
from printkit.books.deal_selection import deal_names
from printkit.books.home_binding import HomeBinding
from printkit.books.interior import Interior
from printkit.books.plan import Plan
from printkit.decks.deals.files import deal_attachments
from printkit.geometry.document import Document, Pages
from printkit.geometry.marks import Mark
from printkit.geometry.paper import paper_name
from printkit.imposition.job import PrintJob
from printkit.notices import Notice
from printkit.pdf.pictures import Pictures
from printkit.sheets.puzzle_files import build_attachments


def build_print_job(
    interior: Interior, home: HomeBinding, seed: int, sample_marks: list[Mark], pictures: Pictures
) -> PrintJob:
    """Make the documents and the notes for a print service, for the screen or for printing at home."""
    book, binding, frame = interior.book, interior.binding, interior.design.frame
    # The cache ignores what these pages show, so they are checked every time.
    title_marks = interior.draw_title_pages()
    pages, puzzles = interior.pages(), interior.puzzles.in_order
    contents = {"": {chapter.title: page for chapter, page in interior.plan.starts.items() if chapter.title}}
    summary, parts = _summary(interior, seed), _page_counts(interior.plan)
    document = Document(pages, has_source_pages=any(interior.pdf_pages()))
    if wrap := interior.draw_wrap():
        marks = [*title_marks, *sample_marks, *wrap.page.marks]
        checklist = build_checklist(interior, wrap, marks, pictures)
        return PrintJob(
            {"": document, "cover": Document(Pages.of([wrap.page]))},
            notes=[
                summary,
                parts,
                checklist.form_choices(),
                Notice("binding.instructions", text=binding.instructions),
            ],
            contents=contents,
            checklist=checklist.check(),
            service=binding.title,
        )
    attachments = build_attachments(replace(graded, number=None) for graded in puzzles) if puzzles else {}
    attachments |= deal_attachments(deal_names(interior.puzzles.deals))
    document = replace(document, title=book.title, author=book.author, attachments=attachments)
    first, last = (list(_class_notes(interior, seed)), []) if book.days else ([summary], [parts])
    if binding.is_for_screen:
        notes = [
            *first,
            Notice("books.on_screen", pages=pages.count, instructions=binding.instructions),
            *last,
        ]
        if book.fillable:
            notes.append(Notice("books.fill_in"))
        return PrintJob({"": document}, notes=notes, contents=contents)
    job = home.impose(document, frame.size, frame.style.measurer)
    if binding.is_folded:
        job = replace(job, unfolded=PrintJob({"": document}, contents=contents))
    # A folded sheet holds pages from far apart, so only loose sheets can say where a chapter starts.
    return replace(job, notes=[*first, *job.notes, *last], contents=contents if binding.is_loose else {})


def build_checklist(interior: Interior, wrap: Wrap, marks: list[Mark], pictures: Pictures) -> Checklist:
    book, binding, size = interior.book, interior.binding, interior.design.frame.size
    pages = max(len(interior.plan.pages), binding.least_pages)
    return Checklist(book, binding, size, pages, wrap, marks, pictures, list(interior.pdf_pages()))


def _summary(interior: Interior, seed: int) -> Notice:
    puzzles, deals = len(interior.puzzles.in_order), sum(len(each.deals) for each in interior.puzzles.deals)
    held = [Notice("books.puzzles", total=puzzles)] if puzzles else []
    held += [Notice("books.deals", total=deals)] if deals else []
    return Notice("books.summary", held=held, page=paper_name(interior.design.frame.size), seed=seed)


def _page_counts(plan: Plan) -> Notice:
    parts = [Notice(f"books.part_{part}", total=total) for part, total in plan.count_pages().items() if total]
    return Notice("books.parts", parts=parts)


def _class_notes(interior: Interior, seed: int) -> Iterator[Notice]:
    """Sum a class pack up, and say which of its pages the pupils must not get."""
    book, pages = interior.book, interior.plan.pages
    yield Notice("books.class_summary", days=len(book.day_names), groups=len(book.puzzle_sections), seed=seed)
    first, *others = (
        number for number, (page, _) in enumerate(pages, 1) if page.part in ("solutions", "hints")
    )
    yield Notice("books.teachers_pages", count=1 + len(others), first=first, last=max([first, *others]))
