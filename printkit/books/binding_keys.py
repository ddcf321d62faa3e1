"""The keys of a book that only some bindings have a use for."""

from printkit.books.binding import COLOUR_STOCKS, Binding
from printkit.books.spec import Book
from printkit.run import warn


def idle_keys(book: Book, binding: Binding) -> list[str]:
    at_home = binding.made in ("folded", "flat")
    has_effect = {
        "flip": at_home,
        "paper": at_home or not (book.page or binding.page),
        "sheets": binding.in_signatures,
        "stock": bool(binding.cover) or book.stock in COLOUR_STOCKS,
    }
    return [key for key, counts in has_effect.items() if not counts]


def warn_of_idle_keys(book: Book, binding: Binding) -> None:
    for key in idle_keys(book, binding):
        if key in book.origin and (where := book.where(key)) == book.origin.lines[key]:
            warn(f"'{key}' has no effect on {binding.title}.", where)
