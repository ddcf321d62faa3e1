import pytest

from tests.web.server import serving


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served"), "--no-browser") as served:
        yield served
