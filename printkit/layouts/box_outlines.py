"""Each box's outline and name, drawn over a page for someone who is editing its layout."""

from collections.abc import Iterable, Iterator

from printkit.geometry import outlines
from printkit.geometry.colours import WHITE
from printkit.geometry.marks import Colour, Mark, Shape, Text
from printkit.geometry.plane import Rect, Transform, turn
from printkit.layouts.fitted_box import BoxInSlot
from printkit.layouts.text.typesetting import Measurer

_COLOURS: tuple[Colour, ...] = ((214, 0, 132), (0, 102, 230), (0, 135, 70), (204, 85, 0))  # by depth
_LINE, _LABEL_PADDING = 0.35, 1.0
# Names grow with the page, so that they can be read with all of it on a screen.
_SMALLEST_TYPE, _LARGEST_TYPE, _EMS_ACROSS = 5.0, 9.0, 60


def draw_box_outlines(boxes: Iterable[BoxInSlot], area: Rect, measurer: Measurer) -> list[Mark]:
    """Draw every box's outline and name. A box that repeats is named once."""
    lines: list[Mark] = []
    labels: list[Mark] = []
    taken: dict[str, Rect] = {}
    size = min(max(area.width / _EMS_ACROSS, _SMALLEST_TYPE), _LARGEST_TYPE)
    for name, depth, corners in _corners(boxes, area.x, area.y, Transform(), 0):
        colour = _COLOURS[depth % len(_COLOURS)]
        lines.append(Shape(outlines.polygon(corners), None, colour, _LINE))
        if name not in taken:
            width = size * measurer.width(name, "regular") + 2 * _LABEL_PADDING
            x, y = map(min, zip(*corners, strict=True))
            label = taken[name] = _free_spot(Rect(x, y, width, 1.2 * size), taken.values(), area)
            text = Text(label.x + _LABEL_PADDING, label.bottom - 0.3 * size, name, "regular", size, WHITE)
            labels += Shape(label, colour), text
    return lines + labels


def _corners(
    boxes: Iterable[BoxInSlot], left: float, top: float, outer: Transform, depth: int
) -> Iterator[tuple[str, int, list[tuple[float, float]]]]:
    """Yield the name, depth and corners of each box, and of those in it."""
    for box, across, down in boxes:
        x, y = box.in_slot.centre
        x, y = x + left + across, y + top + down
        rect = Rect(x - box.size.width / 2, y - box.size.height / 2, *box.size)
        turned = turn(box.degrees, (x, y)).then(outer)
        corners = (rect.x, rect.y), (rect.right, rect.y), (rect.right, rect.bottom), (rect.x, rect.bottom)
        yield box.node.name, depth, [turned.apply(*corner) for corner in corners]
        yield from _corners(box.children, rect.x + box.inner.x, rect.y + box.inner.y, turned, depth + 1)


def _free_spot(label: Rect, taken: Iterable[Rect], area: Rect) -> Rect:
    """Move a label inside the area, and down past any labels in the way."""
    x = max(min(label.x, area.right - label.width), area.x)
    y = max(min(label.y, area.bottom - label.height), area.y)
    for other in sorted(taken, key=lambda rect: rect.y):
        if abs(other.y - y) < label.height and x < other.right and other.x < x + label.width:
            y = other.bottom
    return label._replace(x=x, y=y)
