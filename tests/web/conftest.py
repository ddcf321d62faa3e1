import pytest

from tests.web.server import serving


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served"), "--no-browser") as served:
        yield served


@pytest.fixture
def own_app(tmp_path):
    """An app with no projects yet, for one test to stop, kill and start again."""
    with serving(tmp_path / "app", "--no-browser") as served:
        yield served
