"""Loading a book's file, in its language and with the options laid over it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from printkit.books.binding import Binding
from printkit.books.spec.binding_defaults import BASE
from printkit.books.spec.book import Book
from printkit.books.spec.file_keys import errors_with_file_keys
from printkit.errors import InputError, error_location
from printkit.files.reading import BUILT_IN, Files
from printkit.files.spec import load_spec
from printkit.files.templates import find_template, merge_templates
from printkit.files.yaml.tree import Scalar, where_of
from printkit.language import in_current_language, use_language, use_pack
from printkit.names import choose
from printkit.run import warn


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


def use_language_of(name: str | Path, files: Files = BUILT_IN) -> None:
    """Switch to the language that a book names. This comes before loading, which translates a starter."""
    language = merge_templates("books", [name], files).get("language")
    if isinstance(language, Scalar):
        with error_location(language.where):
            if not files.is_file(path := find_template("languages", language, files)):
                raise InputError("books.no_language_file", file=path)
            use_language(language, files)


def load_book(name: str | Path, files: Files = BUILT_IN) -> Book:
    """Load a starter or a user's file, laid over the bindings' figures."""
    with errors_with_file_keys():
        return load_spec(Book, "books", BASE, name, files=files, translate=in_current_language)


def warn_of_unused_settings(book: Book, binding: Binding, overrides: Mapping[str, Any]) -> None:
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
