"""From a book's spec to its documents."""

from dataclasses import replace

from printkit.books.binding import Binding
from printkit.books.choosing import Sections
from printkit.books.cover import Wrap, wrap_cover
from printkit.books.design import design
from printkit.books.frame import Frame
from printkit.books.home import HomeBinding
from printkit.books.interior import lay_out
from printkit.books.spec import Book
from printkit.errors import InputError
from printkit.geometry.document import Document, Pages
from printkit.geometry.paper import paper_name
from printkit.geometry.plane import INCH, Size
from printkit.imposition.job import PrintJob
from printkit.layouts.style import Style
from printkit.layouts.theme import load_theme
from printkit.layouts.typeset import Measurer
from printkit.names import counted
from printkit.progress import Progress
from printkit.run import warn
from printkit.sheets.attachment import attached


def book_job(
    book: Book, home: HomeBinding, seed: int, measurer: Measurer, jobs: int | None, progress: Progress | None
) -> PrintJob:
    """The book is first laid out with stand-in puzzles, so that a fault shows before the long work."""
    rules, size = home.rules, _page_size(book, home)
    colour_frame, frame, maker = design(book, rules, size, seed, measurer)
    sections = Sections(book, rules)

    trial = lay_out(book, rules, sections.stand_ins(), frame, maker)
    rules.require_length(len(trial.plan.pages), size)
    trial.trial_run()
    _cover(book, rules, colour_frame, len(trial.plan.pages))

    puzzles = sections.filled(seed, jobs, progress)
    # Only the hints can differ in length from the trial's. Pages for notes make up a shortfall.
    pages = lay_out(book, rules, puzzles, frame, maker, least=rules.least_pages).pages()
    rules.require_length(pages.count, size)

    summary = f"{counted(sections.total, 'puzzle')} in a book of {paper_name(size)} pages, from seed {seed}."
    if cover := _cover(book, rules, colour_frame, pages.count):
        plain = "" if cover.spine_has_text else ", too thin for the title"
        spine = f"{pages.count:,} pages; the spine is {cover.spine / INCH:.3f} in{plain}."
        documents = {"": Document(pages), "cover": Document(Pages.of([cover.page]))}
        return PrintJob(documents, notes=[summary, spine, rules.instructions])
    carried = attached(replace(graded, number=None) for section in puzzles.sections for graded in section)
    document = Document(pages, book.title, book.author, attachments=carried)
    if rules.made == "screen":
        return PrintJob({"": document}, notes=[summary, f"{pages.count:,} pages. {rules.instructions}"])
    job = home.print_job(document, size, book.paper_thickness, Style(load_theme(), measurer))
    return replace(job, notes=[summary, *job.notes])


def _cover(book: Book, rules: Binding, frame: Frame, pages: int) -> Wrap | None:
    return wrap_cover(frame, rules.cover, pages, book.stock) if rules.cover else None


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
