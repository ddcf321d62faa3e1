import gc

import pytest
from hypothesis import settings
from pdfminer import pdfinterp

from tests.quick_reading import QuickParser

pytest_plugins = ["tests.browser"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Otherwise much time goes on looking for garbage in vain.
gc.set_threshold(200_000)
pdfinterp.PDFContentParser = QuickParser


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Every test runs in an empty folder, with A4 as its paper and no saved settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("PAPERSIZE", "a4")
    monkeypatch.setenv("PRINTKIT_SETTINGS", str(tmp_path / "settings"))
