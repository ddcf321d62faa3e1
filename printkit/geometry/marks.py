"""What a placed page is made of: plain data that `printkit.pdf` paints without deciding anything."""

from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from printkit.geometry.plane import Rect, Transform

FontFace: TypeAlias = Literal["regular", "italic", "semibold", "bold", "bold-italic", "black"]
Flip: TypeAlias = Literal["long", "short"]
Colour: TypeAlias = tuple[int, int, int]

# ("move", (x, y)), ("line", (x, y)), ("curve", (x1, y1, x2, y2, x, y)) or ("close", ()).
Segment: TypeAlias = tuple[Literal["move", "line", "curve", "close"], tuple[float, ...]]
Outline: TypeAlias = Rect | tuple[Segment, ...]


class FaceOf(NamedTuple):
    """A face of another font than the document's, which is given by its file or its installed name."""

    font: str | Path
    face: FontFace


Typeface: TypeAlias = FontFace | FaceOf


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
    face: Typeface
    size: float
    colour: Colour
    stroke: Colour | None = None
    line: float = 0


class Picture(NamedTuple):
    """A picture that covers `rect`, losing its edges, or is contained in it. It is never stretched.

    `focus` is the point to keep nearest the middle, across and down the picture from 0 to 1.
    """

    path: Path
    rect: Rect
    fit: Literal["cover", "contain"] = "cover"
    grey: bool = False
    focus: tuple[float, float] = (0.5, 0.5)


class Group(NamedTuple):
    """Marks that are clipped and then moved together. A `reused` group is stored once in the file."""

    marks: tuple["Mark", ...]
    transform: Transform = Transform()
    clip: Outline | None = None
    reused: bool = False
    opacity: float = 1


class Link(NamedTuple):
    """An area that leads to a page, counted from 1."""

    rect: Rect
    page: int


class FormField(NamedTuple):
    rect: Rect
    name: str
    size: float
    tooltip: str


class SourcePage(NamedTuple):
    """A page of the document's `source`, counted from 1, fitted into `rect` under all other marks."""

    rect: Rect
    number: int


Mark: TypeAlias = Shape | Text | Picture | Group | Link | FormField | SourcePage
