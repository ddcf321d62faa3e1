"""Fonts in which every glyph is a bar, so that its height on paper says which glyph it is."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

EM, ADVANCE = 2000, 1200


def bar_font(
    heights=None, *, family="Bars", weight=400, italic=False, postscript=False, features=None, embeddable=True
):
    """`heights` gives each character, or each name of a glyph without one, its height in ems."""
    heights = {".notdef": 0, " ": 0, **(heights or {"H": 0.5})}
    names = {key: f"u{ord(key):04X}" if len(key) == 1 else key for key in heights}
    builder = FontBuilder(EM, isTTF=not postscript)
    builder.setupGlyphOrder(list(names.values()))
    builder.setupCharacterMap({ord(key): name for key, name in names.items() if len(key) == 1})
    outlines = {names[key]: _bar(round(height * EM), postscript) for key, height in heights.items()}
    if postscript:
        builder.setupCFF("Bars", {}, outlines, {})
    else:
        builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(dict.fromkeys(outlines, (ADVANCE, 200)))
    builder.setupHorizontalHeader(ascent=1600, descent=-400)
    builder.setupNameTable({"familyName": family, "styleName": "Any", "psName": "Bars"})
    builder.setupOS2(
        usWeightClass=weight, fsSelection=int(italic), sCapHeight=1400, fsType=0 if embeddable else 2
    )
    builder.updateHead(macStyle=2 * italic)
    builder.setupPost()
    if features:
        builder.addOpenTypeFeatures(features)
    return builder.font


def variable_font():
    """Its H is a tenth of an em high for each 100 of weight, and like many it is thin by default."""
    builder = FontBuilder(font=bar_font({"H": 0.1}, weight=100))
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    taller = [(0, 0), (0, 1600), (0, 1600), (0, 0), *[(0, 0)] * 4]
    builder.setupGvar({"u0048": [TupleVariation({"wght": (0, 1, 1)}, taller)]})
    return builder.font


def _bar(height, postscript):
    pen = T2CharStringPen(ADVANCE, None) if postscript else TTGlyphPen(None)
    if height:
        pen.moveTo((200, 0))
        for point in ((200, height), (1000, height), (1000, 0)):
            pen.lineTo(point)
        pen.closePath()
    return pen.getCharString() if postscript else pen.glyph()
