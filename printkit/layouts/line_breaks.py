"""Where a line may end other than at a space."""

import re
from functools import lru_cache

from printkit.language import current_language

SOFT_HYPHEN = "\u00ad"

_THAI_AND_NEIGHBOURS = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
_CHINESE_AND_JAPANESE = (
    "\u2e80-\u312f\u3190-\ua4cf\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff"
)
_TIBETAN = "\u0f00-\u0fff"
_ZERO_WIDTH_SPACE = "\u200b"
_UNSPACED = f"[{_CHINESE_AND_JAPANESE}{_THAI_AND_NEIGHBOURS}{_TIBETAN}{_ZERO_WIDTH_SPACE}]"
# A line may always end here. uniseg is slow, and the short stretches in between recur.
_BETWEEN_IDEOGRAPHS = "(?<=[\u4e00-\u9fff])(?=[\u4e00-\u9fff])"
# Thai and Lao vowels that are written before their consonant, and Khmer's and Burmese's signs for stacking.
_LEADING = tuple("เแโใไເແໂໃໄ\u17d2\u1039")
_TRAILING = tuple("ะาๅๆฯະາໆ")


def hyphenation_locale() -> str | None:
    """English words are short enough to shrink, and break only at soft hyphens."""
    language = current_language()
    return None if language.is_english else language.tag


def is_unspaced(text: str) -> bool:
    return not text.isascii() and any(map(_is_unspaced_letter, text))


@lru_cache(maxsize=4096)
def _is_unspaced_letter(char: str) -> bool:
    # Compiling the pattern takes longer than setting a card, so Latin, Greek, suits and dashes skip it.
    usual = char < "\u0e00" or "\u2010" <= char < "\u2e80"
    return not usual and bool(re.match(_UNSPACED, char))


def unwrapped(text: str) -> str:
    """`text` without the line ends inside its Chinese or Japanese, which unlike others are not spaces."""
    return re.sub(f"(?<=[{_CHINESE_AND_JAPANESE}]) *\n *(?=[{_CHINESE_AND_JAPANESE}])", "", text)


def unbreakable_parts(word: str) -> list[str]:
    """By Unicode's rules, which keep punctuation and small kana off the start of a line."""
    if not is_unspaced(word):
        return [word]
    return [part for stretch in re.split(_BETWEEN_IDEOGRAPHS, word) for part in _line_break_units(stretch)]


@lru_cache(maxsize=4096)
def _line_break_units(text: str) -> tuple[str, ...]:
    from uniseg.linebreak import line_break_units

    return tuple(line_break_units(text)) if len(text) > 1 else (text,)


@lru_cache(maxsize=256)
def syllable_parts(phrase: str) -> tuple[str, ...]:
    """A last resort for a Thai phrase that is longer than a line: finding its words takes a dictionary."""
    if not re.search(f"[{_THAI_AND_NEIGHBOURS}]", phrase):
        return (phrase,)
    from uniseg.graphemecluster import grapheme_clusters

    parts: list[str] = []
    for letter in grapheme_clusters(phrase):
        if parts and (
            parts[-1].endswith(_LEADING) or letter.startswith(_TRAILING) or not letter[0].isalpha()
        ):
            parts[-1] += letter
        else:
            parts.append(letter)
    return tuple(parts)
