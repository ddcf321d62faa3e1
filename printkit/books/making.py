"""From a book's spec to its documents."""

from dataclasses import replace
from typing import NamedTuple

from printkit.books.binding import Binding
from printkit.books.checklist import Checklist
from printkit.books.choosing import Sections
from printkit.books.cover import Wrap
from printkit.books.design import design
from printkit.books.home import HomeBinding
from printkit.books.interior import Interior, lay_out
from printkit.books.series import puzzle_list
from printkit.books.spec import Book
from printkit.errors import InputError
from printkit.geometry.document import Document, Pages
from printkit.geometry.paper import paper_name
from printkit.geometry.plane import Size
from printkit.imposition.job import PrintJob
from printkit.layouts.style import Style
from printkit.layouts.theme import load_theme
from printkit.layouts.typeset import Measurer
from printkit.names import counted
from printkit.progress import Progress
from printkit.run import warn
from printkit.sheets.attachment import attached


class MadeBook(NamedTuple):
    """A service's book has a `puzzle_list` beside it: the ending of that file's name, and its content."""

    job: PrintJob
    puzzle_list: tuple[str, bytes] | None = None


def made_book(
    book: Book, home: HomeBinding, seed: int, measurer: Measurer, jobs: int | None, progress: Progress | None
) -> MadeBook:
    """The book is first laid out with stand-in puzzles, so that a fault shows before the long work."""
    rules, size = home.rules, _page_size(book, home)
    if book.fillable and rules.made != "screen":
        warn(f"Only a book for the screen can be filled in, so {rules.title} has no fields.")
        book = book.model_copy(update={"fillable": False})
    look = design(book, rules, size, seed, measurer)
    sections = Sections(book, rules)

    trial = lay_out(book, rules, sections.stand_ins(), look)
    rules.require_length(len(trial.plan.pages), size, trial.plan.added_pages)
    tried = trial.trial_run()
    _wrap(book, rules, trial)

    puzzles = sections.filled(seed, jobs, progress)
    interior = lay_out(book, rules, puzzles, look._replace(inside=trial.frame), least=rules.least_pages)
    pages, in_order = interior.pages(), puzzles.in_order

    summary = f"{counted(sections.total, 'puzzle')} in a book of {paper_name(size)} pages, from seed {seed}."
    if wrap := _wrap(book, rules, interior):
        checklist = Checklist(book, rules, size, pages.count, wrap, [*tried, *wrap.page.marks])
        documents = {"": Document(pages), "cover": Document(Pages.of([wrap.page]))}
        job = PrintJob(documents, notes=[summary, *checklist.notes(), rules.instructions])
        return MadeBook(job, puzzle_list(in_order))
    carried = attached(replace(graded, number=None) for graded in in_order)
    document = Document(pages, book.title, book.author, attachments=carried)
    if rules.made == "screen":
        filling = ["Fill it in with a PDF viewer, save it, and give it to 'printkit check'."] * book.fillable
        notes = [summary, f"{pages.count:,} pages. {rules.instructions}", *filling]
        return MadeBook(PrintJob({"": document}, notes=notes))
    job = home.print_job(document, size, book.paper_thickness, Style(load_theme(), measurer))
    return MadeBook(replace(job, notes=[summary, *job.notes]))


def _wrap(book: Book, rules: Binding, interior: Interior) -> Wrap | None:
    if not rules.cover:
        return None
    return interior.cover.wrap(rules.cover, rules.margin, len(interior.plan.pages), book.stock_for(rules))


def _page_size(book: Book, home: HomeBinding) -> Size:
    """A page too large for the home paper is laid out smaller, so that its type keeps its size."""
    if home.rules.made not in ("folded", "flat"):
        if home.separate_backs:
            raise InputError(
                f"`backs` is for books printed at home, not for {home.rules.title}.", option="backs"
            )
        return book.page or home.rules.page or home.paper
    wanted = book.page or home.largest_page
    size = Size(*map(min, wanted, home.largest_page))
    if any(asked - got > 2 for asked, got in zip(wanted, size, strict=True)):
        paper = paper_name(home.paper)
        warn(f"Pages of {wanted} do not fit {paper} paper in this binding, so they are {size}.")
    return size
