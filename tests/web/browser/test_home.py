from playwright.sync_api import expect

from printkit import list_games
from tests import paper
from tests.browser import assert_accessible
from tests.web.browser.actions import command, download_button, downloaded, field, picture, ready


def test_on_a_phone_real_pages_lead_to_a_download(phone, app_address):
    phone.goto(app_address)
    first = phone.locator(".print-tiles").get_by_role("link", name="Cardoku")  # and not a project's
    first.scroll_into_view_if_needed()
    expect(first.locator(".thumbnail.loaded")).to_have_count(2)
    addresses = phone.locator(".tile").evaluate_all("links => links.map(it => it.getAttribute('href'))")
    names = {address.split("/")[-1] for address in addresses}
    others = {"book", "numbers", "cards", "bind", "printer", "solve", "compose", "editor"}
    assert names >= {game.name for game in list_games()} | others
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
    assert_accessible(phone)

    phone.get_by_role("link", name="Number cards").tap()
    expect(phone.get_by_role("heading", level=1)).to_be_focused()
    ready(phone)
    expect(picture(phone)).to_be_in_viewport(ratio=1)
    phone.get_by_label("Numbers", exact=True).fill("41-43")
    faces = field(phone, "Faces")
    faces.get_by_label("Usual").tap()
    expect(faces.locator(".thumbnail.loaded")).to_have_count(4)
    assert len(set(faces.locator("img").evaluate_all("images => images.map(it => it.src)"))) == 4
    expect(command(phone)).to_have_text("printkit deck numbers --ranks 41-43")

    phone.get_by_text("More choices").tap()
    expect(download_button(phone)).to_be_in_viewport(ratio=1)
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
    phone.get_by_role("button", name="See the page").tap()
    expect(phone.get_by_role("dialog").get_by_role("img")).to_be_in_viewport()
    phone.get_by_role("button", name="Close").tap()
    assert {"41", "42", "43"} <= set(paper.texts(downloaded(phone))[0].split())
