"""Working out where each box goes: by its edges, in a stack, in a grid or on a pip."""

import math
from functools import partial
from itertools import compress
from typing import NamedTuple

from printkit.errors import InputError, error_location
from printkit.geometry.marks import Colour
from printkit.geometry.plane import Rect, Size
from printkit.geometry.units import Length
from printkit.layouts.box import AXES, Box
from printkit.layouts.nodes import Node
from printkit.layouts.text.hyphenation import Hyphenator
from printkit.layouts.text.spans import Paragraph, TextStyle
from printkit.layouts.text.typesetting import (
    HEADING_EMS,
    LEAST_WIDTH,
    Measurer,
    SetText,
    may_hyphenate,
    set_lines,
    set_to_fit,
)
from printkit.layouts.theme import Style
from printkit.lookup import Lookup

ALIGNMENTS = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_SLACK = 0.01
_MOST_ARRANGEMENTS = 500
_NO_PADDING = (0.0, 0.0, 0.0, 0.0)


class NoRoomError(Exception):
    """A box's text, or else the boxes in it, need more room than it has. `place` catches it."""

    def __init__(self, node: Node, *, for_text: bool = False) -> None:
        super().__init__()
        self.node, self.for_text = node, for_text


class Extents(NamedTuple):
    """The measures of a box in its slot."""

    in_slot: Rect  # the part of the slot that it takes
    size: Size  # its own, before it is turned
    inner: Rect  # within its padding
    room: Size  # the size of `inner`


class Arranger:
    """Measures boxes at one size of type. Per cent is of the parent's width, height, or else shorter side."""

    def __init__(self, style: Style, em: float) -> None:
        self.style, self.em = style, em
        self._set_lines = style.memoize(set_lines)
        self.natural_height = partial(style.memoize(Arranger._natural_height), self)
        self.extents = partial(style.memoize(Arranger._extents), self)
        self._slots: dict[object, list[Rect]] = {}
        self._slot_keys = style.memoize(_slot_keys)

    def length(self, length: Length, parent: Size) -> float:
        return length.resolve(min(parent), self.em)

    def padding(self, box: Box, parent: Size) -> tuple[float, ...]:
        return tuple([self.length(side, parent) for side in box.padding]) if box.padding else _NO_PADDING

    def _extents(self, box: Box, width: float, height: float, parent: Size) -> Extents:
        """Measure a box in a slot of this width and height."""
        in_slot = _keep_aspect(Rect(0, 0, width, height), box)
        # A box turned on its side keeps its place on the page, and its content is set along its height.
        size = in_slot.size.turned() if box.turn % 180 == 90 else in_slot.size
        inner = size.rect.inset(*self.padding(box, parent))
        return Extents(in_slot, size, inner, inner.size)

    def line(self, box: Box, parent: Size, weight: float = 1) -> float:
        return max(weight * self.length(box.line, parent), self.style.theme.thinnest_line)

    def colour(self, node: Node, key: str, instead: str | None = None) -> Colour | None:
        name = node.filled(key, instead)
        try:
            return self.style.colour(name)
        except InputError as error:
            raise node.error(error.notice, key) from None

    def set_text(self, node: Node, room: Size, parent: Size) -> tuple[SetText, bool]:
        """Set a node's text as large as `room` allows, and say whether it fits."""
        box, measurer = node.box, self.measurer(node.box)
        size, smallest = self.length(box.size, parent), self.style.theme.smallest_text
        room = Size(room.width / max(box.condense, LEAST_WIDTH), room.height)
        if box.room_for:
            span = node.filled("room_for"), TextStyle(box.typeface(box.face))
            other = partial(self._set_lines, (Paragraph((span,)),), measurer)
            size = set_to_fit(other, (size, smallest), room, box.leading, box.wrap)[0].size
        set_at = partial(self._set_lines, node.paragraphs, measurer)
        plain = set_to_fit(set_at, (size, smallest), room, box.leading, box.wrap)
        if size > HEADING_EMS * self.em and not all(line.after_break for line in plain[0].lines):
            sizes = plain[0].size, max(self.em, smallest)
            whole, fits = set_to_fit(partial(set_at, whole_terms=True), sizes, room, box.leading, box.wrap)
            if fits and whole != plain[0]:
                return whole, True
        if not box.wrap or (plain[1] and plain[0].size >= size) or not may_hyphenate(node.paragraphs):
            return plain
        return Hyphenator(node.paragraphs, measurer, room, box.leading).improve(
            *plain, (size, smallest), self.em
        )

    def measurer(self, box: Box) -> Measurer:
        fonts = self.style.measurer
        if box.font:
            with error_location(box.where("font")):  # A font is loaded when it is first measured.
                fonts.cap_height(box.typeface(box.face))
        return fonts

    def arrange(self, container: Node, area: Size, parent: Size) -> list[Rect]:
        """Return the slot of each child of `container`, measured from the top left corner of its inside."""
        # Rows of cells are new on every page, but their slots seldom are. So only a child whose content
        # decides its slot is itself part of the key.
        slot_keys = self._slot_keys(container.box)
        key = container.box, area, parent, *[slot_keys[child.box] or child for child in container.children]
        if (slots := self._slots.get(key)) is None:
            if len(self._slots) > _MOST_ARRANGEMENTS:
                self._slots.clear()
            slots = self._slots[key] = self._arrange(container, area, parent)
        return slots

    def _arrange(self, container: Node, area: Size, parent: Size) -> list[Rect]:
        box = container.box
        flows = [_is_in_flow(child.box, box) for child in container.children]
        flowing = list(compress(container.children, flows))
        gap = self.length(box.gap, parent)
        if not flowing:
            slots = []
        elif box.stack:
            slots = self._stack(container, flowing, area, gap)
        else:
            slots = self._grid(container, len(flowing), area, gap)
        if all(flows):
            return slots
        in_turn = iter(slots)
        return [
            next(in_turn) if in_flow else self.anchor(child, area)
            for child, in_flow in zip(container.children, flows, strict=True)
        ]

    def anchor(self, node: Node, area: Size) -> Rect:
        """Place a box by its edges. With none it fills its parent; with one it is as tall as its content."""
        box = node.box
        width = self._fixed(box.width, area.width)
        height = self._fixed(box.height, area.height)
        if box.aspect and width is None and height is not None:
            width = height * box.aspect
        x, width = self._span(box.left, box.right, width, area.width)
        one_edge = (box.top is None) != (box.bottom is None)
        if height is None and box.height == "auto" and (one_edge or (box.aspect and box.width != "auto")):
            height = self.natural_height(node, width, area) or None
        y, height = self._span(box.top, box.bottom, height, area.height)
        if node.spot:
            x, y = area.width * node.spot[0] / 100 - width / 2, area.height * node.spot[1] / 100 - height / 2
        return Rect(x, y, width, height)

    def _natural_height(self, node: Node, width: float, parent: Size) -> float:
        box = node.box
        if isinstance(box.height, Length):
            return box.height.resolve(parent.height, self.em)
        least = box.min_height.resolve(parent.height, self.em)
        if box.height == "fill":
            return least
        if box.aspect:
            return width / box.aspect
        top, right, bottom, left = self.padding(box, parent)
        inner = Size(width - left - right, parent.height)
        height = self._children_height(node, inner, self.length(box.gap, parent))
        if node.paragraphs:
            text, _ = self.set_text(node, Size(inner.width, math.inf), parent)
            height = max(height, text.height(box.leading))
        return max(least, height + top + bottom)

    def _children_height(self, container: Node, inner: Size, gap: float) -> float:
        box = container.box
        flowing = [child for child in container.children if _is_in_flow(child.box, box)]
        if not flowing:
            filling = (child for child in container.children if child.box.top is child.box.bottom is None)
            return max((self._height_within(child, inner) for child in filling), default=0)
        if box.stack == "down":
            return sum(self._height_within(child, inner) + gap for child in flowing) - gap
        if box.stack == "across":
            widths = self._widths(flowing, inner, gap)
            return max(self.natural_height(*pair, inner) for pair in zip(flowing, widths, strict=True))
        columns = self._tracks(box.columns, box.column_width, inner.width, gap) or 1
        width = (inner.width + gap) / columns - gap
        tallest = max(self.natural_height(child, width, inner) for child in flowing)
        return (box.rows or math.ceil(len(flowing) / columns)) * (tallest + gap) - gap

    def _height_within(self, node: Node, parent: Size) -> float:
        return self.natural_height(node, self._across(node.box, parent.width)[1], parent)

    def _natural_width(self, node: Node, parent: Size) -> float | None:
        """Return the width that a box needs, or None if it takes a share of what the others leave."""
        box = node.box
        if box.width != "auto":
            return self._fixed(box.width, parent.width)
        if box.aspect:
            return box.aspect * (self._fixed(box.height, parent.height) or parent.height)
        if not node.paragraphs:
            return None
        _, right, _, left = self.padding(box, parent)
        return self.set_text(node, Size(math.inf, math.inf), parent)[0].width + left + right

    def _widths(self, nodes: list[Node], area: Size, gap: float) -> list[float]:
        widths = [self._natural_width(node, area) for node in nodes]
        spare = area.width - gap * (len(nodes) - 1) - sum(width or 0 for width in widths)
        return [max(spare, 0) / widths.count(None) if width is None else width for width in widths]

    def _heights(self, nodes: list[Node], area: Size, gap: float) -> list[float]:
        heights = [self._height_within(node, area) for node in nodes]
        fills = [node.box.height == "fill" for node in nodes]
        spare = max(area.height - gap * (len(nodes) - 1) - sum(heights), 0)
        return [
            height + spare / sum(fills) if fill else height
            for height, fill in zip(heights, fills, strict=True)
        ]

    def _stack(self, container: Node, nodes: list[Node], area: Size, gap: float) -> list[Rect]:
        down = container.box.stack == "down"
        extents = (self._heights if down else self._widths)(nodes, area, gap)
        spare = (area.height if down else area.width) - sum(extents) - gap * (len(nodes) - 1)
        if spare < -_SLACK:
            raise NoRoomError(container)
        at = spare * ALIGNMENTS[(container.box.valign if down else container.box.align) or "top"]
        slots = []
        for node, extent in zip(nodes, extents, strict=True):
            if down:
                x, width = self._across(node.box, area.width)
                slots.append(Rect(x, at, width, extent))
            else:
                y, height = self._span(
                    node.box.top, node.box.bottom, self._fixed(node.box.height, area.height), area.height
                )
                slots.append(Rect(at, y, extent, height))
            at += extent + gap
        return slots

    def _grid(self, container: Node, count: int, area: Size, gap: float) -> list[Rect]:
        box = container.box
        columns = self._tracks(box.columns, box.column_width, area.width, gap) or 1
        rows = self._tracks(box.rows, box.row_height, area.height, gap) or math.ceil(count / columns)
        if count > columns * rows:
            raise NoRoomError(container)
        across, down = (area.width + gap) / columns, (area.height + gap) / rows
        return [
            Rect(at % columns * across, at // columns * down, across - gap, down - gap) for at in range(count)
        ]

    def _tracks(self, count: int | None, least: Length | None, whole: float, gap: float) -> int | None:
        """Count a grid's rows or columns: `count`, or else as many of the `least` size as fit."""
        if count or not least:
            return count
        return max(1, int((whole + gap + _SLACK) / max(least.resolve(whole, self.em) + gap, 1)))

    def _fixed(self, extent: Length | str, whole: float) -> float | None:
        return extent.resolve(whole, self.em) if isinstance(extent, Length) else None

    def _across(self, box: Box, whole: float) -> tuple[float, float]:
        return self._span(box.left, box.right, self._fixed(box.width, whole), whole)

    def _span(
        self, near: Length | None, far: Length | None, extent: float | None, whole: float
    ) -> tuple[float, float]:
        """Return the start and extent along one axis. A box with a size and no edge is centred."""
        start = near.resolve(whole, self.em) if near else 0
        end = whole - far.resolve(whole, self.em) if far else whole
        if extent is None:
            return start, end - start
        return start if near else end - extent if far else (whole - extent) / 2, extent


def _is_in_flow(box: Box, container: Box) -> bool:
    """Say whether a box takes its turn in a stack or grid. An edge along that flow lifts it out."""
    free_across, free_down = box.left is box.right is None, box.top is box.bottom is None
    if container.stack:
        return free_down if container.stack == "down" else free_across
    return bool(container.columns or container.column_width or container.rows) and free_across and free_down


def _slot_keys(container: Box) -> Lookup[Box, str | None]:
    return Lookup(partial(_slot_key, container))


def _slot_key(container: Box, box: Box) -> str | None:
    """Sum up all that decides a box's slot in a container. Return None if its content has a say too.

    Any key of a box that `Arranger._arrange` reads must be here.
    """
    stack = container.stack if _is_in_flow(box, container) else None
    if stack == "across":
        is_measured = box.width == "auto"
    else:
        has_one_edge = (box.top is None) != (box.bottom is None)
        is_measured = box.height == "auto" and (stack == "down" or has_one_edge)
    if box.pips or (is_measured and not box.aspect):
        return None
    return repr([*(getattr(box, key) for axis in AXES for key in axis), box.min_height, box.aspect])


def _keep_aspect(rect: Rect, box: Box) -> Rect:
    """Return the largest part of `rect` that has the box's `aspect`."""
    if not box.aspect:
        return rect
    return rect.fitted(box.aspect, ALIGNMENTS[box.align or "centre"], ALIGNMENTS[box.valign or "middle"])
