"""The book builder, driven to files that are read back."""

import shlex
import zipfile
from contextlib import contextmanager
from pathlib import Path

import yaml
from playwright.sync_api import expect

from printkit.api.books import BOOK_COMMAND, BookOptions
from printkit.pdf.fonts.installed import installed_family_names
from tests import paper
from tests.browser import assert_accessible, download
from tests.running import ROOT, call
from tests.web.browser.actions import (
    add_files,
    command,
    downloaded,
    drop,
    field,
    pick,
    picture,
    png,
    ready,
    undo,
)

RELEASED = ROOT / "tests/releases/1.0.0"
SMALL = """# For Gran
extends: booklet
binding: screen
sections:
  - {kind: cardoku, grid: 4, level: easy, count: 2}
  - {kind: cardoku, grid: 5, level: easy, count: 1}
"""


def button(tab, name):
    return tab.get_by_role("button", name=name, exact=True)


def box(tab, name):
    return tab.get_by_role("textbox", name=name, exact=True)


def saved(tab):
    return download(button(tab, "Download the book's file"))


@contextmanager
def no_previews(tab):
    """Previews are left unanswered, since each book that is passed on the way costs as much as a test."""
    tab.route("**/api/preview", lambda route: None)
    yield
    tab.unroute("**/api/preview")


def open_book(tab, name, text):
    with no_previews(tab):
        tab.evaluate("location.hash = '#/book'")
        box(tab, "Title").wait_for()
        drop(tab, name, text.encode())
        expect(field(tab, "Start from")).to_contain_text(f"You are editing {name}")


def made_by_the_command(tab):
    call(*shlex.split(command(tab).text_content())[1:], "-o", "again.pdf", "--jobs", 1)
    return Path("again.pdf")


def test_a_starter_becomes_a_book_that_its_file_makes_again(tab):
    with no_previews(tab):
        tab.evaluate("location.hash = '#/book'")
        box(tab, "Author").fill("No")
        pick(tab, "Start from", "Children")
        expect(box(tab, "Title")).to_have_value("My First Cardoku")
        for _ in range(5):
            button(tab, "Remove section 2").click()
        tab.get_by_label("On screen").check()
        box(tab, "Subtitle").fill("!say Book #2: 2027")
        tab.get_by_label("Language", exact=True).select_option("Deutsch")
        expect(box(tab, "Title")).not_to_have_value("My First Cardoku")
        title = box(tab, "Title").input_value()
    Path("cat.png").write_bytes(png("orange", (900, 900)))
    add_files(tab, "Your own picture", "cat.png")
    book = downloaded(tab)
    cover = " ".join(paper.texts(book)[0].split())
    assert all(words in cover for words in (title, "!say Book #2: 2027", "No", "7"))
    expect(tab.locator(".book-size")).to_have_text(f"{len(paper.texts(book))} pages")

    file = saved(tab)
    text = file.read_text("utf-8")
    assert "\nseed: " in text
    assert paper.texts(made_by_the_command(tab)) == paper.texts(book)
    text = f"# Mine\n{text}"
    drop(tab, file.name, text.encode())
    expect(field(tab, "Start from")).to_contain_text("You are editing my-book (2).yaml")
    expect(box(tab, "Subtitle")).to_have_value("!say Book #2: 2027")
    ready(tab)
    assert saved(tab).read_text("utf-8") == text


def test_sections_are_ordered_and_sized_and_mistakes_are_explained_at_their_field(tab):
    open_book(tab, "gran.yaml", SMALL)
    rows = tab.locator(".sections .summary b")
    rows.first.locator("..").press("Alt+ArrowDown")
    expect(rows).to_have_text(["Cardoku 5×5", "Cardoku 4×4"])
    expect(rows.last.locator("..")).to_be_focused()
    button(tab, "Move section 2 up").click()
    button(tab, "Remove section 1").click()
    undo(tab)
    expect(rows).to_have_text(["Cardoku 4×4", "Cardoku 5×5"])
    button(tab, "Add a section").click()
    ready(tab)
    last_good = picture(tab).get_attribute("src")

    box(tab, "How many").fill("lots")
    expect(field(tab, "How many")).to_contain_text("This is 'lots' but should be a whole number.")
    assert picture(tab).get_attribute("src") == last_good
    tab.get_by_text("More choices").click()
    assert_accessible(tab)
    pick(tab, "Where they come from", "Ready-made")
    box(tab, "Their numbers").fill("999999")
    expect(field(tab, "Their numbers").locator(".error")).to_contain_text("999999")
    box(tab, "Their numbers").fill("7")
    tab.get_by_text("More words").click()
    box(tab, "ISBN").fill("123")
    expect(field(tab, "ISBN")).to_contain_text("'123' is not an ISBN")

    box(tab, "ISBN").fill("")
    box(tab, "Author").fill("\ue123")
    expect(field(tab, "Author")).to_contain_text("No font has")
    box(tab, "Author").fill("")
    tab.go_back()
    expect(rows).to_have_count(0)
    tab.go_forward()
    added = "  - {kind: cardoku, library: '7'}\n"
    assert saved(tab).read_text("utf-8").startswith(SMALL + added)


def test_a_service_has_a_cover_and_a_checklist_and_the_style_changes_no_puzzle(tab):
    open_book(tab, "gran.yaml", SMALL.replace("count: 2", "count: 14").replace("screen", "kdp"))
    first = saved(tab).rename("first.yaml")
    pick(tab, "Design", "Tiles")
    pick(tab, "Colour", "Purple")
    box(tab, "Title").fill("Teatime")
    tab.get_by_label("Language", exact=True).select_option("Deutsch")
    with zipfile.ZipFile(downloaded(tab)) as files:
        files.extractall("got")
    expect(tab.locator(".checklist")).to_contain_text("pages of 6 × 9 in")
    expect(button(tab, "Cover")).to_have_attribute("aria-current", "true")
    assert "Teatime" in paper.texts(next(Path("got").glob("*-cover.pdf")))[0]
    assert (
        next(Path("got").glob("*.jsonl")).read_bytes()
        == BOOK_COMMAND.build(BookOptions(first)).product.puzzle_list[1]
    )


def test_a_book_of_release_1_0_0_opens_once_its_files_are_added(tab):
    text = (RELEASED / "mine/book.yaml").read_text("utf-8")
    open_book(tab, "book.yaml", text)
    files = [RELEASED / name for name in ("mine/book-pages.yaml", "mine/theme.yaml", "mine/sheet.yaml")]
    tab.locator(".missing-files input").set_input_files(files)
    expect(tab.locator(".missing-files")).to_contain_text("This book uses crosscards.txt.")
    drop(tab, "crosscards.txt", (RELEASED / "puzzles/crosscards.txt").read_bytes())
    pages = " ".join(" ".join(paper.texts(downloaded(tab))).split())
    assert all(words in pages for words in ("The Fireside Puzzles", "Puzzle of the day", "From a file"))
    assert saved(tab).read_text("utf-8") == text.replace("../puzzles/", "")


def test_an_installed_font_goes_into_the_books_file(tab):
    family = installed_family_names()[0]
    open_book(tab, "mine.yaml", SMALL)
    field(tab, "Your own font").get_by_label("Installed font").select_option(family)
    assert yaml.safe_load(saved(tab).read_text("utf-8"))["font"] == [family]
