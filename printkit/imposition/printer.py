"""The user's printer: its usual paper, and making up for how it shifts the second side or prints short."""

import json
import locale
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from printkit import limits
from printkit.errors import InputError
from printkit.files.reading import read_from_disk
from printkit.files.writing import AtomicWriter
from printkit.geometry.document import Page
from printkit.geometry.marks import Group
from printkit.geometry.paper import parse_paper
from printkit.geometry.plane import MM, Size, Transform
from printkit.notices import Notice, Where
from printkit.run import warn

MOST_DRIFT_MM = 10
RULER_MM = 100  # the length of the calibration sheet's rulers
RULER_READINGS_MM = (95, 102)
FORMAT = 1
ROOT = Path("/")
_LETTER_COUNTRIES = {
    *("US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "NI", "PA", "PR", "SV", "VE", "BZ"),
    *("United States", "Canada", "Mexico", "Philippines", "Chile", "Colombia"),  # as Windows names them
}


class Offset(NamedTuple):
    """How far backs are moved, right and down as their own page is read."""

    across: float = 0
    down: float = 0

    @property
    def notice(self) -> Notice:
        across, down = (round(part / MM, 2) + 0 for part in self)
        return Notice("printing.offset", across=across, down=down)


class Scale(NamedTuple):
    """The share of a length that the printer really prints, across and down an upright page."""

    across: float = 1
    down: float = 1

    @property
    def notice(self) -> Notice:
        return Notice("printing.scale", across=self.across, down=self.down)

    def printed(self, paper: Size) -> Size:
        """Return how large a whole page comes out, and so the room that things have at their true size."""
        return Size(paper.width * self.across, paper.height * self.down)

    def corrected(self, page: Page, paper: Size) -> Page:
        """Stretch a page of the size `printed(paper)`, so that the printer shrinks it back."""
        if self == Scale():
            return page
        stretch = Transform(a=1 / self.across, d=1 / self.down)
        return replace(page, size=paper, marks=(Group(page.marks, stretch),) if page.marks else ())


class Printer(NamedTuple):
    """The saved settings. Each flip has its own offset, since a sheet drifts by how it is turned."""

    offsets: Mapping[str, Offset] = {}
    scale: Scale = Scale()
    paper: str | None = None

    def offset(self, flip: str) -> Offset:
        return self.offsets.get(flip, Offset())

    def with_offset(self, flip: str, across: float | None, down: float | None) -> "Printer":
        old = self.offset(flip)
        new = Offset(old.across if across is None else across, old.down if down is None else down)
        return self._replace(offsets={**self.offsets, flip: new})

    def with_rulers(self, across: float | None, down: float | None) -> "Printer":
        """Set the scale from how long the calibration sheet's rulers came out."""
        shares = (
            length / (RULER_MM * MM) if length else old
            for length, old in zip((across, down), self.scale, strict=True)
        )
        return self._replace(scale=Scale(*shares))


def settings_file() -> Path:
    if not (folder := os.environ.get("PRINTKIT_SETTINGS")):
        from platformdirs import user_config_dir

        folder = user_config_dir("printkit", appauthor=False)
    return Path(folder) / "printer.json"


def saved_printer() -> Printer:
    path = settings_file()
    if not os.path.isfile(path):  # noqa: PTH113 (unlike Path.is_file, it tolerates a forbidden folder)
        return Printer()
    content = read_from_disk(path, limits.YAML_BYTES)
    try:
        saved = json.loads(content)
        if saved["format"] <= FORMAT:
            return _from_json(saved)
        code = "printing.newer_settings"
    except (InputError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        code = "printing.damaged_settings"
    raise InputError(code, where=Where(path), file=path)


def save_printer(printer: Printer) -> Path:
    saved = {
        "format": FORMAT,
        "offsets_mm": {flip: _pair_to_json(offset, 1 / MM) for flip, offset in printer.offsets.items()},
        "rulers_mm": _pair_to_json(printer.scale, RULER_MM),
        "paper": printer.paper,
    }
    with AtomicWriter(settings_file()) as writer:
        writer.write(".json", json.dumps(saved, indent=2).encode())
        return writer.finish("printer")[0]


def _from_json(saved: dict[str, Any]) -> Printer:
    drifts = -MOST_DRIFT_MM, MOST_DRIFT_MM
    offsets = {flip: Offset(*_pair_from_json(pair, drifts, MM)) for flip, pair in saved["offsets_mm"].items()}
    rulers, paper = saved.get("rulers_mm"), saved.get("paper")
    if paper:
        parse_paper(paper)
    return Printer(
        offsets,
        Scale(*_pair_from_json(rulers, RULER_READINGS_MM, 1 / RULER_MM)) if rulers else Scale(),
        paper,
    )


def _pair_to_json(pair: tuple[float, float], unit: float) -> dict[str, float]:
    return {"across": round(pair[0] * unit, 2), "down": round(pair[1] * unit, 2)}


def _pair_from_json(pair: Mapping[str, float], within: tuple[float, float], unit: float) -> list[float]:
    if not all(within[0] <= pair[way] <= within[1] for way in ("across", "down")):
        raise ValueError(pair)
    return [pair["across"] * unit, pair["down"] * unit]


def usual_paper() -> Size:
    """Return the paper to use when none is named."""
    return parse_paper(usual_paper_name())


def usual_paper_name() -> str:
    for name in filter(None, _paper_names()):
        with suppress(InputError):  # The system may name a paper that we do not know.
            parse_paper(name)
            return name
    return "A4"


def _paper_names() -> Iterator[str | None]:
    """Yield each setting's paper, the surest first. Containers have no locale, but often a time zone."""
    try:
        yield saved_printer().paper
    except InputError as error:
        warn(error.notice)
    yield os.environ.get("PAPERSIZE")
    yield _paper_of(_country_of_locale())
    yield next(iter(_system_lines("etc/papersize")), None)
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
    rows = (line.split("\t") for line in _system_lines("usr/share/zoneinfo/zone.tab"))
    return next((row[0] for row in rows if row[2:3] == [zone]), "US" if zone.startswith("US/") else "")


def _system_lines(system_file: str) -> list[str]:
    try:
        text = (ROOT / system_file).read_text(encoding="utf-8", errors="replace")
    except OSError:
        return []
    return [line for line in text.splitlines() if line.strip() and not line.startswith("#")]
