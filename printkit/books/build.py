"""Building a book: from its file and the options that win over it, to its documents."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from printkit.books.binding import Binding
from printkit.books.checklist import Checklist, distinct_marks
from printkit.books.cover import Wrap
from printkit.books.deals import DealSection, DealSelector, deal_names
from printkit.books.design import CLEARANCE, BookDesign, design_book
from printkit.books.home_binding import HomeBinding
from printkit.books.interior import Interior, fill_plan, lay_out
from printkit.books.isbn import thirteen_digits
from printkit.books.plan import Plan
from printkit.books.selection import BookPuzzles, PuzzleSelector, open_volume, puzzle_list
from printkit.books.spec import Book, errors_with_file_keys, load_book, use_language_of, with_file_keys
from printkit.cache import Cache
from printkit.decks.deal_files import deal_attachments
from printkit.errors import InputError, error_location
from printkit.files.file_names import file_stem
from printkit.files.reading import Files
from printkit.files.templates import find_template
from printkit.files.yaml.tree import where_of
from printkit.geometry.document import Document, Pages
from printkit.geometry.marks import Mark
from printkit.geometry.paper import paper_name, parse_paper
from printkit.geometry.plane import Size
from printkit.imposition.job import PrintJob
from printkit.imposition.printer import usual_paper
from printkit.language import current_language, use_pack
from printkit.names import choose
from printkit.notices import Notice
from printkit.pdf.fonts.fallback import Fonts
from printkit.pdf.pictures import Pictures
from printkit.progress import Progress
from printkit.run import warn
from printkit.series.volume import Volume
from printkit.sheets.hint_content import estimate_hints
from printkit.sheets.puzzle_files import build_attachments

# The built-in layouts show these keys only on the cover and the title pages, so they move no other page.
_COVER_KEYS = frozenset(
    {"title", "subtitle", "copyright", "isbn", "made_with", "blurb"}
    | {"cover", "cover_colour", "cover_picture", "cover_picture_fills", "cover_text"}
    | {"cover_fit", "cover_focus"}
)
# A book that falls short of its binding by more pages than this is refused, and not filled up with notes.
_MOST_PADDING = 4
_DOUBT_ABOUT_HINTS = 0.25  # of their estimated pages


class BuiltBook(NamedTuple):
    """A book that is ready to be rendered."""

    name: str  # for its files
    job: PrintJob
    fonts: Fonts
    volume: Volume
    puzzle_list: tuple[str, bytes] | None  # for a print service: that file's ending and its content


class _PlannedBook(NamedTuple):
    """The result of the long part of building a book, which the cache keeps."""

    puzzles: BookPuzzles
    plan: Plan
    inner_margin: float
    sample_marks: list[Mark]  # one for each type size, ink and picture
    volume: Volume


def build_book(
    name: str | Path,
    overrides: Mapping[str, Any],
    *,
    separate_backs: bool,
    reverse_backs: bool,
    show_boxes: bool,
    exclude: Sequence[Path],
    output: str | Path | None,
    files: Files,
    cache: Cache,
    default_seed: int | None,
    jobs: int | None,
    progress: Progress | None,
) -> BuiltBook:
    """Build a starter or a user's book. `overrides` are the `BookSettings` that were given as options."""
    with error_location(option="book"):
        path = find_template("books", name, files)
    book, binding_name = open_book(name, overrides, files)
    binding = book.bindings[binding_name]
    home = _home_binding(book, binding, overrides, separate_backs=separate_backs, reverse_backs=reverse_backs)
    if separate_backs and "backs" in book.unused_settings(binding):
        raise InputError("books.backs_not_at_home", option="backs", binding=binding.title)
    _warn_of_settings(book, binding, overrides)
    book = book.model_copy(update={"fillable": book.fillable and binding.is_for_screen})
    volume = open_volume(book, path, overrides, files, cache, exclude, output, default_seed)
    if other := volume.other_with_isbn(thirteen_digits(book.isbn)):
        warn("series.isbn_taken", book.where("isbn"), key="isbn", volume=other)
        book = book.model_copy(update={"isbn": ""})
    seed = volume.seed
    fonts = _load_fonts(book, overrides, files)

    with _errors_at_keys(book, overrides):
        size = _page_size(book, home)
        design = design_book(book, binding, size, seed, fonts, files, overrides, show_boxes=show_boxes)
        planned = cache.get_or_compute(
            f"{_cache_key(book, design, seed, files)} {exclude} {volume.cache_key}",
            partial(_plan_book, book, binding, design, volume, files, cache, jobs, progress),
        )
        widened = design.with_inner_margin(planned.inner_margin)
        interior = fill_plan(book, binding, widened, planned.puzzles, planned.plan)
        job = _print_job(interior, home, seed, planned.sample_marks, Pictures(files, cache))
    planned.volume.keep_isbn(thirteen_digits(book.isbn))
    parts = (
        file_stem(interior.book.title) or path.stem,
        f"volume-{book.volume}" if book.volume else "",
        binding_name,
    )
    listed = puzzle_list(planned.puzzles) if binding.cover else None
    job = replace(job, page_counts=planned.plan.count_pages())
    return BuiltBook("-".join(filter(None, parts)), job, fonts, planned.volume, listed)


def count_pages(name: str | Path, overrides: Mapping[str, Any], files: Files, cache: Cache) -> dict[str, int]:
    """Count the pages of each of a book's `PARTS`, without making its puzzles or checking its length."""
    book, binding_name = open_book(name, overrides, files)
    binding = book.bindings[binding_name]
    with _errors_at_keys(book, overrides):
        size = _page_size(book, _home_binding(book, binding, overrides))
        fonts = _load_fonts(book, overrides, files)
        design = design_book(book, binding, size, 0, fonts, files, overrides, show_boxes=False)

        def count() -> dict[str, int]:
            volume = open_volume(book, find_template("books", name, files), overrides, files, cache)
            selector = PuzzleSelector(book, binding, files, cache, volume)
            deals = DealSelector(book, binding, files, cache, volume).placeholders()
            return _lay_out_trial(
                book, binding, design, selector, deals, binding.least_pages
            ).plan.count_pages()

        return cache.get_or_compute(f"pages {_cache_key(book, design, 0, files)}", count)


def open_book(name: str | Path, overrides: Mapping[str, Any], files: Files) -> tuple[Book, str]:
    """Load a book in its language, with the options laid over it. Return it and its binding's name."""
    if "language" not in overrides:
        use_language_of(name, files)
    book = load_book(name, files).with_options(overrides)
    with error_location(book.where("pack")):
        use_pack(book.chosen_pack)
    with error_location(where_of(book.binding), option="binding"):
        binding_name = choose(book.binding, book.bindings, "unknown.binding")
        binding = book.bindings[binding_name]
        if book.days and not (binding.is_loose or binding.is_for_screen):
            raise InputError("books.class_not_loose", binding=binding.title)
    if book.days and book.deal_sections:
        raise book.deal_sections[0].error("game", "deals.in_class_pack")
    return book, binding_name


def _home_binding(
    book: Book,
    binding: Binding,
    overrides: Mapping[str, Any],
    *,
    separate_backs: bool = False,
    reverse_backs: bool = False,
) -> HomeBinding:
    return HomeBinding(
        binding=binding,
        paper=parse_paper(book.paper) if book.paper else usual_paper(),
        paper_thickness=book.paper_thickness,
        sheets=book.sheets if binding.in_signatures else overrides.get("sheets"),
        flip=book.flip,
        separate_backs=separate_backs,
        reverse_backs=reverse_backs,
    )


def _load_fonts(book: Book, overrides: Mapping[str, Any], files: Files) -> Fonts:
    with error_location(option="font") if "font" in overrides else error_location(book.where("font")):
        return Fonts(book.fonts, files)


@contextmanager
def _errors_at_keys(book: Book, overrides: Mapping[str, Any]) -> Iterator[None]:
    """Put an error that blames an option at that key's line, if it was the book's file that gave it."""
    try:
        with errors_with_file_keys():
            yield
    except InputError as error:
        if (key := error.option) and key not in overrides and not error.file:
            # A page is also too small when its margin is too wide.
            where = book.line_of(key) or (book.line_of("margin") if key == "page" else None)
            error.notice = error.notice.replace(where=where)
        raise


def _warn_of_settings(book: Book, binding: Binding, overrides: Mapping[str, Any]) -> None:
    """Warn of the keys and options that the binding has no use for."""
    for name in book.unused_settings(binding):
        if name == "fillable":
            if book.fillable:
                warn("books.not_fillable", binding=binding.title)
            continue
        # A file may hold the keys of its own binding, and be tried with another.
        if book.line_of(name) and "binding" not in overrides:
            warn("books.unused_key", book.where(name), key=name, binding=binding.title)
        if name in overrides:
            warn("options.no_effect", name=name)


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
    # A page of deals is planned in its colours.
    ignored = {*cover_keys, "origin", "description", *(() if book.deal_sections else ("theme", "colours"))}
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
    volume: Volume,
    files: Files,
    cache: Cache,
    jobs: int | None,
    progress: Progress | None,
) -> _PlannedBook:
    """Select the puzzles and plan the pages. A trial with placeholders finds faults before the long work."""
    selector = PuzzleSelector(book, binding, files, cache, volume)
    # No placeholder can stand for a deal, since its solution may be of any length.
    deals = DealSelector(book, binding, files, cache, volume).select(progress)
    trial = _lay_out_trial(book, binding, design, selector, deals)
    _check_length(trial.plan, binding, design.frame.size, is_estimate=True)
    _warn_of_unused_hints(book, trial.puzzles)
    trial.draw_title_pages()
    sample_marks = distinct_marks(trial.draw_sample_pages())
    if wrap := trial.draw_wrap():
        _checklist(trial, wrap, [], Pictures(files, cache)).require()
    puzzles = selector.select(jobs, progress)._replace(deals=deals)
    widened = design.with_inner_margin(trial.design.frame.inner_margin)
    final = lay_out(book, binding, widened, puzzles, binding.least_pages)
    _check_length(final.plan, binding, design.frame.size, is_estimate=False)
    return _PlannedBook(final.puzzles, final.plan, final.design.frame.inner_margin, sample_marks, volume)


def _lay_out_trial(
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


def _checklist(interior: Interior, wrap: Wrap, marks: list[Mark], pictures: Pictures) -> Checklist:
    book, binding, size = interior.book, interior.binding, interior.design.frame.size
    pages = max(len(interior.plan.pages), binding.least_pages)
    return Checklist(book, binding, size, pages, wrap, marks, pictures, list(interior.pdf_pages()))


def _print_job(
    interior: Interior, home: HomeBinding, seed: int, sample_marks: list[Mark], pictures: Pictures
) -> PrintJob:
    """Make the documents and the notes for a print service, for the screen or for printing at home."""
    book, binding, frame = interior.book, interior.binding, interior.design.frame
    # The cache ignores what these pages show, so they are checked every time.
    title_marks = interior.draw_title_pages()
    pages, puzzles = interior.pages(), interior.puzzles.in_order
    contents = {"": {chapter.title: page for chapter, page in interior.plan.starts.items() if chapter.title}}
    deals = list(deal_names(interior.puzzles.deals))
    held = [Notice("books.puzzles", total=len(puzzles))] if puzzles else []
    held += [Notice("books.deals", total=len(deals))] if deals else []
    summary = Notice("books.summary", held=held, page=paper_name(frame.size), seed=seed)
    counts = interior.plan.count_pages().items()
    parts = Notice(
        "books.parts", parts=[Notice(f"books.part_{part}", total=total) for part, total in counts if total]
    )
    document = Document(pages, has_source_pages=any(interior.pdf_pages()))
    if wrap := interior.draw_wrap():
        marks = [*title_marks, *sample_marks, *wrap.page.marks]
        checklist = _checklist(interior, wrap, marks, pictures)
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
    attachments |= deal_attachments(deals)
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


def _class_notes(interior: Interior, seed: int) -> Iterator[Notice]:
    """Sum a class pack up, and say which of its pages the pupils must not get."""
    book, pages = interior.book, interior.plan.pages
    yield Notice("books.class_summary", days=len(book.day_names), groups=len(book.puzzle_sections), seed=seed)
    first, *others = (
        number for number, (page, _) in enumerate(pages, 1) if page.part in ("solutions", "hints")
    )
    yield Notice("books.teachers_pages", count=1 + len(others), first=first, last=max([first, *others]))
