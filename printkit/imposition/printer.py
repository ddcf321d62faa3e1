"""What is remembered between runs about the user's printer: its offsets, its scale and its usual paper."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from printkit import limits
from printkit.errors import InputError
from printkit.files.reading import decode, read_from_disk
from printkit.files.writing import AtomicWriter
from printkit.geometry.paper import parse_paper
from printkit.geometry.plane import MM
from printkit.imposition.corrections import MOST_DRIFT_MM, RULER_MM, RULER_READINGS_MM, Offset, Scale
from printkit.notices import Where

FORMAT = 1


class Printer(NamedTuple):
    """Each flip has its own offset, since a sheet that is turned the other way drifts differently."""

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
        """Given how long the calibration sheet's rulers came out."""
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
    text = decode(read_from_disk(path, limits.YAML_BYTES), str(path))
    try:
        saved = json.loads(text)
        if saved["format"] <= FORMAT:
            return _printer(saved)
        problem = "was written by a newer printkit. Upgrade, or delete the file."
    except (InputError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        problem = "is damaged. Delete it, and run 'printkit calibrate' again."
    raise InputError(f"{path} {problem}", where=Where(path))


def save_printer(printer: Printer) -> Path:
    saved = {
        "format": FORMAT,
        "offsets_mm": {flip: _written(offset, 1 / MM) for flip, offset in printer.offsets.items()},
        "rulers_mm": _written(printer.scale, RULER_MM),
        "paper": printer.paper,
    }
    with AtomicWriter(settings_file()) as delivery:
        delivery.write(".json", json.dumps(saved, indent=2).encode())
        return delivery.finish("printer")[0]


def _printer(saved: dict[str, Any]) -> Printer:
    drifts = -MOST_DRIFT_MM, MOST_DRIFT_MM
    offsets = {flip: Offset(*_read(pair, drifts, MM)) for flip, pair in saved["offsets_mm"].items()}
    rulers, paper = saved.get("rulers_mm"), saved.get("paper")
    if paper:
        parse_paper(paper)
    return Printer(
        offsets, Scale(*_read(rulers, RULER_READINGS_MM, 1 / RULER_MM)) if rulers else Scale(), paper
    )


def _written(pair: tuple[float, float], unit: float) -> dict[str, float]:
    return {"across": round(pair[0] * unit, 2), "down": round(pair[1] * unit, 2)}


def _read(pair: Mapping[str, float], within: tuple[float, float], unit: float) -> list[float]:
    if not all(within[0] <= pair[way] <= within[1] for way in ("across", "down")):
        raise ValueError(pair)
    return [pair["across"] * unit, pair["down"] * unit]
