"""A box's text, set to fit its room."""

import re
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from printkit.geometry.marks import Group, Mark, Text, Typeface
from printkit.geometry.plane import Rect, Size, Transform
from printkit.layouts.arrange import ALIGNED, Arranger, NoRoomError
from printkit.layouts.expand import Node
from printkit.layouts.figure import icon_marks
from printkit.layouts.layout import Layout
from printkit.layouts.markup import ICON_WIDTH
from printkit.layouts.typeset import Icon, Span

# An icon's side, and how far it hangs below the baseline, as multiples of the type's size.
_ICON_SIDE, _ICON_DROP = 0.92, 0.13
# In one ink the red suits are hollow. Their outline's thickness is a multiple of the type's size.
_RED_SUITS = re.compile("([♥♦])")
_HOLLOW_LINE = 0.055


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
        theme = arranger.style.theme
        self.hollow = theme.one_ink
        self.hollow_line = max(size * _HOLLOW_LINE, theme.thinnest_line)
        paper = arranger.style.colour("paper")
        self.hollow_fill = arranger.style.colour("ink") if self.colour == paper else paper
        self.above = (room.height - paragraph.height(box.leading)) * ALIGNED[box.valign or "top"]
        # Capitals are centred in their line, so that a lone numeral sits in the middle of its box.
        self.ascent = size * (box.leading + measurer.cap_height(box.typeface(box.face))) / 2
        self.lines = [
            _SetLine(
                (room.width - line.width) * ALIGNED[box.align or "left"],
                [(text, face, size * measurer.width(text, face)) for text, face in self._runs(line.spans)],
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
                elif self.hollow and self.hollow_fill and _RED_SUITS.match(text):
                    inks = self.hollow_fill, self.colour, self.hollow_line
                    marks.append(Text(x, baseline, text, face, self.size, *inks))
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

    def _runs(self, spans: Iterable[Span]) -> Iterable[Span]:
        """A hollow suit is a run of its own."""
        if not self.hollow:
            return spans
        return [(run, face) for text, face in spans for run in _RED_SUITS.split(text) if run]

    def _icon_rect(self, x: float, baseline: float, at: int) -> Rect:
        """Where an icon goes, when `at` others stand between `x` and it."""
        left = x + self.size * ((at + 0.5) * ICON_WIDTH - _ICON_SIDE / 2)
        side = self.size * _ICON_SIDE
        return Rect(left, baseline + self.size * _ICON_DROP - side, side, side)
