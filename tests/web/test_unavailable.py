"""What a screen is told not to offer."""

import pytest

from printkit.api.context import Context
from printkit.errors import InputError
from printkit.files.reading import MemoryFiles
from printkit.files.templates import built_in
from printkit.run import Run
from printkit.web.request import BuildRequest
from printkit.web.routes.books import write_book
from tests.web.handlers import run_handler

FILES = {
    path.name: path.read_bytes() for game in built_in("starters").values() for path in game.parent.iterdir()
}


def unavailable(command, options):
    with Run().active():
        found = BuildRequest(command, options).unavailable(Context(MemoryFiles(FILES)))
    return {f"{name}={value}" if value else name for name, value in found}


@pytest.mark.parametrize(
    ("command", "options", "name", "value"),
    [
        ("deck", {"game": "nsolitaire"}, "jokers", 2),
        ("deck", {"game": "nsolitaire"}, "reverse_backs", True),
        ("deck", {"game": "globalcafe"}, "colours", "red"),
        ("deck", {"game": "wizards.yaml"}, "theme", "large-print"),
        ("deck", {"game": "wizards.yaml"}, "ranks", "1-3"),
        ("deck", {"game": "flash-cards.yaml"}, "backs", "none"),
        ("kit", {"game": "freecell"}, "copies", 2),
        ("kit", {"game": "mendicot"}, "parts", "deals"),
        ("puzzles", {"kind": "crosscards", "count": 1}, "pack", "numbers"),
        ("puzzles", {"kind": "cardoku", "count": 1, "pack": "numbers"}, "grid", 7),
        ("puzzles", {"kind": "cardoku", "library": "1"}, "level", "easy"),
        ("puzzles", {"kind": "cardoku", "library": "1", "pieces": True}, "per_page", 2),
        ("puzzles", {"kind": "cardoku", "library": "1", "format": "txt"}, "hints", True),
        ("puzzles", {"kind": "cardoku", "library": "1", "format": "png"}, "fillable", True),
        ("puzzles", {"kind": "cardoku", "library": "1", "bare": True}, "lesson", True),
        ("deals", {"game": "freecell", "level": "easy"}, "no_levels", True),
    ],
)
def test_what_would_be_refused_is_not_offered(command, options, name, value):
    assert unavailable(command, options) & {name, f"{name}={value}"}
    with pytest.raises(InputError):
        list(BuildRequest(command, options | {name: value}).build(Context(MemoryFiles(FILES))).files())


@pytest.mark.parametrize(
    ("command", "options", "offered"),
    [
        ("deck", {"game": "standard", "backs": "separate"}, {"jokers", "reverse_backs", "theme=large-print"}),
        ("deck", {"game": "wizards.yaml"}, {"backs=none"}),
        ("deck", {"game": "numbers", "face_image": "photos"}, {"fit", "captions", "colours", "copies"}),
        ("puzzles", {"kind": "cardoku", "library": "any"}, {"level", "count", "seed"}),
        ("puzzles", {"kind": "cardoku", "format": "html"}, {"pack", "grid=7", "title"}),
        ("book", {"book": "booklet", "backs": "separate"}, {"paper", "flip", "reverse_backs"}),
        ("bind", {"binding": "signatures"}, {"sheets"}),
    ],
)
def test_what_applies_is_offered(command, options, offered):
    assert not unavailable(command, options) & offered


@pytest.mark.parametrize(
    ("keys", "hidden", "offered"),
    [
        ({"binding": "screen"}, {"flip", "backs", "order", "cover_fit"}, {"fillable", "author", "contents"}),
        ({"cover_picture": "a.png", "margin": "1x"}, {"cover_text", "reverse_backs"}, {"cover_fit", "backs"}),
        ({"extends": "class-week"}, {"author", "cover", "notes", "flip"}, {"days", "order", "paper"}),
    ],
)
def test_a_books_form_is_told_as_its_yaml_is_written(keys, hidden, offered):
    written = run_handler(write_book, {}, name="b.yaml", keys={"extends": "booklet"} | keys)
    assert set(written["unavailable"]) & (hidden | offered) == hidden


def test_a_half_typed_option_hides_nothing_else():
    options = {"game": "nsolitaire", "backs": "none"}
    assert unavailable("deck", options | {"copies": "x", "bleed": "9in"}) == unavailable("deck", options)
