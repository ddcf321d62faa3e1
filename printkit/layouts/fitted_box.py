"""A box fitted to a size, with its text and shape. Only its position is open, so any page can reuse it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

from printkit.errors import InputError
from printkit.files.migrations import is_in_working_folder
from printkit.files.yaml.tree import key_of, where_of
from printkit.geometry import outlines
from printkit.geometry.framing import Framing, parse_focus
from printkit.geometry.marks import (
    Colour,
    FormField,
    Group,
    Link,
    Mark,
    Outline,
    Picture,
    Shape,
    Stamp,
)
from printkit.geometry.plane import Rect, Size, turn
from printkit.geometry.units import Length
from printkit.layouts.arranger import Arranger
from printkit.layouts.content import Drawing, blanks_in, look_up
from printkit.layouts.fitted_text import FittedText
from printkit.layouts.layout import Layer, Layout
from printkit.layouts.nodes import Node
from printkit.names import suggest
from printkit.notices import Notice
from printkit.run import warn

# A box, and how far its slot lies across and down its parent.
BoxInSlot: TypeAlias = tuple["FittedBox", float, float]
_Tracer: TypeAlias = Callable[[Rect], Outline]

_NO_SHAPE = "none"
_FITTED_IN_ONE_PARENT = 128  # enough for a grid's cells, with any card in them
_MOST_PARENTS = 128
_MOST_BOXES_IN_STAMP = 2
_LIGHT_WEIGHT = 0.4  # of the box's line, for a layer of art that has no line of its own


def fit_boxes(
    nodes: Sequence[Node], slots: Sequence[Rect], parent: Size, layout: Layout, arranger: Arranger
) -> list[BoxInSlot]:
    """Fit each node to its slot."""
    fit = arranger.style.memoize(_fitter, _MOST_PARENTS)(parent, layout, arranger)
    return [
        (fit(node, width, height), x, y) for node, (x, y, width, height) in zip(nodes, slots, strict=True)
    ]


def _fitter(parent: Size, layout: Layout, arranger: Arranger) -> Callable[[Node, float, float], "FittedBox"]:
    """Return what fits boxes in one parent. Its cache has short keys, since every cell is looked up there."""

    @lru_cache(_FITTED_IN_ONE_PARENT)
    def fit(node: Node, width: float, height: float) -> FittedBox:
        return FittedBox(node, width, height, parent, layout, arranger)

    return fit


def draw_boxes(boxes: Iterable[BoxInSlot], left: float, top: float, background: Colour | None) -> list[Mark]:
    """Draw `boxes` in a parent whose inside starts at this point, and has the colour `background`."""
    marks: list[Mark] = []
    for box, across, down in boxes:
        if not box.is_stamped:
            own = box.draw_at(left + across, top + down, background)
            marks += own
            if box.twin:
                marks.append(Group(tuple(own), turn(180, Rect(left, top, *box.parent).centre)))
        elif stamp := box.stamp(background):
            marks.append(Stamp(stamp, left + across, top + down))
        background = box.covering_fill or background
    return marks


def _with_size(node: Node, points: float) -> Node:
    return replace(node, box=node.box.model_copy(update={"size": Length(points)}))


class FittedBox:
    """What `node` shows in a slot of this width and height, in a parent of size `parent`."""

    def __init__(
        self, node: Node, width: float, height: float, parent: Size, layout: Layout, arranger: Arranger
    ) -> None:
        box = node.box
        self.node, self.parent, self.arranger, self.twin = node, parent, arranger, box.twin
        self.opacity = box.opacity
        self.degrees = box.turn + (180 if node.spot and node.spot[1] > 50 else 0)
        self.in_slot, self.size, self.inner, room = arranger.extents(box, width, height, parent)
        self.on_its_side = box.turn % 180 == 90
        self.picture = self._picture() if box.picture else None
        self.drawing = self._drawing(box.drawing) if box.drawing else None
        self.text = FittedText(node, room, parent, layout, arranger) if node.paragraphs else None
        self.field = node.filled("field") if box.field else ""
        self.link = node.filled("link") if box.link else ""
        self.figure = _build_figure(node, parent, layout, arranger)
        self.fill = self.figure.frame.fill if self.figure and self.figure.frame and box.opacity == 1 else None
        # A plain box that covers its parent lies behind the boxes after it.
        covers = box.shape == "box" and width >= parent.width and height >= parent.height
        self.covering_fill = self.fill if covers else None
        slots = arranger.arrange(node, room, parent) if node.children else ()
        self.children = fit_boxes(node.children, slots, room, layout, arranger) if slots else ()
        if box.even and len(sizes := {child.text.size for child, _, _ in self.children if child.text}) > 1:
            evened = [_with_size(child, min(sizes)) for child in node.children]
            self.children = fit_boxes(evened, slots, room, layout, arranger)
        self.is_stamped: bool = self._suits_a_stamp(layout)
        self._stamps: dict[Colour | None, tuple[Mark, ...]] = {}  # by background

    def _suits_a_stamp(self, layout: Layout) -> bool:
        """Say whether it is a small part of a list's entry, such as a cell, with only shapes and text."""
        node = self.node
        return (
            node.count <= _MOST_BOXES_IN_STAMP
            and node.name in layout.boxes_in_lists
            and not (self.picture or self.drawing or self.field or self.link or self.twin or self.opacity < 1)
            and all(child.is_stamped for child, _, _ in self.children)
        )

    def stamp(self, background: Colour | None) -> tuple[Mark, ...]:
        """Draw the box at the origin, only once, since the painter knows a stamp by its identity."""
        if background not in self._stamps:
            self._stamps[background] = tuple(self.draw_at(0, 0, background))
        return self._stamps[background]

    def draw_at(self, x: float, y: float, background: Colour | None) -> list[Mark]:
        """Draw the box with its slot's top left corner at this point."""
        across, down, width, height = self.in_slot
        x, y = x + across, y + down
        centre = x + width / 2, y + height / 2
        if self.on_its_side:
            x, y = centre[0] - height / 2, centre[1] - width / 2
        left, top = x + self.inner.x, y + self.inner.y
        marks = self._draw_art(Rect(left, top, *self.inner.size)) if self.picture or self.drawing else []
        if self.text:
            marks += self.text.draw_at(left, top, self.fill or background)
        if self.field:
            size = self.arranger.length(self.node.box.size, self.parent)
            tooltip = self.node.filled("tooltip") if self.node.box.tooltip else self.field.replace("_", " ")
            marks.append(FormField(Rect(left, top, *self.inner.size), self.field, size, tooltip))
        if self.link.isdecimal():
            marks.append(Link(Rect(x, y, *self.size), int(self.link)))
        if self.children:
            marks += draw_boxes(self.children, left, top, self.fill or background)
        if self.figure:
            marks = self.figure.draw_around(marks, Rect(x, y, *self.size))
        if self.opacity < 1:
            marks = [Group(tuple(marks), opacity=self.opacity)]
        return [Group(tuple(marks), turn(self.degrees, centre))] if self.degrees else marks

    def _draw_art(self, room: Rect) -> list[Mark]:
        marks: list[Mark] = [self.picture._replace(rect=room)] if self.picture else []
        return [*marks, *self.drawing(room)] if self.drawing else marks

    def _picture(self) -> Picture | None:
        """Frame the box's picture: as the box says, or else, if a blank chooses it, as the user asks."""
        if not (path := self._picture_file()):
            return None
        box, theme = self.node.box, self.arranger.style.theme
        framing: Framing = self.node.content["framing"] if blanks_in(box.picture or "") else Framing()
        fit, focus = framing.for_mark()
        if box.fit != "auto":
            fit, focus = box.fit, framing.focus
        text = self.node.filled("focus")
        try:
            return Picture(path, self.inner, fit, theme.greyscale, parse_focus(text) or focus, theme.low_ink)
        except InputError as error:
            raise self.node.error(error.notice, "focus") from None

    def _picture_file(self) -> Path | None:
        written, name = self.node.box.picture, self.node.filled("picture")
        if not (written and name):
            return None
        first = next(iter(blanks_in(written)), "") if written.startswith("{") else ""
        where = where_of(written)
        # A path that printkit gives already starts from the right folder.
        if not where or first == "picture" or isinstance(self.node.content.get(first), Path):
            return Path(name)
        if name != written and is_in_working_folder(name, where.file.parent, self.arranger.style.files):
            warn("layouts.pictures_in_working_folder", self.node.box.where("picture"), name=str(written))
            return Path(name)
        return where.file.parent / name

    def _drawing(self, name: str) -> Drawing | None:
        try:
            drawing = look_up(name, self.node.content)
        except InputError as error:
            raise self.node.error(error.notice, "drawing") from None
        if drawing and not callable(drawing):
            raise self.node.error(Notice("layouts.not_a_drawing", name=name), "drawing")
        return drawing or None


class _UnplacedShape(NamedTuple):
    """A shape that has yet to be given its rectangle."""

    trace: _Tracer
    fill: Colour | None
    stroke: Colour | None
    line: float
    dash: tuple[float, ...] = ()


class _Figure(NamedTuple):
    """A box's own shape or art.

    `layers` lie under what the box holds. So does the fill of `frame`, while its stroke lies over it.
    """

    frame: _UnplacedShape | None
    layers: tuple[_UnplacedShape, ...]
    clip: bool

    def draw_around(self, marks: list[Mark], rect: Rect) -> list[Mark]:
        if self.layers:
            marks = [*(Shape(layer.trace(rect), *layer[1:]) for layer in self.layers), *marks]
        if not self.frame:
            return marks
        trace, fill, stroke, line, dash = self.frame
        outline = trace(rect)
        if self.clip:
            marks = [Group(tuple(marks), clip=outline)]
        if not marks:
            return [Shape(outline, fill, stroke, line, dash)] if fill or stroke else []
        if fill:
            marks.insert(0, Shape(outline, fill, None, line, dash))
        if stroke:
            marks.append(Shape(outline, None, stroke, line, dash))
        return marks


def _build_figure(node: Node, parent: Size, layout: Layout, arranger: Arranger) -> _Figure | None:
    box = node.box
    if not (box.fill or box.stroke or box.clip or (layout.art and box.shape != "box")):
        return None
    if (name := _shape_name(node, layout)) == _NO_SHAPE:
        return None
    if name in layout.art and name not in layout.shapes:
        layers = [_build_layer(layer, node, parent, arranger) for layer in layout.art[name]]
        frame = layers.pop(0) if box.clip else None
        return _Figure(frame, tuple(layer for layer in layers if layer.fill or layer.stroke), box.clip)
    frame = _UnplacedShape(
        _tracer(name, layout, arranger.length(box.radius, parent)),
        arranger.colour(node, "fill"),
        arranger.colour(node, "stroke"),
        arranger.line(box, parent),
        tuple([max(arranger.length(length, parent), 0.01) for length in box.dash]),
    )
    return _Figure(frame, (), box.clip)


def _shape_name(node: Node, layout: Layout) -> str:
    """Return the first shape that exists among those that the box names, with commas between them."""
    if node.box.shape == "box":
        return "box"
    names = [key_of(node.filled("shape", name)) for name in node.box.shape.split(",")]
    groups = (outlines.BASIC_SHAPES, layout.shapes, layout.art, (_NO_SHAPE,))
    for name in names:
        if any(name in group for group in groups):
            return name
    if not any(names):  # Such as an empty cell.
        return _NO_SHAPE
    known = [name for group in groups for name in group]
    raise node.error(
        Notice("layouts.unknown_shape", name=names[0], suggestion=suggest(names[0], known)), "shape"
    )


def _tracer(name: str, layout: Layout, radius: float) -> _Tracer:
    if name == "box":
        return partial(outlines.rounded, radius=radius) if radius > 0 else lambda rect: rect
    if name == "ellipse":
        return outlines.ellipse
    return _line_along if name == "line" else partial(outlines.traced, layout.shapes[name])


def _line_along(rect: Rect) -> Outline:
    x, y = rect.centre
    lying = rect.width >= rect.height
    return outlines.line(rect.x, y, rect.right, y) if lying else outlines.line(x, rect.y, x, rect.bottom)


def _build_layer(layer: Layer, node: Node, parent: Size, arranger: Arranger) -> _UnplacedShape:
    fill, stroke, weight = layer.fill, layer.stroke, layer.weight
    # A `fill` on the box makes a line drawing: it replaces the layers' own, and every layer is outlined.
    if node.box.fill:
        fill, stroke, weight = fill and node.box.fill, None, weight or _LIGHT_WEIGHT
    return _UnplacedShape(
        partial(outlines.traced, layer.path),
        arranger.colour(node, "fill", fill) if fill else None,
        arranger.colour(node, "stroke", stroke) if weight else None,
        arranger.line(node.box, parent, weight),
    )
