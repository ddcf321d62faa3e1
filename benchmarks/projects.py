"""The first screen with 500 projects, against the same with 50.

    python -m benchmarks.projects

It times the list over HTTP, and the screen in Chromium until its projects and their pictures show.
"""

import shutil
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from printkit.projects.project import Project
from tests.browser import BROWSERS, DESK, FLAGS
from tests.web.server import photo, serving

COUNTS, ROUNDS, PHOTOS = (50, 500), 15, 5
ALL_PICTURED = "() => document.querySelectorAll('.projects .thumbnail.loaded').length === 12"


def fill(projects, count):
    content = photo()
    for number in range(count):
        folder = projects / f"Deck {number}"
        Project.create(folder, "deck", {"game": "standard", "face_image": "photos", "title": folder.name})
        (folder / "photos").mkdir()
        for each in range(PHOTOS):
            (folder / "photos" / f"{each}.png").write_bytes(content)


def time_round(app, page):
    """Return the seconds waited for the list alone, for the screen, and for its pictures."""
    page.goto("about:blank")
    start = time.perf_counter()
    app.result("projects/list", count=6)
    listed = time.perf_counter()
    page.goto(app.address)
    page.wait_for_function("() => document.querySelector('.project-tiles a')")
    shown = time.perf_counter()
    page.wait_for_function(ALL_PICTURED, timeout=120_000)
    return listed - start, shown - listed, time.perf_counter() - listed


def main():
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        apps = [stack.enter_context(serving(folder / str(count), "--no-browser")) for count in COUNTS]
        for app, count in zip(apps, COUNTS, strict=True):
            fill(app.projects, count)
        chromium = stack.enter_context(sync_playwright()).chromium
        program = next(filter(None, map(shutil.which, BROWSERS)))
        page = stack.enter_context(chromium.launch(executable_path=program, args=FLAGS)).new_page(**DESK)
        # The first round draws the pictures, which are then kept.
        _, *rounds = [[time_round(app, page) for app in apps] for _ in range(ROUNDS + 1)]
    for at, name in enumerate(("The list", "The screen", "With its pictures")):
        few, many = (statistics.median(each[side][at] for each in rounds) for side in (0, 1))
        print(f"{name:18} 50: {few * 1000:4.0f} ms   500: {many * 1000:4.0f} ms   {many / few:.2f} times")


main()
