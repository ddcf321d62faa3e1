"""The paper to use when none is named."""

import locale
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from printkit.errors import InputError
from printkit.geometry.paper import PAPERS, parse_paper
from printkit.geometry.plane import Size
from printkit.imposition.printer import saved_printer
from printkit.run import warn

ROOT = Path("/")
_LETTER_COUNTRIES = {
    *("US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "NI", "PA", "PR", "SV", "VE", "BZ"),
    *("United States", "Canada", "Mexico", "Philippines", "Chile", "Colombia"),  # as Windows names them
}


def usual_paper() -> Size:
    for name in filter(None, _clues()):
        with suppress(InputError):  # The system may name a paper that we do not know.
            return parse_paper(name)
    return PAPERS["A4"]


def _clues() -> Iterator[str | None]:
    """The surest first. Containers and WSL have no locale, but often know their time zone."""
    try:
        yield saved_printer().paper
    except InputError as error:
        warn(str(error))
    yield os.environ.get("PAPERSIZE")
    yield _paper_of(_country_of_locale())
    yield next(iter(_lines("etc/papersize")), None)
    yield _paper_of(_country_of_time_zone())


def _paper_of(country: str) -> str | None:
    return country and ("Letter" if country in _LETTER_COUNTRIES else "A4")


def _country_of_locale() -> str:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    setting = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return re.split(r"[.@]", setting)[0].replace("-", "_", 1).partition("_")[2]


def _country_of_time_zone() -> str:
    zone = os.environ.get("TZ", "").lstrip(":") or os.path.realpath(ROOT / "etc/localtime")
    zone = re.sub(r".*zoneinfo[^/]*/", "", zone)
    if "/" not in zone or zone.startswith("Etc/"):
        return ""
    rows = (line.split("\t") for line in _lines("usr/share/zoneinfo/zone.tab"))
    return next((row[0] for row in rows if row[2:3] == [zone]), "US" if zone.startswith("US/") else "")


def _lines(system_file: str) -> list[str]:
    try:
        text = (ROOT / system_file).read_text(encoding="utf-8", errors="replace")
    except OSError:
        return []
    return [line for line in text.splitlines() if line.strip() and not line.startswith("#")]
