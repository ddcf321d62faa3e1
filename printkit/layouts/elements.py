"""What one placed box shows: its shape, picture, drawing, text, form field and link."""

from collections.abc import Iterator
from pathlib import Path

from printkit.errors import InputError
from printkit.files.templates import local_path
from printkit.files.yaml_tree import key_of
from printkit.geometry import outlines
from printkit.geometry.marks import Colour, FormField, Group, Link, Mark, Outline, Picture, Shape, Text
from printkit.geometry.plane import Rect, Size, Transform
from printkit.layouts.arrange import ALIGNED, Arranger, too_small
from printkit.layouts.content import fill, look_up
from printkit.layouts.expand import Node
from printkit.layouts.layout import Layer, Layout
from printkit.names import suggest

_NO_SHAPE = "none"


class Elements:
    """The marks of `node`, placed at `rect` in a parent of size `parent`."""

    __slots__ = ("arranger", "box", "inner", "node", "parent", "rect")

    def __init__(self, node: Node, rect: Rect, parent: Size, arranger: Arranger) -> None:
        self.node, self.box, self.rect, self.parent, self.arranger = node, node.box, rect, parent, arranger
        self.inner = rect.inset(*arranger.padding(node.box, parent)) if node.box.padding else rect

    def painted(self, marks: list[Mark], layout: Layout) -> list[Mark]:
        """`marks` with the box's own shape: its fill lies under them, and its stroke over them."""
        box = self.box
        if not (box.fill or box.stroke or box.clip or (layout.art and box.shape != "box")):
            return marks
        if (name := self._shape_name(layout)) == _NO_SHAPE:
            return marks
        if name in layout.art and name not in layout.shapes:
            layers = [self._layer(layer) for layer in layout.art[name]]
            if not box.clip:
                return [*filter(_shows, layers), *marks]
            shape, marks = layers[0], [*filter(_shows, layers[1:]), *marks]
        else:
            shape = self._shape(self._outline(name, layout))
        if box.clip:
            marks = [Group(tuple(marks), clip=shape.outline)]
        if not marks:
            return [shape] if _shows(shape) else []
        below, above = shape._replace(stroke=None), shape._replace(fill=None)
        return [*([below] if below.fill else []), *marks, *([above] if above.stroke else [])]

    def _shape_name(self, layout: Layout) -> str:
        """The first that exists of the shapes that the box names, with commas between them."""
        if self.box.shape == "box":
            return "box"
        names = [key_of(self._filled("shape", name)) for name in self.box.shape.split(",")]
        groups = (outlines.BASIC_SHAPES, layout.shapes, layout.art, (_NO_SHAPE,))
        for name in names:
            if any(name in group for group in groups):
                return name
        known = [name for group in groups for name in group]
        raise self.node.error(f"there is no shape '{names[0]}'. {suggest(names[0], known)}", "shape")

    def _outline(self, name: str, layout: Layout) -> Outline:
        rect = self.rect
        if name == "box":
            return outlines.rounded(rect, self.arranger.length(self.box.radius, self.parent))
        if name == "ellipse":
            return outlines.ellipse(rect)
        if name == "line":
            x, y = rect.centre
            lying = rect.width >= rect.height
            return (
                outlines.line(rect.x, y, rect.right, y) if lying else outlines.line(x, rect.y, x, rect.bottom)
            )
        return outlines.traced(layout.shapes[name], rect)

    def _shape(self, outline: Outline) -> Shape:
        dash = tuple(max(self.arranger.length(length, self.parent), 0.01) for length in self.box.dash)
        return Shape(outline, self._colour("fill"), self._colour("stroke"), self._line(), dash)

    def _layer(self, layer: Layer) -> Shape:
        """A `fill` on the box replaces the layers' own, which makes a line drawing of any art."""
        fill = self._colour("fill", self.box.fill or layer.fill) if layer.fill else None
        stroke = self._colour("stroke", layer.stroke) if layer.weight else None
        return Shape(outlines.traced(layer.path, self.rect), fill, stroke, self._line(layer.weight))

    def contents(self) -> Iterator[Mark]:
        box = self.box
        if box.picture and (name := self._filled("picture")):
            path = local_path(box.picture) if name == box.picture else Path(name)
            yield Picture(path, self.inner, box.fit, self.arranger.style.theme.greyscale)
        if box.drawing:
            yield from self._drawing(box.drawing)
        if self.node.spans:
            yield from self._text()
        if box.field and (name := self._filled("field")):
            yield FormField(self.inner, name, self.arranger.length(box.size, self.parent))
        if box.link and (page := self._filled("link")).isdecimal():
            yield Link(self.rect, int(page))

    def _drawing(self, name: str) -> tuple[Mark, ...]:
        try:
            drawing = look_up(name, self.node.content)
        except InputError as error:
            raise self.node.error(error, "drawing") from None
        if drawing and not callable(drawing):
            raise self.node.error(f"'{name}' is not a drawing.", "drawing")
        return tuple(drawing(self.inner)) if drawing else ()

    def _text(self) -> Iterator[Mark]:
        box, room, measurer = self.box, self.inner, self.arranger.style.measurer
        paragraph, fits = self.arranger.paragraph(self.node, room.size, self.parent)
        size = paragraph.size
        if not fits:
            text = "".join(text for text, _ in self.node.spans)
            raise too_small(self.node, f"even at {size:.3g} pt, '{text[:60]}' needs")
        colour, stroke = self._colour("colour"), self._colour("outline")
        if colour is None:
            return
        top = room.y + (room.height - paragraph.height(box.leading)) * ALIGNED[box.valign or "top"]
        # Capitals are centred in their line, so that a lone numeral sits in the middle of its box.
        baseline = top + size * (box.leading + measurer.cap_height(box.face)) / 2
        for line in paragraph.lines:
            x = room.x + (room.width - line.width) * ALIGNED[box.align or "left"]
            runs = []
            for text, face in line.spans:
                runs.append(
                    Text(x, baseline, text, face, size, colour, stroke, self._line() if stroke else 0)
                )
                x += size * measurer.width(text, face)
            if box.condense < 1 and line.width > room.width:
                scale = room.width / line.width
                yield Group(tuple(runs), Transform(a=scale, e=room.x - runs[0].x * scale))
            else:
                yield from runs
            baseline += size * box.leading

    def _line(self, weight: float = 1) -> float:
        line = weight * self.arranger.length(self.box.line, self.parent)
        return max(line, self.arranger.style.theme.thinnest_line)

    def _filled(self, key: str, instead: str | None = None) -> str:
        try:
            return fill(instead or getattr(self.box, key) or "", self.node.content)
        except InputError as error:
            raise self.node.error(error, key) from None

    def _colour(self, key: str, instead: str | None = None) -> Colour | None:
        name = self._filled(key, instead)
        try:
            return self.arranger.style.colour(name)
        except InputError as error:
            raise self.node.error(error, key) from None


def _shows(shape: Shape) -> bool:
    return bool(shape.fill or shape.stroke)
