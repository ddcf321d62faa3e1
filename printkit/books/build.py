"""Building a book: from its file and the options that win over it, to its documents."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from printkit.books.binding import Binding
from printkit.books.checklist import Checklist, distinct_marks
from printkit.books.design import CLEARANCE, BookDesign, design_book
from printkit.books.home_binding import HomeBinding
from printkit.books.interior import Interior, lay_out
from printkit.books.plan import Plan
from printkit.books.selection import PUZZLE_LIST, BookPuzzles, PuzzleSelector, puzzle_list
from printkit.books.spec import Book, errors_with_file_keys, load_book, use_language_of, with_file_keys
from printkit.cache import Cache
from printkit.errors import InputError, error_location
from printkit.files.reading import Files
from printkit.files.templates import find_template
from printkit.files.yaml.tree import where_of
from printkit.geometry.document import Document, Pages
from printkit.geometry.marks import Mark
from printkit.geometry.paper import paper_name, parse_paper
from printkit.geometry.plane import Size
from printkit.imposition.job import PrintJob
from printkit.imposition.printer import usual_paper
from printkit.language import current_language
from printkit.names import choose
from printkit.notices import Notice
from printkit.pdf.fonts.fallback import Fonts
from printkit.pdf.pictures import Pictures
from printkit.progress import Progress
from printkit.puzzles.rng import seed_or_random
from printkit.run import warn
from printkit.sheets.puzzle_files import build_attachments

# The built-in layouts show these keys only on the cover and the title pages, so they move no other page.
_COVER_KEYS = frozenset(
    {"title", "subtitle", "copyright", "isbn", "made_with", "blurb"}
    | {"cover", "cover_colour", "cover_picture", "cover_picture_fills", "cover_text"}
    | {"cover_fit", "cover_focus"}
)
# A book that falls short of its binding by more pages than this is refused, and not filled up with notes.
_MOST_PADDING = 4


class BuiltBook(NamedTuple):
    """A book that is ready to be rendered."""

    name: str  # for its files
    job: PrintJob
    fonts: Fonts
    seed: int
    puzzle_list: tuple[str, bytes] | None  # for a print service: that file's ending and its content


class _PlannedBook(NamedTuple):
    """The result of the long part of building a book, which the cache keeps."""

    puzzles: BookPuzzles
    plan: Plan
    inner_margin: float
    sample_marks: list[Mark]  # one for each type size, ink and picture


def build_book(
    name: str | Path,
    overrides: Mapping[str, Any],
    *,
    separate_backs: bool,
    reverse_backs: bool,
    show_boxes: bool,
    files: Files,
    cache: Cache,
    default_seed: int | None,
    jobs: int | None,
    progress: Progress | None,
) -> BuiltBook:
    """Build a starter or a user's book. `overrides` are the `BookSettings` that were given as options."""
    with error_location(option="book"):
        stem = find_template("books", name, files).stem
    if "language" not in overrides:
        use_language_of(name, files)
    book = load_book(name, files).model_copy(update=overrides)
    with error_location(where_of(book.binding), option="binding"):
        binding_name = choose(book.binding, book.bindings, "unknown.binding")
    binding = book.bindings[binding_name]
    home = HomeBinding(
        binding=binding,
        paper=parse_paper(book.paper) if book.paper else usual_paper(),
        paper_thickness=book.paper_thickness,
        sheets=book.sheets if binding.in_signatures else overrides.get("sheets"),
        flip=book.flip,
        separate_backs=separate_backs,
        reverse_backs=reverse_backs,
    )
    if separate_backs and "backs" in book.unused_settings(binding):
        raise InputError("books.backs_not_at_home", option="backs", binding=binding.title)
    _warn_of_settings(book, binding, overrides)
    book = book.model_copy(update={"fillable": book.fillable and binding.is_for_screen})
    seed = seed_or_random(default_seed if book.seed is None else book.seed)
    with error_location(option="font") if "font" in overrides else error_location(book.where("font")):
        fonts = Fonts(book.fonts, files)

    with errors_with_file_keys():
        size = _page_size(book, home)
        design = design_book(book, binding, size, seed, fonts, files, overrides, show_boxes=show_boxes)
        planned = cache.get_or_compute(
            _cache_key(book, design, seed, files),
            partial(_plan_book, book, binding, design, seed, files, cache, jobs, progress),
        )
        widened = design.with_inner_margin(planned.inner_margin)
        interior = Interior(book, binding, widened, planned.puzzles, planned.plan)
        job = _print_job(interior, home, seed, planned.sample_marks, Pictures(files, cache))
    file_name = f"{stem}-{seed}" if stem == binding_name else f"{stem}-{binding_name}-{seed}"
    return BuiltBook(
        file_name, job, fonts, seed, puzzle_list(planned.puzzles.in_order) if binding.cover else None
    )


def _warn_of_settings(book: Book, binding: Binding, overrides: Mapping[str, Any]) -> None:
    """Warn of the keys and options that the binding has no use for, and of a volume that excludes nothing."""
    for name in book.unused_settings(binding):
        if name == "fillable":
            if book.fillable:
                warn("books.not_fillable", binding=binding.title)
            continue
        is_users_key = name in book.origin and book.where(name) == book.origin.lines[name]
        # A file may hold the keys of its own binding, and be tried with another.
        if is_users_key and "binding" not in overrides:
            warn("books.unused_key", book.where(name), key=name, binding=binding.title)
        if name in overrides:
            warn("options.no_effect", name=name)
    if book.volume and book.volume > 1 and not book.exclude:
        notice = Notice(
            "books.nothing_excluded", where=book.where("volume"), volume=book.volume, ending=PUZZLE_LIST
        )
        warn(with_file_keys(notice))


def _page_size(book: Book, home: HomeBinding) -> Size:
    """Choose the page's size. One too large for the paper is laid out smaller, so its type keeps its size."""
    if not home.binding.is_printed_at_home:
        return book.page_size or home.binding.page or home.paper
    wanted = book.page_size or home.largest_page
    size = Size(*map(min, wanted, home.largest_page))
    if any(asked - got > 2 for asked, got in zip(wanted, size, strict=True)):
        warn("books.page_reduced", wanted=wanted, paper=paper_name(home.paper), size=size)
    return size


def _cache_key(book: Book, design: BookDesign, seed: int, files: Files) -> str:
    """Return all that a book's puzzles and plan follow from, which the cover and the colours are not part of.

    The book's settings hold the options that won over its file, such as `font` and `language`.
    """
    # A user's layout may show the cover's keys on any page.
    cover_keys = _COVER_KEYS if book.layout is None else {"cover_colour"}
    ignored = {*cover_keys, "theme", "colours", "origin", "description"}
    theme, where = design.frame.style.theme, book.where()
    file = where.file if where else None  # Paths start from its folder. Its content is among the settings.
    settings = [(name, value) for name, value in (*book, *theme) if name not in ignored]
    inks = sorted(theme.colours), theme.one_ink
    context = design.frame.size, seed, current_language().tag, file, files.version(ignore_file=file)
    return repr((settings, inks, context))


def _plan_book(
    book: Book,
    binding: Binding,
    design: BookDesign,
    seed: int,
    files: Files,
    cache: Cache,
    jobs: int | None,
    progress: Progress | None,
) -> _PlannedBook:
    """Select the puzzles and plan the pages. A trial with placeholders finds faults before the long work."""
    selector = PuzzleSelector(book, binding, files, cache)
    # The book has at least its puzzles' pages, so a narrower margin need not be tried.
    design = design.with_inner_margin(binding.inside_margin(selector.least_pages) + CLEARANCE)
    trial = lay_out(book, binding, design, selector.placeholders())
    _check_length(trial.plan, binding, design.frame.size)
    trial.draw_title_pages()
    sample_marks = distinct_marks(trial.draw_sample_pages())
    trial.draw_wrap()
    final = lay_out(book, binding, trial.design, selector.select(seed, jobs, progress), binding.least_pages)
    return _PlannedBook(final.puzzles, final.plan, final.design.frame.inner_margin, sample_marks)


def _check_length(plan: Plan, binding: Binding, size: Size) -> None:
    """Refuse a book that is too long or too short.

    One for binding at home gets only a warning, if it is our lessons, hints and notes that make it too long.
    """
    pages, least, most = len(plan.pages), binding.least_pages, binding.most_pages_at(size)
    if pages > most:
        notice = binding.too_long_notice("books.too_long", pages, most)
        if binding.cover or pages - plan.added_pages > most:
            raise InputError(notice)
        warn(with_file_keys(notice))
    if least - pages > _MOST_PADDING:
        raise InputError(
            "books.too_short", pages=pages, binding=binding.title, least=least, more=least - pages
        )


def _print_job(
    interior: Interior, home: HomeBinding, seed: int, sample_marks: list[Mark], pictures: Pictures
) -> PrintJob:
    """Make the documents and the notes for a print service, for the screen or for printing at home."""
    book, binding, frame = interior.book, interior.binding, interior.design.frame
    # The cache ignores what these pages show, so they are checked every time.
    title_marks = interior.draw_title_pages()
    pages, puzzles = interior.pages(), interior.puzzles.in_order
    contents = {"": {chapter.title: page for chapter, page in interior.plan.starts.items() if chapter.title}}
    summary = Notice("books.summary", total=len(puzzles), page=paper_name(frame.size), seed=seed)
    if wrap := interior.draw_wrap():
        marks = [*title_marks, *sample_marks, *wrap.page.marks]
        checklist = Checklist(book, binding, frame.size, pages.count, wrap, marks, pictures)
        return PrintJob(
            {"": Document(pages), "cover": Document(Pages.of([wrap.page]))},
            notes=[
                summary,
                checklist.form_choices(),
                Notice("binding.instructions", text=binding.instructions),
            ],
            contents=contents,
            checklist=checklist.check(),
            service=binding.title,
        )
    attachments = build_attachments(replace(graded, number=None) for graded in puzzles)
    document = Document(pages, book.title, book.author, attachments=attachments)
    if binding.is_for_screen:
        notes = [summary, Notice("books.on_screen", pages=pages.count, instructions=binding.instructions)]
        if book.fillable:
            notes.append(Notice("books.fill_in"))
        return PrintJob({"": document}, notes=notes, contents=contents)
    job = home.impose(document, frame.size, frame.style.measurer)
    return replace(job, notes=[summary, *job.notes])
