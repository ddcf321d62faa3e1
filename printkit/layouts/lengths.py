"""The keys of a box that hold lengths, and how each is read.

Such a key may give the name of one of the layout's `lengths` in place of a value. A theme can change those,
so the matters of scale in which large print differs need no case in the layout.
"""

import re
from collections.abc import Callable
from typing import Annotated, Literal, TypeAlias

from pydantic import BeforeValidator, WithJsonSchema

from printkit.errors import InputError
from printkit.files.spec import Located, parsed_by
from printkit.files.yaml.tree import Scalar, YamlMap, key_of
from printkit.geometry.units import NUMBER, Length, parse_length
from printkit.names import normalise

USUAL = "usual"
TIGHTEST_LEADING, LOOSEST_LEADING = 0.5, 5

_WORDS = ("fill", "auto")


def _extent(text: str) -> Length | str:
    return normalise(text) if normalise(text) in _WORDS else parse_length(text)


def _several(text: str) -> tuple[Length, ...]:
    return tuple(map(parse_length, re.split(r"\s+(?=[-+\d.])", text.strip())))


def _sides(text: str) -> tuple[Length, ...]:
    lengths = _several(text)
    if len(lengths) not in (1, 2, 4):
        raise InputError("layouts.bad_sides", text=text)
    return lengths * (4 // len(lengths))


def _leading(text: str) -> float:
    leading = float(text.replace(",", ".")) if re.fullmatch(NUMBER, text.strip()) else 0
    if not TIGHTEST_LEADING <= leading <= LOOSEST_LEADING:
        raise InputError("layouts.bad_leading", text=text, least=TIGHTEST_LEADING, most=LOOSEST_LEADING)
    return leading


Extent: TypeAlias = Annotated[Length | Literal["fill", "auto"], parsed_by(_extent)]
Sides: TypeAlias = Annotated[tuple[Length, ...], parsed_by(_sides)]
Dashes: TypeAlias = Annotated[tuple[Length, ...], parsed_by(_several)]
# The usual value, and one for each of some flags. Later flags win.
NamedLength: TypeAlias = Annotated[
    dict[str, Located],
    BeforeValidator(lambda value: value if isinstance(value, dict) else {USUAL: value}),
    WithJsonSchema({"type": ["string", "number", "object"]}),
]

PARSERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("left", "right", "top", "bottom", "min_height"), parse_length),
    **dict.fromkeys(("column_width", "row_height", "gap", "line", "radius", "size"), parse_length),
    "width": _extent,
    "height": _extent,
    "padding": _sides,
    "dash": _several,
    "leading": _leading,
}


def names_in(box: YamlMap) -> dict[str, str]:
    """The keys of a box that name a length, with the names."""
    return {
        key: key_of(value)
        for key, value in box.items()
        if key in PARSERS
        and isinstance(value, Scalar)
        and value[:1].isalpha()
        and normalise(value) not in _WORDS
    }
