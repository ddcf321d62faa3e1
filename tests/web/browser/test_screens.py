"""Each making screen, driven to a file that is read back."""

import shlex
import zipfile
from pathlib import Path

from playwright.sync_api import expect

import printkit
from printkit.web.makers import MAKERS
from tests import paper
from tests.browser import assert_accessible, download
from tests.running import run
from tests.web.browser.driving import (
    command,
    downloaded,
    drop,
    field,
    give,
    pick,
    picture,
    png,
    ready,
    visit,
)

MARKUP = "<img src=x> & 'Co'"


def has_colour(image, wanted):
    counted = image.getcolors(image.width * image.height)
    return any(max(abs(a - b) for a, b in zip(found, wanted, strict=True)) < 6 for _, found in counted)


def test_a_game_keeps_its_page_and_its_command_makes_the_same_file(desk, app_address):
    desk.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(desk, app_address, "game/nsolitaire")
    desk.get_by_role("button", name="Cards", exact=True).click()
    expect(picture(desk)).to_have_attribute("alt", "Page 3 of 13 of nsolitaire-kit.pdf")
    before = picture(desk).get_attribute("src")
    pick(desk, "Colours", "Red")
    expect(picture(desk)).not_to_have_attribute("src", before)
    expect(desk.get_by_label("Page", exact=True)).to_have_value("3")

    desk.get_by_label("Just the cards").check()
    desk.get_by_label("Another colour").fill("#00a0a0")
    pick(desk, "Backs", "Waves")
    desk.get_by_label("Paper", exact=True).select_option("Letter")
    desk.get_by_label("Title", exact=True).fill(MARKUP)
    expect(desk.locator(".notes")).to_contain_text(f"{MARKUP}: 44 cards")
    file = downloaded(desk)
    assert MARKUP in paper.texts(file)[0]
    assert has_colour(paper.pictures(file, dpi=30)[2], (0, 160, 160))
    expect(desk.locator(".tally")).to_have_text(f"{len(paper.texts(file)) // 2} sheets")

    desk.get_by_role("button", name="Copy the command").click()
    words = shlex.split(desk.evaluate("navigator.clipboard.readText()"))
    assert {"back-waves", "Letter", MARKUP} <= set(words)
    run(*words[1:], "-o", "again.pdf")
    assert paper.pictures("again.pdf", dpi=20) == paper.pictures(file, dpi=20)


def test_the_look_keeps_the_puzzles_and_new_puzzles_changes_them(desk, app_address):
    def puzzles():
        return [solution.grid for solution in printkit.solve(downloaded(desk))]

    visit(desk, app_address, "puzzles/cardoku")
    pick(desk, "Grid", "4×4")
    desk.get_by_label("How many").fill("2")
    first = puzzles()
    assert len(first) == 2
    pick(desk, "Theme", "Mono")
    desk.get_by_label("Language", exact=True).select_option("Deutsch")
    expect(command(desk)).to_contain_text("--language de")
    assert puzzles() == first
    desk.get_by_role("button", name="New puzzles").click()
    assert puzzles() != first

    # A file's puzzles take the place of those that were chosen.
    drop(desk, "mine.txt", (Path(paper.__file__).parent / "samples/crosscards.txt").read_bytes())
    expect(command(desk)).to_contain_text("--from mine.txt")
    expect(field(desk, "Level")).to_be_hidden()
    pick(desk, "Solutions", "In their own file")
    with zipfile.ZipFile(downloaded(desk)) as both:
        both.extractall("both")
    assert len(list(Path("both").iterdir())) == 2
    assert "CrossCards" in paper.texts(download(desk.locator(".outcome a").first))[0]


def test_every_option_has_a_field_even_one_that_is_new(desk, app_address):
    def with_new_option(call):
        catalogue = call.fetch().json()
        options = catalogue["makers"]["deck"]["options"]
        like = next(option for option in options if option["name"] == "copies")
        options.append(like | {"name": "corner_cuts", "help": "Round them.", "default": 4, "most": 5})
        call.fulfill(json=catalogue)

    desk.route("**/api/makers", with_new_option)
    visit(desk, app_address, "game/standard")
    desk.get_by_text("More choices").click()
    shown = desk.locator(".field").evaluate_all("fields => fields.map(it => it.dataset.option)")
    assert set(shown) >= (MAKERS["deck"].offered.keys() | MAKERS["kit"].offered.keys()) - {"game"}
    assert_accessible(desk)
    new = desk.get_by_label("Corner cuts")
    expect(new).to_have_accessible_description("Round them.")
    new.press("ArrowUp")
    new.press("ArrowUp")
    expect(new).to_have_value("5")


def test_own_cards_from_the_edited_starter_and_from_photos_outlive_a_reload(desk, app_address):
    visit(desk, app_address, "cards")
    table = download(desk.get_by_role("button", name="Get the example"))
    table.write_text(table.read_text(encoding="utf-8").replace("7 × 8", "Größe?"), encoding="utf-8")
    give(desk, "Your spreadsheet", table)
    assert "Größe?" in paper.texts(downloaded(desk))[0]

    Path("bad.csv").write_text("front,copies\nOwl,1\nFox,many\n")
    give(desk, "Your spreadsheet", "bad.csv")
    expect(field(desk, "Your spreadsheet").locator(".error")).to_contain_text("bad.csv, line 3")
    drop(desk, "notes.docx", b"text")
    expect(desk.get_by_role("alert").filter(has_text="notes.docx was left out")).to_be_visible()

    desk.get_by_label("A pack of photos").check()
    drop(desk, "<b>Gran.png", png((200, 0, 200)))
    expect(command(desk)).to_contain_text("--face-image photos")
    desk.get_by_text("More choices").click()
    desk.get_by_label("Only these cards").fill("AS")
    desk.reload()
    expect(desk.get_by_text("1 made")).to_be_visible()
    expect(field(desk, "Photos for the faces").get_by_role("listitem")).to_contain_text("Gran.png")
    assert has_colour(paper.pictures(downloaded(desk), dpi=30)[0], (200, 0, 200))
    expect(desk.locator(".slip .warning")).to_contain_text("dpi")


def test_bind_opens_on_a_sample_and_takes_a_pdf(desk, app_address):
    visit(desk, app_address, "bind")
    expect(desk.locator(".tally")).to_have_text("2 sheets")
    Path("broken.pdf").write_text("Not a PDF")
    give(desk, "Your PDF", "broken.pdf")
    expect(field(desk, "Your PDF").locator(".error")).to_contain_text("broken.pdf")
    printkit.make_deck("numbers", ranks="77", output="mine.pdf")
    give(desk, "Your PDF", "mine.pdf")
    front, _ = paper.texts(downloaded(desk))
    assert "77" in front


def test_a_printer_is_lined_up(desk, app_address):
    visit(desk, app_address, "printer")
    pick(desk, "Edge that the sheet turns on", "Short edge")
    assert "short edge" in paper.texts(downloaded(desk))[1]
    across, save = desk.get_by_label("Across", exact=True), desk.get_by_role("button", name="Save")
    across.fill("40")
    save.click()
    expect(across).to_be_focused()
    expect(across).to_have_accessible_description("It must be from -10 mm to 10 mm, not 40mm.")
    across.fill("1,5")
    save.click()
    expect(desk.get_by_text("From now on")).to_be_visible()
    assert_accessible(desk)
    desk.reload()
    expect(desk.get_by_text("Saved now")).to_contain_text("across 1.5 mm")
    across.fill("0")  # Other tests share this server.
    save.click()
    expect(desk.get_by_text("Saved now")).to_contain_text("across 0 mm")
    ready(desk)
