import pytest

from tests.releases import RELEASES, VERSIONS


@pytest.fixture(params=VERSIONS)
def release(request):
    """Return the folder of each release in turn."""
    return RELEASES / request.param
