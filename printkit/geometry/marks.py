"""What a placed page is made of: plain data that `printkit.pdf` paints without deciding anything."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from printkit.geometry.plane import Rect, Size, Transform

FontFace: TypeAlias = Literal["regular", "italic", "semibold", "bold", "black"]
Flip: TypeAlias = Literal["long", "short"]
Colour: TypeAlias = tuple[int, int, int]

# ("move", (x, y)), ("line", (x, y)), ("curve", (x1, y1, x2, y2, x, y)) or ("close", ()).
Segment: TypeAlias = tuple[Literal["move", "line", "curve", "close"], tuple[float, ...]]
Outline: TypeAlias = Rect | tuple[Segment, ...]


class Shape(NamedTuple):
    outline: Outline
    fill: Colour | None = None
    stroke: Colour | None = None
    line: float = 0
    dash: tuple[float, ...] = ()


class Text(NamedTuple):
    """One run of type, starting at `x` on the baseline `y`."""

    x: float
    y: float
    text: str
    face: FontFace
    size: float
    colour: Colour
    stroke: Colour | None = None
    line: float = 0


class Picture(NamedTuple):
    """A picture that covers `rect`, losing its edges, or is contained in it. It is never stretched."""

    path: Path
    rect: Rect
    fit: Literal["cover", "contain"] = "cover"
    grey: bool = False


class Group(NamedTuple):
    """Marks that are clipped and then moved together. A `reused` group is stored once in the file."""

    marks: tuple["Mark", ...]
    transform: Transform = Transform()
    clip: Outline | None = None
    reused: bool = False


class Link(NamedTuple):
    """An area that leads to a page, counted from 1."""

    rect: Rect
    page: int


class FormField(NamedTuple):
    rect: Rect
    name: str
    size: float


Mark: TypeAlias = Shape | Text | Picture | Group | Link | FormField


class Bookmark(NamedTuple):
    title: str
    depth: int = 0


@dataclass(frozen=True)
class Page:
    size: Size
    marks: tuple[Mark, ...] = ()
    bookmarks: tuple[Bookmark, ...] = ()


@dataclass(frozen=True)
class Document:
    """Pages may be made one at a time as they are painted. Without a title there is no metadata at all."""

    pages: Iterable[Page]
    title: str | None = None
    author: str | None = None
    duplex: Flip | None = None
    attachments: Mapping[str, bytes] = field(default_factory=dict)
