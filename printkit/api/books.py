"""`printkit book` and `printkit bind`."""

from pathlib import Path

from printkit.api.delivering import deliver
from printkit.api.options.books import BindOptions, BookOptions
from printkit.api.options.model import takes
from printkit.api.product import Product, builder
from printkit.api.report import Report
from printkit.books.binding_keys import idle_keys, warn_of_idle_keys
from printkit.books.home import HomeBinding
from printkit.books.spec import load_bindery, load_book, use_language_of
from printkit.errors import blaming
from printkit.files.templates import find
from printkit.files.yaml_tree import where_of
from printkit.layouts.style import Style
from printkit.layouts.theme import load_theme
from printkit.names import choose
from printkit.pdf.fonts import Fonts


@takes(BookOptions)
def make_book(options: BookOptions) -> Report:
    """Make the puzzle book that a YAML file or a built-in starter describes. Arguments win over the file.

    For "kdp" and "lulu" the cover is a second file, and the report's `puzzle_list` names a third.
    `jobs` is as for `make_puzzles`.
    """
    return deliver(build_book, options, options.progress)


@takes(BindOptions)
def bind_pdf(options: BindOptions) -> Report:
    """Lay the pages of any PDF two to a side, in the order for folding."""
    return deliver(build_bound_pdf, options)


@builder
def build_book(options: BookOptions) -> Product:
    from printkit.books.making import made_book
    from printkit.puzzles.supply import seed_or_random

    keys = ("title", "layout", "theme", "page", "paper", "flip", "binding", "fillable")
    if not options.language:
        use_language_of(options.book)
    book = load_book(options.book)
    book = book.model_copy(update={key: value for key in keys if (value := getattr(options, key))})
    with blaming(where_of(book.binding), option="binding"):
        binding = choose(book.binding, book.bindings, "binding")
    rules = book.bindings[binding]
    if not options.binding:  # A file may hold the keys of its own binding, and be tried with another.
        warn_of_idle_keys(book, rules)
    sheets = options.sheets or (book.sheets if rules.in_signatures else None)
    paper = book.paper or options.paper_size
    home = HomeBinding.chosen(rules, paper, sheets, book.flip, options.backs, options.reverse_backs)
    options.used -= set(idle_keys(book, rules))
    seed = seed_or_random(book.seed if options.seed is None else options.seed)
    with blaming(book.where("font") if not options.font else None):
        fonts = options.fonts if options.font else Fonts(book.font_name_or_path)
    job, puzzle_list = made_book(book, home, seed, fonts, options.jobs, options.progress)
    stem = find("books", options.book).stem
    name = f"{stem}-{seed}" if stem == binding else f"{stem}-{binding}-{seed}"
    return Product(name, job, fonts, seed, puzzle_list=puzzle_list)


@builder
def build_bound_pdf(options: BindOptions) -> Product:
    from printkit.books.any_pdf import bound_pdf

    bindery, path, fonts = load_bindery(), Path(options.source), Fonts()
    folded = {name: rules for name, rules in bindery.bindings.items() if rules.made == "folded"}
    with blaming(option="binding"):
        binding = choose(options.binding, folded, "binding")
    home = HomeBinding.chosen(
        folded[binding],
        options.paper_size,
        options.sheets,
        options.flip,
        options.backs,
        options.reverse_backs,
    )
    job = bound_pdf(path, home, options.side, bindery.paper_thickness, Style(load_theme(), fonts))
    return Product(f"{path.stem}-{binding}", job, fonts)
