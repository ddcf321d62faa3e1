"""Making errors and warnings name a key of a book's file, where they would name an option."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from printkit.books.spec.book import Book
from printkit.books.spec.sections import Section
from printkit.books.spec.settings import (
    BookSettings,
)
from printkit.errors import InputError, error_location
from printkit.notices import Notice, Where

# The settings that only a book's file can give, each with its key there.
_FILE_KEYS = {
    name: field.alias or name
    for name, field in (Book.model_fields | Section.model_fields).items()
    if name not in BookSettings.model_fields
}


def with_file_keys(notice: Notice) -> Notice:
    """Make a warning name the settings that only a book's file can give as keys, and not as options."""
    return notice.replace(option_keys=_FILE_KEYS)


@contextmanager
def errors_with_file_keys(where: Where | None = None) -> Iterator[None]:
    """Do the same for any error that is raised inside, and give it a place unless it has one."""
    try:
        with error_location(where, option_keys=_FILE_KEYS):
            yield
    except InputError as error:
        if error.option in _FILE_KEYS:  # The command has no such option to blame.
            error.notice = error.notice.replace(option=None)
        raise


@contextmanager
def errors_at_keys(book: Book, overrides: Mapping[str, Any]) -> Iterator[None]:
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
