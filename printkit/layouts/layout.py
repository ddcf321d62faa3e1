"""The spec of a layout: named boxes, where they go and what they hold."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import AfterValidator, Field, model_validator

from printkit import limits
from printkit.errors import InputError
from printkit.files.spec import Key, KeyList, Located, Spec, load, parsed_by
from printkit.files.yaml_tree import Keys
from printkit.geometry.marks import FontFace
from printkit.geometry.path_data import parse_path_data
from printkit.geometry.units import Length, parse_length
from printkit.layouts.content import LayoutText, blanks_in
from printkit.layouts.fields import Distance
from printkit.names import normalise, suggest

_AXES = (("left", "right", "width"), ("top", "bottom", "height"))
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
    "link",
)


def _extent(text: str) -> Length | str:
    return normalise(text) if normalise(text) in ("fill", "auto") else parse_length(text)


def _lengths(text: str) -> tuple[Length, ...]:
    return tuple(map(parse_length, re.split(r"\s+(?=[-+\d.])", text.strip())))


def _sides(text: str) -> tuple[Length, ...]:
    lengths = _lengths(text)
    if len(lengths) not in (1, 2, 4):
        raise InputError(
            f"'{text}' should be one length, two (down, across) or four (top, right, bottom, left)."
        )
    return lengths * (4 // len(lengths))


def _path_data(text: str) -> str:
    parse_path_data(text)
    return str(text)


Extent: TypeAlias = Annotated[Length | Literal["fill", "auto"], parsed_by(_extent)]
PathData: TypeAlias = Annotated[str, parsed_by(_path_data)]
Words: TypeAlias = Annotated[str, AfterValidator(LayoutText)]
Tracks: TypeAlias = Annotated[int, Field(ge=1, le=_MOST_TRACKS)]


class Layer(Spec):
    """One outline of a piece of art. `weight` is its line's thickness, as a multiple of the box's."""

    path: PathData
    fill: str | None = None
    stroke: str | None = None
    weight: Annotated[float, Field(ge=0, le=100)] = 1


class Box(Spec):
    """A rectangle of the page or card. Text values may hold `{name}` blanks that the content fills."""

    # Equal only to itself, which makes it a quick key for remembered work.
    __eq__, __hash__ = object.__eq__, object.__hash__

    # Whether, and how often
    parents: KeyList = Field(default=(), alias="in")
    before: Key | None = None
    when: KeyList = ()
    unless: KeyList = ()
    each: Key | None = None
    repeat: Annotated[int, Field(ge=0, le=_MOST_TRACKS**2)] = 1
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
    # How the boxes inside it are arranged
    padding: Annotated[tuple[Length, ...], parsed_by(_sides)] = ()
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
    dash: Annotated[tuple[Length, ...], parsed_by(_lengths)] = ()
    radius: Distance = Length()
    # What it holds
    text: str | None = None
    size: Distance = Length(ems=1)
    face: FontFace = "regular"
    colour: str = "ink"
    outline: str | None = None
    leading: Annotated[float, Field(ge=0.5, le=5)] = 1.25
    wrap: bool = True
    condense: Annotated[float, Field(ge=0.25, le=1)] = 1
    picture: Located | None = None
    fit: Literal["cover", "contain"] = "cover"
    drawing: Key | None = None
    field: str | None = None
    link: str | None = None

    @model_validator(mode="wrap")
    @classmethod
    def _newest_placement(cls, data: Any, validate: Any) -> Any:
        box = validate(data)
        return box._placed_by(list(data)) if isinstance(data, Keys) else box

    def _placed_by(self, keys: list[str]) -> Self:
        """Two of left, right and width place a box, so of three the oldest gives way. Likewise down."""
        box = self
        for axis in _AXES:
            given = [key for key in keys if key in axis and isinstance(getattr(self, key), Length)]
            if len(given) == len(axis):
                box = box.model_copy(update={given[0]: Box.model_fields[given[0]].default})
        return box

    def names_read(self) -> Iterator[tuple[str, str]]:
        """Each flag, blank and drawing that the box's own keys ask for, after the key that asks."""
        yield from (("when", flag) for flag in self.when)
        yield from (("unless", flag) for flag in self.unless)
        yield from (("drawing", name) for name in (self.drawing,) if name)
        for key in _KEYS_WITH_BLANKS:
            yield from ((key, name) for name in blanks_in(getattr(self, key) or ""))

    def changed_by(self, case: "Box") -> "Box":
        """This box with every key that `case` writes, `null` included."""
        changes = {key: getattr(case, key) for key in case.origin if key != "in"}
        order = [key for key in self.origin if key not in changes] + list(changes)
        return self.model_copy(update=changes)._placed_by(order)


class Layout(Spec):
    """A page or a card. Boxes are painted in the order written; a box set to `null` is removed."""

    __eq__, __hash__ = object.__eq__, object.__hash__

    description: str = ""
    part: Key | None = None
    words: dict[str, Words | list[Words]] = {}
    shapes: dict[str, PathData] = {}
    art: dict[str, Annotated[list[Layer], Field(min_length=1)]] = {}
    pips: dict[str, list[tuple[float, float]]] = {}
    boxes: dict[str, Box | None] = {}

    def lines(self, name: str) -> list[str]:
        """The word called `name` as a list, whether it is one, a single text or missing."""
        words = self.words.get(name, [])
        return [words] if isinstance(words, str) else words

    def names_read_by(self, box: Box) -> list[str]:
        """All that one appearance of `box` may ask the content for, in any of its cases."""
        cases = {flag: case for flag, case in box.cases.items() if case}
        forms = (box, *cases.values())
        names = [*cases, *(name for form in forms for _, name in form.names_read())]
        if any(form.shape != "box" for form in forms):
            inks = {
                ink for layers in self.art.values() for layer in layers for ink in (layer.fill, layer.stroke)
            }
            names += [name for ink in inks if ink for name in blanks_in(ink)]
        return names

    @cached_property
    def children(self) -> dict[str | None, list[tuple[str, Box]]]:
        """The boxes in each box, in order. Those under None lie directly on the page or card."""
        names = [name for name, box in self.boxes.items() if box]
        for name, box in self.boxes.items():
            if box and box.before in names and box.before != name:
                names.remove(name)
                names.insert(names.index(box.before), name)
        children: dict[str | None, list[tuple[str, Box]]] = {}
        for name in names:
            if box := self.boxes[name]:
                for parent in box.parents or (None,):
                    children.setdefault(parent, []).append((name, box))
        return children

    @model_validator(mode="after")
    def _boxes_form_a_tree(self) -> Self:
        boxes = {name: box for name, box in self.boxes.items() if box}
        for name, box in boxes.items():
            for key, other in (*(("in", parent) for parent in box.parents), ("before", box.before)):
                if other and other not in self.boxes:
                    raise box.error(key, f"there is no box '{other}'. {suggest(other, self.boxes)}")
            self._require_purpose(name, box)
            ancestors = {name}
            for _ in range(limits.YAML_DEPTH):
                ancestors = {parent for inner in ancestors & boxes.keys() for parent in boxes[inner].parents}
            if ancestors:
                raise box.error(
                    "in", f"box '{name}' lies inside itself, or over {limits.YAML_DEPTH} boxes deep."
                )
        return self

    def _require_purpose(self, name: str, box: Box) -> None:
        """A loose box that shows nothing is nearly always a misspelt attempt to change another."""
        shows = box.text or box.fill or box.stroke or box.picture or box.drawing or box.field or box.link
        holds = any(other and name in other.parents for other in self.boxes.values())
        if not (shows or holds or box.parents or box.cases or box.stack):
            others = [other for other in self.boxes if other != name]
            mend = suggest(name, others) if others else "Give it text, a fill or a picture."
            raise InputError(
                f"box '{name}' is new and shows nothing. {mend}", where=self.origin["boxes"].lines[name]
            )


def load_layout(*names: str | Path) -> Layout:
    return load(Layout, "layouts", *names)
