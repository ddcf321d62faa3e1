"""Fixtures that drive the system's Chromium. A test fails if its page reports an error or calls elsewhere."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.running import ROOT
from tests.web.server import serving

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
DESK = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PATIENCE = 30_000  # milliseconds, for a busy machine
# Playwright turns off background networking itself. No name is looked up either.
FLAGS = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# Each new window would load the address bar's own pages, at over a second of work. Only the last such flag
# counts, so this repeats those of Playwright's that concern the network and input.
FLAGS += [
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "DialMediaRouteProvider,MediaRouter,OptimizationHints,Translate,HttpsUpgrades,LensOverlay,PaintHolding"
]


def missing(reason):
    (pytest.fail if os.environ.get("PRINTKIT_REQUIRE_BROWSER") else pytest.skip)(reason)


class Faults(list):
    """What went wrong in a test's pages."""

    def watch(self, context):
        places = []

        def requested(request):
            address = urlsplit(request.url)
            if address.scheme not in ("blob", "data"):
                places.append(address.netloc or address.path)
                if places[-1] != places[0]:
                    self.append(f"A request left {places[0]}: {request.url}")

        def logged(message):
            # A page asks for a proof each second, which fails whenever a test has stopped its app.
            if message.type == "error" and "/proof/" not in message.location["url"]:
                self.append(f"{message.text} ({message.location['url']})")

        context.on("request", requested)
        context.on("console", logged)
        context.on("weberror", lambda event: self.append(event.error.stack or event.error.message))

    @contextmanager
    def allowing(self, words):
        """For a refusal that the test asks for: Chromium logs every answer with a status of 400 or more."""
        before = len(self)
        yield
        self[before:] = [fault for fault in self[before:] if words not in fault]


@pytest.fixture(scope="session")
def chromium():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program:
        missing(f"This test needs a browser, and none of {', '.join(BROWSERS)} is on the PATH.")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=FLAGS) as it,
    ):
        yield it


@pytest.fixture
def faults():
    return Faults()


@pytest.fixture
def new_page(chromium, faults):
    """Opens a page with storage of its own, which must keep to the first server or file that it visits."""
    contexts = []

    def open_page(**options):
        context = chromium.new_context(**{"locale": "en-GB", "reduced_motion": "reduce", **DESK, **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        faults.watch(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)


@pytest.fixture
def desk(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(**PHONE)


@pytest.fixture(scope="session")
def browser_app(tmp_path_factory):
    """One `printkit web` that the browser tests share."""
    with serving(tmp_path_factory.mktemp("app"), "--no-browser") as served:
        yield served


@pytest.fixture(scope="session")
def app_address(browser_app):
    return browser_app.address


def download(button):
    """Clicks it, and gives the file that arrives, saved under its own name in the test's folder."""
    with button.page.expect_download() as arrival:
        button.click()
    path = Path(arrival.value.suggested_filename).absolute()
    arrival.value.save_as(path)
    return path


def assert_accessible(page):
    """axe finds nothing serious or critical in what the page now shows."""
    places = (folder / "node_modules/axe-core/axe.min.js" for folder in (ROOT, *ROOT.parents))
    axe = next(filter(Path.exists, places), None)
    if not axe:
        missing("This test needs axe-core: run `npm install`.")
    # A content security policy would refuse a script tag, and axe's own fetching of style sheets.
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe.read_text(encoding="utf-8") + ";undefined")
    found = page.evaluate("axe.run({preload: false, resultTypes: ['violations']}).then(it => it.violations)")
    serious = [
        f"{rule['id']} at {node['target']}: {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
        if node["impact"] in ("serious", "critical")
    ]
    assert not serious, "\n".join(serious)
