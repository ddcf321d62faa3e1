"""Screenshots of the browser app, taken by using it."""

import io
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PIL import Image, ImageOps
from playwright.sync_api import expect, sync_playwright

from printkit.projects.folder import ProjectsFolder
from printkit.web import server
from scripts.gallery.saving import save_picture, save_strip
from tests.browser import BROWSERS, FLAGS, PATIENCE
from tests.web.browser.actions import command, pick, ready

WINDOW = {"width": 1366, "height": 850}
SEED = 7
DRAFT = """cardoku
8H  . 6C  . 7C
 .  . 2D  .  .
 .  .  . 3D 8C
 . 4S  . AH  .
5C 2H  .  . AS
cards: 3S 8S 3H 4H 5H 7H AD 4D 5D 6D 7D 8D AC 4C
"""
ALL_IN_VIEW_ARE_DRAWN = """() => [...document.querySelectorAll(".thumbnail:not(.loaded)")].every((each) => {
    const { left, top } = each.getBoundingClientRect();
    return !each.closest("a, label, button")?.contains(document.elementFromPoint(left + 1, top + 1));
})"""


def make():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program:
        sys.exit(f"The screenshots need a browser, and none of {', '.join(BROWSERS)} is on the PATH.")
    expect.set_options(timeout=PATIENCE)
    with (
        patch.object(server, "seed_or_random", return_value=SEED),
        TemporaryDirectory() as folder,
        patch.dict(os.environ, PRINTKIT_SETTINGS=folder),
        server.running(ProjectsFolder.at(Path(folder, "projects"))) as (address, _),
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=FLAGS) as browser,
    ):
        shots = {
            use.__name__: screenshot(browser, f"{address.url}#/{route}", use)
            for route, use in SCREENS.items()
        }
    for name, shot in shots.items():
        save_picture(f"app-{name}", shot)
    # Two side by side are low enough to leave the README's commands on its first screen.
    save_strip("app", *(ImageOps.contain(shots[name], (900, 900)) for name in ("home", "book")))


def screenshot(browser, address, use):
    with browser.new_context(viewport=WINDOW, locale="en-GB", reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.goto(address)
        use(page)
        page.mouse.move(0, 0)
        page.wait_for_function(ALL_IN_VIEW_ARE_DRAWN)
        # This line would show a temporary folder.
        page.get_by_text("This project's folder is").evaluate_all("lines => lines.forEach(it => it.remove())")
        return Image.open(io.BytesIO(page.screenshot(animations="disabled")))


def home(page):
    page.get_by_role("heading", name="What shall we print?").wait_for()


def game(page):
    page.get_by_label("Just the cards").check()
    for colour in ("Red", "Blue"):
        pick(page, "Colours", colour)
    pick(page, "Faces", "Pips")
    expect(command(page)).to_contain_text("face-pips")
    ready(page)


def book(page):
    pick(page, "Start from", "Children")
    expect(page.get_by_role("textbox", name="Title", exact=True)).to_have_value("My First Cardoku")
    ready(page)


def solve(page):
    page.get_by_text("Open", exact=True).click()
    page.get_by_label("A ready-made puzzle, by number").fill("5001")
    page.get_by_role("heading", name="5001").wait_for()
    page.get_by_text("Open", exact=True).click()
    page.get_by_role("button", name="Hint", exact=True).click()


def compose(page):
    """A Cardoku that has lost one given too many."""
    Path("draft.txt").write_text(DRAFT, encoding="utf-8")
    page.get_by_text("An empty grid", exact=True).wait_for()
    page.locator("[type=file]").set_input_files("draft.txt")
    page.get_by_role("button", name="Add it").wait_for()


def play(page):
    page.locator(".play-table.drawn").wait_for()
    page.get_by_role("button", name="Hint", exact=True).click()
    page.locator(".hinted").first.wait_for()


def editor(page):
    ready(page)


SCREENS = {
    "": home,
    "game/nsolitaire": game,
    "book": book,
    "play/nsolitaire": play,
    "solve": solve,
    "compose": compose,
    "editor": editor,
}
