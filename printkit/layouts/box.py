"""The spec of a box: when it appears, where it goes and what it holds."""

from collections.abc import Container, Iterator
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from printkit.files.spec import Key, KeyList, Located, Spec, parse_located
from printkit.files.yaml.tree import YamlMap
from printkit.geometry.fields import Distance
from printkit.geometry.marks import FaceOf, Fit, FontFace, Typeface
from printkit.geometry.units import Length
from printkit.layouts.content import blanks_in
from printkit.layouts.fields import (
    LENGTH_PARSERS,
    LOOSEST_LEADING,
    TIGHTEST_LEADING,
    Dashes,
    Extent,
    FocusText,
    FontName,
    Repeats,
    Share,
    Sides,
    length_names_in,
)

AXES = (("left", "right", "width"), ("top", "bottom", "height"))
_MOST_TRACKS = 100
_KEYS_WITH_BLANKS = (
    "text",
    "colour",
    "outline",
    "shape",
    "fill",
    "stroke",
    "pips",
    "picture",
    "field",
    "tooltip",
    "link",
    "repeat",
    "focus",
    "room_for",
)

Tracks: TypeAlias = Annotated[int, Field(ge=1, le=_MOST_TRACKS)]


class Box(Spec):
    """A rectangle of the page or card. Text values may hold `{name}` blanks that the content fills."""

    # Equal only to itself, which makes it a quick key for a cache.
    __eq__, __hash__ = object.__eq__, object.__hash__

    # Whether, and how often
    parents: KeyList = Field(default=(), alias="in")
    before: Key | None = None
    stands_for: Key | None = None
    when: KeyList = ()
    unless: KeyList = ()
    each: Key | None = None
    repeat: Repeats = 1
    pips: str | None = None
    cases: dict[str, "Box | None"] = {}
    # Where
    left: Distance | None = None
    right: Distance | None = None
    top: Distance | None = None
    bottom: Distance | None = None
    width: Extent = "auto"
    height: Extent = "auto"
    min_height: Distance = Length()
    aspect: Annotated[float, Field(ge=0.01, le=100)] | None = None
    align: Literal["left", "centre", "right"] | None = None
    valign: Literal["top", "middle", "bottom"] | None = None
    turn: float = 0
    twin: bool = False
    opacity: Share = 1
    # How the boxes inside it are arranged
    padding: Sides = ()
    stack: Literal["down", "across"] | None = None
    columns: Tracks | None = None
    rows: Tracks | None = None
    column_width: Distance | None = None
    row_height: Distance | None = None
    gap: Distance = Length()
    clip: bool = False
    # Its own shape
    shape: str = "box"
    fill: str | None = None
    stroke: str | None = None
    line: Distance = Length(points=0.75)
    dash: Dashes = ()
    radius: Distance = Length()
    # What it holds
    text: str | None = None
    size: Distance = Length(ems=1)
    face: FontFace = "regular"
    font: FontName | None = None
    markup: bool = False
    room_for: str | None = None
    colour: str = "ink"
    outline: str | None = None
    leading: Annotated[float, Field(ge=TIGHTEST_LEADING, le=LOOSEST_LEADING)] = 1.25
    wrap: bool = True
    even: bool = False
    condense: Annotated[float, Field(ge=0.25, le=1)] = 1
    picture: Located | None = None
    fit: Fit = "auto"
    focus: FocusText = ""
    drawing: Key | None = None
    field: str | None = None
    tooltip: str | None = None
    link: str | None = None

    @model_validator(mode="wrap")
    @classmethod
    def _defer_named_lengths(cls, data: Any, validate: Any) -> Any:
        """Leave a key that names a length at its default until `with_lengths`."""
        if not isinstance(data, YamlMap):
            return validate(data)
        named = length_names_in(data)
        box = validate(_without(data, named)).model_copy(update={"origin": data}) if named else validate(data)
        return box._drop_third_edge(list(data))

    def _drop_third_edge(self, keys: list[str]) -> Self:
        """Drop the oldest of left, right and width, since two of them place a box. Likewise down."""
        box = self
        for axis in AXES:
            written = [key for key in keys if key in axis and isinstance(getattr(self, key), Length)]
            if len(written) == len(axis):
                box = box.model_copy(update={written[0]: Box.model_fields[written[0]].default})
        return box

    def names_read(self) -> Iterator[tuple[str, str]]:
        """Yield each flag, blank and drawing that the box's own keys read, after the key that reads it."""
        yield from (("when", flag) for flag in self.when)
        yield from (("unless", flag) for flag in self.unless)
        yield from (("drawing", name) for name in (self.drawing,) if name)
        for key in _KEYS_WITH_BLANKS:
            if isinstance(value := getattr(self, key), str):
                yield from ((key, name) for name in blanks_in(value))

    def typeface(self, face: Typeface) -> Typeface:
        return FaceOf(self.font, face) if self.font and isinstance(face, str) else face

    def changed_by(self, case: "Box") -> "Box":
        """Copy the box with every key that `case` writes, `null` included."""
        changes = {key: getattr(case, key) for key in case.origin if key != "in"}
        origin = _without(self.origin, changes)
        for key in changes:
            origin.put(key, case.origin[key], case.origin.lines[key])
        return self.model_copy(update={**changes, "origin": origin})._drop_third_edge(list(origin))

    def named_lengths(self) -> dict[str, str]:
        """Return the keys that name a length, with the names."""
        return length_names_in(self.origin)

    def with_lengths(self, *values: str) -> "Box":
        """Copy the box with a value for each of its `named_lengths`, in their order."""
        pairs = zip(self.named_lengths(), values, strict=True)
        changes = {key: parse_located(LENGTH_PARSERS[key], value) for key, value in pairs}
        return self.model_copy(update=changes)._drop_third_edge(list(self.origin))

    def forms(self) -> list["Box"]:
        """Return the box itself, and then each of its cases."""
        return [self, *filter(None, self.cases.values())]


def _without(keys: YamlMap, unwanted: Container[str]) -> YamlMap:
    kept = YamlMap(keys.where)
    for key, value in keys.items():
        if key not in unwanted:
            kept.put(key, value, keys.lines[key])
    return kept
