"""A user's font: which characters it has, how it sets them, and a copy with only the glyphs used."""

import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from printkit import limits
from printkit.files.reading import Files, read_from_disk
from printkit.geometry.marks import FontFace
from printkit.notices import Where
from printkit.pdf.fonts.family import (
    FontSource,
    find_family,
    font_error,
    read_tables,
    reading_font,
    unpack_font,
)
from printkit.run import warn

_LICENCE_BITS, _NO_EMBEDDING = 0xF, 2
_POSTSCRIPT_NAME = 6
_JOINERS = "\u200c\u200d"
# The blocks of Indian, South-East Asian and related scripts, and Korean written letter by letter.
_SHAPED_SCRIPTS = re.compile("[\u0900-\u109f\u1100-\u11ff\u1700-\u1cff\ua800-\uabff\U00011000-\U00011fff]")
_SHARED_SCRIPTS = ("Zyyy", "Zinh")  # punctuation, digits and accents, which belong to their neighbours
_CURVE_ERROR = 1 / 2000  # of an em


class Glyph(NamedTuple):
    """A glyph's number, the text that it stands for, and its place, in ems."""

    number: int
    text: str
    advance: float
    right: float = 0
    up: float = 0


class UserFont:
    def __init__(self, source: FontSource, content: bytes) -> None:
        self.path = path = source.path
        tables = read_tables(path, content, source.number)
        self._face = hb.Face(hb.Blob(content), source.number)
        self._font = hb.Font(self._face)
        self._font.set_variations(dict(source.axes))
        self._em: int = self._face.upem
        self._copyable = "glyf" in tables and not self._face.has_var_data
        if not self._face.unicodes:
            raise font_error(path, "pdf.font_damaged")
        with reading_font(path):
            head, metrics = tables["head"], tables.get("OS/2")
        self.bounds = tuple(side / self._em for side in (head.xMin, head.yMin, head.xMax, head.yMax))
        self.ascent: float = getattr(metrics, "sTypoAscender", head.yMax) / self._em
        self.descent: float = getattr(metrics, "sTypoDescender", head.yMin) / self._em
        self.cap_height: float = getattr(metrics, "sCapHeight", 0) / self._em or self.ascent
        name = "-".join(
            [self._face.get_name(_POSTSCRIPT_NAME) or "Font", *(f"{t}{v:g}" for t, v in source.axes)]
        )
        self.name = re.sub(r"[^\w-]", "", name, flags=re.ASCII)
        if getattr(metrics, "fsType", 0) & _LICENCE_BITS == _NO_EMBEDDING:
            warn("pdf.font_licence", Where(path))

    def has(self, char: str) -> bool:
        glyph = self._font.get_nominal_glyph(ord(char))
        if glyph and not char.isspace() and self._is_picture(glyph):
            raise font_error(self.path, "pdf.glyph_is_picture", char=char)
        return bool(glyph)

    def glyphs(self, text: str) -> tuple[Glyph, ...]:
        """Set a word at a time, so that a line is exactly as wide as its words and spaces."""
        return tuple(
            glyph
            for word in re.split("( +)", text)
            for glyph in (self._shaped(word) if _needs_shaping(word) else self._plain(word))
        )

    def width(self, text: str) -> float:
        return sum(glyph.advance for glyph in self.glyphs(text))

    def advance(self, glyph: int) -> float:
        return float(self._font.get_glyph_h_advance(glyph) / self._em)

    def subset(self, glyphs: Sequence[int]) -> tuple[bytes, dict[int, int]]:
        """Make a TrueType font of just these glyphs. Return it, and the number that each has in it."""
        with reading_font(self.path):
            return self._copy_glyphs(glyphs) if self._copyable else self._redraw_glyphs(glyphs)

    def _plain(self, word: str) -> Iterator[Glyph]:
        for char in word:
            if glyph := self._font.get_nominal_glyph(ord(char)):
                yield Glyph(glyph, char, self.advance(glyph))

    def _shaped(self, word: str) -> Iterator[Glyph]:
        for text in _split_by_script(word):
            buffer = hb.Buffer()
            buffer.add_codepoints([ord(char) for char in text])
            # Otherwise the language, and with it some letters' forms, would come from this computer's.
            buffer.language = "und"
            buffer.guess_segment_properties()
            buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
            hb.shape(self._font, buffer)
            placed = zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
            clusters = [(start, list(each)) for start, each in groupby(placed, lambda pair: pair[0].cluster)]
            ends = [*(start for start, _ in clusters[1:]), len(text)]
            for (start, cluster), end in zip(clusters, ends, strict=False):
                for (info, place), part in zip(
                    cluster, _share_letters(text[start:end], len(cluster)), strict=True
                ):
                    lengths = (each / self._em for each in (place.x_advance, place.x_offset, place.y_offset))
                    yield Glyph(info.codepoint, part, *lengths)

    def _is_picture(self, glyph: int) -> bool:
        face = self._face
        if not (face.has_color_layers or face.has_color_paint or face.has_color_png or face.has_color_svg):
            return False
        from fontTools.pens.areaPen import AreaPen

        self._font.draw_glyph_with_pen(glyph, pen := AreaPen())
        return not pen.value

    def _copy_glyphs(self, glyphs: Sequence[int]) -> tuple[bytes, dict[int, int]]:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(glyphs)
        wanted.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE
        wanted.drop_table_tag_set.update(int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"COLR", b"CPAL"))
        plan = hb.SubsetPlan(self._face, wanted)
        return plan.execute().blob.data, {glyph: plan.old_to_new_glyph_mapping[glyph] for glyph in glyphs}

    def _redraw_glyphs(self, glyphs: Sequence[int]) -> tuple[bytes, dict[int, int]]:
        """Draw the glyphs into a new font, as PostScript outlines and variable fonts need."""
        from fontTools.fontBuilder import FontBuilder
        from fontTools.pens.cu2quPen import Cu2QuPen
        from fontTools.pens.ttGlyphPen import TTGlyphPen

        names = {glyph: f"glyph{glyph}" if glyph else ".notdef" for glyph in (0, *glyphs)}
        outlines = {}
        for glyph, name in names.items():
            pen = TTGlyphPen(None)
            self._font.draw_glyph_with_pen(glyph, Cu2QuPen(pen, self._em * _CURVE_ERROR))
            outlines[name] = pen.glyph()
        builder = FontBuilder(self._em)
        builder.updateHead(created=0, modified=0)
        builder.setupGlyphOrder(list(names.values()))
        builder.setupCharacterMap({})
        builder.setupGlyf(outlines)
        advance = self._font.get_glyph_h_advance
        builder.setupHorizontalMetrics(
            {name: (advance(at), outlines[name].xMin) for at, name in names.items()}
        )
        builder.setupHorizontalHeader()
        builder.setupNameTable({"psName": self.name})
        builder.setupPost(keepGlyphNames=False)
        builder.save(content := io.BytesIO())
        return content.getvalue(), {glyph: at for at, glyph in enumerate(names)}


def load_family(font: str | Path, files: Files) -> dict[FontFace, UserFont]:
    """Load a font for each face, from a path or an installed font's name."""
    sources = find_family(font, files)
    content = cache(_content)
    loaded = {
        source: UserFont(source, content(source.path, source.installed, files))
        for source in dict.fromkeys(sources.values())
    }
    return {face: loaded[source] for face, source in sources.items()}


def _content(path: Path, installed: bool, files: Files) -> bytes:
    return unpack_font(path, (read_from_disk if installed else files.read)(path, limits.FONT_BYTES))


def _needs_shaping(word: str) -> bool:
    if word.isascii():
        return False
    marked = any(char in _JOINERS or unicodedata.category(char).startswith("M") for char in word)
    return marked or bool(_SHAPED_SCRIPTS.search(word))


def _split_by_script(word: str) -> list[str]:
    """Split a word where its script changes, since HarfBuzz shapes one script at a time."""
    from fontTools.unicodedata import script

    parts, current = [""], None
    for char in word:
        if (own := script(char)) not in _SHARED_SCRIPTS:
            if current not in (None, own):
                parts.append("")
            current = own
        parts[-1] += char
    return parts


def _share_letters(text: str, glyphs: int) -> list[str]:
    """Share a syllable's letters among its glyphs, so that copying it from the PDF spells it rightly."""
    return [*(text[at : at + 1] for at in range(glyphs - 1)), text[glyphs - 1 :]]
