"""What the preview does about mistakes, long work, going back and a server that stops."""

from playwright.sync_api import expect

from tests import paper
from tests.browser import assert_accessible, download
from tests.web.browser.actions import command, download_button, downloaded, pick, picture, ready, visit


def test_a_mistake_is_explained_at_its_field_while_the_last_good_page_stays(tab):
    visit(tab, "numbers")
    good = picture(tab).get_attribute("src")
    more, gap = tab.get_by_text("More choices"), tab.get_by_label("Gap between cards")
    more.click()
    gap.fill("99")
    for reloading in (False, True):
        if reloading:  # which folds the field away
            tab.reload()
        expect(gap).to_have_attribute("aria-invalid", "true")
        expect(gap).to_be_visible()
        expect(tab.locator("#announcements")).to_contain_text("Gap between cards: It must be from 0 mm to 50")
        expect(picture(tab)).to_have_attribute("src", good)
        expect(download_button(tab)).to_be_disabled()
        expect(command(tab)).to_be_hidden()
    tab.get_by_role("button", name="Show me").click()
    expect(gap).to_be_focused()
    assert_accessible(tab)

    # Download, straight after typing, gives what was typed and not the page in view.
    gap.fill("")
    tab.get_by_label("Numbers", exact=True).fill("555")
    assert "555" in paper.texts(download(download_button(tab)))[0]
    expect(gap).not_to_have_attribute("aria-invalid", "true")


def test_back_and_forward_lose_nothing_and_a_new_tab_starts_another_project(tab):
    visit(tab, "numbers")
    tab.get_by_label("Numbers", exact=True).fill("1-12")
    tab.get_by_label("Paper", exact=True).select_option("Another…")
    tab.get_by_label("Such as 6x9in").fill("8x10in")
    ready(tab)
    tab.get_by_role("button", name="Next page").focus()
    tab.keyboard.press("ArrowRight")
    expect(tab.get_by_label("Page", exact=True)).to_have_value("2")
    chosen = command(tab).text_content()

    other = tab.context.new_page()
    other.goto(tab.url.partition("#")[0] + "#/numbers")
    expect(other.get_by_label("Numbers", exact=True)).to_have_value("0-20")
    pick(other, "Colours", "Pink")
    other.close()

    tab.evaluate("location.hash = '#/printer'")
    expect(command(tab)).to_have_text("printkit calibrate --paper 8x10in")
    tab.go_back()
    expect(command(tab)).to_have_text(chosen)
    expect(tab.get_by_label("Page", exact=True)).to_have_value("2")
    tab.go_forward()
    expect(tab.get_by_label("Such as 6x9in").first).to_have_value("8x10in")


def test_long_work_can_be_cancelled_and_a_stopped_server_is_explained(tab, tab_faults):
    visit(tab, "puzzles/crosscards")
    count = tab.get_by_label("How many")
    count.fill("5000")
    expect(tab.locator(".progress")).to_contain_text("of 5,000")
    tab.get_by_role("button", name="Cancel").click()
    expect(tab.get_by_role("button", name="Go on")).to_be_focused()
    expect(tab.locator(".page-count")).not_to_contain_text("sheets")
    expect(download_button(tab)).to_be_disabled()
    expect(picture(tab)).to_be_visible()

    with tab_faults.allowing("ERR_CONNECTION_REFUSED"):
        for path in ("**/api/preview", "**/proof/*"):
            tab.route(path, lambda call: call.abort("connectionrefused"))
        count.fill("1")
        expect(tab.locator("#connection")).to_contain_text("run “printkit web” again")
        expect(download_button(tab)).to_be_disabled()
    tab.unroute_all()
    tab.get_by_role("button", name="Try again").click()
    assert len(paper.texts(downloaded(tab))) == 2
    expect(tab.locator("#connection")).to_be_empty()
