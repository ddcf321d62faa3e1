"""What a placed page is made of: plain data that `printkit.pdf` paints without deciding anything."""

from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from printkit.geometry.plane import Rect, Transform

FontFace: TypeAlias = Literal["regular", "italic", "semibold", "bold", "bold-italic", "black"]
Flip: TypeAlias = Literal["long", "short"]
Fit: TypeAlias = Literal["auto", "whole", "cover", "contain"]
Colour: TypeAlias = tuple[int, int, int]

Verb: TypeAlias = Literal["move", "line", "curve", "close"]
# ("move", (x, y)), ("line", (x, y)), ("curve", (x1, y1, x2, y2, x, y)) or ("close", ()).
Segment: TypeAlias = tuple[Verb, tuple[float, ...]]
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
    """One run of type, starting at `x` on the baseline `y`.

    Emphasis must look `bolder_than` the face around it, so it is thickened where the two share a font.
    """

    x: float
    y: float
    text: str
    face: Typeface
    size: float
    colour: Colour
    stroke: Colour | None = None
    line: float = 0
    bolder_than: Typeface | None = None


class Focus(NamedTuple):
    """A crop: the point of a picture to keep nearest the middle, from 0 to 1, and how far to enlarge it."""

    across: float = 0.5
    down: float = 0.5
    zoom: float = 1  # At 1 the picture just covers its window.


class Picture(NamedTuple):
    """A picture in the window `rect`. It is never stretched.

    To `cover` the window it is cropped. Shown `whole`, it has the rest filled to match, which `contain`
    leaves empty. With `auto` it covers if it has a `focus` or would lose only a sliver, and else is whole.
    """

    path: Path
    rect: Rect
    fit: Fit = "auto"
    grey: bool = False
    focus: Focus | None = None
    low_ink: bool = False
    trim: Rect | None = None  # what is left of the window once the paper is cut
    safe: Rect | None = None  # where in it a whole picture goes

    @property
    def is_zoomed(self) -> bool:
        """Whether its crop enlarges it more than its window needs."""
        return self.fit in ("auto", "cover") and self.focus is not None and self.focus.zoom > 1

    def at_origin(self) -> "Picture":
        """Move it to (0, 0) and round it, so that the same picture in the same window is equal anywhere."""

        def moved(rect: Rect) -> Rect:
            x, y = round(rect.x - self.rect.x, 2), round(rect.y - self.rect.y, 2)
            return Rect(x, y, max(round(rect.width, 2), 0.01), max(round(rect.height, 2), 0.01))

        trim, safe = (rect and moved(rect) for rect in (self.trim, self.safe))
        return self._replace(rect=moved(self.rect), trim=trim, safe=safe)


class Group(NamedTuple):
    """Marks that are clipped and then moved together. A `reused` group is stored once in the file."""

    marks: tuple["Mark", ...]
    transform: Transform = Transform()
    clip: Outline | None = None
    reused: bool = False
    opacity: float = 1


class Stamp(NamedTuple):
    """A few shapes and texts, moved by `x` and `y`. The same `marks` recur, and are cheap to paint again."""

    marks: tuple["Mark", ...]
    x: float
    y: float


class Link(NamedTuple):
    """An area that leads to a page, counted from 1."""

    rect: Rect
    page: int


class FormField(NamedTuple):
    rect: Rect
    name: str
    size: float
    tooltip: str


class SourcePdf(NamedTuple):
    """An existing PDF, whose pages a document shows."""

    name: str
    content: bytes


class SourcePage(NamedTuple):
    """A page of an existing PDF, counted from 1, fitted into `rect` under all other marks."""

    rect: Rect
    source: SourcePdf
    number: int


Mark: TypeAlias = Shape | Text | Picture | Group | Stamp | Link | FormField | SourcePage
