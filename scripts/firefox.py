"""Try the app and the HTML puzzle file in Firefox, before a release: python -m scripts.firefox [FOLDER]

It needs Firefox on the PATH and `pip install -e ".[test,firefox]"`. FOLDER gets a screenshot of each trial.
Playwright drives only a Firefox of its own making, so this uses Mozilla's Marionette.
"""

import os
import shutil
import sys
import zipfile
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from marionette_driver import By, Wait, errors
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

import printkit
from tests import paper
from tests.sheets.playable.pages import answers, data_of
from tests.web.server import photo, private_environment, serving

PROGRAMS = ("firefox-esr", "firefox")
PATIENCE = 90  # seconds, for a busy machine
SCREENS = ("game/freecell", "puzzles/crosscards", "numbers", "cards", "book", "editor", "bind", "printer")
READY = ".preview[data-state=ready]"
SCRIPT_ERRORS = """return Services.console.getMessageArray()
    .filter((it) => it instanceof Ci.nsIScriptError && it.flags === Ci.nsIScriptError.errorFlag)
    .filter((it) => /^(http:..127|file:)/.test(it.sourceName))
    .map((it) => it.message)"""


class Firefox:
    """A window, worked as a user works it. Each step waits until it can be done."""

    def __init__(self, driver):
        self.driver = driver

    def wait(self, condition, what):
        passing = (errors.NoSuchElementException, errors.StaleElementException)
        waiting = Wait(self.driver, PATIENCE, ignored_exceptions=passing)
        return waiting.until(lambda _: condition(), message=f"Waiting for {what}")

    def find(self, selector):
        return self.wait(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def expect_text(self, selector, text):
        self.wait(lambda: text in self.find(selector).text, f"'{text}' in {selector}")

    def press(self, name):
        path = f"//*[self::button or self::summary][normalize-space()='{name}' or @aria-label='{name}']"

        def in_view():
            return [each for each in self.driver.find_elements(By.XPATH, path) if each.is_displayed()]

        self.wait(in_view, name)[0].click()

    def open(self, address):
        self.driver.navigate("about:blank")
        self.driver.navigate(address)

    def download(self, button, suffix):
        self.press(button)
        folder = Path("downloads")

        def arrived():
            whole = [path for path in folder.glob(f"*{suffix}") if path.stat().st_size]
            return not any(folder.glob("*.part")) and whole

        return self.wait(arrived, f"a {suffix} file")[0]

    def script_errors(self):
        with self.driver.using_context("chrome"):
            return self.driver.execute_script(SCRIPT_ERRORS)


def html_file(firefox, app):
    """Solve a puzzle by mouse and by keyboard, over a reload."""
    printkit.make_puzzles("cardoku", grid=4, level="easy", seed=1, count=1, output="puzzle.html")
    (first, card), *rest = answers(data_of("puzzle.html")["puzzles"][0]).items()
    firefox.open(Path("puzzle.html").absolute().as_uri())
    firefox.find(f".pk-cards [data-card='{card}']").click()
    firefox.find(f"[data-cell={first}]").click()
    firefox.driver.refresh()
    firefox.find(f"[data-cell={first}] .pk-cell-card")
    for name, card in rest:
        firefox.find(f"[data-cell={name}]").send_keys(card)
    firefox.expect_text(".pk-finish", "you needed no hint")


def screens(firefox, app):
    """Open every screen, which must create no project."""
    for screen in SCREENS:
        firefox.open(f"{app.address}#/{screen}")
        firefox.find(READY)
    for screen in ("solve", "compose"):
        firefox.open(f"{app.address}#/{screen}")
        firefox.find(".pk-cell")
    assert not any(app.projects.glob("*/project.yaml"))


def project(firefox, app):
    """Make a deck with a photo, go on with it after a kill, and download it."""
    Path("gran.png").write_bytes(photo())
    firefox.open(f"{app.address}#/game/nsolitaire")
    firefox.find(READY)
    firefox.find("[type=file]").send_keys(str(Path("gran.png").absolute()))
    firefox.find(".project-bar[data-state=saved]")
    firefox.wait(lambda: any(app.projects.glob("*/**/gran.png")), "the photo's copy")
    app.kill()
    firefox.expect_text("#connection", "printkit has stopped")
    label = firefox.driver.find_element(By.XPATH, "//label[normalize-space()='Title']")
    firefox.find(f"#{label.get_attribute('for')}").send_keys("Gran is 80")
    app.start()
    firefox.wait(lambda: not firefox.find("#connection").text, "the app to be back")
    saved = app.projects.glob
    firefox.wait(
        lambda: any("Gran is 80" in each.read_text() for each in saved("*/project.yaml")), "the title"
    )
    firefox.find(READY)
    assert "Gran is 80" in paper.texts(firefox.download("Download", ".pdf"))[0]


def first_screen(firefox, app):
    """Rename, export, delete and import a project."""
    printkit.make_deck("nsolitaire", only="1", save=app.projects / "Saved")
    firefox.open(app.address)
    firefox.find(".projects .thumbnail.loaded")
    firefox.press("More for “Saved”")
    firefox.press("Rename")
    firefox.find("dialog input").send_keys("Für Oma" + Keys.ENTER)
    firefox.press("More for “Für Oma”")
    exported = firefox.download("Export as a zip", ".zip")
    assert zipfile.Path(exported, "Für Oma/project.yaml").is_file()
    firefox.press("More for “Für Oma”")
    firefox.press("Delete")
    firefox.expect_text(".deleted-projects", "(1)")
    firefox.find(".projects [type=file]").send_keys(str(exported.absolute()))
    firefox.expect_text(".project-tiles", "Für Oma")
    firefox.find(".projects .thumbnail.loaded")


@contextmanager
def launched(program):
    preferences = {
        "network.dns.disabled": True,  # Nothing leaves this computer.
        "browser.download.folderList": 2,
        "browser.download.dir": str(Path("downloads").absolute()),
        "browser.download.alwaysOpenPanel": False,
        "pdfjs.disabled": True,
    }
    Path("downloads").mkdir()
    driver = Marionette(
        bin=program, headless=True, prefs=preferences, port=0, app_args=["--remote-allow-system-access"]
    )
    try:
        driver.start_session({"strictFileInteractability": False})  # A file input may be hidden.
        driver.set_window_rect(width=1280, height=900)
        print(f"Firefox {driver.session_capabilities['browserVersion']}")
        yield Firefox(driver)
    finally:
        driver.cleanup()


def main():
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if not program:
        sys.exit(f"None of {', '.join(PROGRAMS)} is on the PATH.")
    shots = Path(sys.argv[1]).absolute() if sys.argv[1:] else None
    with TemporaryDirectory() as folder, chdir(folder):
        environment = private_environment(Path(folder))
        os.environ.clear()
        os.environ.update(environment)
        with serving(Path(folder), "--no-browser") as app, launched(program) as firefox:
            for trial in (html_file, screens, project, first_screen):
                try:
                    trial(firefox, app)
                finally:
                    if shots:
                        shots.mkdir(parents=True, exist_ok=True)
                        shot = firefox.driver.screenshot(format="binary", full=False)
                        (shots / f"{trial.__name__}.png").write_bytes(shot)
                assert not (found := firefox.script_errors()), found
                print(f"Passed: {trial.__doc__}")


if __name__ == "__main__":
    main()
