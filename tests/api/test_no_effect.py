"""What has no effect with the rest of a run draws a warning."""

from pathlib import Path

import pytest
from pypdf import PdfReader

from printkit import make_deck, make_puzzles
from printkit.api.books import BOOK_COMMAND, BookOptions
from tests import paper


def book_warnings(keys, **options):
    Path("b.yaml").write_text(f"title: T\nsections: [{{kind: cardoku, library: 1}}]\n{keys}")
    options = BookOptions("b.yaml", **options)
    return list(map(str, BOOK_COMMAND.build(options).warnings))


def test_a_key_that_the_books_binding_has_no_use_for():
    assert book_warnings("binding: screen\nsheets: 3\nstock: cream") == [
        "b.yaml, line 4: 'sheets' has no effect on a book for the screen.",
        "b.yaml, line 5: 'stock' has no effect on a book for the screen.",
    ]


def test_a_file_may_be_tried_with_another_binding_but_an_unused_option_is_named():
    (warning,) = book_warnings("binding: signatures\nsheets: 3", binding="screen", flip="long")
    assert warning.startswith("`flip` has no effect")


@pytest.mark.parametrize(
    ("options", "start"),
    [
        ({"layout": "kit-rules"}, "The layout kit-rules has no effect"),
        ({"layout": "back-stars", "backs": "none"}, "The layout back-stars has no effect"),
        ({"flip": "short", "backs": "fold"}, "`flip` has no effect"),
    ],
)
def test_a_decks_option_for_what_is_not_printed(options, start):
    (warning,) = make_deck("nsolitaire", only="red 1", **options).warnings
    assert warning.startswith(start)


def test_a_tab_in_a_title_is_a_space():
    (path,) = make_puzzles("cardoku", library="1", title="Oak\tClass").files
    assert "Oak Class" in paper.texts(path)[0]
    assert PdfReader(path).metadata.title == "Oak Class"
