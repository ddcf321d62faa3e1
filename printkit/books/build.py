"""Building a book: from its file and the options that win over it, to its documents."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from printkit.books.binding import Binding
from printkit.books.deal_selection import DealSelector
from printkit.books.design import design_book
from printkit.books.home_binding import HomeBinding
from printkit.books.interior import fill_plan
from printkit.books.isbn import thirteen_digits
from printkit.books.planning import lay_out_trial, plan_book, plan_cache_key
from printkit.books.print_job import build_print_job
from printkit.books.puzzle_selection import PuzzleSelector, open_volume, puzzle_list
from printkit.books.spec.book import Book
from printkit.books.spec.file_keys import errors_at_keys
from printkit.books.spec.loading import open_book, warn_of_unused_settings
from printkit.cache import Cache
from printkit.errors import InputError, error_location
from printkit.files.file_names import file_stem
from printkit.files.reading import Files
from printkit.files.templates import find_template
from printkit.geometry.paper import paper_name, parse_paper
from printkit.geometry.plane import Size
from printkit.imposition.job import PrintJob
from printkit.imposition.printer import usual_paper
from printkit.pdf.fonts.fallback import Fonts
from printkit.pdf.pictures import Pictures
from printkit.progress import Progress
from printkit.run import warn
from printkit.series.volume import Volume


class BuiltBook(NamedTuple):
    """A book that is ready to be rendered."""

    name: str  # for its files
    job: PrintJob
    fonts: Fonts
    volume: Volume
    puzzle_list: tuple[str, bytes] | None  # for a print service: that file's ending and its content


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
    warn_of_unused_settings(book, binding, overrides)
    book = book.model_copy(update={"fillable": book.fillable and binding.is_for_screen})
    volume = open_volume(book, path, overrides, files, cache, exclude, output, default_seed)
    if other := volume.other_with_isbn(thirteen_digits(book.isbn)):
        warn("series.isbn_taken", book.where("isbn"), key="isbn", volume=other)
        book = book.model_copy(update={"isbn": ""})
    seed = volume.seed
    fonts = _load_fonts(book, overrides, files)

    with errors_at_keys(book, overrides):
        size = _page_size(book, home)
        design = design_book(book, binding, size, seed, fonts, files, overrides, show_boxes=show_boxes)
        planned = cache.get_or_compute(
            f"{plan_cache_key(book, design, seed, files)} {exclude} {volume.cache_key}",
            partial(plan_book, book, binding, design, volume, files, cache, jobs, progress),
        )
        widened = design.with_inner_margin(planned.inner_margin)
        interior = fill_plan(book, binding, widened, planned.puzzles, planned.plan)
        job = build_print_job(interior, home, seed, planned.sample_marks, Pictures(files, cache))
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
    with errors_at_keys(book, overrides):
        size = _page_size(book, _home_binding(book, binding, overrides))
        fonts = _load_fonts(book, overrides, files)
        design = design_book(book, binding, size, 0, fonts, files, overrides, show_boxes=False)

        def count() -> dict[str, int]:
            volume = open_volume(book, find_template("books", name, files), overrides, files, cache)
            selector = PuzzleSelector(book, binding, files, cache, volume)
            deals = DealSelector(book, binding, files, cache, volume).placeholders()
            trial = lay_out_trial(book, binding, design, selector, deals, binding.least_pages)
            return trial.plan.count_pages()

        return cache.get_or_compute(f"pages {plan_cache_key(book, design, 0, files)}", count)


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


def _page_size(book: Book, home: HomeBinding) -> Size:
    """Choose the page's size. One too large for the paper is laid out smaller, so its type keeps its size."""
    if not home.binding.is_printed_at_home:
        return book.page_size or home.binding.page or home.paper
    wanted = book.page_size or home.largest_page
    size = Size(*map(min, wanted, home.largest_page))
    if any(asked - got > 2 for asked, got in zip(wanted, size, strict=True)):
        warn("books.page_reduced", wanted=wanted, paper=paper_name(home.paper), size=size)
    return size
