"""A box's text, set to fit its room and turned into marks."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from printkit.cards import OPEN_CLUB, PACKS
from printkit.direction import (
    RIGHT_TO_LEFT_MARK,
    has_right_to_left,
    join_lines,
    order_runs,
    reads_right_to_left,
)
from printkit.errors import InputError
from printkit.geometry import outlines
from printkit.geometry.colours import (
    BLACK,
    WHITE,
    contrast,
    deepen_until_readable,
    lightness,
    mix_until_readable,
)
from printkit.geometry.marks import Colour, FaceOf, FontFace, Group, Mark, Picture, Shape, Text, Typeface
from printkit.geometry.plane import Rect, Size, Transform
from printkit.layouts.arranger import ALIGNMENTS, Arranger, NoRoomError
from printkit.layouts.icons import layout_with_icon
from printkit.layouts.layout import Layout
from printkit.layouts.nodes import Node
from printkit.layouts.text.spans import Span, TextStyle
from printkit.layouts.text.typesetting import ICON_WIDTH, MARKER_GAP, Line, span_width
from printkit.run import warn

# An icon's side, and how far it hangs below the baseline, as multiples of the type's size.
_ICON_SIDE, _ICON_DROP = 0.92, 0.13
_ICON_LINE = 0.04  # of the icon's width
# The thickness of a line under or through words, and how far each lies below the baseline, likewise.
_RULE, _UNDERLINE_DROP, _STRIKETHROUGH_DROP = 0.055, 0.12, -0.32
# In one ink the red suits are hollow, and so is the drop, which is like the tree.
# Their outline's thickness is a multiple of the type's size.
_HOLLOW_SUITS = re.compile(f"([♥♦]|{PACKS['numbers'].symbols['diamonds']})")
_HOLLOW_LINE = 0.055
# The contrast that coloured words are given in small type, and in large or bold type.
_SMALL_TYPE_CONTRAST, _LARGE_TYPE_CONTRAST = 4.5, 3
_LARGE_TYPE = 18  # points
# With less contrast than this, a box's own ink cannot be lying on the background that we know of.
_POOR_CONTRAST = 2
# The face that a bold span would have without its bold, by its box's face and its own.
_WITHOUT_BOLD: dict[tuple[FontFace, FontFace], FontFace] = {
    ("regular", "bold"): "regular",
    ("regular", "bold-italic"): "italic",
    ("italic", "bold"): "regular",
    ("italic", "bold-italic"): "italic",
    ("semibold", "bold"): "semibold",
    ("bold", "black"): "bold",
}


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
        self.lines = [
            placed
            for lines in _split_at_breaks(text.lines)
            for placed in self._place_paragraph(lines, room.width)
        ]

    def draw_at(self, left: float, top: float, background: Colour | None) -> list[Mark]:
        marks: list[Mark] = []
        if self.colour is None:
            return marks
        for row, runs, start, squeeze in self.lines:
            baseline, first = top + self.above + self.ascent + row * self.leading, len(marks)
            for run in runs:
                marks += self._draw_run(run, left + run.x, baseline, self.colour, background)
            if squeeze is not None:
                transform = Transform(a=squeeze, e=left - (left + start) * squeeze)
                marks[first:] = [Group(tuple(marks[first:]), transform)]
        return marks

    def _place_paragraph(self, lines: Sequence[Line], room: float) -> list[_PlacedLine]:
        """Place the lines between two breaks, which share one direction."""
        spans = [self._split_hollow(line.spans) for line in lines]
        text = join_lines(spans)
        from_right = False
        if has_right_to_left(text):
            spans = [[_with_direction(*run) for run in runs] for runs in order_runs(spans)]
            from_right = reads_right_to_left(text)
        return [self._place(*pair, room, from_right) for pair in zip(lines, spans, strict=True)]

    def _place(self, line: Line, spans: Sequence[Span], room: float, from_right: bool) -> _PlacedLine:
        """Place a line's `spans`, which are listed from left to right."""
        box = self.node.box
        squeeze = room / line.width if box.condense < 1 and line.width > room else None
        align = box.align or "left"
        start = (room - line.width) * ALIGNMENTS["right" if from_right and align == "left" else align]
        widths = [self.size * span_width(self.measurer, *span) for span in spans]
        x = start + (line.width - line.indent - sum(widths) if from_right else line.indent)
        runs = []
        if line.marker:
            width, gap = self.size * span_width(self.measurer, *line.marker), self.size * MARKER_GAP
            left = x + sum(widths) + gap if from_right else x - gap - width
            runs.append(_Run(left, width, *_with_direction(*line.marker, from_right)))
        for span, width in zip(spans, widths, strict=True):
            runs.append(_Run(x, width, *span))
            x += width
        return _PlacedLine(line.row, runs, start, squeeze)

    def _split_hollow(self, spans: Sequence[Span]) -> Sequence[Span]:
        """Give each hollow suit a span of its own."""
        if not self.hollow:
            return spans
        return [(part, style) for text, style in spans for part in _HOLLOW_SUITS.split(text) if part]

    def _draw_run(self, run: _Run, x: float, y: float, ink: Colour, background: Colour | None) -> list[Mark]:
        _, width, text, style = run
        size = self.size
        if self.theme.large_print and not self.measurer.has_user_font:  # whose club may be narrower
            text = text.replace("♣", OPEN_CLUB)
        if style.shifts:
            y, size = y - size * style.rise, size * style.scale
        if style.colour:
            ink = self._span_colour(style, size, ink, background)
        marks: list[Mark] = []
        for is_drawn, drop in (style.underline, _UNDERLINE_DROP), (style.strikethrough, _STRIKETHROUGH_DROP):
            if is_drawn and width:
                thickness = max(size * _RULE, self.theme.thinnest_line)
                marks.append(Shape(Rect(x, y + size * drop, width, thickness), ink))
        if style.icon:
            for at in range(len(text)):
                left, side = x + size * ((at + 0.5) * ICON_WIDTH - _ICON_SIDE / 2), size * _ICON_SIDE
                marks += self._draw_icon(
                    style.icon, Rect(left, y + size * _ICON_DROP - side, side, side), ink
                )
        elif self.hollow and self.hollow_fill and _HOLLOW_SUITS.search(text):
            line = max(size * _HOLLOW_LINE, self.theme.thinnest_line)
            marks.append(Text(x, y, text, style.face, size, self.hollow_fill, ink, line))
        else:
            marks.append(
                Text(
                    x, y, text, style.face, size, ink, self.stroke, self.line, self._without_bold(style.face)
                )
            )
        return marks

    def _without_bold(self, face: Typeface) -> Typeface | None:
        """Return the face that a bold span would otherwise have, or None if it is not bolder than its box."""
        box = self.node.box
        lighter = _WITHOUT_BOLD.get((box.face, _font_face(face)))
        return box.typeface(lighter) if lighter else None

    def _span_colour(self, style: TextStyle, size: float, ink: Colour, background: Colour | None) -> Colour:
        is_large = size >= _LARGE_TYPE or _font_face(style.face) in ("bold", "bold-italic", "black")
        ratio = _LARGE_TYPE_CONTRAST if is_large else _SMALL_TYPE_CONTRAST
        try:
            return _make_readable(self.theme.colour(style.colour), ink, background, ratio)
        except InputError as error:
            warn("layouts.unknown_text_colour", problem=error.notice)
            return ink

    def _draw_icon(self, name: str, rect: Rect, ink: Colour) -> list[Mark]:
        """Draw an icon in a line of text: a picture, a shape in the text's ink, or art in its own."""
        node, layout, arranger = self.node, layout_with_icon(name, self.layout), self.arranger
        if name in layout.icons:
            return [Picture(layout.icons[name], rect, "contain", arranger.style.theme.greyscale)]
        if name in layout.shapes:
            return [Shape(outlines.traced(layout.shapes[name], rect), ink)]
        return [
            Shape(
                outlines.traced(layer.path, rect),
                arranger.colour(node, "fill", layer.fill) if layer.fill else None,
                arranger.colour(node, "stroke", layer.stroke) if layer.stroke and layer.weight else None,
                max(layer.weight * _ICON_LINE * rect.width, self.theme.thinnest_line),
            )
            for layer in layout.art[name]
        ]


def _split_at_breaks(lines: Sequence[Line]) -> list[list[Line]]:
    paragraphs: list[list[Line]] = []
    for line in lines:
        if line.after_break:
            paragraphs.append([])
        paragraphs[-1].append(line)
    return paragraphs


def _with_direction(text: str, style: TextStyle, right_to_left: bool) -> Span:
    """Mark a run that goes right to left, since a `Text` mark holds nothing but its characters to say so."""
    return RIGHT_TO_LEFT_MARK + text if right_to_left and not style.icon else text, style


def _font_face(face: Typeface) -> FontFace:
    return face.face if isinstance(face, FaceOf) else face


@lru_cache(maxsize=256)
def _make_readable(colour: Colour, ink: Colour, background: Colour | None, ratio: float) -> Colour:
    """Darken or lighten a colour as little as lets it read on `background`, like the box's own `ink`."""
    # If the box's own ink would not read on the background, a picture or a shape must lie between them.
    if background is None or contrast(ink, background) < _POOR_CONTRAST:
        background = max((WHITE, BLACK), key=lambda each: contrast(ink, each))
    wanted = min(ratio, contrast(ink, background))
    if lightness(ink) < lightness(background):
        return deepen_until_readable(colour, [background], wanted)
    return mix_until_readable(colour, WHITE, [background], wanted)
