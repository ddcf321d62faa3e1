"""What makes a preview plan a book again, and what does not."""

from importlib.resources import files as package_files

import pytest

from printkit.api.books import BOOK_COMMAND, BookOptions
from printkit.api.context import Context
from printkit.books.puzzle_selection import PuzzleSelector
from printkit.cache import Cache
from printkit.files.reading import MemoryFiles
from tests import paper
from tests.books.helpers import SMALL, rendered

FONT = package_files("font_source_sans_pro") / "files" / "SourceSansPro-Bold.ttf"
START = "seed: 1\nbinding: screen\npage: A5\n"
BOOK = f"title: T\n{START}{SMALL}"


@pytest.fixture
def plans(monkeypatch):
    """Record each time that a book's puzzles are selected."""
    calls, select = [], PuzzleSelector.select
    monkeypatch.setattr(PuzzleSelector, "select", lambda *arguments: calls.append(1) or select(*arguments))
    return calls


def preview(cache, text, **options):
    contents = {
        "book.yaml": text.encode(),
        "boxes.yaml": b"show_boxes: yes",
        "green.yaml": b"colours: {ink: '#006000'}",
        "mine.ttf": FONT.read_bytes(),
    }
    files = MemoryFiles(contents, {name: str(hash(content)) for name, content in contents.items()})
    return BOOK_COMMAND.build(BookOptions("book.yaml", **options), Context(files, cache))


@pytest.mark.parametrize(("title", "options"), [("Other", {}), ("T", {"title": "Other"})])
def test_a_changed_title_reuses_the_plan_and_is_printed(plans, title, options):
    cache = Cache(size=50)
    preview(cache, BOOK)
    changed = preview(cache, f"title: {title}\n{START}{SMALL}", **options)
    assert len(plans) == 1
    assert "Other" in paper.texts(rendered(changed, pages=[3]))[0]


def test_a_changed_colour_reuses_the_plan_and_reaches_the_lessons(plans):
    cache = Cache(size=50)
    preview(cache, BOOK)
    changed = preview(cache, BOOK, theme="green.yaml")
    assert len(plans) == 1
    assert changed.pdf(pages=[6]) == preview(Cache(), BOOK, theme="green.yaml").pdf(pages=[6])


def test_the_option_shows_boxes_as_a_theme_does():
    shown, themed, plain = (
        paper.texts(rendered(preview(Cache(), BOOK, **options), pages=[1, 3, 6]))
        for options in ({"show_boxes": True}, {"theme": "boxes.yaml"}, {})
    )
    assert shown == themed
    assert all(page != without for page, without in zip(shown, plain, strict=True))


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (BOOK, {"language": "de"}),
        (f"{BOOK}language: de", {}),
        (BOOK.replace("1-2", "1-3"), {}),
        (BOOK, {"font": "mine.ttf"}),
        (BOOK, {"theme": "boxes.yaml"}),
        (BOOK, {"show_boxes": True}),
    ],
)
def test_a_changed_language_section_font_or_theme_setting_plans_again(plans, text, options):
    cache = Cache(size=50)
    preview(cache, BOOK)
    preview(cache, text, **options)
    assert len(plans) == 2
