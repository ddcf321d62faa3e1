"""What choosing a font and shaping need to know of characters: their scripts, and which belong together."""

import unicodedata
from functools import lru_cache
from itertools import groupby

# Soft hyphens and direction marks travel with pasted text and have no ink of their own.
_INVISIBLE = {
    **dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u2060\ufeff")),
    **dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)]),
    ord("\N{NO-BREAK SPACE}"): " ",
}
_AS_TEXT, _AS_EMOJI = "\ufe0e", "\ufe0f"
_RED_HEART = "\u2764\ufe0f"
_JOINERS = "\u200c\u200d"
# Joiners, variation selectors and the tags of a region's flag choose the form of the character before.
_CONTROLS = dict.fromkeys([*map(ord, _JOINERS), *range(0xFE00, 0xFE10), *range(0xE0020, 0xE01F0)])
# Indian, South-East Asian and related scripts, and Korean written letter by letter.
_SHAPED_BLOCKS = (
    *(("\u0900", "\u109f"), ("\u1100", "\u11ff"), ("\u1700", "\u1cff"), ("\ua800", "\uabff")),
    ("\U00011000", "\U00011fff"),
)
_EMOJI_PARTS = (("\U0001f1e6", "\U0001f1ff"), ("\U0001f3fb", "\U0001f3ff"))  # flags' letters; skin tones
_SHARED_SCRIPTS = ("Zyyy", "Zinh")  # punctuation, digits and accents, which belong to their neighbours
_FIRST_EAST_ASIAN = "\u2e80"
_TRADITIONAL_TAGS = {"hant", "tw", "hk", "mo"}
_NATIONAL_ENCODINGS = {"zh-Hans": "gb2312", "zh-Hant": "big5", "ja": "shift_jis", "ko": "cp949"}


def without_invisibles(text: str) -> str:
    return text.translate(_INVISIBLE)


def without_controls(text: str) -> str:
    """Keep only the characters for which a font needs a glyph."""
    return text.translate(_CONTROLS)


def without_emoji_selectors(text: str) -> str:
    """Remove what asks for an emoji or for plain text, which matters only until a font is chosen."""
    return text.replace(_AS_EMOJI, "").replace(_AS_TEXT, "")


def is_emoji(grapheme: str) -> bool:
    """Say whether a symbol that may be either is meant as an emoji, and not as a plain sign such as ♟."""
    if grapheme == _RED_HEART:  # The emoji is striped to show its colour, and the plain one is solid.
        return False
    is_wide = unicodedata.east_asian_width(grapheme[0]) == "W"
    return _AS_TEXT not in grapheme and (is_wide or len(grapheme) > 1)


def needs_shaping(text: str) -> bool:
    """Say whether any of the characters join, stack or merge."""
    return not text.isascii() and any(map(_needs_shaping, text))


def split_graphemes(text: str) -> list[str]:
    """Split text into what a reader takes for single characters: a letter with its accents, or a flag."""
    if not any(map(_combines, text)):
        return list(text)
    from uniseg.graphemecluster import grapheme_clusters

    return list(grapheme_clusters(text))


def split_for_fonts(text: str) -> list[str]:
    """Split text into the pieces that should each come from one font: graphemes, or words that are shaped."""
    if not needs_shaping(text):
        return list(text)
    return [
        piece for at, word in enumerate(text.split(" ")) for piece in (*" " * bool(at), *_split_word(word))
    ]


def split_by_script(word: str) -> list[str]:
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


def has_east_asian(text: str) -> bool:
    return any(char >= _FIRST_EAST_ASIAN and char.isalpha() for char in text)


def has_kana(text: str) -> bool:
    return any("\u3041" <= char <= "\u30ff" for char in text)


def guess_han_language(text: str, tag: str) -> str:
    """Say which language's forms of Chinese characters suit a line. A document's `tag` settles a tie."""
    if has_kana(text):
        return "ja"
    language, *regions = tag.lower().replace("_", "-").split("-")
    if language == "zh":
        language = "zh-Hans" if _TRADITIONAL_TAGS.isdisjoint(regions) else "zh-Hant"
    letters = "".join(filter(has_east_asian, text))

    def drawbacks(each: str) -> tuple[int, bool]:
        return letters.encode(_NATIONAL_ENCODINGS[each], "replace").count(b"?"), each != language

    return min(_NATIONAL_ENCODINGS, key=drawbacks)


@lru_cache(maxsize=4096)
def _split_word(word: str) -> tuple[str, ...]:
    pieces: list[str] = []
    for is_shaped, graphemes in groupby(split_graphemes(word), lambda each: _is_shaped_letter(each[0])):
        stretch = list(graphemes)
        pieces += split_by_script("".join(stretch)) if is_shaped else stretch
    return tuple(pieces)


def _is_shaped_letter(char: str) -> bool:
    return char in _JOINERS or (char.isalpha() and _needs_shaping(char))


@lru_cache(maxsize=4096)
def _needs_shaping(char: str) -> bool:
    is_right_to_left = unicodedata.bidirectional(char) in ("R", "AL")
    return is_right_to_left or _combines(char) or _is_within(char, _SHAPED_BLOCKS)


def _combines(char: str) -> bool:
    return ord(char) in _CONTROLS or unicodedata.category(char)[0] == "M" or _is_within(char, _EMOJI_PARTS)


def _is_within(char: str, blocks: tuple[tuple[str, str], ...]) -> bool:
    return any(first <= char <= last for first, last in blocks)
