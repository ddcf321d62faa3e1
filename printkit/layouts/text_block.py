"""A box's text, set to fit its room."""

from functools import partial
from typing import NamedTuple

from printkit.geometry.marks import Group, Mark, Text, Typeface
from printkit.geometry.plane import Rect, Size, Transform
from printkit.layouts.arrange import ALIGNED, Arranger, NoRoomError
from printkit.layouts.expand import Node
from printkit.layouts.figure import icon_marks
from printkit.layouts.layout import Layout
from printkit.layouts.markup import ICON_WIDTH
from printkit.layouts.typeset import Icon

# An icon's side, and how far it hangs below the baseline, as multiples of the type's size.
_ICON_SIDE, _ICON_DROP = 0.92, 0.13


class _SetLine(NamedTuple):
    indent: float
    runs: list[tuple[str, Typeface | Icon, float]]  # each with its width
    squeeze: float | None  # the scale across, for a line that is condensed


class TextBlock:
    def __init__(self, node: Node, room: Size, parent: Size, layout: Layout, arranger: Arranger) -> None:
        box, measurer = node.box, arranger.measurer(node.box)
        paragraph, fits = arranger.paragraph(node, room, parent)
        size = paragraph.size
        if not fits:
            raise NoRoomError(node, for_text=True)
        self.size, self.leading = size, size * box.leading
        self.colour, self.stroke = arranger.colour(node, "colour"), arranger.colour(node, "outline")
        if (
            self.colour is None and box.colour and not node.filled("colour")
        ):  # An empty cell must hide no text.
            self.colour = arranger.style.colour("ink")
        self.icon = partial(icon_marks, node=node, layout=layout, arranger=arranger)
        self.line = arranger.line(box, parent) if self.stroke else 0
        self.above = (room.height - paragraph.height(box.leading)) * ALIGNED[box.valign or "top"]
        # Capitals are centred in their line, so that a lone numeral sits in the middle of its box.
        self.ascent = size * (box.leading + measurer.cap_height(box.typeface(box.face))) / 2
        self.lines = [
            _SetLine(
                (room.width - line.width) * ALIGNED[box.align or "left"],
                [(text, face, size * measurer.width(text, face)) for text, face in line.spans],
                room.width / line.width if box.condense < 1 and line.width > room.width else None,
            )
            for line in paragraph.lines
        ]

    def marks_at(self, left: float, top: float) -> list[Mark]:
        marks: list[Mark] = []
        if self.colour is None:
            return marks
        baseline = top + self.above + self.ascent
        for indent, runs, squeeze in self.lines:
            x, first = left + indent, len(marks)
            for text, face, width in runs:
                if isinstance(face, Icon):
                    for at in range(len(text)):
                        marks += self.icon(face.name, self._icon_rect(x, baseline, at), self.colour)
                else:
                    marks.append(
                        Text(x, baseline, text, face, self.size, self.colour, self.stroke, self.line)
                    )
                x += width
            if squeeze is not None:
                transform = Transform(a=squeeze, e=left - (left + indent) * squeeze)
                marks[first:] = [Group(tuple(marks[first:]), transform)]
            baseline += self.leading
        return marks

    def _icon_rect(self, x: float, baseline: float, at: int) -> Rect:
        """Where an icon goes, when `at` others stand between `x` and it."""
        left = x + self.size * ((at + 0.5) * ICON_WIDTH - _ICON_SIDE / 2)
        side = self.size * _ICON_SIDE
        return Rect(left, baseline + self.size * _ICON_DROP - side, side, side)
