"""The first screen with 500 projects, against the same with 50.

    python -m benchmarks.projects

It takes the CPU time of the list, and the wait in Chromium until the projects and their pictures show.
"""

import shutil
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from printkit.projects.folder import ProjectsFolder
from printkit.web.routes.projects import list_projects
from tests.browser import BROWSERS, DESK, FLAGS
from tests.web.server import photo, serving

COUNTS, ROUNDS, PHOTOS = (50, 500), 5, 5
PROJECT = "format: 1\ncommand: deck\noptions: {game: standard, face_image: photos}\n"
ALL_PICTURED = "() => document.querySelectorAll('.projects .thumbnail.loaded').length === 12"


def fill(projects, count):
    content = photo()
    for number in range(count):
        folder = projects / f"Deck {number}"
        (folder / "photos").mkdir(parents=True)
        (folder / "project.yaml").write_text(PROJECT)
        for each in range(PHOTOS):
            (folder / "photos" / f"{each}.png").write_bytes(content)


def time_round(app, page):
    """Return the CPU seconds of the list alone, and those waited for the screen and its pictures."""
    page.goto("about:blank")
    before = time.process_time()
    list_projects(ProjectsFolder(app.projects), {"count": 6})
    listing, start = time.process_time() - before, time.perf_counter()
    page.goto(app.address)
    page.wait_for_function("() => document.querySelector('.project-tiles a')")
    shown = time.perf_counter()
    page.wait_for_function(ALL_PICTURED, timeout=120_000)
    return listing, shown - start, time.perf_counter() - start


def main():
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        apps = [stack.enter_context(serving(folder / str(count), "--no-browser")) for count in COUNTS]
        for app, count in zip(apps, COUNTS, strict=True):
            fill(app.projects, count)
        chromium = stack.enter_context(sync_playwright()).chromium
        program = next(filter(None, map(shutil.which, BROWSERS)))
        page = stack.enter_context(chromium.launch(executable_path=program, args=FLAGS)).new_page(**DESK)
        page.route("**/api/picture?*", lambda call: call.abort())  # The things to make are the same for both.
        # The first round draws the pictures, which are then kept.
        _, *rounds = [[time_round(app, page) for app in apps] for _ in range(ROUNDS + 1)]
    for at, name in enumerate(("The list", "The screen", "With its pictures")):
        few, many = (statistics.median(each[side][at] for each in rounds) for side in (0, 1))
        print(f"{name:18} 50: {few * 1000:4.0f} ms   500: {many * 1000:4.0f} ms   {many / few:.2f} times")


main()
