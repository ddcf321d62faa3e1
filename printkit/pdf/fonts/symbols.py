"""A small font of printkit's own symbols, so that a number card is real text in the look of its deck."""

import io
from functools import cache
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.timeTools import timestampSinceEpoch
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path

from printkit.cards import OPEN_CLUB, PACKS
from printkit.layouts.icons import common_shapes
from printkit.pdf.fonts.family import FontSource
from printkit.pdf.fonts.shaping import ShapedFont

_NAME = "printkit-Symbols"
_DATE = timestampSinceEpoch(0)  # fixed, so that a document's bytes are too
_EM, _SIDE, _BEARING, _BELOW_BASELINE = 1000, 720, 45, 30
_CLUB_WIDTH = 656  # as in Arimo, by which the line was measured
# Its leaves stand apart, so that it is not taken for a spade even when it is blurred.
_OPEN_CLUB = (
    "M 29 21 A 21 21 0 1 1 71 21 A 21 21 0 1 1 29 21 Z M 0 62 A 20 20 0 1 1 40 62 A 20 20 0 1 1 0 62 Z "
    "M 60 62 A 20 20 0 1 1 100 62 A 20 20 0 1 1 60 62 Z "
    "M 46 38 H 54 V 57 H 64 V 65 H 54 V 86 L 64 100 H 36 L 46 86 V 65 H 36 V 57 H 46 Z"
)

_FLOWER_EYE = " M 39 52 A 11 11 0 1 0 61 52 A 11 11 0 1 0 39 52 Z"  # without which a small one is a blot


@cache
def symbol_font() -> ShapedFont:
    """Build the font of the `DRAWN_SYMBOLS`."""
    pack, shapes = PACKS["numbers"], dict(common_shapes())
    shapes["flower"] += _FLOWER_EYE
    # For each symbol: its outline, its width, and the room on either side.
    symbols = {pack.symbols[suit]: (shapes[name], _SIDE, _BEARING) for suit, name in pack.shapes.items()}
    symbols[OPEN_CLUB] = _OPEN_CLUB, _CLUB_WIDTH - 20, 10
    characters = {ord(symbol[0]): f"u{ord(symbol[0]):04X}" for symbol in symbols}
    glyphs, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (0, 0)}
    for name, (path, width, bearing) in zip(characters.values(), symbols.values(), strict=True):
        pen = TTGlyphPen(None)
        upright = width / 100, 0, 0, -_SIDE / 100, bearing, _SIDE - _BELOW_BASELINE
        parse_path(path, TransformPen(Cu2QuPen(pen, 1), upright))
        glyphs[name] = pen.glyph()
        metrics[name] = width + 2 * bearing, min(x for x, _ in glyphs[name].coordinates)
    builder = FontBuilder(_EM)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(characters)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader()
    builder.setupNameTable({"psName": _NAME})
    builder.setupOS2(sTypoAscender=750, sTypoDescender=-250, fsType=0)
    builder.setupPost()
    builder.updateHead(created=_DATE, modified=_DATE)
    builder.font.recalcTimestamp = False
    builder.save(content := io.BytesIO())
    return ShapedFont(FontSource(Path(_NAME), installed=True), content.getvalue())
