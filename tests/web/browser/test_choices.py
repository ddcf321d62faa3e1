"""What the printing screens offer, where dropped files go, and what their messages say."""

import io
import re
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests import paper
from tests.web.browser.actions import (
    command,
    download_button,
    downloaded,
    drop,
    field,
    pick,
    png,
    ready,
    undo,
    visit,
)


def test_a_choice_that_stops_applying_is_set_aside_and_comes_back(tab):
    visit(tab, "game/nsolitaire")
    tab.get_by_text("More choices").click()
    backs, reverse = tab.get_by_label("Printing the backs"), tab.get_by_label("Backs in reverse order")
    expect(field(tab, "Jokers")).to_be_hidden()
    expect(reverse).to_be_hidden()
    tab.get_by_label("Just the cards").check()
    backs.select_option("I will feed the sheets in twice")
    reverse.check()
    backs.select_option("My printer prints both sides")
    expect(command(tab)).to_have_text("printkit deck nsolitaire")
    backs.select_option("I will feed the sheets in twice")
    expect(command(tab)).to_contain_text("--reverse-backs")

    tab.get_by_label("Title", exact=True).fill("Gran \U00013000")
    expect(field(tab, "Title").locator(".error")).to_contain_text("No font has")
    tab.get_by_label("Title", exact=True).fill("Gran 🎂")
    ready(tab)
    expect(tab.locator(".field .error")).to_have_count(0)


def test_own_cards_take_a_layout_and_give_photos_to_the_table_that_names_them(tab):
    visit(tab, "cards")
    expect(tab.locator("option", has_text="No backs")).to_have_js_property("hidden", True)
    drop(tab, "notes.docx", b"text")
    expect(tab.get_by_text("notes.docx was left out")).to_be_visible()
    drop(tab, "cat.png", png((200, 0, 200)))
    expect(command(tab)).to_contain_text("--face-image photos")
    expect(tab.get_by_text("notes.docx was left out")).to_be_hidden()
    drop(tab, "pets.csv", b"front,picture\nCat,art/cat.png\n")
    expect(command(tab)).to_have_text("printkit deck pets.csv")
    expect(tab.locator(".command li")).to_have_text(["art", "pets.csv"])

    drop(tab, "plain.yaml", b"part: face\nboxes:\n  name: {text: 'My {card.front}'}\n")
    expect(command(tab)).to_have_text("printkit deck pets.csv --layout plain.yaml")
    assert "My Cat" in paper.texts(downloaded(tab))[0]
    undo(tab)
    expect(command(tab)).to_have_text("printkit deck pets.csv")


def test_a_photo_that_is_cut_short_is_told_before_its_page_is_in_view(tab):
    Image.effect_noise((600, 840), 50).save(photo := io.BytesIO(), "jpeg")
    Path("gran.jpg").write_bytes(photo.getvalue()[:50_000])
    visit(tab, "game/standard")
    backs = field(tab, "A photo for the backs")
    backs.locator("[type=file]").set_input_files("gran.jpg")
    expect(backs.locator(".error")).to_contain_text("gran.jpg")
    Path("gran.jpg").write_bytes(photo.getvalue())
    backs.locator("[type=file]").set_input_files("gran.jpg")
    ready(tab)
    expect(backs.locator(".error")).to_have_count(0)


def test_letters_on_large_cards_are_downloaded_after_the_screen_is_left(tab):
    visit(tab, "numbers")
    pick(tab, "Start from", "A–Z")
    tab.get_by_label("Size of card").select_option("A5")
    expect(command(tab)).to_have_text("printkit deck numbers --size A5 --ranks A-Z")
    held = []
    tab.route("**/api/project/download", lambda call: held.append(call))
    download_button(tab).click()
    tab.evaluate("location.hash = '#/nowhere'")
    expect(tab.get_by_role("complementary", name="Downloads")).to_contain_text("Making your file")
    expect(tab.get_by_role("button", name="Cancel")).to_be_visible()
    with tab.expect_download() as download:
        held[0].continue_()
    assert "Z" in "".join(paper.texts(download.value.path()))


def test_number_cards_take_a_small_grid_and_titled_volumes_are_named_alike(tab):
    visit(tab, "puzzles/cardoku")
    pick(tab, "Cards", "Number cards")
    expect(field(tab, "Grid").get_by_label("4×4")).to_be_checked()
    expect(field(tab, "Grid").get_by_text("7×7")).to_be_hidden()
    tab.get_by_label("Cards to cut out").check()
    expect(field(tab, "Puzzles on a page")).to_be_hidden()
    tab.get_by_label("Title", exact=True).fill("Class 4")
    tab.get_by_text("More choices").click()
    pick(tab, "Several grids", "5×5")
    expect(command(tab)).to_contain_text("--grid 4,5")
    assert downloaded(tab).name == "class-4-volume-1.pdf"
    tab.get_by_role("button", name="Next volume").click()
    expect(command(tab)).to_contain_text("--volume 2")
    assert downloaded(tab).name == "class-4-volume-2.pdf"


def test_a_solitaire_leads_to_its_deals_which_become_a_project(tab):
    visit(tab, "deals/freecell/number=617&theme=mono")
    expect(field(tab, "How many")).to_be_hidden()
    assert "617" in "".join(paper.texts(downloaded(tab)))
    expect(tab).to_have_url(re.compile("#/project/"))
    tab.reload()
    expect(command(tab)).to_have_text("printkit deals freecell --number 617 --theme mono")
    visit(tab, "game/nsolitaire")
    pick(tab, "Colours", "Red")
    link = tab.get_by_role("link", name="Deals that can be won")
    expect(link).to_have_attribute("href", "#/deals/nsolitaire/colours=red&paper=A4")


def test_a_german_browser_gets_german_controls_and_pages(chromium, app_address):
    with chromium.new_context(locale="de-DE") as context:
        context.add_init_script("IntersectionObserver.prototype.observe = () => {}")
        page = context.new_page()
        page.goto(f"{app_address}#/numbers")
        expect(command(page)).to_contain_text("--language de")
        expect(page.locator(".page-count")).to_contain_text("Bögen")
        page.get_by_label("Exemplare je Karte").fill("0")
        expect(page.locator(".download-error")).to_contain_text("Exemplare je Karte: ")
