import pytest

from tests.browser import PATIENCE, Faults


@pytest.fixture(scope="session")
def _shared_tab(chromium, app_address):
    """Loading the app costs more than most tests do. Thumbnails are slow too: only test_home.py has them."""
    size = {"width": 1200, "height": 600}
    with chromium.new_context(viewport=size, locale="en-GB", reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE)
        context.add_init_script("IntersectionObserver.prototype.observe = () => {}")
        faults = Faults()
        faults.watch(context)
        page = context.new_page()
        page.goto(f"{app_address}#/nowhere")
        yield page, faults


@pytest.fixture
def tab_faults(_shared_tab):
    return _shared_tab[1]


@pytest.fixture
def tab(_shared_tab):
    """The app, with no choices made. Open a screen with `visit`."""
    page, faults = _shared_tab
    faults.clear()
    yield page
    page.unroute_all()
    page.evaluate("location.hash = '#/nowhere'")
    page.get_by_text("There is nothing at this address.").wait_for()
    page.evaluate("sessionStorage.clear()")
    assert not faults, "\n".join(faults)
