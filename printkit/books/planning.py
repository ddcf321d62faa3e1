"""The long part of building a book: a trial with placeholders, and then its real puzzles and pages."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.books.binding import Binding
from printkit.books.checklist import distinct_marks
from printkit.books.deal_selection import DealSection, DealSelector
from printkit.books.design import CLEARANCE, BookDesign
from printkit.books.interior import Interior, lay_out
from printkit.books.plan import Plan
from printkit.books.print_job import build_checklist
from printkit.books.puzzle_selection import BookPuzzles, PuzzleSelector
from printkit.books.spec.book import Book
from printkit.books.spec.file_keys import with_file_keys
from printkit.cache import Cache
from printkit.errors import InputError
from printkit.files.reading import Files
from printkit.geometry.marks import Mark
from printkit.geometry.plane import Size
from printkit.language import current_language
from printkit.pdf.pictures import Pictures
from printkit.progress import Progress
from printkit.run import warn
from printkit.series.volume import Volume
from printkit.sheets.answers.hint_content import estimate_hints

# The built-in layouts show these keys only on the cover and the title pages, so they move no other page.
_COVER_KEYS = frozenset(
    {"title", "subtitle", "copyright", "isbn", "made_with", "blurb"}
    | {"cover", "cover_colour", "cover_picture", "cover_picture_fills", "cover_text"}
    | {"cover_fit", "cover_focus"}
)
# A book that falls short of its binding by more pages than this is refused, and not filled up with notes.
_MOST_PADDING = 4
_DOUBT_ABOUT_HINTS = 0.25  # of their estimated pages


class PlannedBook(NamedTuple):
    """A book's puzzles and the order of its pages, which the cache keeps."""

    puzzles: BookPuzzles
    plan: Plan
    inner_margin: float
    sample_marks: list[Mark]  # one for each type size, ink and picture
    volume: Volume


def plan_cache_key(book: Book, design: BookDesign, seed: int, files: Files) -> str:
    """Return all that a book's puzzles and plan follow from, which the cover and the colours are not part of.

    The book's settings hold the options that won over its file, such as `font` and `language`.
    """
    # A user's layout may show the cover's keys on any page.
    cover_keys = _COVER_KEYS if book.layout is None else {"cover_colour"}
    # A page of deals is planned in its colours.
    ignored = {*cover_keys, "origin", "description", *(() if book.deal_sections else ("theme", "colours"))}
    theme, where = design.frame.style.theme, book.where()
    file = where.file if where else None  # Paths start from its folder. Its content is among the settings.
    settings = [(name, value) for name, value in (*book, *theme) if name not in ignored]
    inks = sorted(theme.colours), theme.one_ink
    context = design.frame.size, seed, current_language().tag, file, files.version(ignore_file=file)
    return repr((settings, inks, context))


def plan_book(
    book: Book,
    binding: Binding,
    design: BookDesign,
    volume: Volume,
    files: Files,
    cache: Cache,
    jobs: int | None,
    progress: Progress | None,
) -> PlannedBook:
    """Select the puzzles and plan the pages. A trial with placeholders finds faults before the long work."""
    selector = PuzzleSelector(book, binding, files, cache, volume)
    # No placeholder can stand for a deal, since its solution may be of any length.
    deals = DealSelector(book, binding, files, cache, volume).select(progress)
    trial = lay_out_trial(book, binding, design, selector, deals)
    _check_length(trial.plan, binding, design.frame.size, is_estimate=True)
    _warn_of_unused_hints(book, trial.puzzles)
    trial.draw_title_pages()
    sample_marks = distinct_marks(trial.draw_sample_pages())
    if wrap := trial.draw_wrap():
        build_checklist(trial, wrap, [], Pictures(files, cache)).require()
    puzzles = selector.select(jobs, progress)._replace(deals=deals)
    widened = design.with_inner_margin(trial.design.frame.inner_margin)
    final = lay_out(book, binding, widened, puzzles, binding.least_pages)
    _check_length(final.plan, binding, design.frame.size, is_estimate=False)
    return PlannedBook(final.puzzles, final.plan, final.design.frame.inner_margin, sample_marks, volume)


def lay_out_trial(
    book: Book,
    binding: Binding,
    design: BookDesign,
    selector: PuzzleSelector,
    deals: Sequence[DealSection],
    least_pages: int = 0,
) -> Interior:
    """Plan the pages with placeholders for the puzzles that are still to be made."""
    # The book has at least its puzzles' pages, so a narrower margin need not be tried.
    design = design.with_inner_margin(binding.inside_margin(selector.least_pages) + CLEARANCE)
    design = design._replace(page_builder=replace(design.page_builder, hints_for=estimate_hints))
    return lay_out(book, binding, design, selector.placeholders()._replace(deals=deals), least_pages)


def _warn_of_unused_hints(book: Book, puzzles: BookPuzzles) -> None:
    if (
        puzzles.sections
        and book.hints
        and not any(book.has_hints_for(graded.level) for graded in puzzles.in_order)
    ):
        warn("books.no_hinted_puzzles", book.line_of("hints"), levels=book.hints)


def _check_length(plan: Plan, binding: Binding, size: Size, *, is_estimate: bool) -> None:
    """Refuse a book that is too long or too short. If its hints are an estimate, it must be so by more.

    One for binding at home gets only a warning, if it is our lessons, hints and notes that make it too long.
    """
    pages, least, most = len(plan.pages), binding.least_pages, binding.most_pages_at(size)
    counts = plan.count_pages()
    doubt = _DOUBT_ABOUT_HINTS * counts["hints"] if is_estimate else 0
    if pages - doubt > most:
        notice = binding.too_long_notice("books.too_long", pages, most)
        if binding.cover or pages - counts["lessons"] - counts["hints"] - counts["notes"] > most:
            raise InputError(notice)
        if not is_estimate:
            warn(with_file_keys(notice))
    if least - pages - doubt > _MOST_PADDING:
        raise InputError(
            "books.too_short", pages=pages, binding=binding.title, least=least, more=least - pages
        )
