"""The printer's front-to-back offset, remembered between runs."""

import json
import os
from pathlib import Path

from printkit import limits
from printkit.errors import InputError
from printkit.files.reading import decode, read_from_disk
from printkit.files.writing import Delivery
from printkit.geometry.marks import Flip
from printkit.geometry.plane import MM
from printkit.imposition.slots import MOST_DRIFT_MM, Offset

FORMAT = 1


def settings_file() -> Path:
    if not (folder := os.environ.get("PRINTKIT_SETTINGS")):
        from platformdirs import user_config_dir

        folder = user_config_dir("printkit", appauthor=False)
    return Path(folder) / "printer.json"


def saved_offsets() -> dict[str, Offset]:
    """An offset for each flip that has been measured: a sheet turned the other way drifts differently."""
    path = settings_file()
    if not os.path.isfile(path):  # noqa: PTH113 (unlike Path.is_file, it tolerates a forbidden folder)
        return {}
    try:
        saved = json.loads(decode(read_from_disk(path, limits.YAML_BYTES), str(path)))
        if saved["format"] > FORMAT:
            raise InputError(f"{path} was written by a newer printkit. Upgrade, or delete the file.")
        return {
            flip: Offset(_drift(offset["across"]), _drift(offset["down"]))
            for flip, offset in saved["offsets_mm"].items()
        }
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError(f"{path} is damaged. Delete it, and run 'printkit calibrate' again.") from None


def save_offset(flip: Flip, offset: Offset) -> Path:
    offsets = {
        name: {"across": round(across / MM, 2), "down": round(down / MM, 2)}
        for name, (across, down) in {**saved_offsets(), flip: offset}.items()
    }
    with Delivery(settings_file()) as delivery:
        delivery.write(".json", json.dumps({"format": FORMAT, "offsets_mm": offsets}, indent=2).encode())
        return delivery.finish("printer")[0]


def _drift(millimetres: float) -> float:
    """In points."""
    if not abs(millimetres) <= MOST_DRIFT_MM:
        raise ValueError(millimetres)
    return millimetres * MM
