"""How a box's keys are read: lengths, counts, shares, points and fonts.

A key that holds a length may give the name of one of the layout's `lengths` instead. A theme can change
those, so large print needs no case in the layout for a mere difference of scale.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, BeforeValidator, ValidationInfo, WithJsonSchema

from printkit.errors import InputError
from printkit.files.reading import BUILT_IN, Files
from printkit.files.spec import Located, parsed_by
from printkit.files.templates import local_path
from printkit.files.yaml.tree import Scalar, YamlMap, key_of
from printkit.geometry.framing import format_focus, parse_focus
from printkit.geometry.units import NUMBER, Length, parse_length
from printkit.layouts.content import blanks_in
from printkit.names import normalise

USUAL = "usual"  # the key of a named length's value when none of its flags is set
TIGHTEST_LEADING, LOOSEST_LEADING = 0.5, 5

_MOST_REPEATS = 10_000
_COUNT = re.compile(r"\+?(\d{1,9})(?:[.,]0{1,2})?")
_SHARE = re.compile(rf"({NUMBER})\s*(%?)")
_EXTENT_WORDS = ("fill", "auto")


def parse_count(text: str) -> int:
    """Read how often a box repeats. An empty cell is none."""
    match = _COUNT.fullmatch(text.strip() or "0")
    if not match or int(match[1]) > _MOST_REPEATS:
        raise InputError("layouts.bad_repeat", text=text, most=_MOST_REPEATS)
    return int(match[1])


def parse_share(text: str) -> float:
    """Read a share such as 0.4 or 40%."""
    match = _SHARE.fullmatch(text.strip())
    share = float(match[1].replace(",", ".")) / (100 if match[2] else 1) if match else -1
    if not 0 <= share <= 1:
        raise InputError("layouts.bad_share", text=text)
    return share


def _or_blanks(parse: Callable[[str], object]) -> Any:
    """Annotate a key that `parse` reads at once, unless it has blanks to be filled first."""
    return parsed_by(lambda text: str(text) if blanks_in(text) else parse(text))


def _find_font(name: str, info: ValidationInfo) -> str | Path:
    """Return the path of a font's file, or else the name of an installed font."""
    files: Files = info.context or BUILT_IN
    path = local_path(name)
    return path if Path(name).suffix or len(Path(name).parts) > 1 or files.is_file(path) else str(name)


def _parse_extent(text: str) -> Length | str:
    return normalise(text) if normalise(text) in _EXTENT_WORDS else parse_length(text)


def _parse_lengths(text: str) -> tuple[Length, ...]:
    return tuple(map(parse_length, re.split(r"\s+(?=[-+\d.])", text.strip())))


def _parse_sides(text: str) -> tuple[Length, ...]:
    lengths = _parse_lengths(text)
    if len(lengths) not in (1, 2, 4):
        raise InputError("layouts.bad_sides", text=text)
    return lengths * (4 // len(lengths))


def _parse_leading(text: str) -> float:
    leading = float(text.replace(",", ".")) if re.fullmatch(NUMBER, text.strip()) else 0
    if not TIGHTEST_LEADING <= leading <= LOOSEST_LEADING:
        raise InputError("layouts.bad_leading", text=text, least=TIGHTEST_LEADING, most=LOOSEST_LEADING)
    return leading


Share: TypeAlias = Annotated[float, parsed_by(parse_share)]
Repeats: TypeAlias = Annotated[int | str, _or_blanks(parse_count)]
FocusText: TypeAlias = Annotated[str, _or_blanks(lambda text: format_focus(parse_focus(text)))]
FontName: TypeAlias = Annotated[str | Path, parsed_by(lambda text: text), AfterValidator(_find_font)]
Extent: TypeAlias = Annotated[Length | Literal["fill", "auto"], parsed_by(_parse_extent)]
Sides: TypeAlias = Annotated[tuple[Length, ...], parsed_by(_parse_sides)]
Dashes: TypeAlias = Annotated[tuple[Length, ...], parsed_by(_parse_lengths)]
# The usual value, and one for each of some flags. Later flags win.
NamedLength: TypeAlias = Annotated[
    dict[str, Located],
    BeforeValidator(lambda value: value if isinstance(value, dict) else {USUAL: value}),
    WithJsonSchema({"type": ["string", "number", "object"]}),
]

LENGTH_PARSERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("left", "right", "top", "bottom", "min_height"), parse_length),
    **dict.fromkeys(("column_width", "row_height", "gap", "line", "radius", "size"), parse_length),
    "width": _parse_extent,
    "height": _parse_extent,
    "padding": _parse_sides,
    "dash": _parse_lengths,
    "leading": _parse_leading,
}


def length_names_in(box: YamlMap) -> dict[str, str]:
    """Return the keys of a box that name a length, with the names."""
    return {
        key: key_of(value)
        for key, value in box.items()
        if key in LENGTH_PARSERS
        and isinstance(value, Scalar)
        and value[:1].isalpha()
        and normalise(value) not in _EXTENT_WORDS
    }
