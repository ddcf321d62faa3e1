"""Borrowing from this computer's fonts, for characters that no other font has."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache

import uharfbuzz as hb

from printkit.errors import InputError
from printkit.geometry.marks import FontFace
from printkit.pdf.fonts.family import FontSource, Member, installed_members, regular_member, source_for_face
from printkit.pdf.fonts.shaping import ShapedFont

# These languages share characters but draw them differently. A font's name says which it is for.
_NAMES_BY_LANGUAGE = {
    "ja": r"\bJP\b|Japan|Hiragino (?!.*(GB|CNS))|Yu Gothic|Meiryo|MS P?Gothic|IPA|Takao",
    "ko": r"\bKR\b|Korea|Malgun|Apple SD|Nanum",
    "zh-Hans": r"\b(SC|CN|GB)\b|YaHei|SimHei|SimSun|WenQuanYi",
    "zh-Hant": r"\b(TC|TW|CNS)\b|JhengHei|MingLiU",
}
_SANS = "Sans|Gothic|Hei|PingFang|Meiryo|Segoe|Arial"
_LAST_CHOICES = "Mono|Unifont"
# These are the system's own, or show a box or nothing for every character.
_PLACEHOLDERS = r"^\.|Last ?Resort|Blank|NotDef|Tofu"


class InstalledFonts:
    """The installed families, in an order that follows only from their names."""

    def __init__(self, load: Callable[[FontSource], ShapedFont]) -> None:
        self._load = load
        self._families = _list_families()
        self._ranked = cache(self._rank)
        self._usable = cache(self._load_if_usable)
        self._opened = cache(_open_unread)

    def fonts_with(self, text: str, face: FontFace, language: str) -> Iterator[ShapedFont]:
        """Yield the fonts that have all of `text`, best first: a family's `face`, then its regular."""
        for name, regular in self._ranked(language):
            if all(map(self._opened(regular.source).get_nominal_glyph, map(ord, text))):
                nearest = source_for_face(face, regular, self._families[name])
                fonts = map(self._usable, (nearest, regular.source.in_place_of(face)))
                yield from (font for font in fonts if font and font.has(text))

    def _rank(self, language: str) -> list[tuple[str, Member]]:
        def drawbacks(name: str) -> tuple[bool, bool, bool, bool, str]:
            is_for_language = re.search(_NAMES_BY_LANGUAGE.get(language, ""), name)
            is_noto = name.startswith("Noto")  # as most of our own are
            is_last_choice = bool(re.search(_LAST_CHOICES, name))
            return not is_for_language, is_last_choice, not re.search(_SANS, name), not is_noto, name

        return [
            (name, regular_member(self._families[name])) for name in sorted(self._families, key=drawbacks)
        ]

    def _load_if_usable(self, source: FontSource) -> ShapedFont | None:
        """Load a font, unless it is broken, has only pictures or may not be embedded."""
        with suppress(InputError):
            font = self._load(source)
            return font if font.may_be_embedded else None
        return None


def installed_family_names() -> list[str]:
    return sorted(_list_families(), key=str.casefold)


def _list_families() -> dict[str, list[Member]]:
    families = defaultdict(list)
    for member in installed_members():
        if member.family and member.has_outlines and not re.search(_PLACEHOLDERS, member.family):
            families[member.family].append(member)
    return families


def _open_unread(source: FontSource) -> hb.Font:
    """Open a font without reading it, to see which characters it has."""
    with suppress(hb.HarfBuzzError):
        return hb.Font(hb.Face(hb.Blob.from_file_path(source.path), source.number))
    return hb.Font(hb.Face(b""))
