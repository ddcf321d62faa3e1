from pathlib import Path

import pytest
from pypdf import PdfReader

from printkit import InputError, calibrate, make_puzzles
from printkit.geometry.paper import paper_name
from printkit.imposition import printer as paper

ZONES = "# comment\nUS\t+404251-0740023\tAmerica/New_York\tEastern\nBR\t-2332-04637\tAmerica/Sao_Paulo\n"


@pytest.fixture(autouse=True)
def bare_system(monkeypatch, tmp_path):
    monkeypatch.setattr(paper, "ROOT", tmp_path)
    for name in ("PAPERSIZE", "TZ"):
        monkeypatch.delenv(name, raising=False)
    Path("etc").mkdir()
    Path("usr/share/zoneinfo").mkdir(parents=True)
    Path("usr/share/zoneinfo/zone.tab").write_text(ZONES)


@pytest.mark.parametrize(
    ("environment", "system_paper", "zone", "expected"),
    [
        ({}, None, None, "A4"),
        ({"LC_ALL": "en_US.UTF-8"}, None, None, "Letter"),
        ({"LC_ALL": "fr_CA"}, None, None, "Letter"),
        ({"LC_ALL": "English_United States.1252"}, None, None, "Letter"),
        ({"LC_ALL": "en_GB.UTF-8"}, "letter", "America/New_York", "A4"),
        ({"LC_ALL": "en_GB.UTF-8", "PAPERSIZE": "legal"}, None, None, "Legal"),
        ({}, "# set by hand\nletter\n", None, "Letter"),
        ({}, "a4", "America/New_York", "A4"),
        ({}, "folio", "America/New_York", "Letter"),
        ({}, None, "America/Sao_Paulo", "A4"),
        ({"TZ": "America/New_York"}, None, "Etc/UTC", "Letter"),
    ],
)
def test_the_system_chooses(monkeypatch, environment, system_paper, zone, expected):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    if system_paper:
        Path("etc/papersize").write_text(system_paper)
    if zone:
        Path("etc/localtime").symlink_to(f"../usr/share/zoneinfo/{zone}")
    assert paper_name(paper.usual_paper()) == expected


def width(**options):
    return round(PdfReader(make_puzzles("cardoku", library="1", **options).files[0]).pages[0].mediabox.width)


def test_a_saved_paper_holds_until_it_is_forgotten():
    calibrate(usual_paper="letter")
    calibrate(across=1)
    assert (width(), width(paper="A4")) == (612, 595)
    with pytest.raises(InputError, match="Did you mean 'Letter'"):
        calibrate(usual_paper="leter")
    calibrate(usual_paper="auto")
    assert width() == 595


def test_damaged_settings_do_not_stop_a_sheet_of_puzzles():
    calibrate(usual_paper="letter").files[0].write_text("{")
    assert "printer.json is damaged" in make_puzzles("cardoku", library="1").warnings[0]
