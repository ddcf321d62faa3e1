"""The book builder, driven to files that are read back."""

import re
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
    project_folder,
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
            button(tab, "Remove: Section 2").click()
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
    expect(tab.locator(".book-size")).to_have_text(f"{len(paper.texts(book))} pages in all")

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
    button(tab, "Move up: Section 2").click()
    button(tab, "Remove: Section 1").click()
    undo(tab)
    expect(rows).to_have_text(["Cardoku 4×4", "Cardoku 5×5"])
    button(tab, "Add a section").click()
    ready(tab)
    last_good = picture(tab).get_attribute("src")

    box(tab, "How many").fill("lots")
    expect(field(tab, "How many").first).to_contain_text("“How many” is 'lots' but should be a whole number.")
    expect(tab.locator(".download-error")).to_contain_text("Section 3: “How many” is 'lots'")
    assert picture(tab).get_attribute("src") == last_good
    tab.get_by_text("More choices").click()
    assert_accessible(tab)
    tab.get_by_role("radio", name="Ready-made").check()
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
    expect(tab.locator(".checklist")).to_contain_text("Pages of 6 × 9 in")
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


def pages_of(path):
    return [" ".join(text.split()) for text in paper.texts(path)]


def count_beside(tab, label):
    return field(tab, label).locator(".pages-label")


def test_the_maker_chooses_the_pages_and_sees_what_each_costs(tab):
    open_book(tab, "gran.yaml", SMALL.replace("level: easy, count: 1", "level: hard, count: 1"))
    call("calibrate", "-o", "letter.pdf")
    with no_previews(tab):
        pick(tab, "Lessons", "None")
        pick(tab, "Hints", "Hard")
        for name in "Table of contents", "Chapter openers":
            tab.get_by_label(name).uncheck()
        button(tab, "Add pages of your own").first.click()
        expect(tab.locator(".sections .error")).to_have_text("Type your text, or take it from a file.")
        box(tab, "Your text").fill("Time for tea.")
        button(tab, "Move up: Section 3").click()
        back = field(tab, "Your pages at the back")
        button(back, "Add pages of your own").click()
        back.get_by_role("radio", name="From a file").check()
        back.get_by_role("group", name="Your file").locator("[type=file]").set_input_files("letter.pdf")
        box(back, "Pages to take").fill("1")
        # The counts do not wait for a preview.
        expect(tab.locator(".own-pages .pages-label:not(.stale)")).to_contain_text("2 pages")
    pick(tab, "Lessons", "Rules alone")
    pages = pages_of(downloaded(tab))
    expect(count_beside(tab, "Hints")).to_have_text("1 page")
    expect(count_beside(tab, "Chapter openers")).to_be_empty()
    expect(tab.locator(".book-size")).to_have_text(f"{len(pages)} pages in all")
    tea = next(at for at, page in enumerate(pages) if "Time for tea." in page)
    assert "Easy" in pages[tea - 1]
    assert "Hard" in pages[tea + 1]
    assert pages_of("letter.pdf")[0][:40] in " ".join(pages[-3:])
    keys = yaml.safe_load(saved(tab).read_text("utf-8"))
    assert (keys["lessons"], keys["hints"], keys["contents"]) == ("rules", ["hard"], False)


def test_a_folded_book_is_shown_in_reading_order_and_prints_as_sheets(tab):
    open_book(tab, "gran.yaml", SMALL.replace("screen", "booklet") + "lessons: no\n")
    sides = len(paper.texts(downloaded(tab)))
    expect(tab.locator(".page-number")).to_contain_text(f"of {2 * sides}")
    tab.get_by_label("Show the sheets as they print").check()
    expect(tab.locator(".page-number")).to_contain_text(f"of {sides}")


def test_a_section_of_puzzles_becomes_one_of_deals(tab):
    open_book(tab, "gran.yaml", SMALL + "lessons: no\n")
    with no_previews(tab):
        tab.locator(".sections .summary").last.click()
        pick(tab, "Kind", "Solitaire")
        tab.get_by_label("By number").check()
    box(tab, "Their numbers").fill("617")
    expect(tab.locator(".sections .summary").last).to_contain_text("Numbers 617")
    assert any("Freecell" in page and "617" in page for page in pages_of(downloaded(tab)))


def test_a_class_gets_its_days_and_each_group_its_copies_and_then_next_week(tab):
    with no_previews(tab):
        tab.evaluate("location.hash = '#/book/class'")
        for day in "Mon", "Wed", "Fri":
            tab.get_by_label(day, exact=True).uncheck()
        button(tab, "Remove: Group 3").click()
        tab.locator(".sections .summary").last.click()
        box(tab, "Copies").fill("2")
        tab.get_by_label("Symbol on its sheets").select_option("☾")
        button(tab, "Move up: Group 2").click()
    tab.get_by_label("Language of the sheets").select_option("Deutsch")
    *sheets, key = pages_of(downloaded(tab))
    marks = [("Dienstag" in page, "Donnerstag" in page, "☾" in page) for page in sheets]
    assert marks == [(day, not day, moon) for day in (True, False) for moon in (True, True, False)]
    assert_accessible(tab)
    button(tab, "Next week").click()
    expect(box(tab, "Week")).to_have_value("2")
    tab.reload()
    *_, next_key = pages_of(downloaded(tab))
    assert re.findall(r"\S[♠♥♦♣]", next_key) != re.findall(r"\S[♠♥♦♣]", key)


def test_a_file_with_days_opens_as_a_class_and_one_with_a_mistake_says_where(tab):
    text = "title: Ours\ndays: 1\nseed: 1\nsections:\n  - {kind: cardoku, grid: 4, level: easy}\n"
    with no_previews(tab):
        tab.evaluate("location.hash = '#/book'")
        box(tab, "Title").wait_for()
        drop(tab, "ours.yaml", text.encode())
        expect(tab.get_by_role("heading", level=1)).to_have_text("A week for a class")
        file = project_folder(tab) / "ours.yaml"
        file.write_text(text.replace("seed", "sead"), "utf-8")
        tab.reload()
        expect(tab.locator(".book-mistake")).to_contain_text("ours.yaml, line 3: Unknown key 'sead'")
    expect(box(tab, "Title")).to_be_hidden()
    box(tab, "The book, in YAML").fill(text.replace("Ours", "Mended"))
    button(tab, "Back to the choices").click()
    expect(box(tab, "Title")).to_have_value("Mended")
    expect(tab.get_by_role("heading", level=1)).to_have_text("A week for a class")
    assert file.read_text("utf-8") == text.replace("Ours", "Mended")


def test_a_project_from_the_command_line_shows_its_options_as_the_books_choices(tab, browser_app):
    folder = browser_app.create("book", {"book": "booklet", "hints": "yes", "contents": "no"})
    with no_previews(tab):
        tab.evaluate("name => { location.hash = `#/project/${encodeURIComponent(name)}` }", folder.name)
        expect(field(tab, "Hints").locator(":checked")).to_have_count(4)
        expect(tab.get_by_label("Table of contents")).not_to_be_checked()
        expect(tab.get_by_label("Chapter openers")).to_be_checked()
