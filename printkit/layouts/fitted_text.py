"""A box's text, set to fit its room and turned into marks."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from printkit.errors import InputError
from printkit.geometry import outlines
from printkit.geometry.colours import (
    BLACK,
    WHITE,
    contrast,
    darken_until_readable,
    lightness,
    mix_until_readable,
)
from printkit.geometry.marks import Colour, Group, Mark, Picture, Shape, Text
from printkit.geometry.plane import Rect, Size, Transform
from printkit.layouts.arranger import ALIGNMENTS, Arranger, NoRoomError
from printkit.layouts.layout import Layout
from printkit.layouts.nodes import Node
from printkit.layouts.text.spans import Span, TextStyle
from printkit.layouts.text.typesetting import ICON_WIDTH, MARKER_GAP, Line, span_width
from printkit.run import warn

# An icon's side, and how far it hangs below the baseline, as multiples of the type's size.
_ICON_SIDE, _ICON_DROP = 0.92, 0.13
_ICON_LINE = 0.04  # of the icon's width
# An underline's thickness, and how far it lies below the baseline, likewise.
_UNDERLINE, _UNDERLINE_DROP = 0.055, 0.12
# In one ink the red suits are hollow. Their outline's thickness is a multiple of the type's size.
_RED_SUITS = re.compile("([♥♦])")
_HOLLOW_LINE = 0.055
# The contrast that coloured words are given, and the least that a box's own ink is taken to have.
_GOOD_CONTRAST, _POOR_CONTRAST = 4.5, 2


class _Run(NamedTuple):
    """A span in its place. `x` is measured from the left of the box's inside."""

    x: float
    width: float
    text: str
    style: TextStyle


class _PlacedLine(NamedTuple):
    row: float
    runs: list[_Run]
    start: float
    squeeze: float | None  # the scale across, for a line that is condensed


class FittedText:
    """The text of `node` in a room of this size, in a parent of size `parent`."""

    def __init__(self, node: Node, room: Size, parent: Size, layout: Layout, arranger: Arranger) -> None:
        box = node.box
        self.node, self.layout, self.arranger = node, layout, arranger
        self.measurer = arranger.measurer(box)
        text, fits = arranger.set_text(node, room, parent)
        if not fits:
            raise NoRoomError(node, for_text=True)
        self.size, self.leading = text.size, text.size * box.leading
        self.colour, self.stroke = arranger.colour(node, "colour"), arranger.colour(node, "outline")
        # An empty cell must hide no text.
        if self.colour is None and box.colour and not node.filled("colour"):
            self.colour = arranger.style.colour("ink")
        self.line = arranger.line(box, parent) if self.stroke else 0
        self.theme = arranger.style.theme
        self.hollow = self.theme.one_ink
        paper = arranger.style.colour("paper")
        self.hollow_fill = arranger.style.colour("ink") if self.colour == paper else paper
        self.above = (room.height - text.height(box.leading)) * ALIGNMENTS[box.valign or "top"]
        # Capitals are centred in their line, so that a lone numeral sits in the middle of its box.
        self.ascent = self.size * (box.leading + self.measurer.cap_height(box.typeface(box.face))) / 2
        self.lines = [self._place(line, room.width) for line in text.lines]

    def draw_at(self, left: float, top: float, ground: Colour | None) -> list[Mark]:
        marks: list[Mark] = []
        if self.colour is None:
            return marks
        for row, runs, start, squeeze in self.lines:
            baseline, first = top + self.above + self.ascent + row * self.leading, len(marks)
            for run in runs:
                marks += self._draw_run(run, left + run.x, baseline, self.colour, ground)
            if squeeze is not None:
                transform = Transform(a=squeeze, e=left - (left + start) * squeeze)
                marks[first:] = [Group(tuple(marks[first:]), transform)]
        return marks

    def _place(self, line: Line, room: float) -> _PlacedLine:
        box = self.node.box
        squeeze = room / line.width if box.condense < 1 and line.width > room else None
        start = (room - line.width) * ALIGNMENTS[box.align or "left"]
        x, runs = start + line.indent, []
        if line.marker:
            width = self.size * span_width(self.measurer, *line.marker)
            runs.append(_Run(x - self.size * MARKER_GAP - width, width, *line.marker))
        for text, style in self._split_hollow(line.spans):
            width = self.size * span_width(self.measurer, text, style)
            runs.append(_Run(x, width, text, style))
            x += width
        return _PlacedLine(line.row, runs, start, squeeze)

    def _split_hollow(self, spans: Iterable[Span]) -> Iterable[Span]:
        """Give each hollow suit a span of its own."""
        if not self.hollow:
            return spans
        return [(part, style) for text, style in spans for part in _RED_SUITS.split(text) if part]

    def _draw_run(self, run: _Run, x: float, y: float, ink: Colour, ground: Colour | None) -> list[Mark]:
        _, width, text, style = run
        size = self.size
        if style.shifts:
            y, size = y - size * style.rise, size * style.scale
        if style.colour:
            ink = self._span_colour(style.colour, ink, ground)
        marks: list[Mark] = []
        if style.underline and width:
            thickness = max(size * _UNDERLINE, self.theme.thinnest_line)
            marks.append(Shape(Rect(x, y + size * _UNDERLINE_DROP, width, thickness), ink))
        if style.icon:
            for at in range(len(text)):
                left, side = x + size * ((at + 0.5) * ICON_WIDTH - _ICON_SIDE / 2), size * _ICON_SIDE
                marks += self._draw_icon(
                    style.icon, Rect(left, y + size * _ICON_DROP - side, side, side), ink
                )
        elif self.hollow and self.hollow_fill and _RED_SUITS.match(text):
            line = max(size * _HOLLOW_LINE, self.theme.thinnest_line)
            marks.append(Text(x, y, text, style.face, size, self.hollow_fill, ink, line))
        else:
            marks.append(Text(x, y, text, style.face, size, ink, self.stroke, self.line))
        return marks

    def _span_colour(self, name: str, ink: Colour, ground: Colour | None) -> Colour:
        try:
            return _readable(self.theme.colour(name), ink, ground)
        except InputError as error:
            warn("layouts.unknown_text_colour", problem=error.notice)
            return ink

    def _draw_icon(self, name: str, rect: Rect, ink: Colour) -> list[Mark]:
        """Draw an icon in a line of text: a picture, a shape in the text's ink, or art in its own."""
        node, layout, arranger = self.node, self.layout, self.arranger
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


@lru_cache(maxsize=256)
def _readable(colour: Colour, ink: Colour, ground: Colour | None) -> Colour:
    """Darken or lighten a colour as little as lets it read on `ground`, like the box's own `ink`."""
    if ground is None or contrast(ink, ground) < _POOR_CONTRAST:  # So a picture or a shape lies between.
        ground = max((WHITE, BLACK), key=lambda each: contrast(ink, each))
    wanted = min(_GOOD_CONTRAST, contrast(ink, ground))
    if lightness(ink) < lightness(ground):
        return darken_until_readable(colour, [ground], wanted)
    return mix_until_readable(colour, WHITE, [ground], wanted)
