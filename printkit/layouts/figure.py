"""A box's own shape or art, with its inks."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias

from printkit.files.yaml.tree import key_of
from printkit.geometry import outlines
from printkit.geometry.marks import Colour, Group, Mark, Outline, Picture, Shape
from printkit.geometry.plane import Rect, Size
from printkit.layouts.arrange import Arranger
from printkit.layouts.expand import Node
from printkit.layouts.layout import Layer, Layout
from printkit.names import suggest
from printkit.notices import Notice

_Tracer: TypeAlias = Callable[[Rect], Outline]

_NO_SHAPE = "none"
_LIGHT_WEIGHT = 0.4
_ICON_LINE = 0.04  # of its width


class _Stencil(NamedTuple):
    """A shape that has yet to be given its rectangle."""

    trace: _Tracer
    fill: Colour | None
    stroke: Colour | None
    line: float
    dash: tuple[float, ...] = ()


class Figure(NamedTuple):
    """`layers` lie under what the box holds. So does the fill of `frame`, while its stroke lies over it."""

    frame: _Stencil | None
    layers: tuple[_Stencil, ...]
    clip: bool

    def around(self, marks: list[Mark], rect: Rect) -> list[Mark]:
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


def figure_of(node: Node, parent: Size, layout: Layout, arranger: Arranger) -> Figure | None:
    box = node.box
    if not (box.fill or box.stroke or box.clip or (layout.art and box.shape != "box")):
        return None
    if (name := _shape_name(node, layout)) == _NO_SHAPE:
        return None
    if name in layout.art and name not in layout.shapes:
        layers = [_layer(layer, node, parent, arranger) for layer in layout.art[name]]
        frame = layers.pop(0) if box.clip else None
        return Figure(frame, tuple(layer for layer in layers if layer.fill or layer.stroke), box.clip)
    frame = _Stencil(
        _tracer(name, layout, arranger.length(box.radius, parent)),
        arranger.colour(node, "fill"),
        arranger.colour(node, "stroke"),
        arranger.line(box, parent),
        tuple([max(arranger.length(length, parent), 0.01) for length in box.dash]),
    )
    return Figure(frame, (), box.clip)


def icon_marks(
    name: str, rect: Rect, ink: Colour, node: Node, layout: Layout, arranger: Arranger
) -> list[Mark]:
    """An icon in a line of text: a picture, a shape in the text's ink, or art in its own."""
    if name in layout.icons:
        return [Picture(layout.icons[name], rect, "contain", arranger.style.theme.greyscale)]
    if name in layout.shapes:
        return [Shape(outlines.traced(layout.shapes[name], rect), ink)]
    return [
        Shape(
            outlines.traced(layer.path, rect),
            arranger.colour(node, "fill", layer.fill) if layer.fill else None,
            arranger.colour(node, "stroke", layer.stroke) if layer.stroke and layer.weight else None,
            layer.weight * _ICON_LINE * rect.width,
        )
        for layer in layout.art[name]
    ]


def _shape_name(node: Node, layout: Layout) -> str:
    """The first that exists of the shapes that the box names, with commas between them."""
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


def _layer(layer: Layer, node: Node, parent: Size, arranger: Arranger) -> _Stencil:
    """A `fill` on the box makes a line drawing: it replaces the layers' own, and every layer is outlined."""
    fill, stroke, weight = layer.fill, layer.stroke, layer.weight
    if node.box.fill:
        fill, stroke, weight = fill and node.box.fill, None, weight or _LIGHT_WEIGHT
    return _Stencil(
        partial(outlines.traced, layer.path),
        arranger.colour(node, "fill", fill) if fill else None,
        arranger.colour(node, "stroke", stroke) if weight else None,
        arranger.line(node.box, parent, weight),
    )
