"""A book's file as the builder's keys, and back."""

from pathlib import Path

import pytest

import printkit
from printkit.books.spec.book import Book
from printkit.books.spec.sections import Section
from printkit.errors import InputError
from printkit.files.spec import json_schema
from printkit.files.templates import built_in
from printkit.web.routes.books import book_form, count_book_pages, read_book, write_book
from tests.running import ROOT
from tests.web.handlers import SEED, run_handler

RELEASED = ROOT / "tests/releases/1.0.0"
STARTERS = [path for name, path in built_in("books").items() if name != "bindings"]


def opened(text):
    return run_handler(read_book, {"b.yaml": text}, name="b.yaml")


def saved(book, texts=None, **changes):
    return run_handler(write_book, texts, **book | {"name": "b.yaml", "keys": book["keys"] | changes})


def test_every_key_has_a_field():
    book = {field["name"]: field for field in run_handler(book_form)["fields"]}
    section = {field["name"] for field in book["sections"]["fields"]}
    assert book.keys() == json_schema(Book)["properties"].keys() - {"extends", "words_from"}
    assert section == json_schema(Section)["properties"].keys() - {"extends", "words_from"}
    assert (book["volume"]["type"], book["volume"]["most"]) == ("integer", 999)


@pytest.mark.parametrize("path", [*STARTERS, *(RELEASED / "templates/books").glob("p*.yaml")], ids=str)
def test_a_file_that_is_saved_again_with_a_seed_gains_only_that(path):
    text = path.read_text("utf-8")
    assert saved(opened(text), seed=SEED)["yaml"] == f"{text}seed: {SEED}\n"


def test_a_book_of_release_1_0_0_keeps_its_lines_and_asks_for_its_files():
    text = (RELEASED / "mine/book.yaml").read_text("utf-8")
    written = saved(opened(text), {"theme.yaml": "text_size: 9pt"}, author="No: 2027")
    assert written["yaml"] == text.replace("The Tuesday Club", '"No: 2027"')
    assert set(written["missing"]) == {"book-pages.yaml", "sheet.yaml", "../puzzles/crosscards.txt"}
    assert written["paths"]["13"] == ["sections", 1]


def test_what_a_book_extends_is_asked_for_and_then_inherited():
    book = opened("extends: first.yaml\nVolume: 2\nstock: Standard Color\nhints: Yes\nalso_by: One\n")
    assert book["keys"] == {
        **{
            "extends": "first.yaml",
            "volume": 2,
            "stock": "standard_colour",
            "hints": True,
            "also_by": ["One"],
        }
    }
    assert saved(book)["missing"] == ["first.yaml"]
    written = saved(book, {"first.yaml": "title: First\nseed: 7\ncover_picture: art/c.png"})
    assert (written["inherited"]["title"], written["seed"]) == ("First", "7")
    assert (written["yaml"], written["missing"]) == (book["original"], ["art/c.png"])


def test_a_file_that_is_extended_at_second_hand_is_asked_for():
    texts = {"first.yaml": "extends: [b.yaml, second.yaml]"}
    assert saved(opened("extends: first.yaml\n"), texts)["missing"] == ["second.yaml"]


def test_a_copy_of_a_starter_goes_on_following_the_language():
    printkit.copy_template("children", output="copy.yaml")
    written = saved(opened(Path("copy.yaml").read_text("utf-8")), language="de", subtitle="Mine")
    assert "words_from: books/children" in written["yaml"]
    following = {(each["key"], each["value"]) for each in written["translations"]}
    assert ("title", "My First Cardoku") in following
    assert "subtitle" not in dict(following)


def test_the_figures_of_bindings_are_typed_as_yaml():
    book = opened("extends: pocket\nseed: 1\nbindings: {booklet: {most_pages: 80}}\n")
    assert book["keys"]["bindings"] == "booklet:\n  most_pages: 80\n"
    assert saved(book)["yaml"] == book["original"]
    assert saved(book, bindings="kdp:\n  most_pages: 9")["yaml"].endswith("  kdp: {most_pages: 9}\n")
    with pytest.raises(InputError, match="not valid YAML") as refusal:
        saved(book, bindings="kdp: [")
    assert refusal.value.option == "bindings"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("seed: 1\ntitel: A", "line 2: unknown key 'titel' for a book. Did you mean 'title'"),
        ("sections:\n  - kind: cardoku\n    cuont: 3", "line 3: unknown key 'cuont'"),
        ("sections: cardoku", "line 1: 'sections' should be a list"),
        ("title: {a: b}", "line 1: 'title' should be text"),
    ],
)
def test_what_no_field_could_show_is_refused_at_its_line(text, said):
    with pytest.raises(InputError, match=said):
        opened(text)


def test_folded_prose_is_shown_as_typed_and_saved_unchanged():
    text = "extends: booklet\nseed: 1\nintroduction: >\n  One\n  line.\n\n  Two.\n"
    book = opened(text)
    assert book["keys"]["introduction"] == "One\nline.\n\nTwo.\n"
    assert saved(book)["yaml"] == text


def test_a_book_with_pages_of_its_own_keeps_them_and_asks_for_their_files():
    text = (
        "title: T\nseed: 1\nhints: [hard]\nfront: a.pdf\nback: [{file: z.txt}]\nsections: [{kind: cardoku}]\n"
    )
    written = saved(opened(text))
    assert (written["yaml"], written["missing"]) == (text, ["a.pdf", "z.txt"])


def test_every_way_to_write_the_contents_opens_whole():
    text = (
        "extends: pocket\nlessons: Off\nsections: [{game: fours, number: [1, 617]}]\nback:\n  - text: Bye\n"
    )
    book = opened(text)
    assert (book["keys"]["lessons"], book["keys"]["sections"][0]["number"]) == ("no", ["1", "617"])
    assert (saved(book)["yaml"], saved(book)["paths"]["5"]) == (text, ["back", 0])


def test_the_pages_of_a_book_that_is_too_long_are_counted():
    text = "title: T\nbinding: kdp\nlessons: no\nbindings: {kdp: {most_pages: 30}}\n"
    text += "sections: [{kind: cardoku, count: 29}]"
    counts = run_handler(count_book_pages, {"b.yaml": text}, command="book", options={"book": "b.yaml"})
    assert (counts["puzzles"], counts["lessons"]) == (29, 0)
    assert sum(counts.values()) > 30
