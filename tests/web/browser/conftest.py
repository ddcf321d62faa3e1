from contextlib import contextmanager

import pytest

from tests.browser import PATIENCE, PHONE, Faults


@contextmanager
def _open_tab(chromium, app_address, device):
    """Loading the app costs more than most tests do. Thumbnails are slow too: only test_home.py has them."""
    with chromium.new_context(**device, locale="en-GB", reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE)
        context.add_init_script("IntersectionObserver.prototype.observe = () => {}")
        faults = Faults()
        faults.watch(context)
        page = context.new_page()
        page.goto(f"{app_address}#/nowhere")
        yield page, faults


@contextmanager
def _lent(page, faults):
    faults.clear()
    yield page
    page.unroute_all()
    page.evaluate("location.hash = '#/nowhere'")
    page.get_by_text("There is nothing at this address.").wait_for()
    page.evaluate("sessionStorage.clear()")
    assert not faults, "\n".join(faults)


@pytest.fixture(scope="session")
def _shared_tab(chromium, app_address):
    with _open_tab(chromium, app_address, {"viewport": {"width": 1200, "height": 600}}) as opened:
        yield opened


@pytest.fixture(scope="session")
def _shared_phone(chromium, app_address):
    with _open_tab(chromium, app_address, PHONE) as opened:
        yield opened


@pytest.fixture
def tab_faults(_shared_tab):
    return _shared_tab[1]


@pytest.fixture
def tab(_shared_tab):
    """The app, with no choices made. Open a screen with `visit`."""
    with _lent(*_shared_tab) as page:
        yield page


@pytest.fixture
def phone_tab(_shared_phone):
    with _lent(*_shared_phone) as page:
        yield page
