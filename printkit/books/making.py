"""From a book's spec to its documents."""

from dataclasses import replace
from typing import NamedTuple

from printkit.books.checklist import Checklist
from printkit.books.design import design
from printkit.books.home import HomeBinding
from printkit.books.inside import inside_of
from printkit.books.interior import Interior
from printkit.books.series import puzzle_list
from printkit.books.spec import Book
from printkit.cache import Cache
from printkit.errors import InputError
from printkit.files.reading import Files
from printkit.geometry.document import Document, Pages
from printkit.geometry.paper import paper_name
from printkit.geometry.plane import Size
from printkit.imposition.job import PrintJob
from printkit.layouts.text.typesetting import Measurer
from printkit.layouts.theme import Style, load_theme
from printkit.names import counted
from printkit.pdf.pictures import Pictures
from printkit.progress import Progress
from printkit.run import warn
from printkit.sheets.puzzle_files import build_attachments


class MadeBook(NamedTuple):
    """A service's book has a `puzzle_list` beside it: the ending of that file's name, and its content."""

    job: PrintJob
    puzzle_list: tuple[str, bytes] | None = None


def made_book(
    book: Book,
    home: HomeBinding,
    seed: int,
    measurer: Measurer,
    files: Files,
    cache: Cache,
    jobs: int | None,
    progress: Progress | None,
) -> MadeBook:
    rules, size = home.rules, _page_size(book, home)
    if book.fillable and rules.made != "screen":
        warn(f"Only a book for the screen can be filled in, so {rules.title} has no fields.")
        book = book.model_copy(update={"fillable": False})
    look = design(book, rules, size, seed, measurer, files)
    inside = inside_of(book, rules, look, seed, jobs, progress, cache)
    interior = Interior.of(book, rules, look, inside.puzzles, inside.plan, inside.inner)
    outward = interior.trial_run(outward=True)
    pages, in_order = interior.pages(), inside.puzzles.in_order

    contents = {"": {chapter.title: page for chapter, page in inside.plan.starts.items() if chapter.title}}
    summary = f"{counted(len(in_order), 'puzzle')} in a book of {paper_name(size)} pages, from seed {seed}."
    if wrap := interior.wrap():
        marks = [*outward, *inside.marks, *wrap.page.marks]
        checklist = Checklist(book, rules, size, pages.count, wrap, marks, Pictures(files, cache))
        documents = {"": Document(pages), "cover": Document(Pages.of([wrap.page]))}
        checked = checklist.checked()
        notes = [summary, *checklist.notes(checked), rules.instructions]
        return MadeBook(
            PrintJob(documents, notes=notes, contents=contents, checklist=checked), puzzle_list(in_order)
        )
    carried = build_attachments(replace(graded, number=None) for graded in in_order)
    document = Document(pages, book.title, book.author, attachments=carried)
    if rules.made == "screen":
        filling = ["Fill it in with a PDF viewer, save it, and give it to 'printkit check'."] * book.fillable
        notes = [summary, f"{pages.count:,} pages. {rules.instructions}", *filling]
        return MadeBook(PrintJob({"": document}, notes=notes, contents=contents))
    job = home.print_job(document, size, book.paper_thickness, Style(load_theme(), measurer))
    return MadeBook(replace(job, notes=[summary, *job.notes]))


def _page_size(book: Book, home: HomeBinding) -> Size:
    """A page too large for the home paper is laid out smaller, so that its type keeps its size."""
    if home.rules.made not in ("folded", "flat"):
        if home.separate_backs:
            raise InputError(
                f"`backs` is for books printed at home, not for {home.rules.title}.", option="backs"
            )
        return book.page_size or home.rules.page or home.paper
    wanted = book.page_size or home.largest_page
    size = Size(*map(min, wanted, home.largest_page))
    if any(asked - got > 2 for asked, got in zip(wanted, size, strict=True)):
        paper = paper_name(home.paper)
        warn(f"Pages of {wanted} do not fit {paper} paper in this binding, so they are {size}.")
    return size
