"""Books from a few lines of YAML."""

from pathlib import Path

from printkit import make_book
from printkit.api.books import BOOK_COMMAND, BookOptions

SMALL = "sections: [{kind: cardoku, library: 1-2}]\n"


def book(text, **options):
    Path("book.yaml").write_text(text, encoding="utf-8")
    return make_book("book.yaml", **options)


def built(text, **options):
    """Build the book without drawing its pages, which is far quicker than writing it."""
    Path("book.yaml").write_text(text, encoding="utf-8")
    return BOOK_COMMAND.build(BookOptions(book="book.yaml", **options))


def rendered(product, part="", pages=None):
    path = Path("rendered.pdf")
    path.write_bytes(product.pdf(part, pages))
    return path
