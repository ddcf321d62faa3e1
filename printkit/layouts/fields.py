"""Types for the keys of a spec that hold a length, a count, a point or a font."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, ValidationInfo

from printkit.errors import InputError
from printkit.files.reading import BUILT_IN, Files
from printkit.files.spec import parsed_by
from printkit.files.templates import local_path
from printkit.geometry.units import NUMBER
from printkit.layouts.content import blanks_in
from printkit.names import normalise

_MOST_REPEATS = 10_000
_COUNT = re.compile(r"\+?(\d{1,9})(?:[.,]0{1,2})?")
_SHARE = re.compile(rf"({NUMBER})\s*(%?)")
_EDGES = {"left": (0, 0.0), "right": (0, 1.0), "top": (1, 0.0), "bottom": (1, 1.0)}


def parse_count(text: str) -> int:
    """How often a box repeats. An empty cell is none."""
    match = _COUNT.fullmatch(text.strip() or "0")
    if not match or int(match[1]) > _MOST_REPEATS:
        raise InputError("layouts.bad_repeat", text=text, most=_MOST_REPEATS)
    return int(match[1])


def parse_share(text: str) -> float:
    """Such as 0.4 or 40%."""
    match = _SHARE.fullmatch(text.strip())
    share = float(match[1].replace(",", ".")) / (100 if match[2] else 1) if match else -1
    if not 0 <= share <= 1:
        raise InputError("layouts.bad_share", text=text)
    return share


def parse_focus(text: str) -> tuple[float, float]:
    """A point of a picture, across and down, as in `50% 30%` or `top left`. With no text, its middle."""
    words = re.split(r"[,;]?\s+|(?<=%)[,;]", re.sub(r"\s+%", "%", text.strip()))
    point = [0.5, 0.5]
    if len(words) == 2 and all(map(_SHARE.fullmatch, words)):
        point = list(map(parse_share, words))
    else:
        for word in set(map(normalise, words)) - {"", "centre", "middle"}:
            if word not in _EDGES:
                raise InputError("layouts.bad_focus", text=text)
            axis, share = _EDGES[word]
            point[axis] = share
    return point[0], point[1]


def _or_blanks(parse: Callable[[str], object]) -> Any:
    """For a key that is read by `parse` at once, unless it has blanks to be filled first."""
    return parsed_by(lambda text: str(text) if blanks_in(text) else parse(text))


def _font(name: str, info: ValidationInfo) -> str | Path:
    files: Files = info.context or BUILT_IN
    path = local_path(name)
    return path if Path(name).suffix or len(Path(name).parts) > 1 or files.is_file(path) else str(name)


Share = Annotated[float, parsed_by(parse_share)]
Repeats = Annotated[int | str, _or_blanks(parse_count)]
Focus = Annotated[tuple[float, float] | str, _or_blanks(parse_focus)]
FontName = Annotated[str | Path, parsed_by(lambda text: text), AfterValidator(_font)]
