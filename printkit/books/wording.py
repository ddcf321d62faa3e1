"""A book's layout, with the user's words laid over the language's."""

from printkit.books.spec import Book
from printkit.errors import InputError
from printkit.files.reading import Files
from printkit.layouts.content import LayoutText
from printkit.layouts.layout import Layout, load_layout

# A layout may change only the opening of a phrase. Each phrase has that word, and its form in that case.
_OPENINGS = {
    "lesson_heading": ("lesson_title", "{lesson_title} {kind}"),
    "puzzle_name": ("one_puzzle", "{one_puzzle} {number}"),
    "puzzle_range": ("many_puzzles", "{many_puzzles} {first}–{last}"),
}


def book_layout(book: Book, files: Files) -> tuple[Layout, frozenset[str]]:
    """The user's layout over the cover's design, and the names of the words that the user changed.

    One that extends nothing still gets every word.
    """
    designs = [] if book.cover == "bold" else [f"book-cover-{book.cover}"]
    layout = load_layout(*designs, book.layout or "book", files=files)
    if layout.part not in (None, "book"):
        raise InputError(
            f"The layout {book.layout} is for '{layout.part}'. A book's layout extends book, and the key "
            "puzzle_layouts names those of its puzzles."
        )
    usual = (load_layout("book") if book.layout else layout).words
    changed = frozenset(name for name, word in layout.words.items() if word != usual.get(name))
    phrases = {
        name: LayoutText(form)
        for name, (opening, form) in _OPENINGS.items()
        if opening in changed and name not in changed
    }
    words = {**usual, **layout.words, **phrases}
    return layout.for_part("book").model_copy(update={"words": words}), changed
