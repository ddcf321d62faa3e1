"""A font as HarfBuzz reads it: the characters it has, how it sets them, and a copy of the glyphs used."""

import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple, TypeAlias

import uharfbuzz as hb

from printkit.direction import JOINER
from printkit.pdf.fonts.family import (
    FontSource,
    family_name,
    font_error,
    postscript_name,
    read_tables,
    reading_font,
)
from printkit.pdf.fonts.scripts import needs_shaping, split_by_script

_LICENCE_BITS, _NO_EMBEDDING = 0xF, 2
_CURVE_ERROR = 1 / 2000  # of an em
_SLANT = 0.2  # of a letter's height, as Source Sans leans
_THICKENING = 0.04  # of an em, added to each stroke
_ACCENT_GAP = 0.05  # of an em, above the letter
_ABOVE, _BELOW = 230, 220  # Unicode's classes for accents over and under their letter
_LAST_ACCENT = "\u036f"  # Later marks belong to one script, whose fonts place them.
_Part: TypeAlias = tuple[int, int, int]


class Glyph(NamedTuple):
    """What one code of a PDF draws, and the text that it stands for.

    A letter with its dots and vowels is one glyph, or viewers would guess at spaces and lines between them.
    Each of its `parts` is the number of one of the font's own glyphs, and how far right and up that lies.
    Lengths are in the font's units.
    """

    text: str
    parts: tuple[_Part, ...]
    advance: int
    thickened: bool = False  # for want of a bold


class ShapedFont:
    """One face of a font that HarfBuzz sets, which is any but a `PlainFont`.

    It is drawn at `scale` times the size of the type.
    """

    def __init__(self, source: FontSource, content: bytes, scale: float = 1) -> None:
        self.source, path = source, source.path
        self._slant = slant = _SLANT * source.slanted
        tables = read_tables(path, content, source.number)
        self._face = hb.Face(hb.Blob(content), source.number)
        self._font = hb.Font(self._face)
        self._font.set_variations(dict(source.axes))
        self.em: int = round(self._face.upem / scale)
        self._copyable = "glyf" in tables and not self._face.has_var_data and (scale, slant) == (1, 0)
        if not self._face.unicodes:
            raise font_error(path, "pdf.font_damaged")
        with reading_font(path):
            head, metrics = tables["head"], tables.get("OS/2")
        self.bounds = tuple(side / self.em for side in (head.xMin, head.yMin, head.xMax, head.yMax))
        self.ascent: float = getattr(metrics, "sTypoAscender", head.yMax) / self.em
        self.descent: float = getattr(metrics, "sTypoDescender", head.yMin) / self.em
        self.cap_height: float = getattr(metrics, "sCapHeight", 0) / self.em or self.ascent
        name = "-".join([postscript_name(self._face), *(f"{tag}{value:g}" for tag, value in source.axes)])
        self.name = re.sub(r"[^\w-]", "", name, flags=re.ASCII) + "-Oblique" * bool(slant)
        self.family = family_name(self._face) or name
        self.may_be_embedded: bool = getattr(metrics, "fsType", 0) & _LICENCE_BITS != _NO_EMBEDDING
        self._has_character = lru_cache(maxsize=4096)(self._has_outline)
        self._word_glyphs = lru_cache(maxsize=4096)(self._set_word)

    def has(self, text: str) -> bool:
        return all(map(self._has_character, text))

    def glyphs(self, text: str, right_to_left: bool = False) -> tuple[Glyph, ...]:
        """Set text from left to right, a word at a time, so that a line is exactly as wide as its words."""
        words = re.split("( +)", text)
        glyphs = tuple(glyph for word in words for glyph in self._word_glyphs(word, right_to_left))
        return glyphs[::-1] if right_to_left else glyphs

    def width(self, text: str, right_to_left: bool = False) -> float:
        return sum(glyph.advance for glyph in self.glyphs(text, right_to_left)) / self.em

    def blank(self, text: str, width: float) -> Glyph:
        """Make a glyph with no ink, `width` ems wide."""
        return Glyph(text, (), round(width * self.em))

    def subset(self, glyphs: Sequence[Glyph]) -> tuple[bytes, list[int]]:
        """Make a TrueType font of just these glyphs. Return it, and the number that each has in it."""
        numbers = [glyph.parts[0][0] if glyph.parts else 0 for glyph in glyphs]
        with reading_font(self.source.path):
            if self._copyable and all(
                glyph == self._unshaped(number, glyph.text)
                for glyph, number in zip(glyphs, numbers, strict=True)
            ):
                return self._copy_glyphs(numbers)
            return self._redraw_glyphs(glyphs), list(range(1, len(glyphs) + 1))

    def _has_outline(self, char: str) -> bool:
        glyph = self._font.get_nominal_glyph(ord(char))
        return bool(glyph) and (char.isspace() or not self._is_picture(glyph))

    def _set_word(self, word: str, right_to_left: bool) -> tuple[Glyph, ...]:
        """Return a word's glyphs in the order of reading."""
        is_shaped = word.strip(" ") and (right_to_left or needs_shaping(word))
        return tuple(self._shaped(word, right_to_left) if is_shaped else self._plain(word))

    def _plain(self, word: str) -> Iterator[Glyph]:
        for char in word:
            if number := self._font.get_nominal_glyph(ord(char)):
                yield self._unshaped(number, char)

    def _unshaped(self, number: int, text: str) -> Glyph:
        return Glyph(text, ((number, 0, 0),), self._font.get_glyph_h_advance(number))

    def _shaped(self, word: str, right_to_left: bool) -> Iterator[Glyph]:
        for text in split_by_script(word):
            buffer = hb.Buffer()
            buffer.add_codepoints([ord(char) for char in text])
            # Otherwise the language, and with it some letters' forms, would come from this computer's.
            buffer.language = "und"
            buffer.direction = "rtl" if right_to_left else "ltr"
            buffer.guess_segment_properties()
            buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
            hb.shape(self._font, buffer)
            placed = zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
            clusters = {start: list(each) for start, each in groupby(placed, lambda pair: pair[0].cluster)}
            for start, end in pairwise([*sorted(clusters), len(text)]):
                parts: list[_Part] = []
                advance = 0
                for info, place in clusters[start]:
                    parts.append((info.codepoint, advance + place.x_offset, place.y_offset))
                    advance += place.x_advance
                # Many fonts have accents but do not say where they go, at least on some letters.
                is_placed = any(place.x_offset or place.y_offset for _, place in clusters[start])
                if not is_placed and not right_to_left and len(parts) == end - start > 1:
                    parts = self._place_accents(text[start + 1 : end], parts)
                # Viewers reverse whatever they copy from a line that runs right to left.
                letters = text[start:end].replace(JOINER, "")[::-1] if right_to_left else text[start:end]
                yield Glyph(letters, tuple(parts), advance)

    def _place_accents(self, marks: str, parts: list[_Part]) -> list[_Part]:
        """Centre `marks`, if they are accents, on the letter that is the first part, and clear of it."""
        letter, *inks = extents = [self._font.get_glyph_extents(number) for number, _, _ in parts]
        if not (all(extents) and all(map(_is_accent, marks))):
            return parts
        placed = parts[:1]
        middle, top = letter.x_bearing + letter.width / 2, letter.y_bearing
        for mark, ink, (number, _, up) in zip(marks, inks, parts[1:], strict=True):
            if unicodedata.combining(mark) == _ABOVE:
                up = round(top + _ACCENT_GAP * self.em - ink.y_bearing - ink.height)
                top = ink.y_bearing + up
            placed.append((number, round(middle - ink.x_bearing - ink.width / 2), up))
        return placed

    def _is_picture(self, glyph: int) -> bool:
        face = self._face
        if not (face.has_color_layers or face.has_color_paint or face.has_color_png or face.has_color_svg):
            return False
        from fontTools.pens.areaPen import AreaPen

        self._font.draw_glyph_with_pen(glyph, pen := AreaPen())
        return not pen.value

    def _copy_glyphs(self, glyphs: Sequence[int]) -> tuple[bytes, list[int]]:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(glyphs)
        wanted.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE
        wanted.drop_table_tag_set.update(int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"COLR", b"CPAL"))
        plan = hb.SubsetPlan(self._face, wanted)
        return plan.execute().blob.data, [plan.old_to_new_glyph_mapping[glyph] for glyph in glyphs]

    def _redraw_glyphs(self, glyphs: Sequence[Glyph]) -> bytes:
        """Draw the glyphs into a new font, as shaped text, PostScript outlines and variable fonts need."""
        from fontTools.fontBuilder import FontBuilder
        from fontTools.pens.cu2quPen import Cu2QuPen
        from fontTools.pens.transformPen import TransformPen
        from fontTools.pens.ttGlyphPen import TTGlyphPen

        named = {".notdef": self._unshaped(0, ""), **{f"glyph{at}": each for at, each in enumerate(glyphs)}}
        thick = hb.Font(self._face)
        thick.set_variations(dict(self.source.axes))
        thick.synthetic_bold = _THICKENING, _THICKENING, True  # In place, so that no width changes.
        outlines = {}
        for name, glyph in named.items():
            pen = TTGlyphPen(None)
            for number, right, up in glyph.parts:
                transform = 1, 0, self._slant, 1, right + up * self._slant, up
                moved = TransformPen(Cu2QuPen(pen, self.em * _CURVE_ERROR), transform)
                (thick if glyph.thickened else self._font).draw_glyph_with_pen(number, moved)
            outlines[name] = pen.glyph()
        builder = FontBuilder(self.em)
        builder.updateHead(created=0, modified=0)
        builder.setupGlyphOrder(list(named))
        builder.setupCharacterMap({})
        builder.setupGlyf(outlines)
        builder.setupHorizontalMetrics(
            {name: (max(glyph.advance, 0), outlines[name].xMin) for name, glyph in named.items()}
        )
        builder.setupHorizontalHeader()
        builder.setupNameTable({"psName": self.name})
        builder.setupPost(keepGlyphNames=False)
        builder.save(content := io.BytesIO())
        return content.getvalue()


def _is_accent(char: str) -> bool:
    return char <= _LAST_ACCENT and unicodedata.combining(char) in (_ABOVE, _BELOW)
