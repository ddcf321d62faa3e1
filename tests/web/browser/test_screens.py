"""Each screen that prints, driven to a file that is read back."""

import re
import shlex
import zipfile
from pathlib import Path

from playwright.sync_api import expect

import printkit
from printkit.pdf.fonts.built_in import built_in_family
from printkit.pdf.fonts.installed import installed_family_names
from printkit.web.request import options_of
from tests import paper
from tests.browser import assert_accessible, download
from tests.running import run
from tests.web.browser.actions import (
    add_files,
    command,
    downloaded,
    drop,
    drop_folder,
    field,
    pick,
    picture,
    png,
    visit,
)

MARKUP = "<img src=x> & 'Co'"


def has_colour(image, wanted):
    counted = image.getcolors(image.width * image.height)
    return any(max(abs(a - b) for a, b in zip(found, wanted, strict=True)) < 6 for _, found in counted)


def test_a_game_keeps_its_page_and_its_command_makes_the_same_file(tab):
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(tab, "game/nsolitaire")
    tab.get_by_role("button", name="Cards", exact=True).click()
    expect(picture(tab)).to_have_attribute("alt", re.compile(r"Page 3 of \d+ of nsolitaire-kit.pdf"))
    before = picture(tab).get_attribute("src")
    pick(tab, "Colours", "Red")
    expect(picture(tab)).not_to_have_attribute("src", before)
    expect(tab.get_by_label("Page", exact=True)).to_have_value("3")

    tab.get_by_label("Just the cards").check()
    tab.get_by_label("Another colour").fill("#00a0a0")
    pick(tab, "Backs", "Waves")
    tab.get_by_label("Paper", exact=True).select_option("Letter")
    tab.get_by_label("Title", exact=True).fill(MARKUP)
    expect(tab.locator(".notes")).to_contain_text(f"{MARKUP}: 44 cards")
    file = downloaded(tab)
    assert MARKUP in paper.texts(file)[0]
    assert has_colour(paper.pictures(file, dpi=30)[2], (0, 160, 160))
    expect(tab.locator(".page-count")).to_have_text(f"{len(paper.texts(file)) // 2} sheets")

    tab.get_by_role("button", name="Copy the command").click()
    words = shlex.split(tab.evaluate("navigator.clipboard.readText()"))
    assert {"back-waves", "Letter", MARKUP} <= set(words)
    run(*words[1:], "-o", "again.pdf")
    assert paper.pictures("again.pdf", dpi=20) == paper.pictures(file, dpi=20)


def test_the_style_keeps_the_puzzles_and_new_puzzles_changes_them(tab):
    def puzzles():
        return [solution.grid for solution in printkit.solve(downloaded(tab))]

    visit(tab, "puzzles/cardoku")
    pick(tab, "Grid", "4×4")
    tab.get_by_label("How many").fill("2")
    first = puzzles()
    assert len(first) == 2
    pick(tab, "Theme", "Mono")
    tab.get_by_label("Language", exact=True).select_option("Deutsch")
    expect(command(tab)).to_contain_text("--language de")
    assert puzzles() == first
    tab.get_by_role("button", name="New puzzles").click()
    assert puzzles() != first

    # A file's puzzles take the place of those that were chosen.
    drop(tab, "mine.txt", (Path(paper.__file__).parent / "samples/crosscards.txt").read_bytes())
    expect(command(tab)).to_contain_text("--from mine.txt")
    expect(field(tab, "Level")).to_be_hidden()
    pick(tab, "Solutions", "In their own file")
    with zipfile.ZipFile(downloaded(tab)) as both:
        both.extractall("both")
    assert len(list(Path("both").iterdir())) == 2
    assert "CrossCards" in paper.texts(download(tab.locator(".download-status a").first))[0]


def test_every_option_has_a_field_even_one_that_is_new(tab):
    def with_new_option(call):
        catalogue = call.fetch().json()
        options = catalogue["commands"]["deck"]
        like = next(option for option in options if option["name"] == "copies")
        options.append(like | {"name": "corner_cuts", "help": "Round them.", "default": 4, "most": 5})
        call.fulfill(json=catalogue)

    tab.route("**/api/catalogue", with_new_option)
    tab.reload()
    visit(tab, "game/standard")
    tab.get_by_text("More choices").click()
    shown = tab.locator(".field").evaluate_all("fields => fields.map(it => it.dataset.option)")
    assert set(shown) >= (options_of("deck").keys() | options_of("kit").keys()) - {"game"}
    assert_accessible(tab)
    new = tab.get_by_label("Corner cuts")
    expect(new).to_have_accessible_description("Round them.")
    new.press("ArrowUp")
    new.press("ArrowUp")
    expect(new).to_have_value("5")


def test_own_cards_from_anki_and_from_a_table_with_other_headings(tab):
    visit(tab, "cards")
    drop(tab, "anki.txt", b"#separator:tab\n#html:true\nRed planet\t<b>Mars</b>\n")
    expect(command(tab)).to_contain_text("anki.txt")
    assert paper.texts(downloaded(tab))[1] == "Mars"

    drop(tab, "words.csv", b"ES,EN\nperro,dog\n")
    tab.get_by_text("More choices").click()
    tab.get_by_label("Columns of the table").fill("ES=back, EN=front")
    expect(command(tab)).to_contain_text("ES=back")
    assert paper.texts(downloaded(tab))[1] == "perro"


def test_own_cards_from_the_edited_starter_and_from_photos_outlive_a_reload(tab):
    visit(tab, "cards")
    table = download(tab.get_by_role("button", name="Get the example"))
    table.write_text(table.read_text(encoding="utf-8").replace("7 × 8", "Größe?"), encoding="utf-8")
    add_files(tab, "Your spreadsheet", table)
    assert "Größe?" in paper.texts(downloaded(tab))[0]

    Path("bad.csv").write_text("front,copies\nOwl,1\nFox,many\n")
    add_files(tab, "Your spreadsheet", "bad.csv")
    expect(field(tab, "Your spreadsheet").locator(".error")).to_contain_text(
        "bad.csv, row 3, column 'copies': 'many'"
    )
    drop(tab, "notes.docx", b"text")
    expect(tab.get_by_role("alert").filter(has_text="notes.docx was left out")).to_be_visible()

    tab.get_by_label("A pack of photos").check()
    drop(tab, "<b>Gran.png", png((200, 0, 200)))
    expect(command(tab)).to_contain_text("--face-image photos")
    tab.get_by_text("More choices").click()
    tab.get_by_label("Only these cards").fill("AS")
    tab.reload()
    expect(tab.get_by_text("1 made")).to_be_visible()
    expect(field(tab, "Photos for the faces").get_by_role("listitem")).to_contain_text("Gran.png")
    assert has_colour(paper.pictures(downloaded(tab), dpi=30)[0], (200, 0, 200))
    expect(tab.locator(".download-panel .warning")).to_contain_text("dpi")


def test_a_dropped_folder_gives_every_photo_and_says_what_it_left_out(tab):
    colours = {"IMG.png": (200, 0, 200), "more/IMG.png": (0, 200, 200)}
    others = dict.fromkeys(["notes.txt", "Thumbs.db", ".DS_Store", "torn.png"], b"text")
    Path("Summer/more").mkdir(parents=True)
    for name, content in ({name: png(colour) for name, colour in colours.items()} | others).items():
        Path("Summer", name).write_bytes(content)
    visit(tab, "cards")
    drop_folder(tab, Path("Summer"))
    photos = field(tab, "Photos for the faces")
    expect(photos.get_by_role("alert")).to_have_text("notes.txt was left out, as it is of another kind.")
    expect(tab.locator(".download-panel")).to_contain_text("torn.png is not a picture")
    photos.locator(".invalid-file").get_by_role("button", name="Remove torn.png").click()
    expect(tab.get_by_label("A pack of photos")).to_be_checked()
    page = paper.pictures(downloaded(tab), dpi=20)[0]
    assert all(has_colour(page, colour) for colour in colours.values())


def test_pictures_go_to_the_table_that_lacks_them_and_only_what_is_used_is_listed(tab):
    Path("art").mkdir()
    Path("art/dog.png").write_bytes(png((0, 200, 200)))
    visit(tab, "cards")
    table, needs = field(tab, "Your spreadsheet"), tab.locator(".command li")
    drop(tab, "pets.csv", b"front,picture\nCat,cat.png\nDog,art/dog.png\n")
    expect(table.locator(".error")).to_contain_text("no picture cat.png")
    drop(tab, "cat.png", png((200, 0, 200)))
    expect(table.locator(".error")).to_contain_text("no picture art/dog.png")
    drop_folder(tab, Path("art"))
    expect(needs).to_have_text(["art", "cat.png", "pets.csv"])
    expect(table.locator(".crop-button")).to_be_visible()

    drop(tab, "pl.csv", "front;back\nżółć;bile\nłódź;boat\n".encode("cp1250"))
    expect(needs).to_have_text(["pl.csv"])
    expect(table.locator(".crop-button")).to_be_hidden()
    expect(tab.locator(".download-panel .warning")).to_contain_text("under More choices")
    tab.locator("summary", has_text="More choices").click()
    tab.get_by_label("Encoding of the table").select_option("Polish, Czech, Hungarian… (Windows 1250)")
    assert "żółć" in paper.texts(downloaded(tab))[0]


def test_a_photo_for_the_backs_takes_the_place_of_a_pattern(tab):
    visit(tab, "game/nsolitaire")
    Path("back.png").write_bytes(png((200, 0, 200)))
    pick(tab, "Backs", "Stars")
    add_files(tab, "A photo for the backs", "back.png")
    expect(command(tab)).to_have_text("printkit kit nsolitaire --back-image back.png")
    expect(field(tab, "Backs").locator(":checked")).to_have_count(0)
    pick(tab, "Backs", "Waves")
    expect(command(tab)).to_have_text("printkit kit nsolitaire --layout back-waves")


def test_bind_opens_on_a_sample_and_takes_a_pdf(tab):
    visit(tab, "bind")
    expect(tab.locator(".page-count")).to_have_text("2 sheets")
    Path("broken.pdf").write_text("Not a PDF")
    add_files(tab, "Your PDF", "broken.pdf")
    expect(field(tab, "Your PDF").locator(".error")).to_contain_text("broken.pdf")
    printkit.make_deck("numbers", ranks="77", output="mine.pdf")
    add_files(tab, "Your PDF", "mine.pdf")
    front, _ = paper.texts(downloaded(tab))
    assert "77" in front


def test_a_printer_is_lined_up(tab):
    visit(tab, "printer")
    pick(tab, "Edge that the sheet turns on", "Short edge")
    assert "short edge" in paper.texts(downloaded(tab))[1]
    across, save = tab.get_by_label("Across", exact=True), tab.get_by_role("button", name="Save")
    across.fill("40")
    save.click()
    expect(across).to_be_focused()
    expect(across).to_have_accessible_description("It must be from -10 mm to 10 mm, not 40mm.")
    across.fill("1,5")
    save.click()
    expect(tab.get_by_text("From now on")).to_be_visible()
    assert_accessible(tab)
    tab.get_by_label("Ruler across").fill("98")
    tab.get_by_label("Your usual paper").select_option("Letter")
    save.click()
    expect(tab.get_by_text("In force")).to_contain_text("across 1.5 mm and down 0 mm, for the short edge")
    expect(tab.get_by_text("In force")).to_contain_text("Rulers of 98 and 100 mm. Letter paper.")

    visit(tab, "numbers")
    tab.evaluate("sessionStorage.clear()")
    visit(tab, "printer")
    expect(tab.get_by_label("Ruler across")).to_have_value("98")
    expect(tab.get_by_label("Your usual paper")).to_have_value("Letter")
    expect(across).to_have_value("0")
    pick(tab, "Edge that the sheet turns on", "Short edge")
    expect(across).to_have_value("1.5")
    across.fill("")
    tab.get_by_label("Ruler across").fill("")
    tab.get_by_label("Your usual paper").select_option("As my computer says")
    save.click()
    expect(tab.get_by_text("In force")).to_contain_text("Rulers of 100 and 100 mm. A4 paper.")
    saved = tab.request.get(tab.url.partition("#")[0] + "api/catalogue").json()["printer"]
    assert (saved["offsets"]["short"]["across"], saved["rulers"]["across"]) == (0, 100)


def test_the_font_that_was_chosen_last_comes_first(tab):
    family = installed_family_names()[0]  # The browser cannot be installed without one.
    visit(tab, "game/nsolitaire")
    field(tab, "Your own font").get_by_label("Installed font").select_option(family)
    add_files(tab, "Your own font", built_in_family()[1])
    expect(command(tab)).to_have_text("printkit kit nsolitaire --font SourceSansPro-It.ttf")
    field(tab, "Your own font").get_by_label("Installed font").select_option(family)
    expect(command(tab)).to_contain_text(f"--font {shlex.quote(family)} --font SourceSansPro-It.ttf")
    assert_accessible(tab)
