"""What the preview does about mistakes, long work, going back and a server that stops."""

from playwright.sync_api import expect

from tests import paper
from tests.browser import assert_accessible, download
from tests.web.browser.driving import command, download_button, downloaded, pick, picture, ready, visit


def test_a_mistake_is_explained_at_its_field_while_the_last_good_page_stays(desk, app_address):
    visit(desk, app_address, "numbers")
    good = picture(desk).get_attribute("src")
    more, gap = desk.get_by_text("More choices"), desk.get_by_label("Gap between cards")
    more.click()
    gap.fill("99")
    for _ in ("at first", "after a reload, which folds the field away"):
        expect(gap).to_have_attribute("aria-invalid", "true")
        expect(gap).to_be_visible()
        expect(desk.locator("#announcements")).to_contain_text(
            "Gap between cards: It must be from 0 mm to 50"
        )
        expect(picture(desk)).to_have_attribute("src", good)
        expect(download_button(desk)).to_be_disabled()
        expect(command(desk)).to_be_hidden()
        desk.reload()
    desk.get_by_role("button", name="Show me").click()
    expect(gap).to_be_focused()
    assert_accessible(desk)

    # Download, straight after typing, gives what was typed and not the page in view.
    gap.fill("")
    desk.get_by_label("Numbers", exact=True).fill("555")
    assert "555" in paper.texts(download(download_button(desk)))[0]
    expect(gap).not_to_have_attribute("aria-invalid", "true")


def test_back_and_forward_lose_nothing_and_tabs_are_independent(desk, app_address):
    visit(desk, app_address, "numbers")
    desk.get_by_label("Numbers", exact=True).fill("1-12")
    desk.get_by_label("Paper", exact=True).select_option("Another…")
    desk.get_by_label("Such as 6x9in").fill("8x10in")
    ready(desk)
    desk.get_by_role("button", name="Next page").focus()
    desk.keyboard.press("ArrowRight")
    expect(desk.get_by_label("Page", exact=True)).to_have_value("2")
    chosen = command(desk).text_content()

    other = desk.context.new_page()
    visit(other, app_address, "numbers")
    expect(other.get_by_label("Numbers", exact=True)).to_have_value("0-20")
    pick(other, "Colours", "Pink")
    other.close()

    desk.goto(f"{app_address}#/printer")
    expect(command(desk)).to_have_text("printkit calibrate --paper 8x10in")
    desk.go_back()
    expect(command(desk)).to_have_text(chosen)
    expect(desk.get_by_label("Page", exact=True)).to_have_value("2")
    desk.go_forward()
    expect(desk.get_by_label("Such as 6x9in").first).to_have_value("8x10in")
    desk.goto(f"{app_address}#/game/nothing")
    expect(desk.get_by_text("There is nothing at this address.")).to_be_visible()


def test_long_work_can_be_cancelled_and_a_stopped_server_is_explained(desk, app_address, faults):
    visit(desk, app_address, "puzzles/crosscards")
    count = desk.get_by_label("How many")
    count.fill("5000")
    expect(desk.locator(".progress")).to_contain_text("of 5000")
    desk.get_by_role("button", name="Cancel").click()
    expect(desk.get_by_role("button", name="Go on")).to_be_focused()
    expect(download_button(desk)).to_be_disabled()
    expect(picture(desk)).to_be_visible()

    with faults.allowing("ERR_CONNECTION_REFUSED"):
        desk.route("**/api/preview", lambda call: call.abort("connectionrefused"))
        count.fill("1")
        expect(desk.locator("#connection")).to_contain_text("run printkit web again")
        expect(download_button(desk)).to_be_disabled()
    desk.unroute("**/api/preview")
    desk.get_by_role("button", name="Try again").click()
    assert len(paper.texts(downloaded(desk))) == 2
    expect(desk.locator("#connection")).to_be_empty()
