"""The first screen's projects, and a tab that outlives printkit."""

import re
import threading
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from printkit.projects.project import Project
from tests.browser import PHONE, assert_accessible, download
from tests.running import SAMPLES
from tests.web.browser.actions import drop, png, ready, visit

ONE_CARD = {"game": "nsolitaire", "only": "1 flowers"}
NO_THUMBNAILS = "IntersectionObserver.prototype.observe = () => {}"


def names(page):
    return page.locator(".project-tiles b")


def choose(page, project, action):
    page.get_by_label(f"More for “{project}”").click()
    page.get_by_role("button", name=action, exact=True).click()


def rename(page, project, title):
    choose(page, project, "Rename")
    page.get_by_label("Name", exact=True).fill(title)
    page.keyboard.press("Enter")


def go_home(page):
    page.evaluate("location.hash = '#/'")
    expect(page.get_by_role("heading", name="What shall we print?")).to_be_visible()


@contextmanager
def other_program(port):
    """Answer anything on a port, and give the list of all that was sent there."""
    heard = []

    class Handler(BaseHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def do_GET(self):
            heard.append(f"{self.path} {self.headers}")
            self.send_response(200)
            self.end_headers()

        do_POST = do_GET

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        try:
            yield heard
        finally:
            server.shutdown()


def test_projects_are_copied_sent_and_deleted_and_the_tab_outlives_printkit(own_app, new_page):
    for name in ("Old <b>", *(f"Week {number}" for number in range(1, 6)), "Gran"):
        Project.create(own_app.projects / name, "deck", ONE_CARD)
    (own_app.projects / "Week 5/project.yaml").write_text("format: 2")
    phone = new_page(**PHONE)
    phone.add_init_script(NO_THUMBNAILS)
    phone.goto(own_app.address)
    expect(names(phone)).to_have_count(6)
    expect(phone.locator(".damaged")).to_contain_text(re.compile("Week 5.*Upgrade printkit"))
    phone.get_by_label("Find a project").fill("old")
    expect(names(phone)).to_have_text(["Old <b>"])
    phone.get_by_label("Find a project").clear()
    phone.get_by_role("button", name="Show more").click()
    expect(names(phone)).to_have_count(7)

    rename(phone, "Gran", "week 1")
    expect(phone.get_by_role("dialog")).to_contain_text("Another project is called")
    assert_accessible(phone)
    phone.get_by_label("Name", exact=True).fill("Gran is 80")
    phone.keyboard.press("Enter")
    choose(phone, "Gran is 80", "Duplicate")
    expect(names(phone).first).to_have_text("Gran is 80 (2)")
    phone.get_by_label("More for “Gran is 80”").click()
    sent = download(phone.get_by_role("button", name="Export as a zip"))
    assert zipfile.Path(sent, "Gran is 80/project.yaml").is_file()
    drop(phone, sent.name, sent.read_bytes())
    expect(names(phone).first).to_have_text("Gran is 80 (3)")
    choose(phone, "Gran is 80 (3)", "Delete")
    phone.get_by_role("button", name="Undo").click()
    expect(phone.get_by_role("link", name="Gran is 80 (3)")).to_be_focused()
    choose(phone, "Gran is 80", "Delete")
    phone.get_by_text("Deleted projects (1)").click()
    assert_accessible(phone)

    own_app.kill()
    expect(phone.locator("#connection")).to_contain_text("The page will carry on by itself")
    with other_program(urlsplit(own_app.address).port) as heard:
        expect(phone.locator("#connection")).to_contain_text("Another program has taken its address")
        phone.get_by_role("button", name="Restore").click()
        expect(phone.locator(".project-message")).to_contain_text("printkit is not running")
    assert heard and own_app.address.split("/")[-2] not in "".join(heard)
    Project.create(own_app.projects / "Meanwhile", "deck", ONE_CARD)
    own_app.start()
    expect(names(phone).first).to_have_text("Meanwhile")
    expect(phone.locator("#connection")).to_be_empty()
    expect(phone.locator(".project-message")).to_be_empty()
    phone.get_by_role("button", name="Restore").click()
    expect(phone.get_by_role("link", name="Gran is 80 nSolitaire")).to_be_focused()

    phone.evaluate("document.documentElement.style.fontSize = '200%'; scrollTo(0, 0)")
    for link in phone.get_by_role("navigation").get_by_role("link").all():
        expect(link).to_be_in_viewport(ratio=1)
    assert phone.evaluate("document.documentElement.scrollWidth") == 390


def test_a_tab_loses_nothing_when_another_renames_or_deletes_its_project(browser_app, tab, desk):
    Project.create(browser_app.projects / "Open elsewhere", "deck", ONE_CARD)
    desk.add_init_script(NO_THUMBNAILS)
    desk.goto(browser_app.address)
    desk.get_by_role("link", name="Open elsewhere").click()
    ready(desk)
    saved = browser_app.projects / "Renamed"
    go_home(tab)
    for title, change in (
        ("After renaming", lambda: rename(tab, "Open elsewhere", "Renamed")),
        ("After deleting", lambda: choose(tab, "Renamed", "Delete")),
    ):
        change()
        expect(tab.get_by_role("link", name="Renamed")).to_have_count(int(title == "After renaming"))
        with desk.expect_response(lambda answer, title=title: title in (answer.request.post_data or "")):
            desk.get_by_label("Title", exact=True).fill(title)
        expect(desk.locator(".project-bar")).to_have_attribute("data-state", "saved")
        assert Project.load(saved).options.items() >= (ONE_CARD | {"title": title}).items()
    assert not (browser_app.projects / "Open elsewhere").exists()


@pytest.mark.parametrize(
    ("name", "content", "heading", "shown"),
    [
        ("words.csv", b"front,back\nperro,dog\n", "Your own cards", "words.csv"),
        ("gran.png", png("red"), "Your own cards", "gran.png"),
        ("mine.yaml", b"extends: children\ntitle: Mine\n", "A puzzle book", "mine.yaml"),
    ],
    ids=["table", "photo", "book"],
)
def test_a_dropped_file_opens_the_screen_that_takes_it(tab, name, content, heading, shown):
    go_home(tab)
    drop(tab, name, content)
    expect(tab.get_by_role("heading", level=1)).to_have_text(heading)
    expect(tab.locator("#screen")).to_contain_text(shown)


def test_a_change_made_just_before_leaving_is_on_the_first_screen(tab):
    visit(tab, "numbers")
    tab.get_by_label("Numbers", exact=True).evaluate(
        """box => {
            box.value = "41";
            box.dispatchEvent(new Event("input", { bubbles: true }));
            location.hash = "#/";
        }"""
    )
    tab.locator(".project-tiles a").first.filter(has_text="Number").click()
    expect(tab.get_by_label("Numbers", exact=True)).to_have_value("41")


def test_a_dropped_file_with_two_uses_is_asked_about_and_one_with_none_is_named(tab):
    go_home(tab)
    drop(tab, "notes.docx", b"text")
    expect(tab.locator(".project-message")).to_contain_text("printkit cannot use “notes.docx”")
    drop(tab, "mine.txt", (SAMPLES / "crosscards.txt").read_bytes())
    tab.get_by_role("button", name="Solve its puzzles").click()
    expect(tab.get_by_role("heading", name="CrossCards")).to_be_visible()
